"""One person's raw answers, made into a steady motion."""

import numpy as np

from hypocap.body.model import default_body, forward_kinematics, local_rotations
from hypocap.body.skeleton import BODY_JOINTS, JOINT
from hypocap.capture import Capture
from hypocap.geometry.arrays import cross, length, unit
from hypocap.geometry.rotations import (
    frame_from_axes,
    matrix_to_quaternion,
    matrix_to_rotvec,
    quaternion_to_rotvec,
    rotate,
    rotvec_to_matrix,
    rotvec_to_quaternion,
    swing,
)
from hypocap.motion.legs import ANKLES, KNEES
from hypocap.motion.path import best_path
from hypocap.motion.rows import camera_turns, measured, pinned, spreads
from hypocap.motion.series import chunks, continuous, curve, rising
from hypocap.motion.smoothing import Agility, low_pass, smooth

_MIDDLES = KNEES + [JOINT["left_elbow"], JOINT["right_elbow"]]
_ENDS = ANKLES + [JOINT["left_wrist"], JOINT["right_wrist"]]
AIMED_JOINTS = _MIDDLES + _ENDS

_DISTANCE = Agility(0.7, 5.0)
_PELVIS = Agility(0.5, 40.0)
_ACROSS = Agility(1.5, 80.0)
_ALONG = Agility(2.0, 40.0)
_TURNS = Agility(2.0, 60.0)
"""In quaternions, whose unit is about two radians."""
_FINGERS = Agility(2.0, 30.0)
_FINGERS_MOST_HZ = 5.0
_PINNED_SIGMA = 0.01
_WINDOW, _MARGIN_S = 1024, 2.0


def steady(capture: Capture, stretch: np.ndarray, cutoff_hz: float | None = None) -> None:
    """Set `rotations` and `translation`, in place, for the rows of a stretch from their raw fields."""
    rows = measured(capture, stretch)
    all_turns = camera_turns(capture, capture.frame[stretch])
    all_times = rising(capture.times[capture.frame[stretch]])
    own = capture.frame[rows] - capture.frame[stretch[0]]
    turns, times = all_turns[own], all_times[own]
    poses, positions = best_path(capture, rows, turns)
    poses[:, 0] = matrix_to_rotvec(turns @ rotvec_to_matrix(poses[:, 0]))
    filters = _Filters(times, pinned(capture, rows), cutoff_hz)
    doubt = spreads(capture.spread[rows, :BODY_JOINTS], 0.08).mean(1)
    pelvis = _pelvis(filters, rotate(turns, positions), doubt / np.median(doubt))
    capture.translation[stretch] = rotate(all_turns.mT, curve(all_times, times, pelvis))

    for part in chunks(len(stretch), _WINDOW):
        first, last = np.searchsorted(times, all_times[part][[0, -1]] + [-_MARGIN_S, _MARGIN_S])
        near = slice(max(first - 2, 0), last + 2)
        local = _Filters(times[near], filters.pins[near], cutoff_hz)
        body = _body(local, capture, rows[near], poses[near], pelvis[near])
        quaternions = np.concatenate([matrix_to_quaternion(body), _details(local, capture, rows[near])], 1)
        pose = quaternion_to_rotvec(curve(all_times[part], times[near], continuous(quaternions)))
        pose[:, 0] = matrix_to_rotvec(all_turns[part].mT @ rotvec_to_matrix(pose[:, 0]))
        capture.rotations[stretch[part]] = pose


