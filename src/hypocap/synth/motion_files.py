"""Motion files, read as recordings of the shipped body."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from hypocap.files import read_arrays

FPS = 30


class Recording(NamedTuple):
    """T >= 2 frames at `FPS` of the mean body, in a y-up world whose floor is at 0."""

    name: str
    rotations: np.ndarray
    """(T, 22, 3)"""
    translation: np.ndarray


def read_recordings(path: Path) -> list[Recording]:
    arrays = read_arrays(path)
    rotations, translation = arrays["rotations"].astype(np.float32), arrays["translation"].astype(np.float32)
    spans = zip(arrays["names"], arrays["offsets"], arrays["offsets"][1:], strict=False)
    return [Recording(str(name), rotations[a:b], translation[a:b]) for name, a, b in spans]
