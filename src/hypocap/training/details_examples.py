"""What the landmark networks see in generated close-ups, as examples for the heads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cache
from itertools import islice

import numpy as np

from hypocap.body.hands import finger_turns
from hypocap.body.model import default_body, forward_kinematics
from hypocap.geometry.arrays import Array, length, namespace
from hypocap.geometry.rotations import rotate
from hypocap.pipeline.details import FINGERS
from hypocap.pipeline.details_sight import HAND, Networks, Part, describe, look
from hypocap.pipeline.details_targets import HEAD, WRISTS
from hypocap.training.details_closeups import CloseUp, targets_of

_LEAST_VISIBLE = 0.4
_LEAST_PRESENCE, _LEAST_LEFTNESS = 0.1, 0.15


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
    """Look at `count` close-ups as a run would, and keep all but the plain failures."""
    examples = []
    for close_up in islice((c for c in close_ups if c.visible >= _LEAST_VISIBLE), count):
        chosen, truth = np.array([close_up.side]), close_up.truth
        targets = targets_of(part, close_up.guess, close_up.photo)
        sight = look(networks, part, close_up.photo, targets[chosen].cameras())
        if sight.presence[0] > _LEAST_PRESENCE and sight.leftness[0] > _LEAST_LEFTNESS:
            features, crop_from_frame = describe(part, sight)
            turns = truth.body.skeleton(truth.rotations, truth.shape, truth.translation).turns
            turn = turns[:, WRISTS[close_up.side] if part is HAND else HEAD] * [1 - 2 * close_up.side, 1, 1]
            in_frame = crop_from_frame.mT @ sight.camera_from_crop.mT @ turn
            examples.append(Examples(features, close_up.values[None], in_frame))
    return Examples.join(examples)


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
    """Return a left hand's wrist, 15 joints and 5 tips (N, 21, 3) from local rotations (N, 15, 3, 3)."""
    xp, (rest, parents, tips) = namespace(local), _hand_at_rest()
    rest, tips, still = (xp.asarray(array, dtype=local.dtype) for array in (rest, tips, np.eye(3)))
    turns, places = forward_kinematics(
        xp.concatenate([0 * local[:, :1] + still, local], 1), rest[None], parents
    )
    return xp.concatenate([places, places[:, 3::3] + rotate(turns[:, 3::3], tips)], 1)


def points_of_angles(angles: Array) -> Array:
    return hand_points(finger_turns(angles.reshape(-1, 5, 4)))
