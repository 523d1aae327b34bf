"""Single poses as wide in range as photographs: motion capture, recombined and joined by everyday stances."""

import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hypocap.body.hands import sample_faces, sample_hands
from hypocap.body.skeleton import BODY_JOINTS, JOINT, JOINTS, LEFT_FINGERS, mirror_pose
from hypocap.errors import HypocapError
from hypocap.files import read_arrays
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix
from hypocap.motion.legs import KNEES
from hypocap.synth import stances
from hypocap.synth.stances import LEFT_ARM, MIRROR, RIGHT_ARM, SPINE, turn

_RECORDED_SHARE = 0.36
_STANCE_SHARES = (
    (stances.STANDING, 0.3),
    (stances.SEATED, 0.16),
    (stances.ACTIVE, 0.15),
    (stances.LYING, 0.03),
)
_STANCES, _GESTURES = 30_000, 10_000
_POSTURE_ODDS = np.array([5.0, 5.0, 2.0, 2.0, 1.0])
"""Lying, low on the floor, seated, bent and upright: recordings have few of the first."""
_NOISE_RAD = {
    "pelvis": (0.04, 0.0, 0.04),
    "hip": (0.05, 0.08, 0.035),
    "knee": (0.06, 0.03, 0.0),
    "ankle": (0.1, 0.1, 0.06),
    "foot": (0.0, 0.0, 0.0),
    "spine1": (0.04, 0.06, 0.04),
    "spine2": (0.04, 0.07, 0.04),
    "spine3": (0.04, 0.07, 0.04),
    "neck": (0.1, 0.12, 0.05),
    "head": (0.12, 0.14, 0.08),
    "collar": (0.02, 0.04, 0.04),
    "shoulder": (0.08, 0.07, 0.06),
    "elbow": (0.08, 0.08, 0.0),
    "wrist": (0.15, 0.08, 0.15),
}
_NOISE = np.array([_NOISE_RAD[name.split("_")[-1]] for name in list(JOINT)[:BODY_JOINTS]], np.float32)
_NECK = [JOINT["neck"], JOINT["head"]]


