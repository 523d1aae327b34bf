"""Deterministic sampling. It knows nothing of the network."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from torch import Tensor

STEPS = 4


@dataclass(frozen=True)
class Step:
    """Takes x to `keep * x + add * network(x, time)`."""

    time: float
    keep: float
    add: float


def euler_steps(count: int = STEPS) -> list[Step]:
    """Follow the velocity of x_t = cos(t) x_0 + sin(t) noise from t = pi / 2 to 0.

    Four DDIM steps would shrink a Gaussian's spread to 0.73 of its size; these keep it.
    """
    size = math.pi / 2 / count
    return [Step(k * size, 1.0, -size) for k in range(count, 0, -1)]


def denoise(noise: Tensor, network: Callable[[Tensor, float], Tensor], steps: Sequence[Step]) -> Tensor:
    x = noise
    for step in steps:
        x = step.keep * x + step.add * network(x, step.time)
    return x
