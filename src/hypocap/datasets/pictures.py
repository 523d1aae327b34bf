"""Sequences of RGB pictures that are decoded on access, and can be sent to a worker process."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from threading import get_ident
from typing import Any

import cv2
import numpy as np

from hypocap.errors import HypocapError

_CHEAPER_THAN_SEEKING = 30
"""Decoding this many frames of a video costs about as much as a seek."""


class Pictures(Sequence[np.ndarray]):
    """What the sequences below share. Each defines `__len__` and `_read`."""

    def __getitem__(self, index: Any) -> Any:
        chosen = range(len(self))[index]
        return Chosen(self, np.array(chosen, int)) if isinstance(chosen, range) else self._read(chosen)

    def _read(self, index: int) -> np.ndarray:
        raise NotImplementedError


@dataclass(frozen=True, eq=False)
class Chosen(Pictures):
    """Some of another sequence's pictures."""

    pictures: Sequence[np.ndarray]
    indices: np.ndarray

    def __len__(self) -> int:
        return len(self.indices)

    def _read(self, index: int) -> np.ndarray:
        return self.pictures[int(self.indices[index])]


@dataclass(frozen=True, eq=False)
class Joined(Pictures):
    """Several sequences, the k-th beginning at `starts[k]`."""

    parts: Sequence[Sequence[np.ndarray]]
    starts: np.ndarray

    def __len__(self) -> int:
        return int(self.starts[-1]) + len(self.parts[-1])

    def _read(self, index: int) -> np.ndarray:
        part = int(np.searchsorted(self.starts, index, side="right")) - 1
        return self.parts[part][index - int(self.starts[part])]


@dataclass(frozen=True, eq=False)
class Packed(Pictures):
    """Encoded pictures laid end to end: picture i is `data[offsets[i]:offsets[i + 1]]`."""

    name: str
    data: np.ndarray
    offsets: np.ndarray

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def _read(self, index: int) -> np.ndarray:
        encoded = self.data[self.offsets[index] : self.offsets[index + 1]]
        return _decode(encoded, f"{self.name}, picture {index}")


@dataclass(frozen=True, eq=False)
class Files(Pictures):
    """One file a picture."""

    paths: Sequence[Path]
    quarter_turns: int = 0
    """Anticlockwise, for pictures that are stored on their side."""

    def __post_init__(self) -> None:
        """Fail now, rather than hours into training, if a picture is missing."""
        if missing := [path for path in self.paths if not path.is_file()]:
            raise HypocapError(f"{len(missing)} of its labelled pictures are missing, such as {missing[0]}")

    def __len__(self) -> int:
        return len(self.paths)

    def _read(self, index: int) -> np.ndarray:
        path = self.paths[index]
        try:
            picture = _decode(np.fromfile(path, np.uint8), str(path))
        except OSError as error:
            raise HypocapError(f"{path}: {error.strerror or error}") from error
        return np.ascontiguousarray(np.rot90(picture, self.quarter_turns))


@dataclass(frozen=True, eq=False)
class VideoFrames(Pictures):
    """Some frames of a video file."""

    path: Path
    frames: np.ndarray

    def __post_init__(self) -> None:
        if not self.path.is_file():
            raise HypocapError(f"the labelled video {self.path} is missing")

    def __len__(self) -> int:
        return len(self.frames)

    def _read(self, index: int) -> np.ndarray:
        frame, video = int(self.frames[index]), _open_video(self.path, os.getpid(), get_ident())
        ahead = frame - int(video.get(cv2.CAP_PROP_POS_FRAMES))
        if 0 <= ahead <= _CHEAPER_THAN_SEEKING:
            for _ in range(ahead):
                video.grab()
        else:
            video.set(cv2.CAP_PROP_POS_FRAMES, frame)
        found, picture = video.read()
        if not found:
            raise HypocapError(f"{self.path}: frame {frame} is labelled but cannot be read")
        return cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)


def video_length(path: Path) -> tuple[int, float]:
    """Return a video's number of frames and its frames a second."""
    video = _open_video(path, os.getpid(), get_ident())
    return int(video.get(cv2.CAP_PROP_FRAME_COUNT)), video.get(cv2.CAP_PROP_FPS)


@lru_cache(maxsize=8)
def _open_video(path: Path, process: int, thread: int) -> cv2.VideoCapture:
    """Keep a few videos open. No two processes or threads may share a decoder."""
    if not path.is_file() or not (video := cv2.VideoCapture(str(path.resolve()))).isOpened():
        raise HypocapError(f"{path}: missing, or not a readable video")
    return video


def _decode(encoded: np.ndarray, name: str) -> np.ndarray:
    picture = cv2.imdecode(encoded, cv2.IMREAD_COLOR) if len(encoded) else None
    if picture is None:
        raise HypocapError(f"{name}: not a readable picture")
    return cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)
