"""Turns a missing or misshapen dataset into a message that says what was expected."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hypocap.errors import HypocapError
from hypocap.files import read_text

_MISSHAPEN = (
    OSError,
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    OverflowError,
    EOFError,
    MemoryError,
)


@dataclass(frozen=True)
class Layout:
    """How a dataset's files are laid out, and where they come from."""

    title: str
    expected: str
    home: str
    splits: tuple[str, ...] = ("all",)
    """The first is for training and the last for evaluation."""

    @contextmanager
    def reading(self, path: Path) -> Iterator[None]:
        """Explain whatever the block finds wrong with the files at `path`."""
        try:
            if not path.exists():
                raise ValueError("no such file or folder")
            yield
        except ModuleNotFoundError as error:
            advice = "install it with: pip install 'hypocap[datasets]'"
            raise HypocapError(f"{path}: reading {self.title} needs {error.name}; {advice}") from error
        except _MISSHAPEN as error:
            cause = f"it has no {error}" if isinstance(error, KeyError) else " ".join(str(error).split())
            cause = cause.removeprefix(f"{path}: ") or type(error).__name__
            raise HypocapError(
                f"{path}: not readable as {self.title} ({cause}). Expected {self.expected}; see {self.home}"
            ) from error


def find(folder: Path, *patterns: str) -> list[Path]:
    """Return the sorted matches of the first pattern that has any, leaving out hidden files."""
    for pattern in patterns:
        if matches := sorted(path for path in folder.glob(pattern) if not path.name.startswith(".")):
            return matches
    raise ValueError(f"nothing matches {' or '.join(patterns)}")


def read_json(path: Path) -> Any:
    return json.loads(read_text(path))


def read_matlab(path: Path, *names: str) -> list[Any]:
    """Return variables of a MATLAB file older than version 7.3, as dictionaries, lists and arrays."""
    from scipy.io import matlab

    try:
        stored = matlab.loadmat(path, variable_names=names, simplify_cells=True)
    except (matlab.MatReadError, NotImplementedError, zlib.error) as error:
        raise ValueError(f"{path.name}: {error}") from error
    return [stored[name] for name in names]
