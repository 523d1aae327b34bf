"""Who is in a clip, what each does, and where, so that they cross in view without colliding."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from hypocap.body.hands import sample_faces
from hypocap.body.model import default_body
from hypocap.body.skeleton import BODY_JOINTS, JOINT, SHAPES
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix
from hypocap.motion.legs import soles
from hypocap.synth.chance import any_of, log_uniform, wander
from hypocap.synth.filming import CameraPath
from hypocap.synth.motions import Performance
from hypocap.synth.poses import PoseBank, with_details
from hypocap.synth.stances import LEFT_ARM, MIRROR, RIGHT_ARM, SPINE, turn

_TRIES = 16
_ROOM_M, _LOW_ROOM_M, _CAMERA_ROOM_M = 0.34, 0.9, 1.0
_UPPER_BODY = [*SPINE, JOINT["neck"], JOINT["head"], *LEFT_ARM, *RIGHT_ARM]


@dataclass(frozen=True)
class Actor:
    """One person's performance, scaled to their build and placed in the scene."""

    performance: Performance
    shape: np.ndarray
    details: np.ndarray
    """(2, 55, 3): two settings of the fingers and jaw, between which they drift."""
    expression: np.ndarray
    drift: np.ndarray
    """(T,), from 0 to 1."""

    @classmethod
    def cast(
        cls, rng: np.random.Generator, performance: Performance, shape: np.ndarray, times: np.ndarray
    ) -> "Actor":
        ankle_y = default_body().rest_joints(np.stack([shape, 0 * shape]))[:, [JOINT["left_ankle"], 0], 1]
        legs = np.diff(ankle_y)[:, 0]
        scaled = replace(performance, path=performance.path * legs[0] / legs[1])
        drift = 0.5 + 0.5 * np.tanh(2 * wander(rng, times, 0.2, 1)[:, 0])
        details = with_details(rng, np.zeros((2, BODY_JOINTS, 3)))
        return cls(scaled, shape, details, sample_faces(rng, 1)[1][0], drift)

    @property
    def path(self) -> np.ndarray:
        return self.performance.path

    @property
    def room_m(self) -> float:
        """The radius that others keep out of. Someone on the floor takes up more."""
        return _LOW_ROOM_M if self.path[:, 1].min() < 0.42 else _ROOM_M

    def rotations(self, frames: np.ndarray) -> np.ndarray:
        """Return poses (F, 55, 3), still without their heading."""
        rotations = self.details[0] + self.drift[frames, None, None] * (self.details[1] - self.details[0])
        rotations[:, :BODY_JOINTS] = self.performance.poses[frames]
        return rotations.astype(np.float32)

    def moved(self, heading_rad: float, frame: int, place: np.ndarray) -> "Actor":
        """Return the actor turned, and shifted to be above `place` at `frame`."""
        path = self.path @ turn(1, np.degrees(heading_rad)).T
        path += (place - path[frame]) * [1, 0, 1]
        headings = self.performance.heading_rad + heading_rad
        return replace(self, performance=replace(self.performance, path=path, heading_rad=headings))


def headed(rotations: np.ndarray, heading_rad: np.ndarray) -> np.ndarray:
    """Return poses (N, J, 3) turned about the vertical."""
    turned = rotations.copy()
    turned[:, 0] = matrix_to_rotvec(turn(1, np.degrees(heading_rad)) @ rotvec_to_matrix(rotations[:, 0]))
    return turned


def hold_pose(rng: np.random.Generator, bank: PoseBank, times: np.ndarray) -> Performance:
    """Return someone who keeps one pose, while their upper body stirs."""
    pose, origin = bank.sample(rng, 1), np.zeros((1, 3), np.float32)
    mean_shape = np.zeros((1, SHAPES), np.float32)
    height_m = -default_body().outline.vertices(pose, mean_shape, origin)[..., 1].min()
    planted = soles(pose, mean_shape, origin)[..., 1].min(-1) + height_m < 0.04
    poses = np.repeat(pose[:, :BODY_JOINTS], len(times), 0)
    stir = rng.uniform(0.01, 0.06) * wander(rng, times, 0.3, 3 * len(_UPPER_BODY))
    poses[:, _UPPER_BODY] += stir.reshape(len(times), -1, 3)
    still = np.ones((len(times), 1))
    return Performance(poses, 0 * times, still * [0, height_m, 0], still * planted)


