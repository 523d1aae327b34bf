"""run.json: whose an output folder is, and what has been finished in it with which settings."""

import hashlib
import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.files import atomic, read_text

RECORD = "run.json"


@dataclass
class Step:
    """One finished piece of work: the capture, the overlay or an export."""

    key: str
    """A hash of everything that it was made from."""
    files: list[str]
    """Paths from the output folder."""


@dataclass
class Record:
    input: str = ""
    """The input's path from the folder's parent, so that the two can be moved together."""
    settings: dict[str, Any] = field(default_factory=dict)
    breakage: str | None = None
    steps: dict[str, Step] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> "Record":
        """Return a folder's record, which is blank if there is no readable one."""
        try:
            stored = json.loads(read_text(folder / RECORD))
            steps = {
                name: Step(str(step["key"]), [str(file) for file in step["files"]])
                for name, step in stored["steps"].items()
            }
            return cls(str(stored["input"]), dict(stored["settings"]), stored["breakage"], steps)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            return cls()

    def save(self, folder: Path) -> None:
        with atomic(folder / RECORD) as partial:
            partial.write_text(json.dumps(asdict(self), indent=1, default=_plain) + "\n", encoding="ascii")

    def is_done(self, name: str, key: str, folder: Path) -> bool:
        step = self.steps.get(name)
        return step is not None and step.key == key and all((folder / file).exists() for file in step.files)

    def withdraw(self, names: list[str], folder: Path) -> None:
        """Delete the files of those steps, which are about to be out of date."""
        files = [folder / file for name in names if name in self.steps for file in self.steps.pop(name).files]
        for file in files:
            if file.parent.resolve().is_relative_to(folder.resolve()) and file.is_file():
                file.unlink()
        self.save(folder)

    def complete(self, name: str, key: str, files: list[Path], folder: Path) -> None:
        self.steps[name] = Step(key, [file.relative_to(folder).as_posix() for file in files])
        self.save(folder)


def owner_name(path: Path, output: Path) -> str:
    """Return what identifies an input in the records under `output`."""
    whole = Path(os.path.realpath(path.parent), path.name)
    try:
        return Path(os.path.relpath(whole, os.path.realpath(output))).as_posix()
    except ValueError:  # On another Windows drive.
        return whole.as_posix()


def key_of(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=_plain).encode()).hexdigest()[:20]


def _plain(value: Any) -> Any:
    return value.tolist() if isinstance(value, np.ndarray) else os.fspath(value)
