"""Videos with 3D labels in every frame."""

from pathlib import Path

import numpy as np

from hypocap.datasets.labelled import Labelled, from_limbs, join
from hypocap.datasets.layout import Layout, find
from hypocap.datasets.pictures import VideoFrames
from hypocap.files import read_arrays

LAYOUT = Layout(
    "videos with 3D labels",
    "NAME.mp4 beside NAME.npz, with joints3d, box, intrinsics and fps",
    "docs/datasets.md",
)


def read(path: Path, split: str) -> Labelled:
    return join("clips3d", [_read_clip(video) for video in find(path, "*.mp4")])


def _read_clip(video: Path) -> Labelled:
    stored = read_arrays(video.with_suffix(".npz"))
    frames = np.arange(len(stored["joints3d"]))
    return Labelled.create(
        video.stem,
        VideoFrames(video, frames),
        times=frames / stored["fps"],
        track=np.zeros_like(frames),
        box=stored["box"],
        keypoints3d=from_limbs(stored["joints3d"]),
        intrinsics=np.tile(stored["intrinsics"], (len(frames), 1, 1)),
    ).replace(videos={video.stem: video})
