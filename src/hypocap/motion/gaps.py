"""Rows for the frames that the networks skipped, and for those in which someone was hidden."""

import numpy as np

from hypocap.capture import Capture
from hypocap.motion.series import Blend, groups

MAX_HIDDEN_S = 2.25
"""Two seconds, and the skipped frames on either side."""
_SPREAD_GROWTH = {"spread": (0.8, 0.5), "rotation_spread": (2.0, 1.2)}
"""How fast a spread grows with the time from the nearest sighting, and the most that is added."""
_BLENDED = ("box", "visible_box", "confidence", "visibility", "expression", "spread", "rotation_spread")


def fill_gaps(capture: Capture, observed: np.ndarray, tracks: np.ndarray | None = None) -> Capture:
    """Return a copy, ordered by frame and track, with rows added inside `tracks` (default: all).

    `observed` (frames,) is false where the networks did not look. A new row has no hypotheses, and
    repeats the pose and the raw answer of the row before it.
    """
    if not len(capture):
        return capture.take(np.arange(0))
    plans = [
        _plan(capture, rows, observed, tracks is None or capture.track[rows[0]] in tracks)
        for rows in groups(capture.track)
    ]
    frame, before, after = np.concatenate(plans, 1)
    order = np.lexsort((capture.track[before], frame))
    frame, before, after = frame[order], before[order], after[order]
    out = capture.take(before).replace(frame=frame)

    new = np.flatnonzero(frame != capture.frame[before])
    before, after = before[new], after[new]
    since_s = capture.times[frame[new]] - capture.times[capture.frame[before]]
    until_s = (capture.times[capture.frame[after]] - capture.times[frame[new]]).clip(0)
    blend = Blend(before, after, since_s / np.maximum(since_s + until_s, 1e-9))
    for name in _BLENDED:
        getattr(out, name)[new] = blend.linear(getattr(capture, name))
    for values in (out.scores, out.hypothesis_rotations, out.hypothesis_translation):
        values[new] = np.nan

    looks = np.cumsum(observed)
    hidden = looks[capture.frame[after] - 1] > looks[capture.frame[before]]
    hidden &= after != before
    out.filled[new[hidden]], out.visibility[new[hidden]] = True, 0
    unseen_s = np.minimum(since_s, until_s)[hidden, None]
    for name, (rate, most) in _SPREAD_GROWTH.items():
        added = most * np.tanh(rate * unseen_s / most)
        getattr(out, name)[new[hidden]] = np.hypot(getattr(out, name)[new[hidden]], added)
    return out


def _plan(capture: Capture, rows: np.ndarray, observed: np.ndarray, fill: bool) -> np.ndarray:
    """Return (3, T): the frames that a track is to have, and its rows at or before, and at or after, each."""
    rows = rows[np.argsort(capture.frame[rows], kind="stable")]
    frames, times, shot = capture.frame[rows], capture.times, capture.shot
    if not fill:
        return np.stack([frames, rows, rows])
    hidden_s = times[frames[1:] - 1] - times[np.minimum(frames[:-1] + 1, len(times) - 1)]
    joined = np.append((hidden_s <= MAX_HIDDEN_S) & (shot[frames[1:]] == shot[frames[:-1]]), False)
    counts = np.where(joined, np.diff(frames, append=0).clip(1), 1)
    for at in np.flatnonzero(~joined):
        counts[at] += _skipped_after(frames[at], observed, shot)
    source = np.repeat(np.arange(len(rows)), counts)
    ahead = np.arange(len(source)) - np.repeat(np.cumsum(counts) - counts, counts)
    return np.stack([frames[source] + ahead, rows[source], rows[source + (joined[source] & (ahead > 0))]])


def _skipped_after(frame: int, observed: np.ndarray, shot: np.ndarray) -> int:
    """Count the skipped frames that someone last seen in `frame` stays for: all up to a cut, or else half."""
    end = frame + 1
    while end < len(shot) and shot[end] == shot[frame]:
        if observed[end]:
            return (end - frame - 1) // 2
        end += 1
    return end - frame - 1
