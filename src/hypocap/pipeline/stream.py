"""A video, window by window. MotionNet looks at key frames; refined mode then looks at every crop."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

import numpy as np

from hypocap.capture import Capture, concatenate
from hypocap.geometry.threads import on_one_thread
from hypocap.media.frames import Frame
from hypocap.motion.camera import CameraMotion
from hypocap.motion.finish import finish as finish_motion
from hypocap.pipeline.bodies import Rows
from hypocap.pipeline.details import Details
from hypocap.pipeline.finding import FRAME_PIXELS, pose_sightings, sight, sighting_rows, working_size
from hypocap.pipeline.following import Follower, Present, Reading
from hypocap.pipeline.options import Options
from hypocap.pipeline.photo import frame_capture, refine
from hypocap.pipeline.runtime import Runtime

KEY_INTERVAL_S = 0.075
"""The least time between key frames: every third frame at 30 a second, every second at 25."""
WINDOW_FRAMES, WINDOW_KEYS = 16, 6
"""A window closes at the first key frame that gives it this many frames, or this many key frames."""
KEPT_HYPOTHESES = 8
_MOST_SKIPPED, _LIKELY_LOGIT = 7, -0.5
_FOUND = ("track", "box", "visible_box", "confidence", "visibility")


@dataclass(frozen=True)
class Stretch:
    """One window's raw rows, with frames counted from 0."""

    capture: Capture
    observed: np.ndarray
    """(frames,): false where the networks skipped the frame, and its rows are still to be interpolated."""


@dataclass
class _Pending:
    frame: Frame
    small: np.ndarray
    shot: int
    shot_start_from_camera: np.ndarray
    step_s: float
    previous_from_current: np.ndarray
    reading: Reading | None = None


@dataclass
class _Carried:
    """What one window hands to the next, besides the queries and the camera."""

    shot: int = 0
    time_s: float = -np.inf
    key_s: float = -np.inf
    found: Rows = field(
        default_factory=lambda: {name: np.zeros((0, 4) if "box" in name else 0) for name in _FOUND}
    )
    """The people of the last key frame."""


