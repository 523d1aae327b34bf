"""Errors of poses. Points are (..., P, 3) in metres or (..., P, 2) in pixels, and errors likewise."""

import numpy as np
from scipy.stats import spearmanr

from hypocap.body.skeleton import KEYPOINT, LIMB_KEYPOINTS
from hypocap.capture import Capture
from hypocap.geometry.alignment import align_similarity
from hypocap.geometry.arrays import length

_HIPS = [KEYPOINT["left_hip"], KEYPOINT["right_hip"]]
_POSED_AT_ONCE = 32


def mid_hip(keypoints: np.ndarray) -> np.ndarray:
    """Return (..., 1, 3) for COCO's keypoints (..., 17, 3)."""
    return keypoints[..., _HIPS, :].mean(-2, keepdims=True)


def centred_limbs(keypoints: np.ndarray) -> np.ndarray:
    """Return the 12 limb keypoints of COCO's (..., 17, 3), from the middle of the hips."""
    return keypoints[..., LIMB_KEYPOINTS, :] - mid_hip(keypoints)


def mean_distance(predicted: np.ndarray, true: np.ndarray) -> np.ndarray:
    """Return (...): MPJPE for joints and PVE for vertices, once each body is centred on its pelvis."""
    return length(predicted - true).mean(-1)


def aligned_distance(predicted: np.ndarray, true: np.ndarray) -> np.ndarray:
    """Return PA-MPJPE (...), or NaN for a body that has an unknown point."""
    predicted, true = np.broadcast_arrays(predicted, true)
    known = np.isfinite(predicted + true).all((-2, -1))
    errors = np.full(known.shape, np.nan)
    errors[known] = mean_distance(align_similarity(predicted[known], true[known]), true[known])
    return errors


def vertex_errors(predicted: Capture, true: Capture) -> np.ndarray:
    """Return PVE (N,) for two captures of the same people on our own body."""
    errors = np.empty(len(true))
    for start in range(0, len(true), _POSED_AT_ONCE):
        rows = slice(start, start + _POSED_AT_ONCE)
        bodies = [capture.take(rows) for capture in (predicted, true)]
        errors[rows] = mean_distance(*(body.vertices() - body.translation[:, None] for body in bodies))
    return errors


def pck(predicted: np.ndarray, true: np.ndarray, limit: float | np.ndarray) -> float:
    """Return the percentage of labelled points within `limit`. A point that was not predicted is wrong."""
    return 100 * mean((length(predicted - true) <= limit)[np.isfinite(true).all(-1)])


def acceleration_errors(
    predicted: np.ndarray, true: np.ndarray, track: np.ndarray, frame: np.ndarray, times_s: np.ndarray
) -> np.ndarray:
    """Return the error in m/s² of each row (N, P, 3), or NaN where its track lacks a neighbouring frame."""
    order = np.lexsort((frame, track))
    linked = (np.diff(track[order]) == 0) & (np.diff(frame[order]) == 1)
    step_s = np.where(linked, np.diff(times_s[frame[order]]), np.nan)[:, None, None]
    velocity = np.diff((predicted - true)[order], axis=0) / step_s
    errors = np.full(len(order), np.nan)
    errors[order[1:-1]] = length(np.diff(velocity, axis=0) / ((step_s[1:] + step_s[:-1]) / 2)).mean(-1)
    return errors


def mean(values: np.ndarray | list[float]) -> float:
    """Return the mean, or NaN of nothing."""
    return float(np.mean(values)) if np.size(values) else np.nan


def known_mean(values: np.ndarray) -> float:
    return mean(values[np.isfinite(values)])


def pose_errors(predicted: np.ndarray, true: np.ndarray) -> dict[str, float]:
    """Return a table's MPJPE and PA-MPJPE for centred bodies. One failed body makes both NaN."""
    return {
        "MPJPE, mm": 1000 * mean(mean_distance(predicted, true)),
        "PA-MPJPE, mm": 1000 * mean(aligned_distance(predicted, true)),
    }


def rank_correlation(a: np.ndarray, b: np.ndarray) -> float:
    """Return Spearman's coefficient, or NaN where either has no order."""
    return float(spearmanr(a, b).statistic) if len(a) > 1 and np.ptp(a) > 0 and np.ptp(b) > 0 else np.nan


def percent_lower(value: float, baseline: float) -> float:
    return 100 * (1 - value / baseline) if baseline else np.nan
