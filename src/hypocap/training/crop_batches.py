"""Batches for the crop networks: real people and rendered ones, or poses without pictures."""

from functools import lru_cache

import cv2
import numpy as np

from hypocap.body.model import default_body
from hypocap.body.points import COCO_POINTS, TORSO, mirror_state, points_to_state, pose_to_state
from hypocap.body.skeleton import KEYPOINTS, MIRRORED_KEYPOINTS
from hypocap.datasets.labelled import Labelled
from hypocap.geometry.boxes import bounding_box, box_centre, box_size
from hypocap.geometry.cameras import unproject
from hypocap.geometry.crops import CROP_ASPECT, CROP_HEIGHT, CROP_WIDTH, CropCameras, aim, cut
from hypocap.geometry.rotations import rotvec_to_matrix
from hypocap.synth.framing import Shots, cast
from hypocap.synth.portraits import Portraits
from hypocap.synth.poses import PoseBank
from hypocap.training.material import ECHO_STRIDE, Material, echo

_TORSO_KEYPOINTS = tuple(point - COCO_POINTS.start for point in TORSO)
_FACE = slice(0, 5)


def shot_states(shots: Shots) -> tuple[np.ndarray, np.ndarray]:
    """Return the states of generated people, and their crops' `tan_half`."""
    tan_half = (CROP_HEIGHT / 2 / shots.intrinsics[:, 1, 1]).astype(np.float32)
    return pose_to_state(default_body(), shots.rotations, shots.shape, shots.translation, tan_half), tan_half


def sketches(poses: PoseBank, rng: np.random.Generator, count: int) -> dict[str, np.ndarray]:
    """Return a batch's poses without pictures."""
    state, tan_half = shot_states(cast(poses, rng, count))
    return {"sketch": state, "sketch_tan_half": tan_half}


