"""The close-up readers: MediaPipe's hand and face landmark networks, and our heads from landmarks to a pose.

TensorFlow pads a strided convolution at the bottom and right, and PyTorch at the top and left. The two agree
once the picture and every kernel are turned by half a turn, so that is how these networks hold them.
"""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.hands import HIGHEST_RAD, LOWEST_RAD, MAX_JAW_RAD
from hypocap.body.skeleton import EXPRESSIONS
from hypocap.networks.details_contract import (
    FACE_CROP_PX,
    FACE_FEATURES,
    FACE_MARKS,
    HAND_CROP_PX,
    HAND_FEATURES,
    HAND_MARKS,
)
from hypocap.networks.graphs import Graph
from hypocap.networks.layers import mlp
from hypocap.networks.mobile import Conv, Trunk, depthwise, pointwise

# fmt: off
_HAND_STAGES = ((1, 16, 3, 1, 1), (4, 24, 3, 2, 1), (6, 24, 3, 1, 1), (6, 40, 5, 2, 2), (6, 80, 3, 2, 3),
                (6, 112, 5, 1, 3), (6, 192, 5, 2, 4))
# fmt: on
_HAND_WIDTH = 1152
_HAND_DEPTH_SCALE = 2.5  # MediaPipe trains its hands' depths at 0.4 of their size.


@dataclass(frozen=True)
class Settings:
    hand_width: int = 256
    face_width: int = 96


def _half_turned(crops: Tensor) -> Tensor:
    """Turn RGB bytes (N, H, W, 3) into what the convolutions take."""
    return crops.float().flip(1, 2).permute(0, 3, 1, 2) / 255


def _from_pixels(marks_px: Tensor, side_px: int, depth_scale: float = 1) -> Tensor:
    """Return landmarks (N, P, 3) in units that run from -1 to 1 across the crop."""
    marks = marks_px * (2 / side_px)
    return torch.cat([marks[..., :2] - 1, marks[..., 2:] * depth_scale], -1)


class HandLandmarks(nn.Module):
    """hand_landmark_full.tflite."""

    def __init__(self) -> None:
        super().__init__()
        self.trunk = Trunk(24, _HAND_STAGES)
        self.top = nn.Sequential(*pointwise(_HAND_STAGES[-1][1], _HAND_WIDTH), *depthwise(_HAND_WIDTH))
        self.out = nn.Linear(_HAND_WIDTH, 2 + 6 * HAND_MARKS)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        out = self.out(self.top(self.trunk(_half_turned(crops))[-1]).mean((2, 3)))
        points = out[:, 2:].reshape(-1, 2, HAND_MARKS, 3)
        marks = _from_pixels(points[:, 0], HAND_CROP_PX, _HAND_DEPTH_SCALE)
        return marks, out[:, 1].sigmoid(), (-out[:, 0]).sigmoid(), points[:, 1]


class _FaceBlock(nn.Module):
    def __init__(self, inputs: int, outputs: int, stride: int = 1) -> None:
        super().__init__()
        self.layers = nn.Sequential(Conv(inputs, inputs, 3, stride, groups=inputs), Conv(inputs, outputs))
        self.shrink = nn.MaxPool2d(stride) if stride > 1 else nn.Identity()
        self.activation, self.added = nn.PReLU(outputs), outputs - inputs

    def forward(self, x: Tensor) -> Tensor:
        shortcut = F.pad(self.shrink(x), (0, 0, 0, 0, 0, self.added)) if self.added else self.shrink(x)
        return self.activation(shortcut + self.layers(x))


def _face_branch(blocks: int, outputs: int) -> nn.Sequential:
    wide = [_FaceBlock(128, 128, 2), *(_FaceBlock(128, 128) for _ in range(blocks))]
    last = Conv(32, outputs, 3)
    last.padding = (0, 0)
    return nn.Sequential(*wide, Conv(128, 32), nn.PReLU(32), _FaceBlock(32, 32), last, nn.Flatten())


