"""The state that the networks predict: 41 points as a crop sees them, and each bone's twist.

The points are the 22 body joints, the two middle knuckles, and COCO's 17 keypoints, which real photos
label and which lie up to 2 cm from the joints. A state (..., 41, 4) holds each point's crop place (u, v),
its depth from the torso in the same units, and its twist in radians (0 for a point with no bone).
"""

from functools import cache

import numpy as np

from hypocap.body.model import Body, Skeleton
from hypocap.body.skeleton import BODY_JOINTS, JOINT, JOINT_NAMES, KEYPOINT_NAMES, SHAPES, other_side
from hypocap.geometry.arrays import Array, indices, length, namespace, unit
from hypocap.geometry.rotations import rotvec_to_quaternion

_JOINT_POINTS = (*JOINT_NAMES[:BODY_JOINTS], "left_middle1", "right_middle1")
POINT_NAMES = (*_JOINT_POINTS, *(f"coco_{name}" for name in KEYPOINT_NAMES))
POINT = {name: index for index, name in enumerate(POINT_NAMES)}
POINTS = len(POINT_NAMES)
POINT_JOINTS = [JOINT[name] for name in _JOINT_POINTS]
COCO_POINTS = slice(len(_JOINT_POINTS), POINTS)
MIRRORED_POINTS = other_side(POINT_NAMES)


def named(names: str) -> tuple[int, ...]:
    """Return the points in a list of names; a star stands for the left one and then the right."""
    sided = (
        name.replace("*", side) for name in names.split() for side in ("left", "right")[: 1 + ("*" in name)]
    )
    return tuple(POINT[name] for name in sided)


TORSO = named("coco_*_shoulder coco_*_hip")
TIPS, TIP_ROOTS = named("*_foot *_middle1"), named("coco_*_ankle coco_*_wrist")
"""Points that no photo labels but BlazePose sees, and the keypoints from which they reach."""
BONE_ENDS = dict(
    zip(
        named("*_hip *_knee *_ankle spine1 spine2 neck *_collar *_shoulder *_elbow *_wrist"),
        named("*_knee *_ankle *_foot spine2 spine3 head *_shoulder *_elbow *_wrist *_middle1"),
        strict=True,
    )
)
"""For each joint that swings and twists one bone, the point at that bone's far end."""
USED = np.array([[1, 1, 1, point in BONE_ENDS] for point in range(POINTS)], np.float32)
"""Which numbers of a state mean anything."""

_ARM = "{0}_shoulder {0}_elbow {0}_wrist {0}_middle1 coco_{0}_shoulder coco_{0}_elbow coco_{0}_wrist"
_LEG = "{0}_hip {0}_knee {0}_ankle {0}_foot coco_{0}_hip coco_{0}_knee coco_{0}_ankle"
PARTS = (
    named("pelvis spine1 spine2 spine3 neck *_collar"),
    named("head coco_nose coco_*_eye coco_*_ear neck"),
    *(named(limb.format(side)) for limb in (_ARM, _LEG) for side in ("left", "right")),
)
"""Torso, head, arms and legs, with seven points each."""


def posed_points(body: Body, skeleton: Skeleton, shape: np.ndarray) -> np.ndarray:
    """Return the points (N, 41, 3) of posed skeletons."""
    return np.concatenate([skeleton.joints[:, POINT_JOINTS], body.keypoints(skeleton, shape)], 1)


@cache
def rest_points(body: Body) -> tuple[np.ndarray, np.ndarray]:
    """Return the mean body's points at rest (41, 3), and how shape moves them (41, 3, S)."""
    keypoints = np.tensordot(body.coco, body.shapedirs[..., :SHAPES], 1)
    return (
        np.concatenate([body.joints[POINT_JOINTS], body.coco @ body.template]),
        np.concatenate([body.joint_shapedirs[POINT_JOINTS, :, :SHAPES], keypoints]),
    )


def nearest_points(body: Body, known: np.ndarray) -> np.ndarray:
    """Return weights (41, K) that place each point among the `known` ones nearest to it at rest."""
    rest = rest_points(body)[0]
    closeness = (length(rest[:, None] - rest[known]) + 1e-3) ** -4
    return closeness / closeness.sum(1, keepdims=True)


@cache
def bone_axes(body: Body) -> np.ndarray:
    """Return (22, 3): the direction at rest of each joint's bone, or zero if it has none."""
    rest = rest_points(body)[0]
    return unit(rest[[BONE_ENDS.get(joint, joint) for joint in range(BODY_JOINTS)]] - rest[:BODY_JOINTS])


def twists(body: Body, rotations: np.ndarray) -> np.ndarray:
    """Return (N, 22): the angle about its own bone of each local axis-angle rotation (N, 22 or more, 3)."""
    quaternion = rotvec_to_quaternion(rotations[:, :BODY_JOINTS])
    quaternion = np.where(quaternion[..., 3:] < 0, -quaternion, quaternion)
    return 2 * np.arctan2((quaternion[..., :3] * bone_axes(body)).sum(-1), quaternion[..., 3])


def pose_to_state(
    body: Body, rotations: np.ndarray, shape: np.ndarray, translation: np.ndarray, tan_half: np.ndarray
) -> np.ndarray:
    """Return the states (N, 41, 4) of poses given in their crop cameras' frames."""
    state = np.zeros((len(rotations), POINTS, 4), np.float32)
    points = posed_points(body, body.skeleton(rotations, shape, translation), shape)
    state[..., :3] = points_to_state(points, tan_half)
    state[:, :BODY_JOINTS, 3] = twists(body, rotations)
    return state


def points_to_state(points: Array, tan_half: Array, torso: tuple[int, ...] = TORSO) -> Array:
    """Return (u, v, depth) for points (N, P, 3) in their crop cameras' frames."""
    distance = points[..., 2:]
    relative = distance / distance[:, indices(torso, points)].mean(1, keepdims=True) - 1
    seen = namespace(points).concatenate([points[..., :2] / distance.clip(0.05), relative], -1)
    return seen / tan_half[:, None, None]


def state_to_points(state: Array, tan_half: Array) -> Array:
    """Undo perspective: return the points (..., 41, 3) in units of the crop's half height at the torso."""
    depth = state[..., 2:3]
    return namespace(state).concatenate([state[..., :2] * (1 + depth * tan_half[..., None, None]), depth], -1)


def swap_sides(state: Array) -> Array:
    """Give each point its opposite number's place."""
    return state[..., indices(tuple(MIRRORED_POINTS), state), :]


def mirror_state(state: np.ndarray) -> np.ndarray:
    """Return the state of the mirrored crop."""
    return swap_sides(state) * np.array([-1, 1, 1, -1], state.dtype)
