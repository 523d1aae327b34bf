"""Pastes a seeded patch over a limb of each labelled person."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from hypocap.body.skeleton import LIMB_KEYPOINTS
from hypocap.datasets.labelled import HIDDEN, Labelled, rows_by_frame
from hypocap.datasets.pictures import Pictures
from hypocap.geometry.boxes import box_area, box_centre

_SHARE_OF_BOX = (0.1, 0.3)
_BLOTCHES = 4


def occluded(data: Labelled) -> Labelled:
    """Return the set with a patch on each person, and the keypoints under a patch marked as hidden.

    A person's patch depends on their box alone, so it is the same in any part of a set.
    """
    labels, rows = data.labels, rows_by_frame(data.labels.frame, len(data.pictures))
    patches = [_patch(box, points) for box, points in zip(labels.box, labels.keypoints2d, strict=True)]
    boxes, states = np.array(patches, int).reshape(-1, 4), data.keypoint_visibility.copy()
    for people in rows:
        points = labels.keypoints2d[people][:, :, None]
        covered = ((points >= boxes[people, :2]) & (points < boxes[people, 2:])).all(-1).any(-1)
        states[people] = np.where(covered, HIDDEN, states[people])
    return data.replace(pictures=_Pasted(data.pictures, [boxes[r] for r in rows]), keypoint_visibility=states)


@dataclass(frozen=True, eq=False)
class _Pasted(Pictures):
    pictures: Sequence[np.ndarray]
    patches: list[np.ndarray]

    def __len__(self) -> int:
        return len(self.pictures)

    def _read(self, index: int) -> np.ndarray:
        picture = self.pictures[index].copy()
        for patch in self.patches[index]:
            x0, y0, x1, y1 = patch.clip(0)
            if (area := picture[y0:y1, x0:x1]).size:
                rng = np.random.default_rng(patch.clip(0))
                colours = rng.uniform(30, 225, 3) + rng.normal(0, 25, (_BLOTCHES, _BLOTCHES, 3))
                area[:] = cv2.resize(colours, area.shape[1::-1]).clip(0, 255)
        return picture


def _patch(box: np.ndarray, keypoints: np.ndarray) -> np.ndarray:
    rng = np.random.default_rng(zlib.crc32(box.tobytes()))
    limbs = keypoints[LIMB_KEYPOINTS]
    limbs = limbs[np.isfinite(limbs).all(-1)]
    side, stretch = np.sqrt(rng.uniform(*_SHARE_OF_BOX) * box_area(box)), 2 ** rng.uniform(-0.5, 0.5)
    size = side * np.array([stretch, 1 / stretch])
    centre = (rng.choice(limbs) if len(limbs) else box_centre(box)) + size * rng.uniform(-0.25, 0.25, 2)
    return np.concatenate([centre - size / 2, centre + size / 2]).round()
