"""Real photos turned into frames of a clip: the view moves, and cut-out people walk in front."""

from dataclasses import dataclass, fields, replace

import cv2
import numpy as np

from hypocap.body.skeleton import KEYPOINTS, MIRRORED_KEYPOINTS
from hypocap.datasets.labelled import Labelled
from hypocap.geometry.boxes import bounding_box, box_area, box_centre, box_size, clip_box

_LIMBS = [(5, 7), (7, 9), (6, 8), (8, 10), (11, 13), (13, 15), (12, 14), (14, 16), (5, 6), (11, 12)]
_TORSO = [5, 6, 12, 11]
_LEAST_SHOWN, _LEAST_SIDE_PX = 0.2, 12


@dataclass(frozen=True)
class Cast:
    """N people's labels in a picture, with NaN for the unknown."""

    visible_box: np.ndarray
    box: np.ndarray
    keypoints: np.ndarray
    identity: np.ndarray

    @classmethod
    def of(cls, data: Labelled, rows: np.ndarray, rng: np.random.Generator) -> "Cast":
        """A labelled box is the whole body's where the head, the trunk and both feet are labelled too."""
        labels = data.labels.take(rows)
        known = np.isfinite(labels.keypoints2d[..., 0])
        whole = known[:, 15:].all(1) & known[:, 5:7].any(1) & (known[:, :5].any(1) | known[:, 5:].all(1))
        visible_box = np.where(np.isfinite(labels.visible_box), labels.visible_box, labels.box)
        box = np.where(whole[:, None], labels.box, np.nan)
        return cls(visible_box, box, labels.keypoints2d, rng.integers(2**40, size=len(rows)))

    @classmethod
    def nobody(cls) -> "Cast":
        return cls(np.zeros((0, 4)), np.zeros((0, 4)), np.zeros((0, KEYPOINTS, 2)), np.zeros(0, np.int64))

    def __add__(self, other: "Cast") -> "Cast":
        return Cast(*(np.concatenate([getattr(self, f.name), getattr(other, f.name)]) for f in fields(self)))

    def __getitem__(self, rows: np.ndarray) -> "Cast":
        return Cast(*(getattr(self, f.name)[rows] for f in fields(self)))

    def moved(self, scale: np.ndarray, shift: np.ndarray) -> "Cast":
        """Apply x -> scale x + shift; a negative x scale mirrors."""
        visible_box, box = (
            bounding_box(b.reshape(-1, 2, 2) * scale + shift) for b in (self.visible_box, self.box)
        )
        keypoints = self.keypoints[:, MIRRORED_KEYPOINTS] if scale[0] < 0 else self.keypoints
        return Cast(visible_box, box, keypoints * scale + shift, self.identity)


@dataclass(frozen=True)
class Layer:
    """A picture with its labels."""

    rgb: np.ndarray
    cast: Cast
    unsure: np.ndarray
    """An 8-bit mask of where there may be people who have no label."""
    alpha: np.ndarray | None = None

    @classmethod
    def plain(cls, rgb: np.ndarray, cast: Cast | None = None, unsure: bool = False) -> "Layer":
        return cls(rgb, cast or Cast.nobody(), np.full(rgb.shape[:2], 255 * unsure, np.uint8))

    @property
    def size(self) -> np.ndarray:
        return np.array(self.rgb.shape[1::-1])

    def scaled(self, scale: np.ndarray) -> "Layer":
        size = np.maximum(np.abs(scale) * self.size, 2).astype(int)

        def warp(plane: np.ndarray) -> np.ndarray:
            plane = cv2.resize(
                plane, size.tolist(), interpolation=cv2.INTER_AREA if scale[1] < 0.6 else cv2.INTER_LINEAR
            )
            return cv2.flip(plane, 1) if scale[0] < 0 else plane

        cast = self.cast.moved(np.sign(scale) * size / self.size, size * (scale < 0))
        return Layer(
            warp(self.rgb), cast, warp(self.unsure), None if self.alpha is None else warp(self.alpha)
        )

    def over(self, under: "Layer", corner: np.ndarray, limits: np.ndarray | None = None) -> "Layer":
        """Paint this layer onto `under`, within the box `limits`, and return that with both casts."""
        corner = corner.astype(int)
        area = clip_box(np.concatenate([corner, corner + self.size]), tuple(under.size))
        if limits is not None:
            area = area.clip(np.tile(limits[:2], 2), np.tile(limits[2:], 2)).astype(int)
        if box_area(area) == 0:
            return under
        there, here = _slices(area), _slices(area - np.tile(corner, 2))
        covered = np.zeros(under.rgb.shape[:2], np.uint8)
        covered[there] = 255 if self.alpha is None else self.alpha[here]
        share = covered[there] * np.float32(1 / 255)
        under.rgb[there] = cv2.blendLinear(self.rgb[here], under.rgb[there], share, 1 - share)
        under.unsure[there] = np.where(share > 0.5, self.unsure[here], under.unsure[there])
        mine = self.cast.moved(np.ones(2), corner)
        inside = mine.visible_box.clip(np.tile(area[:2], 2), np.tile(area[2:], 2))
        shown = box_area(inside) / box_area(mine.visible_box).clip(1)
        behind = _still_seen(*_uncovered(under.cast, covered), under.unsure)
        return replace(
            under, cast=behind + _still_seen(replace(mine, visible_box=inside), shown, under.unsure)
        )


