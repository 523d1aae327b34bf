"""The Python entry point, over stand-ins for the networks."""

import inspect
import json

import fake_pipeline
import footage
import numpy as np
import pytest
from PIL import ExifTags, Image

import hypocap
from hypocap import HypocapError
from hypocap.pipeline.options import Options

RGB = footage.picture()
LENS = [[100, 0, 48], [0, 100, 32], [0, 0, 1]]


@pytest.fixture
def model(monkeypatch):
    fake_pipeline.install(monkeypatch.setattr)
    return hypocap.load()


def test_the_call_has_the_documented_signature(model):
    defaults = [(name, p.default) for name, p in inspect.signature(model).parameters.items()][1:7]
    assert dict(defaults) == {
        "boxes": None,
        "intrinsics": None,
        "hypotheses": 16,
        "top": 5,
        "seed": 0,
        "mode": "refined",
    }


def test_a_path_an_image_and_an_array_give_the_same_people(model, tmp_path):
    Image.fromarray(RGB).save(tmp_path / "a.png")
    expected = model(RGB)
    for source in (tmp_path / "a.png", str(tmp_path / "a.png"), Image.fromarray(RGB)):
        fake_pipeline.assert_same(model(source).replace(source="array"), expected)


def test_the_lens_is_the_given_one_or_else_exifs(model, tmp_path):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.FocalLengthIn35mmFilm] = 72
    Image.fromarray(RGB).save(path := tmp_path / "a.jpg", exif=exif)
    calibration = {
        "camera_matrix": LENS,
        "dist_coeffs": [0.1, 0, 0, 0, 0],
        "image_width": 96,
        "image_height": 64,
    }
    (tmp_path / "lens.json").write_text(json.dumps(calibration))
    assert model(path).intrinsics[0, 0, 0] == pytest.approx(192)
    assert model(path, focal_px=50).intrinsics[0, 0, 0] == 50
    np.testing.assert_array_equal(model(path, intrinsics=LENS).intrinsics[0], LENS)
    calibrated = model(path, calibration=tmp_path / "lens.json")
    assert (calibrated.intrinsics[0, 0, 0], calibrated.distortion[0]) == (100, 0.1)


def test_boxes_give_rows_in_their_order(model):
    boxes = [[50, 0, 90, 60], [-5, 5, 40, 70], [1, 2, 3, 4]]
    np.testing.assert_array_equal(model(RGB, boxes).box, boxes)
    assert len(model(RGB, [])) == 0


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"boxes": [[5, 5, 4, 9]]}, "x1 > x0"),
        ({"boxes": [[1, 2, 3]]}, r"\(N, 4\)"),
        ({"boxes": [[0, 0, np.nan, 9]]}, "finite"),
        ({"boxes": [[200, 0, 300, 9]]}, "outside"),
        ({"boxes": np.tile([0, 0, 9, 9], (5001, 1))}, "limit of 5,000"),
        ({"intrinsics": np.transpose(LENS)}, "fx"),
        ({"intrinsics": LENS, "focal_px": 9}, "only one"),
        ({"distortion": [0.1]}, "k1"),
        ({"hypotheses": 0}, "hypotheses"),
        ({"hypotheses": 10**9}, "2,000"),
        ({"top": 1.5}, "top"),
        ({"seed": -1}, "seed"),
        ({"mode": "slow"}, "refined or fast"),
        ({"start_s": 2, "end_s": 1}, "after the start"),
        ({"every": 0}, "every"),
        ({"true_fps": np.nan}, "frame rate"),
        ({"height_m": 175}, "metres"),
        ({"tracks": [-1]}, "track"),
    ],
)
def test_a_bad_setting_is_named(model, settings, cause):
    with pytest.raises(HypocapError, match=cause):
        model(RGB, **settings)


def test_fewer_hypotheses_than_top_averages_them_all():
    assert Options(hypotheses=np.int64(2)).top == 2


def test_part_of_a_video_keeps_its_place_in_the_source(model, tmp_path):
    path, shares = footage.encode(tmp_path / "a.mp4", footage.pictures(20)), []
    capture = model(path, start_s=0.2, end_s=0.6, every=2, tracks=[1], progress=shares.append)
    assert capture.source_frame.tolist() == [5, 7, 9, 11, 13] and capture.track.tolist() == [1] * 5
    assert capture.times == pytest.approx(capture.source_frame / 25)
    assert shares == pytest.approx([0, 0.2, 0.4, 0.6, 0.8])
    assert model(path, every=2, true_fps=240).times == pytest.approx(np.arange(0, 20, 2) / 240)
    with pytest.raises(HypocapError, match="no frame"):
        model(path, start_s=5)
    with pytest.raises(HypocapError, match="boxes are for photos"):
        model(path, [[0, 0, 9, 9]])
    with pytest.warns(UserWarning, match="no track 7"):
        model(path, tracks=[0, 7])


def test_frames_fed_one_at_a_time_are_answered_at_once_and_keep_their_tracks(model):
    session = model.stream(true_fps=10)
    answers = [session.feed(rgb) for rgb in footage.pictures(6)]
    assert [answer.track.tolist() for answer in answers] == [[0, 1]] * 6
    whole = model(iter(footage.pictures(6)), true_fps=10)
    np.testing.assert_array_equal(session.finish().translation, whole.translation)
    assert session.finish().times == pytest.approx(whole.times)
    with pytest.raises(HypocapError, match="times must rise"):
        session.feed(RGB, time_s=0.1)
    assert session.feed(RGB, time_s=3).times.tolist() == [3]
