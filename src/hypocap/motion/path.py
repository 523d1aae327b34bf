"""The path through each frame's candidate poses that best trades their scores against smoothness.

A row's candidates are its own answer, that answer with left and right mistaken in three ways, and its
hypotheses.
"""

import numpy as np

from hypocap.body.model import forward_kinematics
from hypocap.body.skeleton import BODY_JOINTS, JOINT, mirror_pose
from hypocap.capture import Capture
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.rotations import (
    matrix_to_rotvec,
    quaternion_to_rotvec,
    rotate,
    rotvec_to_matrix,
    rotvec_to_quaternion,
)
from hypocap.motion.legs import ANKLES, BALLS, HIPS, KNEES
from hypocap.motion.rows import pinned, spreads
from hypocap.motion.series import chunks, moving_mean, rising

_LEGS = HIPS + KNEES + ANKLES + BALLS
_PAIRS = [("shoulder", "hip"), ("knee", "ankle"), ("elbow", "wrist")]
_WATCHED = [JOINT[f"{side}_{name}"] for pair in _PAIRS for side in ("left", "right") for name in pair]
"""Two joints for each part: the trunk's two sides, the legs, the arms."""
_PART = np.zeros(BODY_JOINTS, int)
"""The part that each joint's rotation moves."""
_PART[_LEGS] = [2, 3] * 4
_PART[JOINT["left_shoulder"] :] = [4, 5] * 3
_MISTAKE_COSTS = (0.0, 3.0, 3.0, 4.0)
"""Log-odds against: no mistake, swapped legs, a reflected body, and both."""
_REFLECTED = (2, 3)
_HYPOTHESIS_COST = 0.5
_VERDICTS_PER_S = 15.0
"""How many independent opinions the scores give in a second, however many frames there are."""
_SPEED_M_S = 2.0
_TAIL = 6.0
"""The degrees of freedom of the Student's t distribution of a joint's steps."""
_SAME_MODE = 1.6
"""Two poses are of one mode if no joint lies further apart than this many of its usual spreads."""
_LEAST_SPREAD_M = 0.05
_PIN_REACH_S = 1.0


def swap_legs(poses: np.ndarray) -> np.ndarray:
    """Give each leg of poses (..., 22, 3) the other's pose."""
    swapped = poses.copy()
    swapped[..., _LEGS, :] = mirror_pose(poses)[..., _LEGS, :]
    return swapped


def reflect(poses: np.ndarray, translation: np.ndarray) -> np.ndarray:
    """Return the poses (N, 22, 3) that look the same with near and far, and left and right, swapped."""
    ray = unit(translation)
    reflected = mirror_pose(poses)
    in_depth = np.eye(3) - 2 * ray[:, :, None] * ray[:, None]
    reflected[:, 0] = matrix_to_rotvec(in_depth @ rotvec_to_matrix(poses[:, 0]) * [-1, 1, 1])
    return reflected


