"""Frames, and what every source of them has in common."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np

from hypocap.media.limits import check_frames

DEFAULT_FPS = 30.0
"""The rate of frames that carry no times."""
_SAME_TIME_S = 1e-7
_AHEAD_FRAMES = 8
_AHEAD_PIXELS = 40_000_000

T = TypeVar("T")


class Frame:
    """One upright picture: its index in the source, and its time from the source's first frame."""

    def __init__(self, index: int, time_s: float, rgb: np.ndarray) -> None:
        self.index, self.time_s, self._rgb = index, time_s, rgb
        self.size = (rgb.shape[1], rgb.shape[0])

    @property
    def rgb(self) -> np.ndarray:
        """The pixels (height, width, 3), as uint8. Copy them before drawing on them."""
        return self._rgb

    def resized(self, size: tuple[int, int]) -> np.ndarray:
        """Return the pixels at (width, height). From a video this is much cheaper than resizing `rgb`."""
        return resize(self.rgb, size)


class Source(ABC):
    """A photo, or frames of one size in the order of their times."""

    name: str
    path: Path | None = None
    """Absolute, where the source is on disk."""
    size: tuple[int, int]
    """The upright picture's width and height."""
    focal_px: float | None = None
    is_photo = False
    frame_count: int | None = None
    duration_s: float | None = None
    breakage: str | None = None
    """After reading, where and why the source stopped before its end."""

    @abstractmethod
    def read(self, start_s: float) -> Generator[Frame]:
        """Yield every frame from `start_s` on. Earlier ones may be yielded too."""

    def frames(self, start_s: float = 0.0, end_s: float | None = None, every: int = 1) -> Generator[Frame]:
        """Yield the first frame from `start_s` and each `every`-th after it, up to but not at `end_s`.

        A thread decodes a few frames ahead.
        """
        depth = min(_AHEAD_FRAMES, 1 + _AHEAD_PIXELS // (self.size[0] * self.size[1]))
        return read_ahead(self.select(start_s, end_s, every), depth)

    def select(self, start_s: float, end_s: float | None, every: int) -> Generator[Frame]:
        """Yield the same as `frames`, reading each only when it is asked for."""
        with closing(self.read(start_s)) as frames:
            started = (frame for frame in frames if frame.time_s >= start_s - _SAME_TIME_S)
            for count, frame in enumerate(started):
                if end_s is not None and frame.time_s >= end_s - _SAME_TIME_S:
                    return
                check_frames(self.name, count + 1)
                if count % every == 0:
                    yield frame


def read_ahead(items: Generator[T], depth: int) -> Generator[T]:
    """Yield `items`, none of which is None, while a thread produces the next `depth` of them."""
    source: Iterator[T | None] = items
    with closing(items), ThreadPoolExecutor(1) as thread:
        pending = deque(thread.submit(next, source, None) for _ in range(depth))
        try:
            while (item := pending.popleft().result()) is not None:
                pending.append(thread.submit(next, source, None))
                yield item
        finally:
            thread.shutdown(cancel_futures=True)


def resize(rgb: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Return the picture at (width, height), without aliasing."""
    if (rgb.shape[1], rgb.shape[0]) == tuple(size):
        return rgb
    return cv2.resize(rgb, size, interpolation=cv2.INTER_AREA if size[0] < rgb.shape[1] else cv2.INTER_LINEAR)


def fit_inside(size: tuple[int, int], bounds: tuple[int, int]) -> tuple[int, int]:
    """Return the largest size within `bounds` that has the proportions of `size`."""
    scale = min(bounds[0] / size[0], bounds[1] / size[1])
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def letterbox(rgb: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Return the picture at (width, height) in its true proportions, centred between black bars."""
    inner = fit_inside((rgb.shape[1], rgb.shape[0]), size)
    if inner == size:
        return resize(rgb, size)
    left, top = (size[0] - inner[0]) // 2, (size[1] - inner[1]) // 2
    canvas = np.zeros((size[1], size[0], 3), np.uint8)
    canvas[top : top + inner[1], left : left + inner[0]] = resize(rgb, inner)
    return canvas
