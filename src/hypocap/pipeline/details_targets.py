"""Where the posed bodies put their hands and faces, and how far to trust what is seen there.

Every test is a ramp from 0 to 1 and never a switch, so that a hand on the edge of one cannot flicker.
"""

from dataclasses import dataclass, fields

import numpy as np

from hypocap.body.skeleton import JOINT, KEYPOINT
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.cameras import project
from hypocap.geometry.crops import CropCameras
from hypocap.pipeline.details_sight import Part, Photo, Sight, aim_at

WRISTS = [JOINT["left_wrist"], JOINT["right_wrist"]]
ELBOWS = [JOINT["left_elbow"], JOINT["right_elbow"]]
KNUCKLES = [JOINT["left_middle1"], JOINT["right_middle1"]]
HEAD = JOINT["head"]

HAND_PX, FACE_PX = (36, 52), (34, 46)
"""The length of an open hand, and the height of a face, at which reading starts and is trusted in full."""
HAND_PER_PALM, FACE_PER_EARS = 1.8, 1.15
HAND_CROP, FACE_CROP = 1.25, 1.2
_NEAREST_M = 0.15


def ramp(values: np.ndarray, none: float, full: float) -> np.ndarray:
    """Rise smoothly from 0 at `none` to 1 at `full`. NaN gives 0."""
    share = np.nan_to_num((values - none) / (full - none)).clip(0, 1)
    return share * share * (3 - 2 * share)


@dataclass(frozen=True)
class Targets:
    """T hands, or faces, in the camera frame."""

    row: np.ndarray
    mirrored: np.ndarray
    """True for a right hand."""
    anchor: np.ndarray
    """(T, 3): the wrist, or the nose."""
    centre: np.ndarray
    up: np.ndarray
    size_m: np.ndarray
    radius_m: np.ndarray
    """Of the first crop."""
    worth: np.ndarray
    """From 0 to 1: whether it is large enough, in the picture and turned so that it can be read."""

    def __getitem__(self, chosen: np.ndarray | int) -> "Targets":
        return Targets(*(getattr(self, field.name)[chosen] for field in fields(self)))

    def cameras(self) -> CropCameras:
        return aim_at(self.centre, self.up, self.radius_m, self.mirrored)


def hand_targets(joints: np.ndarray, photo: Photo) -> Targets:
    """Return each person's left and then right hand, from their joints (N, 55, 3)."""
    wrist, elbow, knuckle = (joints[:, pair].reshape(-1, 3) for pair in (WRISTS, ELBOWS, KNUCKLES))
    size_m = HAND_PER_PALM * length(knuckle - wrist)
    # The body's own guess at a wrist's bend is rough, so the forearm has as much say.
    along = unit(unit(knuckle - wrist) + unit(wrist - elbow))
    centre = wrist + 0.45 * size_m[:, None] * along
    rows, sides = np.divmod(np.arange(len(wrist)), 2)
    worth = _legible(centre, size_m, photo, HAND_PX)
    return Targets(rows, sides == 1, wrist, centre, along, size_m, HAND_CROP / 2 * size_m, worth)


def face_targets(keypoints3d: np.ndarray, head_turns: np.ndarray, photo: Photo) -> Targets:
    """Return each person's face, from their keypoints (N, 17, 3) and their head's rotation (N, 3, 3)."""
    nose, left, right = (keypoints3d[:, KEYPOINT[name]] for name in ("nose", "left_ear", "right_ear"))
    size_m, forward = FACE_PER_EARS * length(left - right), head_turns[..., 2]
    centre = nose - 0.25 * size_m[:, None] * forward
    worth = _legible(centre, size_m, photo, FACE_PX) * ramp(-(forward * unit(centre)).sum(-1), 0, 0.35)
    rows, mirrored = np.arange(len(nose)), np.zeros(len(nose), bool)
    return Targets(rows, mirrored, nose, centre, head_turns[..., 1], size_m, FACE_CROP / 2 * size_m, worth)


def _legible(centre: np.ndarray, size_m: np.ndarray, photo: Photo, range_px: tuple[int, int]) -> np.ndarray:
    size_px = size_m * photo.intrinsics[1, 1] / centre[:, 2].clip(_NEAREST_M)
    in_view = ramp(_inset_px(centre, photo) / size_px, -0.1, 0.15) * (centre[:, 2] > _NEAREST_M)
    return ramp(size_px, *range_px) * in_view


def _inset_px(points: np.ndarray, photo: Photo) -> np.ndarray:
    """Return how far inside the picture's edge each point (..., 3) appears."""
    pixels = project(points, photo.intrinsics, photo.distortion)
    return np.minimum(pixels, photo.rgb.shape[1::-1] - pixels).min(-1)


def trust_in(part: Part, sight: Sight, chosen: np.ndarray, everyone: Targets, photo: Photo) -> np.ndarray:
    """Return how surely each sight is of the target that it was meant for, `everyone[chosen]`."""
    own, rays = everyone[chosen], sight.rays()
    distance_m = length(own.anchor)
    # Misses (sights, targets) are across the line of sight, in sizes of the part.
    seen = unit(rays[:, part.anchor])
    misses = length(seen[:, None] - unit(everyone.anchor)) * (distance_m / own.size_m)[:, None]
    miss = misses[np.arange(len(chosen)), chosen]
    # Where two could be meant, the one in front hides the other. Left and right are told apart by `leftness`.
    behind = np.tanh((length(everyone.anchor) - distance_m[:, None]) / 0.3)
    rivals = (everyone.row != own.row[:, None]) & (everyone.mirrored == own.mirrored[:, None])
    lead = np.where(rivals & np.isfinite(misses), misses + 0.3 * behind, 9).min(1) - miss
    zoom = np.abs(np.log(sight.tan_half * length(own.centre) / own.radius_m))
    tests = [
        own.worth,
        ramp(sight.presence, 0.4, 0.8),
        ramp(sight.leftness, 0.3, 0.6),
        ramp(miss, 0.7, 0.45),
        ramp(lead, -0.05, 0.1),
        ramp(zoom, 1.0, 0.7),
        ramp((_inset_px(rays, photo) > 0).mean(1), 0.5, 0.9),
    ]
    return np.prod(tests, 0)
