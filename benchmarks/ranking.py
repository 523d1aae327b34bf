"""How much better than chance ScoreNet picks among another estimator's poses.

MEDIAPIPE_PYTHON benchmarks/ranking_mediapipe.py DATA/val/people3d candidates.npz
python benchmarks/ranking.py DATA/val/people3d candidates.npz
"""

import argparse

import numpy as np

import hypocap
from hypocap.datasets import open_dataset
from hypocap.evaluation.metrics import centred_limbs, mean_distance, percent_lower
from hypocap.evaluation.parts import HELD_OUT, is_named

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("people3d")
parser.add_argument("candidates")
parser.add_argument("--weights")
parser.add_argument("--dev", action="store_true", help="leave out the held-out recordings")
args = parser.parse_args()

model, data = hypocap.load(args.weights), open_dataset(f"people3d:{args.people3d}")
labels, errors = data.labels, []
for row, poses in enumerate(np.load(args.candidates)["keypoints3d"]):
    poses = poses[np.isfinite(poses).all((1, 2))]
    if len(poses) > 1 and not (args.dev and is_named(data, HELD_OUT)[row]):
        scores = model.score(data.pictures[row], poses, labels.box[row], labels.intrinsics[row])
        each = 1000 * mean_distance(centred_limbs(poses), centred_limbs(labels.keypoints3d[row]))
        errors.append((each.mean(), each[scores.argmax()], each.min()))
chance, chosen, best = np.mean(errors, 0)
print(f"{len(errors)} people. MPJPE, mm: random {chance:.1f}, ScoreNet's {chosen:.1f}, best {best:.1f}")
print(f"ScoreNet's is {percent_lower(chosen, chance):.1f}% lower than chance (floor 5%, goal 17%)")
