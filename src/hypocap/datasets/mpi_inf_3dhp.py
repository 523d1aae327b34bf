"""MPI-INF-3DHP: markerless motion capture, in a studio and outdoors."""

from pathlib import Path

import numpy as np

from hypocap.datasets.labelled import Labelled, join
from hypocap.datasets.layout import Layout, find, read_matlab
from hypocap.datasets.pictures import Files, VideoFrames, video_length
from hypocap.datasets.studio import studio_sequence

LAYOUT = Layout(
    "MPI-INF-3DHP",
    "S1/Seq1/annot.mat beside imageSequence/video_0.avi for training, "
    "and mpi_inf_3dhp_test_set/TS1/annot_data.mat beside imageSequence/img_000001.jpg for testing",
    "https://vcai.mpi-inf.mpg.de/3dhp-dataset/",
    ("train", "test"),
)

_TRAINING_JOINTS = [4, 18, 19, 20, 23, 24, 25, 3, 5, 6, 7, 9, 10, 11, 14, 15, 16]
_TEST_JOINTS = [14, 11, 12, 13, 8, 9, 10, 15, 1, 16, 0, 5, 6, 7, 2, 3, 4]
_EVERY = 10


def read(path: Path, split: str) -> Labelled:
    if split == "test":
        files = find(path, *(f"{'*/' * depth}TS*/annot_data.mat" for depth in range(3)))
        return join("3dhp", [_read_test(file) for file in files])
    files = find(path, "S*/Seq*/annot.mat", "*/S*/Seq*/annot.mat")
    return join("3dhp", [view for file in files for view in _read_training(file)])


def _read_training(file: Path) -> list[Labelled]:
    """Read the views whose videos are there; the publisher's script fetches eight of the fourteen."""
    every_pixels, every_joints = read_matlab(file, "annot2", "annot3")
    views = []
    for video in find(file.parent, "imageSequence/video_*.avi"):
        camera, (length, fps) = int(video.stem.removeprefix("video_")), video_length(video)
        frames = np.arange(0, min(len(every_joints[camera]), length), _EVERY)
        joints = every_joints[camera][frames].reshape(len(frames), 28, 3)[:, _TRAINING_JOINTS]
        pixels = every_pixels[camera][frames].reshape(len(frames), 28, 2)[:, _TRAINING_JOINTS]
        name, pictures = "/".join([*file.parts[-3:-1], video.stem]), VideoFrames(video, frames)
        views.append(studio_sequence(name, pictures, joints, pixels, times=frames / fps, source_frame=frames))
    return views


def _read_test(file: Path) -> Labelled:
    import h5py

    with h5py.File(file, "r") as stored:
        frames = np.flatnonzero(stored["valid_frame"][()])
        joints = stored["annot3"][()].reshape(-1, 17, 3)[frames][:, _TEST_JOINTS]
        pixels = stored["annot2"][()].reshape(-1, 17, 2)[frames][:, _TEST_JOINTS]
    pictures = Files([file.parent / "imageSequence" / f"img_{frame + 1:06d}.jpg" for frame in frames])
    return studio_sequence(file.parent.name, pictures, joints, pixels, source_frame=frames)
