"""When each foot is on the ground, from its height and its speed in the upright world."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import grey_opening, maximum_filter1d

from hypocap.capture import Capture
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.cameras import transform
from hypocap.motion.legs import soles
from hypocap.motion.rows import in_picture
from hypocap.motion.series import chunks, moving_mean, rising

HORIZONTAL = np.array([1.0, 0.0, 1.0])
_LONGEST_FLIGHT_S = 1.2
_CLEARANCE_M = 0.07
_STILL_M_S = 0.45
_DRIFT_M_S = (0.25, 0.45)
"""Feet that seem to drift slower than the first are still; faster than the second, the ground is moving."""


@dataclass(frozen=True)
class Feet:
    """One person's feet through a stretch of at least two frames, in the world."""

    times: np.ndarray
    points: np.ndarray
    """(T, 2, 2, 3): the left and right foot's heel and ball."""
    pelvis: np.ndarray
    ray: np.ndarray
    """(T, 3): the direction from the camera to the pelvis."""
    distance: np.ndarray
    seen: np.ndarray
    """(T, 2): in the picture, and not hidden."""

    @classmethod
    def of(cls, capture: Capture, rows: np.ndarray) -> "Feet":
        parts = [rows[part] for part in chunks(len(rows))]
        under = [soles(capture.rotations[r], capture.shape[r], capture.translation[r]) for r in parts]
        points, world = np.concatenate(under), capture.world_from_camera[capture.frame[rows]]
        pelvis = transform(world, capture.translation[rows, None])[:, 0]
        return cls(
            rising(capture.times[capture.frame[rows]]),
            transform(world[:, None], points),
            pelvis,
            unit(pelvis - world[:, :3, 3]),
            length(capture.translation[rows]),
            in_picture(capture, rows, points.mean(2)) & ~capture.filled[rows, None],
        )

    @property
    def heights(self) -> np.ndarray:
        """(T, 2): each foot's lowest point."""
        return self.points[..., 1].min(2)

    def frames_in(self, seconds: float) -> int:
        return 2 * int(min(seconds / np.median(np.diff(self.times)) / 2, len(self.times) // 2)) + 1

    def level(self) -> np.ndarray:
        """Return the height (T,) of whatever is stood on. It follows stairs, and passes under jumps."""
        return grey_opening(self.heights.min(1), self.frames_in(_LONGEST_FLIGHT_S))

    def pivot_velocity(self, velocity: np.ndarray) -> np.ndarray:
        """Of the velocities (T, 2, 2, 3) of heel and ball, return that of the lower."""
        rise = np.diff(self.points[: len(velocity), :, :, 1], axis=2)
        heel_share = _soft(rise, 0.015)
        return heel_share * velocity[:, :, 0] + (1 - heel_share) * velocity[:, :, 1]

    def velocity(self) -> np.ndarray:
        return self.pivot_velocity(np.gradient(self.points, self.times, axis=0))

    def speed(self, velocity: np.ndarray) -> np.ndarray:
        """Return the sizes of velocities (T, 2, 3), discounting the less certain part along the ray."""
        ray = self.ray[:, None]
        return length(velocity - 0.4 * ray * (velocity * ray).sum(-1, keepdims=True))


def _soft(margin: np.ndarray, width: float) -> np.ndarray:
    """Rise from 0 to 1 as the margin passes through 0."""
    return 0.5 + 0.5 * np.tanh(margin / (2 * width))


def ground_velocity(feet: Feet) -> tuple[np.ndarray, np.ndarray]:
    """Return how the ground seems to move (T, 3) under the feet, and how much (T,) they say about it.

    Swinging feet have all sorts of velocities and standing ones share one, so this looks for the mode.
    """
    velocity = feet.velocity() * HORIZONTAL
    both = feet.seen[:, :1] & feet.seen[:, 1:]
    low = both * np.exp(-(feet.heights - feet.level()[:, None]).clip(0, 0.3) / 0.025)
    weight = low
    for width in (1.0, 0.5, 0.3, 0.3, 0.3):
        sums = np.concatenate([(weight[..., None] * velocity).sum(1), weight.sum(1, keepdims=True)], 1)
        sums = moving_mean(feet.times, moving_mean(feet.times, sums, 0.6), 0.4)
        ground = sums[:, :3] / (sums[:, 3:] + 1e-9)
        weight = np.sqrt(low) / (1 + (feet.speed(velocity - ground[:, None]) / width) ** 2) ** 2
    enough = np.interp(moving_mean(feet.times, both, 1.0), [0.25, 0.5], [0, 1])
    return ground * enough, sums[:, 3] * enough[:, 0]


def beyond_drift(times: np.ndarray, velocity: np.ndarray) -> np.ndarray:
    """Return velocities (T, 3) without those so slow or brief that errors of depth could explain them."""
    return velocity * np.interp(length(moving_mean(times, velocity, 2.0)), _DRIFT_M_S, [0, 1])[:, None]


def contacts(feet: Feet, ground: np.ndarray) -> np.ndarray:
    """Return how surely each foot (T, 2) is on ground that moves at `ground` (T, 3); 0 where it is unseen."""
    # On stairs, the leading foot lands on the level that the person is about to reach.
    level = maximum_filter1d(feet.level(), feet.frames_in(0.8))
    low = _soft(_CLEARANCE_M - (feet.heights - level[:, None]), 0.012)
    # A runner's stance is so brief that smoothing leaves it some speed.
    pace = length((np.gradient(feet.pelvis, feet.times, axis=0) - ground) * HORIZONTAL)
    limit = _STILL_M_S + 0.3 * pace[:, None]
    still = _soft(1 - feet.speed(feet.velocity() - ground[:, None]) / limit, 0.15)
    underneath = _soft(feet.pelvis[:, 1:2] - feet.heights, 0.02)
    return moving_mean(feet.times, low * still * underneath, 0.025).clip(0, 1) * feet.seen
