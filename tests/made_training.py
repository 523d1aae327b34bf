"""A tiny folder of training data, and tiny untrained weights to start from."""

import numpy as np
import torch
from made_motions import walk
from made_sets import write_packed

from hypocap.body.model import default_body
from hypocap.geometry.cameras import project
from hypocap.networks.catalogue import build
from hypocap.synth.portraits import Portraits
from hypocap.synth.poses import PoseBank
from hypocap.training.stages import store

TINY_CROP = {"encoder_depth": 1, "blazepose": "full", "lifter_width": 32, "reader_depth": 1, "pose_depth": 1}


def write_data(root):
    rng, (poses, path), folder = np.random.default_rng(0), walk(), root / "train"
    write_packed(folder / "backgrounds.npz", rng.integers(0, 256, (3, 48, 64, 3), np.uint8))
    np.savez(folder / "poses.npz", rotations=poses)
    np.savez(folder / "clips.npz", rotations=poses, translation=path, offsets=[0, len(poses)], names=["walk"])
    pictures, shots, _ = Portraits(PoseBank.of(poses)).draw(rng, 8)
    body = default_body()
    points = body.keypoints(body.skeleton(shots.rotations, shots.shape, shots.translation), shots.shape)
    labels = {"box": shots.box, "keypoints": np.insert(project(points, shots.intrinsics), 2, 2, axis=-1)}
    write_packed(folder / "crops1.npz", pictures, **labels)
    write_packed(folder / "scenes.npz", pictures, image=np.arange(8), **labels)
    return root


def write_start(folder):
    torch.manual_seed(0)
    store("crop", build("crop", TINY_CROP), folder)
    return folder
