"""The matching and losses of Motions as Queries. Their weights are not published; these follow DETR's."""

import torch
import torch.nn.functional as F
from scipy.optimize import linear_sum_assignment
from torch import Tensor

from hypocap.geometry.boxes import box_area, intersection, iou
from hypocap.networks.paper.motions import PaperMotionNet, Tracks
from hypocap.training.lifting import weighted_mean
from hypocap.training.loop import Batch, Objective

_PRESENCE, _BOX, _OVERLAP = 2.0, 5.0, 2.0
_L1_WEIGHTS = {"box": 4 * _BOX, "places": 10.0, "joints": 10.0, "rotations": 5.0, "expression": 1.0}
"""Of the mean over a field's numbers."""
_FOCAL_ALPHA, _FOCAL_GAMMA = 0.25, 2


def generalised_iou(a: Tensor, b: Tensor) -> Tensor:
    """Return the overlap, less the share of the box around both that neither covers."""
    hull = box_area(torch.cat([a[..., :2].minimum(b[..., :2]), a[..., 2:].maximum(b[..., 2:])], -1))
    union = box_area(a) + box_area(b) - box_area(intersection(a, b))
    return iou(a, b) - 1 + union / hull.clamp(min=1e-9)


def focal_loss(logits: Tensor, truth: Tensor) -> Tensor:
    nats = F.binary_cross_entropy_with_logits(logits, truth, reduction="none")
    balance = truth * _FOCAL_ALPHA + (1 - truth) * (1 - _FOCAL_ALPHA)
    return balance * (logits.sigmoid() - truth).abs() ** _FOCAL_GAMMA * nats


@torch.no_grad()
def match(tracks: Tracks, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
    """Give each person one query for the whole clip. Return each pair's clip, query and person."""
    boxes, true_boxes = tracks.box[:, :, None], batch["box"][:, None]
    missed = (tracks.places[:, :, None] - batch["places"][:, None]).abs().mean((-2, -1))
    cost = (
        _L1_WEIGHTS["box"] * (boxes - true_boxes).abs().mean(-1)
        - _OVERLAP * generalised_iou(boxes, true_boxes)
        + _L1_WEIGHTS["places"] * missed
        - _PRESENCE * tracks.presence.sigmoid()[:, :, None]
    )
    present = batch["presence"]
    cost = (cost * present[:, None]).sum(-1) / present.sum(-1).clamp(min=1)[:, None]
    pairs = []
    for clip, (costs, seen) in enumerate(zip(cost.nan_to_num().cpu(), present.any(-1).cpu(), strict=True)):
        people = seen.nonzero()[:, 0].tolist()
        queries, columns = linear_sum_assignment(costs[:, people])
        pairs += [(clip, query, people[column]) for query, column in zip(queries, columns, strict=True)]
    clips, queries, persons = torch.tensor(pairs, dtype=torch.long, device=cost.device).view(-1, 3).T
    return clips, queries, persons


class MotionsObjective(Objective):
    def __init__(self, network: PaperMotionNet) -> None:
        super().__init__()
        self.network = network

    def rate(self, name: str, parameter: Tensor) -> float:
        return 5e-5 if name.startswith("vit.") else 2e-4

    def forward(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        tracks = self.network(batch["frames"], batch["focal"])
        clip, query, person = match(tracks, batch)
        found = Tracks(*(field[clip, query] for field in tracks))
        truth = Tracks(*(batch[name][clip, person] for name in Tracks._fields))
        present = torch.zeros_like(tracks.presence).index_put((clip, query), truth.presence)
        losses = {
            "presence": _PRESENCE * focal_loss(tracks.presence, present).sum() / present.sum().clamp(min=1)
        }
        each = {
            name: weight * (getattr(found, name) - getattr(truth, name)).abs().flatten(2).mean(-1)
            for name, weight in _L1_WEIGHTS.items()
        }
        each["overlap"] = _OVERLAP * (1 - generalised_iou(found.box, truth.box))
        each["depth"] = (found.depth_m.log() - truth.depth_m.clamp(min=0.1).log()).abs()
        each["shape"] = (found.shape[:, None] - truth.shape).abs().mean(-1)
        return losses | {name: weighted_mean(values, truth.presence) for name, values in each.items()}
