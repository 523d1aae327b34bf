"""The entry point from Python: `hypocap.load()`, and the model that it returns."""

from __future__ import annotations

import copy
import os
import warnings
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from hypocap.capture import Capture
from hypocap.errors import HypocapError
from hypocap.geometry.boxes import box_area, clip_box
from hypocap.geometry.cameras import default_intrinsics
from hypocap.media.sequences import as_frame
from hypocap.media.sources import Frame, Source, open_source
from hypocap.pipeline.journal import Journal
from hypocap.pipeline.options import Options, check_boxes

if TYPE_CHECKING:
    from hypocap.pipeline.runtime import Runtime
    from hypocap.pipeline.stream import Stream, Stretch

Progress = Callable[[float | None], None]
"""Called after each frame of a video with the share that is done, or None where the length is unknown."""


def load(path: str | os.PathLike[str] | None = None, device: str | None = None) -> Model:
    """Return the model with the shipped weights, or with those at `path`."""
    from hypocap.pipeline.runtime import Runtime

    return Model(Runtime(None if path is None else Path(path), None if device is None else str(device)))


class Model:
    """Turns photos and videos into captures. Nothing carries over from one call to the next."""

    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime

    def __call__(
        self,
        source: Any,
        boxes: Any = None,
        intrinsics: Any = None,
        hypotheses: int = Options.hypotheses,
        top: int = Options.top,
        seed: int = Options.seed,
        mode: Literal["refined", "fast"] = Options.mode,
        *,
        progress: Progress | None = None,
        **settings: Any,
    ) -> Capture:
        """Return the people in a path, a Pillow image, an RGB array or an iterable of frames.

        `boxes` (N, 4), as x0, y0, x1, y1 in a photo's pixels, gives N rows in that order. `intrinsics` is
        3 x 3. `settings` are the other fields of `Options`. A video that breaks off gives what was read,
        with a warning.
        """
        options = Options(mode, hypotheses, top, seed, intrinsics, **settings)
        opened = open_source(source, options.true_fps)
        capture = self.capture(opened, options, boxes, progress=progress)
        if opened.breakage:
            warnings.warn(f"{opened.name}: {opened.breakage}", stacklevel=2)
        return capture

    def capture(
        self,
        source: Source,
        options: Options,
        boxes: Any = None,
        journal: Journal | None = None,
        progress: Progress | None = None,
    ) -> Capture:
        """Return the people in an open source, keeping a video's finished windows in `journal`."""
        intrinsics, options = _lens(options, source.size, source.focal_px)
        if source.is_photo:
            capture = self._look(source, intrinsics, options, boxes)
        elif boxes is None:
            capture = self._follow(source, intrinsics, options, journal or Journal(), progress)
        else:
            raise HypocapError(f"{source.name}: boxes are for photos; in a video, choose tracks instead")
        return capture.replace(source=str(source.path or source.name))

    def score(
        self,
        photo: Any,
        poses: Any,
        box: Any = None,
        intrinsics: Any = None,
        *,
        body_model: str | os.PathLike[str] | None = None,
        **lens: Any,
    ) -> np.ndarray:
        """Return ScoreNet's score for each of another method's poses of one person; the best has 0.

        docs/scoring.md lists the layouts of `poses`. `lens` may be `focal_px`, `calibration` or `distortion`.
        """
        from hypocap.pipeline.candidates import read_candidates
        from hypocap.pipeline.scoring import score_candidates

        candidates, source = read_candidates(poses, body_model), open_source(photo)
        if not source.is_photo:
            raise HypocapError(f"{source.name}: poses are scored on a photo, and this is a video")
        intrinsics, options = _lens(Options(intrinsics=intrinsics, **lens), source.size, source.focal_px)
        box = candidates.box if box is None else box
        if box is not None and len(box := _boxes_in(source, box)) != 1:
            raise HypocapError(f"the poses are of one person, so give one box, not {len(box)}")
        rgb, box = next(source.read(0.0)).rgb, None if box is None else box[0]
        return score_candidates(self.runtime, rgb, candidates, box, intrinsics, options.distortion)

    def stream(self, name: str = "frames", journal: Journal | None = None, **settings: Any) -> Session:
        """Start a session that answers each frame as it is fed. `settings` are fields of `Options`."""
        settings.setdefault("mode", "fast")
        return Session(self.runtime, name, Options(**settings), journal or Journal())

    def _look(self, source: Source, intrinsics: np.ndarray, options: Options, boxes: Any) -> Capture:
        from hypocap.pipeline.photo import capture_photo

        boxes = None if boxes is None else _boxes_in(source, boxes)
        rgb = next(source.read(0.0)).rgb
        return _chosen(capture_photo(self.runtime, rgb, source.name, intrinsics, options, boxes), options)

    def _follow(
        self,
        source: Source,
        intrinsics: np.ndarray,
        options: Options,
        journal: Journal,
        progress: Progress | None,
    ) -> Capture:
        from hypocap.pipeline.stream import Stream

        stream = Stream(self.runtime, source.name, source.size, intrinsics, options)
        last_index, start_s = journal.resume(stream) or (None, options.start_s)
        with closing(source.frames(start_s, options.end_s, options.every)) as frames:
            # Starting at the last frame done keeps the rhythm of `every`, and the count past damaged frames.
            miscount = 0
            if last_index is not None and (done := next(frames, None)):
                miscount = done.index - last_index
            for frame in frames:
                frame.index -= miscount
                if (stretch := stream.feed(_retimed(frame, options.true_fps))) is not None:
                    journal.add(stretch)
                    journal.mark(stream, frame.index, frame.time_s)
                if progress:
                    progress(share_done(frame, source, options))
        if (stretch := stream.flush()) is not None:
            journal.add(stretch)
        if not (stretches := journal.stretches()):
            raise HypocapError(
                f"{source.name}: {source.breakage or 'there is no frame between the start and end'}"
            )
        return finish_video(stretches, options)


