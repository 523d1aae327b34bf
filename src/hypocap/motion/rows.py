"""Which rows belong together, and what each is worth."""

from collections.abc import Iterator

import numpy as np

from hypocap.capture import Capture
from hypocap.geometry.cameras import project
from hypocap.geometry.rotations import rotvec_to_matrix
from hypocap.motion.series import chunks, groups

PIN_BONUS = 1000.0
"""A pinned hypothesis has this much added to its score, which also ranks it first."""


def stretches(capture: Capture, rows: np.ndarray | None = None) -> Iterator[np.ndarray]:
    """Yield the rows of each unbroken run of one track in one shot, in order of time."""
    rows = np.arange(len(capture)) if rows is None else rows
    for members in groups(capture.track[rows]):
        own = rows[members][np.argsort(capture.frame[rows[members]], kind="stable")]
        frames = capture.frame[own]
        yield from np.split(
            own, 1 + np.flatnonzero((np.diff(frames) > 1) | (np.diff(capture.shot[frames]) != 0))
        )


def measured(capture: Capture, stretch: np.ndarray) -> np.ndarray:
    """Return the rows of a stretch that have an answer of their own. The others repeat the one before."""
    fresh = np.ones(len(stretch), bool)
    for part in chunks(len(stretch) - 1):
        before, rows = stretch[part], stretch[1:][part]
        turned = (capture.raw_rotations[rows] != capture.raw_rotations[before]).any((1, 2))
        fresh[1:][part] = turned | (capture.raw_translation[rows] != capture.raw_translation[before]).any(1)
    fresh = (fresh & ~capture.filled[stretch]) | pinned(capture, stretch)
    return stretch[fresh] if fresh.any() else stretch[:1]


def pinned(capture: Capture, rows: np.ndarray) -> np.ndarray:
    return np.nan_to_num(capture.scores[rows, :1]).sum(1) > PIN_BONUS / 2


def spreads(values: np.ndarray, usual: float) -> np.ndarray:
    """Return spreads that can be divided by: `usual` where unknown, and never far below it."""
    return np.nan_to_num(values, nan=usual, posinf=100 * usual).clip(usual / 5, 100 * usual).astype(float)


def camera_turns(capture: Capture, frames: np.ndarray) -> np.ndarray:
    """Return rotations (T, 3, 3) from the camera in each of `frames` to the camera in the first of them."""
    turns = capture.world_from_camera[frames, :3, :3]
    if not np.isfinite(turns).all():
        return rotvec_to_matrix(np.zeros((len(frames), 3)))
    return turns[0].T @ turns


def in_picture(capture: Capture, rows: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Return which camera-frame points (T, P, 3) of `rows` fall inside the picture, or very nearly."""
    pixels = project(points, capture.intrinsics[capture.frame[rows]], capture.distortion) / capture.size
    return ~(np.abs(pixels - 0.5) > 0.52).any(-1)
