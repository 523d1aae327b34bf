"""Repairs to a capture. Each returns a new one, in which only the tracks that it names have changed."""

import itertools
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from hypocap.capture import Capture
from hypocap.errors import HypocapError
from hypocap.files import atomic
from hypocap.geometry.boxes import iou
from hypocap.motion.adjust import working_copy
from hypocap.motion.finish import check_cutoff
from hypocap.motion.floor import with_floor
from hypocap.motion.gaps import fill_gaps
from hypocap.motion.planting import plant
from hypocap.motion.rows import PIN_BONUS, measured, pinned, stretches
from hypocap.motion.series import groups, runs
from hypocap.motion.stature import set_shape, stature_m, unify_shape
from hypocap.motion.steady import steady

_SAME_PERSON_IOU = 0.3


def drop(capture: Capture, *tracks: int) -> Capture:
    return capture.take(~_rows_of(capture, tracks))


def merge(capture: Capture, *tracks: int, cutoff_hz: float | None = None) -> Capture:
    """Join tracks under the first one's number. Where they share a frame, the more confident row stays."""
    if len(set(tracks)) < 2:
        raise HypocapError("merging takes two or more different tracks")
    capture, observed = _sightings_only(capture, tracks)
    rows = np.flatnonzero(_rows_of(capture, tracks))
    rows = rows[np.lexsort((-capture.confidence[rows], ~pinned(capture, rows), capture.frame[rows]))]
    repeat = np.flatnonzero(np.diff(capture.frame[rows]) == 0)
    apart = iou(capture.box[rows[repeat]], capture.box[rows[repeat + 1]]) < _SAME_PERSON_IOU
    if apart.sum() > len(apart) / 2:
        both = rows[repeat[apart][0] + np.arange(2)]
        first, second = sorted(capture.track[both])
        raise HypocapError(
            f"tracks {first} and {second} are in different places in frame {capture.frame[both[0]]}, "
            "so they are two people there; split one of them first"
        )
    capture.track[rows] = tracks[0]
    capture = capture.take(np.delete(np.arange(len(capture)), rows[repeat + 1]))
    return _refill(capture, observed, tracks[:1], cutoff_hz)


def split(capture: Capture, track: int, frame: int, cutoff_hz: float | None = None) -> Capture:
    """Give the track's rows from `frame` on a new number: one above the highest."""
    capture, observed = _sightings_only(capture, [track])
    own = _rows_of(capture, [track])
    first, last = capture.frame[own].min(), capture.frame[own].max()
    if not first < frame <= last:
        raise HypocapError(
            f"track {track} is seen in frames {first} to {last}, so frame {frame} does not split it"
        )
    new = int(capture.track.max()) + 1
    capture.track[own & (capture.frame >= frame)] = new
    return _refill(capture, observed, [track, new], cutoff_hz)


def swap(capture: Capture, one: int, other: int, frame: int, cutoff_hz: float | None = None) -> Capture:
    """Exchange two tracks' numbers from `frame` on."""
    if one == other:
        raise HypocapError("swapping takes two different tracks")
    capture, observed = _sightings_only(capture, [one, other])
    later = _rows_of(capture, [one, other]) & (capture.frame >= frame)
    if frame < 0 or not later.any():
        raise HypocapError(f"neither track {one} nor track {other} has a frame {frame} or later")
    # The rows that change hands were measured on the other person, whose shape they take with their number.
    shapes = {track: capture.shape[capture.track == track][0] for track in (one, other)}
    earlier = set(capture.track[~later].tolist())
    capture.track[later] = one + other - capture.track[later]
    for track in earlier & shapes.keys():
        set_shape(capture, np.flatnonzero(capture.track == track), shapes[track])
    return _refill(capture, observed, [one, other], cutoff_hz)


def pin(capture: Capture, track: int, frame: int, rank: int, cutoff_hz: float | None = None) -> Capture:
    """Make the motion pass through the frame's hypothesis of that rank, which from then on ranks first."""
    row, count = _row_with_hypotheses(capture, track, frame), capture.scores.shape[1]
    if not (0 <= rank < count and np.isfinite(capture.scores[row, rank])):
        raise HypocapError(f"there is no hypothesis {rank}: this capture keeps {count}, counted from 0")
    return _rescore(capture, row, PIN_BONUS * (np.arange(count) == rank), cutoff_hz)


