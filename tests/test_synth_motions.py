"""Reading motion files, choosing among them, and performing them."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_motions import NAMINGS, Z_UP_FROM_Y_UP, bvh_text, library, pose_joints, walk

from hypocap.body.model import turn_poses
from hypocap.body.skeleton import JOINT
from hypocap.errors import HypocapError
from hypocap.geometry.arrays import length
from hypocap.synth.motions import Motions

POSES, PATH = walk(30)
TEXT = bvh_text(POSES[:4], PATH[:4])
PROPERTY = settings(max_examples=40, deadline=None, derandomize=True, database=None)
pytestmark = pytest.mark.filterwarnings("ignore:Gimbal lock")


def read_one(path):
    (motion,) = Motions.read(path).motions
    return motion.recording


def assert_is_the_walk(recording, within_m=0.005):
    count = len(recording.rotations)
    assert count >= 29
    assert length(pose_joints(recording.rotations)[1] - pose_joints(POSES[:count])[1]).max() < within_m
    assert length(recording.translation - PATH[:count]).max() < 0.02 + within_m


@PROPERTY
@given(
    naming=st.sampled_from(list(NAMINGS)),
    order=st.permutations("XYZ").map("".join),
    scale=st.sampled_from([1.0, 17.7, 100.0, 1000.0]),
    rest=st.sampled_from("TA"),
    fps=st.sampled_from([30, 60, 120]),
    z_up=st.booleans(),
)
def test_a_bvh_reads_the_same_whatever_its_conventions(
    tmp_path_factory, naming, order, scale, rest, fps, z_up
):
    path = tmp_path_factory.mktemp("bvh") / "walk.bvh"
    path.write_text(bvh_text(*walk(fps, fps), fps, naming, order, scale, rest, z_up))
    assert_is_the_walk(read_one(path))


def test_a_rig_whose_bones_rest_along_one_axis_is_mapped(tmp_path):
    (tmp_path / "walk.bvh").write_text(bvh_text(POSES, PATH, rest="along"))
    recording = read_one(tmp_path / "walk.bvh")
    assert_is_the_walk(recording, 0.03)
    knee = recording.rotations[:, JOINT["left_knee"]]
    np.testing.assert_allclose(knee, POSES[:, JOINT["left_knee"]], atol=0.05)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_bvh_saved_on_windows_reads_the_same(tmp_path, encoding):
    text = bvh_text(POSES, PATH).replace("\n", " \r\n\r\n").replace("\r\n{", " {").replace(".", ",")
    (tmp_path / "WALK.BVH").write_bytes(text.encode(encoding))
    assert_is_the_walk(read_one(tmp_path))


def test_a_leading_t_pose_is_not_played(tmp_path):
    poses = POSES.copy()
    poses[0] = 0
    (tmp_path / "walk.bvh").write_text(bvh_text(poses, PATH))
    np.testing.assert_allclose(read_one(tmp_path / "walk.bvh").rotations[0], POSES[1], atol=1e-3)


@settings(PROPERTY, max_examples=150)
@given(
    start=st.integers(0, len(TEXT)), lost=st.integers(0, 400), junk=st.text("{}-.e19 \nJOINTnan", max_size=8)
)
def test_a_damaged_bvh_is_read_or_named(tmp_path_factory, start, lost, junk):
    path = tmp_path_factory.mktemp("bvh") / "damaged.bvh"
    path.write_text(TEXT[:start] + junk + TEXT[start + lost :])
    try:
        recording = read_one(path)
    except HypocapError as error:
        assert str(error).startswith(f"{path}: ") and "\n" not in str(error)
    else:
        assert np.isfinite(recording.rotations).all() and np.isfinite(recording.translation).all()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "does not start with HIERARCHY"),
        (TEXT[: len(TEXT) // 3], "no MOTION section"),
        (TEXT[:-100], "declares 4 frames"),
        (TEXT.replace("0.0333333", "0"), "frame time"),
        (TEXT.replace("RightHand", "Wing"), "skeleton cannot be mapped: .* right hand or wrist"),
        (bvh_text(POSES, PATH, scale=0), "skeleton cannot be mapped"),
    ],
    ids=range(6),
)
def test_a_bad_bvh_is_named_with_its_cause(tmp_path, text, cause):
    (tmp_path / "bad.bvh").write_text(text)
    with pytest.raises(HypocapError, match=f"bad.bvh: .*{cause}"):
        Motions.read(tmp_path / "bad.bvh")


def amass_fields(poses, path, joints=52, z_up=True, rate_name="mocap_framerate", fps=30):
    poses, path = turn_poses(Z_UP_FROM_Y_UP if z_up else np.eye(3), poses, path)
    poses = np.pad(poses, ((0, 0), (0, joints - 22), (0, 0))).reshape(len(poses), -1)
    return {"poses": poses, "trans": path + [0, 0.24, -0.03], rate_name: fps, "gender": "female"}


@PROPERTY
@given(
    joints=st.sampled_from([22, 24, 52, 55]),
    z_up=st.booleans(),
    rate_name=st.sampled_from(["mocap_framerate", "mocap_frame_rate"]),
    fps=st.sampled_from([30, 60, 120]),
    split=st.booleans(),
)
def test_amass_files_of_every_kind_read_the_same(tmp_path_factory, joints, z_up, rate_name, fps, split):
    fields, folder = (
        amass_fields(*walk(fps, fps), joints, z_up, rate_name, fps),
        tmp_path_factory.mktemp("amass"),
    )
    if split:
        fields["root_orient"], fields["pose_body"], _ = np.split(fields.pop("poses"), [3, 66], axis=1)
    np.savez(folder / "walk_stageii.npz", markers_latent=np.array([{"unread": 1}]), **fields)
    np.savez(folder / "shape.npz", betas=np.zeros(16))
    assert_is_the_walk(read_one(folder))


def test_someone_lying_along_y_in_a_z_up_file_stays_down(tmp_path):
    poses = np.zeros((5, 22, 3))
    poses[:, 0, 0] = -np.pi / 2
    np.savez(tmp_path / "lying.npz", **amass_fields(poses, np.tile([0, 0.14, 0.4], (5, 1))))
    assert read_one(tmp_path / "lying.npz").translation[:, 1].max() < 0.2


@settings(PROPERTY, max_examples=60)
@given(
    pack=st.booleans(),
    which=st.integers(0, 3),
    value=st.sampled_from(
        [None, "text", np.nan, -1, 0, [], [[1.5]], [0, 99], np.ones((30, 4)), np.ones((3, 3))]
    ),
)
def test_a_damaged_npz_is_read_or_named(tmp_path_factory, pack, which, value):
    packed = {"rotations": POSES, "translation": PATH, "offsets": [0, 12, 30], "names": ["a", "b"]}
    fields, path = packed if pack else amass_fields(POSES, PATH), tmp_path_factory.mktemp("npz") / "bad.npz"
    fields[list(fields)[which]] = value
    np.savez(path, **{name: value for name, value in fields.items() if value is not None})
    try:
        motions = Motions.read(path).motions
    except HypocapError as error:
        assert str(error).startswith(f"{path}: ")
    else:
        assert all(np.isfinite(array).all() for motion in motions for array in motion.recording[1:])


def test_the_motions_that_travel_farthest_are_kept():
    def names(share):
        return [motion.recording.name for motion in library().travelling(share).motions]

    assert names(0.1) == names(0.001) == ["9"]
    assert names(0.3) == ["9", "8", "7"]
    assert len(names(1.0)) == 10


def test_a_short_walk_goes_on_without_a_jump():
    motion = library().motions[-1]
    act = motion.perform(np.random.default_rng(0), np.arange(300) / 30)
    assert 0.85 * 13.4 < act.path[-1, 2] < 1.15 * 13.5
    largest_step = np.abs(np.diff(motion.recording.rotations, axis=0)).max()
    assert np.abs(np.diff(act.poses, axis=0)).max() < 1.2 * largest_step
    assert (act.planted > 0.5).any(1).mean() > 0.5


def test_a_single_frame_is_a_motion(tmp_path):
    (tmp_path / "still.bvh").write_text(bvh_text(POSES[:1], PATH[:1]))
    act = Motions.read(tmp_path / "still.bvh").motions[0].perform(np.random.default_rng(0), np.arange(9) / 3)
    assert np.ptp(act.path, axis=0).max() < 1e-6
