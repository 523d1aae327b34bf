"""A camera's faults, added to a batch on its own device."""

import torch
import torch.nn.functional as F
from torch import Tensor

_TAPS = 9


def degrade(pictures: Tensor, blur_px: float, together: int = 1) -> Tensor:
    """Turn 8-bit pictures (B, H, W, 3) into (B, 3, H, W) in [0, 1], blurred, recoloured and noisy.

    Each run of `together` pictures shares its colour changes, as frames of one clip do.
    """
    image = pictures.permute(0, 3, 1, 2).contiguous().float() / 255
    count, device = len(image), image.device

    def draw(low: float, high: float, channels: int = 1) -> Tensor:
        values = torch.rand(count // together, channels, 1, 1, device=device)
        return (low + (high - low) * values).repeat_interleave(together, 0)

    with torch.autocast(device.type, enabled=False):
        sigma_px = 0.2 + blur_px * torch.rand(count, 1, device=device) ** 3 * (
            0.5 + torch.rand(count, 2, device=device)
        )
        image = _blur(image, sigma_px)
        grey = image.mean(1, keepdim=True)
        image = torch.lerp(image, image.roll(1, 1), draw(-0.6, 0.6) * (draw(0, 1) < 0.3))
        image = torch.lerp(grey, image, draw(0.5, 1.4) * (draw(0, 1) < 0.93))
        image = torch.lerp(grey.mean((2, 3), keepdim=True), image, draw(0.6, 1.25))
        flicker = 1 + 0.06 * torch.randn(count, 1, 1, 1, device=device)
        image = (image * (flicker * draw(0.65, 1.3) * draw(0.9, 1.1, 3))).clamp(1e-4, 1) ** draw(
            -0.35, 0.35
        ).exp()
        image = (image + 0.04 * draw(0, 1) ** 3 * torch.randn_like(image)).clamp(0, 1)
    return image.contiguous(memory_format=torch.channels_last)


def _blur(image: Tensor, sigma_px: Tensor) -> Tensor:
    """Blur each picture by its own (across, down) deviations."""
    offsets = torch.arange(_TAPS, device=image.device) - _TAPS // 2
    kernels = (-0.5 * (offsets / sigma_px[..., None]) ** 2).softmax(-1).repeat_interleave(3, 0)
    planes = F.pad(image, [_TAPS // 2] * 4, "replicate").flatten(0, 1)[None]
    for axis, shape in enumerate([(-1, 1, 1, _TAPS), (-1, 1, _TAPS, 1)]):
        planes = F.conv2d(planes, kernels[:, axis].reshape(shape), groups=len(kernels))
    return planes.reshape(image.shape)
