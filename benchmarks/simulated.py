"""Recorded motions before a fixed camera, with simulated errors in place of the networks'."""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.interpolate import CubicSpline

from hypocap.capture import Capture
from hypocap.files import read_arrays
from hypocap.geometry.rotations import quaternion_to_rotvec, rotvec_to_quaternion
from hypocap.motion.series import continuous

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import made
from shaky import shaky

__all__ = ["filmed_clips", "shaky"]


def filmed_clips(
    path: Path, count: int, fps: float, seed: int = 0, longest_s: float = 5
) -> Iterator[Capture]:
    """Yield true captures of `count` clips from a file of motions at 30 frames a second."""
    clips, rng = read_arrays(path), np.random.default_rng(seed)
    for clip in rng.choice(len(clips["names"]), count, replace=False):
        rows = slice(*clips["offsets"][clip : clip + 2])
        known = np.arange(rows.stop - rows.start) / 30
        times = np.arange(0, min(known[-1], longest_s), 1 / fps)
        quaternions = continuous(rotvec_to_quaternion(clips["rotations"][rows].astype(float)))
        rotations = quaternion_to_rotvec(CubicSpline(known, quaternions)(times))
        translation = CubicSpline(known, clips["translation"][rows])(times)
        translation[:, [0, 2]] -= translation[:, [0, 2]].mean(0)
        height, distance = rng.uniform(0.9, 2.6), rng.uniform(4.5, 7)
        pitch = np.degrees(np.arctan2(height - 0.9, distance)) + rng.normal(0, 2)
        view = made.camera(pitch, rng.normal(0, 3), (0, height, distance))
        yield made.filmed(times, rotations, translation, view=view).replace(source=str(clips["names"][clip]))
