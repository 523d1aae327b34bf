from dataclasses import replace
from itertools import islice

import cv2
import made
import numpy as np
import pytest
import torch

from hypocap.body.hands import RELAXED_HANDS
from hypocap.body.skeleton import BODY_JOINTS, JOINT
from hypocap.capture import concatenate, stack_rows
from hypocap.geometry.arrays import length
from hypocap.geometry.rotations import matrix_to_rotvec
from hypocap.motion.finish import finish
from hypocap.networks.catalogue import build, restore
from hypocap.pipeline.details import FINGERS, JAW, UNREAD_FINGERS_RAD, Details
from hypocap.pipeline.details_sight import FACE, HAND
from hypocap.pipeline.details_targets import HAND_PX, HEAD, WRISTS
from hypocap.pipeline.runtime import Runtime
from hypocap.synth.poses import PoseBank
from hypocap.training.details_closeups import Studio
from hypocap.training.details_examples import generated
from hypocap.training.details_heads import HANDS, fit


@pytest.fixture(scope="module")
def runtime():
    return Runtime(device="cpu")


@pytest.fixture(scope="module")
def studio():
    return Studio(PoseBank.of(np.zeros((4, BODY_JOINTS, 3))), [])


def in_view(studio, part, count):
    close_ups = studio.close_ups(np.random.default_rng(5), part, (100, 140))
    return list(islice((c for c in close_ups if c.visible == 1), count))


@pytest.fixture(scope="module")
def hands(runtime, studio):
    return [(c, Details(runtime).read(c.photo.rgb, c.guess)) for c in in_view(studio, HAND, 40)]


@pytest.fixture(scope="module")
def clear_hand(hands):
    """The close-up whose reading is most surely not the relaxed hand."""

    def clarity(close_up, found):
        sure = found.rotation_spread[0, FINGERS[close_up.side]].mean() < 0.45
        return sure * np.abs(fingers(found, close_up) - relaxed(close_up)).sum()

    return max(hands, key=lambda pair: clarity(*pair))[0]


def fingers(capture, close_up, row=0):
    return capture.rotations[row, FINGERS[close_up.side]]


def relaxed(close_up):
    return RELAXED_HANDS.reshape(2, 15, 3)[close_up.side]


def turn_error(capture, truth, joint):
    ours, true = (
        c.body.skeleton(c.rotations, c.shape, c.translation).turns[0, joint] for c in (capture, truth)
    )
    return length(matrix_to_rotvec(ours.T @ true))


@pytest.mark.parametrize("side", [0, 1])
def test_fingers_and_wrists_of_either_side_come_nearer_the_truth(hands, side):
    pairs = [(c, found) for c, found in hands if c.side == side]
    ours = np.mean([length(fingers(found, c) - fingers(c.truth, c)) for c, found in pairs])
    assert ours < 0.9 * np.mean([length(relaxed(c) - fingers(c.truth, c)) for c, _ in pairs])
    after = np.mean([turn_error(found, c.truth, WRISTS[side]) for c, found in pairs])
    assert after < 0.85 * np.mean([turn_error(c.guess, c.truth, WRISTS[side]) for c, _ in pairs])


def test_spreads_cover_the_errors_and_no_body_joint_moves(hands):
    covered = [
        length(fingers(found, c) - fingers(c.truth, c)) < found.rotation_spread[0, FINGERS[c.side]]
        for c, found in hands
    ]
    assert 0.82 < np.mean(covered) < 0.98
    for close_up, found in hands:
        assert np.isfinite(found.spread).all() and np.isnan(close_up.guess.expression).all()
        np.testing.assert_allclose(
            found.joints[:, :BODY_JOINTS], close_up.guess.joints[:, :BODY_JOINTS], atol=1e-3
        )


def test_the_jaw_follows_the_truth_and_the_head_is_corrected(runtime, studio):
    faces = in_view(studio, FACE, 50)
    found = [Details(runtime).read(c.photo.rgb, c.guess) for c in faces]
    assert np.corrcoef([f.rotations[0, JAW, 0] for f in found], [c.values[0] for c in faces])[0, 1] > 0.4
    after = np.mean([turn_error(f, c.truth, HEAD) for f, c in zip(found, faces, strict=True)])
    assert after < 0.75 * np.mean([turn_error(c.guess, c.truth, HEAD) for c in faces])


def test_small_people_and_nobody_need_no_network():
    details, rgb = Details(lambda *_: pytest.fail("a network ran")), np.zeros((360, 640, 3), np.uint8)
    people = made.photo()
    found = details.read(rgb, people.replace(translation=people.translation + np.float32([0, 0, 4])))
    assert (found.rotations[:, FINGERS.ravel()] == RELAXED_HANDS).all() and not found.expression.any()
    np.testing.assert_allclose(found.rotation_spread[0, FINGERS[0]], UNREAD_FINGERS_RAD)
    assert (found.spread[:, JOINT["left_index3"]] > found.spread[:, WRISTS[0]]).all()
    np.testing.assert_array_equal(found.rotations[:, :BODY_JOINTS], people.rotations[:, :BODY_JOINTS])
    assert not len(details.read(rgb, made.nobody(1)))


