import numpy as np
import pytest
import torch

from hypocap.body.fitting import Prior, fit_states
from hypocap.body.kinematics import inverse_kinematics
from hypocap.body.model import default_body
from hypocap.body.points import mirror_state, pose_to_state, posed_points, rest_points, twists
from hypocap.body.skeleton import BODY_JOINTS, JOINT, mirror_pose
from hypocap.geometry.arrays import length
from hypocap.geometry.rotations import matrix_to_rotvec

BODY = default_body()
COUNT = 12
LOOSE = Prior(np.zeros(63, np.float32), np.eye(63, dtype=np.float32))
FACING_THE_CAMERA = [np.pi, 0, 0]


def poses(kind):
    rotations = np.zeros((COUNT, 55, 3), np.float32)
    if kind != "straight":
        rotations[:, :BODY_JOINTS] = np.random.default_rng(0).normal(0, 0.35, (COUNT, BODY_JOINTS, 3))
        rotations[:, [JOINT["left_foot"], JOINT["right_foot"]]] = 0
    if kind == "fully bent":
        rotations[:, [JOINT["left_knee"], JOINT["right_knee"]]] = [2.8, 0, 0]
        rotations[:, JOINT["left_elbow"]], rotations[:, JOINT["right_elbow"]] = [0, -2.8, 0], [0, 2.8, 0]
    rotations[:, 0] += FACING_THE_CAMERA
    return rotations


def filmed(rotations, shape, distance_m=3.0):
    translation = np.tile(np.float32([0.05, -0.1, distance_m]), (COUNT, 1))
    tan_half = np.full(COUNT, 1.1 / distance_m, np.float32)
    return pose_to_state(BODY, rotations, shape, translation, tan_half), translation, tan_half


def test_keypoints_without_vertices_are_those_of_the_mesh():
    shape = np.random.default_rng(1).normal(size=(COUNT, 10)).astype(np.float32)
    pose = poses("random"), shape, np.ones((COUNT, 3), np.float32)
    np.testing.assert_allclose(
        BODY.keypoints(BODY.skeleton(*pose), shape), BODY.coco @ BODY.vertices(*pose), atol=1e-5
    )


@pytest.mark.parametrize("kind", ["straight", "random", "fully bent"])
def test_a_pose_survives_inverse_kinematics(kind):
    rotations, shape, origin = (
        poses(kind),
        np.zeros((COUNT, 10), np.float32),
        np.zeros((COUNT, 3), np.float32),
    )
    points = posed_points(BODY, BODY.skeleton(rotations, shape, origin), shape)
    given = 0.3 * points + 1, twists(BODY, rotations), rest_points(BODY)[0][None]
    local = inverse_kinematics(*given, BODY.parents)
    found = rotations.copy()
    found[:, :BODY_JOINTS] = matrix_to_rotvec(local)
    missed_m = length(BODY.vertices(found, shape, origin) - BODY.vertices(rotations, shape, origin))
    assert missed_m.mean() < 0.001
    np.testing.assert_allclose(inverse_kinematics(*map(torch.tensor, given), BODY.parents), local, atol=1e-3)


@pytest.mark.parametrize("kind", ["straight", "random", "fully bent"])
@pytest.mark.parametrize("distance_m", [1.5, 20])
def test_the_fit_recovers_a_body_and_its_place_under_perspective(kind, distance_m):
    rotations, shape = poses(kind), np.random.default_rng(2).normal(size=(COUNT, 10)).astype(np.float32)
    state, translation, tan_half = filmed(rotations, shape, distance_m)
    fit = fit_states(BODY, state, np.full_like(state, 0.005), tan_half, shape, LOOSE)
    found = rotations.copy()
    found[:, :BODY_JOINTS] = fit.rotations
    np.testing.assert_allclose(fit.translation, translation, atol=0.002 * distance_m)
    missed_m = length(
        BODY.vertices(found, fit.shape, translation) - BODY.vertices(rotations, shape, translation)
    )
    assert missed_m.mean() < 0.001


def test_the_fit_heeds_a_sure_point_more_than_a_doubtful_one():
    shape = np.zeros((COUNT, 10), np.float32)
    state, _, tan_half = filmed(poses("random"), shape)
    wrong, scale, elbow = state.copy(), np.full_like(state, 0.005), JOINT["left_elbow"]
    wrong[:, elbow, :3] += 0.1
    scale[:, elbow] = 0.3
    fit = fit_states(BODY, wrong, scale, tan_half, shape, LOOSE)
    rotations = np.pad(fit.rotations, ((0, 0), (0, 33), (0, 0)))
    found = pose_to_state(BODY, rotations, fit.shape, fit.translation, tan_half)
    assert np.abs(found - state)[:, elbow, :3].max() < 0.01


def test_a_mirrored_state_is_the_state_of_the_mirrored_pose():
    rotations, shape = poses("random"), np.zeros((COUNT, 10), np.float32)
    state, translation, tan_half = filmed(rotations, shape)
    mirrored = pose_to_state(
        BODY, mirror_pose(rotations), shape, translation * np.float32([-1, 1, 1]), tan_half
    )
    np.testing.assert_allclose(mirror_state(state), mirrored, atol=0.02)
