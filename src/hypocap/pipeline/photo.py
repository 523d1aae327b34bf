"""A photo's people: a window of one frame."""

from dataclasses import replace

import cv2
import numpy as np

from hypocap.capture import Capture
from hypocap.geometry.boxes import box_size, clip_box, iou
from hypocap.geometry.threads import on_one_thread
from hypocap.motion.finish import finish
from hypocap.pipeline.bodies import Rows
from hypocap.pipeline.details import Details
from hypocap.pipeline.finding import Sightings, distinct, pose_sightings, sight, sighting_rows, working_size
from hypocap.pipeline.hypotheses import estimate
from hypocap.pipeline.options import Options
from hypocap.pipeline.runtime import Runtime

_PHOTO_PIXELS = (80_000, 240_000)
"""A photo is searched at two sizes: a small one for those who fill it, and a large one for the distant."""
_FAMILIAR_PX = (40, 330)
"""Between these heights MotionNet is most reliable; a person is taken from the size that shows them so."""
_PRESENT_LOGIT, _SAME_PERSON, _SAME_BODY = -0.7, 0.4, 0.05


@on_one_thread
def capture_photo(
    runtime: Runtime,
    rgb: np.ndarray,
    name: str,
    intrinsics: np.ndarray,
    options: Options,
    boxes: np.ndarray | None = None,
) -> Capture:
    """Return a row for each given box or, without boxes, for everyone found, from left to right."""
    size = rgb.shape[1], rgb.shape[0]
    seen, given = None, {}
    if boxes is None:
        seen = find_people(runtime, rgb)
        seen = seen[np.argsort(seen.visible_box[:, ::2].sum(1))]
        boxes = seen.visible_box
    else:
        given = {"visible_box": clip_box(boxes, size), "confidence": np.ones(len(boxes))}
    rows = {"scores": np.zeros((0, options.hypotheses * (options.mode == "refined")))}
    if len(boxes) and options.mode == "refined":
        rows = refine(runtime, rgb, boxes, intrinsics, options, options.hypotheses, rough=not given)
    elif len(boxes):
        seen = seen or _read_boxes(runtime, rgb, given["visible_box"])
        rows = pose_sightings(runtime, seen, intrinsics, options.distortion)
    rows |= (sighting_rows(seen, seen.presence) if seen else {}) | given
    capture = frame_capture(name, size, intrinsics, options, rows | {"track": np.arange(len(boxes))})
    capture = capture if given else _once_each(capture)
    capture = Details(runtime).read(rgb, capture) if options.mode == "refined" else capture
    return finish(capture.posed(box=options.mode == "refined"), height_m=options.height_m)


def refine(
    runtime: Runtime,
    rgb: np.ndarray,
    boxes: np.ndarray,
    intrinsics: np.ndarray,
    options: Options,
    kept: int,
    rough: bool,
) -> Rows:
    """Return ScoreHypo's rows for one or more boxes."""
    people = [estimate(runtime, rgb, box, intrinsics, options, kept, rough) for box in boxes]
    return {name: np.concatenate([person[name] for person in people]) for name in people[0]}


def frame_capture(
    name: str, size: tuple[int, int], intrinsics: np.ndarray, options: Options, rows: Rows
) -> Capture:
    """Return the unsmoothed capture of one frame."""
    raw = {f"raw_{field}": rows[field] for field in ("rotations", "translation") if field in rows}
    frame = np.zeros(len(rows["track"]))
    lens = {"intrinsics": intrinsics[None], "distortion": options.distortion}
    return Capture.create(name, size, frame=frame, **lens, **rows, **raw).posed()


def find_people(runtime: Runtime, rgb: np.ndarray) -> Sightings:
    """Return the people in a photo, in its own pixels."""
    size, found = np.array(rgb.shape[1::-1]), []
    for pixels in _PHOTO_PIXELS:
        small = _shrunk(rgb, pixels)
        seen = sight(runtime, small)
        side_px = box_size(seen.visible_box).max(-1)
        familiar = side_px > _FAMILIAR_PX[0] if pixels == _PHOTO_PIXELS[0] else side_px < _FAMILIAR_PX[1]
        found.append(seen[familiar].scaled(size / small.shape[1::-1]))
    seen = distinct(_merged(*found))
    return seen[seen.presence > _PRESENT_LOGIT]


def _merged(first: Sightings, second: Sightings) -> Sightings:
    """Join two searches of one photo. Someone found by both gets the surer sighting, in the mean box."""
    both, overlap = first + second, iou(first.visible_box[:, None], second.visible_box)
    mutual = (overlap == overlap.max(0, initial=_SAME_PERSON)) & (
        overlap == overlap.max(1, initial=0, keepdims=True)
    )
    pairs = np.argwhere(mutual)
    pairs[:, 1] += len(first)
    boxes, weights = both.visible_box.copy(), np.exp(both.presence[pairs])[..., None]
    boxes[pairs] = (boxes[pairs] * weights).sum(1, keepdims=True) / weights.sum(1, keepdims=True)
    lesser = pairs[np.arange(len(pairs)), both.presence[pairs].argmin(1)]
    return replace(both, visible_box=boxes)[np.delete(np.arange(len(both)), lesser)]


def _once_each(capture: Capture) -> Capture:
    """Where two boxes have led to one body, keep the surer."""
    places, side_px = capture.keypoints2d, box_size(capture.visible_box).max(-1)
    same = np.linalg.norm(places[:, None] - places, axis=-1).mean(-1) < _SAME_BODY * side_px
    kept = capture.take(~(same & (capture.confidence[:, None] > capture.confidence)).any(0))
    return kept.replace(track=np.arange(len(kept)))


def _read_boxes(runtime: Runtime, rgb: np.ndarray, boxes: np.ndarray) -> Sightings:
    small = _shrunk(rgb, _PHOTO_PIXELS[1] // 2)
    scale = np.array(rgb.shape[1::-1]) / small.shape[1::-1]
    return sight(runtime, small, boxes / np.tile(scale, 2)).scaled(scale)


def _shrunk(rgb: np.ndarray, pixels: int) -> np.ndarray:
    size = working_size((rgb.shape[1], rgb.shape[0]), pixels)
    return cv2.resize(rgb, size, interpolation=cv2.INTER_AREA if size[0] < rgb.shape[1] else cv2.INTER_LINEAR)
