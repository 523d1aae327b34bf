"""The same command, after any interruption, gives what an undisturbed run does."""

import subprocess
import sys
from pathlib import Path

import fake_pipeline
import footage
import numpy as np
import pytest
from fake_pipeline import Runtime, run

import hypocap

ARGUMENTS = ["a.mp4", "--every", "2", "--start", "0.04", "--export", "tracks", "--quiet"]
FRAMES = 10


@pytest.fixture(autouse=True)
def workplace(monkeypatch, tmp_path):
    fake_pipeline.install(monkeypatch.setattr)
    monkeypatch.setattr("hypocap.jobs.overlays.Painter.paint", lambda self, frame, people: frame.rgb)
    monkeypatch.chdir(tmp_path)
    footage.encode("a.mp4", footage.pictures(2 * FRAMES))


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.skipif(sys.platform == "win32", reason="the driver forks")
@pytest.mark.parametrize(("how", "least_moments"), [("kill", 40), ("interrupt", 12), ("full", 8)])
def test_every_moment_of_interruption_resumes_to_the_same_files(how, least_moments):
    driver = [sys.executable, Path(__file__).with_name("interrupted.py"), how, *ARGUMENTS]
    stopped = subprocess.run(driver, capture_output=True, text=True)
    assert stopped.returncode == 0 and "Traceback" not in stopped.stderr and "bug" not in stopped.stderr
    whole, record = contents("whole"), Path("a.mp4/run.json")
    moments, fed = [folder.name for folder in Path().glob("[0-9]*")], set()
    assert len(moments) >= least_moments
    for moment in moments:
        left = {path: data for path, data in contents(moment).items() if "/." not in str(path)}
        assert all(data == whole[path] for path, data in left.items() if path != record), moment
        Runtime.fed = 0
        assert run(*ARGUMENTS, "-o", moment) == 0
        assert contents(moment) | {record: b""} == whole | {record: b""}, moment
        fed.add(Runtime.fed)
    assert fed >= ({FRAMES} if how == "full" else {FRAMES, FRAMES - 4, FRAMES - 8, 0})


def interrupt_at_the_end(monkeypatch):
    def stop(stretches, options):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("hypocap.pipeline.stream.finish", stop)
        assert run(*ARGUMENTS) == 130
    Runtime.fed = 0


def test_checkpoints_of_other_options_are_not_used(monkeypatch):
    interrupt_at_the_end(monkeypatch)
    assert run(*ARGUMENTS, "--seed", "1") == 0 and Runtime.fed == FRAMES
    assert (hypocap.read("out/a.mp4").translation[:, 2] == 5).all() and not list(Path().glob("out/*/.*"))


@pytest.mark.parametrize("name", ["state.npz", "000001.npz"])
def test_a_checkpoint_emptied_by_a_power_cut_is_redone(monkeypatch, name):
    interrupt_at_the_end(monkeypatch)
    next(Path("out").rglob(name)).write_bytes(b"")
    assert run(*ARGUMENTS) == run(*ARGUMENTS, "-o", "whole") == 0
    fake_pipeline.assert_same(hypocap.read("out/a.mp4"), hypocap.read("whole/a.mp4"))


def test_resuming_past_damaged_frames_keeps_their_count(monkeypatch):
    footage.with_a_hole("a.mp4")
    interrupt_at_the_end(monkeypatch)
    assert run(*ARGUMENTS) == 0 and 0 < Runtime.fed < 4
    assert run(*ARGUMENTS, "-o", "whole") == 0
    resumed, whole = hypocap.read("out/a.mp4"), hypocap.read("whole/a.mp4")
    np.testing.assert_array_equal([resumed.source_frame, resumed.times], [whole.source_frame, whole.times])
