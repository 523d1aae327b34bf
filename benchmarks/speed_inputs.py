"""The photos, clips and captures that speed.py times."""

from pathlib import Path

import cv2
import numpy as np
from speed_features import EXAMPLES, PERSON

from hypocap.body.skeleton import BODY_JOINTS
from hypocap.capture import concatenate
from hypocap.datasets.packed import read_packed
from hypocap.geometry.boxes import box_area, clip_box
from hypocap.media.video import write_video
from hypocap.synth.clips import Clip, Clips, ClipSettings
from hypocap.synth.motions import Motions

_SIZE, _FPS, _TRIED_SEEDS, _CANDIDATES = (1280, 720), 30, 8, 100


def make_photos(folder: Path) -> None:
    park = cv2.imread(str(EXAMPLES / "park.jpg"))
    cv2.imwrite(str(folder / "person.png"), park[PERSON])
    cv2.imwrite(str(folder / "park.jpg"), park)
    cv2.imwrite(str(folder / "large.jpg"), cv2.resize(park, (4608, 2592), interpolation=cv2.INTER_CUBIC))


def make_clips(data: Path, folder: Path, frames: int) -> None:
    """Write clips of 1 and 8 people with their labels, the labels of one frame, and poses to rank."""
    motions = Motions.read(data / "train/clips.npz")
    photos = list(read_packed(data / "train/backgrounds.npz").pictures)
    for people in (1, 8):
        settings = ClipSettings(_SIZE, frames / _FPS, _FPS, (people, people), 1.0, cameras=("hand-held",))
        clips = Clips(motions, photos, settings=settings)
        clip, labels = max(map(clips.make, range(_TRIED_SEEDS)), key=_in_frame), []
        video = folder / f"people{people}.mp4"
        pictures = (labels.append(rows) or rgb for rgb, rows in clip.frames(threads=2))  # noqa: B023
        write_video(video, pictures, clip.times.tolist(), crf=20, preset="superfast")
        truth = concatenate(labels).replace(source=str(video))
        truth.save(video.with_suffix(".npz"))
    truth.take(truth.frame == 0).save(folder / "frame.npz")
    shaken = np.random.default_rng(0).normal(0, 0.1, (_CANDIDATES, BODY_JOINTS, 3))
    np.savez(folder / "poses.npz", rotations=truth.rotations[0, :BODY_JOINTS] + shaken)


def _in_frame(clip: Clip) -> float:
    """Return how many people the frame holds, counting parts of people."""
    boxes = clip.labels(range(0, len(clip.times), 10)).box
    return float((box_area(clip_box(boxes, clip.size)) / box_area(boxes)).sum())
