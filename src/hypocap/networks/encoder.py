"""The crop encoder. DINOv2 finds the body in clutter; BlazePose, aimed at it, tells left from right."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.points import COCO_POINTS, TIP_ROOTS
from hypocap.body.skeleton import KEYPOINTS, MIRRORED_KEYPOINTS
from hypocap.geometry.arrays import indices, like
from hypocap.geometry.crops import CROP_ASPECT
from hypocap.networks.aiming import MAP_CELLS, aim_at, laid_back, map_to_crop, view
from hypocap.networks.contract import BLAZEPOSE_KEYPOINTS
from hypocap.networks.heatmaps import LEAST_LOG, find_peaks, log_probabilities, normalised
from hypocap.networks.layers import quiet
from hypocap.networks.lifter import Lifter
from hypocap.networks.mobile import FINE_WIDTH, BlazePose, BlazePoseSize
from hypocap.networks.vit import PATCH_PX, WIDTH, VisionTransformer

DETAIL_WIDTH = 32
CELLS = (12, 9)
_GLANCE_PX = (CELLS[0] * PATCH_PX, CELLS[1] * PATCH_PX)
"""DINOv2 sees the crop at three quarters of its size, in little over half the time."""
LANDMARKS = [*BLAZEPOSE_KEYPOINTS, 29, 30, 17, 18, 31, 32, 19, 20]
"""After COCO's keypoints come heels and little knuckles, and then toes and index knuckles."""
_TIP_BLEND = ((0.06, 0.78), (0.06, 0.78), (0.65, 0.7), (0.65, 0.7))
"""How far each tip lies from its root towards its two landmarks, as fitted on rendered people."""
_ROOTS = tuple(point - COCO_POINTS.start for point in TIP_ROOTS)
_UPSAMPLING, _REACH_CELLS, _SAME_ROOT = 4, 5.5, 0.06
_USUAL_TAN_HALF = 0.2


class Encoding(NamedTuple):
    cells: Tensor
    """(B, 12 x 9, WIDTH)"""
    detail: Tensor
    """(B, DETAIL_WIDTH, 64, 48)"""
    heat: Tensor
    """(B, 17, 64, 48): each keypoint's log probability in each cell."""
    outside: Tensor
    """(B, 17): its log probability of lying outside the crop."""
    peaks: Tensor
    """(B, 17, 3): its (u, v), and the probability near there."""
    tips: Tensor
    """(B, 4, 3): each foot's and hand's (u, v) from its ankle or wrist, and how sure that is."""


class CropEncoder(nn.Module):
    def __init__(self, depth: int, size: BlazePoseSize) -> None:
        super().__init__()
        self.blazepose = BlazePose(size, LANDMARKS)
        self.vit = VisionTransformer(*_GLANCE_PX, depth)
        self.norm, self.outside = nn.LayerNorm(WIDTH), quiet(nn.Linear(WIDTH, KEYPOINTS))
        self.spread_out = nn.Linear(WIDTH, DETAIL_WIDTH * _UPSAMPLING**2)
        self.fine = nn.Conv2d(FINE_WIDTH, DETAIL_WIDTH, 1)
        self.rough, self.heatmaps = (nn.Conv2d(DETAIL_WIDTH, KEYPOINTS, 3, padding=1) for _ in range(2))
        self.judge = Judge()

    def tokens(self, image: Tensor) -> Tensor:
        return self.vit(F.interpolate(image, _GLANCE_PX, mode="bilinear"))

    def beyond(self, tokens: Tensor) -> Tensor:
        """Return each keypoint's logit (B, 17) of lying outside the crop."""
        return self.outside(self.norm(tokens[:, 0])).float() - 12

    def glance(self, tokens: Tensor) -> Tensor:
        """Return DINOv2's own logits (B, 17, 64, 48), which are only for aiming."""
        return self.rough(F.gelu(self._spread(self.norm(tokens)[:, 1:])))

    def trunk(self, image: Tensor, lifter: Lifter) -> tuple[Tensor, Tensor, Tensor]:
        """Take RGB crops (B, 3, 224, 168) in [0, 1] to DINOv2's tokens, BlazePose's map, and its aim."""
        tokens = self.tokens(image)
        with torch.no_grad():
            logits = self.glance(tokens)
            peaks = _peaks(normalised(logits))
            aim = aim_at(lifter(peaks, torch.full_like(peaks[:, 0, 0], _USUAL_TAN_HALF))[0])
        return tokens, self.blazepose(view(image, aim).contiguous(memory_format=torch.channels_last))[1], aim

    def neck(self, tokens: Tensor, fine: Tensor, aim: Tensor) -> Encoding:
        cells, logits = self.norm(tokens)[:, 1:], self.blazepose.heatmaps(fine).float()
        seen = normalised(logits)
        detail = F.gelu(self._spread(cells) + laid_back(self.fine(0.3 * fine), aim))
        second = laid_back(seen[:, :KEYPOINTS] - LEAST_LOG, aim) + LEAST_LOG
        joined = self.judge(normalised(self.heatmaps(detail)), second, logits[:, :KEYPOINTS].amax((2, 3)))
        heat, outside = log_probabilities(joined, self.beyond(tokens))
        peaks = _peaks(heat.detach())
        return Encoding(cells, detail, heat, outside, peaks, _tips(seen.detach(), aim, peaks))

    def _spread(self, cells: Tensor) -> Tensor:
        spread = F.pixel_shuffle(as_map(self.spread_out(cells), CELLS[0]), _UPSAMPLING)
        return F.interpolate(spread, MAP_CELLS, mode="bilinear")


