"""The body's segments in anatomical axes, and ways to split a rotation into named angles.

Anatomical axes are those of the ISB and OpenSim: x forward, y up, z to the right. Every segment has them
in the neutral pose, standing with the arms hanging and the palms facing the thighs. Angles are in radians.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from hypocap.body.model import default_body, forward_kinematics
from hypocap.body.skeleton import BODY_JOINTS, JOINT, JOINTS
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.rotations import matrix_to_quaternion, rotvec_to_matrix, swing

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("left", "right")
UP, RIGHT = np.eye(3)[1:]
ANATOMICAL_FROM_BODY = np.array([[0.0, 0, 1], [0, 1, 0], [-1, 0, 0]])
"""The body model, and the world, have x to the left and z forward."""

_MIRROR = np.outer([1, 1, -1], [1, 1, -1])
_MID_SHOULDER_RANGE = np.array([-0.4, 0, 0.5, 0.77])
"""A quaternion, flexed and abducted, from which no shoulder can turn as far as half a turn."""
_SWING_TWIST_LIMIT, _CARDAN_LIMIT, _MOST_HYPEREXTENSION = np.radians([120, 60, 20])


def neutral_pose() -> np.ndarray:
    """Return the rotations (55, 3) at which every anatomical angle is 0."""
    rotations = np.zeros((JOINTS, 3))
    rotations[[JOINT["left_shoulder"], JOINT["right_shoulder"]], 2] = -np.pi / 2, np.pi / 2
    return rotations


@dataclass(frozen=True)
class Segments:
    """T poses. The left side's joints are given mirrored, so that one formula serves both sides."""

    world_from_segment: np.ndarray
    """(T, 22, 3, 3), anatomical axes on both sides. A segment has the index of the joint that moves it."""

    @classmethod
    def of(cls, rotations: np.ndarray) -> "Segments":
        """Take axis-angle poses (T, 22 or 55, 3), with joint 0 turning the body into a y-up world."""
        body = default_body()
        local = rotvec_to_matrix(
            np.concatenate([neutral_pose()[None, :BODY_JOINTS], rotations[:, :BODY_JOINTS]])
        )
        turns, _ = forward_kinematics(local, body.joints[None, :BODY_JOINTS], body.parents[:BODY_JOINTS])
        return cls(ANATOMICAL_FROM_BODY @ turns[1:] @ (ANATOMICAL_FROM_BODY @ turns[0]).mT)

    def __getitem__(self, joint: str) -> np.ndarray:
        return self.world_from_segment[:, JOINT[joint]]

    def between(self, parent: str, child: str) -> np.ndarray:
        """Return the rotations (T, 3, 3) of a segment relative to one nearer the pelvis."""
        turn = self[parent].mT @ self[child]
        return turn * _MIRROR if child.startswith("left") else turn

    def hand(self, side: Side) -> np.ndarray:
        """Return the hand relative to a forearm that bends at the elbow but does not twist."""
        bend = swing(UP, self.between(f"{side}_shoulder", f"{side}_elbow")[..., 1])
        return bend.mT @ self.between(f"{side}_shoulder", f"{side}_wrist")


def cardan(turn: np.ndarray, order: str = "zxy") -> np.ndarray:
    """Return the angles (..., 3) about three moving axes, in that order; the second is within 90 degrees."""
    i, j, k = ("xyz".index(axis) for axis in order)
    sign = 1 if (j - i) % 3 == 1 else -1
    first = np.arctan2(-sign * turn[..., j, k], turn[..., k, k])
    second = np.arcsin(np.clip(sign * turn[..., i, k], -1, 1))
    return np.stack([first, second, np.arctan2(-sign * turn[..., i, j], turn[..., i, i])], -1)


def swing_twist(quaternion: np.ndarray) -> np.ndarray:
    """Return (..., 3): as x and z, the axis-angle swing that points the y axis; as y, the twist about it."""
    x, y, z, w = np.moveaxis(quaternion, -1, 0)
    axis = unit(np.stack([w * x + y * z, w * z - y * x], -1))
    angle = 2 * np.arctan2(np.hypot(x, z), np.hypot(y, w))
    return np.stack([angle * axis[..., 0], 2 * np.arctan2(y, w), angle * axis[..., 1]], -1)


def twist(turn: np.ndarray, axis: np.ndarray) -> np.ndarray:
    """Return the part (...) of rotations (..., 3, 3) that is about a unit `axis`."""
    quaternion = matrix_to_quaternion(turn)
    return 2 * np.arctan2(quaternion[..., :3] @ axis, quaternion[..., 3])


def shoulder_turn(turn: np.ndarray) -> np.ndarray:
    """Return `swing_twist` of a right shoulder, without its singularity overhead.

    Past 120 degrees from neutral, it blends into the whole rotation's axis-angle vector (the attitude
    vector), which is regular throughout the shoulder's range. The two agree on a turn about any one axis.
    """
    quaternion = matrix_to_quaternion(turn)
    quaternion = np.where(quaternion @ _MID_SHOULDER_RANGE[:, None] < 0, -quaternion, quaternion)
    vector, w = quaternion[..., :3], quaternion[..., 3:]
    attitude = unit(vector) * 2 * np.arctan2(length(vector)[..., None], w)
    share = np.clip(w / np.cos(_SWING_TWIST_LIMIT / 2), 0, 1)
    return share * swing_twist(quaternion) + (1 - share) * attitude


def hip_turn(turn: np.ndarray) -> np.ndarray:
    """Return `cardan` of a right hip, without its singularity at 90 degrees of abduction.

    Once the thigh's sideways axis is 60 degrees from the pelvis's, it blends into swing and twist.
    """
    share = np.clip(turn[..., 2, 2:] / np.cos(_CARDAN_LIMIT), 0, 1)
    return share * cardan(turn) + (1 - share) * swing_twist(matrix_to_quaternion(turn))[..., [2, 0, 1]]


def hinge(turn: np.ndarray, sign: int) -> np.ndarray:
    """Return the flexion (...) between two bones along y, where flexing turns about `sign` times z.

    It is the whole bend, whatever the upper bone's twist. Only a slight bend can be backwards, and one
    that is mostly sideways fades to 0, so that the curve is continuous through a straight limb.
    """
    swung = swing_twist(matrix_to_quaternion(turn))
    bend = np.hypot(swung[..., 0], swung[..., 2])
    too_far = np.maximum(bend - _MOST_HYPEREXTENSION, 0)
    return np.clip(2 * sign * swung[..., 2] + 6 * too_far, -bend, bend)


def wrap(angles: np.ndarray) -> np.ndarray:
    """Return the same angles within half a turn of 0."""
    return (angles + np.pi) % (2 * np.pi) - np.pi


def unwrap(angles: np.ndarray) -> np.ndarray:
    """Add whole turns to a series (T,) so that it has no jumps, across NaN too."""
    known, angles = np.isfinite(angles), angles.copy()
    angles[known] = np.unwrap(angles[known])
    return angles
