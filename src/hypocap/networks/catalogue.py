"""Builds each network from its settings, and writes the graphs of the default ones.

After changing a network's definition, run `python -m hypocap.networks.catalogue [NETWORK...]`.
"""

import json
import sys
from collections.abc import Mapping
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from typing import Any

import torch

from hypocap.networks.contract import GRAPHS, INTEGER_SUFFIX
from hypocap.networks.graphs import derive
from hypocap.networks.weights import Weights

# Each class takes its `Settings` dataclass, keeps it as `settings`, and lists its methods in `graphs()`.
_CLASSES = {"crop": "crop.CropNetworks", "motion": "motion.MotionNet", "details": "details.DetailsNet"}
_PAPER_CLASSES = {"crop": "paper.scorehypo.PaperNetworks", "motion": "paper.motions.PaperMotionNet"}
_LARGEST_SETTING = 4096


def build(name: str, settings: Mapping[str, Any] | None = None) -> Any:
    """Return an untrained network."""
    paper = settings is not None and settings.get("preset") == "paper"
    module, kind = (_PAPER_CLASSES if paper else _CLASSES)[name].rsplit(".", 1)
    home = import_module(f"hypocap.networks.{module}")
    return getattr(home, kind)(home.Settings(**(settings or {})))


def restore(name: str, weights: Weights) -> Any:
    """Return a network with stored weights, ready to run. Raises KeyError if they are not its own."""
    # Settings may be false, so they are tried without memory before they are believed.
    numbers = [n for v in weights.settings.values() for n in (v if isinstance(v, list) else [v])]
    if any(isinstance(number, int) and number > _LARGEST_SETTING for number in numbers):
        raise KeyError("a setting is absurdly large")
    with torch.device("meta"):
        for key, tensor in build(name, weights.settings).state_dict().items():
            if weights.stored[key].shape != tensor.shape:
                raise KeyError(f"{key} should have shape {list(tensor.shape)}")
    network = build(name, weights.settings)
    network.load_state_dict({key: torch.from_numpy(array) for key, array in weights.arrays().items()})
    return network.eval()


def write_graphs(name: str, folder: Path = GRAPHS) -> None:
    """Write the default network's graphs, and an index of its settings and the weights that each needs."""
    import onnx

    network = build(name)
    stored, needs = network.state_dict(), {}
    folder.mkdir(exist_ok=True)
    for method, graph in network.graphs().items():
        data = derive(network, method, graph)
        (folder / f"{name}.{method}.onnx").write_bytes(data)
        used = (t.name.removesuffix(INTEGER_SUFFIX) for t in onnx.load_from_string(data).graph.initializer)
        needs[method] = {key: list(stored[key].shape) for key in used if key in stored}
    (folder / f"{name}.json").write_text(json.dumps({"settings": asdict(network.settings), "weights": needs}))


if __name__ == "__main__":
    for chosen in sys.argv[1:] or _CLASSES:
        write_graphs(chosen)
