"""MPII Human Pose: 2D joints of people in everyday activities."""

from pathlib import Path
from typing import Any

import numpy as np

from hypocap.datasets.labelled import HIDDEN, VISIBLE, Labelled, box_around, from_limbs
from hypocap.datasets.layout import Layout, find, read_matlab
from hypocap.datasets.pictures import Files

LAYOUT = Layout(
    "MPII Human Pose",
    "mpii_human_pose_v1_u12_2/mpii_human_pose_v1_u12_1.mat beside images/",
    "http://human-pose.mpi-inf.mpg.de",
    ("train",),
)

_JOINTS = 16
_LIMBS = [13, 12, 14, 11, 15, 10, 3, 2, 4, 1, 5, 0]
_HEAD_SIZE_PER_DIAGONAL = 0.6
"""The benchmark's own measure of a head, from its box."""


def read(path: Path, split: str) -> Labelled:
    (release,) = read_matlab(find(path, "mpii_human_pose*.mat", "*/mpii_human_pose*.mat")[0], "RELEASE")
    paths: list[Path] = []
    frame, joints, heads = [], [], []
    for photo, labelled in zip(_listed(release["annolist"]), np.ravel(release["img_train"]), strict=True):
        people = [person for person in _listed(photo["annorect"]) if _listed(person.get("annopoints"))]
        if labelled and people:
            frame += [len(paths)] * len(people)
            paths.append(path / "images" / photo["image"]["name"])
            joints += [_joints(person["annopoints"]["point"]) for person in people]
            heads += [[person[side] for side in ("x1", "y1", "x2", "y2")] for person in people]
    table, corners = np.array(joints).reshape(-1, _JOINTS, 3), np.array(heads, float).reshape(-1, 2, 2)
    pixels = table[..., :2] - 0.5  # MATLAB's first pixel is centred on 1.
    return Labelled.create(
        "mpii",
        Files(paths),
        keypoint_visibility=from_limbs(table[:, _LIMBS, 2:])[..., 0],
        extras={"head_size_px": _HEAD_SIZE_PER_DIAGONAL * np.hypot(*(corners[:, 1] - corners[:, 0]).T)},
        frame=frame,
        box=box_around(np.concatenate([pixels, corners], 1)),
        keypoints2d=from_limbs(pixels[:, _LIMBS]),
    )


def _joints(points: Any) -> np.ndarray:
    joints = np.full((_JOINTS, 3), np.nan)
    for point in _listed(points):
        # The flag is a number, a character or missing.
        hidden = np.ravel(point.get("is_visible", [])).tolist() in ([0], ["0"])
        joints[int(point["id"])] = point["x"], point["y"], HIDDEN if hidden else VISIBLE
    return joints


def _listed(structs: Any) -> list[dict[str, Any]]:
    """MATLAB's arrays of structures load as a list, as the lone structure, or as an empty array."""
    return structs if isinstance(structs, list) else [structs] if isinstance(structs, dict) else []
