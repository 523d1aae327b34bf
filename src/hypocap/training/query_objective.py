"""Trains MotionNet's queries on recorded sightings. Each query is held to one whole track."""

from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from scipy.optimize import linear_sum_assignment
from torch import Tensor

from hypocap.files import read_arrays
from hypocap.geometry.boxes import box_centre, box_size, iou, warp_box
from hypocap.networks.contract import HIDDEN_WIDTH, IDENTITY_WIDTH, QUERY_LAYOUT
from hypocap.networks.motion import MotionNet
from hypocap.networks.queries import expected_box
from hypocap.pipeline.following import PATIENCE_S
from hypocap.training.lifting import weighted_mean
from hypocap.training.loop import Batch, Objective
from hypocap.training.sightings import FPS, NOBODY

_STEPS, _QUERIES, _WINDOW = 24, 20, 6
_UNSEEN = sum(QUERY_LAYOUT[:2])
_PRESENCE, _IDENTITY = 8, slice(-IDENTITY_WIDTH, None)
_FALSE_TRACKS = 40_000  # Numbers from here on belong to runs of false sightings.


class QueryBatches:
    """Clips at varied speeds, with the faults that real footage adds to the finder's own."""

    def __init__(self, path: Path, size: int, seed: int) -> None:
        stored, self.size, self.seed = read_arrays(path), size, seed
        self.sightings, self.turn = stored["sightings"].astype(np.float32), stored["turn"]
        self.track = np.stack(
            [_with_false_tracks(*pair) for pair in zip(self.sightings, stored["track"], strict=True)]
        )

    def __call__(self, index: int) -> dict[str, np.ndarray]:
        rng = np.random.default_rng([self.seed, index])
        clips = [self._clip(int(rng.integers(len(self.track))), rng) for _ in range(self.size)]
        return {name: np.stack([clip[name] for clip in clips]) for name in clips[0]}

    def _clip(self, number: int, rng: np.random.Generator) -> dict[str, np.ndarray]:
        stride, length = rng.integers(1, 3), self.track.shape[1]
        frames = rng.integers(length - stride * (_STEPS - 1)) + stride * np.arange(_STEPS)
        sightings, track, turn = (
            self.sightings[number, frames],
            self.track[number, frames],
            self.turn[number, frames],
        )
        turn = turn @ self.turn[number, frames - 1] if stride == 2 else turn
        names, query = np.unique(np.append(track, NOBODY), return_inverse=True)
        query = query[:-1].reshape(track.shape) - 1

        # Real people are less surely found, more alike, and less constant in looks than rendered ones.
        own = rng.standard_normal((len(names), 1 + IDENTITY_WIDTH)).astype(np.float32)[query]
        noise = rng.standard_normal((*track.shape, 5 + IDENTITY_WIDTH), np.float32)
        sightings[..., _PRESENCE] += (
            rng.uniform(0, 0.6) * own[..., 0] + 0.25 * noise[..., 0] - rng.uniform(0, 0.4)
        )
        sightings[..., :4] += (
            rng.uniform(0, 0.04) * noise[..., 1:5] * np.tile(box_size(sightings[..., :4]), 2)
        )
        shared = rng.standard_normal(IDENTITY_WIDTH) * rng.uniform(0, 0.2)
        identity = sightings[..., _IDENTITY] + shared + rng.uniform(0, 0.12) * noise[..., 5:]
        sightings[..., _IDENTITY] = identity / np.linalg.norm(identity, axis=-1, keepdims=True)
        starts, spans = (
            rng.integers(_STEPS, size=len(names)),
            rng.integers(1, 20, len(names)) * (rng.random(len(names)) < 0.3),
        )
        hidden = (np.arange(_STEPS)[:, None] - starts[query]) % 1000 < spans[query]
        query[hidden | (query >= _QUERIES) | (rng.random(track.shape) < rng.uniform(0, 0.1))] = NOBODY
        true = np.pad(names[1 : 1 + _QUERIES] < _FALSE_TRACKS, (0, max(_QUERIES + 1 - len(names), 0)))
        return {
            "sightings": np.where(query[..., None] >= 0, sightings, 1),
            "query": query,
            "true": true,
            "turn": turn if rng.random() < 0.85 else np.broadcast_to(np.eye(3, dtype=np.float32), turn.shape),
            "step_s": np.array([stride / FPS * np.exp(rng.uniform(-0.6, 0.1))], np.float32),
        }


