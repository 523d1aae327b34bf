"""Converts poses between our body and SMPL's family, which differ in mesh, joints, rest pose and shapes.

The two are first registered at rest, which pairs a sample of one's vertices with the nearest of the other's.
Each pose is then fitted to its pairs by a few damped Gauss-Newton steps.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from scipy.spatial import KDTree

from hypocap.body.model import Body, default_body, forward_kinematics, local_rotations
from hypocap.body.skeleton import BODY_JOINTS, JOINT
from hypocap.body.smpl import Parameters, Smpl, rearranged
from hypocap.geometry.arrays import length
from hypocap.geometry.rotations import matrix_to_rotvec, rotate, rotvec_to_matrix, skew, swing

_VERTICES_A_JOINT = 30
_REGISTRATION_STEPS, _POSE_STEPS = 25, 2
_FITTED_AT_ONCE = 32
_DAMPING_M2 = 0.01
"""What a step of a radian costs, against squared distances summed over the pairs."""
_SHAPE_PRIOR_M2 = 1e-4
"""What a unit of a shape coefficient costs, likewise."""
_LIMBS = (("hip", "knee", "ankle"), ("shoulder", "elbow", "wrist"))


@dataclass(frozen=True)
class Fit:
    """N poses of a body, as `Body.vertices` takes them."""

    rotations: np.ndarray
    shape: np.ndarray
    translation: np.ndarray
    error_m: np.ndarray
    """(N,): the mean distance between paired vertices of the two bodies."""


def to_smpl(
    model: Smpl, rotations: np.ndarray, shape: np.ndarray, translation: np.ndarray
) -> tuple[Parameters, np.ndarray]:
    """Return the model's parameters for N poses of our body, and each fit's error in metres."""
    fit = _transfer(default_body(), model.body).apply(rotations, shape, translation)
    trans = fit.translation - model.body.rest_joints(fit.shape)[:, 0]
    return Parameters(fit.rotations, fit.shape, trans), fit.error_m


def from_smpl(model: Smpl, given: Parameters) -> Fit:
    """Return our body's rotations, shape and pelvis for the model's parameters."""
    shape = model.shape(given.betas)
    pelvis = model.body.rest_joints(shape)[:, 0] + given.trans
    return _transfer(model.body, default_body()).apply(given.poses, shape, pelvis)


@dataclass(frozen=True)
class _Transfer:
    source: Body
    target: Body
    """Both are cut down to their paired vertices, in the same order."""
    rest: Fit
    """The target, posed like the source's mean body at rest."""
    shape_map: np.ndarray
    """(source's S, target's S + 3): what each shape coefficient adds to the shape and the pelvis."""
    pelvis_offset: np.ndarray

    def apply(self, rotations: np.ndarray, shape: np.ndarray, translation: np.ndarray) -> Fit:
        given = [np.asarray(array, np.float32) for array in (rotations, shape, translation)]
        starts = range(0, max(len(rotations), 1), _FITTED_AT_ONCE)
        fits = [self._fit(*(array[start : start + _FITTED_AT_ONCE] for array in given)) for start in starts]
        return Fit(**{name: np.concatenate([getattr(fit, name) for fit in fits]) for name in vars(fits[0])})

    def _fit(self, rotations: np.ndarray, shape: np.ndarray, translation: np.ndarray) -> Fit:
        source, target, rest = self.source, self.target, self.rest
        turns = source.skeleton(rotations, shape, translation).turns[:, :BODY_JOINTS]
        change = shape @ self.shape_map
        start = rearranged(rotations, len(target.parents))
        start[:, :BODY_JOINTS] = matrix_to_rotvec(
            local_rotations(turns @ _turns(target, rest.rotations), target.parents)
        )
        pelvis = translation + rotate(turns[:, 0], self.pelvis_offset + change[:, -3:])
        fit = Fit(start, rest.shape + change[:, :-3], pelvis, np.zeros(len(start)))
        # What the target cannot match even at rest would only twist its joints, so it is not asked to.
        gap = _surface(target, rest)[0] - source.template
        wanted = replace(source, template=source.template + gap).vertices(rotations, shape, translation)
        for _ in range(_POSE_STEPS):
            fit = _step(target, fit, wanted)
        error_m = length(_surface(target, fit) - source.vertices(rotations, shape, translation)).mean(-1)
        return replace(fit, error_m=error_m)


@lru_cache(maxsize=8)
def _transfer(source: Body, target: Body) -> _Transfer:
    """Register the target to the source's mean body at rest, by iterated closest points."""
    sample = _sample(target)
    sampled, nearest = target.subset(sample), KDTree(source.template)
    rest = _aligned_limbs(source, target)
    for _ in range(_REGISTRATION_STEPS):
        distance, paired = nearest.query(_surface(sampled, rest)[0])
        # A few vertices, such as those inside the mouth, have no counterpart.
        near = distance <= np.quantile(distance, 0.95)
        rest = _step(sampled.subset(near), rest, source.template[None, paired[near]], with_shape=True)
    source, target = source.subset(paired[near]), sampled.subset(near)

    shapes = target.shapedirs.shape[-1]
    jacobian = _jacobian(target, rest, with_shape=True)[0, :, 3 * BODY_JOINTS :]
    prior = np.diag([0] * 3 + [_SHAPE_PRIOR_M2] * shapes)
    moves = (source.shapedirs - source.joint_shapedirs[0]).reshape(len(jacobian), -1)
    solved = np.linalg.solve(jacobian.T @ jacobian + prior, jacobian.T @ moves).T.astype(np.float32)
    return _Transfer(source, target, rest, np.roll(solved, -3, -1), rest.translation[0] - source.joints[0])


