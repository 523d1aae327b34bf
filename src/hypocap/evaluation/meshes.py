"""The mesh protocols of the literature, which are stated on SMPL's or SMPL-X's own surface."""

from collections.abc import Iterator

import numpy as np

from hypocap.body.smpl import BodyModels, Parameters, Smpl
from hypocap.body.smpl_fit import to_smpl
from hypocap.capture import Capture
from hypocap.datasets.labelled import Labelled
from hypocap.datasets.meshes import POSED_AT_ONCE, labelled_meshes
from hypocap.errors import HypocapError
from hypocap.evaluation.metrics import aligned_distance, mean, mean_distance
from hypocap.evaluation.results import Result, Table
from hypocap.evaluation.trial import Trial

_SCORED = [6, 5, 4, 1, 2, 3, 16, 15, 14, 11, 12, 13, 8, 10]
"""The 14 of Human3.6M's 17 joints that are scored."""
_BODY_JOINTS = slice(0, 22)


def meshes(trial: Trial, data: Labelled) -> Result:
    if trial.models is None:
        raise HypocapError("the mesh protocol needs a folder of SMPL or SMPL-X files: give --body-models")
    # A missing file is reported now, before the networks have run for an hour.
    batches = list(_batches(data, trial.models))
    kind = batches[0][1].kind
    regressor = trial.models.h36m_regressor if kind == "smpl" else None
    found = trial.on_boxes(data)
    errors = [_errors(data, found, regressor, *batch) for batch in batches]
    figures = {name: 1000 * mean(np.concatenate([batch[name] for batch in errors])) for name in errors[0]}
    joints = "its 22 body joints" if regressor is None else "14 of Human3.6M's joints"
    note = (
        f"The answer is converted to {kind.upper()} and scored on {joints} and its vertices, after "
        "subtracting the pelvis, with given boxes and intrinsics. Errors include the conversion's."
    )
    return Result(
        [Table("Mesh protocol", note, "set", {data.name: {"people": len(data)} | figures})], figures
    )


def _batches(data: Labelled, models: BodyModels) -> Iterator[tuple[np.ndarray, Smpl, Parameters | None]]:
    if "smpl_poses" in data.extras:
        yield from labelled_meshes(data, models)
        return
    for start in range(0, len(data), POSED_AT_ONCE):
        yield np.arange(start, min(start + POSED_AT_ONCE, len(data))), models.get("smpl", "neutral"), None


def _errors(
    data: Labelled,
    found: Capture,
    regressor: np.ndarray | None,
    rows: np.ndarray,
    model: Smpl,
    labelled: Parameters | None,
) -> dict[str, np.ndarray]:
    fitted, conversion_m = to_smpl(model, found.rotations[rows], found.shape[rows], found.translation[rows])
    vertices, joints = _centred(model, fitted, regressor)
    errors = {}
    if labelled is not None:
        true_vertices, true_joints = _centred(model, labelled, regressor)
        errors["PVE, mm"] = mean_distance(vertices, true_vertices)
    if "h36m_joints" in data.extras:
        measured = data.extras["h36m_joints"][rows]
        true_joints = measured[:, _SCORED] - measured[:, :1]
    return errors | {
        "MPJPE, mm": mean_distance(joints, true_joints),
        "PA-MPJPE, mm": aligned_distance(joints, true_joints),
        "conversion, mm": conversion_m,
    }


def _centred(model: Smpl, given: Parameters, regressor: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
    """Return the vertices and the scored joints, from the pelvis."""
    given = Parameters(given.poses, given.betas, np.zeros_like(given.trans))
    vertices = model.vertices(given)
    joints = model.joints(given) if regressor is None else regressor @ vertices
    scored = joints[:, _BODY_JOINTS] if regressor is None else joints[:, _SCORED]
    return vertices - joints[:, :1], scored - joints[:, :1]
