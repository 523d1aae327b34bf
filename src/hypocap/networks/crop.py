"""ScoreHypo's networks for one person's crop, in the default preset.

    crop -> encoder -> peaks -> lifter -> reader: each number's centre and scale -> HypoNet -> ScoreNet

HypoNet diffuses z = (state - centre) / (1.4 scale), which is near a unit Gaussian, so it can be small.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.model import default_body
from hypocap.body.points import COCO_POINTS, PARTS, POINTS, USED, nearest_points
from hypocap.body.skeleton import KEYPOINTS, SHAPES
from hypocap.geometry.crops import CROP_ASPECT, CROP_HEIGHT, CROP_WIDTH
from hypocap.networks.diffusion import denoise, euler_steps
from hypocap.networks.encoder import CELLS, DETAIL_WIDTH, CropEncoder, Encoding, as_map
from hypocap.networks.former import Condition, PoseFormer
from hypocap.networks.graphs import Graph
from hypocap.networks.layers import OCTAVES, add_statistics, cell_grid, fourier, mlp, quiet, sample_at
from hypocap.networks.lifter import MIN_SCALE, Lifter
from hypocap.networks.mobile import BLAZEPOSE
from hypocap.networks.vit import WIDTH

_DEVIATION_PER_SCALE = 1.4  # A Laplace distribution's standard deviation, over its mean absolute value.
_PLACE_WIDTH = 2 * (1 + 2 * OCTAVES)
_READER_WIDTH, _LOCAL_WIDTH, _PICKED_WIDTH, _POSE_WIDTH = 192, 64, 16, 128


@dataclass(frozen=True)
class Settings:
    encoder_depth: int = 12
    blazepose: str = "heavy"
    lifter_width: int = 640
    reader_depth: int = 3
    pose_depth: int = 3
    global_features: bool = True
    local_features: bool = True
    """The paper's ablations: attention to the whole crop, and features read at each point's pixel."""
    rank_by_joints: bool = True
    rank_by_vertices: bool = True
    rank_by_picture: bool = True


class Reading(NamedTuple):
    """Everything that depends on the picture alone."""

    centre: Tensor
    """(B, 41, 4): the expected state."""
    scale: Tensor
    """(B, 41, 4): the mean size of its error."""
    shape: Tensor
    """(B, 10)"""
    peaks: Tensor
    """(B, 17, 3): each keypoint's (u, v), and the probability near there."""
    local: Tensor
    """(B, 41, width): features at each point's expected place."""
    cells: Tensor
    """(B, 12 x 9, width): features of the whole crop."""
    detail: Tensor
    heat: Tensor

    def rows(self, rows: slice) -> "Reading":
        return Reading(*(part[rows] for part in self))


