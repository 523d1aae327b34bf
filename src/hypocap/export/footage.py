"""A small copy of the footage, to embed in the page."""

import io
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from PIL import Image

from hypocap.capture import Capture
from hypocap.errors import HypocapError
from hypocap.media.frames import Frame, Source, fit_inside
from hypocap.media.sources import open_source

PHOTO_SIDE_PX, VIDEO_SIDE_PX = 1600, 800
_JPEG_QUALITY, _VIDEO_CRF = 85, 28


@dataclass(frozen=True)
class Footage:
    media_type: str
    data: bytes


def shrink_footage(path: Path, capture: Capture, frames: np.ndarray, fps: float) -> Footage:
    """Return the capture's `frames`, which never go back, as a JPEG or as a video of `fps` frames a second.

    A smaller or larger copy of the source serves as well as the source.
    """
    source = open_source(path)
    if np.abs(np.subtract(fit_inside(capture.size, source.size), source.size)).max() > 2:
        sizes = [f"{width} x {height}" for width, height in (source.size, capture.size)]
        raise HypocapError(f"{path}: it is {sizes[0]}, but the capture was made from {sizes[1]}")
    side = min(PHOTO_SIDE_PX if len(frames) == 1 else VIDEO_SIDE_PX, max(source.size))
    size = fit_inside(capture.size, (side, side))
    with closing(_chosen(source, capture.source_frame[frames])) as chosen:
        shown = zip(chosen, capture.intrinsics[frames], strict=True)
        pictures = (_undistorted(frame.resized(size), lens, capture) for frame, lens in shown)
        return _jpeg(next(pictures)) if len(frames) == 1 else _video(pictures, np.arange(len(frames)) / fps)


def _chosen(source: Source, indices: np.ndarray) -> Generator[Frame]:
    with closing(source.frames()) as frames:
        frame = next(frames, None)
        for index in indices:
            while frame is not None and frame.index < index:
                frame = next(frames, None)
            if frame is None:
                raise HypocapError(f"{source.name}: it ends before frame {index}, which the capture has")
            yield frame


def _undistorted(rgb: np.ndarray, intrinsics: np.ndarray, capture: Capture) -> np.ndarray:
    """The page draws people through a pinhole camera, so the picture must be one's too."""
    if not capture.distortion.any():
        return rgb
    scale = rgb.shape[1] / capture.size[0]
    opencv_from_source = np.array([[scale, 0, -0.5], [0, scale, -0.5], [0, 0, 1]])
    return cv2.undistort(rgb, opencv_from_source @ intrinsics, capture.distortion)


def _jpeg(rgb: np.ndarray) -> Footage:
    Image.fromarray(rgb).save(file := io.BytesIO(), "JPEG", quality=_JPEG_QUALITY)
    return Footage("image/jpeg", file.getvalue())


def _video(pictures: Iterator[np.ndarray], times: np.ndarray) -> Footage:
    from hypocap.media.video import write_video  # A photo does not wait for FFmpeg to load.

    with TemporaryDirectory() as folder:
        path = Path(folder) / "footage.mp4"
        write_video(path, pictures, times, _VIDEO_CRF, "veryfast")
        return Footage("video/mp4", path.read_bytes())
