"""Which way is up, and where the floor lies, from the people of each shot.

Bodies give a first answer: on average, someone who stands has their weight above their feet. The plane
that their feet tread refines it, unless it disagrees as a staircase does.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from hypocap.body.skeleton import BODY_JOINTS, JOINT, JOINT_NAMES
from hypocap.capture import Capture
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.rotations import frame_from_axes, rotate, swing
from hypocap.motion.legs import ANKLES, HIPS, KNEES, pose_first_joints, soles_under
from hypocap.motion.rows import camera_turns, in_picture
from hypocap.motion.series import Blend, groups, rising

_SAMPLES = 400
_DRIFT_S = 20.0
"""A moving camera's tracked rotation drifts, so its floor is found anew this often."""
_BEARING_M = 0.05
"""A heel or ball this much above the lowest bears a third as much weight."""
_RESTING_M_S = 0.4
_MOST_SAY = 8.0
_SKIN_M = 0.02
_MASS = {
    **{"pelvis": 0.14, "spine2": 0.18, "spine3": 0.14, "head": 0.08},
    **{"hip": 0.06, "knee": 0.07, "ankle": 0.035, "shoulder": 0.03, "elbow": 0.02, "wrist": 0.015},
}
_JOINT_MASS = np.array([_MASS.get(name.split("_")[-1], 0) for name in JOINT_NAMES[:BODY_JOINTS]])
_GRID = np.mgrid[-1:1:13j, -1:1:13j].reshape(2, -1)[::-1]
_Cost = Callable[[np.ndarray], np.ndarray]
"""From U candidates for up (3, U) to their costs (U,), in nats."""


@dataclass(frozen=True)
class _Sightings:
    """Some rows of one track, turned to the axes of the shot's first camera."""

    track: int
    times: np.ndarray
    joints: np.ndarray
    """(T, 22, 3)"""
    soles: np.ndarray
    """(T, 4, 3)"""
    foot_normals: np.ndarray
    feet_seen: np.ndarray

    @cached_property
    def independent(self) -> float:
        """How many independent views the rows are worth."""
        return min(len(self.times), 1 + float(np.ptp(self.times)) / 0.7)

    @cached_property
    def foot_speeds(self) -> np.ndarray:
        """(T, 2); nothing is known to move in a photo."""
        if len(self.times) < 2:
            return np.zeros((1, 2))
        return length(np.gradient(self.soles, rising(self.times), axis=0)).reshape(-1, 2, 2).min(2)

    def lowest(self, up: np.ndarray) -> np.ndarray:
        """Return the height (T,) of the body's lowest point above the camera."""
        return np.minimum((self.soles @ up).min(1), (self.joints @ up).min(1) - _SKIN_M)


def with_floor(capture: Capture) -> Capture:
    """Return the capture with `world_from_camera` estimated in each shot that lacks it."""
    world = capture.world_from_camera.copy()
    for frames in groups(capture.shot):
        if not np.isfinite(world[frames]).all():
            world[frames] = estimate_world(capture, frames)
    return capture.replace(world_from_camera=world)


