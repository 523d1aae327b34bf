"""Generated close-ups of one hand or face, each with the truth and a body estimate that is somewhat wrong."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from hypocap.body.hands import hand_rotations, sample_angles
from hypocap.body.model import default_body
from hypocap.body.skeleton import BODY_JOINTS, JOINTS, LEFT_FINGERS
from hypocap.capture import Capture
from hypocap.datasets.packed import read_packed
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.cameras import default_intrinsics, project
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix
from hypocap.pipeline.details import FINGERS, JAW
from hypocap.pipeline.details_sight import HAND, Part, Photo
from hypocap.pipeline.details_targets import ELBOWS, HEAD, WRISTS, Targets, face_targets, hand_targets
from hypocap.render.garments import BY_CUT, MOUTH_Y
from hypocap.render.meshes import Mesh
from hypocap.render.normals import vertex_normals
from hypocap.render.scene import Picture, render
from hypocap.synth import surroundings
from hypocap.synth.chance import log_uniform
from hypocap.synth.figures import weave_of
from hypocap.synth.framing import cast
from hypocap.synth.poses import PoseBank
from hypocap.synth.wardrobe import sample_outfit

_PICTURE_PER_PART = 2.2
_PLACE_ERROR_M = 0.018
_TURN_ERROR_RAD = np.zeros((JOINTS, 3))
"""How wrong the body estimate is made, as a deviation about each axis."""
_TURN_ERROR_RAD[WRISTS], _TURN_ERROR_RAD[ELBOWS, 0], _TURN_ERROR_RAD[HEAD] = (0.35, 0.22, 0.35), 0.3, 0.12
_RADIUS_PER_DEVIATION = 2.5
_LEAST_FACING = 0.25
_BACKDROPS, _CAST = 200, 64
_LIPS = np.array([0, 0.565, 0.155])


@dataclass(frozen=True)
class CloseUp:
    photo: Photo
    truth: Capture
    guess: Capture
    """As the body networks would leave it."""
    side: int
    """1 for a right hand, else 0."""
    values: np.ndarray
    """The hand's 20 angles, or the jaw's opening and the expression."""
    size_px: float
    visible: float
    """The share of it that no other part of the body hides."""


def targets_of(part: Part, capture: Capture, photo: Photo) -> Targets:
    skeleton = capture.body.skeleton(capture.rotations, capture.shape, capture.translation)
    if part is HAND:
        return hand_targets(skeleton.joints, photo)
    return face_targets(capture.body.keypoints(skeleton, capture.shape), skeleton.turns[:, HEAD], photo)


@dataclass(frozen=True)
class Studio:
    poses: PoseBank
    photos: list[np.ndarray]

    @classmethod
    def read(cls, folder: Path) -> "Studio":
        """Open the poses.npz and backgrounds.npz of a folder of training data."""
        photos = read_packed(folder / "backgrounds.npz").pictures
        return cls(PoseBank.read(folder / "poses.npz"), list(photos[:: 1 + len(photos) // _BACKDROPS]))

    def close_ups(self, rng: np.random.Generator, part: Part, range_px: tuple[int, int]) -> Iterator[CloseUp]:
        """Yield close-ups without end. Faces look towards the camera; a hand may be hidden by its owner."""
        while True:
            shots = cast(self.poses, rng, _CAST)
            angles = sample_angles(rng, 2 * _CAST).reshape(_CAST, 2, 5, 4)
            shots.rotations[:, LEFT_FINGERS.start :] = hand_rotations(angles)
            pose = {
                name: getattr(shots, name) for name in ("rotations", "shape", "expression", "translation")
            }
            people = Capture.create("close-up", (1, 1), frame=np.zeros(_CAST), **pose)
            targets = targets_of(part, people, Photo(np.zeros((1, 1, 3)), np.eye(3)))
            heads = people.body.skeleton(shots.rotations, shots.shape, shots.translation).turns[:, HEAD]
            for row in range(_CAST):
                side = int(rng.integers(2)) if part is HAND else 0
                if part is HAND:
                    target, values = targets[2 * row + side], angles[row, side].ravel()
                elif -heads[row, 2, 2] > _LEAST_FACING:
                    target, values = targets[row], np.r_[shots.rotations[row, JAW, 0], shots.expression[row]]
                else:
                    continue
                size_px = float(log_uniform(rng, *range_px))
                truth = _framed(rng, people.take([row]), target, size_px)
                picture = self._draw(rng, truth, shots.camera_from_world[row])
                photo = Photo(_degraded(rng, picture.rgb), truth.intrinsics[0])
                seen = _visible_hand(picture, truth, side) if part is HAND else _visible_face(picture, truth)
                yield CloseUp(photo, truth, _misjudged(rng, truth), side, values, size_px, seen)

    def _draw(self, rng: np.random.Generator, person: Capture, camera_from_world: np.ndarray) -> Picture:
        """Draw the whole mesh: the generator's lighter one has no lips to part."""
        body, outfit, pelvis = person.body, sample_outfit(rng, ()), person.translation[0]
        vertices = ((person.vertices()[0] - pelvis) @ camera_from_world).astype(np.float32)
        normals, slots = vertex_normals(vertices, body.faces), np.full(len(body.faces), BY_CUT, np.int8)
        bare = outfit.cut._replace(mask=0.0)
        mesh = Mesh(vertices, normals, *_paint(), body.faces, slots, outfit.materials, bare)
        view = surroundings.backdrop(rng, surroundings.scenery(rng, self.photos), person.size)
        light = surroundings.sample_light(rng, view, unit(-pelvis @ camera_from_world))
        placed = np.column_stack([camera_from_world, pelvis]).astype(np.float64)
        return render([mesh], light, view, person.intrinsics[0], placed, np.zeros((0, 5)))


