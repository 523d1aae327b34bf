"""Everyday poses that motion capture lacks, built from anatomical angles in degrees."""

from typing import NamedTuple

import numpy as np

from hypocap.body.skeleton import BODY_JOINTS, JOINT
from hypocap.geometry.arrays import cross, unit
from hypocap.geometry.rotations import frame_from_axes, matrix_to_rotvec, rotvec_to_matrix

LEFT_ARM = [JOINT[f"left_{name}"] for name in ("collar", "shoulder", "elbow", "wrist")]
RIGHT_ARM = [JOINT[f"right_{name}"] for name in ("collar", "shoulder", "elbow", "wrist")]
SPINE = [JOINT[f"spine{level}"] for level in (1, 2, 3)]
MIRROR = np.array([1, -1, -1], np.float32)

Leg = tuple[float, float, float, float]
"""The thigh's swing forward from the vertical, the knee's bend, the spread and the outward twist."""


class Key(NamedTuple):
    lean: float
    """The pelvis's forward tilt."""
    curl: float
    """The spine's forward bend."""
    left: Leg
    right: Leg | None = None
    """None makes it like the left."""


class Stance(NamedTuple):
    """Poses anywhere between two keys."""

    odds: float
    jitter: float
    start: Key
    end: Key
    roll: float = 0.0
    """A turn about the spine, for lying on one side."""


STANDING = {
    "feet level": Stance(5, 2, Key(0, 0, (0, 2, -4, 6)), Key(2, 3, (2, 8, 6, 12))),
    "weight on one leg": Stance(
        3, 3, Key(0, 0, (6, 12, 0, 10), (-2, 2, -4, 5)), Key(0, 3, (18, 28, 7, 22), (-3, 2, -3, 8))
    ),
    "ankles crossed": Stance(
        0.4, 2, Key(0, 0, (12, 14, -14, 10), (-3, 2, -5, 5)), Key(0, 3, (20, 35, -14, 25), (-3, 2, -6, 5))
    ),
    "heel strike": Stance(
        2, 3, Key(2, 0, (12, 5, -2, 5), (-6, 14, -2, 5)), Key(4, 3, (26, 8, -2, 5), (-15, 22, -2, 5))
    ),
    "leg swing": Stance(
        2, 3, Key(3, 0, (14, 16, -2, 5), (-8, 45, -2, 5)), Key(3, 3, (-6, 6, -2, 5), (26, 50, -2, 5))
    ),
}
SEATED = {
    "chair": Stance(5, 7, Key(-22, 14, (84, 65, 3, 3)), Key(8, 22, (88, 108, 12, 3))),
    "knees apart": Stance(1.5, 7, Key(-15, 10, (85, 80, 22, 5)), Key(18, 35, (88, 100, 22, 5))),
    "slouch": Stance(1, 6, Key(-45, 22, (72, 25, 0, 8)), Key(-30, 25, (88, 80, 10, 5))),
    "stool": Stance(0.8, 7, Key(-8, 8, (55, 60, 8, 5)), Key(0, 15, (78, 105, 12, 5))),
    "knees crossed": Stance(
        1.2,
        3,
        Key(-22, 15, (108, 85, -20, 15), (84, 85, -8, 0)),
        Key(-5, 22, (110, 100, -22, 15), (84, 98, -8, 0)),
    ),
    "ankle on knee": Stance(
        0.4,
        4,
        Key(-25, 15, (102, 100, 18, 75), (86, 85, 0, 0)),
        Key(-10, 25, (106, 108, 22, 80), (86, 95, 0, 0)),
    ),
    "horse": Stance(0.8, 5, Key(-4, 0, (35, 45, 26, 5)), Key(20, 18, (65, 95, 24, 0))),
    "bicycle": Stance(
        1, 6, Key(8, 10, (35, 35, 4, 0), (72, 108, 5, 0)), Key(32, 35, (58, 60, 4, 0), (48, 92, 5, 0))
    ),
    "motorcycle": Stance(0.6, 5, Key(-5, 10, (72, 75, 18, 0)), Key(30, 28, (72, 120, 20, 0))),
    "floor, legs out": Stance(0.7, 5, Key(-42, 22, (92, 6, 2, 12)), Key(-15, 35, (96, 18, 20, 18))),
    "floor, knees up": Stance(0.8, 6, Key(-42, 30, (122, 72, 8, 5)), Key(-25, 40, (142, 122, 14, 5))),
    "floor, one knee up": Stance(
        0.4,
        6,
        Key(-38, 25, (135, 105, 8, 5), (92, 10, 8, 20)),
        Key(-22, 35, (140, 120, 8, 5), (92, 120, 35, 75)),
    ),
    "cross-legged": Stance(0.8, 4, Key(-22, 22, (100, 128, 38, 70)), Key(-8, 38, (110, 135, 42, 65))),
}
ACTIVE = {
    "squat": Stance(4, 3, Key(4, 2, (10, 18, 3, 8)), Key(32, 16, (100, 130, 14, 6))),
    "rising": Stance(1.5, 3, Key(12, 6, (22, 30, 3, 5)), Key(32, 22, (84, 102, 6, 3))),
    "crouch": Stance(1.2, 6, Key(15, 25, (92, 138, 14, 5)), Key(20, 40, (118, 145, 22, 8), (85, 142, 14, 5))),
    "ready": Stance(3, 7, Key(10, 5, (18, 25, 10, 10)), Key(35, 18, (52, 72, 22, 10))),
    "lunge": Stance(
        2, 6, Key(4, 0, (25, 25, 3, 5), (-15, 12, 3, 8)), Key(12, 8, (88, 98, 5, 3), (-18, 65, 3, 5))
    ),
    "side lunge": Stance(
        1, 6, Key(8, 5, (22, 30, 15, 15), (3, 6, 20, 10)), Key(32, 15, (72, 92, 28, 10), (18, 8, 42, 10))
    ),
    "run": Stance(
        1.5, 9, Key(8, 5, (28, 35, 0, 3), (-8, 85, 0, 3)), Key(12, 8, (62, 80, 0, 3), (-25, 25, 0, 3))
    ),
    "bend": Stance(1.8, 4, Key(12, 12, (3, 8, 3, 6)), Key(68, 45, (20, 32, 6, 6))),
    "knee lifted": Stance(
        1.2, 5, Key(0, 0, (15, 45, 5, 5), (2, 6, -4, 6)), Key(-4, 8, (92, 105, 12, 15), (3, 8, -4, 6))
    ),
    "leg out": Stance(
        1, 7, Key(4, 0, (8, 15, 12, 5), (4, 10, -3, 6)), Key(12, 0, (12, 15, 48, 12), (6, 14, 6, 8))
    ),
    "leg behind": Stance(
        0.7, 6, Key(8, 0, (-12, 45, 4, 5), (4, 10, -3, 6)), Key(62, -8, (-72, 20, 5, 8), (6, 14, -3, 6))
    ),
    "kneel": Stance(0.8, 5, Key(0, 5, (5, 98, 5, 0)), Key(0, 22, (68, 150, 8, 0))),
    "one knee down": Stance(
        0.6, 5, Key(0, 8, (88, 88, 8, 5), (0, 98, 4, 0)), Key(15, 30, (112, 130, 10, 5), (50, 142, 8, 0))
    ),
    "all fours": Stance(0.3, 7, Key(72, 10, (5, 98, 6, 0)), Key(80, 18, (30, 120, 8, 0))),
}
LYING = {
    "supine": Stance(3, 5, Key(-90, 5, (91, 5, 3, 15)), Key(-82, 22, (100, 22, 10, 18))),
    "knees up": Stance(2, 8, Key(-90, 8, (135, 95, 6, 5), (95, 12, 5, 12)), Key(-80, 30, (142, 110, 8, 5))),
    "reclining": Stance(1.5, 6, Key(-70, 22, (92, 8, 2, 12)), Key(-55, 30, (115, 55, 6, 8))),
    "side": Stance(3, 10, Key(-90, 5, (100, 20, -5, 0)), Key(-90, 35, (160, 95, -6, 0)), roll=88),
    "prone": Stance(1.2, 5, Key(90, -8, (-88, 8, 5, 5)), Key(84, -38, (-86, 55, 8, 5))),
}


