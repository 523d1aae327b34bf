import made
import numpy as np
import pytest

from hypocap.errors import HypocapError
from hypocap.geometry.cameras import transform
from hypocap.motion.legs import move_feet, soles
from hypocap.motion.takes import frame_rate, takes


def test_takes_at_the_footages_rate_are_the_capture_in_the_world():
    capture = made.walkers()
    for take in takes(capture):
        rows = capture.track == take.track
        assert np.allclose(take.joints, transform(capture.world_from_camera, capture.joints[rows]), atol=1e-4)
        assert np.array_equal(take.row, np.flatnonzero(rows))


def test_uneven_timestamps_are_resampled_or_kept():
    times = np.cumsum(np.random.default_rng(0).uniform(0.02, 0.05, 50))
    capture = made.walker(times=times, speed=0.9)
    (take,) = takes(capture, fps=50)
    assert np.allclose(np.diff(take.times), 0.02)
    assert np.allclose(np.diff(take.translation[:-1, 0]), 0.9 * 0.02, atol=1e-5)
    assert np.array_equal(takes(capture, resample=False)[0].times, times)


def test_gaps_stay_gaps():
    take, other = takes(made.with_gap(made.walkers(), range(20, 30)), fps=60)
    assert other.present.all() and len(take.stretches) == 2
    assert np.isnan(take.joints[41:58]).all() and np.isfinite(take.joints[take.present]).all()
    assert np.isfinite(take.held().joints).all()


def test_nothing_is_blended_across_a_cut():
    capture = made.walker(1.0)
    capture.shot[15:], capture.world_from_camera[15:, 0, 3] = 1, 10
    assert np.sum(np.diff(takes(capture, fps=120)[0].translation[:, 0]) > 0.1) == 1


def test_a_brief_track_survives_a_slow_clock():
    (take,) = takes(made.walker().take([10]), fps=1)
    assert len(take) == 1 and take.present.all()


def test_foot_events_and_in_place():
    (take,) = takes(made.jump(120), fps=10)
    assert [event.kind for event in take.events] == ["off", "off", "strike", "strike"]
    assert take.events[2].time_s - take.events[0].time_s == pytest.approx(made.FLIGHT_S, abs=0.01)
    assert np.ptp(takes(made.walker(), in_place=True)[0].joints[:, 0, [0, 2]], axis=0).max() < 1e-6


@pytest.mark.parametrize("rate", [7, 25, 30000 / 1001, 60, 12.5])
def test_the_rate_survives_rounding_and_dropped_frames(rate):
    assert frame_rate(np.delete(np.round(np.arange(300) / rate, 3), [5, 50])) == pytest.approx(rate, rel=1e-5)


def test_a_photo_stands_on_a_floor_and_nobody_has_no_take():
    for take in takes(made.photo()):
        assert abs(soles(take.rotations, take.shape[None], take.translation)[..., 1].min()) < 0.03
    assert takes(made.nobody()) == []
    with pytest.raises(HypocapError, match="fps"):
        takes(made.photo(), fps=0)


def test_feet_go_where_they_are_sent():
    capture = made.jump().take(slice(18, 22))
    shift = np.random.default_rng(0).uniform(-0.02, 0.02, (4, 2, 3))
    moved = soles(move_feet(capture.rotations, capture.shape, shift), capture.shape, capture.translation)
    assert np.allclose(
        moved - soles(capture.rotations, capture.shape, capture.translation), shift[:, :, None], atol=1e-4
    )


def test_contact_that_wavers_for_a_frame_makes_no_events():
    walker = made.walker()
    contact = np.ones_like(walker.contact)
    contact[10, 0], contact[30:45, 0] = 0.45, 0
    assert [event.kind for event in takes(walker.replace(contact=contact))[0].events] == ["off", "strike"]
