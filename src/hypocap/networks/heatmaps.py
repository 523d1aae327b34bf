"""Keypoints from heatmaps, and their loss. Places run from -1 to 1 across a map."""

import torch
from torch import Tensor

from hypocap.networks.layers import cell_centres

LEAST_LOG, _SURE_CELLS = -18.0, 2.5


def normalised(logits: Tensor) -> Tensor:
    """Return maps (B, K, H, W) as log probabilities, none of which is below `LEAST_LOG`."""
    return logits.flatten(2).float().log_softmax(-1).clamp(min=LEAST_LOG).reshape(logits.shape)


def log_probabilities(logits: Tensor, outside: Tensor) -> tuple[Tensor, Tensor]:
    """Normalise maps (B, K, H, W) together with each keypoint's logit (B, K) of lying outside its map."""
    log = torch.cat([logits.flatten(2), outside[..., None]], -1).float().log_softmax(-1)
    return log[..., :-1].reshape(logits.shape), log[..., -1]


def find_peaks(log: Tensor, reach_cells: float) -> Tensor:
    """Return (B, K, 3): the mean place within reach of each map's likeliest region, and how sure it is.

    Sureness is the probability within `_SURE_CELLS` of that region's middle.
    """
    height, width = (int(side) for side in log.shape[2:])
    xs, ys, chance = cell_centres(width, log), cell_centres(height, log), log.exp()
    apart_x, apart_y = (xs[:, None] - xs).abs() * width / 2, (ys[:, None] - ys).abs() * height / 2
    blur_x, blur_y = ((-2 * (apart / reach_cells).square()).exp() for apart in (apart_x, apart_y))
    blurred = blur_y @ chance @ blur_x
    from_x, from_y = apart_x[blurred.amax(2).argmax(-1)], apart_y[blurred.amax(3).argmax(-1)]

    def within(cells: float) -> Tensor:
        return chance * (from_x < cells)[:, :, None] * (from_y < cells)[..., None]

    near = within(reach_cells)
    across, down = near.sum(2), near.sum(3)
    total, sure = across.sum(-1) + 1e-20, within(_SURE_CELLS).sum((2, 3))
    return torch.stack([(across * xs).sum(-1) / total, (down * ys).sum(-1) / total, sure], -1)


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
