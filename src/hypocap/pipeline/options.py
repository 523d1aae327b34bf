"""The settings of one estimation, checked when they are made."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Any, Literal

import numpy as np

from hypocap.errors import HypocapError

MODES = ("refined", "fast")
MAX_HYPOTHESES = 2000
MAX_PEOPLE = 5000
"""The most boxes that may be given for one photo."""
MAX_FPS = 1_000_000
MAX_SEED = 2**63 - 1


@dataclass(frozen=True, eq=False)
class Options:
    """Everything but the source and the weights that decides a capture."""

    mode: Literal["refined", "fast"] = "refined"
    hypotheses: int = 16
    """How many poses are sampled for each person in each picture."""
    top: int = 5
    """How many of the best are averaged; never more than `hypotheses`."""
    seed: int = 0

    intrinsics: np.ndarray | None = None
    """(3, 3), for the upright picture. Without it: `calibration`, `focal_px`, EXIF or the default lens."""
    distortion: np.ndarray = field(default_factory=lambda: np.zeros(5))
    """OpenCV's k1, k2, p1, p2, k3."""
    calibration: str | os.PathLike[str] | None = None
    """A file that states the intrinsics and the distortion."""
    focal_px: float | None = None

    start_s: float = 0.0
    end_s: float | None = None
    """Both count from the first frame, on the file's own clock. A frame at `end_s` is left out."""
    every: int = 1
    true_fps: float | None = None
    """The rate at which the frames were filmed, where the file's times are slow motion or missing."""
    tracks: tuple[int, ...] | None = None
    """The tracks to keep; by default, all."""

    height_m: float | dict[int, float] | None = None
    """The main person's standing height, or each track's, which fixes the scale."""
    cutoff_hz: float | None = None
    """The frequency above which motion is smoothed away."""

    def __post_init__(self) -> None:
        if self.mode not in MODES:
            raise HypocapError(f"mode must be {' or '.join(MODES)}, not {self.mode!r}")
        if sum(lens is not None for lens in (self.intrinsics, self.calibration, self.focal_px)) > 1:
            raise HypocapError("give only one of intrinsics, a calibration file and a focal length")
        hypotheses = _whole("hypotheses", self.hypotheses, 1, MAX_HYPOTHESES)
        checked = {
            "hypotheses": hypotheses,
            "top": min(_whole("top", self.top, 1, MAX_HYPOTHESES), hypotheses),
            "seed": _whole("seed", self.seed, 0, MAX_SEED),
            "intrinsics": None if self.intrinsics is None else _intrinsics(self.intrinsics),
            "distortion": _distortion(self.distortion),
            "focal_px": _optional("the focal length in pixels", self.focal_px, 1, 1e7),
            "start_s": _real("the start in seconds", self.start_s, 0, 1e9),
            "end_s": _optional("the end in seconds", self.end_s, 0, 1e9),
            "every": _whole("every", self.every, 1, 10**7),
            "true_fps": _optional("the true frame rate", self.true_fps, 0.001, MAX_FPS),
            "tracks": None if self.tracks is None else _tracks(self.tracks),
            "height_m": None if self.height_m is None else _heights(self.height_m),
            "cutoff_hz": None if self.cutoff_hz is None else _cutoff(self.cutoff_hz),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)
        if self.end_s is not None and self.end_s <= self.start_s:
            raise HypocapError(f"the end, {self.end_s:g} s, must come after the start, {self.start_s:g} s")


def check_boxes(boxes: Any) -> np.ndarray:
    """Return boxes as (N, 4) float32, or say what is wrong with them."""
    checked = _finite("boxes", boxes)
    if not checked.size or checked.shape == (4,):
        checked = checked.reshape(-1, 4)
    if checked.ndim != 2 or checked.shape[1] != 4:
        raise HypocapError(f"boxes must have shape (N, 4), as x0, y0, x1, y1, not {checked.shape}")
    if len(checked) > MAX_PEOPLE:
        raise HypocapError(f"{len(checked):,} boxes are over the limit of {MAX_PEOPLE:,} people")
    if np.abs(checked).max(initial=0) > 1e7:
        raise HypocapError("boxes must be in pixels, and these are far larger than any picture")
    if len(wrong := np.flatnonzero((checked[:, 2:] <= checked[:, :2]).any(1))):
        raise HypocapError(
            f"box {checked[wrong[0]].tolist()} must be x0, y0, x1, y1 with x1 > x0 and y1 > y0"
        )
    return checked.astype(np.float32)


def _whole(name: str, value: Any, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise HypocapError(f"{name} must be a whole number from {low} to {high:,}, not {value!r}")
    return int(value)


def _real(name: str, value: Any, low: float, high: float) -> float:
    number = float(value) if isinstance(value, Real) and not isinstance(value, bool) else math.nan
    if not low <= number <= high:
        raise HypocapError(f"{name} must be from {low:g} to {high:,.10g}, not {value!r}")
    return number


def _optional(name: str, value: Any, low: float, high: float) -> float | None:
    return None if value is None else _real(name, value, low, high)


def _finite(name: str, values: Any) -> np.ndarray:
    try:
        array = np.asarray(values, np.float64).copy()
    except (TypeError, ValueError) as error:
        raise HypocapError(f"{name} must be an array of numbers") from error
    if not np.isfinite(array).all():
        raise HypocapError(f"{name} must be finite numbers")
    return array


def _intrinsics(values: Any) -> np.ndarray:
    matrix = _finite("intrinsics", values)
    if matrix.shape != (3, 3):
        raise HypocapError(f"intrinsics must be 3 x 3, not {matrix.shape}")
    if min(matrix[0, 0], matrix[1, 1]) <= 0 or not np.allclose([matrix[1, 0], *matrix[2]], [0, 0, 0, 1]):
        raise HypocapError("intrinsics must be [[fx, 0, cx], [0, fy, cy], [0, 0, 1]], with fx and fy above 0")
    return matrix


def _distortion(values: Any) -> np.ndarray:
    terms = np.zeros(5) if values is None else _finite("distortion", values).ravel()
    if len(terms) < 4 or terms[5:].any():
        raise HypocapError("distortion must be OpenCV's k1, k2, p1, p2 and, if there is one, k3")
    return np.append(terms, 0.0)[:5]


def _tracks(values: Any) -> tuple[int, ...]:
    numbers = np.atleast_1d(list(values) if isinstance(values, set | frozenset) else values).tolist()
    return tuple(sorted({_whole("a track", number, 0, 10**9) for number in numbers}))


def _heights(value: Any) -> float | dict[int, float]:
    from hypocap.motion.stature import check_height

    def height_m(value: Any) -> float:
        return check_height(_real("a height in metres", value, 0, math.inf))

    if isinstance(value, Mapping):
        return {_whole("a track", track, 0, 10**9): height_m(height) for track, height in value.items()}
    return height_m(value)


def _cutoff(value: Any) -> float:
    from hypocap.motion.finish import check_cutoff

    check_cutoff(cutoff_hz := _real("the cut-off in hertz", value, 0, MAX_FPS))
    return cutoff_hz