class FaceLandmarks(nn.Module):
    """face_landmark.tflite, cut down to the landmarks that we use."""

    def __init__(self) -> None:
        super().__init__()
        self.trunk, width = nn.Sequential(Conv(3, 16, 3, 2), nn.PReLU(16)), 16
        for stage, outputs in enumerate((16, 32, 64, 128, 128)):
            if stage:
                self.trunk.append(_FaceBlock(width, outputs, 2))
            self.trunk.extend(_FaceBlock(outputs, outputs) for _ in range(2))
            width = outputs
        self.marks, self.presence = _face_branch(2, 3 * len(FACE_MARKS)), _face_branch(0, 1)

    def forward(self, crops: Tensor) -> tuple[Tensor, Tensor]:
        features = self.trunk(_half_turned(crops))
        marks_px = self.marks(features).reshape(-1, len(FACE_MARKS), 3)
        return _from_pixels(marks_px, FACE_CROP_PX), self.presence(features)[:, 0].sigmoid()


class PoseHead(nn.Module):
    """Features to bounded values, the turn from the landmarks' frame to the joint's, and spreads."""

    centre: Tensor
    scale: Tensor
    lowest: Tensor
    highest: Tensor
    calibration: Tensor

    def __init__(self, features: int, width: int, lowest: Tensor, highest: Tensor, spreads: int) -> None:
        super().__init__()
        self.sizes = [len(lowest), 3, spreads]
        self.first, self.middle = nn.Linear(features, width), mlp(width, width, width)
        self.last = nn.Linear(width, sum(self.sizes))
        self.register_buffer("centre", torch.zeros(features))
        self.register_buffer("scale", torch.ones(features))
        self.register_buffer("lowest", lowest)
        self.register_buffer("highest", highest)
        self.register_buffer("calibration", torch.ones(spreads))

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        hidden = self.first(((features - self.centre) / self.scale).clamp(-5, 5))
        hidden = F.gelu(hidden + self.middle(F.gelu(hidden)))
        shares, rotvec, spreads = self.last(hidden).split(self.sizes, -1)
        values = self.lowest + shares.sigmoid() * (self.highest - self.lowest)
        return values, rotvec, (0.02 + F.softplus(spreads - 1)) * self.calibration


class DetailsNet(nn.Module):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings, self.hand, self.face = settings, HandLandmarks(), FaceLandmarks()
        lowest, highest = (torch.tensor(limit).float().flatten() for limit in (LOWEST_RAD, HIGHEST_RAD))
        self.hand_head = PoseHead(HAND_FEATURES, settings.hand_width, lowest, highest, spreads=16)
        highest = torch.tensor([MAX_JAW_RAD] + [1.0] * EXPRESSIONS)
        self.face_head = PoseHead(FACE_FEATURES, settings.face_width, 0 * highest, highest, spreads=2)

    def hand_marks(self, crops: Tensor) -> tuple[Tensor, ...]:
        """Return the landmarks, how surely there is a hand and it is a left one, and its shape in metres."""
        return self.hand(crops)

    def face_marks(self, crops: Tensor) -> tuple[Tensor, ...]:
        """Return the landmarks, and how surely there is a face."""
        return self.face(crops)

    def hand_pose(self, features: Tensor) -> tuple[Tensor, ...]:
        """Return 20 angles, the wrist's turn, and the rotation spreads of the wrist and 15 finger joints."""
        return self.hand_head(features)

    def face_pose(self, features: Tensor) -> tuple[Tensor, ...]:
        """Return the jaw's opening and the expression, the head's turn, and the head's and jaw's spreads."""
        return self.face_head(features)

    def graphs(self) -> dict[str, Graph]:
        examples = {
            "hand_marks": torch.zeros(2, HAND_CROP_PX, HAND_CROP_PX, 3, dtype=torch.uint8),
            "face_marks": torch.zeros(2, FACE_CROP_PX, FACE_CROP_PX, 3, dtype=torch.uint8),
            "hand_pose": torch.zeros(2, HAND_FEATURES),
            "face_pose": torch.zeros(2, FACE_FEATURES),
        }
        return {method: Graph({"batch": example}, {"batch": [0]}) for method, example in examples.items()}
