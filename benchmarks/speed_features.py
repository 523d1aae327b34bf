"""Each feature as a command and as a Python call. speed.py runs this file to time one in a new process.

It prints the clock's time at the end of the first call, and the seconds that a second call takes. The product
is imported inside the calls, so that a cold one pays only for what it needs.
"""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import hypocap

EXAMPLES = Path(__file__).parents[1] / "examples"
PERSON, PERSON_BOX = (slice(0, 400), slice(330, 590)), (47, 30, 200, 335)
"""The man in park.jpg with a margin, and his box in that cut."""


@dataclass(frozen=True)
class Feature:
    arguments: list[object]
    call: Callable[[], object]


def features(inputs: Path, data: Path, weights: str, seconds: float) -> dict[str, Feature]:
    """`weights` is empty for the shipped ones. Videos are read for `seconds`."""
    out, chosen = inputs / "out", ["--weights", weights] * bool(weights)
    model = cache(lambda: hypocap.load(weights or None, device="cpu"))
    park, motions = EXAMPLES / "park.mp4", data / "train/clips.npz"

    def run(path: Path, mode: str, **part: float) -> Feature:
        more = ["--end", part["end_s"]] if part else []
        arguments = ["run", path, "-o", out, "--mode", mode, "--device", "cpu", "--force", *chosen, *more]
        return Feature(arguments, lambda: model()(path, mode=mode, **part))

    def export(name: str, formats: str) -> Feature:
        def call() -> None:
            from hypocap.export.formats import export

            export(hypocap.read(inputs / name), out, formats)

        return Feature(["export", inputs / name, "--to", formats, "-o", out], call)

    def edit() -> None:
        from hypocap.motion.edit import swap

        swap(hypocap.read(inputs / "people8.npz"), 0, 1, 2).save(out / "edited.npz")

    def synth() -> None:
        from hypocap.synth.clips import Clips, ClipSettings
        from hypocap.synth.motions import Motions

        list(
            Clips(Motions.read(motions), settings=ClipSettings(duration_s=seconds / 4)).make([0, 0]).frames(2)
        )

    person, poses = inputs / "person.png", inputs / "poses.npz"
    listed = {
        "run, 720p photo": run(inputs / "park.jpg", "refined"),
        "run, 720p photo, fast": run(inputs / "park.jpg", "fast"),
        "run, 12-megapixel photo": run(inputs / "large.jpg", "refined"),
        f"run, {seconds / 4:g} s of park.mp4": run(park, "refined", end_s=seconds / 4),
        f"run, {seconds:g} s of park.mp4, fast": run(park, "fast", end_s=seconds),
        "score, 100 poses": Feature(
            ["score", person, poses, "--box", ",".join(map(str, PERSON_BOX)), *chosen],
            lambda: model().score(person, poses, PERSON_BOX),
        ),
        "edit, swap 2 of 8 people": Feature(
            ["edit", inputs / "people8.npz", "--swap", 0, 1, 2, "-o", out / "edited.npz"], edit
        ),
        f"synth, {seconds / 4:g} s of 360p": Feature(
            ["synth", "--motions", motions, "--seconds", seconds / 4, "-o", out / "synth"], synth
        ),
        "export obj,ply, one frame": export("frame.npz", "obj,ply"),
    }
    for formats in ("glb,bvh", "csv,trc,mot,c3d", "json,tracks", "html"):
        listed[f"export {formats}, 1 person"] = export("people1.npz", formats)
        listed[f"export {formats}, 8 people"] = export("people8.npz", formats)
    return listed


if __name__ == "__main__":
    name, inputs, data, weights, seconds = sys.argv[1:]
    call = features(Path(inputs), Path(data), weights, float(seconds))[name].call
    call()
    first_done = time.time()
    call()
    print(first_done, time.time() - first_done)
