"""Whether `spread` holds the truth as often as it says, with and without occluders."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from hypocap.body.skeleton import KEYPOINT_NAMES, LIMB_JOINTS, LIMB_KEYPOINTS
from hypocap.datasets.labelled import HIDDEN, Labelled
from hypocap.errors import HypocapError
from hypocap.evaluation.metrics import centred_limbs, mean, pose_errors, rank_correlation
from hypocap.evaluation.occlusion import occluded
from hypocap.evaluation.parts import CALIBRATION, is_named
from hypocap.evaluation.results import Result, Table
from hypocap.evaluation.trial import Estimator, Trial
from hypocap.geometry.arrays import length

COVERAGE = 0.9


@dataclass(frozen=True)
class _Joints:
    """The 12 limb keypoints of N people, seen clear and then occluded: the leading axes are (2, N, 12)."""

    predicted: np.ndarray
    true: np.ndarray
    spread_m: np.ndarray
    hidden: np.ndarray

    @property
    def error_m(self) -> np.ndarray:
        return length(self.predicted - self.true)

    def figures(self, chosen: Any) -> dict[str, float]:
        error_m, spread_m = self.error_m[chosen].ravel(), self.spread_m[chosen].ravel()
        return {
            "joints": len(error_m),
            "error, mm": 1000 * mean(error_m),
            "spread, mm": 1000 * mean(spread_m),
            "inside spread, %": 100 * mean(error_m <= spread_m),
            "rank correlation": rank_correlation(error_m, spread_m),
        }


def calibrate(model: Estimator, data: Labelled) -> float:
    """Return what to multiply the model's present `spread` by, to hold 90% of the calibration joints."""
    if not len(named := data.take_frames(is_named(data, CALIBRATION))):
        raise HypocapError(f"{data.name}: no sequence's name begins with {' or '.join(CALIBRATION)}")
    joints = _measure(Trial(model), named, np.ones(len(named), bool))
    return float(np.quantile(joints.error_m / joints.spread_m.clip(1e-6), COVERAGE))


def spread(trial: Trial, data: Labelled) -> Result:
    joints = _measure(trial, data, ~is_named(data, CALIBRATION)[data.labels.frame])
    views = {"clear": 0, "with an occluder": 1}
    cases = views | {"under the occluder": joints.hidden, "both": ...}
    rows = {name: joints.figures(chosen) for name, chosen in cases.items()}
    parts = [name.removeprefix("left_") for name in KEYPOINT_NAMES[LIMB_KEYPOINTS][::2]]
    tables = [
        Table(
            "Spread",
            "Each limb keypoint's error from the mid-hip, against the `spread` of its joint, which "
            f"should hold {COVERAGE:.0%} of them. The calibration sequences are left out.",
            "pictures",
            rows,
        ),
        Table(
            "Spread by joint",
            "Left and right, clear and occluded, together.",
            "joint",
            {part: joints.figures(np.s_[..., 2 * i : 2 * i + 2]) for i, part in enumerate(parts)},
        ),
        Table(
            "Occlusion",
            "The same people, with a seeded patch of 10 to 30% of the box's area over a limb keypoint.",
            "pictures",
            {name: pose_errors(joints.predicted[view], joints.true[view]) for name, view in views.items()},
        ),
    ]
    columns = ("inside spread, %", "rank correlation")
    return Result(tables, {f"{view}: {column}": rows[view][column] for column in columns for view in views})


def _measure(trial: Trial, data: Labelled, rows: np.ndarray) -> _Joints:
    covered = occluded(data.take(rows)).replace(name=f"{data.name} occluded")
    views = [trial.on_boxes(data).take(rows), trial.on_boxes(covered)]
    hidden = covered.keypoint_visibility[:, LIMB_KEYPOINTS] == HIDDEN
    return _Joints(
        np.stack([centred_limbs(view.keypoints3d) for view in views]),
        np.stack([centred_limbs(covered.labels.keypoints3d)] * 2),
        np.stack([view.spread[:, LIMB_JOINTS] for view in views]),
        np.stack([np.zeros_like(hidden), hidden]),
    )
