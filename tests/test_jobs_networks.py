"""Resuming and streaming with the shipped networks, whose state the stand-ins cannot vouch for."""

from itertools import count
from pathlib import Path

import pytest
from fake_pipeline import assert_same

import hypocap
from hypocap.jobs import checkpoints
from hypocap.media.sources import open_source
from hypocap.pipeline.options import Options

VIDEO = Path(__file__).parents[1] / "examples" / "park.mp4"


@pytest.fixture(scope="module")
def model():
    return hypocap.load(device="cpu")


@pytest.mark.parametrize("mode", ["fast", "refined"])
def test_a_video_resumed_from_a_checkpoint_is_identical(model, mode, tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "SAVE_EVERY_S", 0)
    options, source = Options(mode, hypotheses=2, start_s=3, end_s=3.9, every=3), open_source(VIDEO)
    whole, fed = model.capture(source, options, journal=checkpoints.Checkpoints(tmp_path)), count()
    resumed = model.capture(source, options, None, checkpoints.Checkpoints(tmp_path), lambda _: next(fed))
    assert len(whole) and 0 < next(fed) < len(whole.times)
    assert_same(resumed, whole)


def test_frames_fed_one_at_a_time_keep_their_people(model):
    session = model.stream()
    answers = [session.feed(frame) for frame in open_source(VIDEO).frames(3, 3.2)]
    assert len(answers[-1]) >= 2 and set(answers[-1].track) & set(answers[-2].track)
    assert session.finish().times.tolist() == [answer.times[0] for answer in answers]
