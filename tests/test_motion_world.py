import made
import numpy as np
import pytest
from shaky import shaky

from hypocap.capture import stack_rows
from hypocap.geometry.cameras import transform
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix
from hypocap.motion.finish import finish
from hypocap.motion.legs import soles
from hypocap.motion.series import runs
from hypocap.motion.stature import set_height, stature_m
from hypocap.motion.takes import takes

TIMES = np.arange(120) / 30


def feet(capture):
    points = soles(capture.rotations, capture.shape, capture.translation).mean(2)
    return transform(capture.world_from_camera[capture.frame], points)


def tilt_deg(truth, capture):
    cosines = (truth.world_from_camera[:, 1, :3] * capture.world_from_camera[:, 1, :3]).sum(1)
    return np.degrees(np.arccos(cosines.clip(-1, 1))).max()


def sliding_m(truth, capture):
    points = feet(capture)[..., [0, 2]]
    steps = [points[run, foot][1:-1] for foot in (0, 1) for run in runs(truth.contact[:, foot] > 0.5)]
    return np.mean([np.linalg.norm(step[-1] - step[0]) for step in steps if len(step) > 5])


def travelled_m(capture):
    path = takes(capture)[0].translation
    return np.linalg.norm((path[-1] - path[0])[[0, 2]])


@pytest.mark.parametrize(("pitch", "roll", "height"), [(0, 0, 1.0), (12, -6, 1.8), (35, 3, 4.3)])
def test_walkers_stand_on_the_floor_with_still_feet(pitch, roll, height):
    truth = made.walker(4, heading_rad=2.2, start=(-1.4, 0.7), view=made.camera(pitch, roll, (0, height, 5)))
    raw = shaky(truth)
    finished = finish(raw)
    assert tilt_deg(truth, finished) < 2.5
    assert sliding_m(truth, finished) < 0.02 < 0.5 * sliding_m(truth, raw)
    assert np.abs(feet(finished)[..., 1][truth.contact > 0.5]).mean() < 0.02
    assert np.mean((finished.contact > 0.5) == (truth.contact > 0.5)) > 0.85


def test_someone_standing_or_seated():
    for pelvis in ([0, -0.01, 0], [0, -0.42, -0.38]):
        truth = made.stepping(
            TIMES, np.tile(pelvis, (120, 1)), np.zeros((120, 2, 3)), view=made.camera(20, 4, (0, 2.5, 5))
        )
        finished = finish(shaky(truth))
        assert tilt_deg(truth, finished) < 4
        assert finished.contact.mean() > 0.9 and np.ptp(feet(finished), axis=0).max() < 0.08


def test_legs_out_of_the_picture_are_left_alone():
    truth = made.walker(speed=0.2, start=(-0.2, 0), view=made.camera(0, 0, (0, 1.5, 1.5)))
    finished = finish(shaky(truth))
    assert np.isnan(finished.contact).all() and tilt_deg(truth, finished) < 5


def test_stairs_are_climbed_and_not_taken_for_a_tilted_floor():
    cycles = TIMES[:, None] / 1.2 + [0, 0.5]
    swung = ((cycles % 1 - 0.6) / 0.4).clip(0)
    stairs = 2 * (cycles // 1 + (1 - np.cos(np.pi * swung)) / 2) - [0, 1]
    steps = stairs[..., None] * [0, 0.17, 0.28] + 0.1 * np.sin(np.pi * swung)[..., None] * [0, 1, 0]
    pelvis = (TIMES[:, None] / 0.6 - 0.6) * [0, 0.17, 0.28] - [0, 0.13, 0]
    truth = made.stepping(TIMES, pelvis, steps, np.pi / 2, (-1, 0), view=made.camera(0, 0, (0, 1.5, 5)))
    finished = finish(shaky(truth))
    assert tilt_deg(truth, finished) < 5
    assert np.ptp(takes(finished)[0].translation[:, 1]) == pytest.approx(np.ptp(pelvis[:, 1]), abs=0.2)
    assert np.mean((finished.contact > 0.5) == (swung == 0)) > 0.75


def followed(speed, wobble_rad):
    view = np.tile(made.camera(), (120, 1, 1))
    view[:, 0, 3] = speed * TIMES - 1
    view[:, :3, :3] = (
        rotvec_to_matrix(wobble_rad * np.sin(5 * TIMES)[:, None] * [0.5, 1, 0]) @ view[:, :3, :3]
    )
    return made.walker(4, view=view)


def test_a_treadmill_stays_in_place_and_keeps_its_stride():
    truth = followed(0.9, 0)
    finished = finish(shaky(truth))
    assert travelled_m(finished) < 0.4
    assert np.mean((finished.contact > 0.5) == (truth.contact > 0.5)) > 0.8
    assert np.ptp(feet(finished)[:, 0, 0]) > 0.55


@pytest.mark.parametrize("speed", [0, 0.9])
def test_a_hand_held_camera_stays_or_travels(speed):
    truth = followed(speed, 0.05)
    truth = truth.replace(intrinsics=truth.intrinsics * [[0.5, 1, 1], [1, 0.5, 1], [1, 1, 1]]).posed(box=True)
    finished = finish(shaky(truth))
    assert travelled_m(finished) == pytest.approx(travelled_m(truth), rel=0.15)
    assert np.ptp(finished.world_from_camera[:, 0, 3]) == pytest.approx(4 * speed, abs=0.5)
    assert tilt_deg(truth, finished) < 3 and sliding_m(truth, finished) < 0.03


def test_someone_misjudged_in_size_is_brought_to_the_floor():
    truth = made.walkers(3)
    raw = stack_rows([truth])
    set_height(raw, np.flatnonzero(raw.track == 1), 1.6)
    finished = finish(raw)
    assert stature_m(finished.shape[1]) == pytest.approx(stature_m(truth.shape[1]), abs=0.03)
    assert np.abs(feet(finished)[..., 1][truth.contact > 0.5]).mean() < 0.01


@pytest.mark.parametrize("heading_rad", [0, 0.7, np.pi / 2, np.pi])
def test_someone_lying_down_is_not_stood_up(heading_rad):
    pose = np.zeros((30, 22, 3))
    pose[:, 0] = matrix_to_rotvec(np.matmul(*rotvec_to_matrix(np.array([[0, heading_rad, 0], [1.45, 0, 0]]))))
    truth = made.filmed(TIMES[:30], pose, np.tile([0, 0.15, 0], (30, 1)))
    assert tilt_deg(truth, finish(shaky(truth))) < 10
