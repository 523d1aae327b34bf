"""Anatomical joint angles and their uncertainty. docs/angles.md states each one's zero, sign and range."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from operator import itemgetter

import numpy as np

from hypocap.body.skeleton import JOINT, LIMB_JOINTS
from hypocap.geometry.arrays import cross, length
from hypocap.geometry.rotations import matrix_to_quaternion, rotvec_to_matrix
from hypocap.motion.segments import (
    SIDES,
    UP,
    Segments,
    Side,
    cardan,
    hinge,
    hip_turn,
    shoulder_turn,
    swing_twist,
    twist,
    unwrap,
    wrap,
)
from hypocap.motion.takes import Take

_SPINE = ("spine1", "spine2", "spine3")
_SPINE_LEVERS = np.array([0.75, 0.5, 0.25])
"""The share of the hip-to-shoulder line above each spine joint: how far that joint's turn tips the line."""
_NUDGE = 1e-3
_UNBOUNDED = ("pelvis_rotation", "pelvis_tilt")


@dataclass(frozen=True, eq=False)
class Angles:
    """A angles at a take's T ticks; NaN in gaps."""

    names: tuple[str, ...]
    degrees: np.ndarray
    """(T, A)"""
    spread_degrees: np.ndarray
    """(T, A): the most that each angle changes within the joints' calibrated 90% radii."""

    def __getitem__(self, name: str) -> np.ndarray:
        return self.degrees[:, self.names.index(name)]


@dataclass(frozen=True)
class _Joint:
    """An anatomical joint."""

    name: str
    angles: tuple[str, ...]
    chain: tuple[str, ...]
    """The body model's joints whose rotations add up to it."""
    turn: Callable[[Segments], np.ndarray]
    split: Callable[[np.ndarray], np.ndarray]
    """From its rotations (..., 3, 3) to its angles (..., len(angles))."""

    @property
    def names(self) -> list[str]:
        return [f"{self.name}_{angle}" for angle in self.angles]


def limb_angles(keypoints: np.ndarray) -> dict[str, np.ndarray]:
    """Return `left_` and `right_` `knee_flexion` and `trunk_thigh` (...), in degrees from 0 to 180.

    `keypoints` (..., 12, 3), in any frame, are COCO's left and right shoulder, elbow, wrist, hip, knee and
    ankle. Each angle is the bend from a straight line, so about 0 when standing and 90 when seated.
    """
    shoulders, _, _, hips, knees, ankles = np.split(np.asarray(keypoints, np.float64), 6, axis=-2)
    trunk, thighs = (hips - shoulders).mean(-2, keepdims=True), knees - hips
    bends = {
        "knee_flexion": _degrees_between(thighs, ankles - knees),
        "trunk_thigh": _degrees_between(trunk, thighs),
    }
    return {f"{side}_{name}": bend[..., i] for name, bend in bends.items() for i, side in enumerate(SIDES)}


def joint_angles(take: Take) -> Angles:
    """Return the angles of the pelvis, trunk, neck and each limb, with the same signs on left and right."""
    radius = dict(zip(JOINT, take.rotation_spread.T.astype(np.float64), strict=True))
    angles: dict[str, np.ndarray] = {}
    spreads: dict[str, np.ndarray] = {}
    segments = Segments.of(take.rotations)
    for joint in _JOINTS:
        turn = joint.turn(segments)
        values = joint.split(turn)
        # Independent errors along a chain add in squares. The gain grows near a singularity.
        chain_radius = np.linalg.norm([radius[name] for name in joint.chain], axis=0)
        spread = _gain(joint, turn, values) * chain_radius[:, None]
        angles |= zip(joint.names, values.T, strict=True)
        spreads |= zip(joint.names, spread.T, strict=True)
    angles |= {name: unwrap(angles[name]) for name in _UNBOUNDED}

    bends = limb_angles(take.joints[:, LIMB_JOINTS])
    trunk_radius = length(np.stack([radius[name] for name in _SPINE], -1) * _SPINE_LEVERS)
    for side in SIDES:
        angles[f"{side}_trunk_thigh"] = np.radians(bends[f"{side}_trunk_thigh"])
        spreads[f"{side}_trunk_thigh"] = np.hypot(trunk_radius, radius[f"{side}_hip"])
    degrees, spread_degrees = (
        np.degrees(np.stack([table[name] for name in ANGLE_NAMES], -1)) for table in (angles, spreads)
    )
    return Angles(ANGLE_NAMES, degrees, np.minimum(spread_degrees, 180))


