"""A surface's normals. Exports need them too, so this imports no Numba."""

import numpy as np


def vertex_normals(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """Return unit normals (V, 3) in 32 bits, each the area-weighted mean of its faces'."""
    # One coordinate at a time is three times as fast as rows of three, and overlays do this in every frame.
    corners = np.ascontiguousarray(faces.T, np.intp)
    coordinates = (axis.take(corners) for axis in np.ascontiguousarray(vertices.T))
    (ux, vx), (uy, vy), (uz, vz) = (values[1:] - values[0] for values in coordinates)
    sums = np.zeros((3, len(vertices)), np.float32)
    for total, area in zip(sums, (uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx), strict=True):
        for corner in corners:
            np.add.at(total, corner, area)
    return np.column_stack([*sums / np.sqrt((sums**2).sum(0) + 1e-20)])
