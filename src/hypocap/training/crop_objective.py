"""What the crop networks are trained for. Real photos teach appearance; rendered people teach the rest."""

import math

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from hypocap.body.points import COCO_POINTS
from hypocap.geometry.arrays import like
from hypocap.geometry.crops import CROP_ASPECT, CROP_HEIGHT
from hypocap.networks.crop import CropNetworks, Reading
from hypocap.networks.encoder import CELLS, as_map
from hypocap.networks.heatmaps import heatmap_loss, log_probabilities
from hypocap.training.lifting import guessed, laplace_loss, nearness, state_loss, weighted_mean
from hypocap.training.loop import Batch, Objective
from hypocap.training.pictures import draw_keypoints, sheet
from hypocap.training.ranking import Surface, joint_errors, rank_loss, spoiled
from hypocap.training.rates import learning_rate
from hypocap.training.trunks import trunk_outputs

_SAMPLED, _SPOILED, _NOISE_LEVELS = 7, 3, 4
_MISLABELLED_NATS = 8.0
PEAK_ERROR = 0.017
"""The typical error of a heatmap's peak on a real photo, in crop units."""


def _heat_losses(
    heat: Tensor, outside: Tensor, batch: Batch, progress: float, made_weight: float
) -> dict[str, Tensor]:
    places = torch.cat([batch["keypoints"][..., :2], batch["state"][:, COCO_POINTS, :2]])
    known, real = places.isfinite().all(-1).float(), len(batch["keypoints"])
    nats = heatmap_loss(heat, outside, places.nan_to_num() / like((CROP_ASPECT, 1), places), blur_cells=0.9)
    # Late in training, a label that the network finds very unlikely is more often wrong than hard.
    trust = torch.where(nats[:real].detach() > _MISLABELLED_NATS, 1 - 0.8 * min(2 * progress, 1), 1)
    return {
        "heat_real": weighted_mean(nats[:real], known[:real] * trust),
        "heat_made": made_weight * nats[real:].mean(),
    }


def glance_losses(glance: Tensor, beyond: Tensor, batch: Batch, progress: float) -> dict[str, Tensor]:
    """`beyond` is set against the judge's logits, which lie lower than DINOv2's own."""
    return _heat_losses(*log_probabilities(glance, beyond + 10), batch, progress, made_weight=0.2)


