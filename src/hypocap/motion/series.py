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
