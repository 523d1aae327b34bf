"""From 17 keypoints in a crop to a whole state. It needs no pictures, so it learns from millions of poses."""

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.model import default_body
from hypocap.body.points import COCO_POINTS, POINTS, TIPS, USED, nearest_points
from hypocap.body.skeleton import KEYPOINTS
from hypocap.networks.layers import full_precision, mlp, quiet

MIN_SCALE = 0.003


class Lifter(nn.Module):
    def __init__(self, width: int, depth: int) -> None:
        super().__init__()
        self.embed = nn.Linear(KEYPOINTS * 5 + 3, width)
        self.tips = nn.Linear(3 * len(TIPS), width, bias=False)
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(width), mlp(width, width, width)) for _ in range(depth)
        )
        self.norm, self.head = nn.LayerNorm(width), quiet(nn.Linear(width, POINTS * 9))
        self.anchors = nn.Parameter(
            torch.tensor(nearest_points(default_body(), np.arange(POINTS)[COCO_POINTS]))
        )
        self.used = nn.Buffer(torch.tensor(USED), persistent=False)

    def forward(self, peaks: Tensor, tan_half: Tensor, tips: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Return the expected state and the mean size of its error, each (B, 41, 4).

        `peaks` (B, 17, 3) holds each keypoint's (u, v) and how sure it is, from 0 to 1.
        `tips` (B, 4, 3) holds the same for the feet and hands, from their ankles and wrists. Which way the
        feet point tells the body's heading and the floor's slope.
        """
        uv, sure = peaks[..., :2], peaks[..., 2:] + 1e-3
        middle = (uv * sure).sum(1, keepdim=True) / sure.sum(1, keepdim=True)
        each = torch.cat([4 * (uv - middle), 8 * (uv - middle) * sure, 2 * sure - 1], -1)
        with full_precision(peaks):
            x = self.embed(torch.cat([each.flatten(1), 2 * middle[:, 0], 4 * tan_half[:, None]], 1))
            if tips is not None:
                x = x + self.tips(
                    torch.cat([24 * tips[..., :2] * tips[..., 2:], tips[..., 2:]], -1).flatten(1)
                )
        for block in self.blocks:
            x = x + block(x)
        with full_precision(peaks):
            offset, log_scale, doubt = self.head(self.norm(x)).reshape(-1, POINTS, 9).split([4, 4, 1], -1)
            start = (self.anchors @ (uv - middle)) * (1 - doubt.clamp(-1, 1)) + middle
        return (0.3 * offset + F.pad(start, (0, 2))) * self.used, MIN_SCALE + (log_scale - 2.5).clamp(
            max=1
        ).exp()