class CropNetworks(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.encoder, self.lifter = (
            CropEncoder(settings.encoder_depth, BLAZEPOSE[settings.blazepose]),
            Lifter(settings.lifter_width, 3),
        )
        self.cells, self.place = nn.Linear(WIDTH, _READER_WIDTH), mlp(_PLACE_WIDTH, 64, _READER_WIDTH)
        self.picked = nn.Linear(WIDTH + DETAIL_WIDTH, _READER_WIDTH)
        singly = [[point] for point in range(POINTS)]
        self.reader = PoseFormer(
            singly, _PLACE_WIDTH + 10, 1, _READER_WIDTH, 8, _READER_WIDTH, settings.reader_depth
        )
        self.belief = quiet(nn.Linear(_READER_WIDTH, 1))
        followers = nearest_points(default_body(), np.arange(POINTS)[COCO_POINTS])
        self.followers = nn.Buffer(torch.tensor(followers), persistent=False)
        self.shape = quiet(nn.Linear(_READER_WIDTH, SHAPES))
        self.surface = nn.Linear(
            WIDTH, 4
        )  # Which part of the body a cell shows, and how deep: it only helps training.
        self.hyponet, self.scorenet = HypoNet(settings.pose_depth), ScoreNet(settings.pose_depth)
        self.used = nn.Buffer(torch.tensor(USED), persistent=False)
        self.map_units = nn.Buffer(torch.tensor([CROP_ASPECT, 1, 1]), persistent=False)
        add_statistics(self)

    def trunk(self, image: Tensor) -> tuple[Tensor, ...]:
        return self.encoder.trunk(image, self.lifter)

    def read(self, encoding: Encoding, tan_half: Tensor) -> Reading:
        """Lift the peaks, and correct the result by the picture."""
        peaks = encoding.peaks
        centre, scale = (part.detach() for part in self.lifter(peaks, tan_half, encoding.tips))
        grid = cell_grid(*CELLS, peaks)
        cells = self.cells(encoding.cells) + self.place(fourier(grid.flatten(0, 1) * self.map_units[:2]))
        cells = cells if self.settings.global_features else torch.zeros_like(cells)
        at = centre[:, None, :, :2] / self.map_units[:2]
        picked = torch.cat(
            [sample_at(as_map(encoding.cells, CELLS[0]), at), sample_at(encoding.detail, at)], -1
        )
        missed = torch.cat([8 * (peaks[..., :2] - centre[:, COCO_POINTS, :2]), peaks[..., 2:]], -1)
        missed = F.pad(missed, (0, 0, POINTS - KEYPOINTS, 0))
        angle = 4 * tan_half[:, None, None].expand(-1, POINTS, 1)
        inputs = torch.cat(
            [fourier(centre[..., :2]), 4 * centre[..., 2:], scale.log() + 3, missed, angle], -1
        )
        condition = self.reader.condition(angle, cells)
        if self.settings.local_features:
            condition = Condition(condition.tokens + self.picked(picked), condition.memories)
        change, local = (part[:, 0] for part in self.reader(inputs[:, None], condition))
        centre = centre + (scale + 0.02) * change[..., :4] * self.used
        # The lifter smooths over poses that it does not know, so the reader may go back to the peaks.
        back = self.belief(local[:, COCO_POINTS]).float().sigmoid() * (
            peaks[..., :2] - centre[:, COCO_POINTS, :2]
        )
        centre = centre + F.pad(self.followers @ back, (0, 2))
        scale = MIN_SCALE + scale * change[..., 4:].clamp(-3, 2).exp()
        shape = self.shape(local.mean(1)).float()
        return Reading(centre, scale, shape, peaks, local, cells, encoding.detail, encoding.heat)

    def encode(self, crops: Tensor, tan_half: Tensor) -> Reading:
        """Read 8-bit crops (B, 224, 168, 3)."""
        return self.read(self.encoder.neck(*self.trunk(crops.permute(0, 3, 1, 2).float() / 255)), tan_half)

    def sample(
        self, noise: Tensor, centre: Tensor, scale: Tensor, local: Tensor, cells: Tensor
    ) -> tuple[Tensor]:
        """Turn Gaussian noise (B, M, 41, 4) into hypotheses of the same shape."""
        return (self.hyponet.sample(noise, centre, scale, local, cells),)

    def score(self, states: Tensor, *reading: Tensor) -> tuple[Tensor]:
        """Return scores (B, M), given the centre, scale, local, cells, detail and heat of a `Reading`."""
        return (self.scorenet(states, *reading).score,)

    def graphs(self) -> dict[str, Graph]:
        crops = torch.zeros(1, CROP_HEIGHT, CROP_WIDTH, 3, dtype=torch.uint8)
        picture = {"crops": crops, "tan_half": torch.ones(1)}
        with torch.no_grad():
            reading = self.encode(**picture)._asdict()
        sampled = {name: reading[name] for name in ("centre", "scale", "local", "cells")}
        scored = sampled | {name: reading[name] for name in ("detail", "heat")}
        states = {"states": torch.zeros(1, 2, POINTS, 4)}
        return {
            "encode": Graph(picture),
            "sample": Graph(states | sampled, {"states": [1]}),
            "score": Graph(states | scored, {"states": [1]}),
        }


class _PartFormer(nn.Module):
    """A `PoseFormer` over the six parts of the body, which sees the crop in 6 x 5 cells."""

    def __init__(self, inputs: int, outputs: int, depth: int) -> None:
        super().__init__()
        self.narrow = nn.Linear(_READER_WIDTH + 8, _LOCAL_WIDTH)
        self.former = PoseFormer(PARTS, inputs, _LOCAL_WIDTH, _READER_WIDTH, outputs, _POSE_WIDTH, depth)
        self.used = nn.Buffer(torch.tensor(USED), persistent=False)

    def condition(self, centre: Tensor, scale: Tensor, local: Tensor, cells: Tensor) -> Condition:
        local = self.narrow(torch.cat([local, 3 * centre.detach(), scale.detach().log() + 3], -1))
        pooled = F.avg_pool2d(as_map(cells, CELLS[0]), 2, ceil_mode=True).flatten(2).transpose(1, 2)
        return self.former.condition(F.gelu(local), pooled)

    @torch.no_grad()
    def ignore_picture(self) -> None:
        """Cut the paths from the picture, so that what is learnt without one still holds when one comes."""
        self.narrow.weight[:, :_READER_WIDTH] = 0
        self.former.cells.weight.zero_()

    def standardise(self, states: Tensor, centre: Tensor, scale: Tensor) -> Tensor:
        return ((states - centre[:, None]) / (_DEVIATION_PER_SCALE * scale[:, None]) * self.used).detach()

    def offset(self, z: Tensor, scale: Tensor) -> Tensor:
        return (_DEVIATION_PER_SCALE * scale[:, None] * z * self.used).detach()


class HypoNet(_PartFormer):
    def __init__(self, depth: int) -> None:
        super().__init__(8, 5, depth)
        self.time = mlp(1 + 2 * OCTAVES, _POSE_WIDTH, _POSE_WIDTH)

    def velocity(self, z: Tensor, time: Tensor, scale: Tensor, condition: Condition) -> Tensor:
        """Return dz/dt at times that broadcast against (B, M, 1, 1)."""
        timed = Condition(condition.tokens + self.time(fourier(time / 4)), condition.memories)
        out = self.former(torch.cat([z, 10 * self.offset(z * time.cos(), scale)], -1), timed)[0]
        return (out[..., :4] + out[..., 4:] * z) * self.used

    def sample(self, noise: Tensor, centre: Tensor, scale: Tensor, local: Tensor, cells: Tensor) -> Tensor:
        condition = self.condition(centre, scale, local, cells)

        def velocity(z: Tensor, time: float) -> Tensor:
            return self.velocity(z, z.new_full((1, 1, 1, 1), time), scale, condition)

        return centre[:, None] + self.offset(denoise(noise * self.used, velocity, euler_steps()), scale)


class Verdict(NamedTuple):
    score: Tensor
    """(B, M): a difference of scores is the log odds that one hypothesis is nearer the truth."""
    picture_score: Tensor
    """(B, M): the part of it that judges the 2D places, which is all that a real photo can teach."""
    correction: Tensor
    """(B, M, 41, 4): the way from each hypothesis to the truth, in units of z. It only helps training."""


class ScoreNet(_PartFormer):
    def __init__(self, depth: int) -> None:
        super().__init__(8 + 2 * _PICKED_WIDTH + 1, 6, depth)
        self.coarse, self.fine = (
            nn.Linear(_READER_WIDTH, _PICKED_WIDTH),
            nn.Conv2d(DETAIL_WIDTH, _PICKED_WIDTH, 1),
        )
        self.map_units = nn.Buffer(torch.tensor([CROP_ASPECT, 1]), persistent=False)
        self.costs = nn.Parameter(torch.full((POINTS, 2), 0.3))

    @torch.no_grad()
    def ignore_picture(self) -> None:
        super().ignore_picture()
        self.former.embed.weight.unflatten(1, (len(PARTS[0]), -1))[:, :, 8:] = 0
        self.coarse.bias.zero_()
        self.fine.get_parameter("bias").zero_()

    def forward(
        self,
        states: Tensor,
        centre: Tensor,
        scale: Tensor,
        local: Tensor,
        cells: Tensor,
        detail: Tensor,
        heat: Tensor,
    ) -> Verdict:
        """Judge states (B, M, 41, 4) from any source, by the features at their own pixels."""
        z, at = self.standardise(states, centre, scale), states[..., :2] / self.map_units
        keypoints = at[:, :, COCO_POINTS].transpose(1, 2).flatten(0, 1)[:, None]
        likelihood = sample_at((heat.flatten(0, 1)[:, None] / 6 + 2).clamp(min=0), keypoints)
        likelihood = likelihood.reshape(-1, KEYPOINTS, at.shape[1], 1).transpose(1, 2)
        inputs = [
            z / (1 + z.square() / 16).sqrt(),
            10 * self.offset(z, scale).clamp(-0.5, 0.5),
            sample_at(as_map(self.coarse(cells), CELLS[0]), at),
            sample_at(self.fine(detail), at),
            F.pad(likelihood, (0, 0, POINTS - KEYPOINTS, 0)),
        ]
        out = self.former(torch.cat(inputs, -1), self.condition(centre, scale, local, cells))[0]
        # The way back to the centre is known; the network learns where the truth lies from there.
        correction = (out[..., :4] - z) * self.used
        miss = (correction.detach() * scale[:, None]).square() + scale[:, None].square()
        typical = scale[:, None, :, :3].mean((2, 3))[..., None]
        flat, solid = miss[..., :2].sum(-1).sqrt() / typical, miss[..., :3].sum(-1).sqrt() / typical
        picture_score = (out[..., 4] / 4 - self.costs[:, 0] * flat).sum(-1)
        depth_score = (out[..., 5] / 4 - self.costs[:, 1] * solid).sum(-1)
        return Verdict(picture_score.detach() * 0.5 + depth_score, picture_score, correction)
