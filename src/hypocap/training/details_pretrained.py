"""Converts MediaPipe's hand and face landmark networks, read from its wheel, into our definitions."""

import zipfile
from pathlib import Path

import numpy as np
import torch
from torch import nn

from hypocap.errors import HypocapError
from hypocap.networks.details import DetailsNet, FaceLandmarks, HandLandmarks
from hypocap.networks.details_contract import FACE_MARKS
from hypocap.training.pretrained import Layer, fill_convolutions, tflite_layers

_HAND_FILE = "mediapipe/modules/hand_landmark/hand_landmark_full.tflite"
_FACE_FILE = "mediapipe/modules/face_landmark/face_landmark.tflite"


def load_landmarks(network: DetailsNet, wheel: Path) -> None:
    """Fill the landmark networks from a wheel of mediapipe 0.10.21, which need not be installed."""
    try:
        with zipfile.ZipFile(wheel) as archive:
            hand, face = archive.read(_HAND_FILE), archive.read(_FACE_FILE)
    except (OSError, KeyError, zipfile.BadZipFile) as error:
        raise HypocapError(f"{wheel}: not a wheel of mediapipe 0.10.21 ({error})") from error
    _load_hand(network.hand, hand)
    _load_face(network.face, face)


def _half_turned(layers: list[Layer]) -> list[Layer]:
    return [Layer(layer.weight.flip(2, 3), layer.bias) for layer in layers]


@torch.no_grad()
def _load_hand(network: HandLandmarks, data: bytes) -> None:
    layers = tflite_layers(data, outputs=range(4))
    fill_convolutions(network, _half_turned(layers[:-4]))
    # Where most channels are dead, their gain is 0 and their weight 0 / 0.
    for weight in network.parameters():
        weight.nan_to_num_(0)
    network.out.weight.copy_(torch.cat([layer.weight for layer in layers[-4:]]))
    network.out.bias.copy_(torch.cat([layer.bias for layer in layers[-4:]]))


@torch.no_grad()
def _load_face(network: FaceLandmarks, data: bytes) -> None:
    rows = (3 * np.array(FACE_MARKS)[:, None] + np.arange(3)).ravel()
    for output, branch in enumerate((network.marks, network.presence)):
        path = nn.Sequential(network.trunk, branch)
        *layers, last = _half_turned(tflite_layers(data, [output]))
        if branch is network.marks:
            last = Layer(last.weight[rows], last.bias[rows])
        fill_convolutions(path, [*layers, last])
        activations = [module for module in path.modules() if isinstance(module, nn.PReLU)]
        for activation, slopes in zip(activations, _slopes(data, output), strict=True):
            activation.weight.copy_(slopes)


def _slopes(data: bytes, output: int) -> list[torch.Tensor]:
    """Return the slopes of each PReLU on the way to an output, in order."""
    import tflite

    file = tflite.Model.GetRootAsModel(data, 0)
    graph = file.Subgraphs(0)
    makers = {graph.Operators(i).Outputs(0): graph.Operators(i) for i in range(graph.OperatorsLength())}
    slopes, op = [], makers[graph.Outputs(output)]
    while op is not None:
        if file.OperatorCodes(op.OpcodeIndex()).BuiltinCode() == tflite.BuiltinOperator.PRELU:
            halves = graph.Tensors(makers[op.Inputs(1)].Inputs(0))
            slopes.append(torch.tensor(file.Buffers(halves.Buffer()).DataAsNumpy().view(np.float16)))
        op = makers.get(op.Inputs(0))
    return slopes[::-1]
