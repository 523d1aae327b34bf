"""Pinhole cameras, with OpenCV's lens distortion (k1, k2, p1, p2, k3)."""

import numpy as np

DEFAULT_FOCAL_PER_DIAGONAL = 0.8
"""The focal length of a picture that states none: 35 mm in full-frame terms, 64 degrees corner to corner."""


def default_intrinsics(size: tuple[int, int], focal_px: float | None = None) -> np.ndarray:
    """Return the 3 x 3 matrix of a centred camera, for a picture of (width, height)."""
    width, height = size
    focal_px = focal_px or DEFAULT_FOCAL_PER_DIAGONAL * float(np.hypot(width, height))
    return np.array([[focal_px, 0, width / 2], [0, focal_px, height / 2], [0, 0, 1]])


def project(points_m: np.ndarray, intrinsics: np.ndarray, distortion: np.ndarray | None = None) -> np.ndarray:
    """Return the pixels (..., P, 2) of camera-frame points (..., P, 3), given intrinsics (..., 3, 3)."""
    plane = points_m[..., :2] / np.maximum(points_m[..., 2:], 0.01)
    if distortion is not None and distortion.any():
        gain, shift = _distortion_terms(plane, distortion)
        plane = plane * gain + shift
    return plane @ intrinsics[..., :2, :2].mT + intrinsics[..., None, :2, 2]


def unproject(pixels: np.ndarray, intrinsics: np.ndarray, distortion: np.ndarray | None = None) -> np.ndarray:
    """Return the rays (..., P, 3), ending at z = 1, through pixels (..., P, 2)."""
    plane = seen = (pixels - intrinsics[..., None, :2, 2]) @ np.linalg.inv(intrinsics[..., :2, :2]).mT
    if distortion is not None and distortion.any():
        for _ in range(20):
            gain, shift = _distortion_terms(plane, distortion)
            plane = (seen - shift) / gain
    return np.concatenate([plane, np.ones_like(plane[..., :1])], -1)


def transform(a_from_b: np.ndarray, points_b: np.ndarray) -> np.ndarray:
    """Apply rigid transforms (..., 4, 4) to points (..., P, 3)."""
    return points_b @ a_from_b[..., :3, :3].mT + a_from_b[..., None, :3, 3]


def _distortion_terms(plane: np.ndarray, distortion: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    k1, k2, p1, p2, k3 = distortion
    x, y = plane[..., :1], plane[..., 1:]
    r2 = x * x + y * y
    shift = [2 * p1 * x * y + p2 * (r2 + 2 * x * x), p1 * (r2 + 2 * y * y) + 2 * p2 * x * y]
    return 1 + r2 * (k1 + r2 * (k2 + r2 * k3)), np.concatenate(shift, -1)
