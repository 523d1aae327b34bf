"""A contact sheet of the worst cases."""

import cv2
import numpy as np

from hypocap.body.skeleton import KEYPOINT
from hypocap.capture import Capture
from hypocap.datasets.labelled import Labelled
from hypocap.evaluation.metrics import mid_hip
from hypocap.geometry.boxes import box_centre, box_size

_CASES, _COLUMNS, _TILE_PX = 12, 4, 256
_SIDE_VIEW_M = 2.2
_TRUE, _LEFT, _RIGHT = (0, 200, 0), (255, 60, 60), (60, 120, 255)
_DOT = (255, 200, 0)
_CHAIN = ("wrist", "elbow", "shoulder", "hip", "knee", "ankle")


def contact_sheet(data: Labelled, found: Capture, errors: np.ndarray, unit: str) -> np.ndarray:
    """Draw the truth in green, and the answer's left in red and right in blue; in 3D, also from the side."""
    tiles = []
    for row in np.argsort(-np.nan_to_num(errors, nan=np.inf))[:_CASES]:
        frame, labels = data.labels.frame[row], data.labels
        tile, tile_from_picture = cut_out(data.pictures[frame], labels.box[row], _TILE_PX)
        pixels = np.stack([labels.keypoints2d[row], found.keypoints2d[row]])
        _draw(tile, *(pixels @ tile_from_picture[:, :2].T + tile_from_picture[:, 2]))
        if np.isfinite(labels.keypoints3d).any():
            points = np.stack([labels.keypoints3d[row], found.keypoints3d[row]])
            side = np.full((_TILE_PX, _TILE_PX // 2, 3), 255, np.uint8)
            from_side = (points - mid_hip(points))[..., [2, 1]] * _TILE_PX / _SIDE_VIEW_M
            _draw(side, *(from_side + [_TILE_PX / 4, _TILE_PX / 2]))
            tile = np.hstack([tile, side])
        tile = cv2.copyMakeBorder(tile, 20, 2, 2, 2, cv2.BORDER_CONSTANT, value=(255, 255, 255))
        caption = f"{errors[row]:.0f} {unit}, {data.sequence[frame]}"
        cv2.putText(tile, caption, (2, 15), cv2.FONT_HERSHEY_SIMPLEX, 0.45, (0, 0, 0), 1, cv2.LINE_AA)
        tiles.append(tile)
    return tiled(tiles + [np.full_like(tiles[0], 255)] * (-len(tiles) % _COLUMNS), _COLUMNS)


def tiled(tiles: list[np.ndarray], columns: int) -> np.ndarray:
    """Lay pictures of one size in whole rows."""
    return np.vstack([np.hstack(tiles[start : start + columns]) for start in range(0, len(tiles), columns)])


def cut_out(picture: np.ndarray, box: np.ndarray, side_px: int) -> tuple[np.ndarray, np.ndarray]:
    """Return a square view of a box, and the affine map (2, 3) from the picture to it."""
    scale = side_px / (1.2 * box_size(box).max())
    tile_from_picture = np.column_stack([scale * np.eye(2), side_px / 2 - scale * box_centre(box)])
    tile = cv2.warpAffine(picture, tile_from_picture, (side_px, side_px), borderValue=(128, 128, 128))
    return tile, tile_from_picture


def _draw(canvas: np.ndarray, true: np.ndarray, predicted: np.ndarray) -> None:
    for points, colours in ((true, (_TRUE, _TRUE)), (predicted, (_LEFT, _RIGHT))):
        for side, colour in zip(("left", "right"), colours, strict=True):
            chain = points[[KEYPOINT[f"{side}_{part}"] for part in _CHAIN]].clip(-1e4, 1e4)
            bones = np.stack([chain[:-1], chain[1:]], 1)
            known = bones[np.isfinite(bones).all((1, 2))].round().astype(np.int32)
            cv2.polylines(canvas, list(known), False, colour, 2, cv2.LINE_AA)
        for point in points[np.isfinite(points).all(-1)].clip(-1e4, 1e4).round().astype(int).tolist():
            cv2.circle(canvas, point, 2, _TRUE if points is true else _DOT, -1, cv2.LINE_AA)
