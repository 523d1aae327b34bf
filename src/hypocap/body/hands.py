"""Hands and faces that a person can make: the relaxed ones, and random ones.

A hand is described by 20 anatomical angles (5, 4): a row for each of index, middle, little finger, ring
finger and thumb. A finger has its spread towards the thumb, then the flexion of its three joints. The thumb
has its swing across the palm, its closing towards the index, then the flexion of its two outer joints.
Zero is the rest pose's flat hand.
"""

import numpy as np

from hypocap.geometry.arrays import Array, like, namespace
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix

EXPRESSION_NAMES = (
    *("smile", "frown", "pucker", "mouth_stretch", "sneer", "cheek_puff"),
    *("brows_up", "brows_down", "left_blink", "right_blink"),
)
MAX_JAW_RAD = 0.4
"""The widest opening, a turn about the jaw's x axis."""

LOWEST_RAD = np.radians([[-12, -20, -3, -5], [-12, -20, -3, -5], [-25, -20, -3, -5], [-15, -20, -3, -5],
                         [-45, -12, -12, -25]])  # fmt: skip
HIGHEST_RAD = np.radians([[20, 88, 105, 80], [12, 88, 105, 80], [12, 92, 105, 80], [10, 90, 105, 80],
                          [45, 48, 58, 80]])  # fmt: skip

# The axis of each of the 20 angles, in a left hand: it lies along x with its palm down and its thumb at +z.
_FINGER_AXES = ((0, -1, 0), (0, 0, -1), (0, 0, -1), (0, 0, -1))
_THUMB_AXES = ((1, 0, 0), (0, 0.69, 0.724), (0.6, 0.797, -0.07), (0.6, 0.797, -0.07))
_AXES = (*[_FINGER_AXES] * 4, _THUMB_AXES)
_MIRROR = np.array([1, -1, -1], np.float32)

_STRAIGHT, _CURLED = (0, 4, 2), (78, 98, 62)
_THUMB_OUT, _THUMB_TUCKED = (-32, 0, -4, -8), (14, 12, 38, 42)
# Each family's share, the fan of its fingers, their flexions (index, middle, little, ring) and its thumb.
_FAMILIES = {
    "relaxed": (30, 0, [(16, 24, 12), (21, 31, 15), (27, 35, 18), (25, 35, 17)], (0, 24, 12, 14)),
    "flat": (7, -7, [_STRAIGHT] * 4, (-18, 42, 8, 0)),
    "spread": (9, 15, [(-4, 4, 2)] * 4, _THUMB_OUT),
    "fist": (10, -3, [_CURLED] * 4, _THUMB_TUCKED),
    "handle": (11, -3, [(42, 64, 36), (52, 70, 40), (60, 66, 40), (57, 72, 40)], (24, 10, 22, 30)),
    "ball": (8, 10, [(20, 42, 26)] * 4, (14, 0, 10, 24)),
    "pinch": (6, 2, [(46, 46, 24), (28, 30, 14), (12, 20, 12), (20, 26, 12)], (10, 14, 10, 18)),
    "plate": (4, -5, [(58, 12, 6)] * 4, (18, 20, 8, 0)),
    "hook": (3, 0, [(6, 80, 56)] * 4, (-12, 20, 10, 20)),
    "point": (6, 0, [_STRAIGHT, _CURLED, _CURLED, _CURLED], _THUMB_TUCKED),
    "two": (3, 12, [_STRAIGHT, _STRAIGHT, (66, 92, 55), (62, 95, 55)], (32, 16, 40, 36)),
    "thumb_up": (3, -3, [_CURLED] * 4, _THUMB_OUT),
}
_FAN = np.array([1, 0.2, -1.2, -0.5])
_SHARES = np.array([family[0] for family in _FAMILIES.values()]) / 100
_FAMILY_ANGLES = np.radians(
    [[*np.column_stack([fan * _FAN, fingers]), thumb] for _, fan, fingers, thumb in _FAMILIES.values()]
)
RELAXED_ANGLES = _FAMILY_ANGLES[0]


def finger_turns(angles_rad: Array) -> Array:
    """Return the local rotations (..., 15, 3, 3) of a left hand's joints, from its angles (..., 5, 4)."""
    turns = rotvec_to_matrix(angles_rad[..., None] * like(_AXES, angles_rad))
    # The spread fades as a knuckle bends, since it turns the finger within the bent plane.
    knuckles = turns[..., 1, :, :] @ turns[..., 0, :, :]
    joints = namespace(turns).stack([knuckles, turns[..., 2, :, :], turns[..., 3, :, :]], -3)
    return joints.reshape(*angles_rad.shape[:-2], 15, 3, 3)


