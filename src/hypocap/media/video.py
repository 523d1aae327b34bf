"""Write H.264 video that keeps each frame's own time."""

import os
from collections.abc import Iterable
from fractions import Fraction
from itertools import chain, islice
from pathlib import Path

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange

from hypocap.errors import HypocapError
from hypocap.files import atomic
from hypocap.media.frames import DEFAULT_FPS

_TICK_S = Fraction(1, 90_000)
_BT601 = 6  # FFmpeg's number for the matrix that OpenCV converts with.


def write_video(
    path: str | os.PathLike[str],
    frames: Iterable[np.ndarray],
    times: Iterable[float],
    crf: int = 23,
    preset: str = "ultrafast",
) -> None:
    """Write RGB frames (height, width, 3), shown at `times` in seconds from the first, to an MP4 file.

    An odd side grows by a pixel, as players need even ones. `crf` and `preset` are x264's.
    """
    timed = zip(frames, map(float, times), strict=False)
    opening = list(islice(timed, 2))
    if not opening:
        raise HypocapError(f"{path}: there are no frames to write")
    first, first_s = opening[0]
    step_s = opening[-1][1] - first_s or 1 / DEFAULT_FPS
    rate = Fraction(min(max(1 / step_s, 0.01), 1000)).limit_denominator(1001)
    with atomic(Path(path)) as partial, partial.open("wb") as file, av.open(file, "w", "mp4") as container:
        stream = container.add_stream("libx264", rate=rate, options={"crf": str(crf), "preset": preset})
        encoder = stream.codec_context
        encoder.height, encoder.width = _even(first).shape[:2]
        encoder.pix_fmt, encoder.time_base = "yuv420p", _TICK_S
        encoder.colorspace, encoder.color_range = _BT601, ColorRange.MPEG
        last_pts = -1
        for rgb, time_s in chain(opening, timed):
            yuv = np.asarray(cv2.cvtColor(_even(rgb), cv2.COLOR_RGB2YUV_I420), np.uint8)
            frame = av.VideoFrame.from_numpy_buffer(yuv, "yuv420p")
            frame.pts = last_pts = max(round((time_s - first_s) / _TICK_S), last_pts + 1)
            frame.time_base = _TICK_S
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))


def _even(rgb: np.ndarray) -> np.ndarray:
    rows, columns = rgb.shape[0] % 2, rgb.shape[1] % 2
    return cv2.copyMakeBorder(rgb, 0, rows, 0, columns, cv2.BORDER_REPLICATE) if rows or columns else rgb