class Stream:
    """Feed it frames in order. With `live`, every frame is a key frame and a window of its own."""

    def __init__(
        self,
        runtime: Runtime,
        name: str,
        size: tuple[int, int],
        intrinsics: np.ndarray,
        options: Options,
        live: bool = False,
    ) -> None:
        self.runtime, self.name, self.size, self.intrinsics = runtime, name, size, intrinsics
        self.options, self.live = options, live
        self._small_size = working_size(size, FRAME_PIXELS)
        self._scale = np.divide(size, self._small_size)
        self._small_intrinsics = intrinsics / np.append(self._scale, 1)[:, None]
        self._follower, self._camera, self._carried = Follower(runtime), CameraMotion(), _Carried()
        self._window: list[_Pending] = []
        self._last_key_s, self._last_boxes = -np.inf, np.zeros((0, 4))

    @on_one_thread
    def feed(self, frame: Frame) -> Stretch | None:
        small, carried = frame.resized(self._small_size), self._carried
        cut, turned, previous_from_current = self._camera.step(
            small, self._small_intrinsics, self._last_boxes
        )
        if cut:
            self._look()  # The shot's last frame.
            carried.shot += 1
        step_s = np.inf if cut else frame.time_s - carried.time_s  # No query outlives a cut.
        carried.time_s = frame.time_s
        self._window.append(_Pending(frame, small, carried.shot, turned, step_s, previous_from_current))
        due = frame.time_s - self._last_key_s >= KEY_INTERVAL_S or len(self._skipped()) > _MOST_SKIPPED
        if not (due or cut or self.live):
            return None
        self._look()
        keys = sum(pending.reading is not None for pending in self._window)
        return (
            self.flush() if self.live or len(self._window) >= WINDOW_FRAMES or keys >= WINDOW_KEYS else None
        )

    @on_one_thread
    def flush(self) -> Stretch | None:
        """Close the window, however short."""
        if not self._window:
            return None
        self._look()
        window, self._window = self._window, []
        keys = [pending for pending in window if pending.reading]
        people = self._follower.decide([pending.reading for pending in keys if pending.reading])
        frames, observed, position = [], [], 0
        for key, present in zip(keys, people, strict=True):
            seen = present.seen.scaled(self._scale)
            found = sighting_rows(seen, present.presence) | {"track": present.track}
            while window[position] is not key:
                frames.append(self._between(window[position], found, key.frame.time_s))
                observed.append(self.options.mode == "refined")
                position += 1
            frames.append(self._posed(key, found, Present(present.track, seen, present.presence)))
            observed.append(True)
            position += 1
            self._carried.found, self._carried.key_s = found, key.frame.time_s
        return Stretch(concatenate(frames), np.array(observed))

    def state(self) -> dict[str, np.ndarray]:
        """Return what a new stream needs to go on from here. Valid just after `feed` gives a stretch."""
        carried = self._carried
        own = {"clock": np.array([carried.shot, carried.time_s, carried.key_s]), "boxes": self._last_boxes}
        parts = {
            "own": own,
            "found": carried.found,
            "follower": self._follower.state(),
            "camera": self._camera.state(),
        }
        return {f"{part}_{name}": array for part, arrays in parts.items() for name, array in arrays.items()}

    def restore(self, state: dict[str, np.ndarray]) -> None:
        def part(prefix: str) -> dict[str, np.ndarray]:
            return {
                name.removeprefix(prefix): array for name, array in state.items() if name.startswith(prefix)
            }

        shot, time_s, key_s = state["own_clock"].tolist()
        self._carried = _Carried(int(shot), time_s, key_s, part("found_"))
        self._last_key_s, self._last_boxes = key_s, state["own_boxes"]
        self._follower.restore(part("follower_"))
        self._camera.restore(part("camera_"))

    def _skipped(self) -> list[_Pending]:
        """Return the frames since the last key frame."""
        return list(takewhile(lambda pending: pending.reading is None, reversed(self._window)))[::-1]

    def _look(self) -> None:
        """Make the newest frame a key frame. If the scene has filled or emptied, so are those before it."""
        if not (skipped := self._skipped()):
            return
        newest = sight(self.runtime, skipped[-1].small)
        changed = (newest.presence > _LIKELY_LOGIT).any() != bool(len(self._last_boxes))
        for pending in skipped:
            self._follower.advance(pending.step_s, np.linalg.inv(pending.previous_from_current))
            if changed or pending is skipped[-1]:
                seen = newest if pending is skipped[-1] else sight(self.runtime, pending.small)
                pending.reading = self._follower.read(seen, pending.frame.time_s - self._last_key_s)
                self._last_key_s = pending.frame.time_s
        self._last_boxes = newest.visible_box[newest.presence > _LIKELY_LOGIT]

    def _between(self, pending: _Pending, after: Rows, after_s: float) -> Capture:
        """Return a frame between two key frames: in refined mode, with those who are in both."""
        before, before_s = self._carried.found, self._carried.key_s
        track, early, late = np.intersect1d(before["track"], after["track"], return_indices=True)
        if self.options.mode == "fast":
            return self._posed(pending, {"track": track[:0]})
        share = (pending.frame.time_s - before_s) / (after_s - before_s)
        found = {name: before[name][early] * (1 - share) + after[name][late] * share for name in _FOUND}
        return self._posed(pending, found | {"track": track})

    def _posed(self, pending: _Pending, found: Rows, present: Present | None = None) -> Capture:
        options, frame, kept = self.options, pending.frame, min(self.options.hypotheses, KEPT_HYPOTHESES)
        if not len(found["track"]):
            rows = {"scores": np.zeros((0, kept * (options.mode == "refined")))}
        elif options.mode == "fast" and present:
            rows = pose_sightings(self.runtime, present.seen, self.intrinsics, options.distortion)
        else:
            rows = refine(
                self.runtime, frame.rgb, found["visible_box"], self.intrinsics, options, kept, rough=True
            )
        capture = frame_capture(self.name, self.size, self.intrinsics, options, rows | found)
        if options.mode == "refined" and len(capture):
            capture = Details(self.runtime).read(frame.rgb, capture)
        world_from_camera = np.eye(4)
        world_from_camera[:3, :3] = pending.shot_start_from_camera
        return capture.replace(
            times=np.array([frame.time_s]),
            source_frame=np.array([frame.index]),
            shot=np.array([pending.shot]),
            world_from_camera=world_from_camera[None],
        )


def finish(stretches: Sequence[Stretch], options: Options) -> Capture:
    """Join a video's windows, and return its steady motion on a floor."""
    raw = concatenate([stretch.capture for stretch in stretches])
    observed = np.concatenate([stretch.observed for stretch in stretches])
    return finish_motion(raw, options.cutoff_hz, options.height_m, observed)
