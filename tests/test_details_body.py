import numpy as np

from hypocap.body import hands
from hypocap.body.model import default_body
from hypocap.body.skeleton import JOINT, JOINTS, LEFT_FINGERS, RIGHT_FINGERS
from hypocap.geometry.arrays import length
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix
from hypocap.pipeline.details import UNREAD_FINGERS_RAD, UNREAD_JAW_RAD


def posed_joints(fingers):
    rotations = np.zeros((len(fingers), JOINTS, 3), np.float32)
    rotations[:, LEFT_FINGERS.start :] = fingers
    return (
        default_body().skeleton(rotations, np.zeros((len(fingers), 10)), np.zeros((len(fingers), 3))).joints
    )


def test_relaxed_hands_curl_towards_the_palm_and_mirror_each_other():
    joints = posed_joints(hands.RELAXED_HANDS[None])[0]
    assert joints[JOINT["left_middle3"], 1] < joints[JOINT["left_middle1"], 1] - 0.02
    np.testing.assert_allclose(joints[LEFT_FINGERS] * [-1, 1, 1], joints[RIGHT_FINGERS], atol=1e-3)


def test_sampled_hands_run_from_flat_to_a_fist_and_never_bend_backwards():
    sampled = hands.sample_hands(np.random.default_rng(0), 2000)
    assert sampled.shape == (2000, 30, 3) and sampled.dtype == np.float32
    middle_joint = np.degrees(-sampled[:, 1, 2])
    assert -4 < middle_joint.min() < 0 and 100 < middle_joint.max() < 106
    assert not sampled[:, [1, 2], :2].any()
    assert hands.sample_hands(np.random.default_rng(0), 0).shape == (0, 30, 3)


def test_the_unread_spreads_hold_nine_in_ten_of_the_sampled_poses():
    rng = np.random.default_rng(1)
    turns = rotvec_to_matrix(hands.sample_hands(rng, 4000)).mT @ rotvec_to_matrix(hands.RELAXED_HANDS)
    covered = length(matrix_to_rotvec(turns)) < np.tile(UNREAD_FINGERS_RAD, 2)
    np.testing.assert_allclose(covered.mean(0), 0.9, atol=0.04)
    jaw, expression = hands.sample_faces(rng, 4000)
    assert abs((length(jaw) < UNREAD_JAW_RAD).mean() - 0.9) < 0.03
    assert expression.min() == 0 and expression.max() <= 1 and (expression.max(0) > 0.8).all()


def test_expressions_move_only_the_face_and_as_their_names_say():
    body = default_body()
    assert body.expression_names == hands.EXPRESSION_NAMES
    moves = dict(zip(body.expression_names, body.expressiondirs.transpose(2, 0, 1), strict=True))
    assert all(0.002 < length(move).max() < 0.03 for move in moves.values())
    assert np.abs(body.expressiondirs[body.template[:, 1] < 0.45]).max() < 1e-4
    corner = length(body.template - [0.023, 0.565, 0.147]).argmin()
    assert moves["smile"][corner, 1] > 0.002 > -0.002 > moves["frown"][corner, 1]
    assert body.template[length(moves["left_blink"]).argmax(), 0] > 0.02
