"""Small procedural captures with a known truth, seen by a fixed camera that looks a little down."""

import numpy as np

from hypocap.body.skeleton import BODY_JOINTS, JOINT, JOINTS, SHAPES
from hypocap.capture import Capture, stack_rows
from hypocap.geometry.boxes import clip_box
from hypocap.geometry.cameras import default_intrinsics, transform
from hypocap.geometry.rotations import matrix_to_rotvec, rotate, rotvec_to_matrix
from hypocap.motion.legs import move_feet, soles

SIZE = (640, 360)
STRIDE_S, STANCE_SHARE = 1.1, 0.6
TAKE_OFF_S, FLIGHT_S = 0.8, 0.5
JUMP_HEIGHT_M = 9.81 * FLIGHT_S**2 / 8


def camera(pitch_deg=10.0, roll_deg=0.0, place=(0.0, 1.5, 5.0)):
    """Return world_from_camera for a camera that faces -z."""
    pitch, roll = rotvec_to_matrix(np.radians([[180 - pitch_deg, 0, 0], [0, 0, roll_deg]]))
    world_from_camera = np.eye(4)
    world_from_camera[:3, :3], world_from_camera[:3, 3] = pitch @ roll, place
    return world_from_camera


def filmed(times, rotations, translation, shape=0.0, contact=None, track=0, view=None):
    """Return one person's motion in the world as `view`, (4, 4) or (T, 4, 4), sees it."""
    count = len(times)
    view = np.broadcast_to(camera() if view is None else view, (count, 4, 4)).copy()
    camera_from_world = np.linalg.inv(view)
    pose = np.zeros((count, JOINTS, 3))
    pose[:, : rotations.shape[1]] = rotations
    pose[:, 0] = matrix_to_rotvec(camera_from_world[:, :3, :3] @ rotvec_to_matrix(pose[:, 0]))
    place = transform(camera_from_world, translation[:, None])[:, 0]
    capture = Capture.create(
        "made.mp4",
        SIZE,
        times=times,
        intrinsics=np.tile(default_intrinsics(SIZE), (count, 1, 1)),
        world_from_camera=view,
        frame=np.arange(count),
        track=np.full(count, track),
        confidence=np.full(count, 0.9),
        visibility=np.ones(count),
        contact=contact,
        rotations=pose,
        translation=place,
        raw_rotations=pose.copy(),
        raw_translation=place.copy(),
        shape=np.full((count, SHAPES), shape),
        spread=np.full((count, JOINTS), 0.06),
        rotation_spread=np.full((count, JOINTS), 0.2),
    ).posed(box=True)
    return capture.replace(visible_box=clip_box(capture.box, SIZE))


def stepping(times, pelvis, feet, heading_rad=0.0, start=(0.0, 0.0), shape=0.0, arm_swing=0.0, **filming):
    """Film someone whose pelvis (T, 3) and flat feet (T, 2, 3) are moved so far from standing, facing +z."""
    shapes = np.full((len(times), SHAPES), shape)
    pose = np.zeros((len(times), JOINTS, 3))
    for side, sign in (("left", 1), ("right", -1)):
        pose[:, JOINT[f"{side}_shoulder"], 2] = -1.25 * sign
        pose[:, JOINT[f"{side}_collar"], 0] = sign * arm_swing
        pose[:, JOINT[f"{side}_elbow"], 1] = -0.3 * sign
    standing_m = -soles(pose[:1], shapes[:1], np.zeros((1, 3)))[..., 1].min()
    pose = move_feet(pose, shapes, feet - pelvis[:, None])
    pose[:, 0, 1] = heading_rad
    place = rotate(rotvec_to_matrix(pose[:, 0]), pelvis) + [start[0], standing_m, start[1]]
    return filmed(times, pose, place, shape, **filming)


