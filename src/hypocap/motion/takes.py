"""Each person's motion in the upright world, on one clock: what the exporters write."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from hypocap.capture import Capture
from hypocap.errors import HypocapError
from hypocap.geometry.cameras import transform
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix
from hypocap.motion.floor import with_floor
from hypocap.motion.series import Blend, groups, runs

PHOTO_FPS = 30.0
MAX_FPS = 10_000.0
_MEASURED = (
    *("rotations", "translation", "expression", "joints", "keypoints3d"),
    *("spread", "rotation_spread", "contact", "confidence"),
)

_LEAST_PHASE_S = 0.06
"""Even a sprinter stays on the ground, or off it, for longer."""


@dataclass(frozen=True, eq=False)
class Camera:
    """The camera at each of the clock's C ticks. It has OpenCV's axes: x right, y down, z forward."""

    times: np.ndarray
    """(C,) seconds, counted as the capture's are."""
    frame: np.ndarray
    """(C,): the capture's nearest frame."""
    shot: np.ndarray
    world_from_camera: np.ndarray
    """(C, 4, 4)"""
    intrinsics: np.ndarray
    """(C, 3, 3)"""
    size: tuple[int, int]


@dataclass(frozen=True)
class FootEvent:
    time_s: float
    side: Literal["left", "right"]
    kind: Literal["strike", "off"]


@dataclass(frozen=True, eq=False)
class Take:
    """One person, from their first tick to their last, in a y-up world with the floor at 0.

    Arrays are a Capture's, with T ticks for rows. In a gap every measurement is NaN.
    """

    track: int
    fps: float
    """The clock's rate; only nominal where the true timestamps were kept."""
    camera: Camera
    """The whole clock, shared by all takes."""
    ticks: np.ndarray
    """(T,): consecutive indices into the camera's arrays."""
    row: np.ndarray
    """(T,): the capture's nearest row; -1 in a gap."""
    filled: np.ndarray
    shape: np.ndarray
    """(10,)"""
    rotations: np.ndarray
    """(T, 55, 3); joint 0 turns the body into the world."""
    translation: np.ndarray
    expression: np.ndarray
    joints: np.ndarray
    keypoints3d: np.ndarray
    spread: np.ndarray
    rotation_spread: np.ndarray
    contact: np.ndarray
    confidence: np.ndarray
    events: tuple[FootEvent, ...]
    """In order of time, found at the footage's own rate."""

    def __len__(self) -> int:
        return len(self.ticks)

    @property
    def times(self) -> np.ndarray:
        return self.camera.times[self.ticks]

    @property
    def frame(self) -> np.ndarray:
        return self.camera.frame[self.ticks]

    @property
    def present(self) -> np.ndarray:
        """(T,): false in a gap."""
        return self.row >= 0

    @property
    def stretches(self) -> list[slice]:
        """The runs of ticks between gaps."""
        return runs(self.present)

    def held(self) -> "Take":
        """Return the take frozen at its last pose through each gap, for formats that cannot store NaN."""
        last = np.maximum.accumulate(np.where(self.present, np.arange(len(self)), 0))
        return replace(self, **{name: getattr(self, name)[last] for name in _MEASURED})


