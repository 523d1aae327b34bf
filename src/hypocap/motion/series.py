"""Values along time: runs of rows, and reading between samples."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from hypocap.geometry.rotations import quaternion_to_rotvec, rotvec_to_quaternion


def groups(labels: np.ndarray) -> Iterator[np.ndarray]:
    """Yield the indices of each label's entries, in the order of the labels."""
    order = np.argsort(labels, kind="stable")
    if len(order):
        yield from np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)


def runs(mask: np.ndarray) -> list[slice]:
    """Return the stretches where `mask` (T,) holds."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False))
    return [slice(int(start), int(stop)) for start, stop in edges.reshape(-1, 2)]


def along_time(values: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Give `values` (T,) as many axes as `other` (T, ...)."""
    return values.reshape(-1, *[1] * (other.ndim - 1))


def chunks(count: int, size: int = 512) -> Iterator[slice]:
    for start in range(0, count, size):
        yield slice(start, min(start + size, count))


def rising(times: np.ndarray) -> np.ndarray:
    """Return the times with repeated ones moved slightly apart, so that steps can be divided by."""
    nudge = 1e-4 * np.arange(len(times))
    return np.maximum.accumulate(times - nudge) + nudge


def moving_mean(times: np.ndarray, values: np.ndarray, reach_s: float) -> np.ndarray:
    """Average `values` (T, ...) over the samples within `reach_s` of each."""
    first, last = np.searchsorted(times, times - reach_s), np.searchsorted(times, times + reach_s, "right")
    sums = np.concatenate([np.zeros_like(values[:1], float), np.cumsum(values, 0, dtype=float)])
    return (sums[last] - sums[first]) / along_time(last - first, values)


def continuous(quaternions: np.ndarray) -> np.ndarray:
    """Choose the signs of quaternions (T, ..., 4) so that each lies near the one before."""
    turned = (quaternions[1:] * quaternions[:-1]).sum(-1, keepdims=True) < 0
    return np.concatenate([quaternions[:1], np.where(np.cumsum(turned, 0) % 2, -1, 1) * quaternions[1:]])


def curve(wanted: np.ndarray, known: np.ndarray, values: np.ndarray, momentum_s: float = 0.3) -> np.ndarray:
    """Read a cubic through `values` (T, ...). Over a long gap, speed carries on for only `momentum_s`."""
    blend = Blend.at(wanted, known)
    if len(known) < 2:
        return blend.linear(values)
    slopes = np.gradient(values, known, axis=0)
    span = along_time(known[blend.after] - known[blend.before], values)
    share = along_time(blend.share, values)
    chord = values[blend.after] - values[blend.before]
    bulge = (1 - share) * (slopes[blend.before] * span - chord) - share * (slopes[blend.after] * span - chord)
    beyond = along_time((wanted - known[-1]).clip(0, momentum_s), values) * slopes[-1]
    return blend.linear(values) + share * (1 - share) * bulge / np.maximum(span / momentum_s, 1) + beyond


@dataclass(frozen=True)
class Blend:
    """T readings, each `share` of the way from sample `before` to sample `after`."""

    before: np.ndarray
    after: np.ndarray
    share: np.ndarray

    @classmethod
    def at(cls, wanted: np.ndarray, known: np.ndarray) -> "Blend":
        """Read at times `wanted` from samples at the rising times `known`, holding the first and last."""
        before = (np.searchsorted(known, wanted, "right") - 1).clip(0)
        after = np.where(wanted > known[before], np.minimum(before + 1, len(known) - 1), before)
        span = np.maximum(known[after] - known[before], 1e-9)
        return cls(before, after, np.where(after > before, (wanted - known[before]) / span, 0))

    @property
    def nearest(self) -> np.ndarray:
        return np.where(self.share > 0.5, self.after, self.before)

    def snapped(self, where: np.ndarray) -> "Blend":
        """Return the blend that reads only the nearest sample at the readings `where`."""
        before, after = (np.where(where, self.nearest, side) for side in (self.before, self.after))
        return Blend(before, after, self.share)

    def through(self, index: np.ndarray) -> "Blend":
        """Return the same readings of an array in which sample i is at `index[i]`."""
        return Blend(index[self.before], index[self.after], self.share)

    def linear(self, values: np.ndarray) -> np.ndarray:
        start = values[self.before]
        return start + along_time(self.share.astype(values.dtype), start) * (values[self.after] - start)

    def rotations(self, rotvecs: np.ndarray) -> np.ndarray:
        """Blend axis-angle rotations the short way round."""
        start, end = rotvec_to_quaternion(rotvecs[self.before]), rotvec_to_quaternion(rotvecs[self.after])
        end = np.where((start * end).sum(-1, keepdims=True) < 0, -end, end)
        return quaternion_to_rotvec(start + along_time(self.share.astype(start.dtype), start) * (end - start))
