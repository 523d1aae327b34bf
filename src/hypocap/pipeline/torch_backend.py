"""Runs a network's methods in PyTorch: on a GPU, or for a preset that has no derived graphs."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np
import torch

from hypocap.errors import HypocapError
from hypocap.networks.catalogue import restore
from hypocap.networks.weights import Weights

_HALF_PRECISION = ("encode",)
_REPLAYED = ("encode", "sample", "score")
"""Methods whose inputs keep their shapes, so that their launches can be recorded once as a CUDA graph."""


def load_method(network: str, method: str, weights: Weights, device: str) -> Callable[..., list[np.ndarray]]:
    try:
        call = getattr(_network(network, weights, device), method)
    except (RuntimeError, AssertionError) as error:
        raise HypocapError(
            f"cannot load the {network} network on {device!r}: {str(error).splitlines()[0]}"
        ) from error
    on_gpu = torch.device(device).type == "cuda"

    def forward(*inputs: torch.Tensor) -> list[torch.Tensor]:
        with torch.autocast(
            "cuda", torch.bfloat16, on_gpu and method in _HALF_PRECISION, cache_enabled=False
        ):
            return [output.float() for output in call(*inputs)]

    replay = lru_cache(8)(lambda layout: _record(forward, layout, device))

    @torch.no_grad()
    def run(*arrays: np.ndarray) -> list[np.ndarray]:
        inputs = [torch.tensor(array, device=device) for array in arrays]
        chosen = (
            replay(tuple((t.shape, t.dtype) for t in inputs)) if on_gpu and method in _REPLAYED else forward
        )
        return [output.cpu().contiguous().numpy() for output in chosen(*inputs)]

    return run


@lru_cache(maxsize=6)
def _network(name: str, weights: Weights, device: str) -> Any:
    return restore(name, weights).to(device)


def _record(
    forward: Callable[..., list[torch.Tensor]], layout: Any, device: str
) -> Callable[..., list[torch.Tensor]]:
    slots = [torch.ones(shape, dtype=dtype, device=device) for shape, dtype in layout]
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.device(device):
        forward(*slots)  # The first call chooses kernels and allocates, which a recording may not.
        with torch.cuda.graph(graph):
            outputs = forward(*slots)

    def replay(*inputs: torch.Tensor) -> list[torch.Tensor]:
        torch._foreach_copy_(slots, inputs)
        graph.replay()
        return outputs

    return replay
