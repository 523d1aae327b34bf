"""MediaPipe's convolutional networks, which are stacks of MobileNetV2 blocks with normalisation folded in."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

FINE_WIDTH = 48

Stage = tuple[int, int, int, int, int]
"""Expansion factor, output width, kernel, stride, number of blocks."""


class Conv(nn.Conv2d):
    """A convolution whose weights are `weight * gain`.

    Folding in the normalisation leaves channels of very different sizes. With that size held in `gain`,
    one learning rate suits them all.
    """

    gain: Tensor

    def __init__(self, inputs: int, outputs: int, kernel: int = 1, stride: int = 1, groups: int = 1) -> None:
        super().__init__(inputs, outputs, kernel, stride, kernel // 2, groups=groups)
        self.register_buffer("gain", torch.ones(outputs, 1, 1, 1))

    def forward(self, x: Tensor) -> Tensor:
        return self._conv_forward(x, self.weight * self.gain, self.bias)


def depthwise(width: int, kernel: int = 3, stride: int = 1) -> list[nn.Module]:
    return [Conv(width, width, kernel, stride, groups=width), nn.ReLU6(inplace=True)]


def pointwise(inputs: int, outputs: int) -> list[nn.Module]:
    return [Conv(inputs, outputs), nn.ReLU6(inplace=True)]


class InvertedResidual(nn.Module):
    def __init__(self, inputs: int, expansion: int, outputs: int, kernel: int, stride: int) -> None:
        super().__init__()
        wide = inputs * expansion
        expand = pointwise(inputs, wide) if expansion > 1 else []
        self.layers = nn.Sequential(*expand, *depthwise(wide, kernel, stride), Conv(wide, outputs))
        self.residual = expansion > 1 and stride == 1 and inputs == outputs

    def forward(self, x: Tensor) -> Tensor:
        return x + self.layers(x) if self.residual else self.layers(x)


class Trunk(nn.Module):
    """RGB in [0, 1] to the output of each stage."""

    def __init__(self, stem: int, stages: Sequence[Stage]) -> None:
        super().__init__()
        self.stem = nn.Sequential(Conv(3, stem, 3, 2), nn.ReLU6(inplace=True))
        self.stages, width = nn.ModuleList(), stem
        for expansion, outputs, kernel, stride, count in stages:
            first = InvertedResidual(width, expansion, outputs, kernel, stride)
            rest = (InvertedResidual(outputs, expansion, outputs, kernel, 1) for _ in range(count - 1))
            self.stages.append(nn.Sequential(first, *rest))
            width = outputs

    def forward(self, image: Tensor) -> list[Tensor]:
        outputs = [self.stem(image)]
        for stage in self.stages:
            outputs.append(stage(outputs[-1]))
        return outputs[1:]


@dataclass(frozen=True)
class BlazePoseSize:
    stages: tuple[Stage, ...]
    taps: tuple[int, int, int, int]
    """The stages that end at strides 4, 8, 16 and 32."""

    @property
    def widths(self) -> list[int]:
        return [self.stages[tap][1] for tap in self.taps]


# fmt: off
BLAZEPOSE_FULL = BlazePoseSize(
    ((1, 16, 3, 1, 1), (4, 24, 3, 2, 1), (6, 24, 3, 1, 1), (6, 32, 5, 2, 2), (6, 64, 3, 2, 3),
     (6, 88, 5, 1, 3), (6, 144, 5, 2, 4)),
    taps=(2, 3, 5, 6),
)
BLAZEPOSE_HEAVY = BlazePoseSize(
    ((1, 24, 3, 1, 1), (4, 32, 3, 2, 2), (6, 32, 3, 1, 2), (6, 56, 5, 2, 4), (6, 112, 3, 2, 6),
     (6, 160, 5, 1, 6), (6, 272, 5, 2, 8)),
    taps=(2, 3, 5, 6),
)
# fmt: on
BLAZEPOSE = {"full": BLAZEPOSE_FULL, "heavy": BLAZEPOSE_HEAVY}


class BlazePose(nn.Module):
    """The heatmap branch of Google's BlazePose, for pictures whose sides are multiples of 32."""

    def __init__(self, size: BlazePoseSize, landmarks: Sequence[int]) -> None:
        super().__init__()
        self.landmarks = list(landmarks)
        self.taps, self.trunk = size.taps, Trunk(24, size.stages)
        *lower, top = size.widths
        self.laterals = nn.ModuleList(nn.Sequential(*depthwise(w), *pointwise(w, FINE_WIDTH)) for w in lower)
        wide = 6 * top
        self.top = nn.Sequential(
            *pointwise(top, wide), *depthwise(wide), *depthwise(wide), *pointwise(wide, FINE_WIDTH)
        )
        self.heatmaps = Conv(FINE_WIDTH, len(landmarks))

    def forward(self, image: Tensor) -> tuple[list[Tensor], Tensor]:
        """Return the maps at strides 4 to 32, and their blend at stride 4, which `heatmaps` reads."""
        outputs = self.trunk(image)
        maps = [outputs[tap] for tap in self.taps]
        fine = self.top(maps[3])
        for level in (2, 1, 0):
            fine = F.interpolate(fine, scale_factor=2, mode="bilinear") + self.laterals[level](maps[level])
        return maps, fine
