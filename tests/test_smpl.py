import contextlib
import io
import os
import pickle
import struct
import tracemalloc
import zipfile

import made
import made_smpl
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csc_matrix, csr_matrix

from hypocap.body.model import default_body
from hypocap.body.smpl import BodyModels, Parameters, load_smpl, rearranged
from hypocap.body.smpl_files import read_fields
from hypocap.body.smpl_fit import from_smpl, to_smpl
from hypocap.cli import main
from hypocap.errors import HypocapError
from hypocap.geometry.cameras import transform


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    return {
        "smpl": made_smpl.write_chumpy_pickle(folder / "basicModel_f_lbs_10_207_0_v1.0.0.pkl", "smpl"),
        "smplh": made_smpl.write_npz(folder / "SMPLH_MALE.npz", "smplh"),
        "smplx": made_smpl.write_npz(folder / "SMPLX_NEUTRAL.npz", "smplx"),
    }


@pytest.fixture(scope="module")
def models(files):
    return {kind: load_smpl(path) for kind, path in files.items()}


def random_parameters(joints, count=3):
    rng = np.random.default_rng(1)
    arrays = (
        rng.normal(0, 0.5, (count, joints, 3)),
        rng.normal(size=(count, 10)),
        rng.normal(0, 2, (count, 3)),
    )
    return Parameters(*(array.astype(np.float32) for array in arrays))


def test_smpl_matches_the_smplx_package(models):
    import smplx
    import torch

    given = random_parameters(24)
    poses, betas, trans = (torch.tensor(array).flatten(1) for array in vars(given).values())
    theirs = smplx.SMPL("", data_struct=smplx.utils.Struct(**made_smpl.arrays("smpl")))
    expected = theirs(betas, poses[:, 3:], poses[:, :3], trans)
    assert np.abs(models["smpl"].vertices(given) - expected.vertices.numpy()).max() < 1e-5
    assert np.abs(models["smpl"].joints(given) - expected.joints[:, :24].numpy()).max() < 1e-5


@pytest.mark.parametrize("directions", [20, 400])
def test_smplx_matches_the_smplx_package_with_expression(tmp_path, directions):
    import smplx
    import torch

    hands = {f"hands_components{side}": np.eye(45) for side in "lr"} | {
        f"hands_mean{s}": np.ones(45) for s in "lr"
    }
    landmarks = {"lmk_faces_idx": np.zeros(51, int), "lmk_bary_coords": np.ones((51, 3)) / 3}
    path = tmp_path / "SMPLX_NEUTRAL.npz"
    made_smpl.write_npz(path, "smplx", **made_smpl.arrays("smplx", directions), **hands, **landmarks)
    given, expression = random_parameters(55), random_parameters(1).betas * 2
    names = (
        "global_orient",
        "body_pose",
        "jaw_pose",
        "leye_pose",
        "reye_pose",
        "left_hand_pose",
        "right_hand_pose",
    )
    parts = torch.tensor(given.poses).flatten(1).split([3, 63, 3, 3, 3, 45, 45], 1)
    others = {"betas": given.betas, "transl": given.trans, "expression": expression}
    theirs = smplx.SMPLX(str(path), use_pca=False, flat_hand_mean=True, batch_size=3)
    expected = theirs(
        **dict(zip(names, parts, strict=True)), **{k: torch.tensor(v) for k, v in others.items()}
    )
    model = load_smpl(path)
    vertices = model.vertices(given, expression)
    assert np.abs(vertices - expected.vertices.numpy()).max() < 1e-5
    assert (
        np.abs((model.body.coco @ vertices)[:, :5] - expected.joints[:, [55, 57, 56, 59, 58]].numpy()).max()
        < 1e-5
    )


@pytest.mark.parametrize("kind", ["smpl", "smplh", "smplx"])
def test_conversion_keeps_the_surface_and_comes_back(models, kind):
    capture, body = made.walker(seconds=0.4, shape=0.7), default_body()
    fitted, error_m = to_smpl(models[kind], capture.rotations, capture.shape, capture.translation)
    # The made-up mesh is a sample of ours, so its vertices have true counterparts, unknown to the fit.
    counterparts = np.random.default_rng(0).permutation(len(body.template))[: made_smpl.VERTICES[kind]]
    distance = np.linalg.norm(models[kind].vertices(fitted) - capture.vertices()[:, counterparts], axis=-1)
    assert distance.mean() < 0.006
    assert 0.3 < error_m.mean() / distance.mean() < 3
    assert np.ptp(fitted.betas, axis=0).max() < 1e-5
    back = from_smpl(models[kind], fitted)
    joints = body.skeleton(back.rotations, back.shape, back.translation).joints
    assert np.linalg.norm(joints - capture.joints, axis=-1).mean() < 0.008


def test_fingers_move_between_kinds():
    poses = random_parameters(55).poses
    assert np.array_equal(rearranged(rearranged(poses, 52))[:, 25:], poses[:, 25:])
    assert not rearranged(rearranged(poses, 24))[:, 22:].any()


def test_convert_writes_amass_upright_and_marks_gaps(files, models, tmp_path, capsys):
    capture = made.with_gap(made.walkers(2, seconds=1), frames=range(10, 15))
    capture.save(tmp_path / "capture.npz")
    assert main(["convert", str(tmp_path), "--model", str(files["smplx"])]) == 0
    assert capsys.readouterr().out.count(" mm ") == 2
    stored, rows = np.load(tmp_path / "person_0_smplx.npz"), capture.take(capture.track == 0)
    assert (stored["gender"], stored["mocap_frame_rate"], stored["poses"].shape[1]) == ("neutral", 30, 165)
    parts = [stored[name] for name in ("root_orient", "pose_body", "pose_jaw", "pose_eye", "pose_hand")]
    assert np.array_equal(np.hstack(parts), stored["poses"])
    assert np.flatnonzero(~stored["present"]).tolist() == list(range(10, 15))
    poses, shown = stored["poses"].reshape(-1, 55, 3), stored["present"]
    given = Parameters(poses, np.tile(stored["betas"], (len(poses), 1)), stored["trans"])
    heights = models["smplx"].vertices(given)[..., 2]
    assert abs(heights.min()) < 0.03 and 1.5 < heights.max() < 1.8
    joints = transform(np.linalg.inv(stored["world_from_camera"]), models["smplx"].joints(given))
    assert np.linalg.norm(joints[shown] - rows.joints, axis=-1).mean() < 0.02


