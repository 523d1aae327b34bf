"""What training draws on: labelled photos, poses, motions, and pictures to paste."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from hypocap.body.skeleton import KEYPOINT
from hypocap.datasets.labelled import VISIBLE, Labelled
from hypocap.datasets.packed import read_packed
from hypocap.errors import HypocapError
from hypocap.synth.poses import PoseBank
from hypocap.synth.stances import ACTIVE, sample_stances

_FABRICS = 2500
_ODDS = {"lspet": 0.45}  # Its crowd-sourced labels are often misplaced.


@dataclass(frozen=True)
class People:
    """Labelled people of several sets, with the chance of drawing each."""

    sets: Sequence[Labelled]
    owner: np.ndarray
    row: np.ndarray
    cumulative_odds: np.ndarray

    @classmethod
    def mix(cls, weighted: Sequence[tuple[Labelled, float]], least_keypoints: int = 4) -> "People":
        """Give each set its weight's share of the draws, whatever its size."""
        owners, rows, odds = [], [], []
        for index, (data, weight) in enumerate(weighted):
            usable = np.flatnonzero((data.keypoint_visibility > 0).sum(1) >= least_keypoints)
            trust = np.array([_ODDS.get(name, 1.0) for name in data.sequence[data.labels.frame[usable]]])
            owners.append(np.full(len(usable), index))
            rows.append(usable)
            odds.append(weight * trust / max(trust.sum(), 1e-9))
        if not sum(map(len, rows)):
            names = ", ".join(data.name for data, _ in weighted)
            raise HypocapError(f"{names}: nobody there has {least_keypoints} labelled keypoints")
        owner, row, chance = map(np.concatenate, (owners, rows, odds))
        return cls([data for data, _ in weighted], owner, row, chance.cumsum())

    def draw(self, rng: np.random.Generator) -> tuple[Labelled, int]:
        index = np.searchsorted(self.cumulative_odds, rng.random() * self.cumulative_odds[-1])
        return self.sets[self.owner[index]], int(self.row[index])


class Material:
    """A folder laid out as docs/training.md describes, and any further sets with their weights.

    Without the folder, poses and backgrounds are made up.
    """

    def __init__(self, data: Path | None, more: Sequence[tuple[Labelled, float]] = ()) -> None:
        cv2.setNumThreads(0)  # Batches are made in forked workers, which a pool of threads would not survive.
        self._data = data
        own = [read_packed(path) for path in sorted(self.folder.glob("crops*.npz"))] if data else []
        if data and not own:
            raise HypocapError(f"{self.folder}: no crops*.npz there; docs/training.md describes the folder")
        for labelled, _ in more:
            People.mix([(labelled, 1.0)])  # A set without keypoints is refused, not silently left out.
        self.weighted = [(crops, len(crops) / sum(map(len, own))) for crops in own] + list(more)
        self.people = People.mix(self.weighted)
        self.backgrounds = (
            list(read_packed(self.folder / "backgrounds.npz").pictures) if data else _colour_fields()
        )

    @property
    def folder(self) -> Path:
        if self._data is None:
            raise HypocapError("this stage needs the folder of training data; docs/training.md describes it")
        return self._data / "train"

    @cached_property
    def poses(self) -> PoseBank:
        if self._data:
            return PoseBank.read(self.folder / "poses.npz")
        return PoseBank.of(sample_stances(np.random.default_rng(0), ACTIVE, 5000))

    @cached_property
    def fabrics(self) -> list[np.ndarray]:
        """Patches of real clothes: the middles of trunks and thighs that are in plain view."""
        spans = [("left_shoulder", "right_shoulder", "left_hip", "right_hip"), ("left_hip", "left_knee") * 2]
        rng = np.random.default_rng(0)
        patches: list[np.ndarray] = []
        for attempt in range(min(3 * _FABRICS, len(self.people.row))):
            data, row = self.people.draw(rng)
            marks = [KEYPOINT[name] for name in spans[attempt % 4 == 0]]
            corners = data.labels.keypoints2d[row, marks]
            if (data.keypoint_visibility[row, marks] < VISIBLE).any():
                continue
            side = int(np.ptp(corners, axis=0).max() * (0.25 if attempt % 4 == 0 else 0.45))
            if side >= 12 and len(patches) < _FABRICS:
                picture = data.pictures[data.labels.frame[row]]
                patches.append(cv2.getRectSubPix(picture, (side, side), corners.mean(0).tolist()))
        return patches

    def backdrop(self, rng: np.random.Generator, width: int, height: int) -> np.ndarray:
        """Return part of a photo with nobody in it, at the given size."""
        photo = self.backgrounds[rng.integers(len(self.backgrounds))]
        zoom = rng.uniform(0.4, 1) * min(photo.shape[0] / height, photo.shape[1] / width)
        rows, columns = max(int(height * zoom), 1), max(int(width * zoom), 1)
        top, left = rng.integers(photo.shape[0] - rows + 1), rng.integers(photo.shape[1] - columns + 1)
        return cv2.resize(photo[top : top + rows, left : left + columns], (width, height))


def _colour_fields() -> list[np.ndarray]:
    rng = np.random.default_rng(0)
    return [cv2.resize(rng.integers(0, 256, (side, side, 3), np.uint8), (256, 256)) for side in range(2, 66)]


ECHO_STRIDE, ECHOES = 24, 4


def echo(index: int) -> tuple[int, bool]:
    """Return the seed of batch `index`'s rendered pictures, and whether it shows them mirrored.

    Rendering is slow, so each picture is used `ECHOES` times, `ECHO_STRIDE` batches apart.
    Where the number of workers divides that, one worker makes all those batches and renders once.
    """
    return index // (ECHOES * ECHO_STRIDE) * ECHO_STRIDE + index % ECHO_STRIDE, index // ECHO_STRIDE % 2 == 1
