"""Crops of one person each, with exact labels, for training."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from hypocap.body.model import Skeleton, default_body, turn_poses
from hypocap.body.skeleton import BODY_JOINTS, EXPRESSIONS, JOINT
from hypocap.geometry.cameras import project, transform
from hypocap.geometry.crops import CROP_HEIGHT, CROP_WIDTH
from hypocap.motion.legs import HIPS, KNEES
from hypocap.render.meshes import MATERIAL, Mesh
from hypocap.render.scene import render
from hypocap.synth import props, surroundings
from hypocap.synth.figures import dress
from hypocap.synth.framing import BOTTOM, WHOLE, Shots, cast, sample_shapes
from hypocap.synth.poses import PoseBank
from hypocap.synth.shapes import block
from hypocap.synth.textures import cloth_colour
from hypocap.synth.wardrobe import sample_outfit

CELL_PX = 14
_ROWS, _COLUMNS = np.mgrid[CELL_PX // 2 : CROP_HEIGHT : CELL_PX, CELL_PX // 2 : CROP_WIDTH : CELL_PX]
_CELLS = np.dstack([_COLUMNS, _ROWS])
"""(16, 12, 2): x and y of each cell's centre."""
_CELL_CENTRES = np.ascontiguousarray(_CELLS.reshape(-1, 2))
_BYSTANDER_CHANCE, _OBSTACLE_CHANCE, _HIDDEN_FACE_CHANCE = 0.33, 0.2, 0.08


