"""Random draws that the whole generator shares."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

T = TypeVar("T")


def any_of(rng: np.random.Generator, choices: Sequence[T]) -> T:
    return choices[int(rng.integers(len(choices)))]


def log_uniform(rng: np.random.Generator, low: np.ndarray | float, high: np.ndarray | float) -> np.ndarray:
    return np.exp(rng.uniform(np.log(low), np.log(high)))


def wander(rng: np.random.Generator, times: np.ndarray, hz: float, channels: int) -> np.ndarray:
    """Return smooth noise (T, channels) of unit spread, with frequencies around `hz`."""
    frequency, phase = hz * rng.uniform(0.3, 1.7, (channels, 4)), rng.random((channels, 4))
    return np.sin(2 * np.pi * (times[:, None, None] * frequency + phase)).sum(-1) / np.sqrt(2)
