"""From the networks' answers, frame by frame, to each person's steady motion on a floor."""

import numpy as np

from hypocap.body.skeleton import BODY_JOINTS
from hypocap.capture import Capture
from hypocap.errors import HypocapError
from hypocap.motion.floor import with_floor
from hypocap.motion.gaps import fill_gaps
from hypocap.motion.rows import stretches
from hypocap.motion.series import groups, rising
from hypocap.motion.smoothing import low_pass
from hypocap.motion.stature import Heights, heights_by_track, set_height, unify_shape
from hypocap.motion.steady import steady

_BOX_HZ, _EXPRESSION_HZ = 4.0, 3.0


def finish(
    raw: Capture, cutoff_hz: float | None = None, height_m: Heights = None, observed: np.ndarray | None = None
) -> Capture:
    """Return the finished capture; `raw` is left as it is. A photo gains only its floor and heights.

    `raw.world_from_camera` holds the camera's rotation within each shot, or NaN for a fixed camera.
    `observed` (frames,) is false for frames that the networks skipped. `cutoff_hz` replaces the adaptive
    smoothing by a low-pass filter.
    """
    if len(raw.times) < 2:
        return rework(raw.take(np.arange(len(raw))), cutoff_hz, height_m)
    posed = np.isfinite(raw.translation.sum(1) + raw.rotations[:, :BODY_JOINTS].sum((1, 2)))
    if not posed.all():  # One NaN would spread through its whole track; without its row, it is a gap.
        raw = raw.take(posed)
    capture = fill_gaps(
        raw, np.ones(len(raw.times), bool) if observed is None else np.asarray(observed, bool)
    )
    for rows in stretches(capture):
        _smooth_labels(capture, rows)
    return rework(capture, cutoff_hz, height_m)


def rework(capture: Capture, cutoff_hz: float | None, height_m: Heights) -> Capture:
    """Derive the motion and the world from the raw fields. This overwrites the rows of `capture`."""
    check_cutoff(cutoff_hz)
    heights, video = heights_by_track(capture, height_m), len(capture.times) > 1
    for rows in groups(capture.track):
        if video:
            unify_shape(capture, rows)
        if height := heights.get(int(capture.track[rows[0]])):
            set_height(capture, rows, height)
    if not video:
        capture = with_floor(capture.replace(world_from_camera=np.full((1, 4, 4), np.nan)))
        return capture.posed() if heights else capture

    # These import SciPy, which a photo should not wait for.
    from hypocap.motion.planting import plant
    from hypocap.motion.world import stand

    capture = capture.replace(world_from_camera=capture.world_from_camera.copy())
    for rows in stretches(capture):
        steady(capture, rows, cutoff_hz)
    stand(capture, heights)
    for rows in stretches(capture):
        plant(capture, rows, cutoff_hz)
    return capture.posed()


def check_cutoff(cutoff_hz: float | None) -> None:
    if cutoff_hz is not None and not 0.1 <= cutoff_hz < np.inf:
        raise HypocapError(f"the smoothing cut-off must be at least 0.1 Hz, not {cutoff_hz:g}")


def _smooth_labels(capture: Capture, rows: np.ndarray) -> None:
    """Smooth, in place, the fields that have no raw copy, and so are smoothed only once."""
    times = rising(capture.times[capture.frame[rows]])
    for name, cutoff_hz in (("box", _BOX_HZ), ("visible_box", _BOX_HZ), ("expression", _EXPRESSION_HZ)):
        values = getattr(capture, name)[rows]
        known = np.isfinite(values).all(1)
        if known.sum() < 3:
            continue
        smoothed = low_pass(times[known], values[known, None], cutoff_hz)[:, 0]
        values = values[known]
        # A jolt of the camera moves a box in earnest, so it may stray only a little from where it was found.
        stray = np.inf if name == "expression" else 0.05 * np.tile(np.abs(values[:, 2:] - values[:, :2]), 2)
        smoothed = smoothed.clip(values - stray, values + stray).clip(values.min(0), values.max(0))
        getattr(capture, name)[rows[known]] = smoothed
