"""Numbers as lines of text."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from hypocap.files import atomic


def number_lines(values: np.ndarray, decimals: Sequence[int], separator: str, unknown: str) -> Iterator[str]:
    """Yield each row of `values` (T, C), with each column's own number of decimals."""
    template = separator.join(f"%.{places}f" for places in decimals)
    for row in values:
        yield (template % tuple(row.tolist())).replace("nan", unknown)


def write_lines(path: Path, lines: Iterable[str], encoding: str = "utf-8") -> Path:
    with atomic(path) as partial, partial.open("w", encoding=encoding, errors="replace", newline="") as file:
        file.writelines(f"{line}\n" for line in lines)
    return path
