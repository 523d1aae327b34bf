"""UP-3D: photos with 2D joints and a neutral SMPL body fitted to each."""

from pathlib import Path

import numpy as np

from hypocap.body.smpl import Parameters
from hypocap.body.smpl_files import read_fields
from hypocap.datasets.labelled import Labelled, box_around, from_limbs
from hypocap.datasets.layout import Layout, find
from hypocap.datasets.meshes import mesh_extras
from hypocap.datasets.pictures import Files
from hypocap.files import read_text

LAYOUT = Layout(
    "UP-3D",
    "SPLIT.txt beside NUMBER_image.png, NUMBER_joints.npy and NUMBER_body.pkl",
    "https://files.is.tuebingen.mpg.de/classner/up/",
    ("trainval", "train", "val", "test"),
)

_LIMBS = [9, 8, 10, 7, 11, 6, 3, 2, 4, 1, 5, 0]


def read(path: Path, split: str) -> Labelled:
    listing = find(path, f"{split}.txt", f"up-3d/{split}.txt")[0]
    folder, names = listing.parent, [Path(line).name for line in read_text(listing).split()]
    numbers = [name.removesuffix("_image.png") for name in names]
    # Mapping, unlike loading, does not believe a header that the file cannot fill.
    joints = np.array([np.load(folder / f"{n}_joints.npy", mmap_mode="r").T.tolist() for n in numbers])
    if joints.shape[1:] != (14, 3):
        raise ValueError(f"its joints are {joints.shape[:0:-1]}, not (3, 14)")
    bodies = [read_fields(folder / f"{number}_body.pkl", ("pose", "betas")) for number in numbers]
    poses = np.array([np.reshape(body["pose"], (24, 3)) for body in bodies])
    betas = np.array([body["betas"][:10] for body in bodies])
    pixels = np.where(joints[..., 2:] > 0, joints[..., :2], np.nan)
    # The bodies were fitted under an assumed lens, so their place in space says nothing.
    unplaced = Parameters(poses, betas, np.full((len(poses), 3), np.nan))
    return Labelled.create(
        "up3d",
        Files([folder / name for name in names]),
        extras=mesh_extras(unplaced, "neutral"),
        box=box_around(pixels),
        keypoints2d=from_limbs(pixels[:, _LIMBS]),
    )
