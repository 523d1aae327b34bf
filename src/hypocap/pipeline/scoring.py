"""ScoreNet's ranking of poses that another method made."""

import warnings

import numpy as np

from hypocap.body.model import default_body
from hypocap.body.points import COCO_POINTS, nearest_points, state_to_points
from hypocap.body.skeleton import BODY_JOINTS
from hypocap.errors import HypocapError
from hypocap.geometry.boxes import bounding_box, box_area, iou
from hypocap.geometry.cameras import unproject
from hypocap.geometry.crops import CropCameras
from hypocap.geometry.threads import on_one_thread
from hypocap.pipeline.candidates import Candidates
from hypocap.pipeline.hypotheses import Reading, read_people
from hypocap.pipeline.photo import find_people
from hypocap.pipeline.runtime import Runtime


@on_one_thread
def score_candidates(
    runtime: Runtime,
    rgb: np.ndarray,
    candidates: Candidates,
    box: np.ndarray | None,
    intrinsics: np.ndarray,
    distortion: np.ndarray,
) -> np.ndarray:
    """Return each candidate's score (M,), in the given order; the best has 0."""
    box = _find_subject(runtime, rgb, candidates) if box is None else box
    camera, (reading,) = read_people(runtime, rgb, box[None], intrinsics, distortion)
    places = camera.places(unproject(candidates.pixels.reshape(1, -1, 2), intrinsics, distortion))
    pairs = zip(candidates.points, places.reshape(candidates.pixels.shape), strict=True)
    states = np.stack([_as_state(points, uv, camera, reading) for points, uv in pairs])
    states[:, :BODY_JOINTS, 3] = np.where(
        np.isnan(candidates.twists), states[:, :BODY_JOINTS, 3], candidates.twists
    )
    if _upside_down(candidates.points, reading):
        warnings.warn(
            "every pose is upside down against the photo: y must point down, and z away", stacklevel=2
        )
    scores = reading.score(runtime, states)
    return scores - scores.max()


def _upside_down(points: np.ndarray, reading: Reading) -> bool:
    """Whether, in each of the poses (M, 41, 3), the points rise where our own fall."""
    theirs = np.ma.masked_invalid(points[..., 1])
    ours = np.ma.array(np.broadcast_to(reading.centre[..., 1], theirs.shape), mask=theirs.mask)
    theirs, ours = (y - y.mean(1, keepdims=True) for y in (theirs, ours))
    agreement = (theirs * ours).sum(1) / np.ma.sqrt((theirs**2).sum(1) * (ours**2).sum(1))
    return bool((agreement.filled(1) < -0.7).all())


def _find_subject(runtime: Runtime, rgb: np.ndarray, candidates: Candidates) -> np.ndarray:
    """Return the box of the person whom the candidates' pixels cover, or of the only person."""
    boxes, pixels = find_people(runtime, rgb).visible_box, candidates.pixels[:, COCO_POINTS]
    if (known := np.isfinite(pixels).all(-1).any(0)).any():
        around = bounding_box(np.nanmedian(pixels[:, known], 0))
        around += 0.08 * (around[2:] - around[:2]).max() * np.array([-1, -1, 1, 1])
        if box_area(around) <= 0:
            raise HypocapError("keypoints2d must be in pixels, and these all lie on one point")
        overlap = iou(boxes, around)
        return boxes[overlap.argmax()] if overlap.max(initial=0) > 0.5 else around
    if len(boxes) != 1:
        found = "; ".join(",".join(f"{side:.0f}" for side in box) for box in boxes[:8]) or "nobody"
        raise HypocapError(f"say whose poses these are, by a box or keypoints2d (found: {found})")
    return boxes[0]


def _as_state(points: np.ndarray, uv: np.ndarray, camera: CropCameras, reading: Reading) -> np.ndarray:
    """Return one candidate as a state (41, 4). What it leaves unsaid follows our own estimate."""
    centre, stated = reading.centre[0], np.full((len(points), 3), np.nan)
    if (known := np.isfinite(points).all(-1)).any():
        # Size and place are not the method's to be judged on, so both are fitted to the picture.
        turned, target = (
            points[known] @ camera.camera_from_crop[0],
            state_to_points(reading.centre, camera.tan_half)[0, known],
        )
        weights = 1 / reading.scale[0, known, :3]
        middle, target_middle = (np.average(p, 0, weights) for p in (turned, target))
        sizes = [
            np.average(np.square(p - m), weights=weights)
            for p, m in ((turned, middle), (target, target_middle))
        ]
        placed = (turned - middle) * np.sqrt(sizes[1] / max(sizes[0], 1e-12)) + target_middle
        placed[:, :2] /= (1 + placed[:, 2:] * camera.tan_half).clip(0.1)
        stated[known] = placed
    stated[:, :2] = np.where(np.isfinite(uv), uv, stated[:, :2])
    state = centre.copy()
    for axis in range(3):
        if len(known := np.flatnonzero(np.isfinite(stated[:, axis]))):
            state[:, axis] += nearest_points(default_body(), known) @ (
                stated[known, axis] - centre[known, axis]
            )
    return state
