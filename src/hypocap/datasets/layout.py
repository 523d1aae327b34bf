"""Turns a missing or misshapen dataset into a message that says what was expected."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hypocap.errors import HypocapError
from hypocap.files import read_text


@dataclass(frozen=True)
class Layout:
    """How a dataset's files are laid out, and where they come from."""

    title: str
    expected: str
    home: str

    @contextmanager
    def reading(self, path: Path) -> Iterator[None]:
        """Explain whatever the block finds wrong with the files at `path`."""
        try:
            if not path.exists():
                raise ValueError("no such file or folder")
            yield
        except (OSError, LookupError, TypeError, ValueError, OverflowError) as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else " ".join(str(error).split())
            cause = cause.removeprefix(f"{path}: ")
            raise HypocapError(
                f"{path}: not readable as {self.title} ({cause}). Expected {self.expected}; see {self.home}"
            ) from error


def find(folder: Path, *patterns: str) -> list[Path]:
    """Return the sorted matches of the first pattern that has any, leaving out hidden files."""
    for pattern in patterns:
        if matches := sorted(path for path in folder.glob(pattern) if not path.name.startswith(".")):
            return matches
    raise ValueError(f"nothing matches {' or '.join(patterns)}")


def require_files(paths: Iterable[Path]) -> None:
    """Fail now, rather than hours into training, if a labelled picture is missing."""
    if missing := [path for path in dict.fromkeys(paths) if not path.is_file()]:
        raise ValueError(f"{len(missing)} labelled files are missing, such as {missing[0]}")


def read_json(path: Path) -> Any:
    return json.loads(read_text(path))
