"""From states in their crops to rows of a Capture: pose, place, and how uncertain each joint is."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from hypocap.body.fitting import Fit, Prior
from hypocap.body.hands import RELAXED_HANDS
from hypocap.body.model import default_body, turn_poses
from hypocap.body.points import BONE_ENDS, named, rest_points
from hypocap.body.skeleton import BODY_JOINTS, EXPRESSIONS, JOINT, JOINT_NAMES, JOINTS, LEFT_FINGERS
from hypocap.geometry.arrays import length
from hypocap.geometry.crops import CropCameras
from hypocap.networks.weights import Weights

Rows = dict[str, np.ndarray]
"""Some of a Capture's fields, for the same people."""

_LEAST_SPREAD_M, _UNREAD_SPREAD_M, _UNREAD_SPREAD_RAD = 0.01, 0.03, 0.8
# How each joint's error goes with the pelvis's, across the picture and in depth, as measured on renders.
# A doubtful lean moves the shoulders one way and the pelvis the other.
# fmt: off
_WITH_PELVIS = {
    "pelvis": (1, 1), "hip": (0.75, 0.8), "knee": (0.3, 0.3), "ankle": (0.25, 0.45), "foot": (0.15, 0.35),
    "spine1": (0.95, 0.9), "spine2": (0.8, 0.2), "spine3": (0.55, -0.45), "neck": (0.3, -0.85),
    "head": (0.1, -0.9), "collar": (0.45, -0.85), "shoulder": (0.2, -0.7), "elbow": (0.15, -0.2),
    "wrist": (0.05, -0.2),
}
# fmt: on
_CORRELATION = np.array([_WITH_PELVIS[name.split("_")[-1]] for name in JOINT_NAMES[:BODY_JOINTS]])[
    :, [0, 0, 1]
]
_LEVERS = BONE_ENDS | {
    JOINT["pelvis"]: named("spine2")[0],
    JOINT["spine3"]: named("neck")[0],
    JOINT["head"]: named("coco_nose")[0],
}


@dataclass(frozen=True)
class Statistics:
    """What was measured of a trained network, and is stored with its weights."""

    prior: Prior
    spread_gain: float
    """From a joint's expected error to the radius that holds the truth nine times in ten."""
    size_spread: float
    """What a person's unknown size adds to it, as a share of the joint's distance from the pelvis."""
    rotation_gain: np.ndarray
    """(22,): the same for each rotation."""

    @classmethod
    def of(cls, weights: Weights) -> "Statistics":
        prior = Prior(weights["pose_mean"], weights["pose_whitening"])
        return cls(
            prior, weights["spread_gain"].item(), weights["size_spread"].item(), weights["rotation_gain"]
        )


def body_rows(fit: Fit, scale: np.ndarray, cameras: CropCameras, statistics: Statistics) -> Rows:
    """Return the pose in the real camera's frame, with relaxed hands and a neutral face, and its spreads."""
    rotations = np.zeros((len(fit.shape), JOINTS, 3), np.float32)
    rotations[:, LEFT_FINGERS.start :] = RELAXED_HANDS
    rotations[:, :BODY_JOINTS], translation = turn_poses(
        cameras.camera_from_crop, fit.rotations, fit.translation
    )
    spread, rotation_spread = _spreads(fit, scale, statistics)
    return {
        "rotations": rotations,
        "translation": translation,
        "shape": fit.shape,
        "expression": np.zeros((len(rotations), EXPRESSIONS), np.float32),
        "spread": spread,
        "rotation_spread": rotation_spread,
    }


def _spreads(fit: Fit, scale: np.ndarray, statistics: Statistics) -> tuple[np.ndarray, np.ndarray]:
    """Return each joint's 90% radii (N, 55), in metres from the pelvis and in radians."""
    scale_m = scale[..., :3] * fit.metres_per_unit[:, None, None]
    error_m = length(scale_m)
    ends, lever_m = _geometry()
    own_m, each_m = error_m[:, :BODY_JOINTS], scale_m[:, :BODY_JOINTS]
    variance = each_m**2 + each_m[:, :1] ** 2 - 2 * _CORRELATION * each_m * each_m[:, :1]
    from_pelvis_m = np.sqrt(variance.sum(-1).clip(0))
    spread = np.empty((len(scale), JOINTS), np.float32)
    posed_m = statistics.spread_gain * np.hypot(from_pelvis_m, _LEAST_SPREAD_M)
    spread[:, :BODY_JOINTS] = np.hypot(posed_m, statistics.size_spread * fit.reach_m)
    for joint, parent in enumerate(default_body().parents[BODY_JOINTS:], BODY_JOINTS):
        spread[:, joint] = np.hypot(spread[:, parent], _UNREAD_SPREAD_M)
    turn_rad = np.hypot(np.hypot(own_m, error_m[:, ends]) / lever_m, scale[:, :BODY_JOINTS, 3])
    rotation_spread = np.full_like(spread, _UNREAD_SPREAD_RAD)
    rotation_spread[:, :BODY_JOINTS] = (statistics.rotation_gain * turn_rad**0.7).clip(0.01, np.pi)
    return spread, rotation_spread


@cache
def _geometry() -> tuple[list[int], np.ndarray]:
    """Return the point that aims each joint, and its lever."""
    rest = rest_points(default_body())[0]
    ends = [_LEVERS.get(joint, joint) for joint in range(BODY_JOINTS)]
    return ends, length(rest[ends] - rest[:BODY_JOINTS]).clip(0.1)
