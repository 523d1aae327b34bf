"""The body made ready for dressing: fewer vertices, sparse skinning, and how loose cloth hangs on it."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import sparse

from hypocap.body.model import Body, default_body
from hypocap.geometry.arrays import length, unit
from hypocap.render.normals import vertex_normals

INFLUENCES = 8
_CELL_M, _FINE_CELL_M, _COARSE_CELL_M = 0.026, 0.012, 0.045


@dataclass(frozen=True)
class Mannequin:
    body: Body
    """Its vertices are some of the shipped body's, so labels fit it exactly."""
    faces: np.ndarray
    coarse_faces: np.ndarray
    joints: np.ndarray
    """(V, INFLUENCES), the strongest first."""
    weights: np.ndarray
    """(V, INFLUENCES)"""
    normals: np.ndarray
    cloth_normals: np.ndarray
    """Normals without the body's small forms."""
    slack: np.ndarray
    """(V, 3): the way from the skin to a straight-cut garment."""


@cache
def mannequin() -> Mannequin:
    body = default_body()
    faces = body.faces.astype(np.int32)
    normals = vertex_normals(body.template, faces)
    edges = sparse.csr_array((np.ones(faces.size, np.float32), (faces.ravel(), np.roll(faces, 1, 1).ravel())))
    edges += sparse.eye_array(len(normals), dtype=np.float32)
    slack = _slack(body.template)
    cloth_normals = vertex_normals(body.template + 0.7 * slack, faces)
    for _ in range(8):
        cloth_normals = unit(edges @ cloth_normals)

    fine = (body.template[:, 1:2] > 0.51) | (np.abs(body.template[:, :1]) > 0.72)
    cells = np.floor(body.template / np.where(fine, _FINE_CELL_M, _CELL_M))
    # The two sides of a finger must stay apart.
    kept, faces = _simplify(
        body.template, faces, np.column_stack([cells, fine, fine & (normals[:, 1:2] > 0)])
    )
    fewer, coarse_faces = _simplify(
        body.template[kept], faces, np.floor(body.template[kept] / _COARSE_CELL_M)
    )
    coarse_faces = fewer[coarse_faces].astype(np.int32)
    joints = np.argsort(-body.weights[kept], axis=1)[:, :INFLUENCES]
    weights = np.take_along_axis(body.weights[kept], joints, 1)
    weights /= weights.sum(1, keepdims=True)
    return Mannequin(
        body.subset(kept),
        faces,
        coarse_faces,
        joints,
        weights,
        normals[kept],
        cloth_normals[kept],
        slack[kept],
    )


def _simplify(vertices: np.ndarray, faces: np.ndarray, cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Merge the vertices of each cell into the outermost; return those kept, and the new faces."""
    _, cell, counts = np.unique(cells.astype(np.int64), axis=0, return_inverse=True, return_counts=True)
    outwards = np.stack([np.bincount(cell, axis) for axis in vertex_normals(vertices, faces).T], 1)
    kept = np.lexsort((-(vertices * outwards[cell]).sum(1), cell))[np.cumsum(counts) - counts]
    faces = cell[faces].astype(np.int32)
    return kept, faces[(faces != np.roll(faces, 1, 1)).all(1)]


def _slack(template: np.ndarray) -> np.ndarray:
    """Push the trunk out to a barrel, and each limb out to a pipe."""
    x, y = np.abs(template[:, :1]), template[:, 1:2]

    def out_to(centre: np.ndarray, radii: tuple[float, float, float]) -> np.ndarray:
        outwards = (template - centre) * np.isfinite(radii)
        return outwards * (1 / length(outwards / radii).clip(0.4, 1)[:, None] - 1)

    def ramp(value: np.ndarray, start: float, end: float) -> np.ndarray:
        return np.clip((value - start) / (end - start), 0, 1)

    side = np.sign(template[:, :1]) * [1, 0, 0]
    trunk = (
        out_to(np.array([0, 0, 0.042]), (0.185, np.inf, 0.13)) * ramp(y, -0.12, -0.04) * ramp(y, 0.4, 0.28)
    )
    legs = (
        out_to(0.11 * side + [0, 0, 0.01], (0.072, np.inf, 0.085))
        * ramp(y, -0.14, -0.25)
        * ramp(y, -0.89, -0.8)
    )
    arms = (
        out_to(np.array([0, 0.425, 0.03]), (np.inf, 0.055, 0.052)) * ramp(x, 0.2, 0.28) * ramp(x, 0.75, 0.5)
    )
    return (trunk * (x < 0.22) + legs + arms).astype(np.float32)
