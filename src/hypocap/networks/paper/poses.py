"""ScoreHypo's pose on our body, its graph, and its conversion to and from states.

A pose is 133 numbers: 29 joints as crop place (u, v) and depth from the pelvis in metres, then 23 twists as
(cos, sin). The joints are a state's first 24 points, then the head's top, two fingertips and two big toes.
"""

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.kinematics import inverse_kinematics
from hypocap.body.model import default_body, forward_kinematics
from hypocap.body.points import (
    COCO_POINTS,
    POINT,
    POINT_JOINTS,
    USED,
    named,
    points_to_state,
    rest_points,
    state_to_points,
)
from hypocap.body.skeleton import BODY_JOINTS, JOINT, KEYPOINT_NAMES, SHAPES
from hypocap.geometry.arrays import indices, length, unit
from hypocap.geometry.rotations import rotate, rotvec_to_matrix, swing

JOINTS, TWISTS = 29, 23
TOKENS, SIZE = JOINTS + TWISTS, 3 * JOINTS + 2 * TWISTS
PARENTS = (*default_body().parents[:BODY_JOINTS], *named("*_wrist head *_middle1 *_foot"))
KEYPOINT_JOINTS = tuple(POINT.get(name, POINT["head"]) for name in KEYPOINT_NAMES)
"""The joint that each of COCO's keypoints lies beside and turns with."""

_SHARED, _HEAD = len(POINT_JOINTS), POINT["head"]
_TIP_CARRIERS = named("head *_wrist *_foot")
# Each tip is the farthest vertex of one joint's skin in some direction.
_TIPS = {
    "head": (0, 1, 0),
    "left_middle3": (1, 0, 0),
    "right_middle3": (-1, 0, 0),
    "left_foot": (0, 0, 1),
    "right_foot": (0, 0, 1),
}
_CHILDREN = tuple(PARENTS.index(joint) for joint in range(BODY_JOINTS))
_METRES_PER_UNIT = (0.1, 3.0)


def split(poses: Tensor) -> tuple[Tensor, Tensor]:
    """Return the joints (..., 29, 3) and twists (..., 23, 2) of poses (..., 133)."""
    joints, twists = poses.split([3 * JOINTS, 2 * TWISTS], -1)
    return joints.unflatten(-1, (JOINTS, 3)), twists.unflatten(-1, (TWISTS, 2))


def join(joints: Tensor, twists: Tensor) -> Tensor:
    return torch.cat([joints.flatten(-2), twists.flatten(-2)], -1)


def token_places(places: Tensor) -> Tensor:
    """Add to the joints' places (..., 29, 2) those of the twists, midway between a joint and its parent."""
    parents = places[..., indices(PARENTS[1 : 1 + TWISTS], places), :]
    return torch.cat([places, (places[..., 1 : 1 + TWISTS, :] + parents) / 2], -2)


def within(hops: int) -> Tensor:
    """Return (52, 52): which tokens are at most so many hops apart. Joints come first, then twists."""
    joints = torch.eye(JOINTS, dtype=torch.float64)
    for joint, parent in enumerate(PARENTS[1:], 1):
        joints[joint, parent] = joints[parent, joint] = 1
    touched = torch.cat([torch.eye(JOINTS), joints[1 : 1 + TWISTS]])
    adjacent = touched @ touched.T
    adjacent[:JOINTS, :JOINTS] = joints
    return adjacent.matrix_power(hops) > 0


def _bones(points: Tensor) -> Tensor:
    return points[:, 1:_SHARED] - points[:, indices(PARENTS[1:_SHARED], points)]


def _dot(a: Tensor, b: Tensor) -> Tensor:
    return (a * b).sum((1, 2), keepdim=True)


def _twist_angles(local: Tensor, axes: Tensor) -> Tensor:
    """Return the angle about each axis (..., 3) that is left of a rotation once its swing is undone."""
    twist = swing(axes, rotate(local, axes)).mT @ local
    turning = (twist - twist.mT)[..., indices((2, 0, 1), local), indices((1, 2, 0), local)]
    return torch.atan2((turning * axes).sum(-1), twist.diagonal(0, -2, -1).sum(-1) - 1)


