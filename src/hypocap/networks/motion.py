"""MotionNet, after Motions as Queries: one network finds, follows and poses everyone in a clip."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn

from hypocap.body.skeleton import KEYPOINTS
from hypocap.networks.contract import HIDDEN_WIDTH, QUERY_LAYOUT, SIGHTING_LAYOUT
from hypocap.networks.finder import FrameEncoder, FrameMaps, ProposalReader, sharpen
from hypocap.networks.graphs import Graph
from hypocap.networks.layers import add_statistics
from hypocap.networks.lifter import Lifter
from hypocap.networks.queries import Queries


@dataclass(frozen=True)
class Settings:
    encoder_depth: int = 10
    lifter_width: int = 640


class MotionNet(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.encoder, self.reader = FrameEncoder(settings.encoder_depth), ProposalReader()
        self.lifter = Lifter(settings.lifter_width, 3)
        self.queries = Queries()
        add_statistics(self)

    def trunk(self, image: Tensor) -> tuple[Tensor, ...]:
        return self.encoder.trunk(image)

    def encode(self, frames: Tensor) -> FrameMaps:
        """Take 8-bit frames (B, H, W, 3)."""
        return self.encoder(frames.permute(0, 3, 1, 2).float() / 255)

    def read(self, coarse: Tensor, fine: Tensor, boxes: Tensor) -> tuple[Tensor, ...]:
        """Return the fields of `Sightings`, and then the sharpened keypoints."""
        seen, (heat, _) = self.reader(coarse, fine, boxes)
        return *seen, sharpen(heat, self.encoder.landmarks(fine), coarse, boxes)

    def pose(self, peaks: Tensor, tan_half: Tensor) -> tuple[Tensor, Tensor]:
        """Return each person's state and its scale, from their keypoints in crop units."""
        return self.lifter(peaks, tan_half)

    def attend(self, queries: Tensor, sightings: Tensor) -> tuple[Tensor, Tensor]:
        """Return each query's affinity (Q, P) with each sighting, and the query that each would start."""
        return self.queries.attend(queries, sightings), self.queries.start(sightings)

    def update(self, queries: Tensor, sightings: Tensor) -> tuple[Tensor]:
        return (self.queries.update(queries, sightings),)

    def decide(self, hidden: Tensor, sighted: Tensor) -> tuple[Tensor]:
        return (self.queries.decide(hidden, sighted),)

    def graphs(self) -> dict[str, Graph]:
        frames = torch.zeros(1, 64, 96, 3, dtype=torch.uint8)
        with torch.no_grad():
            maps = self.encode(frames)
        read = {"coarse": maps.coarse, "fine": maps.fine, "boxes": torch.ones(1, 2, 4)}
        pose = {
            "peaks": torch.ones(2, KEYPOINTS, 3),
            "tan_half": torch.ones(2),
        }
        pair = {"queries": torch.ones(2, sum(QUERY_LAYOUT)), "sightings": torch.ones(2, sum(SIGHTING_LAYOUT))}
        window = {"hidden": torch.ones(2, 3, HIDDEN_WIDTH), "sighted": torch.ones(2, 3)}
        return {
            "attend": Graph(pair, {name: [0] for name in pair}),
            "update": Graph(pair, {name: [0] for name in pair}),
            "decide": Graph(window, {name: [0, 1] for name in window}),
            "encode": Graph({"frames": frames}, {"frames": [1, 2]}),
            "read": Graph(read, {"coarse": [2, 3], "fine": [2, 3], "boxes": [1]}),
            "pose": Graph(pose, {name: [0] for name in pose}),
        }
