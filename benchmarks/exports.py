"""Time a minute of two people in every export format, and measure what four skin weights cost.

Usage: python benchmarks/exports.py MOTIONS [FORMAT...]

MOTIONS is an .npz file of `rotations` (T, 22, 3) and `translation` (T, 3) at 30 frames a second.
"""

import argparse
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from hypocap.body.model import skin
from hypocap.capture import Capture, stack_rows
from hypocap.export.formats import FORMATS, export
from hypocap.export.rig import four_weights
from hypocap.files import read_arrays
from hypocap.media.sources import open_source
from hypocap.media.video import write_video

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "tests"))
import made  # noqa: E402
import scenes  # noqa: E402

FPS, FRAMES = 30, 1800


def a_minute_of_two(motions: dict[str, np.ndarray], footage: Path) -> Capture:
    times = np.arange(FRAMES) / FPS
    rotations, places = (np.split(motions[name][: 2 * FRAMES], 2) for name in ("rotations", "translation"))
    people = [
        made.filmed(times, rotations[n], places[n], contact=np.zeros((FRAMES, 2)), track=n) for n in (0, 1)
    ]
    return scenes.lively(made.with_hypotheses(stack_rows(people))).replace(source=str(footage))


def loop_the_example(path: Path) -> None:
    example = open_source(ROOT / "examples" / "park.mp4")
    frames = (frame.rgb for _ in range(FRAMES) for frame in example.frames())
    write_video(path, frames, np.arange(FRAMES) / FPS, preset="veryfast")


def four_weight_error_mm(capture: Capture) -> np.ndarray:
    body, (joints, shares) = capture.body, four_weights(capture.body)
    weights = np.zeros_like(body.weights)
    np.add.at(weights, (np.arange(len(weights))[:, None], joints), shares / 255)
    transforms = body.skeleton(capture.rotations, capture.shape, capture.translation).transforms
    surface = skin(body.rest_vertices(capture.shape, capture.expression), weights, transforms)
    return 1000 * np.linalg.norm(surface - capture.vertices(), axis=-1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("motions", type=Path)
    parser.add_argument("formats", nargs="*", default=list(FORMATS))
    args = parser.parse_args()
    with TemporaryDirectory() as scratch:
        footage = Path(scratch) / "footage.mp4"
        capture = a_minute_of_two(read_arrays(args.motions), footage)
        if "html" in args.formats:
            loop_the_example(footage)
        print("| Format | CPU time, s | Wall time, s | Files | MB |\n|---|---|---|---|---|")
        for name in args.formats:
            with TemporaryDirectory() as folder:
                cpu, wall = time.process_time(), time.perf_counter()
                paths = export(capture, folder, name)
                cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
                megabytes = sum(path.stat().st_size for path in paths) / 1e6
            print(f"| `{name}` | {cpu:.2f} | {wall:.2f} | {len(paths)} | {megabytes:.1f} |", flush=True)
    error = four_weight_error_mm(capture.take(slice(None, None, 36)))
    usual, worst = np.percentile(error, [99, 100])
    print(f"Four weights move 99% of vertices under {usual:.1f} mm, and none over {worst:.0f} mm")


if __name__ == "__main__":
    main()
