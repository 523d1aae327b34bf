"""`csv`: everyone's joint angles, positions and uncertainty, and their foot contacts, for a spreadsheet."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from hypocap.body.skeleton import JOINT_NAMES
from hypocap.capture import Capture
from hypocap.export.formats import ExportOptions
from hypocap.export.science.text import number_lines, write_lines
from hypocap.motion.angles import ANGLE_NAMES, joint_angles
from hypocap.motion.takes import Take, takes

_ENCODING = "utf-8-sig"  # Without the mark, Excel misreads every name that is not ASCII.
_DECIMALS = {
    **{"shot": 0, "frame": 0, "time_s": 6, "confidence": 3, "left_contact": 3, "right_contact": 3},
    **{f"{name}_{unit}": 2 for name in ANGLE_NAMES for unit in ("deg", "spread_deg")},
    **{f"{name}_{part}_m": 4 for name in JOINT_NAMES for part in ("x", "y", "z", "spread")},
}
_NOT_READ_AS_TEXT = re.compile(r"\s*[=+@＝＋－＠-].*|[\d\WeE]+|true|false", re.DOTALL | re.IGNORECASE)


def write(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    """Write `motion.csv` and `events.csv`, at the footage's own timestamps unless `options` has a rate."""
    people = takes(capture, options.fps, options.in_place, resample=options.fps is not None)
    source = text_cell(Path(capture.source).name)
    return [
        write_lines(folder / "motion.csv", _motion(source, people, capture.source_frame), _ENCODING),
        write_lines(folder / "events.csv", _events(source, people), _ENCODING),
    ]


def text_cell(text: str) -> str:
    """Quote text, with an apostrophe first if a spreadsheet would take it for a formula, number or date."""
    text = "'" + text if _NOT_READ_AS_TEXT.fullmatch(text) else text
    return '"' + text.replace('"', '""') + '"'


def _motion(source: str, people: list[Take], source_frame: np.ndarray) -> Iterator[str]:
    # The name comes first, where its quotes also hold in a spreadsheet that splits at semicolons.
    yield ",".join(["source", "track", "status", *_DECIMALS])
    for take in people:
        angles = joint_angles(take)
        clock = [take.camera.shot[take.ticks], source_frame[take.frame], take.times]
        turns = np.stack([angles.degrees, angles.spread_degrees], -1).reshape(len(take), -1)
        places = np.dstack([take.joints, take.spread]).reshape(len(take), -1)
        values = np.column_stack([*clock, take.confidence, take.contact, turns, places])
        statuses = np.select([~take.present, take.filled], ["gap", "filled"], "seen")
        for status, line in zip(statuses, number_lines(values, [*_DECIMALS.values()], ",", ""), strict=True):
            yield f"{source},{take.track},{status},{line}"


def _events(source: str, people: list[Take]) -> Iterator[str]:
    yield "source,track,time_s,side,event"
    for take in people:
        for event in take.events:
            yield f"{source},{take.track},{event.time_s:.6f},{event.side},foot_{event.kind}"
