"""Looks closely at hands and faces, and describes their landmarks to the heads that pose them.

A right hand is seen through a mirrored camera, so that the networks only ever meet left hands.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields

import numpy as np

from hypocap.geometry.arrays import cross, length, unit
from hypocap.geometry.crops import CropCameras, cut
from hypocap.geometry.rotations import frame_from_axes
from hypocap.networks.details_contract import FACE_CROP_PX, FACE_MARKS, HAND_CROP_PX

Networks = Callable[..., list[np.ndarray]]

HOPELESS_PRESENCE = 0.03
"""Below this, a look earns no other."""
_PALM = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]
_FACE = {mark: index for index, mark in enumerate(FACE_MARKS)}


@dataclass(frozen=True)
class Photo:
    rgb: np.ndarray
    intrinsics: np.ndarray
    distortion: np.ndarray | None = None


@dataclass(frozen=True)
class Sight:
    """What the landmark network saw in N crops."""

    camera_from_crop: np.ndarray
    tan_half: np.ndarray
    marks: np.ndarray
    """(N, P, 3) in crop units, with depth on the same scale."""
    presence: np.ndarray
    """(N,): how surely the crop holds a hand, or a face."""
    leftness: np.ndarray
    """(N,): how surely the hand is of the side that was looked for; 1 for a face."""
    solid_m: np.ndarray
    """(N, P, 3): the network's second opinion of a hand, in metres; a face has none, and P = 0."""
    unrest: np.ndarray
    """(N,): how far the landmarks moved since the look before, in crop units."""
    pixels: np.ndarray
    """(N,): how many of the picture's pixels span the crop."""

    def __getitem__(self, rows: np.ndarray) -> "Sight":
        return Sight(*(getattr(self, field.name)[rows] for field in fields(self)))

    @property
    def cameras(self) -> CropCameras:
        return CropCameras(self.camera_from_crop, self.tan_half)

    def rays(self) -> np.ndarray:
        """Return each landmark's direction (N, P, 3) in the real camera's frame."""
        return self.cameras.rays(self.marks[..., :2])


@dataclass(frozen=True)
class Part:
    """How hands, or faces, are read. Each function takes landmarks (N, P, 3)."""

    name: str
    crop_px: int
    looks: int
    upright: Callable[[np.ndarray], np.ndarray]
    """The direction (N, 2) that the network was trained to have pointing up."""
    framed: list[int]
    """The landmarks around which a crop is drawn."""
    margin: float
    lift: float
    """How far the crop's centre is above the landmarks' box, in heights of the box."""
    frame: Callable[[np.ndarray], np.ndarray]
    """A rotation (N, 3, 3) near to that of the wrist, or the head."""
    anchor: int
    """The landmark that shows whose it is: the wrist, or the tip of the nose."""


def _face_across(marks: np.ndarray) -> np.ndarray:
    return marks[:, [_FACE[263], _FACE[454]]].sum(1) - marks[:, [_FACE[33], _FACE[234]]].sum(1)


def _face_frame(marks: np.ndarray) -> np.ndarray:
    return frame_from_axes(_face_across(marks), marks[:, _FACE[10]] - marks[:, _FACE[2]])


def _hand_along(marks: np.ndarray) -> np.ndarray:
    return (marks[:, 5] + 2 * marks[:, 9] + marks[:, 13]) / 4 - marks[:, 0]


def _hand_frame(marks: np.ndarray) -> np.ndarray:
    along = _hand_along(marks)
    return frame_from_axes(along, cross(marks[:, 5] - marks[:, 17], along))


HAND = Part(
    "hand",
    HAND_CROP_PX,
    looks=2,
    upright=lambda marks: _hand_along(marks)[:, :2],
    framed=_PALM,
    margin=2,
    lift=0.1,
    frame=_hand_frame,
    anchor=0,
)
FACE = Part(
    "face",
    FACE_CROP_PX,
    looks=3,
    upright=lambda marks: _face_across(marks)[:, [1, 0]] * [1, -1],
    framed=list(_FACE.values()),
    margin=1.5,
    lift=0,
    frame=_face_frame,
    anchor=_FACE[1],
)


