import io
import zipfile

import made
import numpy as np
import pytest

import hypocap
from hypocap.capture import Capture, concatenate
from hypocap.files import atomic
from hypocap.geometry.cameras import project


def test_a_saved_capture_opens_whole_here_and_in_plain_numpy(tmp_path):
    capture = made.photo()
    capture.save(tmp_path / "capture.npz")
    again = hypocap.read(tmp_path).arrays()
    with np.load(tmp_path / "capture.npz", allow_pickle=False) as plain:
        assert plain["format_version"] == 1 and plain["body_model"] == "anny"
        for name, array in capture.arrays().items():
            np.testing.assert_array_equal(plain[name], array)
            np.testing.assert_array_equal(again[name], array)


def test_saved_keypoints_project_onto_their_pixels():
    capture = made.walker()
    np.testing.assert_allclose(
        project(capture.keypoints3d, capture.intrinsics[0]), capture.keypoints2d, atol=1e-3
    )


def test_a_hypothesis_is_a_capture_of_its_own_pose():
    capture = made.photo()
    np.testing.assert_array_equal(capture.hypothesis(1).rotations[:, :22], capture.hypothesis_rotations[:, 1])
    assert not np.allclose(capture.hypothesis(1).joints, capture.joints)
    with pytest.raises(hypocap.HypocapError, match="no hypothesis 99"):
        capture.hypothesis(99)


def test_joined_stretches_count_their_frames_on():
    joined = concatenate([made.nobody(3), made.walker(seconds=0.1), made.walker(seconds=0.1)])
    np.testing.assert_array_equal(joined.frame, np.arange(3, len(joined.times)))


def test_an_empty_capture_has_empty_meshes():
    assert Capture.create("nobody", (4, 4)).posed().vertices().shape[0] == 0


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format_version": 99}, "upgrade hypocap"),
        ({"body_model": "other"}, "body model"),
        ({"rotations": np.zeros((2, 3))}, "rotations has shape"),
        ({"frame": np.array([0, 7])}, "frame must count"),
        ({"track": np.array([{}, {}])}, "not a readable .npz"),
    ],
)
def test_a_damaged_capture_is_named_with_its_cause(tmp_path, change, cause):
    np.savez(tmp_path / "bad.npz", **made.photo().arrays() | change)
    with pytest.raises(hypocap.HypocapError, match=f"bad.npz.*{cause}"):
        hypocap.read(tmp_path / "bad.npz")


def test_a_false_header_allocates_nothing(tmp_path):
    header = io.BytesIO()
    np.lib.format.write_array_header_1_0(header, {"descr": "<f8", "fortran_order": False, "shape": (10**13,)})
    with zipfile.ZipFile(tmp_path / "false.npz", "w") as archive:
        archive.writestr("times.npy", header.getvalue())
    with pytest.raises(hypocap.HypocapError, match="claims more data"):
        hypocap.read(tmp_path / "false.npz")


def test_a_failed_write_leaves_the_earlier_file_and_nothing_else(tmp_path):
    (tmp_path / "a.txt").write_text("old")
    with pytest.raises(OSError), atomic(tmp_path / "a.txt") as partial:
        partial.write_text("half")
        raise OSError("disk full")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.txt", "old")]
