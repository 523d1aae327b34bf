"""What the landmark networks see in generated close-ups and in real photos, as examples for the heads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cache
from itertools import islice

import numpy as np

from hypocap.body.hands import finger_turns
from hypocap.body.model import default_body, forward_kinematics
from hypocap.body.skeleton import EXPRESSIONS, KEYPOINT
from hypocap.datasets.labelled import VISIBLE, Labelled
from hypocap.geometry.arrays import Array, length, like, namespace
from hypocap.geometry.cameras import default_intrinsics, unproject
from hypocap.geometry.rotations import rotate
from hypocap.networks.details_contract import CLUES, FACE_MARKS
from hypocap.pipeline.details import FINGERS
from hypocap.pipeline.details_sight import FACE, HAND, Networks, Part, Photo, Sight, aim_at, describe, look
from hypocap.pipeline.details_targets import FACE_CROP, HEAD, WRISTS, trust_in
from hypocap.training.details_closeups import CloseUp, targets_of

_LEAST_VISIBLE = 0.4
_FACE_PER_EYES = 2.8
_CLOSED_LIPS, _UNSMILING_SHARE = 0.04, 0.55


@dataclass(frozen=True)
class Examples:
    features: np.ndarray
    """(N, F)"""
    values: np.ndarray
    """(N, 20) or (N, 11): what the head should answer."""
    turn: np.ndarray
    """(N, 3, 3): the wrist or head, in the landmarks' frame. NaN where unknown."""

    def __len__(self) -> int:
        return len(self.features)

    def __getitem__(self, rows: np.ndarray | slice) -> "Examples":
        return Examples(*(getattr(self, field.name)[rows] for field in fields(self)))

    @classmethod
    def join(cls, parts: Sequence["Examples"]) -> "Examples":
        columns = ([getattr(part, field.name) for part in parts] for field in fields(cls))
        return cls(*(np.concatenate(column, dtype=np.float32) for column in columns))


def generated(networks: Networks, part: Part, close_ups: Iterator[CloseUp], count: int) -> Examples:
    """Look at `count` close-ups as a run would, and keep those that it would trust at all."""
    examples = []
    for close_up in islice((c for c in close_ups if c.visible >= _LEAST_VISIBLE), count):
        chosen, truth = np.array([close_up.side]), close_up.truth
        targets = targets_of(part, close_up.guess, close_up.photo)
        sight = look(networks, part, close_up.photo, targets[chosen].cameras())
        if trust_in(part, sight, chosen, targets, close_up.photo)[0] > 0:
            features, crop_from_frame = describe(part, sight)
            turns = truth.body.skeleton(truth.rotations, truth.shape, truth.translation).turns
            turn = turns[:, WRISTS[close_up.side] if part is HAND else HEAD] * [1 - 2 * close_up.side, 1, 1]
            in_frame = crop_from_frame.mT @ sight.camera_from_crop.mT @ turn
            examples.append(Examples(features, close_up.values[None], in_frame))
    return Examples.join(examples)


def real_faces(networks: Networks, data: Labelled, least_px: float) -> Iterator[tuple[Photo, Sight]]:
    """Yield what is seen of each face whose labelled eyes and nose are visible and large enough."""
    marks = [KEYPOINT[name] for name in ("left_eye", "right_eye", "nose")]
    places = data.labels.keypoints2d[:, marks]
    large = _FACE_PER_EYES * length(places[:, 0] - places[:, 1]) > least_px
    for row in np.flatnonzero(large & (data.keypoint_visibility[:, marks] == VISIBLE).all(1)):
        rgb = data.pictures[data.labels.frame[row]]
        photo = Photo(rgb, default_intrinsics(rgb.shape[1::-1]))
        left, right, nose = unproject(places[row], photo.intrinsics)[:, None]
        radius = FACE_CROP / 2 * _FACE_PER_EYES * length(left - right)
        cameras = aim_at(nose, np.cross(left - right, nose), radius, np.array([False]))
        yield photo, look(networks, FACE, photo, cameras)


def neutral_faces(sights: Sequence[Sight]) -> Examples:
    """Return, as examples of a neutral face, those surely seen with lips together and no smile."""
    features = np.concatenate([describe(FACE, sight)[0] for sight in sights if sight.presence[0] > 0.9])
    marks = dict(zip(FACE_MARKS, features[:, :-CLUES].reshape(len(features), -1, 3).swapaxes(0, 1), strict=True))
    gap, width = marks[13][:, 1] - marks[14][:, 1], marks[291][:, 0] - marks[61][:, 0]
    smile = width + (marks[61] + marks[291] - marks[13] - marks[14])[:, 1]
    kept = features[(gap < _CLOSED_LIPS * width) & (smile < np.quantile(smile, _UNSMILING_SHARE))]
    return Examples(kept, np.zeros((len(kept), 1 + EXPRESSIONS), np.float32), np.full((len(kept), 3, 3), np.nan))


@cache
def _hand_at_rest() -> tuple[np.ndarray, list[int], np.ndarray]:
    """Return the left wrist's and fingers' places (16, 3) and parents, and each tip from its joint (5, 3)."""
    body, joints = default_body(), [WRISTS[0], *FINGERS[0]]
    tips = []
    for last in FINGERS[0, 2::3]:
        skin = body.template[body.weights[:, last] > 0.5] - body.joints[last]
        tips.append(skin[length(skin).argmax()])
    return body.joints[joints], [-1, *(joints.index(body.parents[j]) for j in joints[1:])], np.array(tips)


def hand_points(local: Array) -> Array:
    """Return a left hand's wrist, 15 joints and 5 tips (N, 21, 3) from its fingers' rotations (N, 15, 3, 3)."""
    xp, (rest, parents, tips) = namespace(local), _hand_at_rest()
    still = 0 * local[:, :1] + like(np.eye(3), local)
    turns, places = forward_kinematics(xp.concatenate([still, local], 1), like(rest[None], local), parents)
    return xp.concatenate([places, places[:, 3::3] + rotate(turns[:, 3::3], like(tips, local))], 1)


def points_of_angles(angles: Array) -> Array:
    return hand_points(finger_turns(angles.reshape(-1, 5, 4)))
