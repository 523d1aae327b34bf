"""Experiments on videos: identities, as in Table 7 of Motions as Queries, and the quality of the motion."""

import numpy as np

from hypocap.body.skeleton import LIMB_JOINTS, LIMB_KEYPOINTS
from hypocap.capture import Capture
from hypocap.datasets.labelled import Labelled
from hypocap.evaluation.bytetrack import MEMORY_S, relinked
from hypocap.evaluation.identities import Counts, count_identities, matched_rows
from hypocap.evaluation.metrics import (
    acceleration_errors,
    aligned_distance,
    centred_limbs,
    known_mean,
    mean,
    mean_distance,
    percent_lower,
)
from hypocap.evaluation.results import MOST_SEQUENCES_LISTED, Result, Rows, Table
from hypocap.evaluation.trial import Trial
from hypocap.motion.angles import limb_angles

_SAME_PERSON_OVERLAP = 0.25
"""Looser than for tracking, so that a bad pose is scored rather than left out."""
_MPJPE, _ACCELERATION = "MPJPE, mm", "acceleration error, m/s²"
_ANGLES = {"knee flexion, °": "knee_flexion", "trunk-thigh angle, °": "trunk_thigh"}
_Errors = dict[str, np.ndarray]


def tracking(trial: Trial, data: Labelled) -> Result:
    answers = trial.on_videos(data, "fast")
    methods = {
        "hypocap": lambda found: found,
        "ByteTrack on the same boxes": relinked,
        "ByteTrack on those not filled in": lambda found: relinked(found.take(~found.filled)),
    }
    counts = {
        method: [count_identities(labels, link(found)) for labels, found in answers.values()]
        for method, link in methods.items()
    }
    pooled = {method: sum(each, Counts()).figures() for method, each in counts.items()}
    if np.isfinite(data.labels.keypoints3d).any():
        errors = _summary([_errors(labels, found) for labels, found in answers.values()])
        pooled["hypocap"] |= {column: errors[column] for column in ("PA-MPJPE, mm", _MPJPE)}
    ours, same, _ = counts.values()
    rows: Rows = {
        name: own.figures() | {"ByteTrack's IDF1": other.figures()["IDF1"], "its switches": other.switches}
        for name, own, other in zip(answers, ours, same, strict=True)
    }
    means = {column: mean([row[column] for row in rows.values()]) for column in ("MOTA", "IDF1")}
    tables = [
        Table(
            "Tracking",
            "Fast mode, whole-body boxes at an IoU of 0.5, by MOTChallenge's rules, with every box counting "
            f"alike. ByteTrack links hypocap's own boxes frame by frame, and remembers for {MEMORY_S:g} s.",
            "method",
            pooled,
        ),
        Table(
            "Tracking by sequence",
            "The mean counts each sequence alike.",
            "sequence",
            _listed(rows) | {"mean": means},
        ),
    ]
    switches = {f"ID switches, {method}": row["ID switches"] for method, row in pooled.items()}
    return Result(tables, {f"mean {column}": value for column, value in means.items()} | switches)


def clips3d(trial: Trial, data: Labelled) -> Result:
    refined = trial.on_videos(data, "refined")
    errors = {
        "fast": [_errors(*answer) for answer in trial.on_videos(data, "fast").values()],
        "frame by frame": [_errors(labels, _unsmoothed(found)) for labels, found in refined.values()],
        "refined": [_errors(*answer) for answer in refined.values()],
    }
    for raw, final in zip(errors["frame by frame"], errors["refined"], strict=True):
        # A filled row has no frame-by-frame answer. The two are compared where both have one.
        for column in final:
            final[column] = np.where(np.isfinite(raw[column]), final[column], np.nan)
    rows = {method: _summary(each) for method, each in errors.items()}
    by_clip: Rows = {
        name: _summary([final])
        | {f"frame by frame: {c}": known_mean(raw[c]) for c in (_MPJPE, _ACCELERATION)}
        for name, raw, final in zip(refined, errors["frame by frame"], errors["refined"], strict=True)
    }
    note = (
        "The model finds people itself, given intrinsics. Errors are of the 12 limb keypoints, centred "
        "on the mid-hip, where the person was found. The angles are the exported ones; errors are absolute."
    )
    tables = [Table("Motion", note, "answer", rows)]
    if _listed(by_clip):
        tables.append(Table("Motion by sequence", "Refined mode.", "sequence", by_clip))
    headlines = {
        f"refined against frame by frame: {column.split(',')[0]}, % lower": percent_lower(
            rows["refined"][column], rows["frame by frame"][column]
        )
        for column in (_MPJPE, _ACCELERATION)
    }
    return Result(tables, {f"refined {c}": rows["refined"][c] for c in (_MPJPE, *_ANGLES)} | headlines)


def _unsmoothed(found: Capture) -> Capture:
    return found.replace(rotations=found.raw_rotations, translation=found.raw_translation).posed()


def _errors(data: Labelled, found: Capture) -> _Errors:
    """Return each column's value for every labelled row, NaN where the person was not found."""
    labels, partner = data.labels, matched_rows(data, found, _SAME_PERSON_OVERLAP)
    keypoints, joints = np.full((len(data), 17, 3), np.nan), np.full((len(data), 12, 3), np.nan)
    keypoints[partner >= 0] = found.keypoints3d[partner[partner >= 0]]
    joints[partner >= 0] = found.joints[:, LIMB_JOINTS][partner[partner >= 0]]
    predicted, true = centred_limbs(keypoints), centred_limbs(labels.keypoints3d)
    angles, true_angles = limb_angles(joints), limb_angles(labels.keypoints3d[:, LIMB_KEYPOINTS])
    return {
        _MPJPE: 1000 * mean_distance(predicted, true),
        "PA-MPJPE, mm": 1000 * aligned_distance(predicted, true),
        _ACCELERATION: acceleration_errors(predicted, true, labels.track, labels.frame, labels.times),
    } | {
        column: np.mean([abs(angles[name] - true_angles[name]) for name in angles if name.endswith(angle)], 0)
        for column, angle in _ANGLES.items()
    }


def _summary(sequences: list[_Errors]) -> dict[str, float]:
    pooled = {column: np.concatenate([errors[column] for errors in sequences]) for column in sequences[0]}
    found = {"found, %": 100 * mean(np.isfinite(pooled[_MPJPE]))}
    return found | {column: known_mean(values) for column, values in pooled.items()}


def _listed(rows: Rows) -> Rows:
    return rows if len(rows) <= MOST_SEQUENCES_LISTED else {}
