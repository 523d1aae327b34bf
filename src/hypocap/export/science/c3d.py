"""`c3d`: each person's markers and foot contacts, in millimetres with z up."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from pathlib import Path

import ezc3d
import numpy as np

from hypocap.capture import Capture
from hypocap.export.formats import ExportOptions
from hypocap.export.science.markers import Marked
from hypocap.export.science.rajagopal import MARKERS
from hypocap.files import atomic
from hypocap.motion.takes import FootEvent, Take, takes

# The format counts frames in a signed 16-bit number, and a parameter's entries in one byte.
MOST_FRAMES, MOST_EVENTS = 32767, 255
_EVENTS = {"strike": ("Foot Strike", 1), "off": ("Foot Off", 2)}
"""The label and icon that gait software expects."""
_BYTES_PER_POINT = 16


def write(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    """Write a file for each person, or numbered parts of one that the format cannot hold."""
    paths = []
    for take in takes(capture, options.fps, options.in_place):
        points_mm = Marked.of(take).positions_m[..., [0, 2, 1]] * [1000, -1000, 1000]
        parts = list(_parts(take))
        for number, (ticks, events) in enumerate(parts, 1):
            paths.append(folder / f"person_{take.track}{f'_part_{number}' * (len(parts) > 1)}.c3d")
            _write_part(paths[-1], take, ticks, points_mm[ticks], events)
    return paths


def _parts(take: Take) -> Iterator[tuple[slice, Sequence[FootEvent]]]:
    event_ticks = (np.searchsorted(take.times, [e.time_s for e in take.events], "right") - 1).clip(0).tolist()
    start = 0
    while start < len(take):
        first = bisect_left(event_ticks, start)
        stop = min(len(take), start + MOST_FRAMES, *event_ticks[first + MOST_EVENTS :][:1])
        stop = max(stop, start + 1)
        yield slice(start, stop), take.events[first : bisect_left(event_ticks, stop)][:MOST_EVENTS]
        start = stop


def _write_part(
    path: Path, take: Take, ticks: slice, points_mm: np.ndarray, events: Sequence[FootEvent]
) -> None:
    # Everyone's frames are numbered on one clock, for as long as the format can count them.
    numbers = take.ticks[ticks]
    first_frame = int(numbers[0]) if numbers[-1] < MOST_FRAMES else 0
    zero_s = float(take.times[ticks.start] - first_frame / take.fps)

    file = ezc3d.c3d()
    point = file["parameters"]["POINT"]
    point["RATE"]["value"], point["UNITS"]["value"] = [take.fps], ["mm"]
    point["LABELS"]["value"] = [marker.name for marker in MARKERS]
    file.add_parameter("POINT", "X_SCREEN", "+X")
    file.add_parameter("POINT", "Y_SCREEN", "+Z")
    file.add_parameter("HYPOCAP", "TIME_OF_FRAME_1", zero_s)
    file["header"]["points"]["first_frame"] = first_frame
    file["data"]["points"] = np.ascontiguousarray(points_mm.T)
    for event in events:
        label, icon = _EVENTS[event.kind]
        file.add_event(divmod(max(event.time_s - zero_s, 0), 60), event.side.title(), label, icon_id=icon)
    with atomic(path) as partial:
        file.write(str(partial))
        if partial.stat().st_size < points_mm[..., 0].size * _BYTES_PER_POINT:  # ezc3d reports no failure.
            raise OSError(f"{path.name} was cut short; is the disk full?")
