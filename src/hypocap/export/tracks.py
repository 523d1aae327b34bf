"""`tracks`: whole-body boxes and identities, laid out as a MOTChallenge result."""

from pathlib import Path

import numpy as np

from hypocap.capture import Capture
from hypocap.export.formats import ExportOptions
from hypocap.files import atomic
from hypocap.geometry.boxes import box_size

_ROW = "%d,%d,%.2f,%.2f,%.2f,%.2f,%.4f,-1,-1,-1"


def write(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    """Write frame, track, left, top, width, height and confidence. Frames and pixels count from 1."""
    frame, box = capture.source_frame[capture.frame] + 1, capture.box
    confidence = np.nan_to_num(capture.confidence, nan=-1)
    table = np.column_stack([frame, capture.track, box[:, :2] + 1, box_size(box), confidence])
    table = table[np.lexsort((capture.track, frame))]
    path = folder / "tracks.txt"
    with atomic(path) as partial:
        rows = table[np.isfinite(table).all(1)].tolist()
        partial.write_text("".join(_ROW % tuple(row) + "\n" for row in rows))
    return [path]
