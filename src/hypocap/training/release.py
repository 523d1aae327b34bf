"""The last stage: shrink trained weights to their shipped size, and calibrate their spreads."""

import shutil
from collections.abc import Callable
from pathlib import Path

import numpy as np

import hypocap
from hypocap.datasets import open_dataset
from hypocap.errors import HypocapError
from hypocap.evaluation.calibration import calibrate
from hypocap.networks.contract import INTEGER_LEVELS, runs_in_integers
from hypocap.networks.weights import read_weights, save_weights
from hypocap.training.material import Material
from hypocap.training.statistics import pose_prior, rendered_gains

_SIZE_SPREAD = 1.645 * 0.06
"""Adults' heights deviate by about 6%, which one camera cannot see. The few real people who calibrate
`spread` are all near the average, so this is added afterwards."""


def release(start: Path, data: Path, out: Path, report: Callable[[str], None] = print) -> None:
    """Write each of crop.safetensors and motion.safetensors that `start` holds into `out`."""
    names = [name for name in ("crop", "motion") if (start / f"{name}.safetensors").is_file()]
    if not names:
        raise HypocapError(f"{start}: no crop.safetensors or motion.safetensors there")
    material = Material(data)
    prior = pose_prior(material.poses)
    out.mkdir(parents=True, exist_ok=True)
    for name in names:
        path = out / f"{name}.safetensors"
        if out.resolve() != start.resolve():
            shutil.copyfile(start / path.name, path)
        _amend(path, prior | {"size_spread": np.zeros(1)})
        _amend(path, gains := rendered_gains(path, name, material))
        report(f"{name}: spread gain {gains['spread_gain'].item():.2f} on renders")
        if name == "crop":
            factor = calibrate(hypocap.load(path), open_dataset(f"people3d:{data / 'val' / 'people3d'}"))
            report(f"{name}: spread gain {gains['spread_gain'].item() * factor:.2f} on real people")
            # A few people in two laboratories may widen the spread, but are too few to narrow it.
            gain = gains["spread_gain"] * max(factor, 1)
            _amend(path, {"spread_gain": gain, "size_spread": np.array([_SIZE_SPREAD])})


def _amend(path: Path, changes: dict[str, np.ndarray]) -> None:
    weights = read_weights(path)
    levels = lambda name, _: INTEGER_LEVELS if runs_in_integers(name) else None  # noqa: E731
    save_weights(path, weights.arrays() | changes, weights.settings, levels)
