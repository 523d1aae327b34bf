"""MotionNet on one frame: who may be there, and each one's body."""

import warnings
from dataclasses import dataclass, fields, replace

import cv2
import numpy as np

from hypocap.body.fitting import fit_states
from hypocap.body.model import default_body
from hypocap.body.skeleton import BODY_JOINTS, EXPRESSIONS, JOINTS, SHAPES
from hypocap.geometry.boxes import box_area, box_size, clip_box, intersection, iou
from hypocap.geometry.cameras import unproject
from hypocap.geometry.crops import aim
from hypocap.networks.contract import FRAME_MULTIPLE
from hypocap.pipeline.bodies import Rows, Statistics, body_rows
from hypocap.pipeline.runtime import Runtime

FRAME_PIXELS = 568 * 320
"""How large a video's frames are when MotionNet sees them."""
MAX_PROPOSALS = 256
_PROPOSAL_LOGIT, _SIGHTING_LOGIT, _MISSED_LOGIT = -2.4, -1.6, -1.2
_SAME_BOX, _SAME_KEYPOINTS = 0.65, 0.06


@dataclass(frozen=True)
class Sightings:
    """P possible people, with the fields of `networks.finder.Sightings` and their sharpened keypoints."""

    presence: np.ndarray
    visible_box: np.ndarray
    box: np.ndarray
    visibility: np.ndarray
    keypoints: np.ndarray
    identity: np.ndarray
    details: np.ndarray
    sharpened: np.ndarray

    def __len__(self) -> int:
        return len(self.presence)

    def __getitem__(self, rows: np.ndarray | slice) -> "Sightings":
        return Sightings(*(getattr(self, field.name)[rows] for field in fields(self)))

    def __add__(self, other: "Sightings") -> "Sightings":
        return Sightings(
            *(np.concatenate([getattr(self, f.name), getattr(other, f.name)]) for f in fields(self))
        )

    def scaled(self, scale: np.ndarray) -> "Sightings":
        """Multiply every place by (x, y)."""
        twice, once = np.tile(scale, 2).astype(np.float32), np.append(scale, 1).astype(np.float32)
        boxes = {"visible_box": self.visible_box * twice, "box": self.box * twice}
        return replace(self, **boxes, keypoints=self.keypoints * once, sharpened=self.sharpened * once)

    def vectors(self) -> np.ndarray:
        """Return what the queries read of each, as `networks.contract` lays it out."""
        sure = self.keypoints[..., 2].mean(1)
        return np.column_stack(
            [self.box, self.visible_box, self.presence, self.visibility, sure, self.identity]
        )


def working_size(size: tuple[int, int], pixels: int, most_zoom: float = 2.0) -> tuple[int, int]:
    """Return the size, in the same proportions, that has about so many pixels."""
    zoom = min((pixels / (size[0] * size[1])) ** 0.5, most_zoom)
    return max(round(size[0] * zoom), 1), max(round(size[1] * zoom), 1)


def sight(runtime: Runtime, rgb: np.ndarray, given: np.ndarray | None = None) -> Sightings:
    """Return everyone who may be in a picture of MotionNet's working size, or whoever is in `given` boxes."""
    height, width = rgb.shape[:2]
    below, beside = -height % FRAME_MULTIPLE, -width % FRAME_MULTIPLE
    padded = cv2.copyMakeBorder(rgb, 0, below, 0, beside, cv2.BORDER_REPLICATE)
    (centre,), (boxes,), coarse, fine = runtime("motion.encode", padded[None])

    def read(regions: np.ndarray) -> Sightings:
        # The network needs at least one region; a spare one is read and thrown away.
        regions = np.concatenate([regions, [[0, 0, 8, 8]]], dtype=np.float32)
        return Sightings(*(part[0, :-1] for part in runtime("motion.read", coarse, fine, regions[None])))

    if given is not None:
        return read(given)
    peaks = (centre == cv2.dilate(centre, np.ones((3, 3), np.uint8))) & (centre > _PROPOSAL_LOGIT)
    best, left_out = np.split(np.argsort(-centre[peaks], kind="stable"), [MAX_PROPOSALS])
    if (centre[peaks][left_out] > _MISSED_LOGIT).any():
        message = f"a picture holds more than {MAX_PROPOSALS} people; the least clear were left out"
        warnings.warn(message, stacklevel=2)
    seen = read(boxes[peaks][best])
    # The dense map has seen far more background than the reader, so a person must convince both.
    agreed = np.sqrt(chance(seen.presence) * chance(centre[peaks][best])).clip(1e-4, 1 - 1e-4)
    inside = clip_box(seen.visible_box, (width, height))
    seen = replace(seen, presence=np.log(agreed / (1 - agreed)), visible_box=inside)
    # The whole body reaches at least as far as its visible part.
    low, high = np.minimum(seen.box, seen.visible_box), np.maximum(seen.box, seen.visible_box)
    seen = replace(seen, box=np.concatenate([low[:, :2], high[:, 2:]], 1))
    return distinct(seen[(seen.presence > _SIGHTING_LOGIT) & (box_size(seen.visible_box).min(-1) > 2)])


def chance(logit: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-logit.clip(-30, 30)))


def distinct(seen: Sightings) -> Sightings:
    """Keep the surest of sightings that share a box or a skeleton."""
    seen = seen[np.argsort(-seen.presence, kind="stable")]
    box, places, sure = seen.visible_box, seen.keypoints[..., :2], seen.keypoints[..., 2] ** 2
    weights = sure[:, None] * sure + 1e-6
    apart_px = (np.linalg.norm(places[:, None] - places, axis=-1) * weights).sum(-1) / weights.sum(-1)
    inside = box_area(intersection(box[:, None], box)) / box_area(box)
    one_skeleton = (apart_px < _SAME_KEYPOINTS * box_size(box).max(-1)) & (inside > 0.6)
    same = np.triu((iou(box[:, None], box) > _SAME_BOX) | one_skeleton, 1)
    kept = np.ones(len(seen), bool)
    for row in range(len(seen)):
        if kept[row]:
            kept &= ~same[row]
    return seen[kept]


def sighting_rows(seen: Sightings, presence: np.ndarray) -> Rows:
    """Return the fields that both modes take from MotionNet, given the final presence logits."""
    confidence, visibility = chance(presence), chance(seen.visibility)
    return {
        "box": seen.box,
        "visible_box": seen.visible_box,
        "confidence": confidence,
        "visibility": visibility,
    }


def pose_sightings(runtime: Runtime, seen: Sightings, intrinsics: np.ndarray, distortion: np.ndarray) -> Rows:
    """Return MotionNet's own bodies for one or more sightings, in the pixels that `intrinsics` describes."""
    cameras = aim(seen.visible_box.astype(np.float64), intrinsics, distortion)
    places = cameras.places(unproject(seen.sharpened[..., :2], intrinsics, distortion))
    peaks = np.concatenate([places, seen.sharpened[..., 2:]], -1, dtype=np.float32)
    state, scale = runtime("motion.pose", peaks, cameras.tan_half.astype(np.float32))
    statistics, shape = Statistics.of(runtime.weights("motion")), np.zeros((len(seen), SHAPES), np.float32)
    fit = fit_states(default_body(), state, scale, cameras.tan_half, shape, statistics.prior, steps=2)
    rows = body_rows(fit, scale, cameras, statistics)
    rows["rotations"][:, BODY_JOINTS:] = seen.details[:, :-EXPRESSIONS].reshape(-1, JOINTS - BODY_JOINTS, 3)
    return rows | {"expression": seen.details[:, -EXPRESSIONS:]}