def aim_at(centre: np.ndarray, up: np.ndarray, radius: np.ndarray, mirrored: np.ndarray) -> CropCameras:
    """Return cameras that frame balls (N, 3) of some radius (N,), each with its `up` (N, 3) at the top."""
    camera_from_crop = frame_from_axes(centre, cross(centre, up))[..., [1, 2, 0]]
    camera_from_crop[mirrored, :, 0] *= -1
    return CropCameras(camera_from_crop, radius / length(centre))


def look(networks: Networks, part: Part, photo: Photo, cameras: CropCameras) -> Sight:
    """Look through each camera, then again through ones that frame what was found as the network likes."""
    sight = _glance(networks, part, photo, cameras)
    for _ in range(part.looks - 1):
        again = np.flatnonzero(sight.presence > HOPELESS_PRESENCE)
        if not len(again):
            break
        before = sight[again]
        after = _glance(networks, part, photo, _reframe(part, before))
        after.unrest[:] = length(after.cameras.places(before.rays()) - after.marks[..., :2]).mean(1)
        for field in fields(sight):
            getattr(sight, field.name)[again] = getattr(after, field.name)
    return sight


def _glance(networks: Networks, part: Part, photo: Photo, cameras: CropCameras) -> Sight:
    crops = cut(photo.rgb, cameras, photo.intrinsics, photo.distortion, (part.crop_px, part.crop_px))
    marks, presence, *more = networks(f"details.{part.name}_marks", crops)
    leftness, solid_m = more or (np.ones_like(presence), marks[:, :0])
    pixels = 2 * cameras.tan_half * photo.intrinsics[1, 1]
    lens = cameras.camera_from_crop.copy(), cameras.tan_half.copy()
    return Sight(*lens, marks, presence, leftness, solid_m, np.ones_like(presence), pixels)


def _reframe(part: Part, sight: Sight) -> CropCameras:
    up = unit(part.upright(sight.marks))
    axes = np.stack([up[:, ::-1] * [-1, 1], up], 1)
    turned = sight.marks[:, part.framed, :2] @ axes.mT
    low, high = turned.min(1), turned.max(1)
    centre = ((low + high) / 2 + (high - low) * [0, part.lift])[:, None] @ axes
    middle, above = sight.cameras.rays(np.concatenate([centre, centre + up[:, None]], 1)).swapaxes(0, 1)
    radius = (part.margin / 2 * (high - low).max(1)).clip(0.4, 2) * sight.tan_half
    return aim_at(middle, above - middle, radius, np.linalg.det(sight.camera_from_crop) < 0)


def describe(part: Part, sight: Sight) -> tuple[np.ndarray, np.ndarray]:
    """Return features (N, F) that ignore place, size and roll, and the frame (N, 3, 3) they are given in."""
    shapes = [points for points in (sight.marks, sight.solid_m) if points.shape[1]]
    crop_from_frame = part.frame(shapes[-1])
    features = []
    for points in shapes:
        points = (points - points[:, part.framed].mean(1, keepdims=True)) @ crop_from_frame
        size = np.sqrt((points[:, part.framed] ** 2).sum(-1).mean(-1)).clip(1e-6)
        features.append(points.reshape(len(points), -1) / size[:, None])
    doubts = np.log(np.column_stack([1 - sight.presence, 1 - sight.leftness, sight.unrest]) + 0.01)
    filling = np.ptp(sight.marks[:, part.framed, :2], axis=1).max(1)
    clues = [crop_from_frame[:, 2], doubts, np.log(sight.pixels.clip(16, 256)), filling]
    return np.column_stack([*features, *clues]).astype(np.float32), crop_from_frame
