"""Any number of inputs, one after another, and the words for how they went."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from hypocap.jobs.job import Result, Settings, run_job
from hypocap.jobs.progress import ProgressLine

_NAMED_IN_SUMMARY = 20


def run_here(jobs: Sequence[tuple[Path, Path]], settings: Settings, line: ProgressLine) -> Iterator[Result]:
    """Run each (input, output folder) in this process."""

    def show(prefix: str, doing: str, share: float | None) -> None:
        line.update(f"{prefix}, {doing}", share)

    for number, (path, folder) in enumerate(jobs, 1):
        place = f"[{number}/{len(jobs)}] " if len(jobs) > 1 else ""
        yield run_job(path, folder, settings, partial(show, place + path.name))


def describe_result(result: Result) -> str:
    """Return the line for an input that gave a capture."""
    found = {0: "nobody found", 1: "1 person"}.get(result.people, f"{result.people} people")
    frames = f" in {result.frames} frames" if result.frames > 1 else ""
    return f"{result.input}: {found}{frames} -> {result.folder}{' (already done)' if result.reused else ''}"


@dataclass
class Tally:
    done: int = 0
    broken: list[Path] = field(default_factory=list)
    failed: list[Path] = field(default_factory=list)

    def add(self, result: Result) -> None:
        if result.error:
            self.failed.append(result.input)
        elif result.breakage:
            self.broken.append(result.input)
        else:
            self.done += 1

    def __str__(self) -> str:
        parts = [f"{self.done} of {self.done + len(self.broken) + len(self.failed)} inputs done"]
        for what, paths in (("read only in part", self.broken), ("failed", self.failed)):
            if paths:
                names = [*map(str, paths[:_NAMED_IN_SUMMARY]), *["..."] * (len(paths) > _NAMED_IN_SUMMARY)]
                parts.append(f"{len(paths)} {what}: {', '.join(names)}")
        return "; ".join(parts)