class Converter(nn.Module):
    """Converts M hypotheses of B people, given each one's `tan_half` (B,) and shape (B, 10).

    The paper is told the pelvis's distance. Here it is the one at which the bones have the shape's lengths.
    """

    def __init__(self) -> None:
        super().__init__()
        body = default_body()
        owner = body.weights.argmax(1)
        tips = [
            np.where(owner == JOINT[name], body.template @ way, -np.inf).argmax()
            for name, way in _TIPS.items()
        ]
        rest, directions = rest_points(body)
        directions = np.concatenate([directions, body.shapedirs[tips, :, :SHAPES]])
        self.rest = nn.Buffer(torch.tensor(np.concatenate([rest, body.template[tips]])), persistent=False)
        self.directions = nn.Buffer(torch.tensor(directions), persistent=False)
        self.used = nn.Buffer(torch.tensor(USED), persistent=False)

    def to_poses(self, states: Tensor, tan_half: Tensor, shape: Tensor) -> Tensor:
        """Turn states (B, M, 41, 4) into poses (B, M, 133)."""
        batch, states = states.shape[:2], states.flatten(0, 1)
        tan_half, rest, rest_joints = self._each(tan_half, shape, batch[1])
        points = state_to_points(states, tan_half[:, 0, 0])
        local = inverse_kinematics(points, states[:, :BODY_JOINTS, 3], rest, PARENTS)
        bones, rest_bones = _bones(points), _bones(rest)
        metres = (_dot(rest_bones, rest_bones) / _dot(bones, bones).clamp(min=1e-8)).sqrt()

        bases = indices(PARENTS[_SHARED:], points)
        reach = self._carry(local, rest, rest_joints[:, _SHARED:] - rest_joints[:, bases], _TIP_CARRIERS)
        places, depth = torch.cat([points[:, :_SHARED], points[:, bases] + reach / metres], 1).split(2, -1)
        places = places / (1 + depth * tan_half).clamp(min=0.05)
        joints = torch.cat([places, (depth - depth[:, :1]) * metres], -1)
        angles = F.pad(_twist_angles(local, self._axes(rest_joints))[:, 1:], (0, _SHARED - BODY_JOINTS))
        return join(joints, torch.stack([angles.cos(), angles.sin()], -1)).unflatten(0, batch)

    def to_states(self, poses: Tensor, tan_half: Tensor, shape: Tensor) -> Tensor:
        """Turn poses (B, M, 133) into states (B, M, 41, 4)."""
        batch, (joints, twists) = poses.shape[:2], split(poses.flatten(0, 1))
        tan_half, rest, rest_joints = self._each(tan_half, shape, batch[1])
        angles = F.pad(torch.atan2(twists[..., 1], twists[..., 0])[:, : BODY_JOINTS - 1], (1, 0))
        joints = self._lift(joints, tan_half, rest)

        # Joints stand in for the keypoints, which leaves the head's rotation to its top and its twist.
        stand_ins = indices((*range(_SHARED), *KEYPOINT_JOINTS), joints)
        points, flat_rest = joints[:, stand_ins], rest[:, stand_ins]
        local = inverse_kinematics(points, angles, flat_rest, PARENTS)
        neck = forward_kinematics(local, rest, PARENTS[:BODY_JOINTS])[0][:, PARENTS[_HEAD]]
        axis, aim = self._axes(rest_joints)[:, _HEAD], joints[:, _CHILDREN[_HEAD]] - joints[:, _HEAD]
        local[:, _HEAD] = swing(axis, rotate(neck.mT, aim)) @ rotvec_to_matrix(axis * angles[:, _HEAD, None])
        from_joints = (rest - flat_rest)[:, COCO_POINTS]
        points[:, COCO_POINTS] += self._carry(local, rest, from_joints, KEYPOINT_JOINTS)
        angles = F.pad(angles, (0, points.shape[1] - BODY_JOINTS))
        states = torch.cat([points_to_state(points, tan_half[:, 0, 0]), angles[..., None]], -1)
        return (states * self.used).unflatten(0, batch)

    def from_keypoints(self, keypoints: Tensor, tan_half: Tensor) -> Tensor:
        """Return what a state's keypoints (B, 17, 3) tell of a pose (B, 133); the rest is NaN."""
        limbs = indices(tuple(k for k, joint in enumerate(KEYPOINT_JOINTS) if joint != _HEAD), keypoints)
        beside = indices(KEYPOINT_JOINTS, keypoints)[limbs]
        joints = keypoints.new_full((len(keypoints), JOINTS, 3), torch.nan)
        joints[:, beside] = keypoints[:, limbs]
        seen = length(_bones(state_to_points(joints, tan_half)))
        metres = (length(_bones(self.rest[None])) * seen.isfinite()).sum(1) / seen.nansum(1)
        pelvis = joints[:, indices(named("*_hip"), joints), 2].mean(1, keepdim=True)
        joints[..., 2] = (joints[..., 2] - pelvis) * metres[:, None]
        return F.pad(joints.flatten(1), (0, 2 * TWISTS), value=torch.nan)

    def _each(self, tan_half: Tensor, shape: Tensor, count: int) -> tuple[Tensor, Tensor, Tensor]:
        """Return each hypothesis's `tan_half` (N, 1, 1), and its 41 points and 29 joints at rest."""
        rest = self.rest + torch.einsum("pas,bs->bpa", self.directions, shape)
        rest, tips = rest.repeat_interleave(count, 0).split([COCO_POINTS.stop, len(_TIPS)], 1)
        return tan_half.repeat_interleave(count)[:, None, None], rest, torch.cat([rest[:, :_SHARED], tips], 1)

    @staticmethod
    def _axes(rest_joints: Tensor) -> Tensor:
        """Return (N, 22, 3): the direction at rest from each joint to its first child."""
        return unit(rest_joints[:, indices(_CHILDREN, rest_joints)] - rest_joints[:, :BODY_JOINTS])

    @staticmethod
    def _carry(local: Tensor, rest: Tensor, offsets: Tensor, carriers: tuple[int, ...]) -> Tensor:
        """Turn each of the offsets (N, P, 3) as its carrier turns."""
        turns = forward_kinematics(local, rest, PARENTS[:BODY_JOINTS])[0]
        return rotate(turns[:, indices(carriers, turns)], offsets)

    @staticmethod
    def _lift(joints: Tensor, tan_half: Tensor, rest: Tensor) -> Tensor:
        """Return joints in metres in the crop camera's frame.

        With m metres to a crop unit at the pelvis, a joint is m (u, v, 0) + d (u tan_half, v tan_half, 1)
        from the axis, so the bones' total squared length is a quadratic in m.
        """
        places, depth = joints.split([2, 1], -1)
        flat, deep = F.pad(places, (0, 1)), depth * F.pad(places * tan_half, (0, 1), value=1.0)
        across, along, bones = _bones(flat), _bones(deep), _bones(rest)
        a, b = _dot(across, across).clamp(min=1e-8), _dot(across, along)
        c = _dot(along, along) - _dot(bones, bones)
        metres = (((b * b - a * c).clamp(min=0).sqrt() - b) / a).clamp(*_METRES_PER_UNIT)
        return metres * flat + deep + F.pad(metres / tan_half, (2, 0))
