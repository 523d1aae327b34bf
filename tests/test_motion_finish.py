import made
import numpy as np
import pytest
from scipy.signal import butter, filtfilt
from shaky import shaky

from hypocap.body.skeleton import BODY_JOINTS, JOINT
from hypocap.errors import HypocapError
from hypocap.motion import steady
from hypocap.motion.adjust import adjust, parse_heights
from hypocap.motion.finish import finish
from hypocap.motion.path import reflect, swap_legs
from hypocap.motion.smoothing import low_pass
from hypocap.motion.stature import stature_m
from hypocap.motion.takes import takes


def pose_error(truth, capture):
    return (capture.joints - capture.joints[:, :1] - truth.joints + truth.joints[:, :1])[:, :BODY_JOINTS]


def size(vectors):
    return np.linalg.norm(vectors, axis=-1)


@pytest.mark.parametrize(("fps", "hypotheses"), [(7, 8), (30, 0), (30, 8), (60, 0), (240, 0)])
def test_errors_and_shaking_fall(fps, hypotheses):
    truth = made.walker(3 if fps < 100 else 1.5, fps)
    raw = shaky(truth, 1, hypotheses, flips_per_s=0.7)
    kept = {name: values.copy() for name, values in raw.arrays().items()}
    finished = finish(raw)
    before, after = pose_error(truth, raw), pose_error(truth, finished)
    assert size(after).mean() < 0.9 * size(before).mean()
    assert (
        size(np.diff(after, 2, axis=0)).mean()
        < (0.2 if fps > 7 else 0.6) * size(np.diff(before, 2, axis=0)).mean()
    )
    assert (
        size(finished.keypoints2d - truth.keypoints2d).mean()
        < size(raw.keypoints2d - truth.keypoints2d).mean()
    )
    assert np.ptp(finished.shape, axis=0).max() == 0
    np.testing.assert_equal(raw.arrays(), kept)


def test_flips_and_depth_jumps_go():
    truth = made.walker(3)
    raw = shaky(truth, flips_per_s=0)
    body = raw.raw_rotations[:, :BODY_JOINTS]
    body[15:20], body[48:52] = swap_legs(body[15:20]), reflect(body[48:52], raw.translation[48:52])
    raw.raw_translation[70:73] *= 1.3
    assert size(pose_error(truth, raw.replace(rotations=raw.raw_rotations).posed())).max() > 0.4
    finished = finish(raw)
    assert size(pose_error(truth, finished)).max() < 0.12
    assert size(np.diff(finished.translation, axis=0)).max() < 0.06


def test_a_sure_minority_of_frames_outvotes_doubtful_ones_that_face_the_wrong_way():
    truth = made.walker().take(np.arange(20))
    raw, wrong = shaky(truth, flips_per_s=0), np.arange(20) >= 8
    body = raw.raw_rotations[:, :BODY_JOINTS]
    body[wrong] = reflect(body[wrong], raw.translation[wrong])
    raw.spread[:], raw.spread[wrong] = 0.08, 0.14
    assert size(pose_error(truth, finish(raw))).mean() < 0.06


def test_a_hypothesis_replaces_an_answer_that_strays():
    truth = made.walker()
    raw = shaky(truth, hypotheses=8, flips_per_s=0)
    raw.raw_rotations[20:28, JOINT["left_shoulder"], 2] = 1.0
    raw.hypothesis_rotations[20:28, :2, JOINT["left_shoulder"], 2] = 1.0
    assert size(pose_error(truth, finish(raw))).max() < 0.15


def test_a_kick_and_a_jump_keep_their_height():
    truth = made.jump()
    (take,) = takes(finish(shaky(truth, flips_per_s=0)))
    assert take.translation[:, 1].max() - take.translation[:5, 1].mean() == pytest.approx(
        made.JUMP_HEIGHT_M + 0.01, abs=0.04
    )
    assert take.contact[28:36].max() < 0.2 and take.contact[:15].min() > 0.8

    times, feet = np.arange(60) / 30, np.zeros((60, 2, 3))
    feet[:, 0] = np.exp(-(((times - 1) / 0.1) ** 2))[:, None] * [0, 0.7, 0.7]
    truth = made.stepping(times, np.tile([0, -0.02, 0], (60, 1)), feet, np.pi / 2)
    (take,) = takes(finish(shaky(truth, flips_per_s=0)))
    ankle = take.joints[:, JOINT["left_ankle"], 1]
    assert ankle.argmax() == 30 and ankle.max() - ankle[:15].mean() == pytest.approx(0.7, abs=0.06)


def test_skipped_frames_are_interpolated_and_occlusions_filled():
    truth = made.walker(7, speed=0.3)
    observed = np.arange(210) % 3 == 0
    finished = finish(
        made.with_gap(truth.take(observed), [*range(30, 60), *range(90, 180)]), observed=observed
    )
    assert np.array_equal(finished.frame, np.r_[0:89, 180:210])
    assert np.array_equal(finished.frame[finished.filled], np.arange(28, 60))
    assert finished.spread[44].min() > 2 * finished.spread[28].max()
    assert np.abs(finished.box - truth.box[finished.frame]).max() < 25
    assert size(finished.joints - truth.joints[finished.frame])[~finished.filled].mean() < 0.03
    assert np.isfinite(finished.raw_rotations).all()
    assert size(adjust(finished, true_fps=30).joints - finished.joints).max() < 0.01


