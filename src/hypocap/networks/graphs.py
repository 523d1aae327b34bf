"""Derive ONNX graphs without weights from the PyTorch definitions, so that a run needs no PyTorch.

A network lists its entry points in `graphs()`. Each becomes assets/graphs/NETWORK.METHOD.onnx, in which a
weight is only a name and a shape; `pipeline.runtime` supplies the numbers.
"""

import io
import warnings
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor, nn

from hypocap.networks.contract import INTEGER_SUFFIX, runs_in_integers
from hypocap.networks.weights import STEP_SUFFIX


@dataclass(frozen=True)
class Graph:
    """One method of a network, which takes tensors and returns a tuple of tensors."""

    inputs: dict[str, Tensor]
    """An example of each argument, in order."""
    free_axes: dict[str, list[int]] = field(default_factory=dict)
    """The axes of each argument that may have any size."""


class _Method(nn.Module):
    def __init__(self, network: nn.Module, method: str) -> None:
        super().__init__()
        self.network, self.method = network, method

    def forward(self, *inputs: Tensor) -> Any:
        return tuple(getattr(self.network, self.method)(*inputs))


def derive(network: nn.Module, method: str, graph: Graph) -> bytes:
    """Return the serialised graph. It overwrites the network's weights, so give it a spare one."""
    import onnx

    stored = network.state_dict()
    with torch.no_grad():  # The exporter merges equal tensors, such as untrained biases.
        for tensor in stored.values():
            tensor.uniform_(0.01, 0.02)
    buffer: Any = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            _Method(network, method).eval(),
            tuple(graph.inputs.values()),
            buffer,
            input_names=list(graph.inputs),
            dynamic_axes=graph.free_axes,
            do_constant_folding=False,
            opset_version=20,
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    for node in model.graph.node:
        node.input[:] = [name.removeprefix("network.") for name in node.input]
        node.doc_string = ""
    for tensor in model.graph.initializer:
        tensor.name = tensor.name.removeprefix("network.")
    hollow = {t.name: (list(t.dims), t.data_type) for t in model.graph.initializer if t.name in stored}
    kept = [t for t in model.graph.initializer if t.name not in stored]
    _multiply_in_integers(model, hollow)
    del model.graph.initializer[:]
    model.graph.initializer.extend(kept)
    for name, (dims, data_type) in hollow.items():
        tensor = model.graph.initializer.add(name=name, dims=dims, data_type=data_type)
        tensor.data_location = onnx.TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value="weights")
    return model.SerializeToString()


def _multiply_in_integers(model: Any, hollow: dict[str, tuple[list[int], int]]) -> None:
    """Turn each product with a matrix that `runs_in_integers` into ONNX Runtime's 8-bit one."""
    import onnx

    nodes = model.graph.node
    transposes = {n.output[0]: n for n in nodes if n.op_type == "Transpose" and runs_in_integers(n.input[0])}
    for node in nodes:
        if node.op_type == "MatMul" and node.input[1] in transposes:
            name = transposes[node.input[1]].input[0]
            node.op_type, node.domain = "DynamicQuantizeMatMul", "com.microsoft"
            node.input[1:] = [name + INTEGER_SUFFIX, name + STEP_SUFFIX]
            (outputs, inputs), _ = hollow.pop(name)
            hollow[name + INTEGER_SUFFIX] = [inputs, outputs], onnx.TensorProto.INT8
            hollow[name + STEP_SUFFIX] = [outputs], onnx.TensorProto.FLOAT
    for node in transposes.values():
        nodes.remove(node)
    model.opset_import.add(domain="com.microsoft", version=1)
