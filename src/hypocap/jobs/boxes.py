"""People's boxes as a user gives them: on the command line, or in a JSON or table file."""

import csv
import json
import os
import re
import unicodedata
from pathlib import Path

import numpy as np

from hypocap.errors import HypocapError
from hypocap.files import read_text
from hypocap.pipeline.options import check_boxes

_CORNER_HEADERS = (
    ("x0", "y0", "x1", "y1"),
    ("x1", "y1", "x2", "y2"),
    ("xmin", "ymin", "xmax", "ymax"),
    ("left", "top", "right", "bottom"),
)
_SIZE_HEADERS = (("x", "y", "w", "h"), ("x", "y", "width", "height"), ("left", "top", "width", "height"))


def read_boxes(values: list[str]) -> np.ndarray:
    """Return (N, 4) from values that are each "x0,y0,x1,y1", several between semicolons, or a file."""
    return check_boxes(np.concatenate([_read_value(value) for value in values]))


def _read_value(value: str) -> np.ndarray:
    inline = not os.path.lexists(value) and re.fullmatch(r"[-+\d\s.,;\[\]]+", value)
    text = value.replace(";", "\n") if inline else read_text(Path(value))
    try:
        return check_boxes(json.loads(text) if text.lstrip().startswith("[") else _read_table(text))
    except (ValueError, RecursionError, csv.Error) as error:
        raise HypocapError(f"--boxes {value}: {error}") from error


def _read_table(text: str) -> np.ndarray:
    """Read rows of four numbers, or the four columns that a header names. Titles and notes are skipped."""
    boxes: list[list[float]] = []
    columns, sized = None, False
    for number, line in enumerate(unicodedata.normalize("NFKC", text).splitlines(), 1):
        cells = _cells(line)
        names = [re.sub(r"\(.*|[\W_]", "", cell.lower()).removesuffix("px") for cell in cells]
        if header := next((h for h in _CORNER_HEADERS + _SIZE_HEADERS if set(h) <= set(names)), None):
            columns, sized = [names.index(name) for name in header], header in _SIZE_HEADERS
            continue
        chosen = [cells[c] for c in columns if c < len(cells)] if columns else list(filter(None, cells))
        numbers = [value for value in map(_number, chosen) if value is not None]
        if len(numbers) == len(chosen) == 4:
            boxes.append(numbers)
        elif len(numbers) > 1 and not line.lstrip().startswith("# "):
            raise ValueError(f"line {number} is not the four numbers x0, y0, x1, y1")
    if not boxes and not columns:
        raise ValueError("it has no line of the four numbers x0, y0, x1, y1")
    table = np.array(boxes).reshape(-1, 4)
    return np.hstack([table[:, :2], table[:, :2] + table[:, 2:]]) if sized else table


def _cells(line: str) -> list[str]:
    delimiter = next((mark for mark in ";\t|," if mark in line.strip()), " ")
    line = " ".join(line.split()) if delimiter == " " else line
    return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]


def _number(cell: str) -> float | None:
    """Read a number with a decimal point or comma. 1,234 could be either of two, so it is refused."""
    if re.fullmatch(r"-?[1-9]\d{0,2},\d{3}", cell):
        raise ValueError(f"{cell} is ambiguous; write it without a comma")
    try:
        return float(
            (cell.replace(",", "") if "." in cell else cell.replace(",", ".")).replace("\u2212", "-")
        )
    except ValueError:
        return None
