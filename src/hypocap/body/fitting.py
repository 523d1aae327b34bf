"""From predicted states to bodies: inverse kinematics, then a few Gauss-Newton steps.

Inverse kinematics keeps each bone's direction but not its length, so its mesh misses the picture. The fit
moves pose, shape and place until each point lies as near its prediction as that prediction's scale asks.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from hypocap.body.kinematics import inverse_kinematics
from hypocap.body.model import Body, forward_kinematics, joint_transforms
from hypocap.body.points import (
    COCO_POINTS,
    POINT_JOINTS,
    POINTS,
    bone_axes,
    rest_points,
    state_to_points,
    twists,
)
from hypocap.body.skeleton import BODY_JOINTS, SHAPES
from hypocap.geometry.arrays import cross, length
from hypocap.geometry.rotations import (
    matrix_to_rotvec,
    quaternion_to_rotvec,
    rotvec_to_matrix,
    rotvec_to_quaternion,
    skew,
)

_POSE = 3 * BODY_JOINTS
_ROTATIONS, _PLACE, _SHAPE = slice(_POSE), slice(_POSE, _POSE + 4), slice(_POSE + 4, _POSE + 4 + SHAPES)


@dataclass(frozen=True)
class Prior:
    """What is believed before the picture, and how strongly."""

    pose_mean: np.ndarray
    """(63,): the local rotations of joints 1 to 21."""
    pose_whitening: np.ndarray
    """(63, 63): takes a pose's offset from the mean to independent unit deviations."""
    pose_weight: float = 0.2
    """Below 1, since the networks have already applied what they know of poses."""
    shape_weight: float = 4.0
    """Above 1, since neighbouring points err together and would otherwise count as separate evidence."""
    damping: float = 10.0


@dataclass(frozen=True)
class Fit:
    """N bodies, each in its crop camera's frame."""

    rotations: np.ndarray
    """(N, 22, 3)"""
    shape: np.ndarray
    translation: np.ndarray
    metres_per_unit: np.ndarray
    """(N,): the size of a crop unit at the torso."""
    reach_m: np.ndarray
    """(N, 22): each joint's distance from the pelvis, as of the step before the last."""


def first_rotations(body: Body, state: np.ndarray, tan_half: np.ndarray, shape: np.ndarray) -> np.ndarray:
    """Return the local rotations (N, 22, 3) that inverse kinematics gives for states."""
    rest, directions = rest_points(body)
    rest = rest + (directions @ shape[:, None, :, None])[..., 0]
    points = state_to_points(state, tan_half.astype(np.float32))
    return matrix_to_rotvec(inverse_kinematics(points, state[:, :BODY_JOINTS, 3], rest, body.parents))


def fit_states(
    body: Body,
    state: np.ndarray,
    scale: np.ndarray,
    tan_half: np.ndarray,
    shape: np.ndarray,
    prior: Prior,
    steps: int = 4,
    keep_shape: bool = False,
    start: np.ndarray | None = None,
) -> Fit:
    """Fit states (N, 41, 4), whose errors have mean size `scale`, from the believed `shape`.

    `start` may give their `first_rotations`, which cost much less in one call than in two.
    """
    rig, tan_half = _rig(body), tan_half.astype(np.float32)
    start = first_rotations(body, state, tan_half, shape) if start is None else start
    unknowns = np.zeros((len(state), _SHAPE.stop), np.float32)
    unknowns[:, _ROTATIONS], unknowns[:, _SHAPE] = start.reshape(-1, _POSE), shape
    free = slice(_SHAPE.start if keep_shape else _SHAPE.stop)
    for step in range(steps):
        points, motion = rig.pose(unknowns, not keep_shape)
        if step == 0:
            unknowns[:, _PLACE] = _first_place(points, state_to_points(state, tan_half), scale)
        hessian, gradient = _point_terms(unknowns, points, motion, state, scale, tan_half)
        _add_priors(hessian, gradient, unknowns, body, state, scale, shape, prior)
        unknowns[:, free] -= np.linalg.solve(hessian[:, free, free], gradient[:, free, None])[..., 0]
    unknowns[:, _SHAPE] = unknowns[:, _SHAPE].clip(-3.5, 3.5)
    metres_per_unit = np.exp(-unknowns[:, _PLACE][:, 3])
    translation = unknowns[:, _PLACE][:, :3] * metres_per_unit[:, None]
    translation[:, 2] += metres_per_unit / tan_half
    rotations = quaternion_to_rotvec(
        rotvec_to_quaternion(unknowns[:, _ROTATIONS].reshape(-1, BODY_JOINTS, 3))
    )
    return Fit(rotations, unknowns[:, _SHAPE], translation, metres_per_unit, length(points[:, :BODY_JOINTS]))


