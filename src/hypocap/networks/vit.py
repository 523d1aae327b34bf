"""DINOv2's vision transformer."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.networks.layers import attend

PATCH_PX, WIDTH, HEADS = 14, 384, 6
_DROP_PATH = 0.15


class VitBlock(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attention_norm, self.feed_norm = nn.LayerNorm(WIDTH, 1e-6), nn.LayerNorm(WIDTH, 1e-6)
        self.qkv, self.mix = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.widen, self.narrow = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.attention_gain, self.feed_gain = nn.Parameter(torch.ones(WIDTH)), nn.Parameter(torch.ones(WIDTH))

    def forward(self, x: Tensor, kept: Tensor | None) -> Tensor:
        """`kept` (2, B, 1, 1) scales each branch for each picture, to drop some in training."""
        query, key, value = self.qkv(self.attention_norm(x)).split(WIDTH, -1)
        branch = self.mix(attend(query, key, value, HEADS)) * self.attention_gain
        x = x + (branch if kept is None else branch * kept[0])
        branch = self.narrow(F.gelu(self.widen(self.feed_norm(x)))) * self.feed_gain
        return x + (branch if kept is None else branch * kept[1])


class VisionTransformer(nn.Module):
    def __init__(self, height: int, width: int, depth: int, any_size: bool = False) -> None:
        super().__init__()
        self.grid, self.any_size = (height // PATCH_PX, width // PATCH_PX), any_size
        self.patches = nn.Conv2d(3, WIDTH, PATCH_PX, PATCH_PX)
        self.summary = nn.Parameter(torch.zeros(1, 1, WIDTH))
        self.places = nn.Parameter(0.02 * torch.randn(1, self.grid[0] * self.grid[1], WIDTH))
        self.blocks = nn.ModuleList(VitBlock() for _ in range(depth))
        self.mean = nn.Buffer(torch.tensor([0.485, 0.456, 0.406]).view(3, 1, 1), persistent=False)
        self.deviation = nn.Buffer(torch.tensor([0.229, 0.224, 0.225]).view(3, 1, 1), persistent=False)

    def forward(self, image: Tensor) -> Tensor:
        """RGB in [0, 1] to tokens (B, 1 + cells, WIDTH)."""
        x = self.patches((image - self.mean) / self.deviation)
        places = self.places.transpose(1, 2).reshape(1, WIDTH, *self.grid)
        x = x + (F.interpolate(places, x.shape[2:], mode="bilinear") if self.any_size else places)
        x = x.flatten(2).transpose(1, 2)
        x = torch.cat([self.summary.expand(x.shape[0], 1, WIDTH), x], 1).contiguous()
        for depth, block in enumerate(self.blocks):
            rate = _DROP_PATH * (depth + 1) / len(self.blocks)
            x = block(x, F.dropout(x.new_ones(2, len(x), 1, 1), rate) if self.training else None)
        return x
