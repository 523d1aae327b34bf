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
from hypocap.geometry.arrays import cross, unit
from hypocap.geometry.rotations import matrix_to_quaternion, rotvec_to_matrix
from hypocap.motion.segments import SIDES, Side, cardan, hinge, unwrap, wrap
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
    columns = {"time": take.times} | coordinates(marked)
    sizes = [f"nRows={len(take)}", f"nColumns={len(columns)}"]
    header = ["Coordinates", "version=1", *sizes, "inDegrees=yes", "endheader", "\t".join(columns)]
    values = np.column_stack([*columns.values()])
    return write_lines(path, chain(header, number_lines(values, [6] + [4] * (len(columns) - 1), "\t", "NaN")))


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
    foot = matrix_to_quaternion(between(knee, ankle))
    return _ball(between("pelvis", hip), "hip_flexion", "hip_adduction", "hip_rotation") | {
        "knee_angle": hinge(between(hip, knee), -1),
        "ankle_angle": 2 * np.arctan2(foot[:, :3] @ model.ANKLE_AXIS, foot[:, 3]),
    }


def _arm(marked: Marked, side: Side, torso: np.ndarray) -> dict[str, np.ndarray]:
    """The model's elbow is an oblique hinge, so turn its whole bent arm onto the markers."""
    mirror = np.array([1, 1, 1 if side == "right" else -1])

    def in_torso(start: str, end: str) -> np.ndarray:
        vector = marked[side[0].upper() + end] - marked[side[0].upper() + start]
        return (vector[:, None] @ torso)[:, 0] * mirror

    upper, lower, across = in_torso("SJC", "EJC"), in_torso("EJC", "WJC"), in_torso("MEL", "LEL")
    flexion = (
        hinge(marked.segments.between(f"{side}_shoulder", f"{side}_elbow"), 1) + model.STRAIGHT_ELBOW_RAD
    )
    elbow = rotvec_to_matrix(flexion[:, None] * model.ELBOW_AXIS)
    pronation_axis = -unit(np.add(model.RADIUS_IN_ULNA, model.WRIST_IN_RADIUS))
    own_upper = marked.scales["humerus_r"] * model.ELBOW_IN_HUMERUS
    own_lower = elbow @ (marked.scales["radius_r"] * np.add(model.RADIUS_IN_ULNA, model.WRIST_IN_RADIUS))
    own_across = marked.scales["humerus_r"] * [0, 0, 0.08]
    own = np.stack(np.broadcast_arrays(own_upper, own_upper + own_lower, own_across), 1)
    humerus = _fit(own, np.stack([upper, upper + lower, across], 1))
    thumb = (in_torso("FAulna", "FAradius")[:, None] @ humerus @ elbow)[:, 0]
    # Measured from the thumb-forward middle of its range, so that the half-turn jump is out of reach.
    forward = np.array([1.0, 0, 0])
    pronation = np.pi / 2 + np.arctan2(cross(forward, thumb) @ pronation_axis, thumb @ forward)
    return _ball(humerus, "arm_flex", "arm_add", "arm_rot") | {"elbow_flex": flexion, "pro_sup": pronation}
