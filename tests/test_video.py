"""The shipped weights on clips made from the example photo, where every identity is known."""

import numpy as np
import pytest

from hypocap.geometry.boxes import box_centre
from hypocap.geometry.cameras import default_intrinsics
from hypocap.media.frames import Frame
from hypocap.pipeline.options import Options
from hypocap.pipeline.stream import Stream, finish

WIDTH, HEIGHT = 320, 180


@pytest.fixture(scope="module")
def scene(park):
    return np.array(park.resize((2 * WIDTH, 2 * HEIGHT)))


def without_the_woman(scene):
    hidden = scene.copy()
    hidden[190:350, 450:550] = scene[190:350, 330:430]
    return hidden


def main_people(capture):
    return capture.take(capture.box[:, 3] - capture.box[:, 1] > 80)


def woman(capture):
    people = main_people(capture)
    return people.take(box_centre(people.box)[:, 0] > WIDTH)


@pytest.mark.parametrize("mode", ["fast", "refined"])
def test_each_person_keeps_one_track_and_one_shape_through_a_pan(shipped, scene, mode):
    frames = [scene[:, 3 * step : 3 * step + 570] for step in range(20)]
    people = main_people(shipped(frames, mode=mode, hypotheses=4, true_fps=30))
    assert len(people) == 40 and len(np.unique(people.track)) == 2 and not people.filled.any()
    assert len(np.unique(people.shape, axis=0)) == 2
    assert np.isfinite(people.joints).all() and people.scores.shape[1] == (4 if mode == "refined" else 0)


def test_someone_hidden_for_two_seconds_returns_as_the_same_person_with_the_rows_between_filled(
    shipped, scene
):
    frames = [scene] * 4 + [without_the_woman(scene)] * 10 + [scene] * 4
    her = woman(shipped(frames, mode="fast", true_fps=5))
    assert len(np.unique(her.track)) == 1
    assert her.filled.tolist() == [False] * 4 + [True] * 10 + [False] * 4


def test_a_cut_ends_all_tracks(shipped, scene):
    other = np.ascontiguousarray(255 - scene[::-1])
    other[:, 170:280] = scene[:, 170:280]
    capture = shipped([scene] * 5 + [np.roll(other, 200, 1)] * 5, mode="fast", true_fps=10)
    assert capture.shot.tolist() == [0] * 5 + [1] * 5
    before, after = (set(capture.track[capture.shot[capture.frame] == shot]) for shot in (0, 1))
    assert before and after and not before & after


@pytest.mark.parametrize("mode", ["fast", "refined"])
def test_frames_with_nobody_keep_their_times_and_late_people_are_found(shipped, scene, mode):
    empty = np.zeros_like(scene)
    assert len(shipped([empty] * 3, mode=mode)) == 0
    capture = shipped([empty] * 4 + [scene] * 4, mode=mode, hypotheses=2, true_fps=30)
    assert len(capture.times) == 8 and np.unique(capture.frame).tolist() == [4, 5, 6, 7]


def test_a_video_of_one_frame_has_its_people(shipped, scene):
    assert len(main_people(shipped([scene], mode="fast"))) == 2


def test_a_live_session_keeps_identities(shipped, scene):
    session = shipped.stream(true_fps=15)
    tracks = [main_people(session.feed(scene[:, step : step + 600])).track.tolist() for step in range(4)]
    assert tracks[-1] == [0, 1] and all(now and now == [0, 1][: len(now)] for now in tracks)


@pytest.mark.parametrize("mode", ["fast", "refined"])
def test_a_restored_stream_goes_on_exactly_as_an_unbroken_one(shipped, scene, monkeypatch, mode):
    monkeypatch.setattr("hypocap.pipeline.stream.WINDOW_KEYS", 2)
    options, size = Options(mode, hypotheses=2), (600, 2 * HEIGHT)

    def run(restart):
        def begin():
            return Stream(shipped.runtime, "clip", size, default_intrinsics(size), options)

        stream, stretches = begin(), []
        for index in range(9):
            if stretch := stream.feed(Frame(index, index / 30, scene[:, index : index + 600].copy())):
                stretches.append(stretch)
                if restart:
                    state, stream = stream.state(), begin()
                    stream.restore(state)
        return finish(stretches + [last for last in [stream.flush()] if last], options).arrays()

    for resumed, unbroken in zip(run(True).values(), run(False).values(), strict=True):
        np.testing.assert_array_equal(resumed, unbroken)
