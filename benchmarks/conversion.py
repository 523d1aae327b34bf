"""Measure the conversion to a body model and back: python benchmarks/conversion.py POSES.npz [MODEL...]

Without model files, the made-up ones of the tests are used.
"""

import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from hypocap.body.model import default_body
from hypocap.body.skeleton import BODY_JOINTS, JOINTS, SHAPES
from hypocap.body.smpl import load_smpl
from hypocap.body.smpl_fit import from_smpl, to_smpl

POSES = 200


def measure(model_file: Path, poses: np.ndarray) -> None:
    rng, body, model = np.random.default_rng(0), default_body(), load_smpl(model_file, betas=10)
    rotations = np.zeros((POSES, JOINTS, 3))
    rotations[:, :BODY_JOINTS] = rng.choice(poses, POSES)
    ours = rotations, rng.normal(size=(POSES, SHAPES)), rng.normal(size=(POSES, 3))
    to_smpl(model, *(array[:1] for array in ours))
    began = time.process_time()
    fitted, error_m = to_smpl(model, *ours)
    cpu_ms = 1000 * (time.process_time() - began) / POSES
    back = from_smpl(model, fitted)
    moved = body.skeleton(back.rotations, back.shape, back.translation).joints - body.skeleton(*ours).joints
    moved_mm = 1000 * np.linalg.norm(moved, axis=-1).mean()
    errors = f"surface {1000 * error_m.mean():.1f} mm, joints there and back {moved_mm:.1f} mm"
    print(f"{model_file.name}: {errors}, {cpu_ms:.1f} ms of CPU a pose")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        if not (files := [Path(name) for name in sys.argv[2:]]):
            sys.path.append(str(Path(__file__).parents[1] / "tests"))
            from made_smpl import write_npz

            files = [write_npz(Path(folder) / f"made-up {kind}.npz", kind) for kind in ("smpl", "smplx")]
        for file in files:
            measure(file, np.load(sys.argv[1])["rotations"])