def frame_rate(times: np.ndarray) -> float:
    """Return the footage's own rate, unmoved by dropped frames and by timestamps rounded to milliseconds."""
    steps = np.diff(times)
    steps = np.sort(steps[steps > 0])
    if not len(steps):
        return PHOTO_FPS
    usual = steps[np.abs(steps / steps[len(steps) // 2] - 1) < 0.4]
    rate = float(1 / usual.mean())
    standard = min(round(rate), round(rate * 1.001) / 1.001, key=lambda known: abs(known - rate))
    return float(standard) if abs(standard - rate) <= rate * max(1e-4, 0.001 / usual.sum()) else rate


def takes(
    capture: Capture, fps: float | None = None, in_place: bool = False, resample: bool = True
) -> list[Take]:
    """Return one take for each track, in the order of the tracks.

    `fps` defaults to the footage's own rate; without `resample`, the ticks are the capture's frames.
    `in_place` holds each pelvis above the spot where it starts.
    """
    if fps is not None and not 0 < fps <= MAX_FPS:
        raise HypocapError(f"fps must be above 0 and at most {MAX_FPS:g}, not {fps:g}")
    posed = np.flatnonzero(np.isfinite(capture.translation + capture.rotations[:, 0]).all(1))
    if not len(posed):
        return []
    capture, times = with_floor(capture), capture.times
    fps = fps if fps and resample else frame_rate(times)
    clock = times[0] + np.arange(int((times[-1] - times[0]) * fps + 0.5) + 1) / fps if resample else times
    frames = Blend.at(clock, times)
    frames = frames.snapped(capture.shot[frames.before] != capture.shot[frames.after])
    camera = _camera(capture, clock, frames)
    return [_take(capture, posed[own], camera, frames, fps, in_place) for own in groups(capture.track[posed])]


def _camera(capture: Capture, clock: np.ndarray, frames: Blend) -> Camera:
    world = frames.linear(capture.world_from_camera)
    world[:, :3, :3] = rotvec_to_matrix(
        frames.rotations(matrix_to_rotvec(capture.world_from_camera[:, :3, :3]))
    )
    lens = frames.linear(capture.intrinsics)
    return Camera(clock, frames.nearest, capture.shot[frames.nearest], world, lens, capture.size)


def _take(
    capture: Capture, rows: np.ndarray, camera: Camera, frames: Blend, fps: float, in_place: bool
) -> Take:
    rows = rows[np.argsort(capture.frame[rows], kind="stable")]
    own_frames = capture.frame[rows]
    index = np.full(len(capture.times), -1)
    index[own_frames] = np.arange(len(rows))
    blend = frames.through(index)
    blend = blend.snapped((blend.before < 0) | (blend.after < 0))
    seen = np.flatnonzero(blend.nearest >= 0)
    if not len(seen):  # Someone who comes and goes between two ticks is shown at the nearer.
        seen = np.abs(camera.times - capture.times[own_frames[0]]).argmin(keepdims=True)
        blend.before[seen] = blend.after[seen] = 0
    ticks = np.arange(seen[0], seen[-1] + 1)
    blend = Blend(blend.before[ticks], blend.after[ticks], blend.share[ticks])
    present = blend.nearest >= 0

    world = capture.world_from_camera[own_frames]
    own = {name: getattr(capture, name)[rows] for name in _MEASURED}
    own["rotations"][:, 0] = matrix_to_rotvec(world[:, :3, :3] @ rotvec_to_matrix(own["rotations"][:, 0]))
    own["translation"] = transform(world, own["translation"][:, None])[:, 0].astype(np.float32)
    if in_place:
        own["translation"][:, [0, 2]] = own["translation"][0, [0, 2]]
    fields = {name: blend.linear(values) for name, values in own.items()}
    fields["rotations"] = blend.rotations(np.nan_to_num(own["rotations"]))
    shape = np.nan_to_num(np.median(capture.shape[rows], axis=0))
    shapes = np.broadcast_to(shape, (len(ticks), len(shape)))
    skeleton = capture.body.skeleton(fields["rotations"], shapes, fields["translation"])
    fields["joints"], fields["keypoints3d"] = skeleton.joints, capture.body.keypoints(skeleton, shapes)
    for values in fields.values():
        values[~present] = np.nan
    row = np.where(present, rows[blend.nearest], -1)
    events = _foot_events(capture.times[own_frames], own_frames, own["contact"])
    track = int(capture.track[rows[0]])
    return Take(track, fps, camera, ticks, row, capture.filled[row] & present, shape, events=events, **fields)


def _foot_events(times: np.ndarray, frames: np.ndarray, contact: np.ndarray) -> tuple[FootEvent, ...]:
    """Return the moments at which a foot's contact crosses a half, between frames that follow each other."""
    before, after = contact[:-1], contact[1:]
    crossed = ((before >= 0.5) != (after >= 0.5)) & np.isfinite(before + after)
    events = []
    for at, foot in zip(*np.nonzero(crossed & (np.diff(frames) == 1)[:, None]), strict=True):
        share = (0.5 - before[at, foot]) / (after[at, foot] - before[at, foot])
        time_s = float(times[at] + share * (times[at + 1] - times[at]))
        events.append(
            FootEvent(time_s, "right" if foot else "left", "off" if after[at, foot] < 0.5 else "strike")
        )
    # Contact that wavers about one half gives pairs of crossings too close together to be steps.
    lasting: list[FootEvent] = []
    for event in sorted(events, key=lambda event: (event.side, event.time_s)):
        last = lasting[-1] if lasting else event
        if (
            last.side == event.side
            and last.kind != event.kind
            and event.time_s - last.time_s < _LEAST_PHASE_S
        ):
            lasting.pop()
        else:
            lasting.append(event)
    return tuple(sorted(lasting, key=lambda event: event.time_s))
