import pickle
import subprocess
import sys

import made_sets
import made_smpl
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_sets import Person, number_of

from hypocap.body.skeleton import KEYPOINT_NAMES
from hypocap.body.smpl import BodyModels, Parameters
from hypocap.datasets import open_dataset, open_mix
from hypocap.datasets.catalogue import READERS, Specification
from hypocap.datasets.labelled import HIDDEN, UNLABELLED, VISIBLE, join
from hypocap.datasets.meshes import labelled_meshes
from hypocap.datasets.packed import read_packed
from hypocap.datasets.pictures import VideoFrames
from hypocap.errors import HypocapError

LIMBS = KEYPOINT_NAMES[5:]
seeded = settings(max_examples=4, derandomize=True, deadline=None, database=None)

# The writer, the specification, the frames written and those that the protocol keeps, and whether it is 3D.
SETS = {
    "coco": (made_sets.write_coco, "coco/val", 3, [0, 1, 2], False),
    "mpii": (made_sets.write_mpii, "mpii", 3, [0, 1, 2], False),
    "up3d": (made_sets.write_up3d, "up3d/test", 3, [0, 1, 2], False),
    "bedlam": (made_sets.write_bedlam, "bedlam/validation", 3, [0, 1, 2], False),
    "3dpw": (made_sets.write_3dpw, "3dpw/test", 3, [0, 1, 2], True),
    "h36m": (made_sets.write_h36m, "h36m/test", 42, [0, 20, 40], True),
    "h36m json": (made_sets.write_h36m_json, "h36m/test", 3, [0, 1, 2], True),
    "3dhp train": (made_sets.write_3dhp, "3dhp/train", 12, [0, 10], True),
    "3dhp test": (made_sets.write_3dhp, "3dhp/test", 4, [1, 3], True),
}


