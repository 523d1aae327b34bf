"""Photos of one person each, with 3D limb keypoints."""

from pathlib import Path

from hypocap.datasets.labelled import Labelled, from_limbs
from hypocap.datasets.layout import Layout
from hypocap.datasets.pictures import Files
from hypocap.files import read_arrays

LAYOUT = Layout(
    "photos with 3D labels",
    "people.npz, with image, box, joints3d and intrinsics, beside images/SEQUENCE_NUMBER.jpg",
    "docs/datasets.md",
)


def read(path: Path, split: str) -> Labelled:
    stored = read_arrays(path / "people.npz")
    names = stored["image"].tolist()
    return Labelled.create(
        "people3d",
        Files([path / "images" / name for name in names]),
        [name.rsplit("_", 1)[0] for name in names],
        box=stored["box"],
        keypoints3d=from_limbs(stored["joints3d"]),
        intrinsics=stored["intrinsics"],
    )
