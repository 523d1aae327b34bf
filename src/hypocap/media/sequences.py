"""Videos made of single pictures: numbered files, or frames that a program supplies."""

import itertools
import math
import os
import re
import warnings
from collections.abc import Generator, Iterable, Sized
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.errors import HypocapError
from hypocap.media.frames import DEFAULT_FPS, Frame, Source, letterbox
from hypocap.media.limits import MAX_FRAME_PIXELS, check_frames, check_pixels
from hypocap.media.photos import PHOTO_SUFFIXES, from_memory, read_photo

_NUMBER_FIELD = re.compile(r"%\d*d")


class ImageSequence(Source):
    """Numbered pictures at a steady rate. A missing number leaves a gap in time."""

    def __init__(self, path: Path, fps: float | None) -> None:
        self.name = sequence_name(path)
        files = sequence_files(path)
        check_frames(path, len(files))
        self._files, self._indices = list(files.values()), _frame_indices(list(files))
        first = read_photo(self._files[0])
        check_pixels(path, first.size, MAX_FRAME_PIXELS)
        self.size, self.focal_px = first.size, first.focal_px
        if fps is None:
            assumption = f"pictures carry no times, so {DEFAULT_FPS:g} a second is assumed"
            warnings.warn(f"{assumption}; set --true-fps, or true_fps in Python", stacklevel=2)
        self._fps = fps or DEFAULT_FPS
        self.frame_count, self.duration_s = len(files), (self._indices[-1] + 1) / self._fps

    def read(self, start_s: float) -> Generator[Frame]:
        for index, file in zip(self._indices, self._files, strict=True):
            if (index + 1) / self._fps > start_s:
                try:
                    yield Frame(index, index / self._fps, letterbox(read_photo(file).rgb, self.size))
                except HypocapError as error:
                    warnings.warn(f"a frame is skipped: {error}", stacklevel=2)


class Supplied(Source):
    """Frames from an iterable, which is read once. See `as_frame` for what each item may be."""

    name = "frames"

    def __init__(self, items: Iterable[Any], fps: float | None) -> None:
        self.frame_count = len(items) if isinstance(items, Sized) else None
        self._fps, self._items = fps, iter(items)
        first = next(self._items, None)
        if first is None:
            raise HypocapError("there are no frames")
        self._first = as_frame(first, None, fps)
        self.size = self._first.size

    def read(self, start_s: float) -> Generator[Frame]:
        yield (frame := self._first)
        for item in self._items:
            yield (frame := as_frame(item, frame, self._fps))

    def frames(self, start_s: float = 0.0, end_s: float | None = None, every: int = 1) -> Generator[Frame]:
        return self.select(start_s, end_s, every)  # The caller's generator stays in the caller's thread.


def as_frame(item: Any, previous: Frame | None, fps: float | None) -> Frame:
    """Return the frame after `previous`, from a picture, a picture's path or a pair (time_s, picture)."""
    if isinstance(item, Frame):
        item = (item.time_s, item.rgb)
    index = previous.index + 1 if previous else 0
    time_s = previous.time_s + 1 / (fps or DEFAULT_FPS) if previous else 0.0
    if isinstance(item, tuple) and len(item) == 2 and np.ndim(item[0]) == 0 and np.isreal(item[0]):
        time_s, item = float(item[0]), item[1]
    if not math.isfinite(time_s) or time_s < 0 or (previous and time_s <= previous.time_s):
        raise HypocapError(f"frame {index} is at {time_s:g} s, but times must rise, from 0 or later")
    photo = read_photo(Path(item)) if isinstance(item, str | Path) else from_memory(item)
    check_pixels(f"frame {index}", photo.size, MAX_FRAME_PIXELS)
    # A copy, as frames wait for their window while a camera loop fills the same array again.
    return Frame(index, time_s, letterbox(photo.rgb, previous.size if previous else photo.size).copy())


def is_sequence(path: Path) -> bool:
    """Tell whether a path is a folder, or a pattern such as frames/%04d.png that no file is named."""
    # Unlike Path's, these two never raise, and a path that cannot be read is reported where it is opened.
    return os.path.isdir(path) or (bool(_NUMBER_FIELD.search(path.name)) and not os.path.lexists(path))  # noqa: PTH112


def sequence_name(path: Path) -> str:
    """Return the folder's name, with whatever precedes the number in a pattern."""
    if path.is_dir():
        return path.resolve().name
    prefix = _NUMBER_FIELD.split(path.name)[0].strip("-_. ")
    return "-".join(filter(None, [path.resolve().parent.name, prefix]))


def sequence_files(path: Path) -> dict[int, Path]:
    """Return the pictures of a folder or pattern by their numbers, in order."""
    if path.is_dir():
        folder, pattern = path, r".*?(\d+)\D*\.\w+"
    else:
        folder, pattern = path.parent, r"(\d+)".join(map(re.escape, _NUMBER_FIELD.split(path.name, 1)))
    files: dict[int, Path] = {}
    for file in sorted(folder.glob("[!.]*")):
        match = file.suffix.lower() in PHOTO_SUFFIXES and re.fullmatch(pattern, file.name)
        if match and (other := files.setdefault(int(match[1]), file)) != file:
            advice = "give a pattern such as frame_%04d.png"
            raise HypocapError(f"{path}: {other.name} and {file.name} have one number; {advice}")
    if not files:
        raise HypocapError(f"{path}: there are no numbered pictures")
    return dict(sorted(files.items()))


def _frame_indices(numbers: list[int]) -> list[int]:
    step = math.gcd(*(later - earlier for earlier, later in itertools.pairwise(numbers))) or 1
    indices = [(number - numbers[0]) // step for number in numbers]
    # Numbers that are mostly gaps are time stamps or serials, and say nothing of missing frames.
    return indices if indices[-1] < 2 * len(numbers) else list(range(len(numbers)))
