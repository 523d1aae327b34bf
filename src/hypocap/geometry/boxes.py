"""Boxes (..., 4) as x0, y0, x1, y1."""

import numpy as np

from hypocap.geometry.arrays import Array, namespace


def bounding_box(points: np.ndarray) -> np.ndarray:
    """Return the box around points (..., P, 2)."""
    return np.concatenate([points.min(-2), points.max(-2)], -1)


def box_centre(box: Array) -> Array:
    return (box[..., :2] + box[..., 2:]) / 2


def box_size(box: Array) -> Array:
    """Return (..., 2) as width and height."""
    return box[..., 2:] - box[..., :2]


def box_area(box: Array) -> Array:
    size = box_size(box).clip(0)
    return size[..., 0] * size[..., 1]


def intersection(a: Array, b: Array) -> Array:
    """Return the box that both cover; it is inside out where they do not meet."""
    xp = namespace(a)
    return xp.concatenate([xp.maximum(a[..., :2], b[..., :2]), xp.minimum(a[..., 2:], b[..., 2:])], -1)


def iou(a: Array, b: Array) -> Array:
    """Return intersection over union. For every pair, pass `a[:, None]` and `b[None]`."""
    shared = box_area(intersection(a, b))
    return shared / (box_area(a) + box_area(b) - shared).clip(1e-9)


def clip_box(box: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Return the part of each box inside a picture of (width, height)."""
    return box.clip(0, np.array([*size, *size], box.dtype))


def warp_box(box: Array, homography: Array) -> Array:
    """Move boxes (..., N, 4) with their centres through a homography (..., 3, 3), and zoom with it."""
    xp, centre, size = namespace(box), box_centre(box), box_size(box)
    moved = centre @ homography[..., :2].mT + homography[..., None, :, 2]
    zoom = abs(xp.linalg.det(homography[..., :2, :2])[..., None, None]) ** 0.5
    distance = moved[..., 2:].clip(0.1)
    centre, half = moved[..., :2] / distance, size * (zoom / distance).clip(0.5, 2) / 2
    return xp.concatenate([centre - half, centre + half], -1)