def test_an_empty_picture_and_an_unknown_pose_give_relaxed_hands(runtime, clear_hand):
    rgb, guess = clear_hand.photo.rgb, clear_hand.guess
    lost = guess.replace(translation=np.full_like(guess.translation, np.nan))
    for picture, person in ((np.full_like(rgb, 120), guess), (rgb, lost)):
        found = Details(runtime).read(picture, person)
        np.testing.assert_allclose(fingers(found, clear_hand), relaxed(clear_hand), atol=1e-6)


def test_a_hand_is_not_given_to_the_other_arm(runtime, clear_hand):
    width = clear_hand.photo.rgb.shape[1]
    assert clear_hand.guess.intrinsics[0, 0, 2] == width / 2
    found = Details(runtime).read(clear_hand.photo.rgb[:, ::-1].copy(), clear_hand.guess)
    np.testing.assert_allclose(fingers(found, clear_hand), relaxed(clear_hand), atol=1e-6)


def test_a_hand_is_not_given_to_someone_behind_its_owner(runtime, clear_hand):
    owner = clear_hand.truth
    wrist = owner.joints[:, WRISTS[clear_hand.side]]
    behind = owner.replace(translation=owner.translation + 0.5 * wrist / length(wrist), track=np.array([1]))
    found = Details(runtime).read(clear_hand.photo.rgb, stack_rows([owner, behind.posed()]))
    assert np.abs(fingers(found, clear_hand) - relaxed(clear_hand)).max() > 0.3
    np.testing.assert_allclose(fingers(found, clear_hand, row=1), relaxed(clear_hand), atol=1e-6)


def shown_at(details, close_up, size_px):
    """Read the close-up as if it had been taken with fewer pixels."""
    scale = size_px / close_up.size_px
    rgb = cv2.resize(close_up.photo.rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    lens = np.diag([scale, scale, 1]) @ close_up.guess.intrinsics
    return details.read(rgb, close_up.guess.replace(size=rgb.shape[1::-1], intrinsics=lens))


def as_video(frames):
    video = concatenate(frames).replace(times=np.arange(len(frames)) / 30)
    return finish(
        video.replace(raw_rotations=video.rotations.copy(), raw_translation=video.translation.copy())
    )


def largest_step(capture, close_up):
    return length(np.diff(capture.rotations[:, FINGERS[close_up.side]], axis=0)).mean(1).max()


def test_a_growing_hand_leaves_the_relaxed_pose_gradually(runtime, clear_hand):
    frames = [shown_at(Details(runtime), clear_hand, size) for size in range(HAND_PX[0] - 3, HAND_PX[1] + 6)]
    np.testing.assert_allclose(fingers(frames[0], clear_hand), relaxed(clear_hand), atol=1e-6)
    whole_way = length(fingers(frames[-1], clear_hand) - relaxed(clear_hand)).mean()
    assert whole_way > 0.2
    assert largest_step(concatenate(frames[:10]), clear_hand) < 0.2 * whole_way
    assert largest_step(as_video(frames), clear_hand) < 0.2 * whole_way


def test_a_hand_that_is_lost_in_some_frames_does_not_flicker(runtime, clear_hand):
    details, rgb = Details(runtime), clear_hand.photo.rgb
    seen, lost = details.read(rgb, clear_hand.guess), details.read(0 * rgb, clear_hand.guess)
    video = as_video([lost if frame % 7 == 3 or frame in (20, 21) else seen for frame in range(42)])
    jump = length(fingers(seen, clear_hand) - fingers(lost, clear_hand)).mean()
    assert largest_step(video, clear_hand) < 0.125 * jump
    assert (
        length(video.rotations[:, FINGERS[clear_hand.side]] - fingers(seen, clear_hand)).mean() < 0.2 * jump
    )


def test_the_onnx_graphs_agree_with_the_definitions(runtime, clear_hand):
    network = restore("details", runtime.weights("details"))
    for part in (HAND, FACE):
        crops = cv2.resize(clear_hand.photo.rgb, (part.crop_px, part.crop_px))[None]
        with torch.no_grad():
            plain = getattr(network, f"{part.name}_marks")(torch.from_numpy(crops))
        for ours, theirs in zip(runtime(f"details.{part.name}_marks", crops), plain, strict=True):
            np.testing.assert_allclose(ours, theirs, atol=2e-3)


def test_a_new_head_learns_from_generated_close_ups(runtime, studio):
    torch.manual_seed(0)
    rng, head = np.random.default_rng(0), build("details").hand_head
    examples = generated(runtime, HAND, studio.close_ups(rng, HAND, (90, 110)), 30)

    def error():
        return np.abs(head(torch.from_numpy(examples.features))[0].detach().numpy() - examples.values).mean()

    before = error()
    fit(head, replace(HANDS, steps=40), examples, rng)
    assert error() < 0.7 * before and (head.calibration > 0).all()
