"""MotionNet's queries. Each stands for one person, and reads that person's sighting in frame after frame.

A query starts from a sighting that no other query claims. It carries where its person is and is heading,
what they look like, and a hidden state. In each frame it attends over all sightings, or to none; at the
end of a window it attends over its own states, to decide in which frames its person is really there.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.geometry.boxes import box_centre, box_size, iou
from hypocap.networks.contract import HIDDEN_WIDTH, QUERY_LAYOUT, SIGHTING_LAYOUT
from hypocap.networks.layers import mlp

_PAIR_FEATURES, _OWN_FEATURES, _WIDTH = 23, 6, 48


def _squash(x: Tensor) -> Tensor:
    return x.sign() * x.abs().log1p()


def _own_features(sightings: Tensor) -> Tensor:
    box, visible_box, presence, visibility, sure, _ = sightings.split(SIGHTING_LAYOUT, -1)
    size = box_size(box).clamp(min=1)
    shown = iou(box, visible_box)[..., None]
    return torch.cat([presence / 2, visibility / 2, 4 * sure - 2, shown, (size / 60).log() / 2], -1)


def expected_box(queries: Tensor) -> Tensor:
    """Carry each box forward, ever more cautiously as the time since its last sighting grows."""
    box, velocity, unseen_s, *_ = queries.split(QUERY_LAYOUT, -1)
    return box + torch.cat([velocity, velocity], -1) * unseen_s / (1 + 0.25 * unseen_s)


def _pair_features(queries: Tensor, sightings: Tensor) -> Tensor:
    """Compare queries with sightings, whose leading axes broadcast, in units of the person's size."""
    last_box, _, unseen_s, usual, latest, _ = queries.split(QUERY_LAYOUT, -1)
    box, visible_box, _, _, _, identity = sightings.split(SIGHTING_LAYOUT, -1)
    expected = expected_box(queries)
    size = box_size(expected).clamp(min=1)
    unit = size.amax(-1, keepdim=True)
    miss, step = ((box_centre(box) - box_centre(start)) / unit for start in (expected, last_box))
    leeway = 0.05 + 0.4 * unseen_s
    features = [
        _squash(10 * (box - expected) / unit).abs(),
        _squash(miss / leeway).abs(),
        _squash(step / leeway).abs(),
        _squash(6 * (box_size(box).clamp(min=1) / size).log()).abs(),
        *(3 * iou(a, b)[..., None] for a, b in ((expected, box), (expected, visible_box), (last_box, box))),
        *(3 * (identity * memory).sum(-1, keepdim=True) - 1.5 for memory in (usual, latest)),
        (unseen_s + 0.02).log() / 2 + 1,
        unseen_s,
        _own_features(sightings),
    ]
    blank = torch.zeros_like(miss[..., :1])
    return torch.cat([feature + blank for feature in features], -1)


class Queries(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.compare, self.recall = nn.Linear(_PAIR_FEATURES, _WIDTH), nn.Linear(HIDDEN_WIDTH, _WIDTH)
        self.affinity = nn.Sequential(nn.GELU(), mlp(_WIDTH, _WIDTH, 1))
        self.begin, self.memory = (
            mlp(_OWN_FEATURES, _WIDTH, HIDDEN_WIDTH),
            nn.GRUCell(_PAIR_FEATURES, HIDDEN_WIDTH),
        )
        self.gates = nn.Linear(HIDDEN_WIDTH, 4)
        self.qkv = nn.Linear(HIDDEN_WIDTH, 3 * HIDDEN_WIDTH)
        self.presence = mlp(2 * HIDDEN_WIDTH + 1, _WIDTH, 1)

    def start(self, sightings: Tensor) -> Tensor:
        """Return a new query for each sighting (..., width)."""
        box, *_, identity = sightings.split(SIGHTING_LAYOUT, -1)
        hidden = self.begin(_own_features(sightings)).tanh()
        return torch.cat([box, torch.zeros_like(box[..., :3]), identity, identity, hidden], -1)

    def attend(self, queries: Tensor, sightings: Tensor) -> Tensor:
        """Return (..., Q, P): the log odds that a query and a sighting are one person, not two."""
        pairs = _pair_features(queries[..., :, None, :], sightings[..., None, :, :])
        return self.affinity(self.compare(pairs) + self.recall(queries[..., None, -HIDDEN_WIDTH:]))[..., 0]

    def update(self, queries: Tensor, sightings: Tensor) -> Tensor:
        """Return each query after reading its own sighting."""
        _, velocity, unseen_s, usual, _, hidden = queries.split(QUERY_LAYOUT, -1)
        box, *_, identity = sightings.split(SIGHTING_LAYOUT, -1)
        features = _pair_features(queries, sightings).reshape(-1, _PAIR_FEATURES)
        hidden = self.memory(features, hidden.reshape(-1, HIDDEN_WIDTH)).reshape(hidden.shape)
        place, size, speed, looks = self.gates(hidden).sigmoid().split(1, -1)
        expected = expected_box(queries)
        miss = box_centre(box) - box_centre(expected)
        centre, half = (
            box_centre(expected) + place * miss,
            torch.lerp(box_size(expected), box_size(box), size) / 2,
        )
        velocity = velocity + speed * miss / (unseen_s + 0.05)
        usual = F.normalize(usual + looks * (identity - usual), dim=-1)
        return torch.cat([centre - half, centre + half, velocity, 0 * unseen_s, usual, identity, hidden], -1)

    def decide(self, hidden: Tensor, sighted: Tensor) -> Tensor:
        """Return presence logits (Q, T) from the states (Q, T, width) where `sighted` (Q, T) is 1."""
        query, key, value = self.qkv(hidden).split(HIDDEN_WIDTH, -1)
        logits = query @ key.transpose(-1, -2) / HIDDEN_WIDTH**0.5 + 30 * (sighted[..., None, :] - 1)
        share = sighted.mean(-1, keepdim=True).expand_as(sighted)[..., None]
        return self.presence(torch.cat([hidden, logits.softmax(-1) @ value, share], -1))[..., 0]