def _pelvis(turn: np.ndarray) -> np.ndarray:
    # With the heading first, tilt and obliquity do not depend on which way the person faces.
    return cardan(turn, "yxz")[..., ::-1] * [-1, 1, 1]


def _spine(turn: np.ndarray) -> np.ndarray:
    return cardan(turn) * [-1, 1, 1]


def _knee(turn: np.ndarray) -> np.ndarray:
    return hinge(turn, -1)[..., None]


def _elbow(turn: np.ndarray) -> np.ndarray:
    return hinge(turn, 1)[..., None]


def _shoulder(turn: np.ndarray) -> np.ndarray:
    adduction, rotation, flexion = np.moveaxis(shoulder_turn(turn), -1, 0)
    elevation = np.arctan2(np.hypot(turn[..., 0, 1], turn[..., 2, 1]), turn[..., 1, 1])
    return np.stack([flexion, -adduction, rotation, elevation], -1)


def _forearm(hand: np.ndarray) -> np.ndarray:
    return twist(hand, UP)[..., None]


def _wrist(hand: np.ndarray) -> np.ndarray:
    # The wrist's axes turn with the forearm, so the twist comes first: split the inverse rotation.
    return -swing_twist(matrix_to_quaternion(hand.mT))[..., ::2]


def _gain(joint: _Joint, turn: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Return how far each angle moves, to first order, for a unit turn about the worst axis."""
    nudged = joint.split(turn @ rotvec_to_matrix(_NUDGE * np.eye(3))[:, None])
    return np.linalg.norm(wrap(nudged - values), axis=0) / _NUDGE


def _degrees_between(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.degrees(np.arctan2(length(cross(a, b)), (a * b).sum(-1)))


def _below(parent: str, chain: tuple[str, ...], name: str, angles: str, split: Callable) -> _Joint:
    turn = partial(Segments.between, parent=parent, child=chain[-1])
    return _Joint(name, tuple(angles.split()), chain, turn, split)


def _limb_joints(side: Side) -> list[_Joint]:
    parts = ("hip", "knee", "ankle", "collar", "shoulder", "elbow", "wrist")
    hip, knee, ankle, collar, shoulder, elbow, wrist = (f"{side}_{part}" for part in parts)
    hand = partial(Segments.hand, side=side)
    return [
        _below("pelvis", (hip,), hip, "flexion adduction rotation", hip_turn),
        _below(hip, (knee,), knee, "flexion", _knee),
        _below(knee, (ankle,), ankle, "dorsiflexion inversion rotation", cardan),
        _below("spine3", (collar, shoulder), shoulder, "flexion abduction rotation elevation", _shoulder),
        _below(shoulder, (elbow,), elbow, "flexion", _elbow),
        _Joint(f"{side}_forearm", ("pronation",), (elbow, wrist), hand, _forearm),
        _Joint(wrist, ("flexion", "deviation"), (wrist,), hand, _wrist),
    ]


_JOINTS = (
    _Joint("pelvis", ("tilt", "obliquity", "rotation"), ("pelvis",), itemgetter("pelvis"), _pelvis),
    _below("pelvis", _SPINE, "trunk", "flexion bending rotation", _spine),
    _below("spine3", ("neck", "head"), "neck", "flexion bending rotation", _spine),
    *(joint for side in SIDES for joint in _limb_joints(side)),
)
ANGLE_NAMES = (*(name for joint in _JOINTS for name in joint.names), "left_trunk_thigh", "right_trunk_thigh")
