"""Fills in fingers, jaws and expressions from a second look at the full picture."""

from dataclasses import dataclass

import numpy as np

from hypocap.body.hands import RELAXED_ANGLES, RELAXED_HANDS, hand_rotations
from hypocap.body.skeleton import BODY_JOINTS, JOINT, LEFT_FINGERS, RIGHT_FINGERS
from hypocap.capture import Capture
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.rotations import matrix_to_rotvec, rotate, rotvec_to_matrix
from hypocap.pipeline.details_sight import FACE, HAND, Networks, Part, Photo, Sight, describe, look
from hypocap.pipeline.details_targets import (
    ELBOWS,
    HEAD,
    KNUCKLES,
    WRISTS,
    Targets,
    face_targets,
    hand_targets,
    ramp,
    trust_in,
)

JAW = JOINT["jaw"]
FINGERS = np.array([np.r_[LEFT_FINGERS], np.r_[RIGHT_FINGERS]])

# The 90% radii of the relaxed pose among `sample_hands` and `sample_faces`. The eyes are never read.
UNREAD_FINGERS_RAD = np.array([0.86, 1.03, 0.73] * 4 + [0.65, 0.45, 0.5])
UNREAD_JAW_RAD, UNREAD_EYES_RAD = 0.2, 0.5
_UNSTATED_RAD = 0.8
"""The doubt in a wrist or a head that comes without a `rotation_spread`."""
_WRIST_BEND_RAD, _HEAD_TURN_RAD = (2.1, 1.6), (1.0, 0.6)
"""A reading is doubted if it bends the wrist, or turns the head from the body's estimate, this far."""
_SWEEP = 0.8
"""A turn about a random axis moves a point by about this share of its angle times its lever."""


@dataclass(frozen=True)
class Reading:
    """R hands or faces."""

    values: np.ndarray
    """A hand's 20 angles, or the jaw's opening and then the expression."""
    turn: np.ndarray
    """(R, 3, 3): the whole rotation of the wrist or the head, in the camera frame."""
    spread_rad: np.ndarray
    """Of that rotation, and then of the 15 finger joints or the jaw."""


def interpret(networks: Networks, part: Part, sight: Sight) -> Reading:
    features, crop_from_frame = describe(part, sight)
    values, rotvec, spread_rad = networks(f"details.{part.name}_pose", features)
    turn = sight.camera_from_crop @ crop_from_frame @ rotvec_to_matrix(rotvec)
    turn[np.linalg.det(turn) < 0, :, 0] *= -1  # The right hand is the left one reflected in x.
    return Reading(values, turn, spread_rad)


class Details:
    """Reads hands and faces. Its networks are loaded when someone is first large enough to need them."""

    def __init__(self, runtime: Networks) -> None:
        self.runtime = runtime

    def read(self, rgb: np.ndarray, capture: Capture) -> Capture:
        """Return a capture of one frame with its hands and faces, given that frame at full size."""
        if not len(capture):
            return capture
        out = _unread(capture)
        photo = Photo(rgb, capture.intrinsics[0], capture.distortion)
        skeleton = out.body.skeleton(out.rotations, out.shape, out.translation)
        hands = hand_targets(skeleton.joints, photo)
        faces = face_targets(out.body.keypoints(skeleton, out.shape), skeleton.turns[:, HEAD], photo)
        for part, targets, apply in ((HAND, hands, _apply_hands), (FACE, faces, _apply_faces)):
            chosen = np.flatnonzero((targets.worth > 0) & ~capture.filled[targets.row])
            if len(chosen):
                sight = look(self.runtime, part, photo, targets[chosen].cameras())
                trust = trust_in(part, sight, chosen, targets, photo)
                apply(out, skeleton.turns, targets[chosen], interpret(self.runtime, part, sight), trust)
        raw = np.where(np.isnan(capture.raw_rotations[:, :1]), capture.raw_rotations, out.rotations)
        out = out.replace(raw_rotations=raw).posed()
        _spread_places(out)
        return out


def _unread(capture: Capture) -> Capture:
    """Return a copy with relaxed hands and neutral faces, whose changed fields may be written to."""
    rotations, doubt = capture.rotations.copy(), capture.rotation_spread.copy()
    rotations[:, BODY_JOINTS:], rotations[:, FINGERS.ravel()] = 0, RELAXED_HANDS
    doubt[:, BODY_JOINTS:] = UNREAD_EYES_RAD
    doubt[:, JAW], doubt[:, FINGERS] = UNREAD_JAW_RAD, UNREAD_FINGERS_RAD
    neutral = np.zeros_like(capture.expression)
    spread = capture.spread.copy()
    return capture.replace(rotations=rotations, rotation_spread=doubt, expression=neutral, spread=spread)


def hand_gain(reading: Reading) -> np.ndarray:
    """Return 0 where the fingers are expected to be no better than relaxed ones, rising to 1."""
    return ramp(reading.spread_rad[:, 1:].mean(1) / UNREAD_FINGERS_RAD.mean(), 1.0, 0.8)


