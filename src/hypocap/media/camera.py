"""A camera on this machine, through OpenCV."""

import itertools
import threading
import time
from collections.abc import Generator
from pathlib import Path

import cv2
import numpy as np

from hypocap.errors import HypocapError
from hypocap.media.frames import Frame, Source, letterbox

_WANTED_SIZE = (1280, 720)
_SILENCE_S = 5.0


class Camera(Source):
    """Always gives the newest picture, so that a slow reader drops frames and does not fall behind."""

    def __init__(self, device: str) -> None:
        if device.isdecimal() and len(device) < 4:
            self._device = cv2.VideoCapture(int(device))
        elif Path(device).is_char_device():
            self._device = cv2.VideoCapture(device, cv2.CAP_V4L2)
        else:
            raise HypocapError(f"{device}: a camera is a number from 0, or a device such as /dev/video0")
        self.name = f"camera-{Path(device).name}"
        self._device.set(cv2.CAP_PROP_FRAME_WIDTH, _WANTED_SIZE[0])
        self._device.set(cv2.CAP_PROP_FRAME_HEIGHT, _WANTED_SIZE[1])
        working, first = self._device.read()
        if not working:
            self._device.release()
            raise HypocapError(f"camera {device} gives no picture: it is missing, in use or not permitted")
        self.size = (first.shape[1], first.shape[0])
        self._newest: tuple[int, float, np.ndarray] | None = None
        self._changed, self._filming = threading.Condition(), True

    def read(self, start_s: float) -> Generator[Frame]:
        grabber = threading.Thread(target=self._grab, daemon=True)
        grabber.start()
        try:
            while newest := self._take():
                index, time_s, bgr = newest
                yield Frame(index, time_s, letterbox(cv2.cvtColor(bgr, cv2.COLOR_BGR2RGB), self.size))
            self.breakage = "the camera stopped"
        finally:
            self._filming = False
            grabber.join(_SILENCE_S)

    def frames(self, start_s: float = 0.0, end_s: float | None = None, every: int = 1) -> Generator[Frame]:
        return self.select(start_s, end_s, every)  # Reading ahead would only add delay.

    def _take(self) -> tuple[int, float, np.ndarray] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._newest or not self._filming, _SILENCE_S)
            newest, self._newest = self._newest, None
        return newest

    def _grab(self) -> None:
        first_s = None
        for index in itertools.count():
            working, bgr = self._device.read()
            now_s = time.perf_counter()
            first_s = first_s or now_s
            with self._changed:
                self._filming &= working
                if self._filming:
                    self._newest = (index, now_s - first_s, bgr)
                self._changed.notify()
            if not self._filming:
                break
        self._device.release()
