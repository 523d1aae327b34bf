"""`hypocap synth`."""

import numpy as np
import pytest
from made_motions import bvh_text, walk
from PIL import Image

from hypocap.capture import read
from hypocap.cli import main
from hypocap.media.sources import open_source
from hypocap.synth.clips import Clip


@pytest.fixture
def synth(tmp_path):
    (tmp_path / "walk.bvh").write_text(bvh_text(*walk()))
    usual = ["--motions", tmp_path / "walk.bvh", "-o", tmp_path / "out", "--size", "96x64", "--seconds", 0.2]
    return lambda *options: main([str(word) for word in ("synth", *usual, "--people", "2-3", *options)])


def test_it_writes_videos_with_their_labels(synth, tmp_path):
    (tmp_path / "photos").mkdir()
    Image.new("L", (50, 30), 200).save(tmp_path / "photos" / "wall.PNG")
    assert synth("--clips", 2, "--backgrounds", tmp_path / "photos") == 0
    capture = read(tmp_path / "out" / "clip_00001")
    frames = list(open_source(capture.source).frames())
    assert frames[0].rgb.shape == (64, 96, 3)
    np.testing.assert_allclose([frame.time_s for frame in frames], capture.times, atol=1e-4)
    assert len(capture.times) == 6 and 1 <= len(np.unique(capture.track)) <= 3
    for name in ("box", "visibility", "contact", "rotations", "joints", "intrinsics", "world_from_camera"):
        assert np.isfinite(getattr(capture, name)).all()
    for name in ("cameras.png", "contact_sheet.jpg"):
        assert np.asarray(Image.open(tmp_path / "out" / name)).std() > 5


def test_an_interrupted_run_keeps_its_clips_and_the_next_finishes_it(synth, tmp_path, monkeypatch, capsys):
    out, frames = tmp_path / "out", Clip.frames

    def interrupted(clip, threads):
        for index, frame in enumerate(frames(clip, threads)):
            if index == 4 and (out / "clip_00000" / "capture.npz").exists():
                raise KeyboardInterrupt
            yield frame

    with monkeypatch.context() as patch:
        patch.setattr(Clip, "frames", interrupted)
        assert synth("--clips", 2) == 130
    assert not list((out / "clip_00001").iterdir())
    written = (out / "clip_00000" / "video.mp4").stat().st_mtime_ns
    assert synth("--clips", 2) == 0
    assert "1 made, 1 already there" in capsys.readouterr().out
    assert (out / "clip_00000" / "video.mp4").stat().st_mtime_ns == written

    assert synth("--clips", 2, "-o", tmp_path / "unbroken", "--threads", 1) == 0
    video = "clip_00001/video.mp4"
    assert (out / video).read_bytes() == (tmp_path / "unbroken" / video).read_bytes()
    assert synth("--clips", 3, "--seed", 1) == 1
    assert "other settings (seed)" in capsys.readouterr().err and not (out / "clip_00002").exists()


def test_other_files_are_not_overwritten(synth, tmp_path, capsys):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "cameras.png").write_text("mine")
    assert synth() == 1
    assert (tmp_path / "out" / "cameras.png").read_text() == "mine"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--motions", "missing.bvh"), "missing.bvh: No such file"),
        (("--backgrounds", "missing"), "missing: not a folder"),
        (("--size", "97x64"), "even"),
        (("--people", "0"), "people"),
        (("--travel-share", "10"), "travel share"),
        (("--seconds", "nan"), "must last"),
        (("--cameras", "drone"), "cameras must be among"),
        (("--seed", "-1"), "seed"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(synth, tmp_path, capsys, options, cause):
    assert synth(*options) == 1
    assert cause in capsys.readouterr().err and not (tmp_path / "out").exists()
