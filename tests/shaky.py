"""Gives a true capture the errors that the networks make, for tests and benchmarks of `finish`."""

import numpy as np
from scipy.ndimage import gaussian_filter1d

from hypocap.body.model import forward_kinematics
from hypocap.body.skeleton import BODY_JOINTS, JOINTS
from hypocap.geometry.rotations import (
    matrix_to_rotvec,
    quaternion_to_rotvec,
    rotvec_to_matrix,
    rotvec_to_quaternion,
)
from hypocap.motion.path import reflect, swap_legs
from hypocap.motion.stature import stature_m
from hypocap.motion.steady import AIMED_JOINTS, aim_limbs, ray_frames

JOINT_ERROR_M = np.array([0.015, 0.015, 0.04])
TURN_ERROR_RAD = np.array([0.07, 0.07, 0.03])
DEPTH_ERROR = 0.03
SLOW_S = 0.3


def errors(rng, times, shape, white=0.5):
    """Return unit errors, of whose variance `white` changes with every frame and the rest slowly."""
    width = SLOW_S / np.median(np.diff(times))
    margin = int(4 * width) + 1
    slow = gaussian_filter1d(rng.normal(size=(len(times) + 2 * margin, *shape)), width, axis=0)[
        margin:-margin
    ]
    slow *= np.sqrt(2 * np.sqrt(np.pi) * width)
    return np.sqrt(white) * rng.normal(size=slow.shape) + np.sqrt(1 - white) * slow


def episodes(rng, times, per_s, longest_s=0.2):
    """Return which frames fall in brief episodes, away from the ends."""
    starts = rng.uniform(times[0] + 0.2, times[-1] - 0.4, rng.poisson(per_s * np.ptp(times)))
    stops = starts + rng.uniform(0.03, longest_s, len(starts))
    return ((times[:, None] >= starts) & (times[:, None] < stops)).any(1)


def _perturbed(truth, poses, turn_errors, joint_errors):
    rest = truth.body.rest_joints(truth.shape[:1])[:, :BODY_JOINTS]
    turns, places = forward_kinematics(rotvec_to_matrix(poses), rest, truth.body.parents[:BODY_JOINTS])
    frames = ray_frames(truth.translation)
    turns = rotvec_to_matrix(turn_errors * TURN_ERROR_RAD @ frames.mT) @ turns
    targets = places[:, AIMED_JOINTS] + joint_errors * JOINT_ERROR_M @ frames.mT
    return matrix_to_rotvec(aim_limbs(turns, rest, targets))


def _hypotheses(rng, truth, right, wrong, mistaken, count):
    """Return ranked scores and poses, and the mean of the best three. Where `mistaken`, most are `wrong`."""
    frames = len(right)
    astray = mistaken[:, None] & (rng.random((frames, count)) < 0.65)
    scores = 0.6 * (astray + rng.normal(size=astray.shape))
    order = np.argsort(-scores)
    poses = []
    for strays in np.take_along_axis(astray, order, 1).T:
        noise = [0.7 * rng.normal(size=(frames, joints, 3)) for joints in (BODY_JOINTS, len(AIMED_JOINTS))]
        poses.append(_perturbed(truth, np.where(strays[:, None, None], wrong, right), *noise))
    poses = np.stack(poses, 1)
    best = rotvec_to_quaternion(poses[:, :3])
    mean = quaternion_to_rotvec((best * np.sign((best * best[:, :1]).sum(-1, keepdims=True))).sum(1))
    return np.take_along_axis(scores, order, 1), poses, mean


def shaky(truth, seed=0, hypotheses=0, flips_per_s=0.25, white=0.5):
    """Return one person's capture as the networks might give it, knowing only the camera's rotation."""
    rng, times, count = np.random.default_rng(seed), truth.times[truth.frame], len(truth)
    noise = [errors(rng, times, (joints, 3), white) for joints in (BODY_JOINTS, len(AIMED_JOINTS))]
    right = _perturbed(truth, truth.rotations[:, :BODY_JOINTS], *noise)
    swapped, reflected = episodes(rng, times, 0.6 * flips_per_s), episodes(rng, times, 0.4 * flips_per_s)
    own = np.where(swapped[:, None, None], swap_legs(right), right)
    own = np.where(reflected[:, None, None], reflect(own, truth.translation), own)

    shape = truth.shape + 0.2 * errors(rng, times, (10,), white)
    depth = 1 + DEPTH_ERROR * errors(rng, times, (), white) + 0.15 * episodes(rng, times, flips_per_s / 2)
    place = truth.translation + 0.01 * errors(rng, times, (3,), white)
    place *= (depth * stature_m(shape) / stature_m(truth.shape))[:, None]
    fields = {}
    if hypotheses:
        scores, poses, own = _hypotheses(rng, truth, right, own, swapped | reflected, hypotheses)
        places = np.repeat(place[:, None], hypotheses, 1)
        fields = {"scores": scores, "hypothesis_rotations": poses, "hypothesis_translation": places}
    rotations = np.concatenate([own, truth.rotations[:, BODY_JOINTS:]], 1)
    fields |= {
        "rotations": rotations,
        "raw_rotations": rotations,
        "translation": place,
        "raw_translation": place,
        "shape": shape,
        "spread": np.full((count, JOINTS), 0.075),
        "rotation_spread": np.full((count, JOINTS), 0.25),
        "contact": np.full((count, 2), np.nan),
    }
    turned = np.tile(np.eye(4), (len(truth.times), 1, 1))
    turned[:, :3, :3] = truth.world_from_camera[0, :3, :3].T @ truth.world_from_camera[:, :3, :3]
    fields = {name: values.astype(np.float32) for name, values in fields.items()}
    return truth.replace(**fields, world_from_camera=turned).posed()
