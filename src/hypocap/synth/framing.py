"""People and the cameras that frame them in crops, without pictures."""

from dataclasses import dataclass

import numpy as np

from hypocap.body.hands import sample_faces
from hypocap.body.model import default_body
from hypocap.body.skeleton import JOINT, SHAPES
from hypocap.geometry.boxes import box_centre
from hypocap.geometry.crops import CROP_HEIGHT, CROP_WIDTH, half_height
from hypocap.geometry.rotations import matrix_to_rotvec, rotate, rotvec_to_matrix, swing
from hypocap.motion.series import chunks
from hypocap.synth.chance import log_uniform
from hypocap.synth.poses import PoseBank
from hypocap.synth.stances import turn

LEFT, TOP, RIGHT, BOTTOM, WHOLE = 0, 1, 2, 3, -1
"""The side of its box at which a person is cut."""

# Odds, the side that is cut, the least and most of the body that is kept, and the least and most distance.
_FRAMINGS = np.array(
    [
        (0.7, WHOLE, 1.0, 1.0, 1.5, 14.0),
        (0.09, BOTTOM, 0.6, 0.88, 1.3, 9.0),  # Knees up.
        (0.1, BOTTOM, 0.38, 0.6, 1.0, 7.0),  # Waist up.
        (0.05, BOTTOM, 0.2, 0.38, 0.7, 5.0),  # Head and shoulders.
        (0.025, TOP, 0.45, 0.85, 1.2, 7.0),  # Legs, or no head.
        (0.0175, LEFT, 0.5, 0.85, 1.5, 9.0),
        (0.0175, RIGHT, 0.5, 0.85, 1.5, 9.0),
    ]
)
_POSED_AT_ONCE = 256


@dataclass(frozen=True)
class Shots:
    """N people, each in the camera frame of their own crop."""

    rotations: np.ndarray
    """(N, 55, 3)"""
    shape: np.ndarray
    expression: np.ndarray
    translation: np.ndarray
    intrinsics: np.ndarray
    """(N, 3, 3), with the principal point at the crop's centre."""
    box: np.ndarray
    """(N, 4): the framed part, in the crop's pixels."""
    cut: np.ndarray
    """(N,): the side of `box` beyond which the body goes on, or `WHOLE`."""
    camera_from_world: np.ndarray
    """(N, 3, 3), for a y-up world."""


def sample_shapes(rng: np.random.Generator, n: int) -> np.ndarray:
    return (0.95 * rng.standard_normal((n, SHAPES), np.float32)).clip(-2.4, 2.4)


def cast(poses: PoseBank, rng: np.random.Generator, n: int) -> Shots:
    """Draw n people, and aim a camera at each."""
    rotations, shape = poses.sample(rng, n), sample_shapes(rng, n)
    rotations[:, JOINT["jaw"]], expression = sample_faces(rng, n)
    root = rotvec_to_matrix(rotations[:, 0])
    camera_from_world = _viewpoints(rng, root)
    rotations[:, 0] = matrix_to_rotvec(camera_from_world @ root)
    points = _outlines(rotations, shape)

    _, cut, least, most, nearest, farthest = _FRAMINGS[rng.choice(len(_FRAMINGS), n, p=_FRAMINGS[:, 0])].T
    width, height = np.ptp(points[:, :2], axis=2).T
    # Slicing someone who lies across the picture lengthwise would leave nothing to recognise.
    cut = np.where((cut % 2 == 1) & (height < 0.7 * width), WHOLE, cut).astype(np.int64)
    points = _kept_part(points, cut, rng.uniform(least, most, n))
    low, high = points.min(2), points.max(2)
    translation = -(low + high) / 2
    translation[:, 2] += np.maximum(log_uniform(rng, nearest, farthest), 0.6 + (high - low)[:, 2] / 2)
    points += translation[..., None]

    box = _plane_box(points)
    zoom = np.exp(rng.uniform(-0.15, 0.2, n))
    aim = box_centre(box) + 0.05 * (zoom * half_height(box))[:, None] * rng.standard_normal((n, 2))
    aimed = swing(np.column_stack([aim, np.ones(n)]), np.array([0.0, 0.0, 1.0])).astype(np.float32)
    box = _plane_box(aimed @ points)
    focal_px = CROP_HEIGHT / 2 / (zoom * half_height(box))
    intrinsics = np.tile(
        np.array([[0, 0, CROP_WIDTH / 2], [0, 0, CROP_HEIGHT / 2], [0, 0, 1]], np.float32), (n, 1, 1)
    )
    intrinsics[:, 0, 0] = intrinsics[:, 1, 1] = focal_px
    box_px = (box * focal_px[:, None] + [CROP_WIDTH / 2, CROP_HEIGHT / 2] * 2).astype(np.float32)
    camera_from_world = aimed @ camera_from_world
    rotations[:, 0] = matrix_to_rotvec(camera_from_world @ root)
    translation = rotate(aimed, translation)
    return Shots(rotations, shape, expression, translation, intrinsics, box_px, cut, camera_from_world)


def _viewpoints(rng: np.random.Generator, root: np.ndarray) -> np.ndarray:
    """Return each camera's rotation from the world, for bodies turned by `root` (n, 3, 3)."""
    n = len(root)
    # Photographers favour the front.
    heading = np.degrees(np.arctan2(root[:, 0, 2], root[:, 2, 2]))
    azimuth = heading + np.where(rng.random(n) < 0.3, rng.normal(0, 40, n), rng.uniform(0, 360, n))
    kind = rng.random(n)
    down = np.select(
        [kind < 0.5, kind < 0.82, kind < 0.94],
        [rng.normal(3, 6, n), rng.uniform(0, 25, n), rng.uniform(25, 65, n)],
        rng.uniform(-30, -5, n),
    )
    roll = rng.standard_normal(n) * rng.choice([2.5, 12.0, 70.0], n, p=[0.8, 0.16, 0.04])
    return turn(2, roll) @ turn(0, 180 + down) @ turn(1, -azimuth)


def _outlines(rotations: np.ndarray, shape: np.ndarray) -> np.ndarray:
    """Return points (n, 3, P) that bound each body, from its pelvis."""
    outline = default_body().outline
    points = np.empty((len(shape), 3, len(outline.template)), np.float32)
    for rows in chunks(len(shape), _POSED_AT_ONCE):
        points[rows] = outline.vertices(rotations[rows], shape[rows], np.zeros_like(shape[rows, :3])).mT
    return points


def _kept_part(points: np.ndarray, cut: np.ndarray, share: np.ndarray) -> np.ndarray:
    """Move the points (n, 3, P) that are cut off onto one point of the cut, where they widen no box."""
    rows, axis, outwards = np.arange(len(points)), cut % 2, np.where(cut >= RIGHT, 1, -1)
    reach = points[rows, axis] * outwards[:, None].astype(np.float32)
    limit = reach.min(1) + share * np.ptp(reach, axis=1)
    lost = (reach > limit[:, None]) & (cut != WHOLE)[:, None]
    on_cut = points[rows, :, np.where(lost, -np.inf, reach).argmax(1)]
    on_cut[rows, axis] = limit * outwards
    return np.where(lost[:, None], on_cut[..., None], points)


def _plane_box(points: np.ndarray) -> np.ndarray:
    """Return the box on the plane z = 1 around points (n, 3, P)."""
    plane = points[:, :2] / points[:, 2:]
    return np.concatenate([plane.min(2), plane.max(2)], -1)
