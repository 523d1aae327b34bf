"""ScoreHypo (Xu et al., CVPR 2024) as published: HypoNet diffuses the pose itself, and ScoreNet ranks."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.points import POINTS
from hypocap.body.skeleton import SHAPES
from hypocap.geometry.arrays import indices, like
from hypocap.networks.diffusion import Step, denoise
from hypocap.networks.layers import add_statistics, cell_centres, full_precision, quiet, sample_at
from hypocap.networks.paper.blocks import PlacedBlock, cell_sinusoids, sinusoids
from hypocap.networks.paper.hrnet import STRIDE, HRNet
from hypocap.networks.paper.poses import (
    JOINTS,
    KEYPOINT_JOINTS,
    SIZE,
    TOKENS,
    TWISTS,
    Converter,
    split,
    token_places,
    within,
)
from hypocap.networks.paper.settings import check_settings

POSE_SCALE, TIMES = 50, 1000
SIGNAL = (1 - np.linspace(1e-4, 0.02, TIMES)).cumprod()
"""The paper's a_t: the share of x_t's variance that is the pose's."""
SCORE_GAIN = 5
"""From a difference of ScoreNet's outputs to the log odds that one hypothesis is the better."""

_SAMPLING_TIMES = (999, 666, 333, 0)
_HOPS = (7, 6, 5, 4, 3, 1)
_TIME_WIDTH, _HEAT_GAIN = 128, 15
_IMAGENET_MEAN, _IMAGENET_DEVIATION = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)
_NOMINAL_ERROR = (0.02, 0.02, 0.05, 0.2)  # The paper predicts none, and the mesh fit needs weights.


@dataclass(frozen=True)
class Settings:
    preset: str = "paper"
    crop_px: tuple[int, int] = (256, 256)
    hrnet_width: int = 48
    hrnet_exchanges: tuple[int, int, int] = (1, 4, 3)
    hrnet_blocks: int = 4
    width: int = 512
    depth: int = 6
    dropout: float = 1.0
    """Scales the published rates."""
    global_feature: bool = True
    local_feature: bool = True

    def __post_init__(self) -> None:
        check_settings(self, {"crop_px": STRIDE, "hrnet_width": 3, "width": 32})


def ddim_steps() -> list[Step]:
    """Each estimates x_0 = (x - sqrt(1 - a) noise) / sqrt(a), and mixes it with that noise at the next a."""
    signals = [*(SIGNAL[time].item() for time in _SAMPLING_TIMES), 1.0]
    return [
        Step(time, keep := math.sqrt(after / now), math.sqrt(1 - after) - keep * math.sqrt(1 - now))
        for time, (now, after) in zip(_SAMPLING_TIMES, pairwise(signals), strict=True)
    ]


class Features(NamedTuple):
    cells: Tensor
    """(B, 64, width): the global feature."""
    local: Tensor
    """(B, width / 2, 64, 64)"""
    places: Tensor
    """(B, 29, 2): the 2D joints."""
    shape: Tensor
    """(B, 10)"""


