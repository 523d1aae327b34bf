"""Tunes DINOv2's upper blocks to find keypoints alone. Without BlazePose, a CPU can afford fresh pictures."""

from torch import Tensor

from hypocap.networks.crop import CropNetworks
from hypocap.training.crop_objective import glance_losses
from hypocap.training.faults import degrade
from hypocap.training.loop import Batch, Objective
from hypocap.training.rates import learning_rate

_TUNED_BLOCKS = 4


class GlanceObjective(Objective):
    def __init__(self, network: CropNetworks) -> None:
        super().__init__()
        self.network, encoder = network.requires_grad_(False), network.encoder
        heads = (encoder.norm, encoder.spread_out, encoder.rough, encoder.outside)
        for part in (encoder.vit.blocks[-_TUNED_BLOCKS:], *heads):
            part.requires_grad_(True)

    def rate(self, name: str, parameter: Tensor) -> float:
        return learning_rate(name, parameter)

    def forward(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        encoder = self.network.encoder.eval()  # Dropping branches would only slow so short a run.
        tokens = encoder.tokens(degrade(batch["crops"], blur_px=1.2))
        return glance_losses(encoder.glance(tokens), encoder.beyond(tokens), batch, progress)
