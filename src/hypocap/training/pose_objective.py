"""Trains the lifter, HypoNet and ScoreNet on poses without pictures, of which a CPU can show millions."""

import numpy as np
import torch
from torch import Tensor

from hypocap.body.points import POINTS
from hypocap.body.skeleton import KEYPOINTS
from hypocap.networks.crop import CropNetworks, Reading
from hypocap.networks.encoder import DETAIL_WIDTH
from hypocap.training.crop_objective import PEAK_ERROR, CropObjective
from hypocap.training.lifting import guessed, mistaken, state_loss
from hypocap.training.loop import Batch

_NOISED_EVERY, _RANKED_EVERY = 4, 24  # The later networks cost more a pose, so they see fewer.


class PoseObjective(CropObjective):
    def __init__(self, network: CropNetworks) -> None:
        super().__init__(network)
        network.requires_grad_(False)
        for part in (network.lifter, network.hyponet, network.scorenet):
            part.requires_grad_(True)
        network.hyponet.ignore_picture()
        network.scorenet.ignore_picture()

    def forward(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        state, tan_half = batch["sketch"].repeat(2, 1, 1), batch["sketch_tan_half"].repeat(2)
        peaks = mistaken(state, PEAK_ERROR)
        centre, scale = self.network.lifter(peaks, guessed(tan_half))

        def blind(count: int) -> Reading:
            width = self.network.cells.out_features
            shapes = [(POINTS, width), (32, width), (DETAIL_WIDTH, 1, 1)]
            local, cells, detail = (state.new_zeros(count, *shape) for shape in shapes)
            heat = state.new_full((count, KEYPOINTS, 1, 1), -torch.inf)
            known = centre[:count].detach(), scale[:count].detach(), state[:count, 0], peaks[:count]
            return Reading(*known, local, cells, detail, heat)

        noised, ranked = (-(-len(state) // every) for every in (_NOISED_EVERY, _RANKED_EVERY))
        return {
            "lift": state_loss(centre, scale, state, self.network.used),
            "noise": self._noise_loss(blind(noised), state[:noised]),
            **self._rank_losses(blind(ranked), peaks[:0], state[:ranked], tan_half[:ranked]),
        }

    def picture(self, batch: Batch) -> np.ndarray | None:
        return None
