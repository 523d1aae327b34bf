"""Decides which experiments run on which data."""

from collections.abc import Callable, Collection
from pathlib import Path

import numpy as np

from hypocap.body.smpl import BodyModels
from hypocap.datasets.catalogue import Specification, open_dataset
from hypocap.datasets.labelled import Labelled
from hypocap.errors import HypocapError
from hypocap.evaluation import calibration, meshes, photos, selection, speed, videos
from hypocap.evaluation.parts import CALIBRATION, is_named, part_of
from hypocap.evaluation.results import Result
from hypocap.evaluation.trial import Trial

EXPERIMENTS: dict[str, Callable[[Trial, Labelled], Result]] = {
    "meshes": meshes.meshes,
    "people3d": photos.people3d,
    "selection": selection.selection,
    "spread": calibration.spread,
    "crops": photos.crops,
    "scenes": photos.scenes,
    "tracking": videos.tracking,
    "clips3d": videos.clips3d,
    "speed": speed.speed,
}
Plan = dict[str, Labelled]
"""By experiment, its data."""

_IN_3D, _ON_VIDEO = ("people3d", "selection", "spread"), ("tracking", "clips3d")
_PROTOCOLS = {
    "3dpw": ("meshes", *_IN_3D, "clips3d"),
    "h36m": ("meshes", *_IN_3D),
    "3dhp": ("meshes", *_IN_3D),
    "coco": ("crops", "scenes"),
    "mpii": ("crops",),
    "up3d": ("meshes", "crops"),
    "bedlam": ("meshes", *_IN_3D, *_ON_VIDEO, "speed"),
    "mot": ("tracking",),
    "synth": (*_IN_3D, *_ON_VIDEO),
    "packed": ("crops", "scenes"),
    "people3d": (*_IN_3D, "speed"),
    "clips3d": ("clips3d",),
}
_VALIDATION_FOLDER = {
    "people3d": ("people3d", _PROTOCOLS["people3d"]),
    "crops.npz": ("packed", ("crops",)),
    "scenes.npz": ("packed", ("scenes",)),
    "tracking": ("mot", ("tracking",)),
    "clips3d": ("clips3d", ("clips3d",)),
}
"""By the name of each set in the folder, its kind and its experiments."""


def part_for(source: str, asked: str | None) -> str:
    """Return the part to measure: of a folder, "dev" unless another is asked for; of a dataset, "all"."""
    if not _is_specification(source):
        return asked or "dev"
    if asked:
        raise HypocapError(f"{source}: --part is for a folder of validation sets; name a split instead")
    return "all"


def plan(
    source: str,
    only: Collection[str] = (),
    part: str = "dev",
    every: int = 1,
    models: BodyModels | None = None,
) -> Plan:
    """Open a folder of validation sets, or one specified dataset, for the experiments that suit it.

    `part` divides the folder's sets. `every` thins the pictures, but never a video's frames.
    """
    if every < 1:
        raise HypocapError(f"--every must be 1 or more, not {every}")
    if unknown := [name for name in only if name not in EXPERIMENTS]:
        raise HypocapError(f"there is no experiment {unknown[0]!r}: choose from {', '.join(EXPERIMENTS)}")
    sets, planned = _sets_in(source), {}
    for specification, names in sets.items():
        if not (wanted := [name for name in names if name in (only or names)]):
            continue
        data = open_dataset(specification, training=False, models=models)
        if not _is_specification(source):
            data = part_of(data, part, by_index=specification.startswith("packed"))
        thinned = data.take_frames(np.arange(0, len(data.pictures), every))
        for name in wanted:
            chosen = data if name in _ON_VIDEO else thinned
            if (lack := _lack(name, chosen, models)) is None:
                planned[name] = chosen
            elif only:
                raise HypocapError(f"{specification}: the {name} experiment needs {lack}")
    if missing := [name for name in only if name not in planned]:
        raise HypocapError(f"{source}: has no set for the {missing[0]} experiment")
    if not planned:
        raise HypocapError(f"{source}: has no labelled people to measure")
    return {name: planned[name] for name in EXPERIMENTS if name in planned}


def _is_specification(source: str) -> bool:
    return ":" in source and not Path(source).exists()


def _sets_in(source: str) -> dict[str, tuple[str, ...]]:
    if _is_specification(source):
        return {source: _PROTOCOLS[Specification.parse(source).kind]}
    folder = Path(source)
    if not folder.exists():
        raise HypocapError(f"{source}: no such folder; docs/evaluation.md says what it should hold")
    found = {name: value for name, value in _VALIDATION_FOLDER.items() if (folder / name).exists()}
    if not found:
        expected = f"a folder with any of {', '.join(_VALIDATION_FOLDER)}, or KIND:PATH such as coco:{source}"
        raise HypocapError(f"{source}: nothing to evaluate on. Expected {expected}; see docs/evaluation.md")
    return {f"{kind}:{folder / name}": names for name, (kind, names) in found.items()}


def _lack(experiment: str, data: Labelled, models: BodyModels | None) -> str | None:
    """Return what the experiment needs and does not have."""
    if not len(data):
        return "labelled people in this part"
    if experiment == "meshes" and models is None:
        return "--body-models"
    if experiment in (*_IN_3D, "clips3d") and not np.isfinite(data.labels.keypoints3d).any():
        return "3D labels, which for BEDLAM take --body-models"
    if experiment == "crops" and not data.keypoint_visibility.any():
        return "labelled keypoints"
    if experiment == "spread" and is_named(data, CALIBRATION).all():
        return "sequences that do not calibrate it"
    return None
