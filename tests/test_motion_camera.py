import cv2
import numpy as np

from hypocap.geometry.cameras import default_intrinsics
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix
from hypocap.motion.camera import CameraMotion

SIZE = (640, 360)
LENS = default_intrinsics(SIZE)
NOBODY = np.zeros((0, 4))


def scene(seed):
    rng, picture = np.random.default_rng(seed), np.full((700, 1400, 3), 110, np.uint8)
    for x, y, width, height, *colour in rng.integers(
        [-50, -50, 15, 15, 0, 0, 0], [1400, 700, 70, 70, 220, 220, 220], (900, 7)
    ).tolist():
        cv2.rectangle(picture, (x, y), (x + width, y + height), colour, -1)
    return cv2.GaussianBlur(picture, (0, 0), 1)


ROOM, STREET = scene(0), scene(1)


def turn(pan_deg, tilt_deg=0.0):
    return rotvec_to_matrix(np.radians([tilt_deg, pan_deg, 0.0]))


def view(pan_deg=0.0, tilt_deg=0.0, of=ROOM):
    scene_from_picture = default_intrinsics((1400, 700), 400) @ turn(pan_deg, tilt_deg) @ np.linalg.inv(LENS)
    return cv2.warpPerspective(of, scene_from_picture, SIZE, flags=cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR)


def follow(frames, boxes=NOBODY):
    motion = CameraMotion()
    return zip(
        *(motion.step(np.clip(frame, 0, 255).astype(np.uint8), LENS, boxes) for frame in frames), strict=True
    )


def degrees_between(a, b):
    return np.degrees(np.linalg.norm(matrix_to_rotvec(a.T @ b)))


def test_a_fixed_camera_never_drifts_under_noise_and_changing_light():
    rng = np.random.default_rng(0)
    cuts, turns, _ = follow(
        view() * (1 - frame / 80) + rng.normal(0, 4, (360, 640, 1)) for frame in range(40)
    )
    assert not any(cuts) and all(np.array_equal(rotation, np.eye(3)) for rotation in turns)


def test_a_pan_is_measured_outside_the_people():
    frames = [view(0.6 * frame, np.sin(frame)) for frame in range(25)]
    for frame in frames:
        frame[40:, 150:500] = STREET[:320, :350]
    cuts, turns, homographies = follow(frames, np.array([[150, 40, 500, 360]]))
    assert not any(cuts) and degrees_between(turns[-1], turn(0.6 * 24, np.sin(24))) < 0.3
    true = LENS @ turn(0.6 * 23, np.sin(23)).T @ turn(0.6 * 24, np.sin(24)) @ np.linalg.inv(LENS)
    points = np.array([[[50.0, 50], [600, 300]]])
    assert np.allclose(*(cv2.perspectiveTransform(points, h) for h in (homographies[-1], true)), atol=1)


def test_a_cut_starts_a_new_shot_even_through_black():
    for between in ([], [0 * view()] * 2):
        cuts, turns, _ = follow([view(0), view(1), *between, view(of=STREET), view(of=STREET)])
        assert np.flatnonzero(cuts).tolist() == [2 + len(between)] and np.array_equal(turns[-1], np.eye(3))


def test_a_whip_pan_is_no_cut():
    pans = np.cumsum([-20, 0, 1, 4, 9, 10, 8, 4, 1, 0, 0])
    blurred = [
        np.mean([view(a) for a in np.linspace((p + q) / 2, q, 6)], 0)
        for p, q in zip(pans, pans[1:], strict=False)
    ]
    cuts, turns, _ = follow(blurred)
    assert not any(cuts) and degrees_between(turns[-1], turn(37)) < 3


def test_flashes_and_someone_passing_close_are_neither_cuts_nor_pans():
    frames = [view(), view() * 2.0 + 60, view(), view() * 0.0 + 255, view()]
    coat = cv2.blur(STREET[:360, :900] // 2, (31, 5))
    for left in range(-800, 640, 110):
        frames.append(view())
        frames[-1][:, max(left, 0) : left + 900] = coat[:, max(-left, 0) : 640 - left]
    cuts, turns, _ = follow([*frames, view()])
    assert not any(cuts) and max(degrees_between(rotation, np.eye(3)) for rotation in turns) < 0.1


def test_the_state_resumes_from_a_file(tmp_path):
    first, second = CameraMotion(), CameraMotion()
    for pan in range(3):
        first.step(view(pan), LENS, NOBODY)
    np.savez(tmp_path / "state.npz", **first.state())
    second.restore(dict(np.load(tmp_path / "state.npz")))
    np.testing.assert_equal(first.step(view(3), LENS, NOBODY), second.step(view(3), LENS, NOBODY))


def test_tiny_and_narrow_pictures():
    rng = np.random.default_rng(0)
    for shape in ((2, 2, 3), (640, 8, 3)):
        motion = CameraMotion()
        for _ in range(3):
            picture = rng.integers(0, 255, shape, np.uint8)
            assert np.isfinite(motion.step(picture, default_intrinsics(shape[1::-1]), NOBODY)[1]).all()
