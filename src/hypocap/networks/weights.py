"""Weights as safetensors files of plain numbers, with the network's settings as JSON."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from hypocap.errors import HypocapError
from hypocap.files import ASSETS, atomic

SHIPPED = ASSETS / "weights"
FORMAT_VERSION = 1
STEP_SUFFIX = ".step"
"""Beside a matrix of 8-bit integers stands `name.step`: what one unit is worth in each row."""


@dataclass(frozen=True, eq=False)
class Weights:
    stored: dict[str, np.ndarray]
    settings: dict[str, Any]

    def __getitem__(self, name: str) -> np.ndarray:
        """Return one array in 32 bits."""
        values = self.stored[name].astype(np.float32)
        return values * self.stored[name + STEP_SUFFIX] if name + STEP_SUFFIX in self.stored else values

    def arrays(self) -> dict[str, np.ndarray]:
        return {name: self[name] for name in self.stored if not name.endswith(STEP_SUFFIX)}


def quantise(matrix: np.ndarray, levels: int = 127) -> tuple[np.ndarray, np.ndarray]:
    """Return 8-bit integers within ±`levels`, and the step of each slice along the first axis."""
    step = np.abs(matrix).max(tuple(range(1, matrix.ndim)), keepdims=True).clip(1e-12) / np.float32(levels)
    return np.round(matrix / step).astype(np.int8), step


def save_weights(
    path: Path,
    arrays: Mapping[str, np.ndarray],
    settings: Mapping[str, Any],
    levels: Callable[[str, np.ndarray], int | None] = lambda name, array: None,
) -> None:
    """Store arrays in 16 bits, or in 8 where `levels` gives a range for them. Small ones keep 32."""
    stored = {}
    for name, array in arrays.items():
        if limit := levels(name, array):
            stored[name], stored[name + STEP_SUFFIX] = quantise(array, limit)
        else:
            stored[name] = array.astype(np.float16 if array.size > 4096 else np.float32)
    metadata = {"hypocap": json.dumps({"format_version": FORMAT_VERSION, "settings": settings})}
    with atomic(path) as partial:
        save_file({name: np.asarray(array, order="C") for name, array in stored.items()}, partial, metadata)
        partial.chmod(0o644)


def read_weights(path: Path) -> Weights:
    try:
        with safe_open(path, "numpy") as file:
            header = json.loads((file.metadata() or {})["hypocap"])
            if header["format_version"] > FORMAT_VERSION:
                raise HypocapError(f"{path}: these weights need a newer hypocap")
            return Weights(file.get_tensors(), dict(header["settings"]))
    except (OSError, SafetensorError, KeyError, TypeError, json.JSONDecodeError) as error:
        raise HypocapError(f"{path}: not a file of hypocap's weights ({error})") from error