def aim_limbs(turns: np.ndarray, rest: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Return local rotations from whole ones (T, 22, 3, 3), with the limbs swung to point at `targets`.

    The targets (T, 8, 3) are places of AIMED_JOINTS from the pelvis.
    """
    parents = np.array(default_body().parents[:BODY_JOINTS])
    turns = turns.copy()
    start = _places(local_rotations(turns, default_body().parents), rest)[1][:, parents[_MIDDLES]]
    for joints, target in zip((_MIDDLES, _ENDS), np.split(targets, 2, 1), strict=True):
        above = parents[joints]
        bones = rest[:, joints] - rest[:, above]
        turns[:, above] = swing(rotate(turns[:, above], bones), target - start) @ turns[:, above]
        start = start + rotate(turns[:, above], bones)
    return local_rotations(turns, default_body().parents)


def ray_frames(pelvis: np.ndarray) -> np.ndarray:
    """Return rotations (T, 3, 3) whose last column points from the camera to the pelvis."""
    sideways = cross(np.array([0.0, 1.0, 0.0]), pelvis) + [1e-6, 0, 0]
    return frame_from_axes(sideways, cross(pelvis, sideways))


class _Filters:
    """Smooths series at the same times: adaptively, or at a cut-off if the user chose one."""

    def __init__(self, times: np.ndarray, pins: np.ndarray, cutoff_hz: float | None) -> None:
        self.times, self.pins, self.cutoff_hz = times, pins, cutoff_hz

    def adaptive(self, values: np.ndarray, sigma: np.ndarray, agility: Agility) -> np.ndarray:
        return smooth(self.times, values, np.where(self.pins[:, None], _PINNED_SIGMA, 1) * sigma, agility)

    def fixed(self, values: np.ndarray, cutoff_hz: float) -> np.ndarray:
        return low_pass(self.times, values, cutoff_hz, np.where(self.pins[:, None], _PINNED_SIGMA**-2, 1))

    def __call__(self, values: np.ndarray, sigma: np.ndarray, agility: Agility) -> np.ndarray:
        return self.fixed(values, self.cutoff_hz) if self.cutoff_hz else self.adaptive(values, sigma, agility)


def _pelvis(filters: _Filters, positions: np.ndarray, doubt: np.ndarray) -> np.ndarray:
    """Smooth the distance firmly, whatever the cut-off and the pins, and then the direction lightly."""
    distance = length(positions)[:, None, None]
    distance = smooth(filters.times, distance, 0.02 * distance[:, 0].clip(0.5) * doubt[:, None], _DISTANCE)
    return filters(unit(positions)[:, None] * distance, 0.012 * doubt[:, None], _PELVIS)[:, 0]


def _body(
    filters: _Filters, capture: Capture, rows: np.ndarray, poses: np.ndarray, pelvis: np.ndarray
) -> np.ndarray:
    """Return smoothed local rotations (T, 22, 3, 3).

    Limbs are smoothed as places, since a camera sees those much better across its ray than along it.
    """
    rest = capture.body.rest_joints(capture.shape[rows[:1]])[:, :BODY_JOINTS]
    turns, places = _places(rotvec_to_matrix(poses), rest)
    sigma = 0.12 * spreads(capture.rotation_spread[rows, :BODY_JOINTS], 0.3)
    quaternions = filters(continuous(matrix_to_quaternion(turns)), sigma, _TURNS)
    frames = ray_frames(pelvis)
    seen, spread = places[:, AIMED_JOINTS] @ frames, spreads(capture.spread[rows][:, AIMED_JOINTS], 0.08)
    across = filters(seen[..., :2], 0.17 * spread, _ACROSS)
    along = filters(seen[..., 2:], 0.4 * spread, _ALONG)
    targets = np.concatenate([across, along], -1) @ frames.mT
    return aim_limbs(rotvec_to_matrix(quaternion_to_rotvec(quaternions)), rest, targets)


def _details(filters: _Filters, capture: Capture, rows: np.ndarray) -> np.ndarray:
    """Return the smoothed jaw, eyes and fingers as quaternions. Small in the picture, they flicker easily."""
    rotations = np.nan_to_num(capture.raw_rotations[rows, BODY_JOINTS:])
    if np.ptp(rotations, axis=0).any():
        sigma = 0.3 * spreads(capture.rotation_spread[rows, BODY_JOINTS:], 0.3)
        rotations = smooth(filters.times, rotations, sigma, _FINGERS)
        rotations = low_pass(filters.times, rotations, min(filters.cutoff_hz or np.inf, _FINGERS_MOST_HZ))
    return rotvec_to_quaternion(rotations)


def _places(local: np.ndarray, rest: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return forward_kinematics(local, rest, default_body().parents[:BODY_JOINTS])
