"""`trc`: each person's markers, for OpenSim."""

from itertools import chain
from pathlib import Path

import numpy as np

from hypocap.capture import Capture
from hypocap.export.formats import ExportOptions
from hypocap.export.science.markers import Marked
from hypocap.export.science.rajagopal import MARKERS
from hypocap.export.science.text import number_lines, write_lines
from hypocap.motion.takes import takes


def write(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    paths = []
    for take in takes(capture, options.fps, options.in_place):
        positions_m = Marked.of(take).centred().positions_m
        paths.append(write_markers(folder / f"person_{take.track}.trc", positions_m, take.times, take.fps))
    return paths


def write_markers(path: Path, positions_m: np.ndarray, times: np.ndarray, fps: float) -> Path:
    """Write the positions (T, len(MARKERS), 3)."""
    count, rate = len(times), f"{fps:.6f}"
    # OpenSim refuses a file that lacks any of these eight.
    facts = {
        "DataRate": rate,
        "CameraRate": rate,
        "NumFrames": count,
        "NumMarkers": len(MARKERS),
        "Units": "m",
        "OrigDataRate": rate,
        "OrigDataStartFrame": 1,
        "OrigNumFrames": count,
    }
    header: list[list[object]] = [
        ["PathFileType", 4, "(X/Y/Z)", path.name],
        [*facts],
        [*facts.values()],
        ["Frame#", "Time", *(f"{marker.name}\t\t" for marker in MARKERS)],
        ["", "", *(f"{axis}{number}" for number in range(1, len(MARKERS) + 1) for axis in "XYZ")],
        [],
    ]
    values = np.column_stack([np.arange(1, count + 1), times, positions_m.reshape(count, -1)])
    rows = number_lines(values, [0, 6] + [5] * positions_m[0].size, "\t", "NaN")
    return write_lines(path, chain(("\t".join(map(str, cells)) for cells in header), rows))