def _first_place(points: np.ndarray, target: np.ndarray, scale: np.ndarray) -> np.ndarray:
    """Return the shift (N, 3) and log zoom (N, 1) that take points in metres near to their targets."""
    weights = scale[..., :3] ** -1 / (scale[..., :3] ** -1).sum(1, keepdims=True)
    middle, target_middle = ((p * weights).sum(1, keepdims=True) for p in (points, target))
    sizes = [(np.square(p - m) * weights).sum((1, 2)) for p, m in ((points, middle), (target, target_middle))]
    zoom = np.sqrt(sizes[1] / sizes[0]).clip(1e-3)[:, None]
    return np.concatenate([target_middle[:, 0] - zoom * middle[:, 0], np.log(zoom)], 1)


def _point_terms(
    unknowns: np.ndarray,
    points: np.ndarray,
    motion: np.ndarray,
    state: np.ndarray,
    scale: np.ndarray,
    tan_half: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Return the normal equations of the points' misses in (u, v, depth). `motion` is overwritten."""
    place, tan_half = unknowns[:, None, _PLACE], tan_half[:, None, None]
    zoom = np.exp(place[..., 3:])
    seen = zoom * points + place[..., :3]
    motion *= zoom[..., None]
    motion[..., _PLACE][..., :3], motion[..., _PLACE][..., 3] = np.eye(3), zoom * points
    distance = (1 + seen[..., 2:] * tan_half).clip(0.1)
    seen[..., :2] /= distance
    motion[:, :, :2] -= (seen[..., :2] * tan_half)[..., None] * motion[:, :, 2:]
    miss = (seen - state[..., :3]) / scale[..., :3]
    trust = (1 + np.square(miss).sum(-1, keepdims=True) / 9) ** -0.25  # Far misses pull only linearly.
    gain = trust / scale[..., :3]
    gain[..., :2] /= distance
    motion *= gain[..., None]
    jacobian = motion.reshape(len(motion), 3 * POINTS, motion.shape[-1])
    return jacobian.mT @ jacobian, (jacobian.mT @ (trust * miss).reshape(-1, 3 * POINTS, 1))[..., 0]


def _add_priors(
    hessian: np.ndarray,
    gradient: np.ndarray,
    unknowns: np.ndarray,
    body: Body,
    state: np.ndarray,
    scale: np.ndarray,
    shape: np.ndarray,
    prior: Prior,
) -> None:
    """Add the predicted twists, the pose prior, the believed shape and damping to the normal equations."""
    axes, blocks = bone_axes(body), np.arange(_POSE).reshape(BODY_JOINTS, 3)
    turned = twists(body, unknowns[:, _ROTATIONS].reshape(-1, BODY_JOINTS, 3)) - state[:, :BODY_JOINTS, 3]
    weights = (scale[:, :BODY_JOINTS, 3] + 0.02) ** -2
    hessian[:, blocks[..., None], blocks[:, None]] += weights[..., None, None] * (
        axes[..., None] * axes[:, None]
    )
    gradient[:, _ROTATIONS] += ((weights * np.sin(turned))[..., None] * axes).reshape(-1, _POSE)

    joints = slice(3, _POSE)
    odd = (unknowns[:, joints] - prior.pose_mean) @ prior.pose_whitening.T
    weight = prior.pose_weight / (0.5 + 0.5 * np.square(odd).mean(1))  # A rare pose is held less tightly.
    hessian[:, joints, joints] += weight[:, None, None] * (prior.pose_whitening.T @ prior.pose_whitening)
    gradient[:, joints] += weight[:, None] * (odd @ prior.pose_whitening)

    diagonal = np.einsum("nii->ni", hessian)
    diagonal[:, _SHAPE] += prior.shape_weight
    gradient[:, _SHAPE] += prior.shape_weight * (unknowns[:, _SHAPE] - shape)
    diagonal[:, : _PLACE.stop] += prior.damping


class _Rig:
    """The body cut down to its 41 points on 22 joints, with straight fingers."""

    def __init__(self, body: Body) -> None:
        self.parents, self.above = body.parents[:BODY_JOINTS], [0, *body.parents[1:BODY_JOINTS]]
        self.below = np.eye(len(body.parents), dtype=np.float32)  # below[j, k]: turning k moves j.
        for joint, parent in enumerate(body.parents[1:], 1):
            self.below[joint] += self.below[parent]
        carriers = [np.flatnonzero(row[:BODY_JOINTS])[-1] for row in self.below]
        merge = np.eye(BODY_JOINTS, dtype=np.float32)[carriers]
        self.below = self.below[:BODY_JOINTS, :BODY_JOINTS]

        rest, directions = rest_points(body)
        self.rest = np.concatenate([rest[..., None], directions], -1)
        basis = np.zeros((POINTS, BODY_JOINTS, 4, 1 + SHAPES), np.float32)
        for point, joint in enumerate(POINT_JOINTS):
            basis[point, carriers[joint], :3], basis[point, carriers[joint], 3, 0] = self.rest[point], 1
        keypoints = body.keypoint_basis[..., : 1 + SHAPES].reshape(-1, len(merge), 4, 1 + SHAPES)
        basis[COCO_POINTS] = np.einsum("kjcs,jb->kbcs", keypoints, merge)
        self.basis = basis.reshape(-1, 1 + SHAPES)
        self.moved = basis[:, :, 3, 0] @ self.below
        self.owner = basis[:, :, 3, 0].argmax(1)

    def pose(self, unknowns: np.ndarray, with_shape: bool) -> tuple[np.ndarray, np.ndarray]:
        """Return the points (N, 41, 3) from the pelvis, and their derivatives (N, 41, 3, unknowns)."""
        count, rotations = len(unknowns), unknowns[:, _ROTATIONS].reshape(-1, BODY_JOINTS, 3)
        shape = np.concatenate([np.ones((count, 1), np.float32), unknowns[:, _SHAPE]], 1)
        rest = (shape @ self.rest[:BODY_JOINTS].reshape(_POSE, -1).T).reshape(count, BODY_JOINTS, 3)
        turns, joints = forward_kinematics(rotvec_to_matrix(rotations), rest, self.parents)
        transforms = joint_transforms(turns, joints, rest).mT.reshape(count, 4 * BODY_JOINTS, 3)
        points = (shape @ self.basis.T).reshape(count, POINTS, 4 * BODY_JOINTS) @ transforms

        outer = turns[:, self.above]
        outer[:, 0] = np.eye(3)
        # An axis a through joint j moves point p by a x (p - j), which is linear in (p, 1).
        axes = (outer @ _left_jacobian(rotations)).mT
        linear = np.concatenate([skew(axes), cross(joints[:, :, None], axes)[..., None]], -1)
        linear = linear.reshape(count, _POSE, 3, 4).transpose(0, 3, 2, 1).reshape(count, 4, 3 * _POSE)
        motion = np.zeros((count, POINTS, 3, _SHAPE.stop), np.float32)
        swept = (points @ linear[:, :3] + linear[:, 3:]).reshape(count, POINTS, 3, _POSE)
        motion[..., _ROTATIONS] = swept * self.moved.repeat(3, 1)[:, None]
        if with_shape:
            directions = self.rest[..., 1:]
            bones = outer @ (directions[:BODY_JOINTS] - directions[self.above])
            chains = (self.below[self.owner] @ bones.reshape(count, BODY_JOINTS, 3 * SHAPES)).reshape(
                count, POINTS, 3, SHAPES
            )
            motion[..., _SHAPE] = chains + turns[:, self.owner] @ (directions - directions[self.owner])
        return points, motion


_rig = cache(_Rig)


def _left_jacobian(rotvec: np.ndarray) -> np.ndarray:
    """Return the matrices that take a small change of each vector to the turn that it adds."""
    angle, generator = length(rotvec).clip(0.02)[..., None, None], skew(rotvec)
    first, second = (1 - np.cos(angle)) / angle**2, (angle - np.sin(angle)) / angle**3
    return np.eye(3, dtype=rotvec.dtype) + first * generator + second * (generator @ generator)
