"""Check through the command line that each file in a folder of samples gives its stated result.

FOLDER/cases.json maps each file's name to a sentence: "Gives ... upright at WxH ..." or "Fails ...". The
photos are all of one scene and so are the videos, so each must also agree with the plainest of its kind.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np

import hypocap
from hypocap.capture import Capture
from hypocap.media.sources import open_source

PLAIN_PHOTO, PLAIN_VIDEO = "bitmap.bmp", "audio_first.mp4"
SAME_PERSON = 0.1
"""How far someone's keypoints may move on average, as a share of their box's longer side."""
CLEAR_HEIGHT = 0.2
"""People shorter than this share of the picture may come and go with the compression."""
GAPS_S = {"variable_rate.mp4": [0.02, 0.03, 0.09, 0.04], "animated.gif": [0.04]}
EMPTY_OPENING = {"late_people.mp4": 4}


def unmatched(capture: Capture, plain: Capture, frame: int) -> int:
    """Count the plain file's clear people who are not at the same place in a frame of `capture`."""
    clear = plain.box[:, 3] - plain.box[:, 1] > CLEAR_HEIGHT * plain.size[1]
    expected, found = plain.take(clear & (plain.frame == frame)), capture.take(capture.frame == frame)
    offsets = expected.keypoints2d[:, None] - found.keypoints2d * np.divide(plain.size, capture.size)
    nearest_px = np.linalg.norm(offsets, axis=-1).mean(-1).min(1, initial=np.inf)
    return int((nearest_px > SAME_PERSON * (expected.box[:, 2:] - expected.box[:, :2]).max(1)).sum())


def faults(name: str, stated: str, out: Path, errors: str) -> Iterator[str]:
    complaints = [line for line in errors.splitlines() if line.startswith("hypocap:") and f"{name}:" in line]
    if stated.startswith("Fails"):
        if len(complaints) != 1 or (out / name).exists():
            yield "should fail with one line and no output"
        return
    if complaints:
        yield from complaints
        return
    capture, count = hypocap.read(out / name), re.match(r"Gives (\d+) frames", stated)
    plain = hypocap.read(out / (PLAIN_VIDEO if count else PLAIN_PHOTO))
    frames = int(count[1]) if count else 1
    if "at {}x{}".format(*capture.size) not in stated or len(capture.times) != frames:
        yield f"has {len(capture.times)} frames of {capture.size}"
        return
    if Path(capture.source).name != name:
        yield f"is named {capture.source}"
    if len(list(open_source(next((out / name).glob("overlay.*"))).frames())) != frames:
        yield "has an overlay of another length"
    gaps_s = np.resize(GAPS_S.get(name, np.diff(plain.times)), frames - 1)
    if capture.times[0] != 0 or not np.allclose(np.diff(capture.times), gaps_s, atol=0.0011):
        yield f"has the times {capture.times.round(3).tolist()}"
    empty = EMPTY_OPENING.get(name, 0)
    if len(np.unique(capture.track)) < 2 or (capture.frame < empty).any():
        yield f"has {len(np.unique(capture.track))} people, in frames {np.unique(capture.frame).tolist()}"
    if missing := [frame for frame in range(empty, frames) if unmatched(capture, plain, frame)]:
        yield f"misses or misplaces someone in frames {missing}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--mode", default="refined")
    args = parser.parse_args()
    cases = json.loads((args.folder / "cases.json").read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "hypocap", "run", args.folder, "-o", out, "--mode", args.mode]
        errors = subprocess.run(command, capture_output=True, text=True).stderr
        found = {name: list(faults(name, stated, Path(out), errors)) for name, stated in cases.items()}
    for name, wrong in found.items():
        print(f"{name:28}{'; '.join(wrong) or 'right'}")
    print(f"{sum(not wrong for wrong in found.values())} of {len(cases)} give their stated result")
    return int(any(found.values()))


if __name__ == "__main__":
    sys.exit(main())
