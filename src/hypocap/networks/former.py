"""The transformer over a pose that HypoNet, ScoreNet and the reader all are."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from hypocap.networks.layers import attend, full_precision, mlp


@dataclass(frozen=True)
class Condition:
    """What depends on the picture alone: computed once a person, for all hypotheses and steps."""

    tokens: Tensor
    """(B, 1, T, width), added to every hypothesis's tokens."""
    memories: list[Tensor]
    """Each block's keys and values (B, cells, 2 width)."""


class PoseBlock(nn.Module):
    """Attention among one hypothesis's tokens, attention to the picture, and a feed-forward layer."""

    def __init__(self, width: int, heads: int, hidden: int) -> None:
        super().__init__()
        self.width, self.heads = width, heads
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(3))
        self.qkv, self.mix = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.query, self.memory = nn.Linear(width, width), nn.Linear(width, 2 * width)
        self.read, self.feed = nn.Linear(width, width), mlp(width, hidden, width)

    def forward(self, x: Tensor, memory: Tensor | None, mask: Tensor | None = None) -> Tensor:
        """x is (B, M, T, width); `mask` (T, T) says which tokens may attend to which."""
        batch, tokens, width = int(x.shape[0]), int(x.shape[2]), self.width
        query, key, value = self.qkv(self.norms[0](x)).reshape(-1, tokens, 3 * width).split(width, -1)
        mixed = attend(query, key, value, self.heads, mask, any_batch=True)
        x = x + self.mix(mixed).reshape(batch, -1, tokens, width)
        if memory is not None:
            key, value = memory.split(width, -1)
            query = self.query(self.norms[1](x)).reshape(batch, -1, width)
            x = x + self.read(attend(query, key, value, self.heads)).reshape(batch, -1, tokens, width)
        return x + self.feed(self.norms[2](x))


class GroupLinear(nn.Module):
    """From points (B, M, P, inputs) to tokens (B, M, T, outputs): each token has weights of its own."""

    def __init__(self, groups: Sequence[Sequence[int]], inputs: int, outputs: int) -> None:
        super().__init__()
        self.members = nn.Buffer(torch.tensor(groups), persistent=False)
        fan_in = len(groups[0]) * inputs
        self.weight = nn.Parameter(torch.randn(len(groups), fan_in, outputs) / fan_in**0.5)

    def forward(self, points: Tensor) -> Tensor:
        grouped = points.index_select(2, self.members.flatten())
        return _per_token(grouped, self.weight)


def _per_token(x: Tensor, weight: Tensor) -> Tensor:
    """Multiply (B, M, ...), taken as (B, M, T, a), by (T, a, b)."""
    tokens, inputs, outputs = (int(side) for side in weight.shape)
    product = x.reshape(-1, tokens, inputs).transpose(0, 1) @ weight
    return product.transpose(0, 1).reshape(int(x.shape[0]), -1, tokens, outputs)


class PoseFormer(nn.Module):
    """Maps some numbers for each point of each hypothesis to some others, given the picture.

    A token stands for a group of points. With six groups in place of 41 points, a hypothesis costs a seventh.
    """

    def __init__(
        self,
        groups: Sequence[Sequence[int]],
        inputs: int,
        local: int,
        cells: int,
        outputs: int,
        width: int,
        depth: int,
    ) -> None:
        super().__init__()
        self.embed, self.local = GroupLinear(groups, inputs, width), GroupLinear(groups, local, width)
        self.identity, self.cells = (
            nn.Parameter(0.3 * torch.randn(len(groups), width)),
            nn.Linear(cells, width),
        )
        self.blocks = nn.ModuleList(PoseBlock(width, width // 32, 2 * width) for _ in range(depth))
        self.norm, self.outputs = nn.LayerNorm(width), outputs
        self.head = nn.Parameter(1e-3 * torch.randn(len(groups), width, len(groups[0]) * outputs))
        slots = [point for group in groups for point in group]
        self.count = len(slots)
        self.slots = nn.Buffer(
            torch.tensor([slots.index(p) for p in range(max(slots) + 1)]), persistent=False
        )

    def condition(self, local: Tensor, cells: Tensor) -> Condition:
        """Take each point's features (B, P, local) and the picture's (B, cells, width)."""
        cells = self.cells(cells)
        memories = [block.get_submodule("memory")(cells) for block in self.blocks]
        return Condition(self.local(local[:, None]) + self.identity, memories)

    def forward(self, inputs: Tensor, condition: Condition) -> tuple[Tensor, Tensor]:
        """Return outputs (B, M, P, outputs) for inputs (B, M, P, inputs), and the tokens (B, M, T, width)."""
        x = condition.tokens + self.embed(inputs)
        for block, memory in zip(self.blocks, condition.memories, strict=True):
            x = block(x, memory)
        x = self.norm(x)
        with full_precision(x):
            slots = _per_token(x.float(), self.head).reshape(int(x.shape[0]), -1, self.count, self.outputs)
        return slots.index_select(2, self.slots), x
