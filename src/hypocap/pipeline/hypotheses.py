"""ScoreHypo for the people in one picture: sample poses, rank them, and average the best."""

from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np

from hypocap.body.fitting import first_rotations, fit_states
from hypocap.body.model import default_body, turn_poses
from hypocap.body.points import POINTS
from hypocap.geometry.boxes import bounding_box
from hypocap.geometry.cameras import project
from hypocap.geometry.crops import CROP_ASPECT, CROP_HEIGHT, CROP_WIDTH, CropCameras, aim, cut
from hypocap.geometry.threads import on_one_thread
from hypocap.pipeline.bodies import Rows, Statistics, body_rows
from hypocap.pipeline.options import Options
from hypocap.pipeline.runtime import Runtime

_GOLDEN = (5**0.5 - 1) / 2
_TEMPERATURES = (0.15, 1.4)
_SEEN_PROBABILITY = 0.5
_EDGE = (0.95, 1.4)  # Farther out than this, a limb is hidden rather than cut off.


@dataclass(frozen=True)
class Reading:
    """What the crop networks make of one person's picture, before any hypothesis. Each has a batch axis."""

    centre: np.ndarray
    scale: np.ndarray
    shape: np.ndarray
    peaks: np.ndarray
    features: list[np.ndarray]

    @classmethod
    def of(cls, runtime: Runtime, crop: np.ndarray, tan_half: float) -> "Reading":
        centre, scale, shape, peaks, *features = runtime(
            "crop.encode", crop[None], np.array([tan_half], np.float32)
        )
        return cls(centre, scale, shape, peaks, features)

    def sample(self, runtime: Runtime, count: int, seed: int) -> np.ndarray:
        """Return states (count, 41, 4)."""
        return runtime("crop.sample", _noise(count, seed), self.centre, self.scale, *self.features[:2])[0][0]

    def score(self, runtime: Runtime, states: np.ndarray) -> np.ndarray:
        return runtime("crop.score", states[None], self.centre, self.scale, *self.features)[0][0]


def read_people(
    runtime: Runtime, rgb: np.ndarray, boxes: np.ndarray, intrinsics: np.ndarray, distortion: np.ndarray
) -> tuple[CropCameras, list[Reading]]:
    """Encode each person alone, so that nobody's result depends on who else is there."""
    cameras = aim(boxes.astype(np.float64), intrinsics, distortion)
    size = runtime.weights("crop").settings.get("crop_px", (CROP_WIDTH, CROP_HEIGHT))
    crops = cut(rgb, cameras, intrinsics, distortion, size)
    return cameras, [Reading.of(runtime, *pair) for pair in zip(crops, cameras.tan_half, strict=True)]


@on_one_thread
def estimate(
    runtime: Runtime,
    rgb: np.ndarray,
    box: np.ndarray,
    intrinsics: np.ndarray,
    options: Options,
    kept: int,
    rough: bool = False,
) -> Rows:
    """Return the row of the person in a box (4,), with the best `kept` hypotheses.

    A `rough` box, such as a found one, is widened once if it turns out to cut off limbs that are in view.
    """
    camera, (reading,) = read_people(runtime, rgb, box[None], intrinsics, options.distortion)
    if rough and len(missed := _cut_off(reading, camera, intrinsics, options.distortion, rgb.shape[1::-1])):
        box = bounding_box(np.concatenate([box.reshape(2, 2), missed]))
        camera, (reading,) = read_people(runtime, rgb, box[None], intrinsics, options.distortion)
    states = reading.sample(runtime, options.hypotheses, options.seed)
    scores = reading.score(runtime, states)
    order = np.argsort(-scores, kind="stable")
    body, statistics = default_body(), Statistics.of(runtime.weights("crop"))
    best, order = average(states[order[: options.top]])[None], order[:kept]
    start = first_rotations(body, np.concatenate([best, states[order]]), camera.tan_half, reading.shape)
    fitted = partial(fit_states, body, scale=reading.scale, tan_half=camera.tan_half, prior=statistics.prior)
    fit = fitted(best, shape=reading.shape, start=start[:1])
    others = fitted(states[order], shape=fit.shape, start=start[1:], steps=2, keep_shape=True)
    rotations, translation = turn_poses(camera.camera_from_crop, others.rotations, others.translation)
    return body_rows(fit, reading.scale, camera, statistics) | {
        "scores": (scores[order] - scores.max())[None],
        "hypothesis_rotations": rotations[None],
        "hypothesis_translation": translation[None],
        "visibility": (reading.peaks[..., 2] / _SEEN_PROBABILITY).clip(0, 1).mean(1),
    }


def _cut_off(
    reading: Reading,
    camera: CropCameras,
    intrinsics: np.ndarray,
    distortion: np.ndarray,
    size: tuple[int, ...],
) -> np.ndarray:
    """Return the pixels (P, 2) of the points in the picture that lie at or just beyond the crop's edge."""
    places = reading.centre[..., :2]
    pixels = project(camera.rays(places), intrinsics, distortion)[0]
    reach = np.abs(places[0] / (CROP_ASPECT, 1)).max(-1)
    return pixels[(reach > _EDGE[0]) & (reach < _EDGE[1]) & ((pixels > 0) & (pixels < size)).all(-1)]


def average(states: np.ndarray) -> np.ndarray:
    """Average states (K, 41, 4), taking the twists as unit vectors, since angles wrap."""
    mean = states.mean(0)
    mean[:, 3] = np.arctan2(np.sin(states[..., 3]).mean(0), np.cos(states[..., 3]).mean(0))
    return mean


@lru_cache(maxsize=4)
def _noise(count: int, seed: int) -> np.ndarray:
    """Return zeros, as in the paper, and then opposite pairs, whose mean has no error of chance.

    The pairs range from cautious to bold. In 140 dimensions every plain sample lies far from the mode, so
    even the best few of them would add noise to the answer; the bold ones still reach other modes.

    Every person and frame gets the same noise, so a video's hypotheses move with the person and do not boil.
    """
    half = np.random.default_rng(seed).standard_normal((count // 2, 1, POINTS, 4), np.float32)
    half *= np.interp(np.arange(len(half)) * _GOLDEN % 1, (0, 1), _TEMPERATURES)[:, None, None, None]
    pairs = np.concatenate([half, -half], 1).reshape(-1, POINTS, 4)
    return np.concatenate([np.zeros((1, POINTS, 4), np.float32), pairs])[None, :count]