def _sample(body: Body) -> np.ndarray:
    """Choose as many vertices from each joint's skin, so that the dense face and fingers do not rule."""
    owner = ((_reach(body) > 0.5) * np.arange(BODY_JOINTS)).max(-1)
    parts = [np.flatnonzero(owner == joint) for joint in np.unique(owner)]
    chosen = [part[np.linspace(0, len(part) - 1, _VERTICES_A_JOINT).astype(int)] for part in parts]
    return np.unique(np.concatenate(chosen))


def _aligned_limbs(source: Body, target: Body) -> Fit:
    """Return the target with its arms and legs pointing as the source's do, and centred on it."""
    turns = np.tile(np.eye(3, dtype=np.float32), (1, BODY_JOINTS, 1, 1))
    limbs = [[JOINT[f"{side}_{part}"] for part in limb] for side in ("left", "right") for limb in _LIMBS]
    for limb in limbs:
        turns[0, limb[:2]] = swing(np.diff(target.joints[limb], axis=0), np.diff(source.joints[limb], axis=0))
    rotations = np.zeros((1, len(target.parents), 3), np.float32)
    rotations[:, :BODY_JOINTS] = matrix_to_rotvec(local_rotations(turns, target.parents))
    shape = np.zeros((1, target.shapedirs.shape[-1]), np.float32)
    joints = target.skeleton(rotations, shape, np.zeros((1, 3), np.float32)).joints
    pelvis = (source.joints[limbs] - joints[:, limbs]).mean((1, 2))
    return Fit(rotations, shape, pelvis, np.zeros(1))


def _step(body: Body, fit: Fit, wanted: np.ndarray, with_shape: bool = False) -> Fit:
    """Move the surface towards `wanted` (N, V, 3)."""
    jacobian, spins = _jacobian(body, fit, with_shape), 3 * BODY_JOINTS
    residual = (wanted - _surface(body, fit)).reshape(jacobian.shape[:2])
    cost = np.array([_DAMPING_M2] * spins + [0] * 3 + [_SHAPE_PRIOR_M2] * (jacobian.shape[-1] - spins - 3))
    gradient = (residual[:, None] @ jacobian)[:, 0]
    if with_shape:
        gradient[:, spins + 3 :] -= _SHAPE_PRIOR_M2 * fit.shape
    step = np.linalg.solve(jacobian.mT @ jacobian + np.diag(cost), gradient[..., None])[..., 0]
    turn, shift, growth = np.split(step.astype(np.float32), [spins, spins + 3], -1)
    rotations, spin = fit.rotations.copy(), rotvec_to_matrix(turn.reshape(len(step), BODY_JOINTS, 3))
    rotations[:, :BODY_JOINTS] = matrix_to_rotvec(rotvec_to_matrix(rotations[:, :BODY_JOINTS]) @ spin)
    shape = fit.shape + growth if with_shape else fit.shape
    return replace(fit, rotations=rotations, shape=shape, translation=fit.translation + shift)


def _jacobian(body: Body, fit: Fit, with_shape: bool) -> np.ndarray:
    """Return (N, 3 V, unknowns): how the surface moves with each joint's turn, the pelvis and the shape."""
    skeleton, surface = body.skeleton(fit.rotations, fit.shape, fit.translation), _surface(body, fit)
    count, vertices = surface.shape[:2]
    # Turning about axis a moves a vertex by a x (vertex - joint), in the share that the joint carries.
    axes = skeleton.turns[:, :BODY_JOINTS].mT
    about_origin = skew(axes).transpose(0, 4, 3, 1, 2).reshape(count, 3, 9 * BODY_JOINTS)
    at_joint = np.cross(axes, skeleton.joints[:, :BODY_JOINTS, None]).transpose(0, 3, 1, 2)
    spins = (surface @ about_origin).reshape(count, vertices, 3, 3 * BODY_JOINTS)
    spins -= at_joint.reshape(count, 1, 3, 3 * BODY_JOINTS)
    spins *= _reach(body).repeat(3, -1)[:, None]
    columns = [spins, np.broadcast_to(np.eye(3, dtype=spins.dtype), (count, vertices, 3, 3))]
    if with_shape:
        units = np.eye(fit.shape.shape[-1], dtype=np.float32)
        columns += [(_surface(body, replace(fit, shape=fit.shape + u)) - surface)[..., None] for u in units]
    jacobian = np.concatenate(columns, -1)
    return jacobian.reshape(count, 3 * vertices, jacobian.shape[-1])


def _reach(body: Body) -> np.ndarray:
    """Return (V, 22): the share of each vertex that a joint and those below it carry."""
    reach = body.weights.copy()
    for joint in range(len(body.parents) - 1, 0, -1):
        reach[:, body.parents[joint]] += reach[:, joint]
    return reach[:, :BODY_JOINTS]


def _surface(body: Body, fit: Fit) -> np.ndarray:
    return body.vertices(fit.rotations, fit.shape, fit.translation)


def _turns(body: Body, rotations: np.ndarray) -> np.ndarray:
    turns, _ = forward_kinematics(rotvec_to_matrix(rotations), body.joints[None], body.parents)
    return turns[:, :BODY_JOINTS]
