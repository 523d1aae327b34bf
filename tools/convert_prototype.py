"""Start the crop encoder from the prototype: convert_prototype.py PROTOTYPE.safetensors FOLDER

The prototype tuned DINOv2's upper four blocks and a heatmap head on the training photos, and stores the
blocks as 8-bit differences from DINOv2. This applies them, in place, to FOLDER/crop.safetensors.
"""

import sys
from pathlib import Path

import torch
from safetensors.torch import load_file

from hypocap.networks.catalogue import restore
from hypocap.networks.weights import read_weights
from hypocap.training.stages import store

RENAMED = {
    "attn.qkv": "qkv",
    "attn.proj": "mix",
    "norm1": "attention_norm",
    "norm2": "feed_norm",
    "mlp.fc1": "widen",
    "mlp.fc2": "narrow",
    "ls1.gamma": "attention_gain",
    "ls2.gamma": "feed_gain",
}
HEAD_SHARE = 0.6  # The prototype scales its own heatmaps by this before it adds BlazePose's.

theirs, folder = load_file(sys.argv[1]), Path(sys.argv[2])
network = restore("crop", read_weights(folder / "crop.safetensors")).requires_grad_(False)
encoder = network.encoder
ours = encoder.vit.state_dict()
for name, values in theirs.items():
    if name.startswith("encoder.blocks") and not name.endswith(".step"):
        own = name.removeprefix("encoder.")
        for old, new in RENAMED.items():
            own = own.replace(old, new)
        ours[own].copy_(ours[own] + values * theirs[f"{name}.step"] if values.dtype == torch.int8 else values)
for kind in ("weight", "bias"):
    encoder.norm.get_parameter(kind).copy_(theirs[f"encoder.norm.{kind}"])
    encoder.spread_out.get_parameter(kind).copy_(theirs[f"heatmaps.0.{kind}"].squeeze())
    for head in (encoder.rough, encoder.heatmaps):
        head.get_parameter(kind).copy_(HEAD_SHARE * theirs[f"heatmaps.3.{kind}"])
    encoder.fine.get_parameter(kind).zero_()
store("crop", network, folder)