def busy_arms(rng: np.random.Generator, performance: Performance, bank: PoseBank) -> Performance:
    """Return a walk with one arm or both carrying something, in a pocket, or the like."""
    poses, gesture = performance.poses.copy(), bank.gestures[rng.integers(len(bank.gestures))]
    for joints, arm in ((LEFT_ARM, gesture[0]), (RIGHT_ARM, gesture[1] * MIRROR)):
        if rng.random() < 0.65:
            poses[:, joints] = arm + 0.2 * (poses[:, joints] - poses[:, joints].mean(0))
    return replace(performance, poses=poses)


def place(rng: np.random.Generator, actor: Actor, others: Sequence[Actor], camera: CameraPath) -> Actor:
    """Put an actor where the camera sees them at some time, and where they never walk into another."""
    spread = 1.0
    while True:
        for _ in range(_TRIES):
            frame = int(rng.integers(len(actor.path)))
            heading_rad, spot = rng.uniform(0, 2 * np.pi), spot_in_view(rng, camera, frame, spread)
            other, chance = any_of(rng, others), rng.random() * spread
            if chance < 0.2:  # Beside another, going their way.
                course = other.performance.heading_rad[frame]
                heading_rad = course - actor.performance.heading_rad[frame] + rng.normal(0, 0.05)
                aside_m = rng.choice([-1, 1]) * rng.uniform(0.7, 1.1)
                spot = other.path[frame] + aside_m * np.array([np.cos(course), 0, -np.sin(course)])
            elif chance < 0.45:  # In line with another, so that one hides the other.
                eye = camera.eye[frame]
                spot = eye + (other.path[frame] - eye) * log_uniform(rng, 0.7, 1.5)
            moved = actor.moved(heading_rad, frame, spot)
            if is_clear(moved.path, moved.room_m, others, camera):
                return moved
        spread *= 1.3


def is_clear(path: np.ndarray, room_m: float, actors: Sequence[Actor], camera: CameraPath) -> bool:
    """Say whether something at `path` (T or 1, 3) always keeps clear of the actors and the camera."""
    if length(path - camera.eye).min() < _CAMERA_ROOM_M + room_m:
        return False
    return all(length((path - actor.path)[:, ::2]).min() > room_m + actor.room_m for actor in actors)


def spot_in_view(rng: np.random.Generator, camera: CameraPath, frame: int, spread: float = 1.0) -> np.ndarray:
    """Return a point on the floor under someone whom the camera sees; `spread` reaches farther out."""
    (right, _, forward), eye = camera.world_from_camera[frame, :3, :3].T, camera.eye[frame]
    half_width, half_height = camera.intrinsics[frame, :2, 2] / camera.intrinsics[frame, 0, 0]
    level_m = camera.distance_m * np.hypot(forward[0], forward[2])
    nearest, farthest = 0.55 * level_m, 1.9 * level_m + 1
    if eye[1] > 2:
        # From above, only a band of the floor is in the picture.
        dips = np.arcsin(-forward[1]) + np.array([1, -1]) * np.arctan(half_height)
        nearest, farthest = np.clip((eye[1] - 0.9) / np.tan(dips.clip(0.01, 1.5)), nearest, farthest)
    ahead_m = log_uniform(rng, nearest, max(nearest, farthest) * spread)
    aside_m = rng.uniform(-1, 1) * half_width * np.hypot(ahead_m, eye[1] - 0.9) * spread**0.5
    return (eye + unit(forward * [1, 0, 1]) * ahead_m + right * aside_m) * [1, 0, 1]