@pytest.fixture(scope="module")
def models(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    made_smpl.write_npz(folder / "SMPL_FEMALE.npz", "smpl")
    made_smpl.write_npz(folder / "SMPLX_NEUTRAL.npz", "smplx")
    return BodyModels(folder)


@pytest.mark.parametrize("name", SETS)
@seeded
@given(seed=st.integers(0, 999))
def test_each_joint_and_picture_arrives_in_its_place(tmp_path_factory, name, seed):
    write, kind, frames, kept, in_3d = SETS[name]
    root, person = tmp_path_factory.mktemp("set"), Person(seed, frames)
    write(root, person)
    data = pickle.loads(pickle.dumps(open_dataset(f"{kind}:{root}")))
    labels = data.labels
    assert [number_of(data.pictures[frame]) for frame in labels.frame] == kept
    assert np.allclose(labels.keypoints2d[:, 5:], person.pixels(LIMBS)[kept], atol=1e-3)
    assert np.array_equal(np.isnan(labels.keypoints2d[..., 0]), data.keypoint_visibility == UNLABELLED)
    assert (labels.box[:, 2:] > labels.box[:, :2]).all()
    if in_3d:
        assert np.allclose(labels.keypoints3d[:, 5:], person.points(LIMBS)[kept], atol=1e-5)
        assert np.allclose(labels.intrinsics, made_sets.LENS, atol=1e-3)
    else:
        assert np.isnan(labels.keypoints3d).all()
    if "h36m_joints" in data.extras:
        assert np.allclose(data.extras["h36m_joints"], person.points(made_sets.H36M_17)[kept], atol=1e-5)
    if name in ("coco", "bedlam"):
        assert np.allclose(labels.keypoints2d, person.pixels(KEYPOINT_NAMES), atol=1e-3)


@pytest.mark.parametrize("name", SETS)
@settings(seeded, max_examples=8)
@given(choice=st.integers(0, 99), share=st.floats(0, 0.99), delete=st.booleans())
def test_a_cut_or_missing_file_is_read_or_explained(tmp_path_factory, name, choice, share, delete):
    write, kind, frames, *_ = SETS[name]
    write(root := tmp_path_factory.mktemp("set"), Person(0, frames))
    labels = sorted(
        path for path in root.rglob("*") if path.is_file() and path.suffix not in (".png", ".jpg")
    )
    path = labels[choice % len(labels)]
    path.unlink() if delete else path.write_bytes(path.read_bytes()[: int(share * path.stat().st_size)])
    try:
        open_dataset(f"{kind}:{root}")
    except HypocapError as error:
        assert "Expected" in str(error) and "http" in str(error) and "\n" not in str(error)


@pytest.mark.parametrize("kind", READERS)
def test_an_empty_or_missing_folder_says_what_was_expected(tmp_path, kind):
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(HypocapError, match="Expected .*; see (http|docs/)"):
            open_dataset(f"{kind}:{path}")


def test_a_missing_picture_is_reported_on_opening(tmp_path):
    made_sets.write_coco(tmp_path, Person(0))
    (tmp_path / "val2017/é 2.png").unlink()
    with pytest.raises(HypocapError, match="1 of its labelled pictures are missing.*é 2.png"):
        open_dataset(f"coco/val:{tmp_path}")


def test_specifications_carry_splits_and_weights(tmp_path):
    assert Specification.parse(r"3DPW/test:C:\sets@home@.25").path.name.endswith("sets@home")
    made_sets.write_mpii(tmp_path / "a@2", Person(0))
    mix = open_mix([f"mpii:{tmp_path}/a@2", f"mpii:{tmp_path}/a@2@0.4"])
    assert [(len(data), weight) for data, weight in mix] == [(3, 1.0), (3, 0.4)]
    for text, cause in {
        "kitti:x": "one of 3dpw",
        "coco:x@0": "above 0",
        "coco/dev:x": "only train, val",
    }.items():
        with pytest.raises(HypocapError, match=cause):
            open_dataset(text)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_own_coco_labels_are_matched_by_name(tmp_path, encoding):
    person, names = Person(0), [*LIMBS[::-1], "racket"]
    labels = made_sets.coco_labels(person, names)
    labels["categories"][0]["keypoints"] = [name.replace("_", " ").title() for name in names]
    labels["categories"].append({"id": 2, "name": "dog"})
    first, second, third = labels["annotations"]
    labels["annotations"] += [first | {"category_id": 2}, first | {"iscrowd": 1}]
    second["keypoints"][2], second["keypoints"][5] = 0, 1
    del third["bbox"]
    made_sets.write_coco(tmp_path, person, labels, "mine.json", "images")
    (path := tmp_path / "mine.json").write_text(path.read_text("utf-8"), encoding)
    data = open_dataset(f"coco:{path}")
    assert len(data) == len(open_dataset(f"coco:{tmp_path}")) == 3
    assert np.allclose(data.labels.keypoints2d[0, 5:], person.pixels(LIMBS)[0])
    assert data.keypoint_visibility[1, [0, 14, 15, 16]].tolist() == [UNLABELLED, VISIBLE, HIDDEN, UNLABELLED]
    assert data.labels.box[0].tolist() == data.ignored.box[0].tolist() == [1, 2, 31, 42]
    assert (data.labels.box[2, :2] < person.pixels(LIMBS)[2].min(0)).all()


def test_coco_keypoints_of_something_else_are_refused(tmp_path):
    made_sets.write_coco(tmp_path, Person(0), made_sets.coco_labels(Person(0), ["beak", "tail"]))
    with pytest.raises(HypocapError, match="COCO's names.*beak"):
        open_dataset(f"coco/val:{tmp_path}")


def test_mpii_reads_each_spelling_of_hidden(tmp_path):
    made_sets.write_mpii(tmp_path, Person(0))
    data = open_dataset(f"mpii:{tmp_path}")
    hidden = [KEYPOINT_NAMES[k] for k in np.flatnonzero(data.keypoint_visibility[0] == HIDDEN)]
    assert hidden == ["right_knee", "right_ankle"]
    assert np.allclose(data.extras["head_size_px"], 6)


def test_3dpw_parameters_pose_the_same_joints_in_the_camera_frame(tmp_path, models):
    rng = np.random.default_rng(0)
    world = Parameters(rng.normal(0, 0.4, (3, 24, 3)), np.ones((3, 10)), rng.normal(size=(3, 3)))
    people = {
        "poses": world.poses.reshape(3, 72),
        "betas": np.ones(10),
        "trans": world.trans,
        "jointPositions": models.get("smpl", "female").joints(world).reshape(3, 72),
    }
    made_sets.write_3dpw(tmp_path, Person(0), **{name: [value] for name, value in people.items()})
    data = open_dataset(f"3dpw/test:{tmp_path}")
    ((_, model, given),) = labelled_meshes(data, models)
    assert np.allclose(model.joints(given)[:, [16, 8]], data.labels.keypoints3d[:, [5, 16]], atol=1e-5)


def test_bedlam_gains_3d_from_the_model_and_turns_close_ups(tmp_path, models):
    made_sets.write_bedlam(tmp_path, Person(0), "20221011_1_250_closeup_suburb_a_6fps")
    data = open_dataset(f"bedlam:{tmp_path}", training=False, models=models)
    shoulder = models.get("smplx", "neutral").body.joints[16] + [0.25, 1.25, 4.25]
    assert np.allclose(data.labels.keypoints3d[:, 5], shoulder, atol=1e-5)
    assert np.allclose(data.labels.times, [0, 1 / 6, 2 / 6])
    assert data.pictures[0].shape == (64, 48, 3) and data.pictures[0][0, -1, 2] == 255


def test_mot_separates_people_from_distractors_in_each_edition(tmp_path):
    rows = "1,7,11,21,5,10,1,1,0.5\r\n\r\n2,8,1,1,5,5,0,8,1\r\n3,9,1,1,5,5,0,9,1\r\n3,4,1,1,5,5,0,6,1"
    for name in ("MOT17-02-DPM", "MOT17-02-SDP", "MOT20-01"):
        made_sets.write_mot(tmp_path / "train" / name, rows)
    made_sets.write_mot(tmp_path / "train/TUD", "2,7,11,21,5,10,1,4.48,5.5,0\n3,7,11,21,5,10,0,-1,-1,-1")
    sequences = open_dataset(f"mot:{tmp_path}").sequences()
    assert {name: data.ignored.excuses.tolist() for name, data in sequences.items()} == {
        "MOT17-02": [True, False, False],
        "MOT20-01": [True, False, True],
        "TUD": [False],
    }
    assert [data.labels.box.tolist() for data in sequences.values()] == [[[10, 20, 15, 30]]] * 3
    assert [number_of(data.pictures[data.labels.frame[0]]) for data in sequences.values()] == [0, 0, 1]
    assert len({int(data.labels.track[0]) for data in sequences.values()}) == 3


@pytest.mark.parametrize(
    ("rows", "cause"), [("1,1,1,1,5,5\n1,1,x", "line 2"), ("0,1,1,1,5,5", "frames 0 to 0")]
)
def test_a_bad_mot_row_is_named(tmp_path, rows, cause):
    made_sets.write_mot(tmp_path, rows)
    with pytest.raises(HypocapError, match=cause):
        open_dataset(f"mot:{tmp_path}")


@pytest.mark.parametrize(
    "row", ["1;7;11,5;21;5;10;1;1;1", '"1","7","11.5","21","5","10"', "1 7\t11.5 21, 5, 10,"]
)
def test_mot_rows_read_alike_however_they_are_parted(tmp_path, row):
    made_sets.write_mot(tmp_path, row)
    assert open_dataset(f"mot:{tmp_path}").labels.box.tolist() == [[10.5, 20, 15.5, 30]]


def test_video_frames_read_alike_in_any_order(tmp_path):
    made_sets.write_video(tmp_path / "a.avi", 45)
    order = np.array([40, 3, 4, 20, 20, 0, 44])
    assert [number_of(picture) for picture in VideoFrames(tmp_path / "a.avi", order)] == order.tolist()


@pytest.fixture
def scenes(tmp_path):
    labels = {"image": [0, 2, 2], "box": np.arange(12).reshape(3, 4), "keypoints": np.ones((3, 17, 3), "f2")}
    crowds = {"crowd_image": [1, 2], "crowd_box": np.arange(8).reshape(2, 4)}
    return made_sets.write_packed(
        tmp_path / "scenes.npz", map(made_sets.picture, (0, 8, 16)), **labels, **crowds
    )


def test_taking_and_joining_keep_labels_with_their_pictures(scenes):
    whole = read_packed(scenes)
    data = join("both", [whole.take_frames([1]), whole.take_frames(np.array([False, True, True]))])
    assert [round(number_of(picture) / 8) for picture in data.pictures] == [1, 1, 2]
    assert (data.labels.frame.tolist(), data.labels.box[:, 0].tolist()) == ([2, 2], [4, 8])
    assert (data.ignored.frame.tolist(), data.ignored.box[:, 0].tolist()) == ([0, 1, 2], [0, 0, 4])


def test_packed_photos_need_only_numpy_and_opencv(scenes):
    code = (
        "import sys; sys.modules.update(av=None, PIL=None, scipy=None, torch=None)\n"
        "from hypocap.datasets.packed import read_packed; print(read_packed(sys.argv[1]).pictures[-1].shape)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, scenes], text=True).strip() == "(48, 64, 3)"
