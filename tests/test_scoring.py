import json

import numpy as np
import pytest

import hypocap
from hypocap.body.skeleton import MIRRORED_KEYPOINTS, mirror_pose
from hypocap.cli import main
from hypocap.pipeline.candidates import read_candidates

BOX = [920, 394, 1088, 686]


@pytest.fixture(scope="module")
def her(shipped, park):
    return shipped(park, boxes=[BOX])


def with_wrong_ones(keypoints):
    """Return the keypoints second, among copies with swapped sides and with a leg astray."""
    astray = keypoints.copy()
    astray[[13, 15], 0] += 0.4 * np.ptp(keypoints[:, 1])
    return np.stack([keypoints[MIRRORED_KEYPOINTS], keypoints, astray])


def test_the_right_pose_wins_in_every_layout(shipped, park, her):
    solid, flat = with_wrong_ones(her.keypoints3d[0]), with_wrong_ones(her.keypoints2d[0])
    rotations = np.concatenate([mirror_pose(her.rotations), her.rotations, 0.3 * her.rotations])
    smpl = np.pad(rotations[:, :22], ((0, 0), (0, 2), (0, 0))).reshape(3, 72)
    layouts = [
        solid,
        solid[:, 5:],
        flat,
        {"keypoints3d": solid, "keypoints2d": flat},
        {"rotations": rotations},
        {"poses": smpl},
    ]
    assert [shipped.score(park, poses, BOX).argmax() for poses in layouts] == [1] * len(layouts)


def test_mediapipes_33_landmarks_are_read_and_its_unscaled_ones_are_refused(shipped, park, her):
    flat = with_wrong_ones(her.keypoints2d[0])
    landmarks = np.full((3, 33, 2), 500.0)
    landmarks[:, [0, 2, 5, 7, 8, *range(11, 17), *range(23, 29)]] = flat
    np.testing.assert_allclose(shipped.score(park, landmarks, BOX), shipped.score(park, flat, BOX))
    with pytest.raises(hypocap.HypocapError, match="must be in pixels"):
        shipped.score(park, landmarks / park.size, BOX)


def test_poses_with_y_up_are_pointed_out(shipped, park, her):
    with pytest.warns(UserWarning, match="upside down"):
        shipped.score(park, with_wrong_ones(her.keypoints3d[0]) * [1, -1, -1], BOX)


def test_a_3d_poses_unit_and_origin_do_not_matter(shipped, park, her):
    poses = with_wrong_ones(her.keypoints3d[0])
    np.testing.assert_allclose(
        shipped.score(park, 1000 * poses + 5, BOX), shipped.score(park, poses, BOX), atol=0.02
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_finds_the_person_under_the_keypoints_and_prints_a_ranking(
    examples, her, tmp_path, capsys, encoding
):
    text = json.dumps({"keypoints2d": with_wrong_ones(her.keypoints2d[0]).tolist()}, indent=1)
    (tmp_path / "poses.json").write_text(text, encoding, newline="\r\n")
    assert main(["score", str(examples / "park.jpg"), str(tmp_path / "poses.json")]) == 0
    assert capsys.readouterr().out.splitlines()[:2] == ["rank,pose,score", "1,1,0.000"]


def test_with_several_people_it_asks_whose_poses_they_are(shipped, park, her):
    with pytest.raises(hypocap.HypocapError, match="whose poses"):
        shipped.score(park, her.keypoints3d)


@pytest.mark.parametrize(
    ("poses", "cause"),
    [
        ({}, "holds no poses"),
        (np.zeros((2, 9, 3)), r"shape \(2, 9, 3\)"),
        (np.full((2, 17, 3), np.nan), "fewer than 4"),
        ({"poses": np.zeros((2, 30))}, "not axis-angle"),
        ({"keypoints3d": np.zeros((2, 17, 3)), "keypoints2d": np.zeros((3, 17, 2))}, "differ in length"),
    ],
)
def test_bad_poses_are_refused_with_the_cause(poses, cause):
    with pytest.raises(hypocap.HypocapError, match=cause):
        read_candidates(poses)
