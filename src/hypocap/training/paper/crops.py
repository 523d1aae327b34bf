"""The default preset's crops, at ScoreHypo's size and with its augmentation."""

import cv2
import numpy as np

from hypocap.geometry.crops import CROP_ASPECT, CropCameras
from hypocap.geometry.rotations import rotvec_to_matrix
from hypocap.training.crop_batches import CropBatches
from hypocap.training.material import Material

_BOX_SHARE = 1 / 1.5**2
"""The person's box, as a share of the area of the paper's crop."""


class PaperCrops(CropBatches):
    def __init__(self, material: Material, count: int, seed: int, size: tuple[int, int]) -> None:
        half = max(count // 2, 1)
        super().__init__(material, half, half, seed)
        self.size = size

    def _render(self, seed: int) -> tuple[np.ndarray, ...]:
        """Portraits are narrower than the crop, so each stands in the middle of a photo."""
        renders, *labels = super()._render(seed)
        rng, (width, height) = np.random.default_rng([self.seed, seed, 2]), self.size
        narrow = round(height * CROP_ASPECT)
        wide = max(width, narrow)
        crops = np.stack([self.material.backdrop(rng, wide, height) for _ in renders])
        for crop, render in zip(crops, renders, strict=True):
            crop[:, (wide - narrow) // 2 :][:, :narrow] = cv2.resize(
                render, (narrow, height), interpolation=cv2.INTER_AREA
            )
        return crops[:, :, (wide - width) // 2 :][:, :, :width], *labels

    def _shake(self, camera: CropCameras, rng: np.random.Generator) -> CropCameras:
        roll = np.array([0, 0, np.radians(30) * rng.standard_normal() * (rng.random() < 0.6)])
        turned = camera.camera_from_crop @ rotvec_to_matrix(roll)
        return CropCameras(turned, camera.tan_half * rng.uniform(0.7, 1.3))

    def _occlude(
        self, crop: np.ndarray, places: np.ndarray, other: np.ndarray, rng: np.random.Generator
    ) -> None:
        """Cover up to 30% of the box with noise, and change each channel's gain."""
        if rng.random() < 0.8:
            side, stretch = np.sqrt(rng.uniform(0, 0.3) * _BOX_SHARE), np.exp(rng.uniform(-0.6, 0.6))
            extent = np.array([side * stretch, side / stretch])
            corner = rng.uniform(0, 1, 2) * (1 - extent)
            (top, left), (bottom, right) = (np.stack([corner, corner + extent]) * crop.shape[:2]).astype(int)
            patch = crop[top:bottom, left:right]
            patch[:] = rng.integers(0, 256, patch.shape, np.uint8)
        crop[:] = (crop * rng.uniform(0.8, 1.2, 3)).clip(0, 255)