def unpin(capture: Capture, track: int, frame: int, cutoff_hz: float | None = None) -> Capture:
    row = _row_with_hypotheses(capture, track, frame)
    if not pinned(capture, np.array([row]))[0]:
        raise HypocapError(f"track {track} has no pin in frame {frame}")
    return _rescore(capture, row, np.zeros(capture.scores.shape[1]), cutoff_hz)


def describe(capture: Capture) -> list[str]:
    """Return a line about each track."""
    lines = []
    for rows in groups(capture.track):
        spans = runs(np.bincount(capture.frame[rows]) > 0)
        line = f"track {capture.track[rows[0]]}: frames {', '.join(f'{s.start}-{s.stop - 1}' for s in spans)}"
        line += f"; {capture.filled[rows].sum()} filled; {stature_m(capture.shape[rows[0]]):.2f} m tall"
        pins = capture.frame[rows[pinned(capture, rows)]]
        lines.append(line + (f"; pinned in {', '.join(map(str, pins))}" if len(pins) else ""))
    return lines


def _rows_of(capture: Capture, tracks: Sequence[int]) -> np.ndarray:
    present = np.unique(capture.track).tolist()
    if missing := [track for track in tracks if track not in present]:
        raise HypocapError(
            f"there is no track {missing[0]}; there are {', '.join(map(str, present)) or 'none'}"
        )
    return np.isin(capture.track, tracks)


def _row_with_hypotheses(capture: Capture, track: int, frame: int) -> int:
    rows = np.flatnonzero(_rows_of(capture, [track]) & np.isfinite(capture.scores).any(1))
    if not len(rows):
        raise HypocapError(f"track {track} has no hypotheses; only refined mode keeps them")
    frames = capture.frame[rows].tolist()
    if frame not in frames:
        nearest = min(frames, key=lambda other: abs(other - frame))
        raise HypocapError(
            f"track {track} has no hypotheses in frame {frame}; the nearest with some is {nearest}"
        )
    return int(rows[frames.index(frame)])


def _rescore(capture: Capture, row: int, bonus: np.ndarray, cutoff_hz: float | None) -> Capture:
    capture = working_copy(capture)
    capture.scores[row, 0] -= PIN_BONUS * pinned(capture, np.array([row]))[0]
    capture.scores[row] += bonus
    order = np.argsort(-capture.scores[row], kind="stable")
    for values in (capture.scores, capture.hypothesis_rotations, capture.hypothesis_translation):
        values[row] = values[row, order]
    return _resmooth(capture, [capture.track[row]], cutoff_hz)


def _sightings_only(capture: Capture, tracks: Sequence[int]) -> tuple[Capture, np.ndarray]:
    """Return a copy without the inferred rows of `tracks`, and which frames the networks looked at."""
    chosen, capture = _rows_of(capture, tracks), working_copy(capture)
    seen = np.zeros(len(capture), bool)
    for stretch in stretches(capture):
        seen[measured(capture, stretch)] = True
    observed = np.ones(len(capture.times), bool)
    observed[capture.frame[~seen & ~capture.filled]] = False
    observed[capture.frame[seen]] = True
    return capture.take(seen | ~chosen), observed


def _refill(
    capture: Capture, observed: np.ndarray, tracks: Sequence[int], cutoff_hz: float | None
) -> Capture:
    capture = fill_gaps(capture, observed, np.array(tracks))
    for track in np.intersect1d(tracks, capture.track):
        unify_shape(capture, np.flatnonzero(capture.track == track))
    return _resmooth(capture, tracks, cutoff_hz)


def _resmooth(capture: Capture, tracks: Sequence[int], cutoff_hz: float | None) -> Capture:
    check_cutoff(cutoff_hz)
    capture = with_floor(capture)
    for stretch in stretches(capture, np.flatnonzero(np.isin(capture.track, tracks))):
        steady(capture, stretch, cutoff_hz)
        plant(capture, stretch, cutoff_hz)
    return capture.posed()


def save_with_backup(capture: Capture, path: Path) -> Path | None:
    """Save the capture. Anything already at `path` is first copied to a numbered file, which is returned."""
    backup = None
    if path.exists():
        names = (path.with_name(f"{path.stem}.before-{number}{path.suffix}") for number in itertools.count(1))
        backup = next(name for name in names if not name.exists())
        with atomic(backup) as partial:
            shutil.copyfile(path, partial)
    capture.save(path)
    return backup
