"""The clips that `hypocap synth` writes, whose labels are exact and whole."""

from pathlib import Path

import numpy as np

from hypocap import capture
from hypocap.datasets.labelled import Labelled, Regions, join
from hypocap.datasets.layout import Layout, find
from hypocap.datasets.pictures import VideoFrames

LAYOUT = Layout("generated clips", "folders that each hold video.mp4 and capture.npz", "docs/datasets.md")

_LEAST_IN_VIEW = 0.2
"""Someone less visible is an ignored region: neither demanded nor punished."""


def read(path: Path, split: str) -> Labelled:
    return join("synth", [_read_clip(file) for file in find(path, "capture.npz", "*/capture.npz")])


def _read_clip(file: Path) -> Labelled:
    everyone, name, video = capture.read(file), file.resolve().parent.name, file.with_name("video.mp4")
    shown = everyone.visibility >= _LEAST_IN_VIEW
    people, hidden = everyone.take(shown), everyone.take(~shown)
    known = {field: getattr(people, field) for field in capture.FRAME_FIELDS | capture.ROW_FIELDS}
    data = Labelled.create(name, VideoFrames(video, np.arange(len(people.times))), **known)
    return data.replace(
        ignored=Regions(hidden.frame, hidden.box, np.ones(len(hidden), bool)), videos={name: video}
    )
