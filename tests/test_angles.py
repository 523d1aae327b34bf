import made
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from hypocap.body.skeleton import JOINT, LIMB_JOINTS, mirror_pose
from hypocap.motion.angles import ANGLE_NAMES, joint_angles, limb_angles
from hypocap.motion.segments import cardan, neutral_pose
from hypocap.motion.takes import takes

# The body's axes: x to its left, y up, z forward. An arm's own axes are those of the T-pose.
X, Y, Z = np.eye(3)


def pose(*turns):
    """Apply each (joint, axis, degrees) to the neutral pose in turn, about the joint's own moving axes."""
    count = max(np.size(degrees) for _, _, degrees in turns)
    rotations = np.tile(neutral_pose(), (count, 1, 1))
    for joint, axis, degrees in turns:
        turn = Rotation.from_rotvec(np.outer(np.broadcast_to(degrees, count), axis), degrees=True)
        rotations[:, JOINT[joint]] = (Rotation.from_rotvec(rotations[:, JOINT[joint]]) * turn).as_rotvec()
    return rotations


def take_of(rotations, **fields):
    count = len(rotations)
    capture = made.filmed(np.arange(count) / 30, rotations, np.tile([0, 0.9, 0], (count, 1)))
    return takes(capture.replace(**fields), resample=False)[0]


def angles_of(rotations):
    return joint_angles(take_of(rotations))


def random_poses(count, radians=0.3, seed=0):
    return neutral_pose() + np.random.default_rng(seed).normal(0, radians, (count, 55, 3))


MOVEMENTS = [
    ("pelvis_tilt", "pelvis", X, -100, 200),
    ("pelvis_obliquity", "pelvis", Z, -80, 80),
    ("pelvis_rotation", "pelvis", Y, -170, 700),
    *((f"{part}_flexion", joint, X, -60, 80) for part, joint in (("trunk", "spine2"), ("neck", "head"))),
    *((f"{part}_bending", joint, Z, -45, 45) for part, joint in (("trunk", "spine1"), ("neck", "neck"))),
    *((f"{part}_rotation", joint, Y, -80, 80) for part, joint in (("trunk", "spine3"), ("neck", "neck"))),
    ("left_hip_flexion", "left_hip", -X, -40, 160),
    ("left_hip_adduction", "left_hip", -Z, -110, 40),
    ("left_hip_rotation", "left_hip", -Y, -80, 60),
    ("left_knee_flexion", "left_knee", X, -15, 165),
    ("left_ankle_dorsiflexion", "left_ankle", -X, -70, 45),
    ("left_ankle_inversion", "left_ankle", -Z, -30, 40),
    ("left_ankle_rotation", "left_ankle", -Y, -40, 40),
    ("left_shoulder_flexion", "left_shoulder", -Y, -70, 195),
    ("left_shoulder_abduction", "left_shoulder", Z, -40, 195),
    ("left_shoulder_rotation", "left_shoulder", X, -100, 110),
    ("left_elbow_flexion", "left_elbow", -Y, -15, 160),
    ("left_forearm_pronation", "left_elbow", X, -100, 100),
    ("left_forearm_pronation", "left_wrist", X, -100, 100),
    ("left_wrist_flexion", "left_wrist", -Z, -100, 95),
    ("left_wrist_deviation", "left_wrist", -Y, -45, 30),
]


@pytest.mark.parametrize(("name", "joint", "axis", "low", "high"), MOVEMENTS)
def test_a_movement_reads_as_its_own_angle_and_no_other(name, joint, axis, low, high):
    degrees = np.linspace(low, high, 31)
    angles = angles_of(pose((joint, axis, degrees)))
    np.testing.assert_allclose(angles[name], degrees, atol=0.05)
    others = [other for other in ANGLE_NAMES if other != name and not other.endswith(("thigh", "elevation"))]
    assert max(np.abs(angles[other]).max() for other in others) < 0.05


def test_a_mirrored_pose_swaps_left_and_right_and_keeps_their_signs():
    rotations = random_poses(20)
    own, mirrored = angles_of(rotations), angles_of(mirror_pose(rotations))
    for name in (name for name in ANGLE_NAMES if name.startswith("left")):
        np.testing.assert_allclose(own[name], mirrored[name.replace("left", "right")], atol=0.05)