def walker(seconds=2.0, fps=30.0, times=None, speed=0.9, heading_rad=np.pi / 2, start=(-1.0, 0.0), **more):
    """Someone walks, by default along +x. A foot in contact is exactly still, flat and on the floor."""
    times = np.arange(round(seconds * fps)) / fps if times is None else np.asarray(times, float)
    cycles = (times - times[0])[:, None] / STRIDE_S + [0.05, 0.55]
    swung = ((cycles % 1 - STANCE_SHARE) / (1 - STANCE_SHARE)).clip(0)
    strides = cycles // 1 + (1 - np.cos(np.pi * swung)) / 2 - [0.05, 0.55] + STANCE_SHARE / 2
    feet = np.stack([0 * swung, 0.1 * np.sin(np.pi * swung) ** 2, speed * STRIDE_S * strides], -1)
    dip = 0.045 - 0.025 * np.cos(4 * np.pi * (cycles[:, 0] - STANCE_SHARE / 2))
    pelvis = np.stack([0 * times, -dip, speed * (times - times[0])], -1)
    arm_swing = 0.3 * np.cos(2 * np.pi * cycles[:, 0])
    return stepping(times, pelvis, feet, heading_rad, start, arm_swing=arm_swing, contact=swung == 0, **more)


def walkers(people=2, seconds=2.0, fps=30.0, times=None, view=None):
    """Tracks 0, 1, ... of different shapes walk in opposite directions, each further from the camera."""
    lanes = []
    for track in range(people):
        way = (-1) ** track
        route = {"heading_rad": way * np.pi / 2, "start": (-way, -track)}
        lanes.append(walker(seconds, fps, times, track=track, shape=0.3 * track, view=view, **route))
    return stack_rows(lanes)


def jump(fps=30.0, **more):
    """Two seconds in which someone crouches, leaves the floor at TAKE_OFF_S and lands FLIGHT_S later."""
    times = np.arange(round(2 * fps)) / fps
    outside_s = np.abs(times - TAKE_OFF_S - FLIGHT_S / 2) - FLIGHT_S / 2
    flight = (JUMP_HEIGHT_M - 9.81 / 2 * (outside_s + FLIGHT_S / 2) ** 2).clip(0)
    grounded_s = outside_s.clip(0)
    crouch = 9.81 * FLIGHT_S / 2 * grounded_s * np.exp(-((grounded_s / 0.2) ** 2))
    up = np.array([0, 1.0, 0])
    feet, contact = np.stack([flight[:, None] * up] * 2, 1), np.stack([flight < 1e-9] * 2, 1)
    return stepping(times, (flight - crouch - 0.01)[:, None] * up, feet, contact=contact, **more)


def with_gap(capture, frames=range(20, 30), track=0):
    """Remove a track's rows in some frames."""
    return capture.take(~(np.isin(capture.frame, frames) & (capture.track == track)))


def with_hypotheses(capture, count=4, seed=0):
    """Add hypotheses that stray further from the pose as their rank falls."""
    rng = np.random.default_rng(seed)
    stray = 0.03 * np.arange(1, count + 1)
    turned = rng.normal(size=(len(capture), count, BODY_JOINTS, 3)) * stray[:, None, None]
    moved = rng.normal(size=(len(capture), count, 3)) * stray[:, None] / 3
    return capture.replace(
        scores=np.tile(-0.5 * np.arange(count, dtype=np.float32), (len(capture), 1)),
        hypothesis_rotations=(capture.rotations[:, None, :BODY_JOINTS] + turned).astype(np.float32),
        hypothesis_translation=(capture.translation[:, None] + moved).astype(np.float32),
    )


def without_world(capture):
    """Forget the floor and the contacts."""
    unknown = {
        name: np.full_like(getattr(capture, name), np.nan) for name in ("world_from_camera", "contact")
    }
    return capture.replace(**unknown)


def photo(people=2):
    """One frame with hypotheses, and no floor."""
    return without_world(with_hypotheses(walkers(people, times=[0.0]))).replace(source="made.jpg")


def nobody(frames=5):
    return walker(frames / 30).take(slice(0))
