"""Experiments on single pictures: 3D error, 2D keypoints, and finding people."""

import numpy as np

from hypocap.datasets.labelled import VISIBLE, Labelled
from hypocap.evaluation.detection import average_precision, precision_and_recall
from hypocap.evaluation.metrics import (
    centred_limbs,
    known_mean,
    mean,
    mean_distance,
    mid_hip,
    pck,
    pose_errors,
    vertex_errors,
)
from hypocap.evaluation.results import MOST_SEQUENCES_LISTED, Result, Rows, Table
from hypocap.evaluation.sheet import contact_sheet
from hypocap.evaluation.trial import Trial
from hypocap.geometry.arrays import length
from hypocap.geometry.boxes import box_size

SMALLEST_PERSON_PX = 64
_PCK3D_LIMITS_M = np.linspace(0, 0.15, 31)


def people3d(trial: Trial, data: Labelled) -> Result:
    found = trial.on_boxes(data)
    predicted, true = centred_limbs(found.keypoints3d), centred_limbs(data.labels.keypoints3d)
    misplaced_m = length(mid_hip(found.keypoints3d) - mid_hip(data.labels.keypoints3d))
    sequences = _by_sequence(data)
    rows: Rows = {
        name: {
            "people": int(chosen.sum()),
            **pose_errors(predicted[chosen], true[chosen]),
            "within 150 mm, %": pck(predicted[chosen], true[chosen], _PCK3D_LIMITS_M[-1]),
            "AUC, %": mean([pck(predicted[chosen], true[chosen], limit) for limit in _PCK3D_LIMITS_M]),
            "mid-hip's place, mm": 1000 * mean(misplaced_m[chosen]),
        }
        for name, chosen in sequences.items()
    }
    if np.isfinite(data.labels.rotations).any():
        surface_m = vertex_errors(found, data.labels)
        for name, chosen in sequences.items():
            rows[name]["PVE, mm"] = 1000 * mean(surface_m[chosen])
    note = (
        "The 12 limb keypoints of the final mesh, centred on the mid-hip, with given boxes and intrinsics "
        "and the default settings. AUC is the mean share within 0 to 150 mm."
    )
    headlines = pose_errors(predicted, true) | {
        "median ms a person": 1000 * trial.seconds_a_person[data.name]
    }
    sheet = contact_sheet(data, found, 1000 * mean_distance(predicted, true), "mm")
    return Result([Table("3D error", note, "sequence", rows)], headlines, {"Worst cases in 3D": sheet})


def crops(trial: Trial, data: Labelled) -> Result:
    data = data.take(np.flatnonzero(data.keypoint_visibility.any(-1)))
    found, true = trial.on_boxes(data), data.labels.keypoints2d
    side_px = box_size(data.labels.box).max(-1, keepdims=True)
    limits = {f"within {share}, %": share * side_px for share in (0.05, 0.1, 0.2)}
    if "head_size_px" in data.extras:
        limits["PCKh at 0.5, %"] = 0.5 * data.extras["head_size_px"][:, None]
    visible = (data.keypoint_visibility == VISIBLE)[..., None]
    kinds = {
        "all": true,
        "visible": np.where(visible, true, np.nan),
        "hidden": np.where(visible, np.nan, true),
    }
    rows: Rows = {
        kind: {"keypoints": int(np.isfinite(labelled[..., 0]).sum())}
        | {name: pck(found.keypoints2d, labelled, limit) for name, limit in limits.items()}
        for kind, labelled in kinds.items()
    }
    note = (
        f"The final mesh's keypoints on {len(data)} given boxes; limits are shares of the box's longer side."
    )
    errors = np.array([known_mean(person) for person in 100 * length(found.keypoints2d - true) / side_px])
    return Result(
        [Table("2D keypoints", note, "labels", rows)],
        {"keypoints within 0.1 of the box, %": rows["all"]["within 0.1, %"]},
        {"Worst cases in 2D": contact_sheet(data, found, errors, "% of box")},
    )


def scenes(trial: Trial, data: Labelled) -> Result:
    found = trial.on_photos(data)
    rows: Rows = {}
    for smallest_px in (SMALLEST_PERSON_PX, 0):
        precision, recall = precision_and_recall(
            data, found.frame, found.visible_box, found.confidence, smallest_px
        )
        rows[f"{smallest_px} px or more" if smallest_px else "any size"] = {
            "AP50": average_precision(precision, recall),
            "precision, %": 100 * mean(precision[-1:]),
            "recall, %": 100 * mean(recall[-1:]),
        }
    empty = np.setdiff1d(np.arange(len(data.pictures)), [*data.labels.frame, *data.ignored.frame])
    note = (
        f"Visible boxes in {len(data.pictures)} photos, at an IoU of 0.5, by their longer side; crowds and "
        "smaller people count neither way. Only those whom the model reports are ranked, so AP50 cannot pass "
        f"its recall. It finds people in {np.isin(empty, found.frame).sum()} of {len(empty)} empty photos."
    )
    name = next(iter(rows))
    return Result([Table("Finding people", note, "people", rows)], {f"AP50, {name}": rows[name]["AP50"]})


def _by_sequence(data: Labelled) -> dict[str, np.ndarray]:
    sequence = data.sequence[data.labels.frame]
    names = np.unique(sequence).tolist()
    listed = names if 1 < len(names) <= MOST_SEQUENCES_LISTED else []
    return {name: sequence == name for name in listed} | {"all": np.ones(len(data), bool)}
