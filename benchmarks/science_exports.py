"""Time the table formats on a minute of two people, and compare the MOT with OpenSim's inverse kinematics.

python benchmarks/science_exports.py CLIPS.npz [--model Rajagopal2016.osim]

CLIPS.npz holds motions as `hypocap synth` takes them.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np

from hypocap.body.skeleton import BODY_JOINTS, JOINTS, SHAPES
from hypocap.capture import Capture, stack_rows
from hypocap.export.formats import export
from hypocap.files import read_arrays
from hypocap.motion.segments import wrap

FPS = 30


def people(clips: dict[str, np.ndarray], stretches: list[slice]) -> Capture:
    """Return one person of a random shape for each stretch of the motions."""
    rng = np.random.default_rng(0)
    frames = max(rows.stop - rows.start for rows in stretches)
    parts = []
    for track, rows in enumerate(stretches):
        count = rows.stop - rows.start
        fields = {
            "times": np.arange(frames) / FPS,
            "world_from_camera": np.tile(np.eye(4), (frames, 1, 1)),
            "frame": np.arange(count),
            "track": np.full(count, track),
            "rotations": np.pad(clips["rotations"][rows], ((0, 0), (0, JOINTS - BODY_JOINTS), (0, 0))),
            "translation": clips["translation"][rows],
            "shape": np.tile(rng.normal(size=SHAPES), (count, 1)),
            "contact": (np.arange(count)[:, None] / FPS + [0, 0.5]) % 1 < 0.6,
            "spread": np.full((count, JOINTS), 0.06),
            "rotation_spread": np.full((count, JOINTS), 0.2),
        }
        parts.append(Capture.create("clips", (640, 360), **fields))
    return stack_rows(parts)


def read_table(path: Path) -> np.ndarray:
    return np.genfromtxt(path.read_text().split("endheader\n")[1].splitlines(), names=True)


def compare(clips: dict[str, np.ndarray], model: Path, folder: Path) -> None:
    """Use up to two seconds from the middle of 24 clips."""
    bounds = np.column_stack([clips["offsets"][:-1], clips["offsets"][1:]])
    chosen = np.random.default_rng(0).permutation(bounds)[:24]
    middles = [slice(max(a, (a + b) // 2 - FPS), min(b, (a + b) // 2 + FPS)) for a, b in chosen]
    export(people(clips, middles), folder, "opensim")
    script = folder / "opensim" / "run_opensim.py"
    subprocess.run([sys.executable, script, model.resolve()], cwd=folder, check=True, capture_output=True)
    differences = defaultdict(list)
    for person in folder.glob("opensim/person_*"):
        ours, theirs = read_table(person / "motion.mot"), read_table(person / "ik.mot")
        for name in ours.dtype.names[1:]:
            difference = ours[name] - theirs[name]
            if name in ("pelvis_tx", "pelvis_ty", "pelvis_tz"):
                differences[f"{name} (mm)"] += [*1000 * difference]
            elif not name.endswith("beta"):
                differences[name.removesuffix("_l").removesuffix("_r")] += [
                    *np.degrees(wrap(np.radians(difference)))
                ]
    print("MOT minus inverse kinematics: signed median, then median and 95th percentile of the size")
    for name, values in differences.items():
        print(
            f"{name:18}{np.median(values):7.1f}",
            *(f"{v:7.1f}" for v in np.percentile(np.abs(values), [50, 95])),
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clips", type=Path)
    parser.add_argument("--model", type=Path)
    args = parser.parse_args()
    clips, minute = read_arrays(args.clips), 60 * FPS
    capture = people(clips, [slice(0, minute), slice(minute, 2 * minute)])
    with tempfile.TemporaryDirectory() as folder:
        for name in ("csv", "trc", "mot", "c3d", "opensim"):
            start = time.process_time()
            export(capture, Path(folder, "minute"), name)
            print(f"{name:8}{time.process_time() - start:5.2f} s of CPU")
        if args.model:
            compare(clips, args.model, Path(folder))


if __name__ == "__main__":
    main()
