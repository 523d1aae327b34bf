"""Average precision of found people, by COCO's rules."""

import numpy as np

from hypocap.datasets.labelled import Labelled, rows_by_frame
from hypocap.geometry.boxes import box_area, box_size, intersection, iou

OVERLAP = 0.5
_RECALLS = np.linspace(0, 1, 101)


def precision_and_recall(
    data: Labelled, frame: np.ndarray, box: np.ndarray, confidence: np.ndarray, smallest_px: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return the curve of D found boxes, from the surest on.

    People whose longer side is under `smallest_px`, and crowds, count neither way.
    """
    frames, large = len(data.pictures), box_size(data.labels.box).max(-1) >= smallest_px
    order = np.argsort(-confidence, kind="stable")
    frame, box = frame[order], box[order]
    outcome = np.zeros(len(box))
    tables = (rows_by_frame(f, frames) for f in (frame, data.labels.frame, data.ignored.frame))
    for found, people, crowds in zip(*tables, strict=True):
        true, crowd = data.labels.box[people], data.ignored.box[crowds[data.ignored.excuses[crowds]]]
        outcome[found] = _outcomes(box[found], true, large[people], crowd, smallest_px)
    hits = np.cumsum(outcome[np.isfinite(outcome)])
    return hits / np.arange(1, len(hits) + 1), hits / max(large.sum(), 1)


def average_precision(precision: np.ndarray, recall: np.ndarray) -> float:
    """Return, as a percentage, the mean over 101 recalls of the best precision at that recall or more."""
    envelope = np.maximum.accumulate(np.append(precision, 0)[::-1])[::-1]
    return 100 * float(envelope[np.searchsorted(recall, _RECALLS)].mean())


def _outcomes(
    found: np.ndarray, true: np.ndarray, large: np.ndarray, crowds: np.ndarray, smallest_px: float
) -> np.ndarray:
    """Return 1 for a hit, 0 for a false alarm and NaN for what is ignored, for boxes from the surest on."""
    overlap = iou(found[:, None], true[None])
    in_crowd = box_area(intersection(found[:, None], crowds[None])) / box_area(found).clip(1e-9)[:, None]
    excused = (in_crowd >= OVERLAP).any(-1) | (box_size(found).max(-1) < smallest_px)
    outcome, free = np.where(excused, np.nan, 0), np.ones(len(true), bool)
    for row, overlaps in enumerate(overlap):
        if (candidates := free & (overlaps >= OVERLAP)).any():
            person = np.argmax(candidates * (overlaps + large))
            free[person], outcome[row] = False, 1 if large[person] else np.nan
    return outcome
