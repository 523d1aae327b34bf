"""MOTA, IDF1 and identity switches, by MOTChallenge's rules as TrackEval applies them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import astuple, dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from hypocap.capture import Capture
from hypocap.datasets.labelled import Labelled, rows_by_frame
from hypocap.geometry.boxes import iou

OVERLAP = 0.5
_KEEPING_A_PAIR = 1000
"""Outweighs any overlap, so that the last frame's pairs stand while they qualify."""


@dataclass(frozen=True)
class Counts:
    true: int = 0
    found: int = 0
    matched: int = 0
    switches: int = 0
    identified: int = 0
    """Boxes that match under the best one-to-one pairing of whole identities."""

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    def figures(self) -> dict[str, float]:
        misses, false_alarms = self.true - self.matched, self.found - self.matched
        return {
            "MOTA": 100 * (self.matched - false_alarms - self.switches) / max(self.true, 1),
            "IDF1": 200 * self.identified / max(self.true + self.found, 1),
            "ID switches": self.switches,
            "misses": misses,
            "false alarms": false_alarms,
        }


def count_identities(data: Labelled, found: Capture) -> Counts:
    """Score the tracks found in one sequence."""
    total = Counts()
    last: dict[int, int] = {}
    previous: dict[int, int] = {}
    together: Counter[tuple[int, int]] = Counter()
    for people, tracks, overlap in _scored_frames(data, found):
        total += Counts(true=len(people), found=len(tracks))
        if not overlap.size:
            continue
        near = overlap >= OVERLAP
        together.update((people[row], tracks[column]) for row, column in np.argwhere(near))
        kept = np.array([[previous.get(person) == track for track in tracks] for person in people])
        rows, columns = best_pairs(near * (overlap + _KEEPING_A_PAIR * kept))
        previous = dict(zip(people[rows], tracks[columns], strict=True))
        switches = sum(int(last.get(person, track) != track) for person, track in previous.items())
        last |= previous
        total += Counts(matched=len(rows), switches=switches)
    return total + Counts(identified=_identified(together))


def matched_rows(data: Labelled, found: Capture, least_overlap: float) -> np.ndarray:
    """Return, for each labelled row, the found row whose box matches it, or -1."""
    partner, frames = np.full(len(data), -1), len(data.pictures)
    for true, rows in zip(*(rows_by_frame(c.frame, frames) for c in (data.labels, found)), strict=True):
        overlap = iou(data.labels.box[true, None], found.box[None, rows])
        people, columns = best_pairs(np.where(overlap >= least_overlap, overlap, 0))
        partner[true[people]] = rows[columns]
    return partner


def best_pairs(gain: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the rows and columns of the one-to-one pairs that gain most, leaving out those that gain 0."""
    rows, columns = linear_sum_assignment(gain, maximize=True)
    worthwhile = gain[rows, columns] > 0
    return rows[worthwhile], columns[worthwhile]


def _scored_frames(data: Labelled, found: Capture) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """Yield each frame's true and found identities and their overlaps, less what matches a distractor."""
    tables = (rows_by_frame(rows.frame, len(data.pictures)) for rows in (data.labels, data.ignored, found))
    for true, ignored, rows in zip(*tables, strict=True):
        labelled = np.concatenate([data.labels.box[true], data.ignored.box[ignored]]).astype(np.float64)
        overlap = np.nan_to_num(iou(labelled[:, None], found.box[None, rows].astype(np.float64)))
        excuses = np.concatenate([np.zeros(len(true), bool), data.ignored.excuses[ignored]])
        labels, columns = best_pairs(overlap * (overlap >= OVERLAP))
        kept = np.delete(np.arange(len(rows)), columns[excuses[labels]])
        yield data.labels.track[true], found.track[rows[kept]], overlap[: len(true), kept]


def _identified(together: Counter[tuple[int, int]]) -> int:
    if not together:
        return 0
    people, tracks = (np.unique(side, return_inverse=True)[1] for side in zip(*together, strict=True))
    frames = np.zeros((people.max() + 1, tracks.max() + 1), int)
    frames[people, tracks] = list(together.values())
    return int(frames[best_pairs(frames)].sum())
