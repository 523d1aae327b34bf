"""Recorded motions: a library of them, and performances of any length made from one."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from hypocap.body.skeleton import BODY_JOINTS, SHAPES, mirror_pose
from hypocap.errors import HypocapError
from hypocap.geometry.arrays import length
from hypocap.geometry.rotations import matrix_to_rotvec, rotate, rotvec_to_matrix
from hypocap.motion.legs import soles
from hypocap.motion.series import Blend
from hypocap.synth.chance import any_of
from hypocap.synth.motion_files import FPS, Recording, read_recordings
from hypocap.synth.stances import turn

_PLANTED_HEIGHT_M, _PLANTED_SPEED = 0.05, 0.7
_SHORTEST_LOOP, _SEAM_FRAMES, _LOOP_SEARCH = 16, 8, 300
_WALKING_SPEEDS = (0.55, 1.9)


@dataclass(frozen=True)
class Performance:
    """T frames of one mean-shaped person on a flat floor, starting above the origin."""

    poses: np.ndarray
    """(T, 22, 3), without the heading."""
    heading_rad: np.ndarray
    path: np.ndarray
    """(T, 3): the pelvis."""
    planted: np.ndarray
    """(T, 2): 1 while a foot is on the ground, easing to 0 as it leaves."""


@dataclass(frozen=True, eq=False)
class Motion:
    """A recording, split into posture and travel so that it can be turned, mirrored and repeated."""

    recording: Recording

    @cached_property
    def travel_m(self) -> float:
        """The length of the pelvis's path."""
        return float(length(np.diff(self.recording.translation, axis=0)).sum())

    @cached_property
    def is_walk(self) -> bool:
        path = self.recording.translation
        speed = length(path[-1] - path[0]) * FPS / len(path)
        return bool(_WALKING_SPEEDS[0] < speed < _WALKING_SPEEDS[1] and np.ptp(path[:, 1]) < 0.12)

    def perform(self, rng: np.random.Generator, times: np.ndarray) -> Performance:
        """Play a random stretch at a slightly changed pace. A recording that is too short goes round."""
        clock = times * FPS * rng.uniform(0.85, 1.15)
        needed, count = int(clock[-1]) + 2, len(self.recording.rotations)
        if count >= needed:
            poses, numbers = self._channels
            rows = rng.integers(count - needed + 1) + np.arange(needed)
        else:
            poses, numbers = self._loop
            rows = (rng.integers(len(poses)) + np.arange(needed)) % len(poses)
        poses, (spin, across, height, forward, left, right) = poses[rows], numbers[rows].T
        if rng.random() < 0.5:
            poses, spin, across, left, right = mirror_pose(poses), -spin, -across, right, left
        heading = np.cumsum(spin) - spin
        steps = rotate(turn(1, np.degrees(heading)), np.column_stack([across, 0 * across, forward]))
        path = np.cumsum(steps, 0) - steps + height[:, None] * [0, 1, 0]
        blend = Blend.at(clock, np.arange(needed))
        planted = blend.linear(np.column_stack([left, right]))
        return Performance(blend.rotations(poses), blend.linear(heading), blend.linear(path), planted)

    @cached_property
    def _channels(self) -> tuple[np.ndarray, np.ndarray]:
        """Return poses without their heading, and (T, 6): spin, side step, height, step, and contacts."""
        _, rotations, path = self.recording
        root = rotvec_to_matrix(rotations[:, 0])
        heading = np.unwrap(np.arctan2(root[:, 0, 2] - root[:, 2, 0], root[:, 0, 0] + root[:, 2, 2]))
        unturned = turn(1, -np.degrees(heading))
        poses = rotations.copy()
        poses[:, 0] = matrix_to_rotvec(unturned @ root)
        steps = rotate(unturned, _steps(path))
        numbers = [_steps(heading), steps[:, 0], path[:, 1], steps[:, 2], _planted(rotations, path)]
        return poses, np.column_stack(numbers)

    @cached_property
    def _loop(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the channels between two frames that are alike and far apart, with the seam eased shut."""
        poses, numbers = (channel[:_LOOP_SEARCH] for channel in self._channels)
        features = np.column_stack([poses.reshape(len(poses), -1), numbers * [5, 30, 3, 30, 0.3, 0.3]])
        features = np.column_stack([features, 3 * _steps(features[:, : 3 * BODY_JOINTS])])
        squares = (features**2).sum(1)
        span = np.arange(len(poses)) - np.arange(len(poses))[:, None]
        gap = np.sqrt((squares + squares[:, None] - 2 * features @ features.T).clip(0))
        cost = np.where(
            span >= min(_SHORTEST_LOOP, len(poses) - 1), (gap + 0.3) / span.clip(1) ** 0.5, np.inf
        )
        start, stop = np.unravel_index(cost.argmin(), cost.shape)
        share = (1 - np.arange(stop - start, 0, -1) / _SEAM_FRAMES).clip(0)
        poses = poses[start:stop] + share[:, None, None].astype(np.float32) * (poses[start] - poses[stop])
        return poses, numbers[start:stop] + share[:, None] * (numbers[start] - numbers[stop])


def _steps(values: np.ndarray) -> np.ndarray:
    """Return each frame's change to the next; the last repeats the one before."""
    steps = np.diff(values, axis=0)
    return np.concatenate([steps, steps[-1:]])


def _planted(rotations: np.ndarray, path: np.ndarray) -> np.ndarray:
    points = soles(rotations, np.zeros((len(path), SHAPES), np.float32), path)
    slow = length(np.gradient(points, axis=0)) * FPS < _PLANTED_SPEED
    down = np.pad((slow & (points[..., 1] < _PLANTED_HEIGHT_M)).any(-1), ((1, 1), (0, 0)), "edge")
    return np.maximum(down[1:-1], 0.45 * (down[:-2] | down[2:]))


@dataclass(frozen=True)
class Motions:
    """A library of motions."""

    motions: Sequence[Motion]

    @classmethod
    def read(cls, *paths: str | os.PathLike[str]) -> "Motions":
        """Open BVH files, AMASS-style files, packs of clips, and folders of any of them."""
        motions = [Motion(recording) for path in paths for recording in read_recordings(Path(path))]
        if not motions:
            raise HypocapError("no motions were given")
        return cls(motions)

    def __len__(self) -> int:
        return len(self.motions)

    def travelling(self, share: float) -> "Motions":
        """Return the share of the motions, and at least one, whose pelvis travels farthest."""
        ranked = sorted(self.motions, key=lambda motion: -motion.travel_m)
        return Motions(ranked[: max(int(share * len(ranked) + 1e-9), 1)])

    def choose(self, rng: np.random.Generator, walking: bool) -> Motion:
        """Return any motion or, if asked and there is one, a walk."""
        choices = [motion for motion in self.motions if walking and motion.is_walk] or self.motions
        return any_of(rng, choices)