def test_nothing_crosses_a_cut():
    raw = made.walker()
    raw.shot[30:] = 1
    assert len(finish(made.with_gap(raw, range(28, 33)))) == 55


def test_fingers_and_face_do_not_flicker():
    raw, rng = made.walker(), np.random.default_rng(0)
    raw.raw_rotations[:, BODY_JOINTS:] = 0.4 + rng.normal(0, 0.2, (60, 33, 3))
    raw.expression[10:] = rng.normal(0.5, 0.2, (50, 10))
    finished = finish(raw)
    assert np.abs(np.diff(finished.rotations[:, BODY_JOINTS:], axis=0)).mean() < 0.02
    assert finished.rotations[:, BODY_JOINTS:].mean() == pytest.approx(0.4, abs=0.02)
    assert np.abs(np.diff(finished.expression[10:], axis=0)).mean() < 0.06


def test_windows_leave_no_seam(monkeypatch):
    raw = shaky(made.walker(6, speed=0.3))
    whole = finish(raw)
    monkeypatch.setattr(steady, "_WINDOW", 50)
    assert size(finish(raw).joints - whole.joints).max() < 0.008


@pytest.mark.parametrize("frames", [[], [3], [3, 4], [3, 4, 5], [0, 9]])
def test_very_short_tracks(frames):
    finished = finish(
        made.without_world(made.with_hypotheses(made.walker(1 / 3))).take(np.array(frames, int))
    )
    assert np.isfinite(finished.joints).all() and np.isfinite(finished.world_from_camera).all()
    assert len(finished) == (frames[-1] - frames[0] + 1 if frames else 0)


def test_repeated_timestamps():
    raw = shaky(made.walker())
    raw.times[10] = raw.times[9]
    assert size(np.diff(finish(raw).joints, axis=0)).max() < 0.3


def test_a_photo_gains_only_its_floor():
    raw = made.photo().take([1, 0])
    finished = finish(raw)
    assert np.isfinite(finished.world_from_camera).all()
    np.testing.assert_equal(finished.replace(world_from_camera=raw.world_from_camera).arrays(), raw.arrays())


def test_the_cut_off_is_a_butterworth_filters():
    times = np.arange(600) / 120
    wave = np.sin(2 * np.pi * 6 * times)
    assert low_pass(times, wave[:, None, None], 6)[100:-100].std() / wave.std() == pytest.approx(
        0.707, abs=0.01
    )
    noise = np.random.default_rng(0).normal(size=600)
    theirs = filtfilt(*butter(2, 6 / 0.802, fs=120), noise)
    assert np.abs(low_pass(times, noise[:, None, None], 6)[:, 0, 0] - theirs)[50:-50].max() < 0.03


def test_a_known_height_keeps_the_picture():
    finished = finish(made.walkers())
    for heights, track in ((1.9, 0), ({1: 1.9}, 1)):
        taller = adjust(finished, heights)
        assert stature_m(taller.shape[taller.track == track]) == pytest.approx(1.9, abs=1e-4)
        assert size(taller.keypoints2d - finished.keypoints2d).mean() < 2
        assert all(
            abs(np.median(take.joints[:, JOINT["left_foot"], 1]) - 0.03) < 0.03 for take in takes(taller)
        )


def test_slow_motion_and_a_lower_cut_off():
    truth = made.walker(1, 120)
    slow = finish(shaky(truth).replace(times=4 * truth.times))
    assert np.allclose(adjust(slow, true_fps=120).times, truth.times)
    shaking = [size(np.diff(adjust(slow, cutoff_hz=hz).joints, 2, axis=0)).mean() for hz in (2, 6)]
    assert shaking[0] < 0.4 * shaking[1]
    assert adjust(slow) is slow


@pytest.mark.parametrize(
    "settings",
    [{"height_m": 175}, {"height_m": {7: 1.7}}, {"true_fps": 0}, {"cutoff_hz": -1}, {"cutoff_hz": np.nan}],
)
def test_bad_settings_are_refused(settings):
    with pytest.raises(HypocapError):
        adjust(made.walker(0.2), **settings)


def test_heights_from_a_command_line():
    assert parse_heights(["1.75"]) == 1.75 and parse_heights(["0=1.7", "2=1.6"]) == {0: 1.7, 2: 1.6}
    for texts in (["tall"], ["1.7", "1.8"], ["0=170"]):
        with pytest.raises(HypocapError, match="metres"):
            parse_heights(texts)


def test_a_row_without_a_pose_is_filled():
    raw = made.walker(1)
    raw.translation[10] = raw.raw_translation[10] = np.nan
    finished = finish(raw)
    assert np.isfinite(finished.joints).all() and np.flatnonzero(finished.filled).tolist() == [10]
