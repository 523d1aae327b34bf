"""The shipped weights on the example photo."""

import subprocess
import sys

import cv2
import numpy as np
import pytest

from hypocap.body.skeleton import JOINT, KEYPOINT
from hypocap.geometry.arrays import length
from hypocap.geometry.boxes import bounding_box, iou
from hypocap.geometry.cameras import default_intrinsics
from hypocap.geometry.rotations import rotvec_to_matrix
from hypocap.pipeline import finding
from hypocap.pipeline.hypotheses import average

# Model-labelled: the man on the roof, who faces the camera, and the woman on the grass.
BOXES = np.array([[378.0, 32, 530, 334], [920, 394, 1088, 686]])
MAN = {
    "nose": (455, 100),
    "left_wrist": (479, 52),
    "right_elbow": (409, 86),
    "left_knee": (496, 263),
    "right_ankle": (399, 314),
}


@pytest.fixture(scope="module")
def people(shipped, park):
    return shipped(park, boxes=BOXES, hypotheses=32)


@pytest.mark.parametrize("mode", ["refined", "fast"])
def test_both_people_are_found_and_their_bodies_stand_in_their_boxes(shipped, park, mode):
    found = shipped(park, mode=mode)
    found = found.take(iou(BOXES[:, None], found.visible_box).argmax(1))
    assert (iou(found.visible_box, BOXES) > 0.5).all() and (iou(found.box, BOXES) > 0.5).all()
    hips = found.keypoints2d[:, KEYPOINT["left_hip"]]
    assert ((hips > BOXES[:, :2]) & (hips < BOXES[:, 2:])).all()
    assert found.scores.shape[1] == (16 if mode == "refined" else 0)
    assert np.isfinite(found.spread).all() and np.isfinite(found.world_from_camera).all()


def test_keypoints_lie_on_the_right_limbs(people):
    assert length(people.keypoints2d[0, [KEYPOINT[name] for name in MAN]] - list(MAN.values())).max() < 18
    assert (length(people.joints[:, JOINT["head"]] - people.translation) > 0.4).all()


def test_hypotheses_are_ranked_and_differ(people):
    assert (np.diff(people.scores) <= 0).all()
    assert 0.003 < length(people.hypothesis(0).joints - people.hypothesis(31).joints).mean() < 0.6


def test_a_seed_repeats_and_nobody_depends_on_the_others(shipped, park, people):
    alone = shipped(park, boxes=BOXES[1:], hypotheses=32)
    np.testing.assert_array_equal(alone.hypothesis_rotations[0], people.hypothesis_rotations[1])
    np.testing.assert_array_equal(alone.raw_rotations[0], people.raw_rotations[1])
    other = shipped(park, boxes=BOXES[1:], hypotheses=32, seed=1)
    assert not np.array_equal(other.hypothesis_rotations, alone.hypothesis_rotations)


def test_legs_out_of_the_picture_are_more_uncertain(shipped, park, people):
    cut = shipped(park.crop((0, 0, 1280, 200)), boxes=[[378, 32, 530, 200]])
    ankles = [JOINT["left_ankle"], JOINT["right_ankle"]]
    assert (cut.spread[0, ankles] > 1.5 * people.spread[0, ankles]).all()


def test_someone_at_the_edge_of_a_wide_picture_has_the_pose_and_distance_that_they_have_in_the_middle(
    shipped, park
):
    lens = default_intrinsics(park.size, 800)
    turned_from_camera = rotvec_to_matrix(np.array([0.0, -0.45, 0.0]))
    homography = lens @ turned_from_camera @ np.linalg.inv(lens)
    turned = cv2.warpPerspective(np.asarray(park), homography, park.size)
    box = bounding_box(cv2.perspectiveTransform(BOXES[1].reshape(1, 2, 2), homography))
    edge, middle = shipped(park, BOXES[1:], lens), shipped(turned, box, lens)
    expected = edge.joints[0, :22] @ turned_from_camera.T
    assert length(middle.translation[0] - expected[0]) < 0.08 * length(expected[0])
    assert length(middle.joints[0, :22] - middle.translation - expected + expected[0]).mean() < 0.06


@pytest.mark.parametrize("mode", ["refined", "fast"])
def test_a_photo_of_nobody_gives_an_empty_capture(shipped, park, mode):
    for picture in (
        park.crop((560, 0, 900, 400)),
        np.zeros((90, 160, 3), np.uint8),
        np.zeros((1, 1, 3), np.uint8),
    ):
        found = shipped(picture, mode=mode)
        assert len(found) == 0 and len(found.times) == 1


def test_more_people_than_proposals_keeps_the_clearest_and_says_so(shipped, park, monkeypatch):
    monkeypatch.setattr(finding, "MAX_PROPOSALS", 1)
    with pytest.warns(UserWarning, match="more than 1 people"):
        assert len(finding.sight(shipped.runtime, np.array(park.resize((576, 320))))) == 1


def test_twists_are_averaged_across_the_wrap():
    states = np.zeros((2, 41, 4))
    states[:, 1, 3] = 3.0, -3.0
    assert abs(average(states)[1, 3]) == pytest.approx(np.pi)


def test_the_main_job_writes_its_three_files_without_importing_pytorch(examples, tmp_path):
    script = "import sys, hypocap.cli; sys.exit(hypocap.cli.main() or 'torch' in sys.modules)"
    command = ["run", str(examples / "park.jpg"), "-o", str(tmp_path), "--device", "cpu"]
    subprocess.run([sys.executable, "-c", script, *command], check=True)
    assert {"capture.npz", "overlay.jpg", "scene.glb"} <= {
        path.name for path in (tmp_path / "park.jpg").iterdir()
    }