@dataclass(frozen=True, eq=False)
class PoseBank:
    """Poses to draw from. The first `recorded` rows are motion capture; the rest have no arms yet."""

    poses: np.ndarray
    """(P, 22, 3)"""
    cumulative_odds: np.ndarray
    recorded: int
    gestures: np.ndarray
    """(G, 2, 4, 3)"""

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> "PoseBank":
        """Open an .npz file of `rotations` (P, 22, 3) and, optionally, each one's `posture` from 0 to 4."""
        arrays = read_arrays(Path(path))
        rotations = arrays.get("rotations", np.zeros(0))
        if rotations.shape[1:] != (BODY_JOINTS, 3) or not len(rotations):
            raise HypocapError(f"{path}: not a file of poses (it needs rotations of shape (P, 22, 3))")
        if rotations.dtype.kind not in "iuf" or not np.isfinite(rotations).all():
            raise HypocapError(f"{path}: its rotations are not all finite numbers")
        if (posture := arrays.get("posture")) is None:
            return cls.of(rotations)
        if posture.shape != rotations.shape[:1] or not np.isin(posture, range(len(_POSTURE_ODDS))).all():
            raise HypocapError(f"{path}: its posture is not one whole number from 0 to 4 for each pose")
        return cls.of(rotations, _POSTURE_ODDS[posture.astype(int)])

    @classmethod
    def of(cls, rotations: np.ndarray, odds: np.ndarray | None = None) -> "PoseBank":
        """Widen recorded poses (P, 22, 3), which are drawn in proportion to `odds`."""
        rng = np.random.default_rng(0)
        odds = np.ones(len(rotations)) if odds is None else odds
        poses, shares = [rotations.astype(np.float32)], [odds * _RECORDED_SHARE / odds.sum()]
        for table, share in _STANCE_SHARES:
            poses.append(stances.sample_stances(rng, table, int(share * _STANCES)))
            shares.append(np.full(len(poses[-1]), share / len(poses[-1])))
        cumulative = np.cumsum(np.concatenate(shares))
        gestures = stances.sample_gestures(rng, _GESTURES)
        return cls(np.concatenate(poses), cumulative / cumulative[-1], len(rotations), gestures)

    def sample(self, rng: np.random.Generator, n: int) -> np.ndarray:
        """Return poses (n, 55, 3) in the y-up world, facing any way."""
        rows = np.searchsorted(self.cumulative_odds, rng.random(n))
        poses = self.poses[rows]
        self._swap_arms(rng, poses, armless=rows >= self.recorded)
        twisted = np.flatnonzero(rng.random(n) < 0.12)
        poses[twisted[:, None], SPINE] += 0.7 * self._recorded(rng, len(twisted))[:, SPINE]

        vigour = rng.uniform(0.1, 1.4, (n, 1, 1)).astype(np.float32)
        noise = rng.standard_normal(poses.shape, np.float32).clip(-2.5, 2.5) * _NOISE * vigour
        poses[:, 1:] += noise[:, 1:]
        glance = rng.normal(0, 0.5, n).clip(-1.1, 1.1) * (rng.random(n) < 0.5)
        poses[:, _NECK, 1] = (poses[:, _NECK, 1] + glance[:, None] / 2).clip(-0.75, 0.75)
        poses[:, KNEES, 0] = poses[:, KNEES, 0].clip(-0.05, 2.7)
        mirrored = rng.random(n) < 0.5
        poses[mirrored] = mirror_pose(poses[mirrored])
        sway = rotvec_to_matrix(rng.standard_normal((n, 3), np.float32) * _NOISE[0] * vigour[:, 0])
        poses[:, 0] = matrix_to_rotvec(turn(1, rng.uniform(0, 360, n)) @ sway @ rotvec_to_matrix(poses[:, 0]))
        return with_details(rng, poses)

    def _recorded(self, rng: np.random.Generator, n: int) -> np.ndarray:
        return self.poses[rng.integers(self.recorded, size=n)]

    def _swap_arms(self, rng: np.random.Generator, poses: np.ndarray, armless: np.ndarray) -> None:
        """Give arms to the poses without any, and other arms to some of the rest."""
        n = len(poses)
        arms = self.gestures[rng.integers(len(self.gestures), size=n)]
        unlike = rng.random(n) < 0.45
        arms[unlike, 1] = self.gestures[rng.integers(len(self.gestures), size=unlike.sum()), 0]
        arms[:, 1] *= MIRROR
        borrowed = rng.random(n) < 0.2
        arms[borrowed] = self._recorded(rng, borrowed.sum())[:, [LEFT_ARM, RIGHT_ARM]]
        # Arms that were made for an upright trunk swing forwards as it stoops, mostly.
        chest = rotvec_to_matrix(poses[:, 0]) @ rotvec_to_matrix(poses[:, SPINE].sum(1))
        stoop = np.degrees(np.arctan2(-chest[:, 1, 2], chest[:, 1, 1].clip(0))).clip(0)
        forward = turn(0, -stoop * rng.uniform(0.35, 1.15, n))
        both = armless | (rng.random(n) < 0.15)
        for side, joints in enumerate((LEFT_ARM, RIGHT_ARM)):
            swapped = both | (rng.random(n) < 0.08)
            arm = arms[swapped, side]
            arm[:, 1] = matrix_to_rotvec(forward[swapped] @ rotvec_to_matrix(arm[:, 1]))
            poses[np.ix_(swapped, joints)] = arm


def with_details(rng: np.random.Generator, poses: np.ndarray) -> np.ndarray:
    """Return poses (n, 22, 3) as (n, 55, 3), with random fingers and jaws."""
    whole = np.zeros((len(poses), JOINTS, 3), np.float32)
    whole[:, :BODY_JOINTS] = poses
    whole[:, JOINT["jaw"]] = sample_faces(rng, len(poses))[0]
    whole[:, LEFT_FINGERS.start :] = sample_hands(rng, len(poses))
    return whole