class CropObjective(Objective):
    def __init__(self, network: CropNetworks) -> None:
        super().__init__()
        self.network, self.surface = network, Surface()
        network.lifter.requires_grad_(False)  # Pictures are too few to teach it anything.

    def rate(self, name: str, parameter: Tensor) -> float:
        return learning_rate(name, parameter)

    def forward(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        network, keypoints, state = self.network, batch["keypoints"], batch["state"]
        real, made = slice(len(keypoints)), slice(len(keypoints), None)
        tokens, *seen_again = trunk_outputs(network, batch)
        encoding = network.encoder.neck(tokens, *seen_again)
        losses = _heat_losses(encoding.heat, encoding.outside, batch, progress, made_weight=0.3)
        glance, beyond = network.encoder.glance(tokens), network.encoder.beyond(tokens).detach()
        rough = glance_losses(glance, beyond, batch, progress)
        losses["glance"] = 0.3 * (rough["heat_real"] + rough["heat_made"])
        surface, seen = batch["surface"], as_map(network.surface(encoding.cells[made]).float(), CELLS[0])
        seen = 0.3 * F.interpolate(seen, surface.shape[1:3], mode="bilinear").permute(0, 2, 3, 1)
        losses["surface"] = 3 * weighted_mean((seen - surface[..., :4]).abs(), surface[..., 4:])

        # Peaks on renders are more exact than on photos, so they are shaken.
        peaks, tan_half = encoding.peaks, guessed(batch["tan_half"])
        peaks[made, :, :2] += (
            0.01 * torch.rand_like(peaks[made, :1, :1]) * torch.randn_like(peaks[made, :, :2])
        )
        reading = network.read(encoding, tan_half)
        photos, renders = reading.rows(real), reading.rows(made)
        centre, scale = (part[:, COCO_POINTS, :3] for part in (photos.centre, photos.scale))
        losses["read_real"] = 1.5 * laplace_loss(centre, scale, keypoints, nearness(keypoints.nan_to_num()))
        losses["read_made"] = state_loss(renders.centre, renders.scale, state, network.used)
        losses["shape"] = 0.2 * F.mse_loss(renders.shape, batch["shape"])
        losses["bound"] = min(4 * progress, 1) * self._bound_loss(
            photos, keypoints, tan_half[real], encoding.tips[real]
        )
        losses["noise"] = self._noise_loss(renders, state)
        ranked = reading.rows(slice(len(keypoints) // 2, None))
        return losses | self._rank_losses(
            ranked, keypoints[len(keypoints) // 2 :], state, batch["tan_half"][made]
        )

    def _bound_loss(self, photos: Reading, keypoints: Tensor, tan_half: Tensor, tips: Tensor) -> Tensor:
        """Keep a real photo's answer near what the lifter makes of its true keypoints."""
        inside = (keypoints[..., :2].abs() < self.network.map_units[:2]).all(-1, keepdim=True)
        with torch.no_grad():
            given = torch.where(inside, F.pad(keypoints[..., :2], (0, 1), value=0.8), photos.peaks)
            centre, scale = self.network.lifter(given, tan_half, tips)
        beyond = ((photos.centre - centre).abs() - scale).clamp(min=0)
        return 3 * weighted_mean(
            beyond, self.network.used * nearness(centre) * (inside.sum(1, keepdim=True) >= 8)
        )

    def _noise_loss(self, renders: Reading, state: Tensor) -> Tensor:
        hyponet = self.network.hyponet
        z = hyponet.standardise(state[:, None], renders.centre, renders.scale).clamp(-8, 8)
        time = (torch.rand(len(z), _NOISE_LEVELS, 1, 1, device=z.device) * 1.1).clamp(max=1) * math.pi / 2
        noise = torch.randn(len(z), _NOISE_LEVELS, *z.shape[2:], device=z.device) * hyponet.used
        condition = hyponet.condition(renders.centre, renders.scale, renders.local, renders.cells)
        velocity = hyponet.velocity(time.cos() * z + time.sin() * noise, time, renders.scale, condition)
        return weighted_mean((velocity - (time.cos() * noise - time.sin() * z)).square(), hyponet.used)

    def _rank_losses(
        self, reading: Reading, keypoints: Tensor, state: Tensor, tan_half: Tensor
    ) -> dict[str, Tensor]:
        """Real photos rank candidates by their 2D labels, and renders by joint and vertex error too."""
        centre, scale, _, _, local, cells, detail, heat = (part.detach() for part in reading)
        scorenet, made = self.network.scorenet, slice(len(keypoints), None)
        with torch.no_grad():
            noise = torch.randn(len(centre), _SAMPLED + _SPOILED, *centre.shape[1:], device=centre.device)
            states = self.network.hyponet.sample(
                noise * (0.3 + torch.rand_like(noise[:, :1, :1, :1])), centre, scale, local, cells
            )
            states[made, -1] = torch.lerp(states[made, -1], state, torch.rand_like(state[:, :1, :1]))
            states[:, _SAMPLED:] = spoiled(states[:, _SAMPLED:]) * scorenet.used
            places = torch.cat([keypoints[..., :2], state[:, COCO_POINTS, :2]])[:, None]
            errors = {
                "picture": (
                    (states[:, :, COCO_POINTS, :2] - places).norm(dim=-1) * nearness(places)[..., 0]
                ).nansum(-1),
                "joints": joint_errors(states[made], state, nearness(state)[..., 0]),
                "vertices": self.surface.errors(states[made], state, tan_half),
            }
            way = (scorenet.standardise(state[:, None], centre[made], scale[made])).clamp(-8, 8)
            way = way - scorenet.standardise(states[made], centre[made], scale[made])
        verdict = scorenet(states, centre, scale, local, cells, detail, heat)
        scores = {
            "picture": verdict.picture_score,
            "joints": verdict.score[made],
            "vertices": verdict.score[made],
        }
        chosen = [name for name in scores if getattr(self.network.settings, f"rank_by_{name}")]
        losses = {f"rank_{name}": 0.5 * rank_loss(scores[name], errors[name]) for name in chosen}
        miss = F.smooth_l1_loss(verdict.correction[made], way, reduction="none", beta=0.5)
        return losses | {"correction": weighted_mean(miss, scorenet.used)}

    def picture(self, batch: Batch) -> np.ndarray | None:
        rows = np.unique(np.linspace(0, len(batch["crops"]) - 1, 32).astype(int))
        centre = self.network.encode(batch["crops"][rows], batch["tan_half"][rows]).centre
        crops = batch["crops"][rows].cpu().numpy()
        for crop, places in zip(crops, centre[:, COCO_POINTS, :2].cpu().numpy(), strict=True):
            draw_keypoints(crop, (places + (CROP_ASPECT, 1)) * CROP_HEIGHT / 2)
        return sheet(crops, 8)