class CropBatches:
    """Batch i as a function of i. Real people come first in `crops` and `tan_half`, then rendered ones."""

    size = (CROP_WIDTH, CROP_HEIGHT)

    def __init__(self, material: Material, real: int, rendered: int, seed: int) -> None:
        self.material, self.counts, self.seed = material, (real, rendered), seed
        self.portraits = Portraits(material.poses, material.backgrounds, material.fabrics)
        self._rendered = lru_cache(ECHO_STRIDE)(self._render)
        self.portraits.draw(
            np.random.default_rng(0), 16
        )  # Compile the renderer once, before the workers start.

    def __call__(self, index: int) -> dict[str, np.ndarray]:
        rng = np.random.default_rng([self.seed, index, 0])
        real = self.counts[0]
        people = [self._photographed(*self.material.people.draw(rng), rng) for _ in range(real)]
        photos, keypoints, photo_tan_half = (np.stack(part) for part in zip(*people, strict=True))
        seed, mirrored = echo(index)
        renders, state, tan_half, shape, surface = self._rendered(seed)
        if mirrored:
            renders, state = np.stack([cv2.flip(render, 1) for render in renders]), mirror_state(state)
            surface = surface[:, :, ::-1] * np.array([-1, 1, 1, 1, 1], np.float32)
        crops = np.concatenate([photos, renders])
        for crop, places in zip(crops, [*keypoints[..., :2], *state[:, COCO_POINTS, :2]], strict=True):
            self._occlude(crop, places, crops[rng.integers(real)], rng)
        return {
            "crops": crops,
            "tan_half": np.concatenate([photo_tan_half, tan_half]),
            "keypoints": keypoints,
            "state": state,
            "shape": shape,
            "surface": surface,
        }

    def _render(self, seed: int) -> tuple[np.ndarray, ...]:
        rng = np.random.default_rng([self.seed, seed, 1])
        renders, shots, surface = self.portraits.draw(rng, self.counts[1])
        for render in renders[: len(renders) // 2]:
            coded = cv2.imencode(".jpg", render, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 90))])[1]
            render[:] = cv2.imdecode(coded, cv2.IMREAD_COLOR)
        return renders, *shot_states(shots), shots.shape, surface

    def _photographed(self, data: Labelled, row: int, rng: np.random.Generator) -> tuple[np.ndarray, ...]:
        """Return a crop, its keypoints (17, 3) as (u, v, depth) with NaN for the unknown, and `tan_half`."""
        labels = data.labels
        picture, pixels = data.pictures[labels.frame[row]], labels.keypoints2d[row]
        box, lens = labels.box[row].astype(np.float64), labels.intrinsics[labels.frame[row]]
        if not np.isfinite(lens).all():
            focal_px = box_size(box).max() * np.exp(rng.uniform(np.log(1.5), np.log(7)))
            lens = np.array([[focal_px, 0, box_centre(box)[0]], [0, focal_px, box_centre(box)[1]], [0, 0, 1]])
        if rng.random() < 0.15 and box[3] - box[1] > 120 and np.isfinite(pixels[13:]).any():
            box[3] -= (box[3] - box[1]) * rng.uniform(0.15, 0.55)
            picture = picture[: max(int(box[3]), 1)] if rng.random() < 0.7 else picture
        camera = self._shake(aim(box[None], lens), rng)
        crop = cut(picture, camera, lens, size=self.size)[0]
        if rng.random() < 0.6:
            beyond = cv2.inRange(crop, np.zeros(3), np.zeros(3))
            cv2.copyTo(self.material.backdrop(rng, *self.size), beyond, crop)
        keypoints = np.empty((KEYPOINTS, 3), np.float32)
        keypoints[:, :2] = camera.places(unproject(pixels[None], lens))[0]
        turned = labels.keypoints3d[row, None] @ camera.camera_from_crop
        keypoints[:, 2] = points_to_state(turned, camera.tan_half, _TORSO_KEYPOINTS)[0, :, 2]
        if rng.random() < 0.5:
            crop, keypoints = (
                cv2.flip(crop, 1),
                keypoints[MIRRORED_KEYPOINTS] * np.array([-1, 1, 1], np.float32),
            )
        return crop, keypoints, camera.tan_half[0].astype(np.float32)

    def _occlude(
        self, crop: np.ndarray, places: np.ndarray, other: np.ndarray, rng: np.random.Generator
    ) -> None:
        """Paste blobs of other photos over a crop, and sometimes mask its face, as clinical footage does."""
        pixels = (places + (CROP_ASPECT, 1)) * CROP_HEIGHT / 2
        face = pixels[_FACE][np.isfinite(pixels[_FACE, 0])]
        if len(face) and rng.random() < 0.1:
            outline = bounding_box(face)
            radius = int((box_size(outline).max() / 2 + 5) * rng.uniform(0.9, 1.4))
            colour = rng.integers(0, 256, 3) * rng.random()
            cv2.circle(
                crop, box_centre(outline).clip(-999, 999).astype(int).tolist(), radius, colour.tolist(), -1
            )
        for _ in range(rng.binomial(3, 0.2)):
            mask = np.zeros(crop.shape[:2], np.uint8)
            centre = rng.uniform(0.1, 0.9, 2) * (CROP_WIDTH, CROP_HEIGHT)
            blob = cv2.RotatedRect(centre.tolist(), rng.uniform(10, 85, 2).tolist(), rng.uniform(0, 180))
            if rng.random() < 0.5:
                cv2.ellipse(mask, (blob.center, blob.size, blob.angle), [255], -1)
            else:
                cv2.fillConvexPoly(mask, np.array(blob.points(), np.int32), [255])
            source = (
                cv2.flip(other, 0)
                if rng.random() < 0.3
                else self.material.backdrop(rng, CROP_WIDTH, CROP_HEIGHT)
            )
            cv2.copyTo(source, mask, crop)

    def _shake(self, camera: CropCameras, rng: np.random.Generator) -> CropCameras:
        """Zoom, pan and roll a crop's camera."""
        tan_half = camera.tan_half * np.exp(rng.uniform(-0.22, 0.28))
        pan = np.append(0.06 * tan_half * rng.standard_normal(2), 0)
        roll = np.array([0, 0, rng.standard_normal() * rng.choice([0.03, 0.35, 1.5], p=[0.4, 0.55, 0.05])])
        return CropCameras(camera.camera_from_crop @ rotvec_to_matrix(pan) @ rotvec_to_matrix(roll), tan_half)
