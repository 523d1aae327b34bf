"""Time and peak memory of `hypocap run` at ten times the length, the number of files and the crowd.

It also gives the share of a run that goes to the overlay video.
"""

import argparse
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

import hypocap
from hypocap.media.sources import open_source
from hypocap.media.video import write_video

MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024


def measure(arguments: list, out: Path) -> np.ndarray:
    """Return the wall seconds, CPU seconds and peak megabytes of one run in a new process."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "hypocap", "run", *map(str, arguments), "-o", out, "--force", "--quiet"]
    _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    cpu_s = usage.ru_utime + usage.ru_stime
    return np.array([time.perf_counter() - started, cpu_s, usage.ru_maxrss * MAXRSS_UNIT / 1e6])


def looped(video: Path, frames: int, work: Path) -> Path:
    """Write the video again and again, to that many frames at 30 a second."""
    source = open_source(video)
    passes = itertools.chain.from_iterable(source.frames() for _ in itertools.count())
    write_video(path := work / f"{frames}.mp4", (frame.rgb for frame in passes), np.arange(frames) / 30)
    return path


def copies(photo: Path, count: int, work: Path) -> Path:
    (folder := work / f"{count}-photos").mkdir()
    for number in range(count):
        shutil.copy(photo, folder / f"{number}{photo.suffix}")
    return folder


def crowd(photo: Path, count: int, work: Path) -> list:
    """Ask for that many people, by giving the boxes of those in the photo again and again."""
    boxes = np.resize(hypocap.read(work / "out" / photo.name).box, (count, 4))
    np.savetxt(path := work / f"{count}-boxes.txt", boxes, "%.1f")
    return [photo, "--boxes", path]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photo", type=Path)
    parser.add_argument("video", type=Path)
    parser.add_argument("--mode", default="fast", help="for the video; photos are always refined")
    parser.add_argument("--frames", type=int, default=230)
    parser.add_argument("--files", type=int, default=10)
    parser.add_argument("--people", type=int, default=5)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        measure([args.photo], work / "out")  # This also fills the compiled kernels' cache.
        trials: dict[str, tuple[int, Callable[[int], list]]] = {
            "frames": (args.frames, lambda n: [looped(args.video, n, work), "--mode", args.mode]),
            "files": (args.files, lambda n: [copies(args.photo, n, work)]),
            "people": (args.people, lambda n: crowd(args.photo, n, work)),
        }
        print("| input | wall s | CPU s | peak MB |\n|---|---|---|---|")
        for unit, (usual, arguments) in trials.items():
            small, large = (measure(arguments(count), work / "out") for count in (usual, 10 * usual))
            cells = [f"{a:.1f} to {b:.1f} ({b / a:.2f}x)" for a, b in zip(small, large, strict=True)]
            print(f"| {usual} to {10 * usual} {unit} | {' | '.join(cells)} |", flush=True)
        video = [args.video, "--mode", args.mode]
        drawn, bare = (measure(video + more, work / "out") for more in ([], ["--no-overlay"]))
        wall, cpu, _ = 1 - bare / drawn
        print(f"\nThe overlay video takes {wall:.0%} of the run's wall time and {cpu:.0%} of its CPU time.")


if __name__ == "__main__":
    main()