class Gesture(NamedTuple):
    """A left arm, in the chest's frame: x outwards, y up and z forwards."""

    odds: float
    upper: tuple[float, float, float]
    bends_towards: tuple[float, float, float]
    elbow: tuple[float, float]
    jitter: float


GESTURES = {
    "hanging": Gesture(22, (0.18, -1, -0.03), (-0.2, 0, 1), (6, 32), 0.05),
    "swinging": Gesture(8, (0.2, -1, 0), (-0.2, 0, 1), (10, 60), 0.17),
    "crossed": Gesture(5, (0.08, -0.88, 0.42), (-1, 0.1, 0.35), (95, 115), 0.04),
    "on the hip": Gesture(4, (0.72, -0.65, -0.3), (-0.7, -0.5, 0.5), (82, 102), 0.05),
    "in a pocket": Gesture(4, (0.3, -0.92, -0.22), (-0.55, 0, 0.85), (38, 62), 0.04),
    "behind the back": Gesture(2, (0.18, -0.88, -0.48), (-1, 0, 0.15), (45, 85), 0.04),
    "clasped": Gesture(6, (0.1, -1, 0.2), (-0.8, 0, 0.65), (42, 82), 0.05),
    "on the lap": Gesture(7, (0.17, -0.95, 0.2), (-0.3, 0, 1), (30, 72), 0.09),
    "holding": Gesture(13, (0.2, -1, 0.08), (-0.4, 0, 1), (68, 112), 0.14),
    "at the chest": Gesture(7, (0.22, -0.92, 0.25), (-0.55, 0.3, 0.8), (105, 138), 0.11),
    "at the face": Gesture(4, (0.28, -0.55, 0.75), (-0.5, 0.8, 0.2), (122, 146), 0.12),
    "reaching": Gesture(8, (0.15, -0.42, 0.88), (-0.45, 0.8, 0.2), (6, 60), 0.22),
    "out to the side": Gesture(5, (0.9, -0.45, 0.1), (0, 0.3, 1), (5, 55), 0.24),
    "waving": Gesture(2.5, (0.88, -0.12, 0.4), (0, 1, 0.2), (65, 115), 0.2),
    "raised": Gesture(3, (0.42, 0.85, 0.3), (-0.7, 0.3, -0.5), (5, 55), 0.2),
    "behind the head": Gesture(1, (0.72, 0.58, 0.35), (-0.7, 0.5, -0.3), (118, 142), 0.1),
}


