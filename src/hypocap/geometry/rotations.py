"""Rotations as axis-angle vectors (..., 3), matrices (..., 3, 3) and XYZW quaternions (..., 4)."""

import numpy as np

from hypocap.geometry.arrays import Array, cross, indices, length, like, namespace, unit

IDENTITY = ((1, 0, 0), (0, 1, 0), (0, 0, 1))
_SKEW_AXES, _SKEW_SIGNS = ((0, 2, 1), (2, 1, 0), (1, 0, 2)), ((0, -1, 1), (1, 0, -1), (-1, 1, 0))


def skew(vectors: Array) -> Array:
    """Return the matrices (..., 3, 3) that take b to `cross(vectors, b)`."""
    return vectors[..., indices(_SKEW_AXES, vectors)] * like(_SKEW_SIGNS, vectors)


def rotvec_to_matrix(rotvec: Array) -> Array:
    """Apply Rodrigues's formula."""
    xp, angle = namespace(rotvec), length(rotvec)[..., None, None]
    axis = skew(rotvec / angle[..., 0].clip(1e-12))
    return like(IDENTITY, rotvec) + xp.sin(angle) * axis + (1 - xp.cos(angle)) * (axis @ axis)


def matrix_to_quaternion(matrix: np.ndarray) -> np.ndarray:
    """Return unit quaternions with w >= 0. Unlike SciPy's conversion, this lets NaN through."""
    trace = np.trace(matrix, axis1=-2, axis2=-1)
    # The rows of 4 q qᵀ are all multiples of q; the one with the largest diagonal is the best conditioned.
    outer = np.empty((*matrix.shape[:-2], 4, 4), matrix.dtype)
    outer[..., :3, :3] = matrix + matrix.mT + (1 - trace)[..., None, None] * np.eye(3, dtype=matrix.dtype)
    outer[..., 3, :3] = outer[..., :3, 3] = (matrix - matrix.mT)[..., [2, 0, 1], [1, 2, 0]]
    outer[..., 3, 3] = 1 + trace
    best = np.diagonal(outer, axis1=-2, axis2=-1).argmax(-1)
    quaternion = unit(np.take_along_axis(outer, best[..., None, None], -2)[..., 0, :])
    return np.where(quaternion[..., 3:] < 0, -quaternion, quaternion)


def quaternion_to_rotvec(quaternion: np.ndarray) -> np.ndarray:
    """Return axis-angle vectors no longer than pi. The quaternions need not be of unit length."""
    quaternion = np.where(quaternion[..., 3:] < 0, -quaternion, quaternion)
    vector = quaternion[..., :3]
    return unit(vector) * 2 * np.arctan2(length(vector), quaternion[..., 3])[..., None]


def rotvec_to_quaternion(rotvec: np.ndarray) -> np.ndarray:
    half = length(rotvec)[..., None] / 2
    return np.concatenate([unit(rotvec) * np.sin(half), np.cos(half)], -1)


def matrix_to_rotvec(matrix: np.ndarray) -> np.ndarray:
    return quaternion_to_rotvec(matrix_to_quaternion(matrix))


def rotate(matrix: Array, vectors: Array) -> Array:
    """Apply each matrix (..., 3, 3) to its vector (..., 3)."""
    return (matrix @ vectors[..., None])[..., 0]


def swing(start: Array, end: Array) -> Array:
    """Return the smallest rotations (..., 3, 3) that turn directions `start` onto `end`."""
    xp, start, end = namespace(start), unit(start), unit(end)
    axis = cross(start, end)
    sine, cosine = length(axis)[..., None], (start * end).sum(-1)[..., None]
    # Between opposite directions the cross product vanishes, and any perpendicular axis serves.
    spare = cross(start, like((0.267, 0.535, 0.802), start))
    return rotvec_to_matrix(unit(xp.where(sine > 1e-6, axis, spare)) * xp.arctan2(sine, cosine))


def frame_from_axes(x_axis: Array, towards_y: Array) -> Array:
    """Return rotations whose first column lies along `x_axis`, and whose second leans to `towards_y`."""
    x = unit(x_axis)
    z = unit(cross(x, towards_y))
    return namespace(x).stack([x, cross(z, x), z], -1)
