"""What is measured of a trained network and stored with it: the pose prior, and the gains of its spreads."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from hypocap.body.model import default_body
from hypocap.body.skeleton import BODY_JOINTS
from hypocap.evaluation.calibration import COVERAGE
from hypocap.geometry.arrays import length
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix
from hypocap.pipeline.bodies import Rows
from hypocap.pipeline.finding import pose_sightings, sight
from hypocap.pipeline.hypotheses import estimate
from hypocap.pipeline.options import Options
from hypocap.pipeline.runtime import Runtime
from hypocap.synth.portraits import Portraits
from hypocap.synth.poses import PoseBank
from hypocap.training.material import Material

_LEAST_DEVIATION_RAD = 0.02


def pose_prior(poses: PoseBank, count: int = 50_000) -> dict[str, np.ndarray]:
    """Return the mean and whitening of a Gaussian over the local rotations."""
    rotations = poses.sample(np.random.default_rng(0), count)[:, 1:BODY_JOINTS].reshape(count, -1)
    variances, directions = np.linalg.eigh(np.cov(rotations.T))
    whitening = directions.T / np.sqrt(variances + _LEAST_DEVIATION_RAD**2)[:, None]
    return {"pose_mean": rotations.mean(0), "pose_whitening": whitening.astype(np.float32)}


def rendered_gains(weights: Path, name: str, material: Material, count: int = 320) -> dict[str, np.ndarray]:
    """Return the gains at which the spreads hold the truth nine times in ten, on rendered people."""
    runtime, body = Runtime(weights), default_body()
    portraits = Portraits(material.poses, material.backgrounds, material.fabrics)
    pictures, shots, _ = portraits.draw(np.random.default_rng(2**40), count)
    found = list(_estimates(runtime, name, pictures, shots.box, shots.intrinsics))
    rows = {field: np.concatenate([person[field] for person in found]) for field in found[0]}
    origin = np.zeros_like(shots.translation)
    joints = body.skeleton(rows["rotations"], rows["shape"], origin).joints
    missed_m = length(joints - body.skeleton(shots.rotations, shots.shape, origin).joints)
    missed_rad = length(
        matrix_to_rotvec(rotvec_to_matrix(rows["rotations"]).mT @ rotvec_to_matrix(shots.rotations))
    )
    stored = runtime.weights(name)
    spread = np.quantile((missed_m / rows["spread"])[:, 1:BODY_JOINTS], COVERAGE)
    rotation = np.quantile((missed_rad / rows["rotation_spread"])[:, :BODY_JOINTS], COVERAGE, axis=0)
    return {
        "spread_gain": stored["spread_gain"] * spread,
        "rotation_gain": stored["rotation_gain"] * rotation,
    }


def _estimates(
    runtime: Runtime, name: str, pictures: np.ndarray, boxes: np.ndarray, lenses: np.ndarray
) -> Iterator[Rows]:
    options = Options()
    for picture, box, lens in zip(pictures, boxes, lenses.astype(np.float64), strict=True):
        if name == "crop":
            yield estimate(runtime, picture, box, lens, options, kept=1)
        else:
            yield pose_sightings(runtime, sight(runtime, picture, box[None]), lens, options.distortion)