class Session:
    """Frames fed one at a time. Identities and the camera's motion carry over from each to the next."""

    def __init__(self, runtime: Runtime, name: str, options: Options, journal: Journal) -> None:
        self._runtime, self._name, self.options, self._journal = runtime, name, options, journal
        self._stream: Stream | None = None
        self._last: Frame | None = None

    def feed(self, picture: Any, time_s: float | None = None) -> Capture:
        """Return the people in the next frame at once, unsmoothed. Untimed frames are evenly spaced."""
        from hypocap.pipeline.stream import Stream

        frame = as_frame(picture if time_s is None else (time_s, picture), self._last, self.options.true_fps)
        if self._stream is None:
            intrinsics, self.options = _lens(self.options, frame.size, None)
            self._stream = Stream(self._runtime, self._name, frame.size, intrinsics, self.options, live=True)
        stretch = self._stream.feed(frame)
        assert stretch is not None, "a live stream answers every frame"
        self._last = frame
        self._journal.add(stretch)
        people = stretch.capture
        return (
            people if self.options.tracks is None else people.take(np.isin(people.track, self.options.tracks))
        )

    def finish(self) -> Capture:
        """Return every frame so far as one smoothed capture. The session can go on afterwards."""
        if self._last is None:
            raise HypocapError("no frame has been fed")
        return finish_video(self._journal.stretches(), self.options)


def finish_video(stretches: Sequence[Stretch], options: Options) -> Capture:
    """Return the smoothed capture of a video's stretches, with only the chosen tracks."""
    from hypocap.pipeline.stream import finish

    return _chosen(finish(stretches, options), options)


def share_done(frame: Frame, source: Source, options: Options) -> float | None:
    """Return how much of the chosen part of a video is done with this frame, if its length is known."""
    if source.duration_s:
        length_s = min(source.duration_s, options.end_s or source.duration_s) - options.start_s
        return min((frame.time_s - options.start_s) / length_s, 1.0) if length_s > 0 else None
    return min((frame.index + 1) / source.frame_count, 1.0) if source.frame_count else None


def _boxes_in(source: Source, boxes: Any) -> np.ndarray:
    checked, (width, height) = check_boxes(boxes), source.size
    if len(outside := checked[box_area(clip_box(checked, source.size)) <= 0]):
        raise HypocapError(f"{source.name}: box {outside[0].tolist()} is outside its {width} x {height}")
    return checked


def _lens(options: Options, size: tuple[int, int], focal_px: float | None) -> tuple[np.ndarray, Options]:
    """Return the intrinsics of a picture, and the options with the distortion that goes with them."""
    if options.calibration is not None:
        from hypocap.media.calibration import read_calibration

        lens = read_calibration(Path(options.calibration)).for_size(size)
        options = replace(options, calibration=None, intrinsics=lens.intrinsics, distortion=lens.distortion)
    if options.intrinsics is not None:
        return options.intrinsics, options
    return default_intrinsics(size, options.focal_px or focal_px), options


def _retimed(frame: Frame, true_fps: float | None) -> Frame:
    if true_fps is None:
        return frame
    frame = copy.copy(frame)
    frame.time_s = frame.index / true_fps
    return frame


def _chosen(capture: Capture, options: Options) -> Capture:
    if options.tracks is None:
        return capture
    if missing := np.setdiff1d(options.tracks, capture.track).tolist():
        warnings.warn(f"there is no track {', '.join(map(str, missing))}", stacklevel=2)
    return capture.take(np.isin(capture.track, options.tracks))
