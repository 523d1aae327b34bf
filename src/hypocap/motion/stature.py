"""One body shape for each track, and known heights."""

from collections.abc import Mapping

import numpy as np

from hypocap.body.model import default_body
from hypocap.capture import Capture
from hypocap.errors import HypocapError
from hypocap.geometry.boxes import box_size
from hypocap.motion.series import groups

Heights = float | Mapping[int, float] | None
"""Metres: for the main person of each shot, or for the tracks named."""
HEIGHT_RANGE_M = (0.5, 2.5)


def _height_model() -> tuple[float, np.ndarray]:
    """Return the mean body's height, and what each shape coefficient adds to it."""
    body = default_body()
    top, sole = body.template[:, 1].argmax(), body.template[:, 1].argmin()
    return float(np.ptp(body.template[:, 1])), body.shapedirs[top, 1] - body.shapedirs[sole, 1]


def stature_m(shape: np.ndarray) -> np.ndarray:
    """Return the standing heights (...) of shapes (..., 10)."""
    mean, gains = _height_model()
    return mean + shape @ gains


def set_shape(capture: Capture, rows: np.ndarray, shape: np.ndarray) -> None:
    """Give `rows` a shape, in place, moving each along its ray so that it is as large in the picture."""
    scale = stature_m(shape) / stature_m(capture.shape[rows])
    capture.translation[rows] *= scale[:, None]
    capture.raw_translation[rows] *= scale[:, None]
    capture.hypothesis_translation[rows] *= scale[:, None, None]
    capture.shape[rows] = shape


def set_height(capture: Capture, rows: np.ndarray, height_m: float) -> None:
    """Change the shape of one track's `rows`, in place, as little as gives it that height."""
    shape, gains = capture.shape[rows[0]], _height_model()[1]
    set_shape(capture, rows, shape + gains * (height_m - stature_m(shape)) / (gains @ gains))


def unify_shape(capture: Capture, rows: np.ndarray) -> None:
    """Give one track's `rows`, in place, their trimmed mean shape. Large, clear views count most."""
    shapes = capture.shape[rows] = np.nan_to_num(capture.shape[rows])
    weights = np.nan_to_num(_prominence(capture, rows) * capture.visibility[rows], nan=1) + 1e-6
    typical = shapes.clip(*np.quantile(shapes, [0.1, 0.9], axis=0, method="nearest"))
    set_shape(capture, rows, np.average(typical, 0, weights))


def check_height(height_m: float) -> float:
    low, high = HEIGHT_RANGE_M
    if not low <= height_m <= high:
        raise HypocapError(f"a height is in metres, from {low} to {high}, not {height_m:g}")
    return height_m


def heights_by_track(capture: Capture, height_m: Heights) -> dict[int, float]:
    """Check `height_m`. A lone height goes to whoever is largest for longest in each shot."""
    if height_m is None:
        return {}
    if isinstance(height_m, Mapping):
        if missing := height_m.keys() - set(capture.track.tolist()):
            raise HypocapError(
                f"{capture.source}: a height was given for track {min(missing)}, which it lacks"
            )
        return {track: check_height(height) for track, height in height_m.items()}
    check_height(height_m)
    heights = {}
    for rows in groups(capture.shot[capture.frame]):
        tracks, owner = np.unique(capture.track[rows], return_inverse=True)
        heights[int(tracks[np.bincount(owner, _prominence(capture, rows)).argmax()])] = height_m
    return heights


def _prominence(capture: Capture, rows: np.ndarray) -> np.ndarray:
    return np.nan_to_num(box_size(capture.box[rows]).max(1), nan=1) * ~capture.filled[rows]
