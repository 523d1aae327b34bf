"""BEDLAM: rendered videos of several people, with their SMPL-X bodies."""

from pathlib import Path

import numpy as np

from hypocap.body.skeleton import JOINTS, LIMB_JOINTS
from hypocap.body.smpl import Parameters
from hypocap.body.smpl_files import read_fields
from hypocap.datasets.labelled import Labelled, join
from hypocap.datasets.layout import Layout, find
from hypocap.datasets.meshes import mesh_extras
from hypocap.datasets.pictures import Files
from hypocap.geometry.boxes import bounding_box, box_size

LAYOUT = Layout(
    "BEDLAM",
    "all_npz_12_SPLIT/SCENE.npz and SCENE/png/seq_000000/seq_000000_0000.png",
    "https://bedlam.is.tue.mpg.de",
    ("training", "validation"),
)

_FPS = 30
_FIELDS = ("imgname", "pose_cam", "shape", "trans_cam", "cam_int", "cam_ext", "gtkps", "sub")
_KEYPOINTS = [55, 57, 56, 59, 58, *LIMB_JOINTS]
"""After its 55 joints come the nose, then the right and left eye and ear."""
_BOX_MARGIN = np.array([-0.02, -0.06, 0.02, 0.01])
"""The points reach the fingertips and soles but stop at the brows; shares of the longer side."""


def read(path: Path, split: str) -> Labelled:
    """Read each scene whose pictures are there, as the set is downloaded scene by scene."""
    patterns = [f"{'*/' * depth}all_npz_12_{split}/*.npz" for depth in range(2)]
    files = [path] if path.is_file() else find(path, *patterns)
    root = path.resolve().parents[1] if path.is_file() else path
    scenes = [(f, [*root.glob(f"{f.stem}/png"), *root.glob(f"*/{f.stem}/png")]) for f in files]
    if not any(folders for _, folders in scenes):
        raise ValueError(f"no scene has its pictures, such as {files[0].stem}/png")
    return join("bedlam", [_read_scene(file, folders[0]) for file, folders in scenes if folders])


def _read_scene(file: Path, folder: Path) -> Labelled:
    stored = read_fields(file, _FIELDS)
    names, first_rows, frame = np.unique(stored["imgname"], return_index=True, return_inverse=True)
    paths = [folder / name for name in names.tolist()]
    sequence = np.array([f"{file.stem}/{path.parent.name}" for path in paths])
    numbers = np.array([int(path.stem.rsplit("_", 1)[1]) for path in paths])
    trans = stored["trans_cam"] + stored["cam_ext"][:, :3, 3]
    given = Parameters(stored["pose_cam"].reshape(-1, JOINTS, 3), stored["shape"], trans)
    subject = stored.get("sub", stored["shape"][:, 0]).astype(str)  # Without names, bodies tell people apart.
    box = bounding_box(stored["gtkps"][..., :2])
    return Labelled.create(
        file.stem,
        Files(paths, quarter_turns=-1 if "closeup" in file.stem else 0),
        sequence,
        extras=mesh_extras(given, "neutral"),
        times=numbers / _FPS,
        source_frame=numbers,
        intrinsics=stored["cam_int"][first_rows],
        frame=frame,
        track=np.unique(np.char.add(sequence[frame], subject), return_inverse=True)[1],
        box=box + _BOX_MARGIN * box_size(box).max(-1, keepdims=True),
        keypoints2d=stored["gtkps"][:, _KEYPOINTS, :2],
    )
