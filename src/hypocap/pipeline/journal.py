"""The finished windows of a video that is being read."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hypocap.pipeline.stream import Stream, Stretch


class Journal:
    """Keeps stretches in memory. `hypocap.jobs.checkpoints` keeps them on disk, so that a run can resume."""

    def __init__(self) -> None:
        self._stretches: list[Stretch] = []

    def resume(self, stream: Stream) -> tuple[int, float] | None:
        """Put `stream` where an earlier run left it, and return the index and time of its last frame."""
        return None

    def add(self, stretch: Stretch) -> None:
        self._stretches.append(stretch)

    def mark(self, stream: Stream, index: int, time_s: float) -> None:
        """Note that every frame up to this one, timed by the source's clock, is in a stretch."""

    def stretches(self) -> Sequence[Stretch]:
        return self._stretches