class Judge(nn.Module):
    """Weighs two opinions on each keypoint by how sure they are, and by whether they agree.

    BlazePose is sure of itself even when it has the wrong person, and DINOv2 when it has the wrong side.
    """

    def __init__(self) -> None:
        super().__init__()
        self.identity = nn.Parameter(0.3 * torch.randn(KEYPOINTS, 6))
        self.weigh = nn.Sequential(nn.Linear(6 + 2 * 5, 48), nn.GELU(), quiet(nn.Linear(48, 4)))

    def forward(self, own: Tensor, second: Tensor, strength: Tensor) -> Tensor:
        """Join log probabilities (B, 17, H, W) into logits. `strength` (B, 17) is BlazePose's best logit."""
        chance, second_chance = own.exp(), second.exp()
        swapped = chance.index_select(1, indices(tuple(MIRRORED_KEYPOINTS), chance))
        agreed = [((each * second_chance).sum((2, 3)) + 1e-7).log() / 3 + 2 for each in (chance, swapped)]
        sure = [own.amax((2, 3)) + 3.5, second.amax((2, 3)).clamp(min=-7) + 3, strength.clamp(-8, 8) / 3]
        signs = torch.stack([*agreed, *sure], -1).detach()
        whole, identity = signs.mean(1, keepdim=True).expand_as(signs), self.identity.expand(len(own), -1, -1)
        settings = self.weigh(torch.cat([signs, whole, identity], -1)).float().sigmoid()[..., None, None]
        own_say, second_say, confusion, doubt = settings.unbind(2)
        own = (chance + 0.5 * confusion**2 * swapped + 1e-9).log()
        second = (second_chance + (12 * doubt - 19).exp()).log()
        return 1.5 * (own_say * own + second_say * second)


def _peaks(log: Tensor) -> Tensor:
    return find_peaks(log, _REACH_CELLS) * like((CROP_ASPECT, 1, 1), log)


def _tips(seen: Tensor, aim: Tensor, peaks: Tensor) -> Tensor:
    """Read the tips from BlazePose's maps. They count only where its roots agree with `peaks`."""
    found = _peaks(seen.index_select(1, indices((*_ROOTS, *range(KEYPOINTS, len(LANDMARKS))), seen)))
    roots, first, second = map_to_crop(found[..., :2], aim).split(len(_ROOTS), 1)
    blend = like(_TIP_BLEND, roots)
    reach = blend[:, :1] * (first - roots) + blend[:, 1:] * (second - roots)
    known = peaks.index_select(1, indices(_ROOTS, peaks))
    same = (-((roots - known[..., :2]) / _SAME_ROOT).square().sum(-1, keepdim=True)).exp()
    return torch.cat([reach, found[..., 2:].reshape(-1, 3, len(_ROOTS), 1).mean(1) * same], -1)


def as_map(cells: Tensor, rows: int) -> Tensor:
    """Turn (B, rows x columns, C) into (B, C, rows, columns)."""
    count, width = (int(side) for side in cells.shape[1:])
    return cells.transpose(1, 2).reshape(-1, width, rows, count // rows)