def mark(mask: np.ndarray, boxes: np.ndarray) -> None:
    for box in clip_box(boxes, mask.shape[::-1]).astype(int):
        mask[_slices(box)] = 255


def cut_out(layer: Layer) -> Layer:
    """Keep only the surroundings of the skeleton of the layer's one person."""
    points, box = layer.cast.keypoints[0], layer.cast.visible_box[0]
    known, side = np.isfinite(points[:, 0]), box_size(box).max()
    alpha, whole = np.zeros(layer.rgb.shape[:2], np.uint8), np.nan_to_num(points).astype(np.int32)
    shoulders = points[5:7].mean(0)
    head = (
        points[:5][known[:5]].mean(0)
        if known[:5].any()
        else shoulders + 0.4 * (shoulders - points[11:13].mean(0))
    )
    cv2.fillConvexPoly(alpha, whole[_TORSO], [255])
    for start, end in [*_LIMBS, (5, 11), (6, 12)]:
        if known[start] and known[end]:
            tip = whole[end] + (whole[end] - whole[start]) * 0.25 * (end in (9, 10, 15, 16))
            cv2.line(alpha, whole[start].tolist(), tip.astype(int).tolist(), [255], max(int(0.125 * side), 1))
    cv2.line(
        alpha, shoulders.astype(int).tolist(), head.astype(int).tolist(), [255], max(int(0.17 * side), 1)
    )
    within = np.zeros_like(alpha)
    mark(within, box[None] + [-1, -1, 2, 2])
    return Layer(layer.rgb, layer.cast, np.zeros_like(alpha), cv2.blur(alpha & within, (3, 3)))


def _slices(box: np.ndarray) -> tuple[slice, slice]:
    return slice(box[1], box[3]), slice(box[0], box[2])


def _uncovered(cast: Cast, covered: np.ndarray) -> tuple[Cast, np.ndarray]:
    """Shrink each visible box to what a new layer leaves of it. Also return the share that is left."""
    boxes, shown = cast.visible_box.copy(), np.ones(len(cast.identity))
    for row, box in enumerate(np.round(boxes).astype(int)):
        free = covered[_slices(box)] < 128
        if free.size and not free.all():
            shown[row] = free.mean()
            xs, ys = (np.flatnonzero(free.mean(axis) > 0.3) for axis in (0, 1))
            if len(xs) and len(ys):
                boxes[row] = np.tile(box[:2], 2) + [xs[0], ys[0], xs[-1] + 1, ys[-1] + 1]
    return replace(cast, visible_box=boxes), shown


def _still_seen(cast: Cast, shown: np.ndarray, unsure: np.ndarray) -> Cast:
    """Drop people of whom too little is seen, marking their middles as unsure."""
    kept = (shown > _LEAST_SHOWN) & (box_size(cast.visible_box).max(-1) > _LEAST_SIDE_PX)
    lost = cast.visible_box[~kept & (shown > 0.02)]
    mark(unsure, (lost + np.tile(box_centre(lost), 2)) / 2 + [-4, -4, 4, 4])
    return cast[kept]
