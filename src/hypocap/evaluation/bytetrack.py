"""The baseline for identities: ByteTrack (Zhang et al., 2022), which links boxes frame by frame.

Thresholds and noise are the published ones. The filter follows width and height, as BoT-SORT's does, and a
lost person is remembered for as long as hypocap remembers them: twice ByteTrack's default.
"""

from dataclasses import dataclass

import numpy as np

from hypocap.capture import Capture
from hypocap.datasets.labelled import rows_by_frame
from hypocap.evaluation.identities import best_pairs
from hypocap.geometry.boxes import box_centre, box_size, iou

MEMORY_S = 2.0
_SURE = 0.5
_OVERLAP_IF_SURE, _OVERLAP_IF_UNSURE, _OVERLAP_TO_CONFIRM = 0.2, 0.5, 0.3
_NOISE = np.array([1 / 20, 1 / 160])
"""Of a coordinate and of its change in a frame, as shares of the box's height."""
_STEP = np.array([[1.0, 1.0], [0.0, 1.0]])


@dataclass(eq=False)
class _Track:
    """A constant-velocity Kalman filter. Its four coordinates share their noise and covariance."""

    state: np.ndarray
    """(2, 4): the centre and the size, then their change in a frame."""
    covariance: np.ndarray
    rows: list[int]
    last_frame: int

    @classmethod
    def start(cls, box: np.ndarray, row: int, frame: int) -> "_Track":
        state = np.array([[*box_centre(box), *box_size(box)], [0] * 4], np.float64)
        return cls(state, np.diag((_NOISE * [2, 10] * max(state[0, 3], 1)) ** 2), [row], frame)

    @property
    def box(self) -> np.ndarray:
        centre, size = self.state[0, :2], self.state[0, 2:]
        return np.concatenate([centre - size / 2, centre + size / 2])

    @property
    def noise(self) -> np.ndarray:
        return (_NOISE * max(self.state[0, 3], 1)) ** 2

    def predict(self, frame: int) -> None:
        if self.last_frame < frame - 1:
            self.state[1, 2:] = 0
        self.covariance = _STEP @ self.covariance @ _STEP.T + np.diag(self.noise)
        self.state = _STEP @ self.state

    def observe(self, box: np.ndarray, row: int, frame: int) -> None:
        gain = self.covariance[:, :1] / (self.covariance[0, 0] + self.noise[0])
        self.state = self.state + gain * (np.concatenate([box_centre(box), box_size(box)]) - self.state[0])
        self.covariance = self.covariance - gain * self.covariance[0]
        self.rows.append(row)
        self.last_frame = frame


def relinked(found: Capture) -> Capture:
    """Return the rows that ByteTrack keeps, with the identities that it gives them from their boxes alone."""
    sure = ~(found.confidence < _SURE)
    every: list[_Track] = []
    live: list[_Track] = []

    def link(tracks: list[_Track], rows: np.ndarray, least: float) -> np.ndarray:
        """Extend tracks by the rows that overlap them best, and return the other rows."""
        overlap = iou(np.reshape([track.box for track in tracks], (-1, 1, 4)), found.box[None, rows])
        chosen, columns = best_pairs(np.where(overlap > least, overlap - least, 0))
        for index, row in zip(chosen, rows[columns], strict=True):
            tracks[index].observe(found.box[row], row, found.frame[row])
        return np.delete(rows, columns)

    for frame, rows in enumerate(rows_by_frame(found.frame, len(found.times))):
        new = [t for t in live if not _confirmed(t) and t.last_frame == frame - 1]
        old = [
            t
            for t in live
            if _confirmed(t) and found.times[frame - 1] - found.times[t.last_frame] <= MEMORY_S
        ]
        for track in old:
            track.predict(frame)
        left = link(old, rows[sure[rows]], _OVERLAP_IF_SURE)
        link([t for t in old if t.last_frame == frame - 1], rows[~sure[rows]], _OVERLAP_IF_UNSURE)
        born = [_Track.start(found.box[row], row, frame) for row in link(new, left, _OVERLAP_TO_CONFIRM)]
        live, every = old + new + born, every + born
    identity = np.full(len(found), -1)
    for number, track in enumerate(filter(_confirmed, every)):
        identity[track.rows] = number
    return found.replace(track=identity).take(identity >= 0)


def _confirmed(track: _Track) -> bool:
    return len(track.rows) > 1 or track.last_frame == 0
