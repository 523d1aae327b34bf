"""HRNet (Sun et al., 2019) with its classification head. Parts have the names that its checkpoints use."""

from collections.abc import Sequence

import torch.nn.functional as F
from torch import Tensor, nn

STRIDE = 32
_EXPANSION = 4


def _conv(inputs: int, outputs: int, kernel: int, stride: int = 1, bias: bool = False) -> nn.Conv2d:
    return nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=bias)


def _unit(
    inputs: int, outputs: int, kernel: int, stride: int = 1, relu: bool = True, bias: bool = False
) -> nn.Sequential:
    layers = [_conv(inputs, outputs, kernel, stride, bias), nn.BatchNorm2d(outputs)]
    return nn.Sequential(*layers, *[nn.ReLU()] * relu)


class _Residual(nn.Module):
    """Convolutions from each of `widths` to the next, added to their input."""

    def __init__(self, widths: Sequence[int], kernels: Sequence[int]) -> None:
        super().__init__()
        self.numbers = range(1, len(widths))
        for number, kernel in zip(self.numbers, kernels, strict=True):
            self.add_module(f"conv{number}", _conv(widths[number - 1], widths[number], kernel))
            self.add_module(f"bn{number}", nn.BatchNorm2d(widths[number]))
        same = widths[0] == widths[-1]
        self.downsample = nn.Identity() if same else _unit(widths[0], widths[-1], 1, relu=False)

    def forward(self, x: Tensor) -> Tensor:
        branch = x
        for number in self.numbers:
            branch = getattr(self, f"conv{number}")(F.relu(branch) if number > 1 else branch)
            branch = getattr(self, f"bn{number}")(branch)
        return F.relu(branch + self.downsample(x))


def _bottlenecks(inputs: int, middle: int, count: int) -> nn.Sequential:
    outputs = _EXPANSION * middle
    starts = [inputs, *[outputs] * (count - 1)]
    return nn.Sequential(*(_Residual((start, middle, middle, outputs), (1, 3, 1)) for start in starts))


def _bridge(widths: Sequence[int], source: int, target: int) -> nn.Module:
    """Bring one branch's map to another's width and resolution."""
    if source == target:
        return nn.Identity()
    if source > target:
        narrow = _unit(widths[source], widths[target], 1, relu=False)
        return narrow.append(nn.Upsample(scale_factor=2 ** (source - target)))
    halvings = [_unit(widths[source], widths[source], 3, 2) for _ in range(target - source - 1)]
    return nn.Sequential(*halvings, _unit(widths[source], widths[target], 3, 2, relu=False))


class _Exchange(nn.Module):
    """Residual blocks on each branch; then every branch receives the sum of all."""

    def __init__(self, widths: Sequence[int], blocks: int) -> None:
        super().__init__()
        levels = range(len(widths))
        self.branches = nn.ModuleList(
            nn.Sequential(*(_Residual((width,) * 3, (3, 3)) for _ in range(blocks))) for width in widths
        )
        self.fuse_layers = nn.ModuleList(
            nn.ModuleList(_bridge(widths, source, target) for source in levels) for target in levels
        )

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        maps = [branch(x) for branch, x in zip(self.branches, maps, strict=True)]
        arriving = (zip(row.children(), maps, strict=True) for row in self.fuse_layers)
        return [F.relu(sum(bridge(x) for bridge, x in pairs)) for pairs in arriving]  # type: ignore[arg-type]


class HRNet(nn.Module):
    """W48 has `width` 48, `exchanges` (1, 4, 3) and 4 `blocks`. The stem and head scale with the width."""

    def __init__(self, width: int, exchanges: Sequence[int], blocks: int) -> None:
        super().__init__()
        stem, widths = 4 * width // 3, [width * 2**level for level in range(4)]
        self.conv1, self.bn1 = _conv(3, stem, 3, 2), nn.BatchNorm2d(stem)
        self.conv2, self.bn2 = _conv(stem, stem, 3, 2), nn.BatchNorm2d(stem)
        self.layer1 = _bottlenecks(stem, stem, blocks)
        for stage, count in enumerate(exchanges, 1):
            coarsest = _EXPANSION * stem if stage == 1 else widths[stage - 1]
            kept = [_unit(coarsest, width, 3)] if stage == 1 else [nn.Identity() for _ in range(stage)]
            added = nn.Sequential(_unit(coarsest, widths[stage], 3, 2))
            self.add_module(f"transition{stage}", nn.ModuleList([*kept, added]))
            layers = (_Exchange(widths[: stage + 1], blocks) for _ in range(count))
            self.add_module(f"stage{stage + 1}", nn.Sequential(*layers))

        head = [stem // 2 * 2**level for level in range(4)]
        self.incre_modules = nn.ModuleList(_bottlenecks(*pair, 1) for pair in zip(widths, head, strict=True))
        self.downsamp_modules = nn.ModuleList(
            _unit(_EXPANSION * middle, 2 * _EXPANSION * middle, 3, 2, bias=True) for middle in head[:-1]
        )
        self.merged_width = 2 * _EXPANSION * head[-1]
        self.final_layer = _unit(_EXPANSION * head[-1], self.merged_width, 1, bias=True)

    def forward(self, image: Tensor) -> tuple[Tensor, Tensor]:
        """Return the finest branch (B, width, H / 4, W / 4), and all four merged at stride 32."""
        maps = [self.layer1(F.relu(self.bn2(self.conv2(F.relu(self.bn1(self.conv1(image)))))))]
        for stage in (1, 2, 3):
            transitions = zip(getattr(self, f"transition{stage}"), [*maps, maps[-1]], strict=True)
            maps = getattr(self, f"stage{stage + 1}")([layer(x) for layer, x in transitions])
        merged = self.incre_modules[0](maps[0])
        for widen, halve, x in zip(self.incre_modules[1:], self.downsamp_modules, maps[1:], strict=True):
            merged = widen(x) + halve(merged)
        return maps[0], self.final_layer(merged)
