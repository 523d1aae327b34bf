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
labels, candidates, errors = data.labels, np.load(args.candidates), []
for row, (solid, flat) in enumerate(zip(candidates["keypoints3d"], candidates["keypoints2d"], strict=True)):
    found = np.isfinite(solid).all((1, 2))
    if found.sum() > 1 and not (args.dev and is_named(data, HELD_OUT)[row]):
        each = 1000 * mean_distance(centred_limbs(solid[found]), centred_limbs(labels.keypoints3d[row]))
        given = [{"keypoints3d": solid[found], "keypoints2d": flat[found]}, solid[found]]
        scores = [model.score(data.pictures[row], g, labels.box[row], labels.intrinsics[row]) for g in given]
        errors.append([each.mean(), *each[np.argmax(scores, 1)], each.min()])
print(f"{len(errors)} people; the floor is 5% lower than chance, and the goal 17%")
rules = (
    "a random candidate",
    "ScoreNet, given 3D and 2D",
    "ScoreNet, given 3D alone",
    "the best by the truth",
)
for rule, error in zip(rules, means := np.mean(errors, 0), strict=True):
    print(f"{rule:28}{error:6.1f} mm{percent_lower(error, means[0]):6.1f}% lower")
