"""What MotionNet's finder is trained for: presence, boxes, keypoints, identity and body, frame by frame."""

import cv2
import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from hypocap.geometry.boxes import box_centre, box_size, iou
from hypocap.networks.contract import FRAME_STRIDE
from hypocap.networks.finder import REGION_MARGIN, FrameMaps
from hypocap.networks.heatmaps import heatmap_loss
from hypocap.networks.motion import MotionNet
from hypocap.training.lifting import weighted_mean
from hypocap.training.loop import Batch, Objective
from hypocap.training.pictures import draw_keypoints, sheet
from hypocap.training.rates import learning_rate
from hypocap.training.trunks import trunk_outputs

_REGIONS, _GIVEN = 18, 7
"""Regions read in each frame. Up to `_GIVEN` are true boxes, shaken; the rest are the best proposals."""
_PER_PERSON = (
    "visible_box",
    "box",
    "keypoints",
    "visibility",
    "identity",
    "details",
)


class FrameObjective(Objective):
    def __init__(self, network: MotionNet) -> None:
        super().__init__()
        self.network = network
        network.lifter.requires_grad_(False)

    def rate(self, name: str, parameter: Tensor) -> float:
        # There are few whole scenes, and the transformer would soon know them by heart.
        return learning_rate(name, parameter) * (0.4 if ".vit." in name else 1)

    def forward(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        maps = self.network.encoder.neck(*trunk_outputs(self.network, batch))
        people = batch["visible_box"].nan_to_num()
        regions, given = _choose_regions(maps, people)
        seen, (heat, outside) = self.network.reader(maps.coarse, maps.fine, regions)
        overlap, owner = iou(regions[:, :, None], people[:, None]).max(-1)
        frame = torch.arange(len(people), device=people.device)[:, None]
        truth = {name: batch[name][frame, owner] for name in _PER_PERSON}
        matched = (overlap > 0.45).float()

        cell = (box_centre(regions) / FRAME_STRIDE).long().clamp(min=0)
        rows, columns = maps.centre.shape[1:]
        unsure = batch["unsure"][frame, cell[..., 1].clamp(max=rows - 1), cell[..., 0].clamp(max=columns - 1)]
        fit = iou(seen.visible_box.detach(), truth["visible_box"].nan_to_num())
        presence = F.binary_cross_entropy_with_logits(
            seen.presence, ((fit - 0.4) / 0.3).clamp(0, 1), reduction="none"
        )
        places = (truth["keypoints"] - box_centre(regions)[:, :, None]) / (
            box_size(regions)[:, :, None] * REGION_MARGIN / 2
        )
        nats = heatmap_loss(heat, outside, places.flatten(0, 1).nan_to_num(), blur_cells=0.7).view(
            *regions.shape[:2], -1
        )
        shown = F.binary_cross_entropy_with_logits(
            seen.visibility, truth["visibility"].nan_to_num(), reduction="none"
        )
        details = (seen.details - truth["details"].nan_to_num()).abs()
        return _dense_losses(maps, people, batch["unsure"]) | {
            "presence": 2 * weighted_mean(presence, torch.where(given, 0.3, 1) * (~unsure | (overlap > 0.5))),
            "visible_box": 2 * _box_loss(seen.visible_box, truth["visible_box"], (overlap > 0.3).float()),
            "box": _box_loss(seen.box, truth["box"], matched),
            "visibility": 0.5 * weighted_mean(shown, matched * truth["visibility"].isfinite()),
            "heat": 0.7 * weighted_mean(nats, matched[..., None] * places.isfinite().all(-1)),
            "identity": 0.3
            * _identity_loss(seen.identity, torch.where(overlap > 0.55, truth["identity"], -1)),
            "details": weighted_mean(details, matched[..., None] * truth["details"].isfinite()),
        }

    def picture(self, batch: Batch) -> np.ndarray:
        rows = np.unique(np.linspace(0, len(batch["frames"]) - 1, 12).astype(int))
        maps = self.network.encode(batch["frames"][rows])
        seen = self.network.reader(maps.coarse, maps.fine, _proposals(maps))[0]
        frames = batch["frames"][rows].cpu().numpy()
        for index, region in (seen.presence > 0).nonzero().tolist():
            x0, y0, x1, y1 = seen.visible_box[index, region].int().tolist()
            cv2.rectangle(frames[index], (x0, y0), (x1, y1), (255, 220, 0))
            draw_keypoints(frames[index], seen.keypoints[index, region, :, :2].cpu().numpy())
        return sheet(frames, 4)


def _proposals(maps: FrameMaps) -> Tensor:
    """Return the boxes (B, _REGIONS, 4) at the highest peaks."""
    centre = maps.centre.detach()
    peaks = torch.where(centre == F.max_pool2d(centre, 3, 1, 1), centre, -torch.inf)
    cells = peaks.flatten(1).topk(_REGIONS).indices
    return maps.box.detach().flatten(1, 2).gather(1, cells[..., None].expand(-1, -1, 4))


def _choose_regions(maps: FrameMaps, people: Tensor) -> tuple[Tensor, Tensor]:
    """Return the boxes to read, and which of them are true ones."""
    true = F.pad(people[:, :_GIVEN], (0, 0, 0, _REGIONS - _GIVEN))
    given = box_size(true)[..., 1] > 0
    shaken = true + 0.07 * torch.randn_like(true) * box_size(true).repeat(1, 1, 2)
    return torch.where(given[..., None], shaken, _proposals(maps).flip(1)), given


def _dense_losses(maps: FrameMaps, people: Tensor, unsure: Tensor) -> dict[str, Tensor]:
    """CenterNet's focal loss on centres, and each box from the cells near its centre."""
    ys, xs = (
        (torch.arange(side, device=people.device) + 0.5) * FRAME_STRIDE for side in maps.centre.shape[1:]
    )
    sigma = (0.11 * box_size(people)).clamp(min=FRAME_STRIDE / 2)
    across, down = (
        ((line[:, None] - box_centre(people)[:, None, :, axis]) / sigma[:, None, :, axis]).square()
        for axis, line in enumerate((xs, ys))
    )
    across, down = (-0.5 * (d - d.amin(1, keepdim=True)) for d in (across, down))
    closeness = (across[:, None] + down[:, :, None]).exp() * (box_size(people).amin(-1) > 0)[:, None, None]
    heat, owner = closeness.max(-1)
    logit, chance, peak = maps.centre, maps.centre.sigmoid(), heat == 1
    missed = (1 - chance).square() * F.softplus(-logit)
    false = (1 - heat) ** 4 * chance.square() * F.softplus(logit) * (~unsure | (heat > 0.01))
    frame = torch.arange(len(people), device=people.device)[:, None, None]
    weights = heat * (heat > 0.15) / closeness.sum((1, 2)).clamp(min=1)[frame, owner]
    return {
        "centre": torch.where(peak, missed, false).sum() / peak.sum().clamp(min=1),
        "dense_box": 2 * _box_loss(maps.box, people[frame, owner], weights),
    }


def _box_loss(boxes: Tensor, truth: Tensor, weights: Tensor) -> Tensor:
    """One less the overlap, plus the corners' distances, which still guide where nothing overlaps."""
    weights, truth = weights * truth[..., 0].isfinite(), truth.nan_to_num()
    distance = (boxes - truth).abs().mean(-1) / box_size(truth).mean(-1).clamp(min=8)
    return weighted_mean(1 - iou(boxes, truth) + (2 * distance).log1p(), weights)


def _identity_loss(vectors: Tensor, identity: Tensor) -> Tensor:
    """Each sighting must pick out its own person in the pair's other frame, among everyone in the batch."""
    frame = torch.arange(len(identity), device=identity.device).repeat_interleave(identity.shape[1])
    vectors, identity = vectors.flatten(0, 1), identity.flatten()
    known, paired = identity >= 0, (frame[:, None] ^ 1) == frame
    same = (identity[:, None] == identity) & known
    with torch.autocast(vectors.device.type, enabled=False):
        logits = (vectors @ vectors.T / 0.1).masked_fill(~known | same & ~paired, -1e4)
    # People of the same clip share its light and background, so telling them apart counts for more.
    logits = logits + 2.0 * (frame[:, None] // 2 == frame // 2)
    wanted = same & paired
    nats = logits.logsumexp(1) - logits.masked_fill(~wanted, -1e4).logsumexp(1)
    return weighted_mean(nats, wanted.any(1).float())