def _with_false_tracks(sightings: np.ndarray, track: np.ndarray) -> np.ndarray:
    """Link each frame's false sightings to the last frame's, since a false one can persist like a person."""
    track, count = track.astype(np.int64), _FALSE_TRACKS
    for frame in range(len(track)):
        false = np.flatnonzero((track[frame] == NOBODY) & (sightings[frame, :, _PRESENCE] > -1.2))
        before = np.flatnonzero(track[frame - 1] >= _FALSE_TRACKS) if frame else false[:0]
        overlap = iou(sightings[frame, false, None, :4], sightings[frame - 1, before, :4])
        track[frame, false], count = count + np.arange(len(false)), count + len(false)
        for now, then in zip(*linear_sum_assignment(overlap, maximize=True), strict=True):
            if overlap[now, then] > 0.5:
                track[frame, false[now]] = track[frame - 1, before[then]]
    return track


class QueryObjective(Objective):
    def __init__(self, network: MotionNet) -> None:
        super().__init__()
        self.network = network
        network.requires_grad_(False).queries.requires_grad_(True)

    def rate(self, name: str, parameter: Tensor) -> float:
        return 5e-3

    def forward(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        decoder, sightings, true = self.network.queries, batch["sightings"], batch["true"]
        wanted = batch["query"][:, :, None] == torch.arange(_QUERIES, device=true.device)[:, None]
        own = wanted.float() @ sightings
        queries = decoder.start(torch.ones_like(own[:, 0]))
        alive = torch.zeros_like(true)
        choices, misses, hidden = [], [], []
        for frame in range(sightings.shape[1]):
            box, velocity, unseen_s, rest = queries.tensor_split([4, _UNSEEN, _UNSEEN + 1], -1)
            unseen_s = unseen_s + batch["step_s"][..., None]
            queries = torch.cat(
                [warp_box(box, batch["turn"][:, frame]).clamp(-4000, 4000), velocity, unseen_s, rest], -1
            )
            alive = alive & (unseen_s[..., 0] <= torch.where(true, PATIENCE_S, 0.5))
            there, sighted = batch["query"][:, frame] >= 0, wanted[:, frame].any(-1)
            affinity = decoder.attend(queries, sightings[:, frame])
            choices.append(_choice_loss(affinity, wanted[:, frame], alive, there, true))
            misses.append(_forecast_loss(expected_box(queries), own[:, frame, :, :4], alive & sighted & true))
            read = torch.where(sighted[..., None], own[:, frame], 1)
            moved = torch.where(alive[..., None], decoder.update(queries, read), decoder.start(read))
            queries, alive = torch.where(sighted[..., None], moved, queries), alive | sighted
            hidden.append(queries[..., -HIDDEN_WIDTH:])

        # A live stream decides frame by frame, so some windows have one frame.
        window = 1 if torch.rand(()) < 0.15 else _WINDOW
        sighted = wanted.any(-1).transpose(1, 2).unflatten(2, (-1, window)).float()
        presence = decoder.decide(torch.stack(hidden, 2).unflatten(2, (-1, window)), sighted)
        wrong = F.binary_cross_entropy_with_logits(
            presence, true[..., None, None].expand_as(presence).float(), reduction="none"
        )
        return {
            "choice": torch.stack(choices[1:]).mean(),
            "forecast": torch.stack(misses[1:]).mean(),
            "presence": 0.5 * weighted_mean(wrong, sighted),
        }


def _choice_loss(affinity: Tensor, wanted: Tensor, alive: Tensor, there: Tensor, true: Tensor) -> Tensor:
    """Cross-entropy of each query's choice, and each sighting's, once they have competed (Sinkhorn)."""
    possible = alive[..., None] & there[:, None]
    odds, wanted = torch.where(possible, affinity.clamp(max=15).exp(), 0), wanted & possible
    by_sighting = torch.ones_like(odds[:, :1])
    for _ in range(3):
        by_query = 1 / (1 + (odds * by_sighting).sum(2, keepdim=True))
        by_sighting = 1 / (1 + (odds * by_query).sum(1, keepdim=True))
    by_query = 1 / (1 + (odds * by_sighting).sum(2, keepdim=True))
    right = (odds * by_query * by_sighting * wanted).sum(2) + by_query[..., 0] * ~wanted.any(2)
    unclaimed = -by_sighting[:, 0].log() * (there & ~wanted.any(1))
    weights = alive * torch.where(true, 1, 0.3)
    return ((-right.clamp(min=1e-6).log() * weights).sum() + 0.5 * unclaimed.sum()) / weights.sum().clamp(
        min=1
    )


def _forecast_loss(expected: Tensor, box: Tensor, known: Tensor) -> Tensor:
    miss = (box_centre(expected) - box_centre(box)).abs() + 0.5 * (box_size(expected) - box_size(box)).abs()
    return weighted_mean((miss.sum(-1) / box_size(box).amax(-1).clamp(min=10)).log1p(), known.float())