@pytest.mark.parametrize("plane", [0, 30, 60, 90])
def test_an_arm_raised_overhead_has_no_jump(plane):
    """The arm turns outwards as it rises to the side, as it must, and wobbles as it passes the top."""
    raised = np.arange(0, 191.0)
    axis = -Y * np.cos(np.radians(plane)) + Z * np.sin(np.radians(plane))
    turns = [(axis, raised), (X, -plane * raised / 190), (Z, 4 * np.sin(raised / 9))]
    angles = angles_of(pose(*(("left_shoulder", *turn) for turn in turns)))
    assert np.abs(np.diff(angles.degrees, axis=0)).max() < 6
    assert angles["left_shoulder_elevation"].max() > 175


def test_combined_movements_keep_their_own_angles():
    turns = [
        *(("pelvis", Y, np.linspace(0, 720, 40)), ("pelvis", X, 30)),
        *(("left_hip", -X, 125), ("left_hip", Z, 35), ("left_hip", Y, 20)),
        *(("left_shoulder", Z, 90), ("left_shoulder", -X, 80), ("left_elbow", -Y, 90)),
        *(("left_wrist", X, 70), ("left_wrist", Z, 90)),
    ]
    angles = angles_of(pose(*turns))
    expected = {
        "pelvis_tilt": 30,
        "left_hip_flexion": 125,
        "left_hip_adduction": -35,
        "left_hip_rotation": -20,
    }
    expected |= {"left_shoulder_abduction": 90, "left_shoulder_rotation": -80, "left_shoulder_flexion": 0}
    expected |= {"left_forearm_pronation": 70, "left_wrist_flexion": -90, "left_wrist_deviation": 0}
    for name, degrees in expected.items():
        np.testing.assert_allclose(angles[name], degrees, atol=0.05, err_msg=name)


@pytest.mark.parametrize("order", ["zxy", "yxz"])
def test_cardan_angles_match_scipy(order):
    turns = Rotation.random(100, 0)
    np.testing.assert_allclose(cardan(turns.as_matrix(), order), turns.as_euler(order.upper()), atol=1e-9)


def test_limb_angles_of_a_seated_figure_in_any_frame():
    side = np.array([[0, 1, 0], [0, 0.7, 0], [0, 0.5, 0], [0, 0.4, 0], [0, 0.4, 0.4], [0, 0, 0.4]])
    points = np.stack([side + 0.1 * X, side - 0.1 * X], 1).reshape(12, 3)
    points[11] = [-0.1, 0.4, 0.8]
    angles = limb_angles(np.stack([points, 2 * Rotation.random(None, 0).apply(points) + 1]))
    expected = {
        "left_knee_flexion": 90,
        "right_knee_flexion": 0,
        "left_trunk_thigh": 90,
        "right_trunk_thigh": 90,
    }
    assert angles.keys() == expected.keys()
    for name, degrees in expected.items():
        np.testing.assert_allclose(angles[name], [degrees] * 2, atol=1e-6)


def test_the_exported_knee_and_trunk_thigh_angles_are_the_evaluated_ones():
    rotations = random_poses(50)
    rotations[:, [JOINT["left_knee"], JOINT["right_knee"]], 0] = np.linspace(0.7, 2.4, 50)[:, None]
    take = take_of(rotations)
    for name, degrees in limb_angles(take.joints[:, LIMB_JOINTS]).items():
        np.testing.assert_allclose(joint_angles(take)[name], degrees, atol=0.05)


def test_the_bands_hold_nine_errors_in_ten_and_are_not_much_wider():
    truth = pose(
        ("left_hip", -X, 60), ("left_knee", X, 70), ("left_elbow", -Y, 50), ("right_shoulder", Y, 100)
    )
    noise = np.random.default_rng(0).normal(0, 0.05, (400, 55, 3))
    radius = np.percentile(np.linalg.norm(noise, axis=-1), 90)
    true_turns = Rotation.from_rotvec(np.tile(truth[0], (400, 1)))
    noisy = (true_turns * Rotation.from_rotvec(noise.reshape(-1, 3))).as_rotvec().reshape(noise.shape)
    angles = joint_angles(take_of(noisy, rotation_spread=np.full((400, 55), radius, np.float32)))
    shares = np.percentile(
        np.abs(angles.degrees - angles_of(truth).degrees) / angles.spread_degrees, 90, axis=0
    )
    assert shares.min() > 0.35 and shares.max() < 1


def test_gaps_and_unknown_spreads_stay_unknown():
    capture = made.with_gap(made.walker())
    take = takes(capture.replace(rotation_spread=capture.rotation_spread * np.nan))[0]
    angles = joint_angles(take)
    assert np.isfinite(angles.degrees[take.present]).all() and np.isnan(angles.degrees[~take.present]).all()
    assert np.isnan(angles.spread_degrees).all()
