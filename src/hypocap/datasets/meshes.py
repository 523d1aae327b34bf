"""Labels that are a body model's parameters. They stay in `extras`, as they need the user's files."""

from collections.abc import Iterator

import numpy as np

from hypocap.body.skeleton import LIMB_JOINTS
from hypocap.body.smpl import KINDS, BodyModels, Parameters, Smpl
from hypocap.datasets.labelled import Labelled, from_limbs

POSED_AT_ONCE = 64


def mesh_extras(given: Parameters, gender: str) -> dict[str, np.ndarray]:
    """Return the `extras` for parameters in the camera frame. `trans` is NaN where no camera is known."""
    arrays = {f"smpl_{name}": np.asarray(values, np.float32) for name, values in vars(given).items()}
    return arrays | {"smpl_gender": np.full(len(given.poses), gender)}


def labelled_meshes(data: Labelled, models: BodyModels) -> Iterator[tuple[np.ndarray, Smpl, Parameters]]:
    """Yield a few rows at a time, with the model that they were labelled in and their parameters."""
    poses, betas, trans, genders = (data.extras[f"smpl_{n}"] for n in ("poses", "betas", "trans", "gender"))
    for gender in np.unique(genders).tolist():
        model, alike = models.get(KINDS[poses.shape[1]], gender), np.flatnonzero(genders == gender)
        for start in range(0, len(alike), POSED_AT_ONCE):
            rows = alike[start : start + POSED_AT_ONCE]
            yield rows, model, Parameters(poses[rows], betas[rows], trans[rows])


def with_joints(data: Labelled, models: BodyModels) -> Labelled:
    """Give a set that has parameters and a camera, but no 3D keypoints, those of the model's joints."""
    placed = np.isfinite(data.extras.get("smpl_trans", np.nan)).any()
    if not placed or np.isfinite(data.labels.keypoints3d).any():
        return data
    keypoints = data.labels.keypoints3d.copy()
    for rows, model, given in labelled_meshes(data, models):
        keypoints[rows] = from_limbs(model.joints(given)[:, LIMB_JOINTS])
    return data.replace(labels=data.labels.replace(keypoints3d=keypoints))
