"""3DPW: SMPL bodies of one or two people, filmed outdoors by a moving phone."""

from pathlib import Path
from typing import Any

import numpy as np

from hypocap.body.skeleton import LIMB_JOINTS
from hypocap.body.smpl import Parameters
from hypocap.body.smpl_files import read_fields
from hypocap.datasets.labelled import Labelled, box_around, from_limbs, join
from hypocap.datasets.layout import Layout, find
from hypocap.datasets.meshes import mesh_extras
from hypocap.datasets.pictures import Files
from hypocap.geometry.cameras import project, transform
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix

LAYOUT = Layout(
    "3DPW",
    "sequenceFiles/SPLIT/NAME.pkl and imageFiles/NAME/image_00000.jpg",
    "https://virtualhumans.mpi-inf.mpg.de/3DPW/",
    ("train", "validation", "test"),
)

_FPS = 30
_BY_PERSON = ("poses", "betas", "trans", "jointPositions", "campose_valid", "genders")


def read(path: Path, split: str) -> Labelled:
    # Some programs unpack each archive into a folder of its own name.
    labels = find(path, f"sequenceFiles/{split}/*.pkl", f"sequenceFiles/sequenceFiles/{split}/*.pkl")
    images = find(path, "imageFiles/imageFiles", "imageFiles")[0]
    return join("3dpw", [_read_sequence(file, images / file.stem) for file in labels])


def _read_sequence(file: Path, images: Path) -> Labelled:
    stored = read_fields(file, (*_BY_PERSON, "cam_poses", "cam_intrinsics"))
    frames = np.arange(len(stored["cam_poses"]))
    people = [_person(stored, track) for track in range(len(stored["poses"]))]
    rows = {name: np.concatenate([person[name] for person in people]) for name in people[0]}
    joints = rows.pop("joints")
    return Labelled.create(
        file.stem,
        Files([images / f"image_{frame:05d}.jpg" for frame in frames]),
        times=frames / _FPS,
        intrinsics=np.tile(stored["cam_intrinsics"], (len(frames), 1, 1)),
        frame=rows.pop("frame"),
        track=rows.pop("track"),
        box=box_around(project(joints, stored["cam_intrinsics"])),
        keypoints3d=from_limbs(joints[:, LIMB_JOINTS]),
        extras=rows,
    )


def _person(stored: dict[str, Any], track: int) -> dict[str, np.ndarray]:
    """Return one person in the camera frame, in the frames whose camera was aligned."""
    poses, betas, trans, world, valid, gender = (stored[name][track] for name in _BY_PERSON)
    frame = np.flatnonzero(valid)
    camera_from_world, world = stored["cam_poses"][frame], world[frame].reshape(-1, 24, 3)
    joints, poses = transform(camera_from_world, world), poses[frame].reshape(-1, 24, 3)
    poses[:, 0] = matrix_to_rotvec(camera_from_world[:, :3, :3] @ rotvec_to_matrix(poses[:, 0]))
    # The body turns about its pelvis, so `trans` changes by as much as the pelvis does.
    given = Parameters(poses, np.tile(betas[:10], (len(frame), 1)), trans[frame] + joints[:, 0] - world[:, 0])
    extras = mesh_extras(given, {"m": "male", "f": "female"}[gender[:1]])
    return extras | {"frame": frame, "track": np.full(len(frame), track), "joints": joints}