def hand_rotations(angles_rad: np.ndarray) -> np.ndarray:
    """Return joints 25 to 54 (..., 30, 3) from the angles (..., 2, 5, 4) of the left and the right hand."""
    rotations = matrix_to_rotvec(finger_turns(angles_rad)).astype(np.float32)
    return np.concatenate([rotations[..., 0, :, :], rotations[..., 1, :, :] * _MIRROR], -2)


RELAXED_HANDS = hand_rotations(np.stack([RELAXED_ANGLES] * 2))
"""(30, 3): joints 25 to 54 of hands that hold nothing."""


def sample_angles(rng: np.random.Generator, count: int) -> np.ndarray:
    """Return the angles (count, 5, 4) of single hands: grasps and gestures, and the ways between them."""
    start, end = _FAMILY_ANGLES[rng.choice(len(_SHARES), (2, count), p=_SHARES)]
    angles = start + rng.beta(0.5, 2.5, (count, 1, 1)) * (end - start)
    # Tendons couple the joints of a finger, and the fingers of a hand.
    curl = rng.normal(0, 0.12, (count, 1, 1)) + rng.normal(0, 0.11, (count, 5, 1))
    angles += curl * [0, 0.9, 1, 0.65] + rng.normal(0, 1, angles.shape) * [0.035, 0.08, 0.08, 0.06]
    angles[:, 4] += rng.normal(0, 0.13, (count, 4))
    angles[:, :4, 0] *= np.cos(angles[:, :4, 1])
    return angles.clip(LOWEST_RAD, HIGHEST_RAD)


def sample_hands(rng: np.random.Generator, count: int) -> np.ndarray:
    """Return joints 25 to 54 (count, 30, 3). The commonest hand is a relaxed one."""
    return hand_rotations(sample_angles(rng, 2 * count).reshape(count, 2, 5, 4))


# Each mood's share, its jaw opening as a share of the widest, and its expression.
_MOODS: dict[str, tuple[int, float, dict[str, float]]] = {
    "neutral": (28, 0, {}),
    "speaking": (16, 0.4, {"mouth_stretch": 0.2, "brows_up": 0.2}),
    "smiling": (14, 0.05, {"smile": 1}),
    "laughing": (9, 0.6, {"smile": 1, "sneer": 0.3, "left_blink": 0.3, "right_blink": 0.3}),
    "surprised": (7, 0.9, {"brows_up": 1, "pucker": 0.3}),
    "shouting": (6, 1, {"brows_down": 0.8, "sneer": 0.5, "mouth_stretch": 0.5}),
    "straining": (6, 0.1, {"brows_down": 1, "sneer": 0.7, "mouth_stretch": 0.9}),
    "sad": (6, 0, {"frown": 1, "brows_up": 0.3}),
    "whistling": (5, 0.1, {"pucker": 1}),
    "blowing": (3, 0, {"cheek_puff": 1, "pucker": 0.3}),
}
_MOOD_SHARES = np.array([mood[0] for mood in _MOODS.values()]) / 100
_MOOD_FACES = np.array(
    [[jaw, *(parts.get(name, 0) for name in EXPRESSION_NAMES)] for _, jaw, parts in _MOODS.values()]
)


def sample_faces(rng: np.random.Generator, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the jaw's rotation (count, 3) and the expression (count, 10), each part from 0 to 1."""
    faces = _MOOD_FACES[rng.choice(len(_MOOD_SHARES), count, p=_MOOD_SHARES)]
    faces = faces * rng.uniform(0.3, 1, (count, 1)) * rng.uniform(0.7, 1.2, faces.shape)
    faces[:, 1:] += rng.exponential(0.15, (count, 10)) * (rng.random((count, 10)) < 0.2)
    faces[:, -2:] += (rng.random((count, 1)) < 0.12) * rng.uniform(0.4, 1.2, (count, 1))
    faces = faces.clip(0, 1).astype(np.float32)
    jaw = np.zeros((count, 3), np.float32)
    jaw[:, 0] = MAX_JAW_RAD * faces[:, 0]
    jaw[:, 1] = jaw[:, 0] * rng.normal(0, 0.08, count)
    return jaw, faces[:, 1:].copy()
