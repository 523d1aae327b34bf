"""The default preset's transformer block, with the sinusoids, ReLU and dropout that the papers give it."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.networks.former import PoseBlock

HEADS = 8


def sinusoids(positions: Tensor, width: int) -> Tensor:
    """Return (..., width) for positions (...), at wavelengths from 2 pi to about 10,000 times that."""
    angles = positions[..., None] * 1e4 ** -(torch.arange(width // 2, device=positions.device) / (width // 2))
    return torch.cat([angles.sin(), angles.cos()], -1)


def cell_sinusoids(rows: int, columns: int, width: int) -> Tensor:
    """Return (rows x columns, width): half for each cell's row, and half for its column."""
    return sinusoids(torch.cartesian_prod(torch.arange(rows), torch.arange(columns)), width // 2).flatten(1)


class _PlacedLinear(nn.Linear):
    """Projects tokens several times over. The first `placed` projections see their places too."""

    def __init__(self, places: Tensor, placed: int, projections: int) -> None:
        width = places.shape[1]
        super().__init__(width, projections * width)
        self.places, self.placed_width = nn.Buffer(places, persistent=False), placed * width

    def forward(self, x: Tensor) -> Tensor:
        offsets = F.linear(self.places, self.weight[: self.placed_width])
        return super().forward(x) + F.pad(offsets, (0, self.out_features - self.placed_width))


class PlacedBlock(PoseBlock):
    """Adds `tokens` (T, width) to queries and keys, and `cells` (cells, width) to the picture's keys.

    Without `cells` it does not attend to a picture.
    """

    def __init__(self, tokens: Tensor, cells: Tensor | None, dropout: float) -> None:
        width = tokens.shape[1]
        super().__init__(width, HEADS, 4 * width)
        self.qkv, self.feed[1] = _PlacedLinear(tokens, 2, 3), nn.Sequential(nn.ReLU(), nn.Dropout(dropout))
        for name in ("mix", "read", "feed"):
            self.add_module(name, nn.Sequential(self.get_submodule(name), nn.Dropout(dropout)))
        if cells is None:
            del self.query, self.memory, self.read
        else:
            self.query, self.memory = _PlacedLinear(tokens, 1, 1), _PlacedLinear(cells, 1, 2)
