"""Runs one model over labelled data, through its public interface, and never twice for the same answer."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from hypocap.body.smpl import BodyModels
from hypocap.capture import Capture, concatenate
from hypocap.datasets.labelled import Labelled, rows_by_frame
from hypocap.errors import HypocapError

Estimator = Callable[..., Capture]
"""What `hypocap.load` returns, or another method behind the same call."""
Progress = Callable[[Sequence[Any], str], Iterable[Any]]
"""Wraps the steps of a named piece of work."""


def _silent(steps: Sequence[Any], name: str) -> Iterable[Any]:
    return steps


class Trial:
    def __init__(
        self, model: Estimator, models: BodyModels | None = None, progress: Progress = _silent
    ) -> None:
        self.model, self.models, self.progress = model, models, progress
        self.seconds_a_person: dict[str, float] = {}
        """By the name of a set, the median time of its people at the default settings."""
        self._answers: dict[Any, Any] = {}

    def on_boxes(self, data: Labelled, **settings: int) -> Capture:
        """Return a row for each labelled row, in its order, from the true box and any true intrinsics."""
        key = (data, *sorted(settings.items()))
        if key not in self._answers:
            rows = rows_by_frame(data.labels.frame, len(data.pictures))
            frames = [frame for frame, people in enumerate(rows) if len(people)]
            title = " ".join([data.name, *(f"{name}={value}" for name, value in settings.items())])
            parts, seconds = [], []
            for frame in self.progress(frames, title):
                picture, boxes = data.pictures[frame], data.labels.box[rows[frame]]
                began = time.perf_counter()
                parts.append(self.model(picture, boxes=boxes, intrinsics=_lens(data, frame), **settings))
                seconds.append((time.perf_counter() - began) / len(boxes))
            if not settings:
                self.seconds_a_person.setdefault(data.name, float(np.median(seconds)))
            self._answers[key] = concatenate(parts).take(np.argsort(np.concatenate(rows)))
        return self._answers[key]

    def on_photos(self, data: Labelled) -> Capture:
        """Return the people that the model finds by itself, with a frame for each picture."""
        frames = self.progress(range(len(data.pictures)), data.name)
        return concatenate([self.model(data.pictures[frame], mode="fast") for frame in frames])

    def on_videos(self, data: Labelled, mode: str) -> dict[str, tuple[Labelled, Capture]]:
        """Return each sequence's labels, and what the model finds and follows in the same frames."""
        if (data, mode) not in self._answers:
            sequences = self.progress(list(data.sequences().items()), f"{data.name} {mode}")
            answers = {name: (labels, self._follow(name, labels, mode)) for name, labels in sequences}
            self._answers[data, mode] = answers
        return self._answers[data, mode]

    def _follow(self, name: str, data: Labelled, mode: str) -> Capture:
        times = data.labels.times
        source = data.videos.get(name) or zip((times - times[0]).tolist(), data.pictures, strict=True)
        found = self.model(source, intrinsics=_lens(data, 0), mode=mode)
        if len(found.times) != len(times):
            raise HypocapError(
                f"{name}: its video has {len(found.times)} frames, and its labels {len(times)}"
            )
        return found


def _lens(data: Labelled, frame: int) -> np.ndarray | None:
    intrinsics = data.labels.intrinsics[frame]
    return intrinsics if np.isfinite(intrinsics).all() else None
