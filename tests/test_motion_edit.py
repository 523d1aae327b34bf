import made
import numpy as np
import pytest
from shaky import shaky

from hypocap.body.skeleton import JOINT
from hypocap.capture import read, stack_rows
from hypocap.cli import main
from hypocap.motion import edit
from hypocap.motion.adjust import adjust
from hypocap.motion.finish import finish

WRIST = JOINT["left_wrist"]


@pytest.fixture(scope="module")
def pair():
    truth = made.walkers()
    return finish(stack_rows([shaky(rows_of(truth, track), track, 4, 0) for track in (0, 1)]))


def rows_of(capture, track):
    return capture.take(capture.track == track)


def test_split_and_merge_undo_each_other(pair):
    parted = edit.split(pair, 0, 25)
    assert rows_of(parted, 0).frame.max() == 24 and rows_of(parted, 2).frame.min() == 25
    assert np.allclose(rows_of(parted, 1).joints, rows_of(pair, 1).joints, atol=1e-5)
    assert np.allclose(edit.merge(parted, 0, 2).joints, pair.joints, atol=1e-3)


def test_merging_fills_a_gap_and_removes_doubles(pair):
    broken = made.with_gap(edit.split(pair, 0, 25), range(15, 25))
    assert np.array_equal(rows_of(edit.merge(broken, 0, 2), 0).filled, np.isin(np.arange(60), range(15, 25)))
    doubled = pair.take(np.r_[0:120, 0:20:2])
    doubled.track[120:] = 5
    assert np.array_equal(edit.merge(doubled, 0, 5).track, pair.track)


def test_swapping_mends_a_switch_between_key_frames():
    observed = np.arange(60) % 3 == 0
    truth = made.walkers()
    raw = truth.take(observed[truth.frame])
    raw.track[raw.frame >= 30] ^= 1
    mended = edit.swap(finish(raw, observed=observed), 0, 1, 29)
    assert not mended.filled.any()
    assert np.linalg.norm(mended.keypoints2d - truth.keypoints2d, axis=-1).mean() < 2


def test_a_pin_holds_through_later_smoothing_until_it_is_removed(pair):
    capture = pair.take(np.arange(120))
    capture.hypothesis_rotations[capture.track == 0, 2, JOINT["left_shoulder"], 2] = 0.5
    wanted = capture.hypothesis(2).joints[:, WRIST] - capture.hypothesis(2).translation

    def miss_m(edited, row=60):
        return np.linalg.norm(edited.joints[row, WRIST] - edited.translation[row] - wanted[row])

    pinned = edit.pin(capture, 0, 30, 2)
    assert miss_m(capture) > 0.4 and (np.diff(pinned.scores) <= 0).all()
    assert miss_m(pinned, 56) < 0.2
    for later in (
        pinned,
        adjust(pinned, cutoff_hz=2),
        adjust(pinned, true_fps=60),
        edit.split(pinned, 0, 50),
    ):
        assert miss_m(later) < 0.02
    released = edit.unpin(pinned, 0, 30)
    assert np.allclose(released.scores, capture.scores, atol=1e-3)
    assert np.allclose(released.joints, pair.joints, atol=1e-3)


def test_a_photo_can_be_pinned():
    photo = finish(made.photo())
    assert np.allclose(edit.pin(photo, 1, 0, 3).joints[1], photo.hypothesis(3).joints[1], atol=1e-4)


def test_the_command_edits_in_order_and_keeps_every_earlier_file(pair, tmp_path, capsys):
    pair.save(tmp_path / "capture.npz")
    original = (tmp_path / "capture.npz").read_bytes()
    assert main(["edit", str(tmp_path)]) == 0 and "track 1: frames 0-59" in capsys.readouterr().out
    assert main(["edit", str(tmp_path), "--split", "0", "20", "--drop", "2"]) == 0
    assert main(["edit", str(tmp_path), "--drop", "0", "1"]) == 0
    assert (tmp_path / "capture.before-1.npz").read_bytes() == original
    assert len(read(tmp_path / "capture.before-2.npz")) == 80 and len(read(tmp_path)) == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--drop 9", "no track 9"),
        ("--merge 0 1", "two people"),
        ("--merge 0", "two or more"),
        ("--split 0 0", "does not split"),
        ("--swap 0 1 99", "frame 99"),
        ("--pin 0 5 4", "no hypothesis 4"),
        ("--pin 0 99 1", "nearest with some is 59"),
        ("--drop 1 --unpin 0 5", "no pin"),
    ],
)
def test_a_bad_edit_changes_nothing(pair, tmp_path, capsys, words, cause):
    pair.save(tmp_path / "capture.npz")
    assert main(["edit", str(tmp_path), *words.split()]) == 1
    assert cause in capsys.readouterr().err
    assert len(list(tmp_path.iterdir())) == 1 and len(read(tmp_path)) == len(pair)