def test_models_are_found_by_their_published_names(files):
    folder = BodyModels(files["smpl"].parent)
    assert folder.get("smpl", "female").gender == "female"
    with pytest.raises(HypocapError, match="SMPL_MALE.npz.*smpl.is.tue.mpg.de"):
        folder.get("smpl", "male")
    with pytest.raises(HypocapError, match="J_regressor_h36m.npy.*SPIN"):
        _ = folder.h36m_regressor


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"weights": np.ones((5, 24))}, "weights should be"),
        ({"kintree_table": np.ones((2, 16))}, "16 joints"),
        ({"kintree_table": np.full((2, 24), 30)}, "before its parent"),
        ({"v_template": np.full((6890, 3), np.nan)}, "finite"),
    ],
)
def test_a_wrong_model_says_what_was_expected(tmp_path, change, cause):
    with pytest.raises(HypocapError, match=f"{cause}.*Expected.*smpl-x.is.tue.mpg.de"):
        load_smpl(made_smpl.write_npz(tmp_path / "model.npz", "smpl", **change))


@pytest.mark.parametrize("protocol", range(6))
def test_every_pickle_protocol_reads_alike(tmp_path, protocol):
    array = np.random.default_rng(0).normal(size=(4, 5))
    stored = {"plain": array, "fortran": array.T, "big": array.astype(">f4"), "scalar": np.float32(2)}
    sparse = {"csc": csc_matrix(array * (array > 0)), "csr": csr_matrix(array * (array > 0))}
    (tmp_path / "a.pkl").write_bytes(pickle.dumps(stored | sparse | {"list": [array, "f"]}, protocol))
    read = read_fields(tmp_path / "a.pkl", [*stored, *sparse, "list"])
    assert all(np.array_equal(read[name], value) for name, value in stored.items())
    assert all(np.array_equal(read[name], value.toarray()) for name, value in sparse.items())
    assert np.array_equal(read["list"][0], array) and read["list"][1] == "f"


def test_a_python_2_pickle_is_read(tmp_path):
    text = (
        "(dp0\nS'pose'\ncnumpy.core.multiarray\n_reconstruct\n(cnumpy\nndarray\n(I0\ntS'b'\ntR(I1\n(I1\nt"
        "cnumpy\ndtype\n(S'f8'\nI0\nI1\ntR(I3\nS'<'\nNNNI-1\nI-1\nI0\ntbI00\n"
        "S'\\x00\\x00\\x00\\x00\\x00\\x00\\xf8?'\ntbs."
    )
    (tmp_path / "a.pkl").write_bytes(text.encode())
    assert read_fields(tmp_path / "a.pkl", ["pose"])["pose"].tolist() == [1.5]


def test_a_pickle_runs_nothing(tmp_path):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    (tmp_path / "a.pkl").write_bytes(pickle.dumps({"v_template": Call()}))
    with pytest.raises(HypocapError, match="mkdir"):
        load_smpl(tmp_path / "a.pkl")
    assert not (tmp_path / "ran").exists()


def false_files():
    header, archive = io.BytesIO(), io.BytesIO()
    np.lib.format.write_array_header_1_0(header, {"descr": "<f8", "fortran_order": False, "shape": (2**28,)})
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("v_template.npy", header.getvalue())
    array = pickle.dumps({"v_template": np.zeros(70_000, np.uint8)}, 4)
    return {
        "array.npz": archive.getvalue(),
        "shape.pkl": array.replace(b"J" + struct.pack("<i", 70_000), b"J" + struct.pack("<i", 2**30)),
        "sparse.pkl": pickle.dumps({"v_template": csc_matrix((2**28, 1))}),
        "bytes.pkl": b"\x80\x05" + pickle.BINBYTES8 + struct.pack("<Q", 2**30),
        "bytearray.pkl": b"\x80\x05" + pickle.BYTEARRAY8 + struct.pack("<Q", 2**30),
        "memo.pkl": b"\x80\x02}" + pickle.LONG_BINPUT + struct.pack("<I", 2**26) + b".",
    }


@pytest.mark.parametrize("name", false_files())
def test_a_false_header_takes_no_memory(tmp_path, name):
    (tmp_path / name).write_bytes(false_files()[name])
    tracemalloc.start()
    try:
        with pytest.raises(HypocapError):
            load_smpl(tmp_path / name)
        assert tracemalloc.get_traced_memory()[1] < 10e6
    finally:
        tracemalloc.stop()


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.integers(0, 5), st.lists(st.tuples(st.floats(0, 0.999), st.integers(0, 255)), max_size=3))
def test_a_damaged_pickle_is_read_or_refused(tmp_path_factory, protocol, damage):
    data = bytearray(pickle.dumps({"a": np.eye(2), "b": csc_matrix(np.eye(2))}, protocol))
    for place, byte in damage:
        data[int(place * len(data))] = byte
    (path := tmp_path_factory.getbasetemp() / "damaged.pkl").write_bytes(data)
    with contextlib.suppress(HypocapError):
        assert read_fields(path, "ab").keys() <= {"a", "b"}
