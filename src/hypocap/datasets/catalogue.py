"""Opens a dataset by its specification, `KIND[/SPLIT]:PATH[@WEIGHT]`."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from hypocap.body.smpl import BodyModels
from hypocap.datasets.labelled import Labelled
from hypocap.datasets.meshes import with_joints
from hypocap.errors import HypocapError

READERS = {
    "3dpw": "threedpw",
    "h36m": "h36m",
    "3dhp": "mpi_inf_3dhp",
    "coco": "coco",
    "mpii": "mpii",
    "up3d": "up3d",
    "bedlam": "bedlam",
    "mot": "mot",
    "synth": "synthetic",
    "packed": "packed",
    "people3d": "people3d",
    "clips3d": "clips3d",
}
"""Each kind's module, which has a `LAYOUT` and a `read(path, split)`."""


@dataclass(frozen=True)
class Specification:
    kind: str
    split: str | None
    path: Path
    weight: float

    @classmethod
    def parse(cls, text: str) -> "Specification":
        head, colon, path = text.partition(":")
        kind, _, split = head.lower().partition("/")
        if not (colon and path and kind in READERS):
            form = f"KIND[/SPLIT]:PATH[@WEIGHT], where KIND is one of {', '.join(READERS)}"
            raise HypocapError(f"{text}: not a dataset; write {form}")
        weight = 1.0
        if (found := re.fullmatch(r"(.+)@(-?\d*\.?\d+(?:e-?\d+)?)", path)) and not Path(path).exists():
            path, weight = found[1], float(found[2])
        if not 0 < weight < math.inf:
            raise HypocapError(f"{text}: the weight must be above 0")
        return cls(kind, split or None, Path(path).expanduser(), weight)


def open_dataset(text: str, training: bool = True, models: BodyModels | None = None) -> Labelled:
    """Open a dataset: the split that is named, or else its usual one for training or for evaluation.

    With `models`, a set whose 3D labels are only a body model's parameters gains 3D keypoints.
    """
    wanted = Specification.parse(text)
    reader = import_module(f"hypocap.datasets.{READERS[wanted.kind]}")
    layout = reader.LAYOUT
    split = wanted.split or layout.splits[0 if training else -1]
    if split not in layout.splits:
        raise HypocapError(f"{text}: {layout.title} has no split {split!r}, only {', '.join(layout.splits)}")
    with layout.reading(wanted.path):
        data = reader.read(wanted.path, split)
    return with_joints(data, models) if models else data


def open_mix(texts: Iterable[str], models: BodyModels | None = None) -> list[tuple[Labelled, float]]:
    """Open datasets for training, each with its weight: 1 unless its specification gives one."""
    # A mistyped specification is reported before any set is read, which can take minutes.
    weights = [(text, Specification.parse(text).weight) for text in texts]
    return [(open_dataset(text, models=models), weight) for text, weight in weights]
