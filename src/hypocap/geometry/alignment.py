"""Least-squares alignment of point sets (..., P, 3)."""

import numpy as np


def best_rotation(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Return the rotations (..., 3, 3), never reflections, that best turn vectors `source` onto `target`."""
    u, _, vt = np.linalg.svd(target.mT @ source)
    u[..., 2] *= np.sign(np.linalg.det(u @ vt))[..., None]
    return u @ vt


def align_similarity(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Return `source` after the scale, rotation and shift that bring it nearest to `target`."""
    centre = target.mean(-2, keepdims=True)
    source, target = source - source.mean(-2, keepdims=True), target - centre
    turned = source @ best_rotation(source, target).mT
    scale = (turned * target).sum((-2, -1), keepdims=True) / (turned**2).sum((-2, -1), keepdims=True)
    return scale * turned + centre
