"""Keeps MotionNet's queries from frame to frame and from window to window. A query's number is its track."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from hypocap.geometry.boxes import iou, warp_box
from hypocap.networks.contract import HIDDEN_WIDTH, QUERY_LAYOUT
from hypocap.pipeline.finding import Sightings, chance
from hypocap.pipeline.runtime import Runtime

PATIENCE_S = 2.3
"""How long a query waits for its person: two seconds hidden, and the key frames on either side."""
_UNCONFIRMED_PATIENCE_S = 0.5
_UNCONFIRMED_HANDICAP = 1.5
"""In log odds. A query without a track is often a double, and would take its original's sightings."""
_START_LOGIT = -1.0
_SURE_TO_BEGIN, _SURE_TO_GO_ON, _DOUBT = 0.55, 0.5, 0.3
_CLEAR, _STEADY = 0.65, 0.75
_BOX, _UNSEEN = slice(4), sum(QUERY_LAYOUT[:2])
_UNNUMBERED = -1


@dataclass(frozen=True)
class Reading:
    """What some queries read in one frame."""

    query: np.ndarray
    """(R,): each one's serial number."""
    seen: Sightings
    hidden: np.ndarray


@dataclass(frozen=True)
class Present:
    """The people in one frame."""

    track: np.ndarray
    seen: Sightings
    presence: np.ndarray
    """Logits that draw on the whole window."""


class Follower:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.queries = np.zeros((0, sum(QUERY_LAYOUT)), np.float32)
        self.serial, self.track = np.zeros(0, np.int64), np.zeros(0, np.int64)
        self.counts = np.zeros(2, np.int64)
        """How many queries have been started, and how many tracks numbered."""

    def state(self) -> dict[str, np.ndarray]:
        return {name: getattr(self, name).copy() for name in ("queries", "serial", "track", "counts")}

    def restore(self, state: dict[str, np.ndarray]) -> None:
        for name in self.state():
            setattr(self, name, state[name].copy())

    def advance(self, seconds: float, current_from_previous: np.ndarray) -> None:
        """Let time pass, and carry the queries along with the background."""
        self.queries[:, _UNSEEN] += seconds
        self.queries[:, _BOX] = warp_box(self.queries[:, _BOX], current_from_previous)

    def read(self, seen: Sightings, step_s: float) -> Reading:
        """Give each sighting to the query that claims it, or to a new one, `step_s` after the last read."""
        patience_s = np.where(self.track == _UNNUMBERED, _UNCONFIRMED_PATIENCE_S, PATIENCE_S)
        waiting = np.flatnonzero(self.queries[:, _UNSEEN] < np.maximum(patience_s, 1.5 * step_s))
        if not len(seen):
            return Reading(self.serial[:0], seen, self.queries[:0, -HIDDEN_WIDTH:])
        vectors = seen.vectors()
        # The network needs at least one query; a spare one is thrown away.
        spare = np.ones((1, sum(QUERY_LAYOUT)), np.float32)
        affinity, fresh = self.runtime(
            "motion.attend", np.concatenate([self.queries[waiting], spare]), vectors
        )
        affinity = affinity[:-1] - _UNCONFIRMED_HANDICAP * (self.track[waiting, None] == _UNNUMBERED)
        chosen, claimed = linear_sum_assignment(affinity.clip(0), maximize=True)
        agreed = affinity[chosen, claimed] > 0
        chosen, claimed = waiting[chosen[agreed]], claimed[agreed]
        if len(chosen):
            self.queries[chosen] = self.runtime("motion.update", self.queries[chosen], vectors[claimed])[0]

        new = np.setdiff1d(np.flatnonzero(seen.presence > _START_LOGIT), claimed)
        rows = np.concatenate([chosen, len(self.queries) + np.arange(len(new))])
        self.queries = np.concatenate([self.queries, fresh[new]])
        self.serial = np.concatenate([self.serial, self.counts[0] + np.arange(len(new))])
        self.track = np.concatenate([self.track, np.full(len(new), _UNNUMBERED)])
        self.counts[0] += len(new)
        return Reading(
            self.serial[rows], seen[np.concatenate([claimed, new])], self.queries[rows, -HIDDEN_WIDTH:]
        )

    def decide(self, window: list[Reading]) -> list[Present]:
        """Say who is really in each frame of a window, number the newcomers, and forget those long gone."""
        rows = [np.searchsorted(self.serial, reading.query) for reading in window]
        hidden = np.zeros((len(self.queries), len(window), HIDDEN_WIDTH), np.float32)
        sighted = np.zeros(hidden.shape[:2], np.float32)
        sure, alone = sighted.copy(), sighted.copy()
        for frame, (row, reading) in enumerate(zip(rows, window, strict=True)):
            hidden[row, frame], sighted[row, frame] = reading.hidden, 1
            sure[row, frame] = chance(reading.seen.presence)
            alone[row, frame] = (iou(reading.seen.box[:, None], reading.seen.box) > 0).sum(1) == 1
        presence = self.runtime("motion.decide", hidden, sighted)[0] if hidden.size else sighted
        # The queries learnt from generated clips, where few sightings are false, so these must be sure too.
        sureness = sure.sum(1) / (sighted.sum(1) + _DOUBT * (len(window) > 1)).clip(1)
        believed = sureness > np.where(self.track == _UNNUMBERED, _SURE_TO_BEGIN, _SURE_TO_GO_ON)
        # Two clear sightings are enough, or one if the query is steady. A false one is usually a double.
        steady = sighted.all(1) | (alone.mean(1) > _STEADY)
        believed |= (sure > _CLEAR).sum(1) >= np.where(steady, 1, 2)
        frames = []
        for frame, (row, reading) in enumerate(zip(rows, window, strict=True)):
            clear = row[sure[row, frame] > _CLEAR]  # A query cannot overrule a clear sighting.
            presence[clear, frame] = presence[clear, frame].clip(np.log(_CLEAR / (1 - _CLEAR)))
            there = (presence[row, frame] > 0) & believed[row]
            row, seen = row[there], reading.seen[there]
            from_left = row[np.argsort(seen.visible_box[:, ::2].sum(1))]
            newcomers = from_left[self.track[from_left] == _UNNUMBERED]
            self.track[newcomers] = self.counts[1] + np.arange(len(newcomers))
            self.counts[1] += len(newcomers)
            order = np.argsort(self.track[row])
            frames.append(Present(self.track[row[order]], seen[order], presence[row[order], frame]))
        kept = self.queries[:, _UNSEEN] < PATIENCE_S
        self.queries, self.serial, self.track = self.queries[kept], self.serial[kept], self.track[kept]
        return frames