def trusted_angles(reading: Reading, trust: np.ndarray) -> np.ndarray:
    """Return angles (R, 5, 4) that go from the relaxed hand's to the reading's as trust rises to 1."""
    return RELAXED_ANGLES + trust[:, None, None] * (reading.values.reshape(-1, 5, 4) - RELAXED_ANGLES)


def _apply_hands(
    out: Capture, turns: np.ndarray, hands: Targets, reading: Reading, trust: np.ndarray
) -> None:
    rows, side = hands.row, hands.mirrored.astype(int)
    wrist, elbow, knuckle = (np.take(pair, side) for pair in (WRISTS, ELBOWS, KNUCKLES))
    rest = out.body.joints
    forearm, palm = unit(rest[wrist] - rest[elbow]), unit(rest[knuckle] - rest[wrist])
    bend = np.arccos((rotate(turns[rows, elbow], forearm) * rotate(reading.turn, palm)).sum(-1).clip(-1, 1))
    trust = trust * hand_gain(reading) * ramp(bend, *_WRIST_BEND_RAD)

    angles = trusted_angles(reading, trust)
    either = hand_rotations(np.stack([angles, angles], 1)).reshape(-1, 2, 15, 3)
    fingers = rows[:, None], FINGERS[side]
    out.rotations[fingers] = either[np.arange(len(rows)), side]
    out.rotation_spread[fingers] = _mixed(reading.spread_rad[:, 1:], UNREAD_FINGERS_RAD, trust[:, None])

    # A palm is turned over by the forearm, so the elbow takes half of the twist. No joint moves by that.
    correction = _correction(out, (rows, wrist), turns, reading, trust)
    twist = (rotate(turns[rows, elbow], forearm) * correction).sum(-1, keepdims=True)
    roll = rotvec_to_matrix(forearm * twist / 2)
    out.rotations[rows, elbow] = matrix_to_rotvec(rotvec_to_matrix(out.rotations[rows, elbow]) @ roll)
    _turn(out, (rows, wrist), rotvec_to_matrix(correction) @ turns[rows, wrist], turns[rows, elbow] @ roll)


def _apply_faces(
    out: Capture, turns: np.ndarray, faces: Targets, reading: Reading, trust: np.ndarray
) -> None:
    rows = faces.row
    trust = trust * ramp(length(matrix_to_rotvec(reading.turn @ turns[rows, HEAD].mT)), *_HEAD_TURN_RAD)
    values = trust[:, None] * reading.values
    out.rotations[rows, JAW, 0], out.expression[rows] = values[:, 0], values[:, 1:]
    out.rotation_spread[rows, JAW] = _mixed(reading.spread_rad[:, 1], UNREAD_JAW_RAD, trust)
    correction = rotvec_to_matrix(_correction(out, (rows, HEAD), turns, reading, trust))
    _turn(out, (rows, HEAD), correction @ turns[rows, HEAD], turns[rows, JOINT["neck"]])


def _correction(
    out: Capture, joints: tuple, turns: np.ndarray, reading: Reading, trust: np.ndarray
) -> np.ndarray:
    """Weigh the reading against the body's estimate: narrow the spread and return the turn (R, 3)."""
    before, read = np.nan_to_num(out.rotation_spread[joints], nan=_UNSTATED_RAD), reading.spread_rad[:, 0]
    share = before**2 / (before**2 + read**2)
    out.rotation_spread[joints] = _mixed(np.sqrt(share) * read, before, trust)
    return (trust * share)[:, None] * matrix_to_rotvec(reading.turn @ turns[joints].mT)


def _turn(out: Capture, joints: tuple, whole: np.ndarray, parent: np.ndarray) -> None:
    out.rotations[joints] = matrix_to_rotvec(parent.mT @ whole)


def _mixed(read: np.ndarray, unread: np.ndarray | float, trust: np.ndarray) -> np.ndarray:
    """Return the spread of a reading that is right with probability `trust`."""
    return np.sqrt(trust * read**2 + (1 - trust) * unread**2)


def _spread_places(out: Capture) -> None:
    """Set `spread` beyond the wrists and the head: theirs, and what each doubtful turn on the way sweeps."""
    parents = np.array(out.body.parents)
    joints = above = np.arange(BODY_JOINTS, len(parents))
    variance = np.zeros((len(out), len(joints)))
    for _ in range(3):
        going = above >= BODY_JOINTS
        above = np.where(going, parents[above], above)
        lever_m = length(out.joints[:, joints] - out.joints[:, above])
        doubt = np.nan_to_num(out.rotation_spread[:, above], nan=_UNSTATED_RAD)
        variance += going * (_SWEEP * doubt * lever_m) ** 2
    out.spread[:, joints] = np.sqrt(out.spread[:, above] ** 2 + variance)
