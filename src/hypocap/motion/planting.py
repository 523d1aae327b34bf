"""Holds planted feet still and on the floor, while the mesh stays on the person in the picture.

The whole body first slides along its ray, which the camera hardly sees. The legs take up what is left.
"""

import numpy as np

from hypocap.capture import Capture
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.rotations import rotate
from hypocap.motion.contact import HORIZONTAL, Feet, beyond_drift, contacts, ground_velocity
from hypocap.motion.legs import move_feet, within_easy_reach
from hypocap.motion.rows import pinned
from hypocap.motion.series import chunks
from hypocap.motion.smoothing import Term, low_pass, solve

_ON_FLOOR_M = (0.08, 0.14)
"""Someone who stands nearer the floor than the first is on it; beyond the second, on something else."""
_MOST_SLIDE = 0.12
"""As a share of the distance."""
_MOST_LIFT_M, _MOST_SHIFT_M = 0.03, 0.1
_NEAR_M = 3.0
"""Beyond this distance, errors of depth grow, and so does the drift that they can explain."""
_LIFT_HZ = 1.0
_HOLD_S = 1.5
"""A foot that seems to creep for longer than this is allowed to follow."""
_RELEASE_S = 0.05
_SLIDE = (100.0, 8000.0, 300.0, 3.0)
"""The weights of staying put, of touching the floor, of still feet and of smoothness."""


def plant(capture: Capture, rows: np.ndarray, cutoff_hz: float | None = None) -> None:
    """Set `contact` for the rows of a stretch, and move their pelvis and legs, in place."""
    capture.contact[rows] = np.nan
    if len(rows) < 3:
        return
    camera_from_world = capture.world_from_camera[capture.frame[rows], :3, :3].mT
    feet = Feet.of(capture, rows)
    doubt = (feet.distance / _NEAR_M).clip(1)[:, None]
    ground = doubt * beyond_drift(feet.times, ground_velocity(feet)[0] / doubt)
    moved = _slide(feet, _firm(contacts(feet, ground)), ground)
    capture.translation[rows] += rotate(camera_from_world, moved)

    feet = Feet.of(capture, rows)
    contact = contacts(feet, ground)
    capture.contact[rows] = np.where(feet.seen, contact, np.nan)
    lift, shift = _settle(feet, _firm(contact), ground, pinned(capture, rows))
    if cutoff_hz:
        shift = low_pass(feet.times, shift, cutoff_hz)
    capture.translation[rows] += lift[:, None] * camera_from_world[..., 1]
    shift = shift @ camera_from_world.mT
    for part in chunks(len(rows)):
        pose, shape = capture.rotations[rows[part]], capture.shape[rows[part]]
        capture.rotations[rows[part]] = move_feet(pose, shape, within_easy_reach(pose, shape, shift[part]))


def _firm(contact: np.ndarray) -> np.ndarray:
    return np.interp(contact, [0.3, 0.9], [0, 1]) ** 2


def _on_floor(feet: Feet) -> np.ndarray:
    return np.interp(np.abs(feet.level()), _ON_FLOOR_M, [1, 0])


def _slip(feet: Feet, hold: np.ndarray, ground: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return each foot's velocity over the ground (T - 1, 2, 3) between frames, and how firmly it is held."""
    steps = np.diff(feet.points, axis=0) / np.diff(feet.times)[:, None, None, None]
    return feet.pivot_velocity(steps) - ground[1:, None], np.minimum(hold[1:], hold[:-1])


def _limit(values: np.ndarray, most: float | np.ndarray) -> np.ndarray:
    """Leave small values as they are, and ease large ones towards `most`."""
    return values / (1 + (values / most) ** 4) ** 0.25


def _slide(feet: Feet, hold: np.ndarray, ground: np.ndarray) -> np.ndarray:
    """Return the movement (T, 3) along the ray that best brings planted feet to rest, and to the floor."""
    stay, touch, rest, smoothness = _SLIDE
    slip, held = _slip(feet, hold, ground)
    drift = (held * rotate(slip, feet.ray[1:])).sum(1) / (held.sum(1) + 1e-9)
    touching, descent = touch * hold.max(1) * _on_floor(feet), feet.ray[:, 1]
    weight = stay + touching * descent**2
    target = -touching * descent * feet.heights.min(1) / weight
    slide = solve(
        feet.times,
        Term(0, weight[:, None], target[:, None, None]),
        Term(1, rest * held.max(1, keepdims=True), -drift[:, None, None]),
        Term(2, np.full((len(hold) - 2, 1), smoothness)),
    )[:, 0, 0]
    return _limit(slide, _MOST_SLIDE * feet.distance)[:, None] * feet.ray


def _settle(
    feet: Feet, hold: np.ndarray, ground: np.ndarray, pins: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return how far to raise the pelvis (T,), and how far then to move each foot (T, 2, 3)."""
    standing, fixed = hold * _on_floor(feet)[:, None], 1e6 * pins[:, None]
    support = standing.max(1, keepdims=True)
    sunk = -feet.heights.min(1, keepdims=True) * support / (support + 0.02)
    lift = _limit(low_pass(feet.times, sunk[..., None], _LIFT_HZ, support + 0.02)[:, 0, 0], _MOST_LIFT_M)
    heights = feet.heights + lift[:, None]
    slip, held = _slip(feet, hold, ground)
    ease = Term(2, np.full((len(hold) - 2, 2), _RELEASE_S**4))
    sideways = solve(
        feet.times,
        Term(0, np.ones_like(hold) + fixed, np.zeros((*hold.shape, 3))),
        Term(1, held * _HOLD_S**2, -slip * HORIZONTAL),
        ease,
    )
    # A planted foot comes down to the floor, and any foot comes up out of it.
    pressing = 10 * np.maximum(standing, (heights < 0) * feet.seen * _on_floor(feet)[:, None])
    weight = 1 + pressing + fixed
    sideways[..., 1:2] = solve(feet.times, Term(0, weight, (-heights * pressing / weight)[..., None]), ease)
    return lift, unit(sideways) * _limit(length(sideways), _MOST_SHIFT_M)[..., None]
