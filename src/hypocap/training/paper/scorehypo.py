"""ScoreHypo's published losses. Rendered people stand where the paper has Human3.6M and 3DPW."""

import math
from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from hypocap.body.points import COCO_POINTS, POINTS
from hypocap.networks.layers import full_precision
from hypocap.networks.paper.poses import KEYPOINT_JOINTS, SIZE, Converter, split
from hypocap.networks.paper.scorehypo import POSE_SCALE, SIGNAL, TIMES, HypoNet, PaperNetworks
from hypocap.training.loop import Batch, Objective
from hypocap.training.pictures import draw_keypoints, sheet
from hypocap.training.ranking import Surface, joint_errors, rank_loss

CANDIDATES = (3, 4, 4, 4)
"""How many of ScoreNet's candidates each of four HypoNets draws."""


def true_poses(converter: Converter, batch: Batch) -> Tensor:
    """Return (B, 133), with NaN where a photo has no label."""
    real, tan_half = len(batch["keypoints"]), batch["tan_half"]
    with full_precision(tan_half):
        photos = converter.from_keypoints(batch["keypoints"], tan_half[:real])
        renders = converter.to_poses(batch["state"][:, None], tan_half[real:], batch["shape"])
    return torch.cat([photos, renders[:, 0]])


def squared_error(predicted: Tensor, truth: Tensor) -> Tensor:
    """Sum over each person's known numbers, and average over the people."""
    return ((predicted - truth.nan_to_num()) * truth.isfinite()).square().sum() / len(truth)


def _rate(name: str, hrnet: float) -> float:
    return hrnet if ".hrnet." in name else 1e-3 if ".backbone." in name else 5e-4


class HypoNetObjective(Objective):
    def __init__(
        self, network: PaperNetworks, reached: Callable[[float], None] = lambda _: None, draws: int = 1
    ) -> None:
        """`reached` is told the progress before each batch. The paper `draws` one noise for each picture."""
        super().__init__()
        self.network, self.reached, self.signal = network, reached, nn.Buffer(torch.tensor(SIGNAL).float())
        self.draws = draws
        network.hyponet.requires_grad_(True)
        network.scorenet.requires_grad_(False)

    def rate(self, name: str, parameter: Tensor) -> float:
        return _rate(name, 2e-4)

    def forward(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        self.reached(progress)
        poses, hyponet = true_poses(self.network.converter, batch), self.network.hyponet
        features, picked = hyponet.read(batch["crops"])
        time = torch.randint(TIMES, ((len(poses) + 1) // 2, self.draws), device=poses.device)
        time = torch.cat([time, TIMES - 1 - time])[: len(poses)]
        signal, noise = self.signal[time, None], torch.randn(*time.shape, SIZE, device=poses.device)
        noisy = signal.sqrt() * POSE_SCALE * poses[:, None].nan_to_num() + (1 - signal).sqrt() * noise
        predicted = hyponet.noise(noisy, time, picked, features.cells)
        noise = torch.where(poses[:, None].isfinite(), noise, torch.nan)
        shape = squared_error(features.shape[len(batch["keypoints"]) :], batch["shape"])
        return {
            "noise": squared_error(predicted, noise) / self.draws,
            "shape": 10 * shape * len(batch["shape"]) / len(poses),
            "joints_2d": 10 * squared_error(features.places, split(poses)[0][..., :2]),
        }

    def picture(self, batch: Batch) -> np.ndarray:
        crops = batch["crops"][np.unique(np.linspace(0, len(batch["crops"]) - 1, 16).astype(int))]
        features, picked = self.network.hyponet.read(crops)
        poses = self.network.hyponet.sample(picked.new_zeros(len(crops), 1, SIZE), picked, features.cells)
        pictures, (height, width) = crops.cpu().numpy(), crops.shape[1:3]
        for picture, joints in zip(pictures, split(poses[:, 0])[0].cpu().numpy(), strict=True):
            draw_keypoints(picture, (joints[list(KEYPOINT_JOINTS), :2] * height + (width, height)) / 2)
        return sheet(pictures, 4)


class ScoreNetObjective(Objective):
    def __init__(self, network: PaperNetworks, generators: Sequence[HypoNet]) -> None:
        """ScoreNet starts from HypoNet's weights, wherever the two have the same layers."""
        super().__init__()
        self.network, self.generators, self.surface = network, nn.ModuleList(generators), Surface()
        network.scorenet.load_state_dict(network.hyponet.state_dict(), strict=False)
        self.requires_grad_(False)
        network.scorenet.requires_grad_(True)
        self.keypoints = nn.Buffer((torch.arange(POINTS)[None] >= COCO_POINTS.start).float())

    def rate(self, name: str, parameter: Tensor) -> float:
        return _rate(name, 1e-4)

    def forward(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        made, converter = slice(len(batch["keypoints"]), None), self.network.converter
        truth, tan_half, candidates = batch["state"], batch["tan_half"][made], self.draw(batch["crops"][made])
        with full_precision(candidates):
            states = converter.to_states(candidates, tan_half, batch["shape"])
            errors = {
                "rank_vertices": self.surface.errors(states, truth, tan_half),
                "rank_joints": joint_errors(states, truth, self.keypoints),
            }
        features = self.network.scorenet.backbone(batch["crops"])
        scores = self.network.scorenet(candidates, features.local[made], features.cells[made])
        places = split(true_poses(converter, batch))[0][..., :2]
        losses = {name: summed_rank_loss(scores, error) for name, error in errors.items()}
        return losses | {"joints_2d": squared_error(features.places, places)}

    @torch.no_grad()
    def draw(self, crops: Tensor) -> Tensor:
        """Return fresh candidates (B, 15, 133)."""
        drawn = []
        for hyponet, count in zip(self.generators.eval(), CANDIDATES, strict=True):
            features, picked = hyponet.read(crops)  # type: ignore[operator]
            noise = torch.randn(len(crops), count, SIZE, device=crops.device)
            drawn.append(hyponet.sample(noise, picked, features.cells))  # type: ignore[operator]
        return torch.cat(drawn, 1)


def summed_rank_loss(scores: Tensor, errors: Tensor) -> Tensor:
    """Sum over distinct pairs. `rank_loss` averages over both orders, and each hypothesis with itself."""
    count = scores.shape[1]
    return (rank_loss(scores, errors) * count**2 - count * math.log(2)) / 2
