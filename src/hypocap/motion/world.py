"""Stands the people of a video in one world for each shot."""

from collections.abc import Collection

import numpy as np

from hypocap.capture import Capture
from hypocap.motion.contact import Feet, beyond_drift, ground_velocity
from hypocap.motion.floor import estimate_world
from hypocap.motion.rows import camera_turns, stretches
from hypocap.motion.series import groups, moving_mean
from hypocap.motion.stature import HEIGHT_RANGE_M, set_height, stature_m

_MOST_RESIZED = 0.12
_LOWEST_CAMERA_M = 0.6
"""From nearer the floor than this, the floor says too little about anyone's distance."""


def stand(capture: Capture, known_heights: Collection[int]) -> None:
    """Turn `world_from_camera`, in place, from the camera's rotation into its pose above the floor."""
    rows_of = {
        int(capture.shot[capture.frame[rows[0]]]): rows for rows in groups(capture.shot[capture.frame])
    }
    for frames in groups(capture.shot):
        turned = np.abs(np.diff(camera_turns(capture, frames), axis=0)).max((1, 2)) > 1e-6
        capture.world_from_camera[frames] = estimate_world(capture, frames, known_heights)
        if (rows := rows_of.get(int(capture.shot[frames[0]]))) is None:
            continue
        tracks = {int(capture.track[rows[own[0]]]): rows[own] for own in groups(capture.track[rows])}
        unknown = [own for track, own in tracks.items() if track not in known_heights]
        # A lone person sets the floor. A known height may move it a long way from everyone else.
        for own in unknown if len(tracks) > 1 else ():
            _resize_to_floor(capture, own, _MOST_RESIZED * (1 if len(unknown) == len(tracks) else 2.5))
        if turned.any():
            capture.world_from_camera[frames, :3, 3] += _travel(
                capture, frames, rows, np.append(False, turned)
            )


def _resize_to_floor(capture: Capture, rows: np.ndarray, most: float) -> None:
    """Correct the height of someone who floats or sinks: one picture cannot tell size from distance."""
    runs = [Feet.of(capture, run) for run in stretches(capture, rows) if len(run) > 2]
    levels = np.concatenate([[], *(feet.heights.min(1)[feet.seen.all(1)] for feet in runs)])
    camera_m = np.median(capture.world_from_camera[capture.frame[rows], 1, 3])
    if not len(levels) or camera_m < _LOWEST_CAMERA_M:
        return
    low, middle, high = np.quantile(levels, [0.1, 0.5, 0.6]) / camera_m
    if 0.015 < abs(middle) < most and high - low < _MOST_RESIZED:
        rows = np.flatnonzero(capture.track == capture.track[rows[0]])
        set_height(capture, rows, np.clip(stature_m(capture.shape[rows[0]]) / (1 - middle), *HEIGHT_RANGE_M))


def _travel(capture: Capture, frames: np.ndarray, rows: np.ndarray, turned: np.ndarray) -> np.ndarray:
    """Return the camera's path (F, 3): the one that keeps planted feet in place.

    A camera whose background is still does not travel, so a treadmill's belt is left to move.
    """
    times, sums = capture.times[frames], np.zeros((len(frames), 4))
    for run in stretches(capture, rows):
        if len(run) > 2:
            feet = Feet.of(capture, run)
            velocity, evidence = ground_velocity(feet)
            weight = (evidence / feet.distance**2)[:, None]
            sums[np.searchsorted(frames, capture.frame[run])] += weight * np.c_[velocity, np.ones(len(run))]
    sums = moving_mean(times, sums, 0.3)
    velocity = -beyond_drift(times, sums[:, :3] / (sums[:, 3:] + 1e-7))
    velocity *= (4 * moving_mean(times, turned, 1.0)).clip(max=1)[:, None]
    return np.cumsum(velocity * np.diff(times, prepend=times[0])[:, None], 0)
