"""What a real camera does to a picture: blur, exposure, noise and compression, in that order."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from hypocap.geometry.cameras import project, transform
from hypocap.synth.chance import wander
from hypocap.synth.filming import CameraPath

_LONGEST_SMEAR_PX = 12
_NOISE_MARGIN_PX = 64


@dataclass(frozen=True)
class Faults:
    """One camera's faults over T frames."""

    softness_px: float
    smear_px: np.ndarray
    """(T, 2): how far the picture moves while the shutter is open."""
    gain: np.ndarray
    """(T, 3): exposure and white balance."""
    gamma: float
    noise: float
    """Its spread, in levels out of 255."""
    quality: int
    """JPEG's, from 1 to 100."""

    @classmethod
    def sample(cls, rng: np.random.Generator, camera: CameraPath, times: np.ndarray) -> "Faults":
        poses, lens = camera.world_from_camera, camera.intrinsics
        focus = transform(poses, np.array([[0, 0, camera.distance_m]]))
        before = np.linalg.inv(np.concatenate([poses[:1], poses[:-1]]))
        step_px = project(transform(before, focus), lens)[:, 0] - lens[:, :2, 2]
        # However slow the frame rate, the shutter is open for only part of a thirtieth of a second.
        open_share = rng.uniform(0.1, 0.7) / max(30 * np.diff(times).max(initial=0), 1)
        smear_px = (step_px * open_share).clip(-_LONGEST_SMEAR_PX, _LONGEST_SMEAR_PX)
        stops = (
            rng.normal(0, 0.14) + rng.normal(0, 0.03, 3) + rng.uniform(0, 0.06) * wander(rng, times, 0.2, 1)
        )
        softness_px, noise = rng.uniform(0.2, 0.9), 0.5 + 6 * rng.random() ** 2
        gamma, quality = np.exp(rng.normal(0, 0.12)), int(rng.integers(45, 96))
        return cls(softness_px, smear_px, np.exp(stops), gamma, noise, quality)

    def apply(self, rng: np.random.Generator, rgb: np.ndarray, frame: int) -> np.ndarray:
        """Return one frame as this camera would record it."""
        rgb = cv2.filter2D(rgb, -1, self._blur(frame))
        levels = 255 * (np.arange(256)[:, None, None] / 255 * self.gain[frame]).clip(0, 1) ** self.gamma
        rgb = cv2.LUT(rgb, np.rint(levels).astype(np.uint8))
        height, width = rgb.shape[:2]
        top, left = rng.integers(_NOISE_MARGIN_PX, size=2)
        noise = _noise(width, height)[top : top + height, left : left + width]
        rgb = cv2.addWeighted(rgb, 1, noise, self.noise / 32, -4 * self.noise)
        _, jpeg = cv2.imencode(
            ".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR), [cv2.IMWRITE_JPEG_QUALITY, self.quality]
        )
        return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB))

    def _blur(self, frame: int) -> np.ndarray:
        """Return a Gaussian drawn out along the smear, and centred so that labels stay true."""
        smear = self.smear_px[frame]
        reach_x, reach_y = np.rint(np.abs(smear) / 2 + 1.5 * self.softness_px).astype(int).clip(1)
        offsets = np.mgrid[-reach_y : reach_y + 1, -reach_x : reach_x + 1][::-1].transpose(1, 2, 0)
        covariance = self.softness_px**2 * np.eye(2) + np.outer(smear, smear) / 12
        kernel = np.exp(-0.5 * (offsets @ np.linalg.inv(covariance) * offsets).sum(-1))
        return (kernel / kernel.sum()).astype(np.float32)


@cache
def _noise(width: int, height: int) -> np.ndarray:
    """Return bytes of mean 128 and spread 32, mostly shared between the channels."""
    rng, shape = np.random.default_rng(0), (height + _NOISE_MARGIN_PX, width + _NOISE_MARGIN_PX)
    shared = rng.standard_normal((*shape, 1), np.float32)
    noise = 0.85 * shared + 0.5 * rng.standard_normal((*shape, 3), np.float32)
    return np.rint(128 + 32 * noise).clip(0, 255).astype(np.uint8)
