"""Another method's poses of one person, from arrays or from a file. docs/scoring.md lists the layouts."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.body.model import default_body
from hypocap.body.points import COCO_POINTS, POINTS, posed_points, twists
from hypocap.body.skeleton import BODY_JOINTS, KEYPOINTS, LIMB_KEYPOINTS, SHAPES
from hypocap.body.smpl import KINDS, Parameters, load_smpl, rearranged
from hypocap.errors import HypocapError
from hypocap.files import read_arrays, read_text
from hypocap.networks.contract import BLAZEPOSE_KEYPOINTS

MAX_CANDIDATES, _MEDIAPIPE_LANDMARKS = 10_000, 33
_NAMES = ("keypoints3d", "keypoints2d", "rotations", "shape", "poses", "betas", "box")
_EXPECTED = (
    "keypoints3d (M, 12, 17 or 33, 3), keypoints2d (M, 12, 17 or 33, 2), rotations (M, 22 or 55, 3) "
    "or SMPL's poses"
)


@dataclass(frozen=True)
class Candidates:
    """M poses, with NaN for what they do not state."""

    points: np.ndarray
    """(M, 41, 3), along the camera's axes, with any origin and unit."""
    pixels: np.ndarray
    """(M, 41, 2)"""
    twists: np.ndarray
    """(M, 22)"""
    box: np.ndarray | None


def read_candidates(poses: Any, body_model: str | os.PathLike[str] | None = None) -> Candidates:
    """Take a path to an .npz or .json file, a mapping of the same names, or an array of keypoints."""
    name = str(poses) if isinstance(poses, str | os.PathLike) else "poses"
    if isinstance(poses, str | os.PathLike) and Path(poses).suffix.lower() == ".npz":
        poses = read_arrays(Path(poses), _NAMES)
    elif isinstance(poses, str | os.PathLike):
        try:
            poses = json.loads(read_text(Path(poses)))
        except (json.JSONDecodeError, RecursionError) as error:
            raise HypocapError(f"{name}: neither an .npz file nor JSON ({error})") from error
    try:
        if not isinstance(poses, Mapping):
            poses = {f"keypoints{np.shape(poses)[-1]}d": poses}
        return _convert(
            {key: np.asarray(poses[key], np.float32) for key in _NAMES if key in poses}, body_model
        )
    except HypocapError:
        raise
    except (ValueError, TypeError, IndexError) as error:
        raise HypocapError(f"{name}: {error}; expected {_EXPECTED}") from error


def _convert(given: dict[str, np.ndarray], body_model: str | os.PathLike[str] | None) -> Candidates:
    counts = {len(given[key]) for key in given.keys() & {"keypoints3d", "keypoints2d", "rotations", "poses"}}
    if len(counts) != 1:
        raise ValueError("its arrays differ in length" if counts else "it holds no poses")
    if not 1 <= (count := counts.pop()) <= MAX_CANDIDATES:
        raise ValueError(f"it holds {count} poses, not 1 to {MAX_CANDIDATES:,}")
    points, pixels = (np.full((count, POINTS, axes), np.nan, np.float32) for axes in (3, 2))
    turned = np.full((count, BODY_JOINTS), np.nan, np.float32)
    if given.keys() & {"rotations", "poses"}:
        body, (rotations, shape) = default_body(), _parameters(given, count, body_model)
        points = posed_points(body, body.skeleton(rotations, shape, np.zeros((count, 3), np.float32)), shape)
        turned = twists(body, rotations)
    elif "keypoints3d" in given:
        _place(points, given["keypoints3d"], "keypoints3d")
    if "keypoints2d" in given:
        _place(pixels, given["keypoints2d"], "keypoints2d")
        if np.isfinite(pixels).any() and np.nanmax(np.abs(pixels)) < 3:
            raise HypocapError(
                "keypoints2d must be in pixels; multiply these by the photo's width and height"
            )
    if (np.maximum(np.isfinite(points).all(-1).sum(1), np.isfinite(pixels).all(-1).sum(1)) < 4).any():
        raise ValueError("a pose has fewer than 4 known points")
    return Candidates(points, pixels, turned, given.get("box"))


def _place(points: np.ndarray, keypoints: np.ndarray, name: str) -> None:
    """Copy COCO's keypoints in among the points, leaving out a last column of confidences."""
    axes, limbs = points.shape[-1], KEYPOINTS - LIMB_KEYPOINTS.start
    if keypoints.ndim == 3 and keypoints.shape[1] == _MEDIAPIPE_LANDMARKS:
        keypoints = keypoints[:, BLAZEPOSE_KEYPOINTS]
    if (
        keypoints.ndim != 3
        or keypoints.shape[1] not in (KEYPOINTS, limbs)
        or keypoints.shape[2] - axes not in (0, 1)
    ):
        raise ValueError(f"{name} has shape {keypoints.shape}")
    stated = (keypoints[..., axes:] != 0).all(-1, keepdims=True) & np.isfinite(keypoints[..., :axes]).all(
        -1, keepdims=True
    )
    points[:, COCO_POINTS][:, -keypoints.shape[1] :] = np.where(stated, keypoints[..., :axes], np.nan)


def _parameters(
    given: dict[str, np.ndarray], count: int, body_model: str | os.PathLike[str] | None
) -> tuple[np.ndarray, np.ndarray]:
    """Return our rotations (M, 55, 3) and shapes. Without SMPL's file, its rotations pass as ours."""
    name = "rotations" if "rotations" in given else "poses"
    rotations = given[name].reshape(count, -1, 3)
    if rotations.shape[1] not in (BODY_JOINTS, *KINDS):
        raise ValueError(
            f"{name} has shape {given[name].shape}, which is not axis-angle for 22, 24, 52 or 55 joints"
        )
    if name == "poses" and body_model is not None:
        from hypocap.body.smpl_fit import from_smpl

        model, betas = load_smpl(body_model), np.atleast_2d(given.get("betas", np.zeros(1, np.float32)))
        betas, trans = np.broadcast_to(betas, (count, betas.shape[1])), np.zeros((count, 3), np.float32)
        fit = from_smpl(model, Parameters(rearranged(rotations, len(model.body.parents)), betas, trans))
        return fit.rotations, fit.shape
    shape = given.get("shape", np.zeros(SHAPES, np.float32))
    return rearranged(rotations), np.broadcast_to(shape, (count, SHAPES))
