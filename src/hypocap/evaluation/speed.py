"""Time against the number of people, as in Figure 7 of Motions as Queries."""

import time

import cv2
import numpy as np

from hypocap.datasets.labelled import Labelled
from hypocap.evaluation.results import Result, Rows, Table
from hypocap.evaluation.sheet import cut_out, tiled
from hypocap.evaluation.trial import Trial

_HEAD_COUNTS = (1, 2, 4, 8)
_COLUMNS, _ROWS, _TILE_PX = 4, 2, 256
_FRAMES, _FPS = 48, 30
_ROUNDS = {"fast": 3, "refined": 1}
"""The quickest round counts. Fast mode's differences are smaller than a busy machine's noise."""


def speed(trial: Trial, data: Labelled) -> Result:
    rows = np.linspace(0, len(data) - 1, _COLUMNS * _ROWS).astype(int)
    tiles = [
        cut_out(data.pictures[data.labels.frame[row]], data.labels.box[row], _TILE_PX)[0] for row in rows
    ]
    table: Rows = {str(count): {} for count in _HEAD_COUNTS}
    for mode, rounds in _ROUNDS.items():
        trial.model(iter(_clip(tiles[:1])[:8]), mode=mode)
        for count in trial.progress(_HEAD_COUNTS * rounds, f"speed {mode}"):
            clip, began, began_cpu = _clip(tiles[:count]), time.perf_counter(), time.process_time()
            found = trial.model(iter(clip), mode=mode)
            seconds = {"ms": time.perf_counter() - began, "CPU ms": time.process_time() - began_cpu}
            row = table[str(count)]
            row["people found"] = len(found) / _FRAMES
            for unit, taken_s in seconds.items():
                row[f"{mode}, {unit}"] = min(row.get(f"{mode}, {unit}", np.inf), 1000 * taken_s / _FRAMES)
    note = (
        f"Time a frame on {_FRAMES} decoded frames of {_COLUMNS * _TILE_PX} x {_ROWS * _TILE_PX} that "
        "show people of this set side by side. CPU time is summed over threads."
    )
    ratio = table[str(_HEAD_COUNTS[-1])]["fast, ms"] / table["1"]["fast, ms"]
    return Result(
        [Table("Time against people", note, "people", table, ("fast, ms", "refined, ms"))],
        {f"fast mode, {_HEAD_COUNTS[-1]} people against 1, times as long": ratio},
    )


def _clip(tiles: list[np.ndarray]) -> list[tuple[float, np.ndarray]]:
    """Return timed frames that sway. Places without a person show a blur."""
    blur = cv2.resize(cv2.resize(tiles[0], (3, 3), interpolation=cv2.INTER_AREA), (_TILE_PX, _TILE_PX))
    picture = tiled(tiles + [blur] * (_COLUMNS * _ROWS - len(tiles)), _COLUMNS)
    return [
        (frame / _FPS, np.roll(picture, round(10 * np.sin(frame / 5)), axis=1)) for frame in range(_FRAMES)
    ]
