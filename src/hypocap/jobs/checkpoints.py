"""A video's finished windows on disk, from which an interrupted run goes on."""

import shutil
import time
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.capture import Capture, concatenate
from hypocap.files import read_arrays, write_arrays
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
        self._folder, self._saved_at = folder, time.monotonic()
        self._parts: list[Path] = []

    def resume(self, stream: Stream) -> tuple[int, float] | None:
        try:
            saved = read_arrays(self._folder / _STATE)
            count, index, time_s = (saved.pop(name).item() for name in ("parts", "index", "time_s"))
            parts = []
            for path in map(self._part, range(count)):
                _read_stretch(path)  # A power cut can leave a file that has a name but no content.
                parts.append(path)
        except (ValueError, KeyError):
            shutil.rmtree(self._folder, ignore_errors=True)
            return None
        stream.restore({name.removeprefix(_STREAM_PREFIX).replace("|", "/"): v for name, v in saved.items()})
        self._parts = parts
        return index, time_s

    def mark(self, stream: Stream, index: int, time_s: float) -> None:
        if self.save_if_due():
            state = {_STREAM_PREFIX + name.replace("/", "|"): v for name, v in stream.state().items()}
            place = {"parts": len(self._parts), "index": index, "time_s": time_s}
            write_arrays(self._folder / _STATE, state | place)

    def save_if_due(self) -> bool:
        """Move the stretches in memory to disk, unless that was done a moment ago. Tell whether it was."""
        if not self._stretches or time.monotonic() - self._saved_at < SAVE_EVERY_S:
            return False
        capture = concatenate([stretch.capture for stretch in self._stretches])
        observed = np.concatenate([stretch.observed for stretch in self._stretches])
        write_arrays(path := self._part(len(self._parts)), capture.arrays() | {"observed": observed})
        self._parts, self._stretches, self._saved_at = [*self._parts, path], [], time.monotonic()
        return True

    def adopt(self) -> bool:
        """Take over the parts on disk, for a source that cannot be read again. Tell if any is readable."""
        for path in sorted(self._folder.glob("[0-9]*.npz")):
            try:
                _read_stretch(path)
                self._parts.append(path)
            except (ValueError, KeyError) as error:
                warnings.warn(f"some frames are lost: {error}", stacklevel=2)
        return bool(self._parts)

    def stretches(self) -> Sequence[Stretch]:
        return _Stretches([*self._parts, *self._stretches])

    def _part(self, number: int) -> Path:
        return self._folder / f"{number:06d}.npz"


class _Stretches(Sequence[Stretch]):
    """Parts on disk are read each time they are needed, so that they take no memory once they are joined."""

    def __init__(self, parts: list[Path | Stretch]) -> None:
        self._parts = parts

    def __len__(self) -> int:
        return len(self._parts)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return _Stretches(self._parts[index])
        part = self._parts[index]
        return _read_stretch(part) if isinstance(part, Path) else part


def _read_stretch(path: Path) -> Stretch:
    arrays = read_arrays(path)
    return Stretch(Capture.from_arrays(arrays), arrays["observed"])
