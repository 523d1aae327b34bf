"""Objectives on poses without pictures, of which a CPU can show millions."""

import numpy as np
import torch
from torch import Tensor

from hypocap.body.points import POINTS
from hypocap.body.skeleton import KEYPOINTS
from hypocap.networks.crop import CropNetworks, Reading
from hypocap.networks.encoder import CELLS, DETAIL_WIDTH
from hypocap.training.crop_objective import PEAK_ERROR, CropObjective
from hypocap.training.lifting import guessed, mistaken, mistaken_tips, reproportioned, sketch_loss
from hypocap.training.loop import Batch, Objective

_RANKED_EVERY = 6  # ScoreNet costs more a pose than HypoNet, so it sees fewer.


class LifterObjective(Objective):
    def __init__(self, network: CropNetworks) -> None:
        super().__init__()
        self.network = network.requires_grad_(False)
        network.lifter.requires_grad_(True)

    def forward(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        return {
            "lift": sketch_loss(self.network.lifter, batch["sketch"], batch["sketch_tan_half"], PEAK_ERROR)
        }


class PoseObjective(CropObjective):
    """Trains HypoNet and ScoreNet on what the lifter leaves uncertain."""

    def __init__(self, network: CropNetworks) -> None:
        super().__init__(network)
        network.requires_grad_(False)
        for part in (network.hyponet, network.scorenet):
            part.requires_grad_(True).ignore_picture()

    def forward(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        state, tan_half = reproportioned(batch["sketch"]), batch["sketch_tan_half"]
        peaks = mistaken(state, PEAK_ERROR)
        centre, scale = self.network.lifter(peaks, guessed(tan_half), mistaken_tips(state, PEAK_ERROR))

        def blind(count: int) -> Reading:
            width = self.network.cells.out_features
            shapes = [(POINTS, width), (CELLS[0], width), (DETAIL_WIDTH, 1, 1)]
            local, cells, detail = (state.new_zeros(count, *shape) for shape in shapes)
            heat = state.new_full((count, KEYPOINTS, 1, 1), -torch.inf)
            known = centre[:count].detach(), scale[:count].detach(), state[:count, 0], peaks[:count]
            return Reading(*known, local, cells, detail, heat)

        ranked = -(-len(state) // _RANKED_EVERY)
        return {
            "noise": self._noise_loss(blind(len(state)), state),
            **self._rank_losses(blind(ranked), peaks[:0], state[:ranked], tan_half[:ranked]),
        }

    def picture(self, batch: Batch) -> np.ndarray | None:
        return None
