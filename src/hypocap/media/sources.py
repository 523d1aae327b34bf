"""Open anything that holds pictures."""

import os
import stat
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from hypocap.errors import HypocapError
from hypocap.media.frames import Frame, Source
from hypocap.media.photos import from_memory, open_picture
from hypocap.media.sequences import ImageSequence, Supplied, is_sequence

__all__ = ["Frame", "Source", "open_source"]


def open_source(source: Any, fps: float | None = None) -> Source:
    """Open a photo or video.

    `source` is a local file, a folder of numbered pictures, a pattern such as frames/%04d.png, a Pillow
    image, an RGB array, or an iterable of frames. `fps` times the frames that carry no times of their own.
    """
    if isinstance(source, Source):
        return source
    if isinstance(source, str | os.PathLike):
        opened = _open_path(path := Path(source), fps)
        opened.path = path.parent.resolve() / path.name
        return opened
    if isinstance(source, Image.Image) or (hasattr(source, "__array__") and np.ndim(source) != 4):
        return from_memory(source)
    if isinstance(source, Iterable) and not isinstance(source, bytes) and not hasattr(source, "read"):
        return Supplied(source, fps)
    raise HypocapError(
        f"a source is a path, a Pillow image, an RGB array or frames, not {type(source).__name__}"
    )


def _open_path(path: Path, fps: float | None) -> Source:
    try:
        if is_sequence(path):
            return ImageSequence(path, fps)
        status = path.stat()
    except OSError as error:
        raise HypocapError(f"{path}: {error.strerror}") from error
    if not stat.S_ISREG(status.st_mode):
        raise HypocapError(f"{path}: not a regular file")
    if not status.st_size:
        raise HypocapError(f"{path}: the file is empty")
    # Bare motion JPEG begins as a photo does, so only its name tells it from one.
    if path.suffix.lower() not in (".mjpeg", ".mjpg") and (picture := open_picture(path)):
        return picture
    from hypocap.media.decoding import Video  # A photo does not wait for FFmpeg to load.

    return Video(path)
