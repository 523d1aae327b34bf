"""`mot`: each person's motion in the OpenSim model's own coordinates, without running OpenSim."""

from itertools import chain
from pathlib import Path

import numpy as np

from hypocap.capture import Capture
from hypocap.export.formats import ExportOptions
from hypocap.export.science import rajagopal as model
from hypocap.export.science.markers import Marked
from hypocap.export.science.text import number_lines, write_lines
from hypocap.geometry.alignment import best_rotation
from hypocap.geometry.arrays import length
from hypocap.geometry.rotations import rotate, rotvec_to_matrix, swing
from hypocap.motion.segments import RIGHT, SIDES, UP, Side, cardan, hinge, twist, unwrap, wrap
from hypocap.motion.series import runs
from hypocap.motion.takes import Take, takes

_TORSO_MARKERS = [
    i for i, marker in enumerate(model.MARKERS) if marker.site.body == "torso" and marker.weight
]


def write(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    return [
        write_coordinates(folder / f"person_{take.track}.mot", take, Marked.of(take).centred())
        for take in takes(capture, options.fps, options.in_place)
    ]


def write_coordinates(path: Path, take: Take, marked: Marked) -> Path:
    """OpenSim silently stops reading at a NaN, so a gap has no rows and is listed in the header."""
    columns = {"time": take.times} | coordinates(marked)
    values = np.column_stack([*columns.values()])[take.present]
    sizes = [f"nRows={len(values)}", f"nColumns={len(columns)}"]
    gaps = ["Gap from {:.6f} to {:.6f} s".format(*take.times[gap][[0, -1]]) for gap in runs(~take.present)]
    header = ["Coordinates", "version=1", *sizes, "inDegrees=yes", *gaps, "endheader", "\t".join(columns)]
    rows = number_lines(values, [6] + [4] * (len(columns) - 1), "\t", "NaN")
    return write_lines(path, chain(header, rows))


def coordinates(marked: Marked) -> dict[str, np.ndarray]:
    """Return the model's unlocked coordinates (T,), in degrees and metres."""
    pelvis, scale = marked.segments["pelvis"], marked.scales["pelvis"]
    origin = (marked["LHJC"] + marked["RHJC"]) / 2 - pelvis @ (scale * model.HIP_IN_PELVIS * [1, 1, 0])
    torso = _torso(marked, origin + pelvis @ (scale * model.BACK_IN_PELVIS))
    angles = _ball(pelvis, "pelvis_tilt", "pelvis_list", "pelvis_rotation")
    angles["pelvis_rotation"] = unwrap(angles["pelvis_rotation"])
    angles |= _ball(pelvis.mT @ torso, "lumbar_extension", "lumbar_bending", "lumbar_rotation")
    for side in SIDES:
        limbs = _leg(marked, side) | _arm(marked, side, torso)
        angles |= {f"{name}_{side[0]}": values for name, values in limbs.items()}
    # The patella's coordinate follows the knee's. OpenSim reads a coupled coordinate in radians.
    patellae = {f"knee_angle_{side}_beta": angles[f"knee_angle_{side}"] for side in "lr"}
    place = dict(zip(("pelvis_tx", "pelvis_ty", "pelvis_tz"), origin.T, strict=True))
    return place | {name: np.degrees(values) for name, values in angles.items()} | patellae


def _ball(turn: np.ndarray, *names: str) -> dict[str, np.ndarray]:
    """The model's ball joints turn about z, x and y. Of the two solutions, take the nearer to neutral."""
    usual = cardan(turn)
    other = wrap(np.pi + usual * [1, -1, 1])
    nearer = np.abs(other).sum(-1, keepdims=True) < np.abs(usual).sum(-1, keepdims=True)
    return dict(zip(names, np.where(nearer, other, usual).T, strict=True))


def _fit(model_points: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Return `best_rotation` (T, 3, 3), which is NaN in gaps."""
    known = np.isfinite(points).all((1, 2), keepdims=True)
    return np.where(known, best_rotation(np.nan_to_num(model_points), np.nan_to_num(points)), np.nan)


def _torso(marked: Marked, back: np.ndarray) -> np.ndarray:
    """The model's torso is rigid, so point it from its one joint at the shoulders of the curved spine."""
    locations = np.array([model.MARKERS[i].location for i in _TORSO_MARKERS]) * marked.scales["torso"]
    return _fit(locations, marked.positions_m[:, _TORSO_MARKERS] - back[:, None])


def _leg(marked: Marked, side: Side) -> dict[str, np.ndarray]:
    hip, knee, ankle = (f"{side}_{joint}" for joint in ("hip", "knee", "ankle"))
    between = marked.segments.between
    return _ball(between("pelvis", hip), "hip_flexion", "hip_adduction", "hip_rotation") | {
        "knee_angle": hinge(between(hip, knee), -1),
        "ankle_angle": twist(between(knee, ankle), model.ANKLE_AXIS),
    }


def _arm(marked: Marked, side: Side, torso: np.ndarray) -> dict[str, np.ndarray]:
    """The model's elbow is an oblique hinge, so turn its whole bent arm onto the markers."""
    mirror = np.array([1, 1, 1 if side == "right" else -1])

    def in_torso(start: str, end: str) -> np.ndarray:
        vector = marked[side[0].upper() + end] - marked[side[0].upper() + start]
        return (vector[:, None] @ torso)[:, 0] * mirror

    upper, lower, across = in_torso("SJC", "EJC"), in_torso("EJC", "WJC"), in_torso("MEL", "LEL")
    # The model's wrist lies off the axis of pronation, and its arm is not straight at an elbow_flex of 0.
    pronation = np.pi / 2 + twist(marked.segments.hand(side), UP)
    wrist = model.RADIUS_IN_ULNA + rotate(
        _about(model.PRONATION_AXIS, pronation), np.array(model.WRIST_IN_RADIUS)
    )
    own_upper, own_lower = (
        marked.scales["humerus_r"] * model.ELBOW_IN_HUMERUS,
        marked.scales["radius_r"] * wrist,
    )
    straight = twist(swing(own_lower, own_upper), model.ELBOW_AXIS)
    flexion = straight + hinge(marked.segments.between(f"{side}_shoulder", f"{side}_elbow"), 1)
    own_wrist = own_upper + rotate(_about(model.ELBOW_AXIS, flexion), own_lower)
    own = np.stack(np.broadcast_arrays(own_upper, own_wrist, length(across)[:, None] * RIGHT), 1)
    humerus = _fit(own, np.stack([upper, upper + lower, across], 1))
    return _ball(humerus, "arm_flex", "arm_add", "arm_rot") | {"elbow_flex": flexion, "pro_sup": pronation}


def _about(axis: np.ndarray, angles: np.ndarray) -> np.ndarray:
    return rotvec_to_matrix(angles[:, None] * axis)
