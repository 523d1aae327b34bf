"""The crop encoder. DINOv2 finds limbs in clutter; BlazePose knows left from right, and sees finer detail."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.skeleton import KEYPOINTS
from hypocap.geometry.crops import CROP_HEIGHT, CROP_WIDTH
from hypocap.networks.heatmaps import log_probabilities
from hypocap.networks.layers import quiet
from hypocap.networks.mobile import FINE_WIDTH, BlazePose, BlazePoseSize
from hypocap.networks.vit import WIDTH, VisionTransformer

DETAIL_WIDTH = 32
_UPSAMPLING = 4


class Encoding(NamedTuple):
    cells: Tensor
    """(B, 16 x 12, WIDTH)"""
    detail: Tensor
    """(B, DETAIL_WIDTH, 64, 48)"""
    heat: Tensor
    """(B, 17, 64, 48): each keypoint's log probability in each cell."""
    outside: Tensor
    """(B, 17): its log probability of lying outside the crop."""
    hint: Tensor
    """(B, 17, 64, 48): BlazePose's own logits."""


class CropEncoder(nn.Module):
    def __init__(self, depth: int, size: BlazePoseSize) -> None:
        super().__init__()
        self.blazepose, self.vit = (
            BlazePose(size),
            VisionTransformer(CROP_HEIGHT, CROP_WIDTH, depth),
        )
        hints = sum(size.widths[2:]) + FINE_WIDTH
        self.hints = nn.Sequential(nn.LayerNorm(hints), quiet(nn.Linear(hints, WIDTH)))
        self.norm, self.outside = nn.LayerNorm(WIDTH), quiet(nn.Linear(WIDTH, KEYPOINTS))
        self.spread_out = nn.Linear(WIDTH, DETAIL_WIDTH * _UPSAMPLING**2)
        self.fine = nn.Conv2d(FINE_WIDTH, DETAIL_WIDTH, 1)
        self.heatmaps = nn.Conv2d(DETAIL_WIDTH, KEYPOINTS, 3, padding=1)

    def trunk(self, image: Tensor) -> tuple[Tensor, Tensor]:
        """Return the pretrained networks' tokens, and their map at stride 4."""
        rows, columns = self.vit.grid
        maps, fine = self.blazepose(F.interpolate(image, (16 * rows, 16 * columns), mode="bilinear"))
        levels = [F.avg_pool2d(fine, _UPSAMPLING), maps[2], F.interpolate(maps[3], scale_factor=2.0)]
        return self.vit(image, self.hints(torch.cat(levels, 1).flatten(2).transpose(1, 2))), fine

    def forward(self, image: Tensor) -> Encoding:
        """Encode RGB crops (B, 3, 224, 168) in [0, 1]."""
        return self.neck(*self.trunk(image))

    def neck(self, tokens: Tensor, fine: Tensor) -> Encoding:
        tokens, hint, rows = self.norm(tokens), self.blazepose.heatmaps(fine), self.vit.grid[0]
        cells = tokens[:, 1:]
        coarse = F.pixel_shuffle(as_map(self.spread_out(cells), rows), _UPSAMPLING)
        detail = F.gelu(coarse + self.fine(0.3 * fine))
        logits = self.heatmaps(detail).float() + 0.3 * hint.float()
        return Encoding(cells, detail, *log_probabilities(logits, self.outside(tokens[:, 0]).float()), hint)


def as_map(cells: Tensor, rows: int) -> Tensor:
    """Turn (B, rows x columns, C) into (B, C, rows, columns)."""
    count, width = (int(side) for side in cells.shape[1:])
    return cells.transpose(1, 2).reshape(-1, width, rows, count // rows)
