"""Sample pictures of a training run."""

import cv2
import numpy as np

_BONES = [
    (5, 7),
    (7, 9),
    (6, 8),
    (8, 10),
    (11, 13),
    (13, 15),
    (12, 14),
    (14, 16),
    (5, 11),
    (6, 12),
    (1, 3),
    (2, 4),
]
_LEFT, _RIGHT = (40, 220, 90), (250, 70, 60)


def draw_keypoints(picture: np.ndarray, pixels: np.ndarray) -> None:
    """Draw COCO's keypoints (17, 2) as a skeleton, with its left in green."""
    for start, end in _BONES:
        if np.isfinite(ends := pixels[[start, end]]).all():
            a, b = ends.clip(-9999, 9999).astype(int).tolist()
            cv2.line(picture, a, b, _LEFT if start % 2 else _RIGHT, 1, cv2.LINE_AA)


def sheet(pictures: np.ndarray, columns: int) -> np.ndarray:
    """Tile pictures (N, H, W, 3), leaving out those that would not fill a row."""
    columns = min(columns, len(pictures))
    rows = pictures[: len(pictures) // columns * columns].reshape(-1, columns, *pictures.shape[1:])
    return np.vstack([np.hstack(row) for row in rows])
