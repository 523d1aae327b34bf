"""MOTChallenge: whole-body boxes with identities."""

import configparser
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from hypocap.datasets.labelled import Labelled, Regions, join
from hypocap.datasets.layout import Layout, find
from hypocap.datasets.pictures import Files, VideoFrames, video_length
from hypocap.files import read_text

LAYOUT = Layout(
    "MOTChallenge",
    "folders that each hold seqinfo.ini, img1/ and gt/gt.txt, or NAME.mp4 beside NAME.txt",
    "https://motchallenge.net",
    ("train",),
)

_PEDESTRIAN = 1
_DISTRACTORS = (2, 7, 8, 12)
"""A person on a vehicle, a static person, a distractor and a reflection."""
_UNMOTORISED_VEHICLE = 6
"""A distractor in MOT20 alone."""


def read(path: Path, split: str) -> Labelled:
    found = find(path, "gt/gt.txt", "*/gt/gt.txt", "train/*/gt/gt.txt", "*.mp4")
    if found[0].suffix == ".mp4":
        return join(path.name, [_read_video(video) for video in found])
    folders = [labels.resolve().parents[1] for labels in found]
    # MOT17 repeats each sequence for each of three detectors.
    distinct = {re.sub("-(DPM|FRCNN|SDP)$", "", folder.name): folder for folder in folders}
    return join(path.name, [_read_folder(name, folder) for name, folder in distinct.items()])


def _read_video(video: Path) -> Labelled:
    frames, fps = video_length(video)
    data = _labelled(video.stem, video.with_suffix(".txt"), VideoFrames(video, np.arange(frames)), fps)
    return data.replace(videos={video.stem: video})


def _read_folder(name: str, folder: Path) -> Labelled:
    parser = configparser.ConfigParser(interpolation=None)
    try:
        parser.read_string(read_text(folder / "seqinfo.ini"))
    except configparser.Error as error:
        raise ValueError(f"{folder / 'seqinfo.ini'}: {error}") from error
    info = parser["Sequence"]
    pictures = Files(find(folder / info.get("imDir", "img1"), f"*{info.get('imExt', '.jpg')}"))
    if len(pictures) != int(info.get("seqLength", str(len(pictures)))):
        raise ValueError(f"{name} has {len(pictures)} pictures, not the {info['seqLength']} of seqinfo.ini")
    return _labelled(name, folder / "gt" / "gt.txt", pictures, float(info["frameRate"]))


def _labelled(name: str, labels: Path, pictures: Sequence[np.ndarray], fps: float) -> Labelled:
    table = _read_table(labels)
    frame, track, flag, kind = (table[:, column].astype(np.int64) for column in (0, 1, 6, 7))
    if not 1 <= frame.min() <= frame.max() <= len(pictures):
        raise ValueError(
            f"{labels} labels frames {frame.min()} to {frame.max()}, not within 1 to {len(pictures)}"
        )
    box = np.concatenate([table[:, 2:4], table[:, 2:4] + table[:, 4:6]], -1) - 1
    scored = (flag != 0) & (kind == _PEDESTRIAN)
    excuses = np.isin(kind, _DISTRACTORS) | ((kind == _UNMOTORISED_VEHICLE) & name.startswith("MOT20"))
    return Labelled.create(
        name,
        pictures,
        times=np.arange(len(pictures)) / fps,
        frame=frame[scored] - 1,
        track=track[scored],
        box=box[scored],
        visibility=np.where(table[scored, 8] < 0, np.nan, table[scored, 8]),
    ).replace(ignored=Regions(frame[~scored] - 1, box[~scored].astype(np.float32), excuses[~scored]))


def _read_table(path: Path) -> np.ndarray:
    """Return rows of frame, id, left, top, width, height, flag, class and visibility."""
    rows = []
    for number, line in enumerate(read_text(path).split("\n"), 1):
        # A spreadsheet that parts cells by semicolons writes decimal commas.
        cells = re.split(r"\s*[,;]\s*|\s+", (line.replace(",", ".") if ";" in line else line).strip(",; \t"))
        if cells == [""]:
            continue
        try:
            row = [float(cell.strip('"')) for cell in cells]
        except ValueError:
            row = []
        if not (6 <= len(row) <= 10 and np.isfinite(row).all()):
            raise ValueError(f"{path}, line {number}: expected frame,id,left,top,width,height,... as numbers")
        # The 2015 edition ends with a place in the world, where later ones have class and visibility.
        row = row[:7] if len(row) == 10 else row
        rows.append(row + [1, _PEDESTRIAN, -1][len(row) - 6 :])
    if not rows:
        raise ValueError(f"{path} is empty")
    table = np.array(rows)
    table[table[:, 7] < 0, 7] = _PEDESTRIAN
    return table
