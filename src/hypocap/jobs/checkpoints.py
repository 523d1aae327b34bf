"""A video's finished windows on disk, from which an interrupted run goes on."""

import shutil
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.capture import Capture, concatenate
from hypocap.files import atomic, read_arrays
from hypocap.pipeline.journal import Journal
from hypocap.pipeline.stream import Stream, Stretch

SAVE_EVERY_S = 1.0
"""About the most work that a kill loses, besides the window in hand."""
_STATE = "state.npz"
_STREAM_PREFIX = "stream_"


class Checkpoints(Journal):
    """Numbered parts of the raw capture, and the stream's state after one of them."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._folder, self._parts, self._saved_at = folder, 0, time.monotonic()

    def resume(self, stream: Stream) -> tuple[int, float] | None:
        try:
            saved = read_arrays(self._folder / _STATE)
            parts, index, time_s = (saved.pop(name).item() for name in ("parts", "index", "time_s"))
            for number in range(parts):  # A power cut can leave a file that has a name but no content.
                self._read_part(number)
        except (ValueError, KeyError):
            shutil.rmtree(self._folder, ignore_errors=True)
            return None
        stream.restore({name.removeprefix(_STREAM_PREFIX).replace("|", "/"): v for name, v in saved.items()})
        self._parts = parts
        return index, time_s

    def mark(self, stream: Stream, index: int, time_s: float) -> None:
        if self.save_if_due():
            state = {_STREAM_PREFIX + name.replace("/", "|"): v for name, v in stream.state().items()}
            self._write(_STATE, state | {"parts": self._parts, "index": index, "time_s": time_s})

    def save_if_due(self) -> bool:
        """Move the stretches in memory to disk, unless that was done a moment ago. Tell whether it was."""
        if not self._stretches or time.monotonic() - self._saved_at < SAVE_EVERY_S:
            return False
        capture = concatenate([stretch.capture for stretch in self._stretches])
        observed = np.concatenate([stretch.observed for stretch in self._stretches])
        self._write(f"{self._parts:06d}.npz", capture.arrays() | {"observed": observed})
        self._parts, self._stretches, self._saved_at = self._parts + 1, [], time.monotonic()
        return True

    def adopt(self) -> bool:
        """Take over every part on disk, for a source that cannot be read again. Tell if there is any."""
        self._parts = len(list(self._folder.glob("[0-9]*.npz")))
        return self._parts > 0

    def stretches(self) -> Sequence[Stretch]:
        return _Stretches(self._read_part, self._parts, self._stretches)

    def _read_part(self, number: int) -> Stretch:
        arrays = read_arrays(self._folder / f"{number:06d}.npz")
        return Stretch(Capture.from_arrays(arrays), arrays["observed"])

    def _write(self, name: str, arrays: dict[str, Any]) -> None:
        with atomic(self._folder / name) as partial, partial.open("wb") as file:
            np.savez(file, **arrays)


class _Stretches(Sequence[Stretch]):
    """Parts that are read each time they are needed, so that they take no memory once they are joined."""

    def __init__(self, read: Callable[[int], Stretch], saved: int, unsaved: list[Stretch]) -> None:
        self._read, self._saved, self._unsaved = read, saved, unsaved

    def __len__(self) -> int:
        return self._saved + len(self._unsaved)

    def __getitem__(self, index: Any) -> Any:
        number = range(len(self))[index]
        if isinstance(number, range):
            return [self[each] for each in number]
        return self._read(number) if number < self._saved else self._unsaved[number - self._saved]
