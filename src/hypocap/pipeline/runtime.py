"""Runs the networks on NumPy arrays: with ONNX Runtime on a CPU, and with PyTorch elsewhere."""

import hashlib
import json
import os
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from pathlib import Path

import numpy as np

from hypocap.errors import HypocapError
from hypocap.networks.contract import GRAPHS, INTEGER_LEVELS, INTEGER_SUFFIX, runs_in_integers
from hypocap.networks.weights import SHIPPED, STEP_SUFFIX, Weights, quantise, read_weights

NETWORKS = ("crop", "motion", "details")
Method = Callable[..., list[np.ndarray]]


class Runtime:
    """The weights in a folder, or in one file; the shipped ones stand in for any network that is missing.

    `runtime("crop.encode", image)` calls a network's method. Each is loaded when it is first needed.
    """

    def __init__(self, path: Path | None = None, device: str | None = None) -> None:
        self.paths = {name: SHIPPED / f"{name}.safetensors" for name in NETWORKS}
        if path is not None:
            self.paths |= _find_weights(Path(path))
        self.device = device or _default_device()
        self._weights: dict[str, Weights] = {}
        self._methods: dict[str, Method] = {}

    def __call__(self, name: str, *inputs: np.ndarray) -> list[np.ndarray]:
        if name not in self._methods:
            self._methods[name] = self._load(*name.split("."))
        return self._methods[name](*inputs)

    def weights(self, network: str) -> Weights:
        if network not in self._weights:
            self._weights[network] = read_weights(self.paths[network])
        return self._weights[network]

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever the weights do."""
        digest = hashlib.sha256()
        for path in self.paths.values():
            digest.update(path.read_bytes())
        return digest.hexdigest()

    def _load(self, network: str, method: str) -> Method:
        weights = self.weights(network)
        index = json.loads((GRAPHS / f"{network}.json").read_text())
        try:
            if self.device == "cpu" and weights.settings == index["settings"]:
                return _onnx_method(GRAPHS / f"{network}.{method}.onnx", index["weights"][method], weights)
            return self._torch_method(network, method)
        except (KeyError, TypeError) as error:
            raise HypocapError(
                f"{self.paths[network]}: not weights of the {network} network ({error})"
            ) from error

    def _torch_method(self, network: str, method: str) -> Method:
        try:
            backend = import_module("hypocap.pipeline.torch_backend")
        except ModuleNotFoundError as error:
            need = "other presets need" if self.device == "cpu" else f"device {self.device!r} needs"
            raise HypocapError(f"{need} PyTorch: install hypocap with its `cuda` extra") from error
        return backend.load_method(network, method, self.weights(network), self.device)


def _find_weights(path: Path) -> dict[str, Path]:
    candidates = [path / f"{name}.safetensors" for name in NETWORKS] if path.is_dir() else [path]
    found = {file.stem: file for file in candidates if file.stem in NETWORKS and file.is_file()}
    if not found:
        expected = ", ".join(f"{name}.safetensors" for name in NETWORKS)
        raise HypocapError(f"{path}: no weights there; expected one of {expected}, or a folder of them")
    return found


def _default_device() -> str:
    """Choose CUDA where there is a driver and PyTorch can use it, without importing PyTorch elsewhere."""
    from importlib.util import find_spec
    from shutil import which

    if which("nvidia-smi") and find_spec("torch") and import_module("torch").cuda.is_available():
        return "cuda"
    return "cpu"


def _onnx_method(graph: Path, shapes: dict[str, list[int]], weights: Weights) -> Method:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    arrays = {}
    for name, shape in shapes.items():
        if list(weights.stored[name].shape) != shape:
            raise KeyError(f"{name} should have shape {shape}")
        if not runs_in_integers(name):
            arrays[name] = weights[name]
            continue
        integers, step = weights.stored[name], weights.stored.get(name + STEP_SUFFIX)
        if step is None:
            integers, step = quantise(weights[name], INTEGER_LEVELS)
        arrays[name + INTEGER_SUFFIX], arrays[name + STEP_SUFFIX] = (
            np.ascontiguousarray(integers.T),
            step[:, 0],
        )
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    options.intra_op_num_threads = int(os.environ.get("HYPOCAP_THREADS", 0))
    # Threads spin within a call, where they soon have work, but not after it: other stages need the cores.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    values = [onnxruntime.OrtValue.ortvalue_from_numpy(array) for array in arrays.values()]
    options.add_external_initializers(list(arrays), values)
    session = onnxruntime.InferenceSession(graph.read_bytes(), options, providers=["CPUExecutionProvider"])
    names = [node.name for node in session.get_inputs()]
    return lambda *inputs: session.run(None, dict(zip(names, inputs, strict=True)))
