"""Keypoints from heatmaps, and their loss. Places run from -1 to 1 across a map."""

import torch
from torch import Tensor

from hypocap.networks.layers import cell_centres


def log_probabilities(logits: Tensor, outside: Tensor) -> tuple[Tensor, Tensor]:
    """Normalise maps (B, K, H, W) together with each keypoint's logit (B, K) of lying outside its map."""
    log = torch.cat([logits.flatten(2), outside[..., None]], -1).float().log_softmax(-1)
    return log[..., :-1].reshape(logits.shape), log[..., -1]


def find_peaks(log: Tensor, radius_cells: float) -> Tensor:
    """Return (B, K, 3): the mean place near each map's highest cell, and the probability that lies there."""
    height, width = (int(side) for side in log.shape[2:])
    xs, ys = cell_centres(width, log), cell_centres(height, log)
    near_x = (xs - xs[log.amax(2).argmax(-1)][..., None]).abs() * width / 2 < radius_cells
    near_y = (ys - ys[log.amax(3).argmax(-1)][..., None]).abs() * height / 2 < radius_cells
    mass = log.exp() * near_x[:, :, None] * near_y[..., None]
    across, down = mass.sum(2), mass.sum(3)
    total = across.sum(-1) + 1e-20
    return torch.stack([(across * xs).sum(-1) / total, (down * ys).sum(-1) / total, total], -1)


def heatmap_loss(log: Tensor, log_outside: Tensor, places: Tensor, blur_cells: float) -> Tensor:
    """Return the cross-entropy (B, K) against a Gaussian at each true place (B, K, 2)."""
    height, width = log.shape[2:]
    across, down = (
        (-0.5 * ((cell_centres(side, log) - places[..., axis, None]) * side / 2 / blur_cells) ** 2).softmax(
            -1
        )
        for axis, side in enumerate((width, height))
    )
    inside = -((log * across[:, :, None]).sum(-1) * down).sum(-1)
    return torch.where(places.abs().amax(-1) < 1, inside, -log_outside)
