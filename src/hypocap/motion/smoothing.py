"""A penalised smoother for uneven timestamps. It has no lag, and takes time in proportion to the length.

Series are (T, C, D): C channels, each of D components that share their weights.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from hypocap.motion.series import moving_mean

_INDEPENDENT_PER_S = 90.0
"""Pictures closer in time than this rate are so alike that their errors do not average out."""
_OUTLIER_SIGMAS = 3.5
_SUDDEN = 0.2
_MEMORY_S = 0.015
"""An acceleration is taken to last this much longer than a frame."""
_ROUNDS = 4
_ACTIVITY_REACH_S = 0.1
_JITTER_RANGE = (0.25, 1.5)


@dataclass(frozen=True)
class Term:
    """The cost `weight * (derivative - target)²`. Both arrays are `order` samples shorter than a series."""

    order: int
    weight: np.ndarray
    target: np.ndarray | None = None


@dataclass(frozen=True)
class Agility:
    """How a quantity accelerates, in its own unit per second squared."""

    calm: float
    """The acceleration that is expected even at rest."""
    most: float
    """Expectations rise with the accelerations seen nearby, up to this."""


def _stencil(times: np.ndarray, order: int) -> np.ndarray:
    """Return the factors (T - order, order + 1) that take neighbouring samples to their derivative."""
    stencil = np.ones((len(times), 1))
    for step in range(1, order + 1):
        wider = np.zeros((max(len(times) - step, 0), step + 1))
        wider[:, 1:] += stencil[1:]
        wider[:, :-1] -= stencil[:-1]
        stencil = wider * step / (times[step:] - times[:-step])[:, None]
    return stencil


def _apply(stencil: np.ndarray, values: np.ndarray) -> np.ndarray:
    return np.einsum("tk,tcdk->tcd", stencil, sliding_window_view(values, stencil.shape[1], axis=0))


def solve(times: np.ndarray, *terms: Term) -> np.ndarray:
    """Return the series that costs least, for terms up to order 2. The first is of order 0, with a target."""
    from scipy.linalg import solveh_banded  # A photo never needs it.

    assert terms[0].target is not None
    count, channels, size = terms[0].target.shape
    bands, pull = np.zeros((3, channels, count)), np.zeros((size, channels, count))
    for term in terms:
        stencil = _stencil(times, term.order).T
        span = stencil.shape[1]
        for i, factor in enumerate(stencil):
            weighted = term.weight.T * factor
            for j in range(i, term.order + 1):
                bands[j - i, :, i : i + span] += weighted * stencil[j]
            if term.target is not None:
                pull[:, :, i : i + span] += weighted * term.target.T
    # The channels lie end to end in one banded matrix, with nothing joining them.
    solved = solveh_banded(bands.reshape(3, -1), pull.reshape(size, -1).T, lower=True, check_finite=False)
    return solved.reshape(channels, count, size).swapaxes(0, 1)


def jitter(times: np.ndarray, values: np.ndarray, sigma: np.ndarray) -> float:
    """Return how many times `sigma` (T, C) the series really shakes from frame to frame.

    A spread includes errors that last, which smoothing cannot remove and should not blur motion for.
    """
    stride = max(1, round(1 / (30 * np.median(np.diff(times)))))
    times, values, sigma = times[::stride], values[::stride], sigma[::stride]
    if len(times) < 8:
        return 1.0
    stencil = _stencil(times, 4)
    shake = _apply(stencil, values) / np.sqrt(_apply(stencil**2, sigma[..., None] ** 2))
    median_of_chi_square = (1 - 2 / (9 * values.shape[-1])) ** 3
    return float(np.clip(np.sqrt(np.median((shake**2).mean(-1)) / median_of_chi_square), *_JITTER_RANGE))


def low_pass(
    times: np.ndarray, values: np.ndarray, cutoff_hz: float, weight: np.ndarray | None = None
) -> np.ndarray:
    """Halve the power at `cutoff_hz`, as a second-order Butterworth filter run both ways does."""
    if len(times) < 3:
        return values
    steps = np.gradient(times)[:, None].clip(max=np.median(np.diff(times)))
    weight = np.ones(values.shape[:2]) if weight is None else weight
    # A second difference answers a wave as a second derivative answers a slightly slower one.
    step = float(np.median(steps))
    angular = 2 / step * np.sin(np.pi * np.clip(cutoff_hz * step, 2e-4, 0.5))
    stiffness = (np.sqrt(2) - 1) / angular**4 * np.gradient(times)[1:-1, None]
    return solve(times, Term(0, weight * steps, values), Term(2, stiffness))


def smooth(times: np.ndarray, values: np.ndarray, sigma: np.ndarray, agility: Agility) -> np.ndarray:
    """Smooth a series with errors of about `sigma` (T, C): firmly where calm, lightly where quick.

    Each round trusts samples less the further they lie from the last round's curve, and expects the
    accelerations which that curve has nearby.
    """
    if len(times) < 3:
        return values
    steps, bend = np.gradient(times)[:, None], _stencil(times, 2)
    variance = (sigma * jitter(times, values, sigma)) ** 2
    weight = np.minimum(steps * _INDEPENDENT_PER_S, 1) / variance
    trust, expected = np.ones_like(weight), np.full_like(weight[2:], agility.calm * agility.most)
    # Between distant frames, a real movement can look like a stray sample.
    tolerance = variance * _OUTLIER_SIGMAS**2 + (_SUDDEN * agility.most * steps**2) ** 2
    for _ in range(_ROUNDS):
        stiffness = steps[1:-1] / ((_MEMORY_S + steps[1:-1]) * expected)
        fitted = solve(times, Term(0, weight * trust, values), Term(2, stiffness))
        surprise = ((values - fitted) ** 2).mean(-1) / tolerance
        trust = np.maximum(1 / (1 + surprise**2), 1e-3)
        activity = (_apply(bend, fitted) ** 2).mean(-1)
        for _ in range(2):
            activity = moving_mean(times[1:-1], activity, _ACTIVITY_REACH_S)
        expected = np.minimum(agility.calm**2 + activity, agility.most**2)
    return fitted