@cache
def _paint() -> tuple[np.ndarray, np.ndarray]:
    """Return a mesh's `places` and `weave`, with the painted lips on the modelled ones and the mouth dark."""
    body = default_body()
    places, weave = body.template.copy(), weave_of(body.template, vertex_normals(body.template, body.faces))
    places[:, 1] += (MOUTH_Y - _LIPS[1]) * np.exp(-((length(body.template - _LIPS) / 0.03) ** 4))
    weave[length((body.template - [0, 0.567, 0.112]) / [0.034, 0.028, 0.0445]) < 1, 2] = 0.2
    return places, weave


def _framed(rng: np.random.Generator, person: Capture, target: Targets, size_px: float) -> Capture:
    """Move the person so that the target is in the middle of a small picture."""
    distance_m, side = log_uniform(rng, 1.0, 5.0), round(_PICTURE_PER_PART * size_px)
    lens = default_intrinsics((side, side), float(size_px * distance_m / target.size_m))
    translation = (person.translation - target.centre + [0, 0, distance_m]).astype(np.float32)
    return person.replace(size=(side, side), intrinsics=lens[None], translation=translation).posed()


def _degraded(rng: np.random.Generator, rgb: np.ndarray) -> np.ndarray:
    soft = cv2.GaussianBlur(rgb, (0, 0), rng.uniform(0.3, 0.9)) + rng.normal(0, rng.uniform(0, 3), rgb.shape)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(60, 96))]
    return np.asarray(cv2.imdecode(cv2.imencode(".jpg", soft.clip(0, 255).astype(np.uint8), quality)[1], 1))


def _seen_at(picture: Picture, person: Capture, points: np.ndarray) -> np.ndarray:
    """Return the places on the template (P, 3) that cover those points (P, 3) which the body covers."""
    pixels = project(points, person.intrinsics[0]).astype(np.int64).clip(0, person.size[0] - 1)
    surface = picture.surface(0, pixels)
    return surface[surface[:, 4] > 0, :3]


def _visible_hand(picture: Picture, person: Capture, side: int) -> float:
    joints = person.joints[0, [WRISTS[side], *FINGERS[side]]]
    outwards = _seen_at(picture, person, joints)[:, 0] * (1 - 2 * side)
    return 1 - float((outwards < person.body.joints[WRISTS[0], 0] - 0.08).sum()) / len(joints)


def _visible_face(picture: Picture, person: Capture) -> float:
    nose, *eyes = person.keypoints3d[0, :3]
    points = np.array([*eyes, *(nose + step * (nose - np.mean(eyes, 0)) for step in (0, 0.5, 1))])
    return 1 - float((length(_seen_at(picture, person, points) - _LIPS) > 0.12).sum()) / len(points)


def _misjudged(rng: np.random.Generator, truth: Capture) -> Capture:
    errors = rotvec_to_matrix(rng.standard_normal((1, JOINTS, 3)) * _TURN_ERROR_RAD)
    rotations = matrix_to_rotvec(rotvec_to_matrix(truth.rotations) @ errors).astype(np.float32)
    rotations[:, BODY_JOINTS:] = 0
    doubt = _RADIUS_PER_DEVIATION * np.sqrt((_TURN_ERROR_RAD**2).mean(1, dtype=np.float32))
    return truth.replace(
        rotations=rotations,
        translation=truth.translation + rng.normal(0, _PLACE_ERROR_M, 3).astype(np.float32),
        expression=np.full_like(truth.expression, np.nan),
        rotation_spread=doubt[None].clip(0.1),
        spread=np.full_like(truth.spread, _RADIUS_PER_DEVIATION * _PLACE_ERROR_M),
    ).posed()
