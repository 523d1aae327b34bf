"""Motion as the parameters of SMPL's family, in the layout of the AMASS archive: z up, a file a person."""

from pathlib import Path
from typing import Any

import numpy as np

from hypocap.body.skeleton import BODY_JOINTS, JOINTS
from hypocap.body.smpl import Smpl, rearranged
from hypocap.body.smpl_fit import to_smpl
from hypocap.capture import Capture
from hypocap.files import write_arrays
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix
from hypocap.motion.takes import Take, takes

_AMASS_FROM_WORLD = np.array([[1, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, 0], [0, 0, 0, 1]], np.float32)
_BETAS, _SOFT_TISSUES, _FINGERS = 16, 8, 30


def write_amass(capture: Capture, model: Smpl, folder: Path, fps: float | None = None) -> dict[Path, float]:
    """Write each person as `person_TRACK_KIND.npz`, and return each file's mean fitting error in metres."""
    errors_m = {}
    for take in takes(capture, fps):
        arrays, path = _arrays(take, model), folder / f"person_{take.track}_{model.kind}.npz"
        write_arrays(path, arrays)
        errors_m[path] = float(arrays["fit_error_m"][take.present].mean())
    return errors_m


def _arrays(take: Take, model: Smpl) -> dict[str, Any]:
    held, turn, ticks = take.held(), _AMASS_FROM_WORLD[:3, :3], len(take)
    rotations = held.rotations.copy()
    rotations[:, 0] = matrix_to_rotvec(turn @ rotvec_to_matrix(rotations[:, 0]))
    fitted, error_m = to_smpl(model, rotations, np.tile(take.shape, (ticks, 1)), held.translation @ turn.T)
    poses = rearranged(fitted.poses).astype(np.float64)
    parts = {
        "root_orient": poses[:, 0],
        "pose_body": poses[:, 1:BODY_JOINTS],
        "pose_jaw": poses[:, BODY_JOINTS],
        "pose_eye": poses[:, BODY_JOINTS + 1 : JOINTS - _FINGERS],
        "pose_hand": poses[:, -_FINGERS:],
        "poses": fitted.poses.astype(np.float64),
    }
    betas = np.zeros(_BETAS)
    betas[: fitted.betas.shape[1]] = fitted.betas[0]
    return {name: values.reshape(ticks, -1) for name, values in parts.items()} | {
        "trans": fitted.trans.astype(np.float64),
        "betas": betas,
        "num_betas": _BETAS,
        "dmpls": np.zeros((ticks, _SOFT_TISSUES)),
        "gender": model.gender,
        "surface_model_type": model.kind,
        # The SMPL+H release spells it one way, and the SMPL-X release the other.
        "mocap_framerate": take.fps,
        "mocap_frame_rate": take.fps,
        "mocap_time_length": ticks / take.fps,
        "times": take.times,
        "present": take.present,
        "fit_error_m": error_m,
        "world_from_camera": _AMASS_FROM_WORLD @ take.camera.world_from_camera[take.ticks],
        "intrinsics": take.camera.intrinsics[take.ticks],
    }
