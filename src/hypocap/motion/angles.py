"""Anatomical joint angles and their uncertainty. docs/angles.md states each one's zero, sign and range."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from hypocap.body.skeleton import JOINT, KEYPOINT_NAMES, LIMB_KEYPOINTS
from hypocap.geometry.arrays import cross, length
from hypocap.geometry.rotations import matrix_to_quaternion, rotvec_to_matrix
from hypocap.motion.segments import (
    SIDES,
    Segments,
    cardan,
    hinge,
    hip_turn,
    shoulder_turn,
    swing_twist,
    unwrap,
    wrap,
)
from hypocap.motion.takes import Take

LIMB_JOINTS = [JOINT[name] for name in KEYPOINT_NAMES[LIMB_KEYPOINTS]]
"""The 12 joint centres that `limb_angles` takes, among the 55."""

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
    """An anatomical joint: its rotations (T, 3, 3), and the body model's joints that add up to them."""

    turn: np.ndarray
    chain: tuple[str, ...]
    split: Callable[[np.ndarray], np.ndarray]
    """From rotations (..., 3, 3) to angles (..., len(names))."""
    names: tuple[str, ...]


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
    angles, spreads = {}, {}
    for joint in _joints(Segments.of(take.rotations)):
        values = joint.split(joint.turn)
        # Independent errors along a chain add in squares. The gain grows near a singularity.
        spread = (
            _gain(joint, values) * np.linalg.norm([radius[name] for name in joint.chain], axis=0)[:, None]
        )
        angles |= zip(joint.names, values.T, strict=True)
        spreads |= zip(joint.names, spread.T, strict=True)
    angles |= {name: unwrap(angles[name]) for name in _UNBOUNDED}

    bends = limb_angles(take.joints[:, LIMB_JOINTS])
    trunk_radius = length(np.stack([radius[name] for name in _SPINE], -1) * _SPINE_LEVERS)
    for side in SIDES:
        angles[f"{side}_trunk_thigh"] = np.radians(bends[f"{side}_trunk_thigh"])
        spreads[f"{side}_trunk_thigh"] = np.hypot(trunk_radius, radius[f"{side}_hip"])
    degrees, spread_degrees = (np.degrees(np.stack(list(table.values()), -1)) for table in (angles, spreads))
    return Angles(tuple(angles), degrees, np.minimum(spread_degrees, 180))


def _joints(segments: Segments) -> Iterator[_Joint]:
    yield _Joint(
        segments["pelvis"], ("pelvis",), _pelvis, ("pelvis_tilt", "pelvis_obliquity", "pelvis_rotation")
    )
    for part, parent, chain in (("trunk", "pelvis", _SPINE), ("neck", "spine3", ("neck", "head"))):
        names = (f"{part}_flexion", f"{part}_bending", f"{part}_rotation")
        yield _Joint(segments.between(parent, chain[-1]), chain, _spine, names)
    limbs = (
        ("pelvis", ("hip",), hip_turn, ("hip_flexion", "hip_adduction", "hip_rotation")),
        ("hip", ("knee",), _knee, ("knee_flexion",)),
        ("knee", ("ankle",), cardan, ("ankle_dorsiflexion", "ankle_inversion", "ankle_rotation")),
        ("spine3", ("collar", "shoulder"), _shoulder, _SHOULDER_ANGLES),
        ("shoulder", ("elbow",), _elbow, ("elbow_flexion",)),
    )
    for side in SIDES:
        for parent, parts, split, own in limbs:
            joints = tuple(f"{side}_{part}" for part in parts)
            turn = segments.between(parent if parent in JOINT else f"{side}_{parent}", joints[-1])
            yield _Joint(turn, joints, split, tuple(f"{side}_{name}" for name in own))
        hand, wrist = segments.hand(side), f"{side}_wrist"
        yield _Joint(hand, (f"{side}_elbow", wrist), _forearm, (f"{side}_forearm_pronation",))
        yield _Joint(hand, (wrist,), _wrist, (f"{wrist}_flexion", f"{wrist}_deviation"))


def _pelvis(turn: np.ndarray) -> np.ndarray:
    # With the heading first, tilt and obliquity do not depend on which way the person faces.
    return cardan(turn, "yxz")[..., ::-1] * [-1, 1, 1]


def _spine(turn: np.ndarray) -> np.ndarray:
    return cardan(turn) * [-1, 1, 1]


def _knee(turn: np.ndarray) -> np.ndarray:
    return hinge(turn, -1)[..., None]


def _elbow(turn: np.ndarray) -> np.ndarray:
    return hinge(turn, 1)[..., None]


_SHOULDER_ANGLES = ("shoulder_flexion", "shoulder_abduction", "shoulder_rotation", "shoulder_elevation")


def _shoulder(turn: np.ndarray) -> np.ndarray:
    adduction, rotation, flexion = np.moveaxis(shoulder_turn(turn), -1, 0)
    elevation = np.arctan2(np.hypot(turn[..., 0, 1], turn[..., 2, 1]), turn[..., 1, 1])
    return np.stack([flexion, -adduction, rotation, elevation], -1)


def _forearm(hand: np.ndarray) -> np.ndarray:
    return swing_twist(matrix_to_quaternion(hand))[..., 1:2]


def _wrist(hand: np.ndarray) -> np.ndarray:
    # The wrist's axes turn with the forearm, so the twist comes first: split the inverse rotation.
    return -swing_twist(matrix_to_quaternion(hand.mT))[..., ::2]


def _gain(joint: _Joint, values: np.ndarray) -> np.ndarray:
    """Return how far each angle moves, to first order, for a unit turn about the worst axis."""
    nudged = joint.split(joint.turn @ rotvec_to_matrix(_NUDGE * np.eye(3))[:, None])
    return np.linalg.norm(wrap(nudged - values), axis=0) / _NUDGE


def _degrees_between(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.degrees(np.arctan2(length(cross(a, b)), (a * b).sum(-1)))