class Backbone(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        fine, width = settings.hrnet_width, settings.width
        self.hrnet = HRNet(fine, settings.hrnet_exchanges, settings.hrnet_blocks)
        self.cells, self.local = nn.Linear(self.hrnet.merged_width, width), nn.Conv2d(fine, width // 2, 1)
        self.heat = quiet(nn.Linear(fine, JOINTS))
        self.shape = quiet(nn.Linear(self.hrnet.merged_width, SHAPES))
        self.aspect = settings.crop_px[0] / settings.crop_px[1]

    def forward(self, crops: Tensor) -> Features:
        """Read 8-bit crops (B, H, W, 3)."""
        image = crops / 255
        image = (image - like(_IMAGENET_MEAN, image)) / like(_IMAGENET_DEVIATION, image)
        fine, merged = self.hrnet(image.permute(0, 3, 1, 2))
        merged = merged.flatten(2).transpose(1, 2)
        with full_precision(fine):
            logits = _HEAT_GAIN * self.heat(fine.float().permute(0, 2, 3, 1))
            heat = logits.flatten(1, 2).softmax(1).view_as(logits)
            u = cell_centres(heat.shape[2], heat) @ heat.sum(1) * self.aspect
            places = torch.stack([u, cell_centres(heat.shape[1], heat) @ heat.sum(2)], -1)
        return Features(self.cells(merged), self.local(fine), places, self.shape(merged.mean(1)).float())


class _GraphLinear(nn.Linear):
    """A linear map over all of some tokens, whose weights are zero between those more than two hops apart."""

    def __init__(self, tokens: slice, inputs: int, outputs: int) -> None:
        near = within(2)[tokens, tokens]
        super().__init__(len(near) * inputs, len(near) * outputs)
        self.near = nn.Buffer(near[:, None, :, None], persistent=False)

    def forward(self, x: Tensor) -> Tensor:
        """Map (..., tokens, inputs) to (..., tokens x outputs)."""
        count = len(self.near)
        weight = (self.weight.view(count, -1, count, x.shape[-1]) * self.near).view_as(self.weight)
        return F.linear(x.flatten(-2), weight, self.bias)


def _activation(width: int, settings: Settings) -> list[nn.Module]:
    return [nn.GroupNorm(math.gcd(32, width), width), nn.LeakyReLU(0.2), nn.Dropout(0.25 * settings.dropout)]


class _GraphFormer(nn.Module):
    """What HypoNet and ScoreNet have in common: a backbone, and a transformer over the 52 tokens."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings, self.backbone, width = settings, Backbone(settings), settings.width
        self.embed = nn.ModuleList(
            nn.Sequential(_GraphLinear(tokens, size, width // 2), *_activation(count * width // 2, settings))
            for tokens, count, size in ((slice(JOINTS), JOINTS, 3), (slice(JOINTS, None), TWISTS, 2))
        )
        columns, rows = (side // STRIDE for side in settings.crop_px)
        cells = cell_sinusoids(rows, columns, width) if settings.global_feature else None
        tokens = sinusoids(torch.arange(TOKENS), width)
        self.blocks = nn.ModuleList(
            PlacedBlock(tokens, cells, 0.1 * settings.dropout) for _ in range(settings.depth)
        )
        self.norm = nn.LayerNorm(width)
        hops = [_HOPS[round(at)] for at in np.linspace(0, len(_HOPS) - 1, settings.depth)]
        self.masks = nn.Buffer(torch.stack([within(count) for count in hops]), persistent=False)

    def pick(self, local: Tensor, places: Tensor) -> Tensor:
        """Return each token's local feature (B, M, 52, width / 2), given 2D joints (B, M, 29, 2)."""
        u, v = token_places(places).unbind(-1)
        return sample_at(local, torch.stack([u / self.backbone.aspect, v], -1)) * self.settings.local_feature

    def tokens(self, poses: Tensor, picked: Tensor, cells: Tensor, time: Tensor | float = 0.0) -> Tensor:
        """Return (B, M, 52, width) for poses (B, M, 133)."""
        with full_precision(poses):
            parts = [embed(part) for embed, part in zip(self.embed, split(poses.flatten(0, 1)), strict=True)]
        x = torch.cat(parts, -1).view(*poses.shape[:2], TOKENS, -1)
        x = torch.cat([x, picked.expand_as(x)], -1) + time
        for block, mask in zip(self.blocks, self.masks, strict=True):
            memory = block.get_submodule("memory")(cells) if self.settings.global_feature else None
            x = block(x, memory, mask)
        return self.norm(x)


class HypoNet(_GraphFormer):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        width = settings.width
        self.time = nn.Sequential(
            nn.Linear(_TIME_WIDTH, width), nn.SiLU(), nn.Linear(width, width), nn.SiLU()
        )
        self.joints = _GraphLinear(slice(JOINTS), width, 3)
        self.twists = _GraphLinear(slice(JOINTS, None), width, 2)

    def read(self, crops: Tensor) -> tuple[Features, Tensor]:
        """Also return the local features at the predicted joints, (B, 1, 52, width / 2)."""
        features = self.backbone(crops)
        return features, self.pick(features.local, features.places[:, None].detach())

    def noise(self, x: Tensor, time: Tensor, picked: Tensor, cells: Tensor) -> Tensor:
        """Predict the noise in x_t (B, M, 133), at times that broadcast against (B, M)."""
        tokens = self.tokens(x, picked, cells, self.time(sinusoids(time, _TIME_WIDTH))[:, :, None])
        with full_precision(x):
            joints, twists = tokens.float().split([JOINTS, TWISTS], 2)
            return torch.cat([self.joints(joints), self.twists(twists)], -1) + x

    def sample(self, noise: Tensor, picked: Tensor, cells: Tensor) -> Tensor:
        """Turn Gaussian noise (B, M, 133) into poses."""

        def predict(x: Tensor, time: float) -> Tensor:
            return self.noise(x, x.new_full((1, 1), time), picked, cells)

        return denoise(noise, predict, ddim_steps()) / POSE_SCALE


class ScoreNet(_GraphFormer):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        hidden = 2 * settings.width
        self.head = nn.Sequential(
            nn.Linear(TOKENS * settings.width, hidden), *_activation(hidden, settings), nn.Linear(hidden, 1)
        )

    def forward(self, poses: Tensor, local: Tensor, cells: Tensor) -> Tensor:
        """Score poses (B, M, 133) by the features at their own joints. Differences are log odds."""
        tokens = self.tokens(poses, self.pick(local, split(poses)[0][..., :2]), cells)
        return SCORE_GAIN * self.head(tokens.flatten(0, 1).flatten(1)).view(poses.shape[:2]).float()


class PaperNetworks(nn.Module):
    """Offers the three methods of `CropNetworks`, on our states."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings, self.converter = settings, Converter()
        self.hyponet, self.scorenet = HypoNet(settings), ScoreNet(settings)
        self.scale = nn.Buffer(torch.tensor(_NOMINAL_ERROR).repeat(1, POINTS, 1), persistent=False)
        add_statistics(self)

    def encode(self, crops: Tensor, tan_half: Tensor) -> tuple[Tensor, ...]:
        """Return the centre, scale, shape and peaks of a reading, and then the inputs of `score`.

        The centre is the hypothesis of zero noise. Nothing predicts what is hidden, so all peaks are sure.
        """
        features, picked = self.hyponet.read(crops)
        person = torch.cat([tan_half[:, None], features.shape], 1)
        picture = torch.cat([picked.flatten(1), features.cells.flatten(1)], 1).float()
        scale = self.scale.expand(len(crops), -1, -1)
        with full_precision(crops):
            centre = self.sample(torch.zeros_like(scale[:, None]), scale, scale, person, picture)[0][:, 0]
        peaks = F.pad(features.places[:, indices(KEYPOINT_JOINTS, crops)], (0, 1), value=1.0)
        judged = self.scorenet.backbone(crops)
        return centre, scale, features.shape, peaks, person, picture, judged.local, judged.cells

    def sample(
        self, noise: Tensor, centre: Tensor, scale: Tensor, person: Tensor, picture: Tensor
    ) -> tuple[Tensor]:
        """Turn Gaussian noise (B, M, 41, 4), of which 133 numbers are used, into states."""
        width = self.settings.width
        picked, cells = picture.tensor_split([TOKENS * width // 2], 1)
        picked, cells = picked.unflatten(1, (1, TOKENS, -1)), cells.unflatten(1, (-1, width))
        poses = self.hyponet.sample(noise.flatten(2)[..., :SIZE], picked, cells)
        return (self.converter.to_states(poses, person[:, 0], person[:, 1:]),)

    def score(self, states: Tensor, *reading: Tensor) -> tuple[Tensor]:
        """Return scores (B, M), given a reading's centre, scale and features."""
        _, _, person, _, local, cells = reading
        return (self.scorenet(self.converter.to_poses(states, person[:, 0], person[:, 1:]), local, cells),)