@dataclass(frozen=True)
class Portraits:
    """Draws people from `poses` before `photos`, in clothes cut from `fabrics`; both are RGB and optional."""

    poses: PoseBank
    photos: Sequence[np.ndarray] = ()
    fabrics: Sequence[np.ndarray] = ()

    def cast(self, rng: np.random.Generator, n: int) -> Shots:
        """Return the labels of n crops, without their pictures."""
        return cast(self.poses, rng, n)

    def draw(self, rng: np.random.Generator, n: int) -> tuple[np.ndarray, Shots, np.ndarray]:
        """Return pictures (n, 224, 168, 3), their labels, and the person's surface (n, 16, 12, 5).

        The surface holds, at the centre of each 14 px cell, the point of the template that is seen, its
        depth from the pelvis, and 1; or zeros where the person is not seen.
        """
        shots = self.cast(rng, n)
        # The scene is built in an upright world around the pelvis. Bystanders follow the n subjects.
        upright, _ = turn_poses(shots.camera_from_world.mT, shots.rotations, shots.translation)
        accompanied = rng.random(n) < _BYSTANDER_CHANCE
        others = int(accompanied.sum())
        shape = np.concatenate([shots.shape, sample_shapes(rng, others)])
        expression = np.concatenate([shots.expression, np.zeros((others, EXPRESSIONS), np.float32)])
        rotations = np.concatenate([upright, self.poses.sample(rng, others)])
        skeleton = default_body().skeleton(rotations, shape, np.zeros((n + others, 3), np.float32))

        def person(index: int) -> Mesh:
            figure = dress(rng, sample_outfit(rng, self.fabrics), shape[index], expression[index])
            return figure.pose(skeleton.transforms[index])

        images = np.empty((n, CROP_HEIGHT, CROP_WIDTH, 3), np.uint8)
        surface = np.empty((n, *_CELLS.shape[:2], 5), np.float32)
        for i, bystander in enumerate(n - 1 + np.cumsum(accompanied)):
            people = [person(i), person(bystander)] if accompanied[i] else [person(i)]
            images[i], surface[i] = self._portrait(rng, shots, skeleton, i, people)
        return images, shots, surface

    def _portrait(
        self, rng: np.random.Generator, shots: Shots, skeleton: Skeleton, i: int, people: list[Mesh]
    ) -> tuple[np.ndarray, np.ndarray]:
        camera_from_world = np.column_stack([shots.camera_from_world[i], shots.translation[i]]).astype(float)
        eye = -shots.translation[i] @ camera_from_world[:, :3]
        joints, floor_y = skeleton.joints[i, :BODY_JOINTS], float(people[0].vertices[:, 1].min())
        photo = surroundings.scenery(rng, self.photos)
        view = surroundings.backdrop(rng, photo, (CROP_WIDTH, CROP_HEIGHT))
        for bystander in people[1:]:
            bystander.vertices[:] += _beside(rng, eye, floor_y - bystander.vertices[:, 1].min())

        # A body that goes on below its box is cut by the picture's edge, or else hidden by something.
        screened = shots.cut[i] == BOTTOM and rng.random() < 0.3
        # From close behind, a seat's back would hide nearly all of the crop.
        close_behind = shots.cut[i] != WHOLE and eye @ skeleton.turns[i, 0, :, 2] < 0
        furniture = [] if close_behind else self._seat(rng, joints, skeleton.turns[i, 0], floor_y)
        if screened:
            furniture += self._counter(rng, shots, i, eye, floor_y)
        elif shots.cut[i] == WHOLE and rng.random() < _OBSTACLE_CHANCE:
            furniture += self._obstacle(rng, eye, floor_y)
        meshes = [*people, *furniture, _floor(rng, photo, eye, floor_y)]
        light = surroundings.sample_light(rng, view, eye / np.linalg.norm(eye))
        contacts = surroundings.contact_shadows(joints[None], np.array([floor_y]))
        picture = render(meshes, light, view, shots.intrinsics[i], camera_from_world, contacts)

        image, surface = picture.rgb, picture.surface(0, _CELL_CENTRES).reshape(*_CELLS.shape[:2], 5)
        surface[..., 3] -= shots.translation[i, 2] * surface[..., 4]
        if rng.random() < _HIDDEN_FACE_CHANCE:
            face = transform(camera_from_world, skeleton.joints[i, JOINT["left_eye"]][None])
            _hide_face(
                rng, image, project(face, shots.intrinsics[i])[0], shots.intrinsics[i, 0, 0] / face[0, 2]
            )
        inside = _within_the_photo(rng, shots.box[i], WHOLE if screened else shots.cut[i])
        return cv2.copyTo(image, inside), surface * inside[_CELLS[..., 1], _CELLS[..., 0], None]

    def _seat(
        self, rng: np.random.Generator, joints: np.ndarray, pelvis: np.ndarray, floor_y: float
    ) -> list[Mesh]:
        """Return something to sit on, usually, for someone whose thighs are level and off the floor."""
        hips, knees = joints[HIPS], joints[KNEES]
        height_m = hips[:, 1].mean() - 0.1 - floor_y
        sitting = (hips[:, 1] - knees[:, 1]).max() < 0.17 and 0.22 < height_m < 0.7 and pelvis[1, 1] > 0.6
        if not sitting or rng.random() < (0.15 if pelvis[1, 2] > -0.25 else 0.7):
            return []
        forward = knees.mean(0) - hips.mean(0)
        place = np.array([0, floor_y, 0]) + 0.2 * forward * [1, 0, 1]
        heading = np.arctan2(forward[0], forward[2])
        return [props.solid(props.seat(rng, height_m), props.finish(rng, self.photos), place, heading)]

    def _obstacle(self, rng: np.random.Generator, eye: np.ndarray, floor_y: float) -> list[Mesh]:
        towards = eye * [1, 0, 1] / np.hypot(eye[0], eye[2])
        place = (
            towards * rng.uniform(0.5, 0.8)
            + towards[::-1] * [1, 0, -1] * rng.normal(0, 0.45)
            + [0, floor_y, 0]
        )
        # It hides the body up to a height between the shins and the pelvis, wherever the camera is.
        hidden_y = floor_y * rng.uniform(-0.05, 0.65)
        top_y = hidden_y + (eye[1] - hidden_y) * min(0.5 / np.hypot(eye[0], eye[2]), 0.5)
        surface = props.obstacle(rng, float(np.clip(top_y - floor_y, 0.1, 1.2)))
        heading = np.arctan2(eye[0], eye[2]) + rng.normal(0, 0.3)
        return [props.solid(surface, props.finish(rng, self.photos), place, heading)]

    def _counter(
        self, rng: np.random.Generator, shots: Shots, i: int, eye: np.ndarray, floor_y: float
    ) -> list[Mesh]:
        """Return a counter whose far edge lies along the bottom of the box."""
        below_centre = (shots.box[i, 3] - CROP_HEIGHT / 2) / shots.intrinsics[i, 0, 0]
        ray = np.array([0, below_centre, 1]) @ shots.camera_from_world[i]
        ahead_m = max(np.linalg.norm(eye * [1, 0, 1]) - 0.35, 0.4)
        edge = eye + ray * ahead_m / max(np.hypot(ray[0], ray[2]), 0.3)
        depth, drop = rng.uniform(0.02, 0.3), max(edge[1] - floor_y, 0.1) / 2
        surface = block((rng.normal(0, 0.2), -drop, depth), (rng.uniform(0.5, 1.2), drop, depth))
        return [props.solid(surface, props.finish(rng, self.photos), edge, np.arctan2(eye[0], eye[2]))]


