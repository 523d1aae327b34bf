"""Small pieces that several networks use."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.skeleton import BODY_JOINTS

OCTAVES = 6


def mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


def quiet(layer: nn.Linear, std: float = 1e-3) -> nn.Linear:
    """Start a layer near zero, so that what it adds to is at first undisturbed."""
    nn.init.normal_(layer.weight, std=std)
    nn.init.zeros_(layer.bias)
    return layer


def attend(
    query: Tensor, key: Tensor, value: Tensor, heads: int, mask: Tensor | None = None, any_batch: bool = False
) -> Tensor:
    """Multi-head attention over (batch, tokens, width).

    A derived graph is quicker with plain numbers for sizes, so only the tokens, or else the batch, are free.
    """
    batch, tokens, width = (int(side) for side in query.shape)
    leading = (-1, tokens) if any_batch else (batch, -1)
    query, key, value = (
        t.reshape(*leading, heads, width // heads).transpose(1, 2) for t in (query, key, value)
    )
    mixed = F.scaled_dot_product_attention(query, key, value, mask, scale=(width // heads) ** -0.5)
    return mixed.transpose(1, 2).reshape(*leading, width)


def fourier(x: Tensor) -> Tensor:
    """Return each value (..., n) with its sines and cosines, as (..., n (1 + 2 OCTAVES))."""
    angles = (x[..., None] * 1.5 * 2 ** torch.arange(OCTAVES, device=x.device, dtype=x.dtype)).flatten(-2)
    return torch.cat([x, angles.sin(), angles.cos()], -1)


def cell_centres(count: int, like: Tensor) -> Tensor:
    """Return the centres of `count` cells that span -1 to 1."""
    return (torch.arange(count, device=like.device, dtype=torch.float32) + 0.5) * (2 / count) - 1


def cell_grid(rows: int, columns: int, like: Tensor) -> Tensor:
    """Return (rows, columns, 2): the x and y of each cell's centre."""
    return torch.stack(
        torch.meshgrid(cell_centres(columns, like), cell_centres(rows, like), indexing="xy"), -1
    )


def sample_at(maps: Tensor, places: Tensor) -> Tensor:
    """Read maps (B, C, H, W) bilinearly at places (B, a, b, 2) in [-1, 1], giving (B, a, b, C)."""
    return F.grid_sample(maps.float(), places.float(), align_corners=False).permute(0, 2, 3, 1)


def full_precision(tensor: Tensor) -> torch.autocast:
    """Suspend mixed precision: a coordinate in bfloat16 is only good to about a pixel."""
    return torch.autocast(tensor.device.type, enabled=False)


def add_statistics(network: nn.Module) -> None:
    """Give a network room for what `training.statistics` measures and `pipeline.bodies.Statistics` reads."""
    size = 3 * (BODY_JOINTS - 1)
    network.pose_mean, network.pose_whitening = nn.Buffer(torch.zeros(size)), nn.Buffer(torch.eye(size))
    network.spread_gain, network.size_spread = nn.Buffer(torch.tensor([2.0])), nn.Buffer(torch.zeros(1))
    network.rotation_gain = nn.Buffer(torch.ones(BODY_JOINTS))