def estimate_world(capture: Capture, frames: np.ndarray, known_heights: Collection[int] = ()) -> np.ndarray:
    """Return `world_from_camera` for a shot's frames, for a camera that turns but does not travel.

    The origin lies under the first person, and the camera starts out facing -z. Tracks in `known_heights`
    set the floor's distance, if there are any.
    """
    turns, times = camera_turns(capture, frames), capture.times[frames]
    posed = np.isfinite(capture.translation + capture.rotations[:, 0]).all(1)
    rows = np.flatnonzero(np.isin(capture.frame, frames) & posed & ~capture.filled)
    world = np.tile(np.eye(4), (len(frames), 1, 1))
    if not len(rows):
        world[:, :3, :3], world[:, 1, 3] = np.diag([1.0, -1, -1]) @ turns, 1.5
        return world
    rows = rows[np.argsort(capture.frame[rows], kind="stable")]
    own = np.searchsorted(frames, capture.frame[rows])
    count = 1 if np.allclose(turns, turns[0], atol=0.02) else max(1, round(np.ptp(times[own]) / _DRIFT_S))
    moments, ups, heights = [], [], []
    for window in np.array_split(np.arange(len(rows)), min(count, len(rows))):
        if len(window) > _SAMPLES:  # A regular stride could fall in step with the tracks, and see only one.
            window = np.sort(np.random.default_rng(0).permutation(window)[:_SAMPLES])
        people = _sightings(capture.take(rows[window]), turns[own[window]])
        ups.append(_up(people, turns[own[window[len(window) // 2]]]))
        heights.append(_camera_height([p for p in people if p.track in known_heights] or people, ups[-1]))
        moments.append(times[own[window]].mean())
    blend = Blend.at(times, np.array(moments))
    first = frame_from_axes(np.eye(3)[0] - ups[0][0] * ups[0], ups[0]).T
    if len(ups) > 1:
        turns = swing(blend.linear(np.array(ups)), ups[0]) @ turns
    world[:, :3, :3] = first @ turns
    world[:, :3, 3] = -rotate(world[own[0], :3, :3], capture.translation[rows[0]])
    world[:, 1, 3] = blend.linear(np.array(heights))
    return world


def _sightings(sample: Capture, turns: np.ndarray) -> list[_Sightings]:
    shape = np.nan_to_num(sample.shape)
    rest, whole, places = pose_first_joints(np.nan_to_num(sample.rotations), shape, BODY_JOINTS)
    joints = places + sample.translation[:, None]
    under = soles_under(rest, whole, joints, shape).reshape(-1, 4, 3)
    seen = in_picture(sample, np.arange(len(sample)), joints[:, ANKLES]).min(1)
    turned = [vectors @ turns.mT for vectors in (joints, under, whole[:, ANKLES][..., 1])]
    columns = (sample.times[sample.frame], *turned, seen)
    return [_Sightings(int(sample.track[own[0]]), *(c[own] for c in columns)) for own in groups(sample.track)]


def _up(people: list[_Sightings], turn: np.ndarray) -> np.ndarray:
    """Return the likeliest up. `turn` is the camera's rotation."""
    up = -turn[:, 1]
    for _ in range(2):
        costs = [_body_cost(person, up) for person in people]
        up, rough = _search(costs, turn, np.radians([20.0, 0.0]), np.radians([60.0, 35.0]))
    treading = [person for person in people if person.feet_seen.mean() > 0.5]
    if sum(len(person.times) for person in treading) > 1:  # One footprint lies in every plane.
        costs.append(_plane_cost(treading))
    return _search(costs, turn, rough, np.radians([15.0, 15.0]))[0]


def _search(
    costs: list[_Cost], turn: np.ndarray, centre: np.ndarray, reach: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the best up, and the camera's pitch and roll for it, from ever finer grids."""
    for zoom in (1, 5, 25, 125):
        angles = centre[:, None] + _GRID * (reach[:, None] / zoom)
        cos, sin = np.cos(angles), np.sin(angles)
        right = cos[0] * sin[1]
        ups = turn @ np.array([right, -cos[0] * cos[1], -sin[0]])
        # Cameras are usually nearly level, and look a little down.
        unlevel = _robust(right / 0.06) + ((angles[0] - 0.1) / 0.3) ** 2 / 2
        best = sum((cost(ups) for cost in costs), unlevel).argmin()
        centre = angles[:, best]
    return ups[:, best], centre


def _robust(deviations: np.ndarray) -> np.ndarray:
    """The negative log-likelihood of Student's t with four degrees of freedom."""
    return 2.5 * np.log1p(deviations**2 / 4)


def _median(values: np.ndarray) -> np.ndarray:
    """Return the median along the first axis. For a photo's few numbers, NumPy's is much slower."""
    ordered = np.sort(values, axis=0)
    return (ordered[(len(values) - 1) // 2] + ordered[len(values) // 2]) / 2


def _body_cost(person: _Sightings, guess: np.ndarray) -> _Cost:
    """How unlikely the person's posture is. `guess` is a rough up, which tells which foot bears weight."""
    joints, heights, speeds = person.joints, person.soles @ guess, person.foot_speeds
    bearing = np.exp((heights.min(1, keepdims=True) - heights) / _BEARING_M)
    support = (bearing[..., None] * person.soles).sum(1) / bearing.sum(1, keepdims=True)
    balance = unit(_JOINT_MASS @ joints / _JOINT_MASS.sum() - support)
    trunk = unit(joints[:, JOINT["neck"]] - joints[:, HIPS].mean(1))
    standing = person.feet_seen & (rotate(unit(joints[:, HIPS] - joints[:, KNEES]), balance).max(1) > 0.75)
    resting = person.feet_seen[:, None] & (speeds < _RESTING_M_S)
    flat = resting & (bearing.reshape(-1, 2, 2).max(2) > 0.5)
    lean = 0.02 * float(_median(speeds.mean(1))) ** 2  # The faster people run, the more they lean.
    cues = [
        (balance[standing], 0.025 + lean, 0.04),
        (person.foot_normals[flat], 0.06 + lean, 0.1),
        (trunk, 0.15 + lean, 0.1),
    ]
    share = person.independent / len(joints)
    verdicts = [
        _verdict(seen, lasting, passing, max(1, share * len(seen)))
        for seen, lasting, passing in cues
        if len(seen)
    ]
    means, sigmas = np.array([mean for mean, _ in verdicts]), np.array([[sigma] for _, sigma in verdicts])
    # Two resting feet are at one height.
    strides = (person.soles[:, :2].mean(1) - person.soles[:, 2:].mean(1))[resting.all(1)]
    stride_weight = min(3, max(1, share * len(strides))) / max(len(strides), 1)

    def cost(ups: np.ndarray) -> np.ndarray:
        chords = np.sqrt(np.abs(2 - 2 * means @ ups))
        uneven = np.minimum(_robust(strides @ ups / 0.025), 3)
        total = _robust(chords / sigmas).sum(0) + stride_weight * uneven.sum(0)
        # Someone lying down misleads every cue at once, so together they count for only so much.
        return -np.log(np.exp(-total) + np.exp(-_MOST_SAY))

    return cost


def _verdict(
    directions: np.ndarray, lasting_rad: float, passing_rad: float, views: float
) -> tuple[np.ndarray, float]:
    """Return the mean of `directions`, and its error: those that last do not average out."""
    mean = unit(_median(directions) + directions.sum(0) / len(directions))
    scatter = max(passing_rad, float(_median(length(directions - mean))))
    return mean, (lasting_rad**2 + scatter**2 / views) ** 0.5


def _plane_cost(people: list[_Sightings]) -> _Cost:
    """How badly the feet keep to one level. Errors of depth count for more, the higher the camera."""
    footprints = []
    for person in people:
        # Only the slower moments count, which leaves out flight.
        speeds = person.foot_speeds.min(1)
        slow = speeds <= max(_RESTING_M_S, np.quantile(speeds[person.feet_seen], 0.4))
        footprints.append(person.soles[person.feet_seen & slow])

    def cost(ups: np.ndarray) -> np.ndarray:
        total, levels = np.zeros(ups.shape[1]), np.empty((len(people), ups.shape[1]))
        for index, (person, soles) in enumerate(zip(people, footprints, strict=True)):
            lowest = (soles @ ups).min(1)
            level = levels[index] = _median(lowest)
            uneven = _robust((lowest - level) / np.hypot(0.015, 0.02 * level)).mean(0)
            total += np.minimum(uneven * person.independent, person.independent + 6)
        floor = _median(levels)
        return total + np.minimum(_robust((levels - floor) / np.hypot(0.03, 0.06 * floor)), 4).sum(0)

    return cost


def _camera_height(people: list[_Sightings], up: np.ndarray) -> float:
    """Return the camera's height above the lowest level that people spend some time on."""
    lowest = np.concatenate([person.lowest(up) for person in people])
    seen = np.concatenate([person.feet_seen for person in people])
    lowest = np.sort(lowest[seen] if seen.any() else lowest)
    bottom = lowest[int(0.15 * (len(lowest) - 1))]
    return -float(_median(lowest[lowest <= bottom + 0.15 + 0.1 * abs(bottom)]))