def _beside(rng: np.random.Generator, eye: np.ndarray, lift_m: float) -> np.ndarray:
    """Return a bystander's place: usually behind the subject, and never squarely in front."""
    distance_m = np.hypot(eye[0], eye[2])
    towards = eye * [1, 0, 1] / distance_m
    if rng.random() < 0.35:
        ahead_m, aside_m = rng.uniform(0, min(1.0, 0.25 * distance_m)), rng.uniform(0.42, 0.8)
    else:
        ahead_m, aside_m = -rng.uniform(0.4, 2.5), rng.uniform(0.15, 0.9)
    return towards * ahead_m + towards[::-1] * [1, 0, -1] * aside_m * rng.choice([-1, 1]) + [0, lift_m, 0]


def _floor(rng: np.random.Generator, photo: np.ndarray, eye: np.ndarray, floor_y: float) -> Mesh:
    """Return a floor of its own or, more often, one that only takes the shadows."""
    own = rng.random() < (0.6 if eye[1] > 0.5 * np.hypot(eye[0], eye[2]) else 0.25)
    reach_m = rng.uniform(2, 8) if own else 2.0
    corners = np.array([[-1, 0, -1], [1, 0, -1], [-1, 0, 1], [1, 0, 1]], np.float32) * np.float32(reach_m)
    materials = surroundings.ground_material(rng, photo) if own else np.zeros(0, MATERIAL)
    faces = np.array([[0, 2, 1], [1, 2, 3]], np.int32)
    return props.solid(
        (corners, faces), materials, np.array([0, floor_y, 0]), rng.uniform(0, np.pi), ground=True
    )


def _hide_face(rng: np.random.Generator, image: np.ndarray, centre_px: np.ndarray, px_per_m: float) -> None:
    """Blur or paint over the face, as is done for privacy."""
    reach = rng.uniform(0.08, 0.14) * px_per_m
    (x0, y0), (x1, y1) = (centre_px + [[-reach], [reach]]).astype(int).clip(0)
    face = image[y0:y1, x0:x1]
    if face.size:
        side = int(reach) + 1
        face[:] = cv2.blur(face, (side, side)) if rng.random() < 0.6 else 255 * cloth_colour(rng)


def _within_the_photo(rng: np.random.Generator, box: np.ndarray, cut: int) -> np.ndarray:
    """Return which pixels (H, W) of the crop lie inside the photo that it is supposed to come from."""
    margin = np.where(rng.random(4) < 0.12, rng.uniform(0, 30, 4), CROP_HEIGHT)
    if cut != WHOLE:
        margin[cut] = 0
    x0, y0, x1, y1 = np.rint(box + margin * [-1, -1, 1, 1]).astype(int).clip(0)
    inside = np.zeros((CROP_HEIGHT, CROP_WIDTH), np.uint8)
    inside[y0:y1, x0:x1] = 1
    return inside
