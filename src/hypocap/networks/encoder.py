"""The crop encoder. DINOv2 finds limbs in clutter; BlazePose knows left from right, and sees finer detail."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.skeleton import KEYPOINTS, MIRRORED_KEYPOINTS
from hypocap.geometry.crops import CROP_HEIGHT, CROP_WIDTH
from hypocap.networks.heatmaps import log_probabilities
from hypocap.networks.layers import mlp, quiet
from hypocap.networks.mobile import FINE_WIDTH, BlazePose, BlazePoseSize
from hypocap.networks.vit import WIDTH, VisionTransformer

DETAIL_WIDTH = 32
_UPSAMPLING, _MARGIN_PX, _MOST_TRUST = 4, (20, 16), 0.7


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
        self.trust = mlp(WIDTH + KEYPOINTS, 64, KEYPOINTS)
        self.other_side = nn.Buffer(torch.tensor(MIRRORED_KEYPOINTS), persistent=False)

    def trunk(self, image: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return DINOv2's tokens, BlazePose's map at stride 4, and its second opinion as logits."""
        rows, columns = self.vit.grid
        maps, fine = self.blazepose(F.interpolate(image, (16 * rows, 16 * columns), mode="bilinear"))
        levels = [F.avg_pool2d(fine, _UPSAMPLING), maps[2], F.interpolate(maps[3], scale_factor=2.0)]
        tokens = self.vit(image, self.hints(torch.cat(levels, 1).flatten(2).transpose(1, 2)))
        return tokens, fine, self.second_opinion(image)

    def second_opinion(self, image: Tensor) -> Tensor:
        """Show BlazePose the crop mirrored and from further away, where it makes other mistakes."""
        (height, width), (above, beside) = (16 * side for side in self.vit.grid), _MARGIN_PX
        smaller = F.interpolate(image.flip(-1), (height - 2 * above, width - 2 * beside), mode="bilinear")
        fine = self.blazepose(F.pad(smaller, (beside, beside, above, above), "replicate"))[1]
        logits = self.blazepose.heatmaps(fine)[:, :, above // 4 : -above // 4, beside // 4 : -beside // 4]
        logits = logits.index_select(1, self.other_side).flip(-1)
        return F.interpolate(logits, (height // 4, width // 4), mode="bilinear")

    def forward(self, image: Tensor) -> Encoding:
        """Encode RGB crops (B, 3, 224, 168) in [0, 1]."""
        return self.neck(*self.trunk(image))

    def neck(self, tokens: Tensor, fine: Tensor, second: Tensor) -> Encoding:
        tokens, hint, rows = self.norm(tokens), self.blazepose.heatmaps(fine), self.vit.grid[0]
        cells = tokens[:, 1:]
        coarse = F.pixel_shuffle(as_map(self.spread_out(cells), rows), _UPSAMPLING)
        detail = F.gelu(coarse + self.fine(0.3 * fine))
        # BlazePose is sure of itself even when it is wrong, so its say is bounded, and weighed for each crop.
        opinions = torch.stack([hint, second]).flatten(3).float()
        doubt = torch.cat([cells.mean(1), opinions.amax(-1).mean(0).clamp(-8, 8) / 2], 1)
        trust = _MOST_TRUST * (2 * self.trust(doubt).float()).sigmoid()
        say = trust[..., None] * opinions.log_softmax(-1).clamp(min=-18).sum(0)
        logits = self.heatmaps(detail).float() + say.reshape(hint.shape)
        return Encoding(
            cells, detail, *log_probabilities(logits, self.outside(tokens[:, 0]).float() - 8), hint
        )


def as_map(cells: Tensor, rows: int) -> Tensor:
    """Turn (B, rows x columns, C) into (B, C, rows, columns)."""
    count, width = (int(side) for side in cells.shape[1:])
    return cells.transpose(1, 2).reshape(-1, width, rows, count // rows)