def turn(axis: int, degrees: np.ndarray) -> np.ndarray:
    """Return rotations (..., 3, 3) about x, y or z."""
    return rotvec_to_matrix(
        np.radians(degrees, dtype=np.float32)[..., None] * np.eye(3, dtype=np.float32)[axis]
    )


def sample_stances(rng: np.random.Generator, stances: dict[str, Stance], n: int) -> np.ndarray:
    """Return poses (n, 22, 3) of the trunk and legs, facing +z, with the arms still in a T."""
    table = list(stances.values())
    keys = np.array(
        [[[k.lean, k.curl, *k.left, *(k.right or k.left)] for k in (s.start, s.end)] for s in table]
    )
    odds, jitter, roll = np.array([(s.odds, s.jitter, s.roll) for s in table]).T
    chosen = rng.choice(len(table), n, p=odds / odds.sum())
    angles = keys[chosen, 0] + rng.random((n, 1)) * (keys[chosen, 1] - keys[chosen, 0])
    angles += rng.standard_normal((n, 10)) * jitter[chosen, None] * [1, 1.2, *[0.8, 1.2, 0.6, 1.2] * 2]
    lean, curl = angles[:, 0], angles[:, 1]

    poses = np.zeros((n, BODY_JOINTS, 3), np.float32)
    poses[:, 0] = matrix_to_rotvec(turn(0, lean) @ turn(1, roll[chosen]))
    poses[:, SPINE, 0] = np.radians(curl)[:, None] * [0.4, 0.35, 0.25]
    # People mostly keep their gaze near the horizon, whatever the trunk does.
    gaze = -np.clip(lean + curl, -35, 60) * rng.uniform(0.2, 0.9, n)
    poses[:, [JOINT["neck"], JOINT["head"]], 0] = np.radians(gaze)[:, None] / 2
    for side, leg, flip in (("left", angles[:, 2:6], 1), ("right", angles[:, 6:], MIRROR)):
        thigh, knee, spread, twist = leg.T
        knee = knee.clip(0, 152)
        hip = turn(0, -thigh - lean) @ turn(2, spread) @ turn(1, twist)
        # A foot lies flat where the ankle lets it, and otherwise hangs.
        flat = thigh - knee
        ankle = np.where((flat > -42) & (flat < 30), flat.clip(-32), rng.uniform(-12, 38, n))
        poses[:, JOINT[f"{side}_hip"]] = matrix_to_rotvec(hip) * flip
        poses[:, JOINT[f"{side}_knee"], 0] = np.radians(knee)
        poses[:, JOINT[f"{side}_ankle"], 0] = np.radians(ankle)
    return poses


def sample_gestures(rng: np.random.Generator, n: int) -> np.ndarray:
    """Return pairs of left arms (n, 2, 4, 3), collar to wrist; the two of a pair make the same gesture."""
    table = list(GESTURES.values())
    odds, upper, towards, elbow, jitter = (np.array(column) for column in zip(*table, strict=True))
    chosen = rng.choice(len(table), (n, 1), p=odds / odds.sum())

    def wobble(*tail: int) -> np.ndarray:
        return 0.9 * rng.standard_normal((n, 1, *tail)) + 0.45 * rng.standard_normal((n, 2, *tail))

    upper = unit(unit(upper[chosen]) + jitter[chosen, None] * wobble(3) * [0.7, 1, 1])
    towards = towards[chosen] + (0.08 + jitter[chosen, None]) * wobble(3)
    bend = elbow[chosen].mean(-1) + np.ptp(elbow[chosen], axis=-1) * (wobble() / 3).clip(-0.6, 0.6)
    # The collar follows the arm: up as it rises, and forwards as it reaches.
    collar = turn(2, 6 + 14 * upper[..., 1] + 3 * wobble()) @ turn(1, -12 * upper[..., 2] + 3 * wobble())
    shoulder = collar.mT @ frame_from_axes(upper, cross(towards, upper))
    pronation = 10 + 28 * wobble()
    forearm = turn(1, -bend.clip(0, 148)) @ turn(0, pronation / 2)
    wrist = turn(0, pronation / 2) @ turn(2, 14 * wobble()) @ turn(1, 7 * wobble())
    return matrix_to_rotvec(np.stack([collar, shoulder, forearm, wrist], 2)).astype(np.float32)
