"""Photos packed into one .npz file with their 2D labels: crops, whole scenes, or backgrounds."""

import os
from pathlib import Path

import numpy as np

from hypocap.body.skeleton import KEYPOINTS
from hypocap.datasets.labelled import Labelled, Regions
from hypocap.datasets.layout import Layout
from hypocap.datasets.pictures import Packed
from hypocap.files import read_arrays

LAYOUT = Layout(
    "packed photos",
    "an .npz file of images and offsets, with box and keypoints where there are people",
    "docs/datasets.md",
)


def read_packed(path: str | os.PathLike[str]) -> Labelled:
    """Open a packed file. Each frame's `sequence` is the collection that its photo comes from."""
    with LAYOUT.reading(Path(path)):
        return read(Path(path))


def read(path: Path, split: str = "all") -> Labelled:
    stored = read_arrays(path)
    pictures = Packed(str(path), stored["images"], stored["offsets"])
    box = stored.get("box", np.zeros((0, 4)))
    keypoints = stored["keypoints"] if len(box) else np.zeros((0, KEYPOINTS, 3))
    data = Labelled.create(
        path.stem,
        pictures,
        stored.get("source"),
        keypoints[..., 2],
        frame=stored.get("image", np.arange(len(box))),
        box=box,
        visible_box=box,
        keypoints2d=keypoints[..., :2],
    )
    if "crowd_box" not in stored:
        return data
    frame = stored["crowd_image"].astype(np.int64)
    return data.replace(ignored=Regions(frame, stored["crowd_box"], np.ones(len(frame), bool)))
