"""Surfaces made of rings, from which garments and props are built."""

from functools import cache

import numpy as np


@cache
def grid_faces(rows: int, columns: int, closed: bool) -> np.ndarray:
    """Return the triangles of a grid whose rows run downwards, and whose columns run right or all around."""
    row, column = np.mgrid[: rows - 1, : columns - (not closed)].reshape(2, -1)
    here, right = row * columns + column, row * columns + (column + 1) % columns
    corners = [here, here + columns, right, right, here + columns, right + columns]
    return np.stack(corners, 1).reshape(-1, 3).astype(np.int32)


@cache
def _ring(around: int, squareness: float, arc: float) -> np.ndarray:
    """Return x and z (2, around) of a unit ring, or of the part within `arc` radians of its back."""
    angle = np.pi + np.linspace(-arc, arc, around, endpoint=arc < np.pi)
    circle = np.array([np.sin(angle), np.cos(angle)])
    return circle / (np.abs(circle) ** squareness).sum(0) ** (1 / squareness)


def tube(
    rings: np.ndarray | list[tuple[float, float, float, float]],
    around: int = 14,
    squareness: float = 2.0,
    arc: float = np.pi,
) -> tuple[np.ndarray, np.ndarray]:
    """Return the vertices and faces through level rings (R, 4), top first: y, centre z, x and z radii.

    A `squareness` of 2 gives ellipses, and more gives rounded rectangles.
    """
    y, centre_z, radius_x, radius_z = np.asarray(rings).T[..., None]
    x, z = _ring(around, squareness, arc)
    vertices = np.empty((len(y), around, 3), np.float32)
    vertices[..., 0], vertices[..., 1], vertices[..., 2] = radius_x * x, y, centre_z + radius_z * z
    return vertices.reshape(-1, 3), grid_faces(len(y), around, arc >= np.pi)


_BLOB_ANGLES = np.linspace(0.02, np.pi - 0.02, 8)


def blob(
    centre: tuple[float, float, float], radii: tuple[float, float, float], squareness: float = 2.0
) -> tuple[np.ndarray, np.ndarray]:
    """Return an ellipsoid or, with more `squareness`, a cushion."""
    vertices, faces = _unit_blob(squareness)
    return vertices * np.array(radii, np.float32) + np.array(centre, np.float32), faces


@cache
def _unit_blob(squareness: float) -> tuple[np.ndarray, np.ndarray]:
    height, radius = np.cos(_BLOB_ANGLES), np.sin(_BLOB_ANGLES)
    norm = (np.abs(height) ** squareness + radius**squareness) ** (1 / squareness)
    height, radius = height / norm, radius / norm
    return tube(np.column_stack([height, 0 * height, radius, radius]), 12, squareness)


def block(
    centre: tuple[float, float, float], radii: tuple[float, float, float]
) -> tuple[np.ndarray, np.ndarray]:
    """Return a box whose sides share no vertices, so that its edges stay sharp."""
    vertices, faces = _unit_block()
    return vertices * np.array(radii, np.float32) + np.array(centre, np.float32), faces


@cache
def _unit_block() -> tuple[np.ndarray, np.ndarray]:
    front = np.array([[-1, 1, 1], [1, 1, 1], [-1, -1, 1], [1, -1, 1]], np.float32)
    sides = [
        np.roll(side, shift, 1)
        for side in (front, front * np.array([-1, 1, -1], np.float32))
        for shift in range(3)
    ]
    return merge([(side, grid_faces(2, 2, False)) for side in sides])


def merge(parts: list[tuple[np.ndarray, np.ndarray]]) -> tuple[np.ndarray, np.ndarray]:
    """Join surfaces, each as its vertices and faces."""
    faces, start = [], 0
    for vertices, part_faces in parts:
        faces.append(part_faces + np.int32(start))
        start += len(vertices)
    return np.concatenate([vertices for vertices, _ in parts]), np.concatenate(faces)
