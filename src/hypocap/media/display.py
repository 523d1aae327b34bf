"""From a decoded video frame to the picture that a player shows: upright, in proportion, in SDR colours."""

import threading
from collections import defaultdict
from functools import cache

import av
import cv2
import numpy as np
from av.video.reformatter import ColorPrimaries, ColorTrc, VideoReformatter

from hypocap.media.frames import Frame, fit_inside, letterbox, resize

_BT709_FROM_BT2020 = np.array(  # ITU-R BT.2087, inverted.
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]], np.float32
)
_HDR_CURVES = (ColorTrc.ARIB_STD_B67, ColorTrc.SMPTE2084)
_HDR_WHITE_NITS = 203  # ITU-R BT.2408.
_KNEE = 0.5
"""The light, relative to white, above which highlights are compressed."""


class Display:
    """How one video's frames are shown. The first frame fixes the size and the orientation."""

    def __init__(self, first: av.VideoFrame, pixel_aspect: float) -> None:
        self._pixel_aspect = pixel_aspect
        # Frames are scaled as they are stored, then transposed, then flipped.
        matrix = first.side_data.get("DISPLAYMATRIX")
        a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist() if matrix else (1, 0, 0, 0, 1)
        self._transposed = abs(b) > abs(a)
        self._flip_x, self._flip_y = (c < 0, b < 0) if self._transposed else (a < 0, d < 0)
        self._stored_size = (first.width, first.height)
        self.size = self._shown_size(first)
        # Preparing a conversion costs more than running it, so there is one for each size.
        self._scalers: dict[tuple[int, int], VideoReformatter] = defaultdict(VideoReformatter)
        self._lock = threading.Lock()

    def show(self, frame: av.VideoFrame, size: tuple[int, int]) -> np.ndarray:
        """Return a frame's pixels at (width, height)."""
        if (frame.width, frame.height) == self._stored_size:
            return self._convert(frame, size)
        whole = letterbox(self._convert(frame, fit_inside(self._shown_size(frame), self.size)), self.size)
        return resize(whole, size)

    def _shown_size(self, frame: av.VideoFrame) -> tuple[int, int]:
        width, height = round(frame.width * self._pixel_aspect), frame.height
        return (height, width) if self._transposed else (width, height)

    def _convert(self, frame: av.VideoFrame, size: tuple[int, int]) -> np.ndarray:
        width, height = size[::-1] if self._transposed else size
        if frame.interlaced_frame:
            # The fields are from two moments. One of them alone has no comb on moving limbs.
            rgb = resize(self._scale(frame, frame.width, frame.height)[::2], (width, height))
        else:
            rgb = self._scale(frame, width, height)
        if frame.color_trc in _HDR_CURVES:
            rgb = _tone_map(rgb, frame.color_trc, wide_gamut=frame.color_primaries == ColorPrimaries.BT2020)
        if self._transposed:
            rgb = cv2.transpose(rgb)
        if self._flip_x or self._flip_y:
            rgb = cv2.flip(rgb, -1 if self._flip_x and self._flip_y else int(self._flip_x))
        return np.ascontiguousarray(rgb)

    def _scale(self, frame: av.VideoFrame, width: int, height: int) -> np.ndarray:
        with self._lock:
            scaler = self._scalers[width, height]
            return scaler.reformat(frame, width, height, "rgb24", threads=1).to_ndarray()


class DecodedFrame(Frame):
    """A video's frame, converted only when its pixels are asked for, and straight to the size asked for."""

    def __init__(self, index: int, time_s: float, decoded: av.VideoFrame, display: Display) -> None:
        self.index, self.time_s, self.size = index, time_s, display.size
        self._decoded, self._display = decoded, display
        self._shown: np.ndarray | None = None

    @property
    def rgb(self) -> np.ndarray:
        if self._shown is None:
            self._shown = self.resized(self.size)
        return self._shown

    def resized(self, size: tuple[int, int]) -> np.ndarray:
        return self._display.show(self._decoded, size)


def _tone_map(rgb: np.ndarray, curve: int, wide_gamut: bool) -> np.ndarray:
    light = cv2.LUT(rgb, _light_table(curve))
    if wide_gamut:
        light = cv2.transform(light, _BT709_FROM_BT2020)
    return cv2.convertScaleAbs(cv2.sqrt(np.maximum(light, 0)), alpha=255)


@cache
def _light_table(curve: int) -> np.ndarray:
    """Return the squared SDR value, nearly linear in light, of each 8-bit HDR value (ITU-R BT.2100)."""
    signal = np.arange(256) / 255
    if curve == ColorTrc.SMPTE2084:
        root = signal ** (1 / 78.84375)
        ratio = np.maximum(root - 0.8359375, 0) / (18.8515625 - 18.6875 * root)
        nits = 10_000 * ratio ** (1 / 0.1593017578)
    else:
        bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        nits = 1000 * np.where(signal <= 0.5, signal**2 / 3, bright) ** 1.2
    light = nits / _HDR_WHITE_NITS
    light = np.where(light < _KNEE, light, _KNEE + (1 - _KNEE) * np.tanh((light - _KNEE) / (1 - _KNEE)))
    return (light ** (2 / 2.2)).astype(np.float32)
