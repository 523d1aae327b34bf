"""The public networks that training starts from, converted into our definitions."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from safetensors.torch import load_file

from hypocap.errors import HypocapError
from hypocap.networks.mobile import BlazePose, Conv
from hypocap.networks.vit import VisionTransformer

_WEIGHT_SIZE = (
    0.05  # The root mean square that a convolution's weights are given, once `gain` holds the rest.
)


@dataclass(frozen=True)
class Layer:
    """A convolution or dense layer of a .tflite file, in PyTorch's layout."""

    weight: torch.Tensor
    bias: torch.Tensor


def tflite_layers(data: bytes, outputs: Iterable[int]) -> list[Layer]:
    """Return, in the file's order, the layers that the chosen outputs depend on."""
    import tflite

    file = tflite.Model.GetRootAsModel(data, 0)
    graph = file.Subgraphs(0)
    operators = [graph.Operators(i) for i in range(graph.OperatorsLength())]
    kinds = [tflite.opcode2name(file.OperatorCodes(op.OpcodeIndex()).BuiltinCode()) for op in operators]
    halves = {
        op.Outputs(0): op.Inputs(0) for op, kind in zip(operators, kinds, strict=True) if kind == "DEQUANTIZE"
    }

    def constant(index: int) -> torch.Tensor:
        tensor = graph.Tensors(halves.get(index, index))
        values = (
            file.Buffers(tensor.Buffer()).DataAsNumpy().view(np.float16 if index in halves else np.float32)
        )
        return torch.tensor(values.reshape(tensor.ShapeAsNumpy())).float()

    axes = {"CONV_2D": (0, 3, 1, 2), "DEPTHWISE_CONV_2D": (3, 0, 1, 2), "FULLY_CONNECTED": (0, 1)}
    needed, layers = {graph.Outputs(i) for i in outputs}, []
    for op, kind in zip(reversed(operators), reversed(kinds), strict=True):
        if op.Outputs(0) in needed:
            needed.update(op.InputsAsNumpy().tolist())
            if kind in axes:
                layers.append(Layer(constant(op.Inputs(1)).permute(axes[kind]), constant(op.Inputs(2))))
    return layers[::-1]


@torch.no_grad()
def fill_convolutions(network: torch.nn.Module, layers: list[Layer]) -> None:
    """Give each `Conv`, in order, the first layer left of its own shape."""
    left = list(layers)
    for conv in network.modules():
        if isinstance(conv, Conv) and conv.bias is not None:
            layer = left.pop([other.weight.shape for other in left].index(conv.weight.shape))
            size = layer.weight.square().mean((1, 2, 3), keepdim=True).sqrt()
            conv.gain.copy_(size.clamp(min=0.1 * size.median()) / _WEIGHT_SIZE)
            conv.weight.copy_(layer.weight / conv.gain)
            conv.bias.copy_(layer.bias)


def load_blazepose(network: BlazePose, path: Path) -> None:
    """Read pose_landmark_full.tflite or pose_landmark_heavy.tflite."""
    if not path.is_file():
        raise HypocapError(
            f"{path}: missing; it is in Google's npm package @mediapipe/pose (docs/training.md)"
        )
    *layers, heatmaps = tflite_layers(path.read_bytes(), outputs=[3])
    kept = Layer(heatmaps.weight[network.landmarks], heatmaps.bias[network.landmarks])
    fill_convolutions(network, [*layers, kept])


def load_dinov2(network: VisionTransformer) -> None:
    """Fetch facebook/dinov2-small from the Hugging Face hub."""
    from huggingface_hub import hf_hub_download

    theirs = load_file(hf_hub_download("facebook/dinov2-small", "model.safetensors"))
    places = theirs["embeddings.position_embeddings"]
    grid = F.interpolate(
        places[:, 1:].mT.unflatten(2, (37, 37)), network.grid, mode="bicubic", antialias=True
    )
    ours = {"summary": theirs["embeddings.cls_token"] + places[:, :1], "places": grid.flatten(2).mT}
    renamed = {
        "attention_norm": "norm1",
        "mix": "attention.output.dense",
        "feed_norm": "norm2",
        "widen": "mlp.fc1",
        "narrow": "mlp.fc2",
    }
    for kind in ("weight", "bias"):
        ours[f"patches.{kind}"] = theirs[f"embeddings.patch_embeddings.projection.{kind}"]
        for depth in range(len(network.blocks)):
            block, layer = f"blocks.{depth}", f"encoder.layer.{depth}"
            parts = [
                theirs[f"{layer}.attention.attention.{part}.{kind}"] for part in ("query", "key", "value")
            ]
            ours[f"{block}.qkv.{kind}"] = torch.cat(parts)
            ours |= {f"{block}.{a}.{kind}": theirs[f"{layer}.{b}.{kind}"] for a, b in renamed.items()}
            ours[f"{block}.attention_gain"] = theirs[f"{layer}.layer_scale1.lambda1"]
            ours[f"{block}.feed_gain"] = theirs[f"{layer}.layer_scale2.lambda1"]
    network.load_state_dict(ours)