def best_path(capture: Capture, rows: np.ndarray, turns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the chosen poses (T, 22, 3) and positions (T, 3) of one person's `rows`.

    `turns` (T, 3, 3) takes out the camera's rotation.
    """
    times = rising(capture.times[capture.frame[rows]])
    spread_m = spreads(capture.spread[rows][:, _WATCHED], 0.08)
    usual = np.median(spread_m, axis=0).clip(_LEAST_SPREAD_M)
    costs, mistakes = _costs(capture, rows, times), len(_MISTAKE_COSTS)
    places = np.empty((*costs.shape, len(_WATCHED), 3), np.float32)
    for part in chunks(len(rows), 128):
        places[part] = _places(capture, rows[part], turns[part])
        # The row's own answer is already a mean, and so steadier than any hypothesis of its mode.
        own, drawn = places[part, :1], places[part, mistakes:]
        np.copyto(drawn, own, where=np.repeat(~_differs(drawn, own, usual), 2, -1)[..., None])
    pins = pinned(capture, rows)
    for pin in np.flatnonzero(pins):  # A pin vouches for its mode in the frames around it too.
        near = np.flatnonzero(np.abs(times - times[pin]) < _PIN_REACH_S)
        costs[near] += _step_costs(
            places[near] - places[pin, mistakes], times[near, None] - times[pin], usual
        )
    chosen = _viterbi(times, places, costs, np.maximum(spread_m, usual))

    poses, translation = capture.raw_rotations[rows, :BODY_JOINTS], capture.raw_translation[rows]
    for part in chunks(len(rows)):
        at = part.start + np.flatnonzero(chosen[part])
        best = places[at, chosen[at]]
        replaced = _differs(best, places[at, 0], usual) | (pins[at] | (chosen[at] < mistakes))[:, None]
        # The parts that are replaced take the mean of the hypotheses that agree with the chosen one on them.
        agree = ~(_differs(places[at], best[:, None], usual) & replaced[:, None]).any(-1)
        agree &= np.isfinite(costs[at])
        agree[:, :mistakes] = False
        agree[np.arange(len(at)), chosen[at]] = True
        pose, place = _mean(*_candidates(capture, rows[at]), agree, chosen[at])
        poses[at] = np.where(replaced[:, _PART, None], pose, poses[at])
        translation[at] = np.where(replaced[:, :1], place, translation[at])
    # A path and its reflection are equally smooth, so the frames decide between them, the surer ones more.
    votes = spread_m.mean(1).clip(_LEAST_SPREAD_M) ** -2
    if not pins.any() and np.average(np.isin(chosen, _REFLECTED), weights=votes) > 0.5:
        poses = reflect(poses, translation)
    return poses, translation


def _differs(one: np.ndarray, other: np.ndarray, spread_m: np.ndarray) -> np.ndarray:
    """Return which parts (..., 6) of two poses lie in different modes. With the trunk, all do."""
    far = length(one - other) > _SAME_MODE * spread_m
    parts = far[..., ::2] | far[..., 1::2]
    return parts | parts[..., :2].any(-1, keepdims=True)


def _mean(
    poses: np.ndarray, places: np.ndarray, members: np.ndarray, chosen: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Average the candidates that are `members` (T, K), which lie around the `chosen` one."""
    quaternions, shares = rotvec_to_quaternion(poses), members / members.sum(1, keepdims=True)
    side = np.sign((quaternions * quaternions[np.arange(len(chosen)), chosen, None]).sum(-1, keepdims=True))
    pose = quaternion_to_rotvec((shares[..., None, None] * side * quaternions).sum(1))
    return pose, (shares[..., None] * places).sum(1)


def _candidates(capture: Capture, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return poses (T, K, 22, 3) and positions (T, K, 3)."""
    own, place = capture.raw_rotations[rows, :BODY_JOINTS], capture.raw_translation[rows]
    reflected = reflect(own, place)
    poses = np.stack([own, swap_legs(own), reflected, swap_legs(reflected)], 1)
    places = np.repeat(place[:, None], poses.shape[1], 1)
    return (
        np.concatenate([poses, np.nan_to_num(capture.hypothesis_rotations[rows])], 1),
        np.concatenate([places, np.nan_to_num(capture.hypothesis_translation[rows])], 1),
    )


def _places(capture: Capture, rows: np.ndarray, turns: np.ndarray) -> np.ndarray:
    """Return where each candidate puts the watched joints (T, K, W, 3), from the pelvis."""
    poses = _candidates(capture, rows)[0]
    local = rotvec_to_matrix(poses.reshape(-1, BODY_JOINTS, 3))
    rest = capture.body.rest_joints(capture.shape[rows[:1]])
    places = forward_kinematics(local, rest, capture.body.parents[:BODY_JOINTS])[1][:, _WATCHED]
    return rotate(turns[:, None, None], places.reshape(*poses.shape[:2], -1, 3)).astype(np.float32)


def _costs(capture: Capture, rows: np.ndarray, times: np.ndarray) -> np.ndarray:
    """Return what each candidate (T, K) costs; infinity where it is missing or a pin rules it out."""
    scores, pins, mistakes = capture.scores[rows], pinned(capture, rows), len(_MISTAKE_COSTS)
    behind = np.nan_to_num(scores[:, :1] - scores + _HYPOTHESIS_COST, nan=np.inf, posinf=np.inf)
    costs = np.concatenate([np.tile(_MISTAKE_COSTS, (len(rows), 1)), behind], 1)
    if len(rows) > 1:
        costs *= np.minimum(np.gradient(times) * _VERDICTS_PER_S, 1)[:, None]
    # Someone who pins a frame has seen the scores mislead, so around it they count for little.
    costs[moving_mean(times, pins, _PIN_REACH_S) > 0] *= 0.1
    costs[pins] = np.where(np.arange(costs.shape[1]) == mistakes, 0, np.inf)
    return costs


def _step_costs(steps: np.ndarray, elapsed_s: np.ndarray, spread_m: np.ndarray) -> np.ndarray:
    """Return how unlikely (...) it is that the watched joints move by `steps` (..., W, 3) in that time."""
    variance = (spread_m / 2) ** 2 + (_SPEED_M_S * elapsed_s[..., None]) ** 2
    return (_TAIL + 3) / 2 * np.log1p(np.einsum("...x,...x", steps, steps) / (_TAIL * variance)).sum(-1)


def _viterbi(times: np.ndarray, places: np.ndarray, costs: np.ndarray, spread_m: np.ndarray) -> np.ndarray:
    count, options = costs.shape
    came_from, total = np.zeros((count, options), np.int32), costs[0]
    elapsed_s = np.diff(times)[:, None, None]
    # A jump to or from a doubtful frame is cheap, so that such frames cannot drag sure ones into their mode.
    spread_m = np.hypot(spread_m[1:], spread_m[:-1])[:, None, None] / np.sqrt(2)
    for part in chunks(count - 1, 128):
        steps = places[1:][part, None] - places[:-1][part, :, None]
        for at, moves in enumerate(_step_costs(steps, elapsed_s[part], spread_m[part]), part.start + 1):
            ways = total[:, None] + moves
            came_from[at], total = ways.argmin(0), ways.min(0) + costs[at]
    chosen = np.full(count, total.argmin())
    for at in range(count - 1, 0, -1):
        chosen[at - 1] = came_from[at, chosen[at]]
    return chosen
