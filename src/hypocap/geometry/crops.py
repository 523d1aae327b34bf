"""A person's crop as the view of a second camera, at the same place, turned to face them.

Every person then stands on their camera's axis, so that one at the edge of a wide picture looks as they
would in the middle. Crop units (u, v) are 0 at the centre, and v is -1 at the top and 1 at the bottom.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from hypocap.geometry.boxes import bounding_box, box_centre, box_size
from hypocap.geometry.cameras import project, unproject
from hypocap.geometry.rotations import swing

CROP_WIDTH, CROP_HEIGHT = 168, 224
CROP_ASPECT = CROP_WIDTH / CROP_HEIGHT
CROP_MARGIN = 1.2


@dataclass(frozen=True)
class CropCameras:
    """N cameras."""

    camera_from_crop: np.ndarray
    """(N, 3, 3)"""
    tan_half: np.ndarray
    """(N,): the tangent of half the vertical field of view."""

    def __getitem__(self, rows: np.ndarray | slice) -> "CropCameras":
        return CropCameras(self.camera_from_crop[rows], self.tan_half[rows])

    def rays(self, uv: np.ndarray) -> np.ndarray:
        """Return the directions (N, P, 3), in the real camera's frame, of crop places (N, P, 2)."""
        plane = uv * self.tan_half[:, None, None]
        return np.concatenate([plane, np.ones_like(plane[..., :1])], -1) @ self.camera_from_crop.mT

    def places(self, rays: np.ndarray) -> np.ndarray:
        """Reverse `rays`."""
        turned = rays @ self.camera_from_crop
        return turned[..., :2] / (turned[..., 2:].clip(1e-3) * self.tan_half[:, None, None])


def half_height(box: np.ndarray) -> np.ndarray:
    """Return half the height of the crop that frames a box."""
    return CROP_MARGIN / 2 * (box_size(box) / (CROP_ASPECT, 1)).max(-1)


def aim(boxes: np.ndarray, intrinsics: np.ndarray, distortion: np.ndarray | None = None) -> CropCameras:
    """Frame each box (N, 4)."""
    steps = np.array([[-0.5, 0], [0.5, 0], [0, -0.5], [0, 0.5]])
    edges = unproject(box_centre(boxes)[:, None] + steps * box_size(boxes)[:, None], intrinsics, distortion)
    directions = edges / np.linalg.norm(edges, axis=-1, keepdims=True)
    facing = swing(np.array([0.0, 0.0, 1.0]), directions.mean(1))
    seen = CropCameras(facing, np.ones(len(boxes))).places(edges)
    return CropCameras(facing, half_height(bounding_box(seen)))


def cut(
    rgb: np.ndarray,
    cameras: CropCameras,
    intrinsics: np.ndarray,
    distortion: np.ndarray | None = None,
    size: tuple[int, int] = (CROP_WIDTH, CROP_HEIGHT),
) -> np.ndarray:
    """Return what each camera sees of the picture, as (N, height, width, 3); beyond its edge is black.

    Both sides of `size` are multiples of 8.
    """
    width, height = size
    crops = np.zeros((len(cameras.tan_half), height, width, 3), np.uint8)
    # The warp is smooth, so it is found at the centres of blocks, one beyond each edge, and enlarged.
    block = 8
    u, v = ((np.arange(-1, side // block + 1) + 0.5) * block * 2 / height - side / height for side in size)
    grid = np.stack(np.meshgrid(u, v), -1)
    rays = cameras.rays(np.broadcast_to(grid.reshape(-1, 2), (len(crops), len(u) * len(v), 2)))
    for crop, pixels in zip(
        crops, project(rays, intrinsics, distortion).reshape(-1, *grid.shape), strict=True
    ):
        x0, y0 = np.floor(pixels.min((0, 1))).clip(0, rgb.shape[1::-1]).astype(int)
        x1, y1 = np.ceil(pixels.max((0, 1))).clip(0, rgb.shape[1::-1]).astype(int)
        if x1 <= x0 or y1 <= y0:
            continue
        middle = pixels[len(v) // 2 - 1 : len(v) // 2 + 1, len(u) // 2]
        region, scale = _shrunk(rgb[y0:y1, x0:x1], np.linalg.norm(middle[1] - middle[0]) / block)
        places = cv2.resize(((pixels - (x0, y0)) * scale - 0.5).astype(np.float32), None, fx=block, fy=block)
        cv2.remap(region, places[block:-block, block:-block], None, cv2.INTER_LINEAR, crop)
    return crops


def _shrunk(region: np.ndarray, step_px: float) -> tuple[np.ndarray, np.ndarray]:
    """Average away the detail that would alias when the region is read every `step_px` pixels."""
    size = np.array(region.shape[1::-1])
    if step_px < 1.5:
        return region, np.ones(2)
    smaller = np.maximum(size * 1.2 / step_px, 1).astype(int)
    return cv2.resize(region, tuple(smaller), interpolation=cv2.INTER_AREA), smaller / size
