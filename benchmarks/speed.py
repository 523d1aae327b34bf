"""Time hypocap beside its baselines, and print each figure with its floor and goal. Use an idle machine.

Times are wall-clock medians on the CPU. Ratios compare times taken in the same run.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from speed_features import EXAMPLES, PERSON_BOX, features
from speed_inputs import make_clips, make_photos

import hypocap
from hypocap.jobs.overlays import OverlayOptions, write_overlay
from hypocap.media.sources import open_source
from hypocap.pipeline.options import Options

HERE = Path(__file__).parent
HYPOCAP = [sys.executable, "-m", "hypocap"]


def show(name: str, value: float, unit: str, floor: float | None = None, goal: float | None = None) -> None:
    """Whether more or less is better follows from which side of the floor the goal lies on."""
    line = f"{name:76}{value:9.2f} {unit:9}"
    if floor is not None and goal is not None:
        way = np.sign(goal - floor)
        verdict = (
            "goal met"
            if way * value >= way * goal
            else "floor met"
            if way * value >= way * floor
            else "MISSED"
        )
        line += f"{floor:6g}{goal:6g}  {verdict}"
    print(line.rstrip(), flush=True)


def median_s(call: Callable[[], object], rounds: int, warm: bool = True) -> float:
    if warm:
        call()
    return statistics.median(timeit.repeat(call, "import gc; gc.enable()", number=1, repeat=rounds))


def execute(*command: object) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if done.returncode:
        raise ChildProcessError(done.stderr.strip().rpartition("\n")[2])
    return done.stdout


@dataclass
class Bench:
    args: argparse.Namespace
    inputs: Path

    def __post_init__(self) -> None:
        self.model, self.rounds = hypocap.load(self.args.weights, device="cpu"), self.args.rounds
        self.place = (self.inputs, self.args.data, str(self.args.weights or ""), self.args.frames / 30)

    def person(self) -> None:
        """The baselines read no hands or faces, so the floors are for someone too small for that."""
        import torch

        from hypocap.networks.vit import VisionTransformer

        rgb = cv2.cvtColor(cv2.imread(str(self.inputs / "person.png")), cv2.COLOR_BGR2RGB)
        near = cv2.resize(rgb, None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC)
        vit, image = VisionTransformer(224, 168, 12).eval(), torch.rand(1, 3, 224, 168)

        def estimate(picture: np.ndarray, count: int) -> np.ndarray:
            box = np.float32([PERSON_BOX]) * len(picture) / len(rgb)
            return self.model(picture, boxes=box, hypotheses=count).vertices()

        calls = {
            "one person, M = 16, mesh included": partial(estimate, rgb, 16),
            "one person, M = 100, mesh included": partial(estimate, rgb, 100),
            "three times the size, M = 16, with hands and face": partial(estimate, near, 16),
            "DINOv2-small, float32 PyTorch, 12 blocks, 224 x 168": torch.inference_mode()(
                partial(vit, image)
            ),
        }
        # They take turns, so that a machine whose speed drifts treats all alike.
        turns = [[median_s(call, 5) for call in calls.values()] for _ in range(3 * self.rounds)]
        few_s, many_s, _, vit_s = times_s = np.median(turns, 0)
        for name, taken_s in zip(calls, times_s, strict=True):
            show(name, 1000 * taken_s, "ms")
        show("M = 16, in DINOv2-small", few_s / vit_s, "passes", 1.2, 0.5)
        show("M = 100, in DINOv2-small", many_s / vit_s, "passes", 3.6, 1.5)
        for use, taken_s in self._mediapipe_s().items():
            show(f"M = 16, against MediaPipe {use}", few_s / taken_s, "x time", 1.5, 0.5)
        show("M = 100, against the paper preset", self._paper_s() / many_s, "x faster", 40, 100)

    def _mediapipe_s(self) -> dict[str, float]:
        if not self.args.mediapipe_python:
            print("MediaPipe is not timed: give --mediapipe-python")
            return {}
        script, photo = HERE / "speed_mediapipe.py", self.inputs / "person.png"
        printed = execute(self.args.mediapipe_python, script, photo, 7 * self.rounds).split()
        times_s = dict(zip(("on a photo", "while tracking"), map(float, printed), strict=True))
        for use, taken_s in times_s.items():
            show(f"MediaPipe Pose heavy, {use}", 1000 * taken_s, "ms")
        return times_s

    def _paper_s(self) -> float:
        """Time the paper preset at M = 100, without conversions or a mesh. Its weights are random."""
        import torch

        from hypocap.networks.paper.poses import SIZE
        from hypocap.networks.paper.scorehypo import PaperNetworks, Settings

        paper, crop = (
            PaperNetworks(Settings()).eval(),
            torch.randint(256, (1, 256, 256, 3), dtype=torch.uint8),
        )

        def sample_and_rank(count: int) -> None:
            features, picked = paper.hyponet.read(crop)
            poses = paper.hyponet.sample(torch.randn(1, count, SIZE), picked, features.cells)
            judged = paper.scorenet.backbone(crop)
            paper.scorenet(poses, judged.local, judged.cells)

        with torch.inference_mode():
            few_s = median_s(partial(sample_and_rank, 10), self.rounds)
            many_s = median_s(partial(sample_and_rank, 100), 1, warm=False)
        show("paper preset, float32 PyTorch, M = 10", 1000 * few_s, "ms")
        show("paper preset, float32 PyTorch, M = 100", 1000 * many_s, "ms")
        return many_s

    def video(self) -> None:
        one, eight = (self.inputs / f"people{count}.mp4" for count in (1, 8))
        alone_s, crowd_s = self._clip(one, "fast"), self._clip(eight, "fast", 8, 30)
        show("fast mode's time a frame, 8 people against 1", crowd_s / alone_s, "x time")
        self._clip(one, "refined", 5, 15)
        self._clip(EXAMPLES / "park.mp4", "fast")

    def _clip(self, path: Path, mode: str, floor: float | None = None, goal: float | None = None) -> float:
        """Return the seconds a frame, decoding included. The overlay's share is of those and its own."""
        name, captures, rounds = f"{mode} mode, 720p, {path.name}", [], self.rounds if mode == "fast" else 1
        options = Options(mode, end_s=self.args.frames / 30)

        def draw(options: Options) -> None:
            write_overlay(
                captures[-1], open_source(path), self.inputs, options, OverlayOptions(), lambda _: None
            )

        def run(options: Options) -> None:
            captures.append(self.model.capture(open_source(path), options))

        for warm_up in (run, draw):
            warm_up(Options(mode, end_s=min(0.3, options.end_s)))
        run_s, draw_s = (median_s(partial(call, options), rounds, warm=False) for call in (run, draw))
        frames = len(captures[-1].times)
        show(name, frames / run_s, "frames/s", floor, goal)
        if (labels := path.with_suffix(".npz")).exists():
            show("    people in view", (hypocap.read(labels).visibility > 0.25).sum() / frames, "a frame")
        show("    people found", len(captures[-1]) / frames, "a frame")
        show("    the overlay video's share of the run", 100 * draw_s / (run_s + draw_s), "%", 25, 10)
        return run_s / frames

    def cold(self) -> None:
        """Each command has run once before, so that its files and compiled code are cached."""
        photo = features(*self.place)["run, 720p photo"].arguments
        show(
            "hypocap run park.jpg, new process",
            median_s(partial(execute, *HYPOCAP, *photo), self.rounds),
            "s",
            4,
            1,
        )
        show("hypocap --help", median_s(partial(execute, *HYPOCAP, "--help"), 3 * self.rounds), "s", 0.3, 0.1)

    def features(self) -> None:
        """Commands also write their outputs: for `run`, the capture and the overlay."""
        print(f"\n{'seconds, once each':48}{'command':>14}{'Python, cold':>14}{'Python, warm':>14}")
        for name, feature in features(*self.place).items():
            shutil.rmtree(self.inputs / "out", ignore_errors=True)
            try:
                command_s = median_s(partial(execute, *HYPOCAP, *feature.arguments), 1, warm=False)
                began = time.time()
                printed = execute(sys.executable, HERE / "speed_features.py", name, *self.place)
            except ChildProcessError as error:
                print(f"{name:48}failed: {error}", flush=True)
                continue
            first_done, warm_s = map(float, printed.split())
            print(f"{name:48}{command_s:14.2f}{first_done - began:14.2f}{warm_s:14.3f}", flush=True)


def main() -> None:
    groups = ("person", "video", "cold", "features")
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("data", type=Path, help="the folder that holds train/clips.npz and train/backgrounds.npz")
    add("--only", nargs="+", choices=groups, default=groups)
    add("--weights", type=Path, help="default: the shipped ones")
    add(
        "--mediapipe-python", type=Path, help="an interpreter with mediapipe 0.10.21 and its heavy pose model"
    )
    add("--frames", type=int, default=120, help="of each clip (default: %(default)s)")
    add("--rounds", type=int, default=3, help="default: %(default)s; quick calls get several times as many")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        make_photos(Path(folder))
        if {"video", "features"} & set(args.only):
            make_clips(args.data, Path(folder), args.frames)
        bench = Bench(args, Path(folder))
        print(f"{f'{os.cpu_count()} cores':76}{'measured':>9}{'':10}{'floor':>6}{'goal':>6}")
        for group in args.only:
            getattr(bench, group)()


if __name__ == "__main__":
    main()
