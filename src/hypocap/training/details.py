"""Makes details.safetensors: MediaPipe's landmark networks as they are, under heads trained for our body."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from hypocap.datasets.packed import read_packed
from hypocap.errors import HypocapError
from hypocap.networks.details import DetailsNet, Settings
from hypocap.pipeline.details_sight import FACE, HAND
from hypocap.pipeline.runtime import Runtime
from hypocap.training.details_closeups import Studio
from hypocap.training.details_examples import generated
from hypocap.training.details_faces import body_response, neutral_faces, real_faces
from hypocap.training.details_heads import FACES, HANDS, Pool, fit
from hypocap.training.details_pretrained import load_landmarks
from hypocap.training.stages import store

_SIZES_PX = (30, 150)
_LEAST_REAL_FACE_PX = 40


def train(data: Path, out: Path, wheel: Path, close_ups: int = 6000, seed: int = 0) -> None:
    """Write the weights into the folder `out`.

    `data` holds poses.npz, backgrounds.npz and crops*.npz, and `wheel` is mediapipe 0.10.21's.
    """
    if not (crops := sorted(data.glob("crops*.npz"))):
        raise HypocapError(f"{data}: no crops*.npz, from which real faces are learnt")
    torch.manual_seed(seed)
    rng, studio, network = np.random.default_rng(seed), Studio.read(data), DetailsNet(Settings())
    load_landmarks(network, wheel)

    with TemporaryDirectory() as folder:
        store("details", network, Path(folder))
        runtime = Runtime(Path(folder), "cpu")
        seen = [
            sight for path in crops for sight in real_faces(runtime, read_packed(path), _LEAST_REAL_FACE_PX)
        ]
        hands, faces = (
            generated(runtime, part, studio.close_ups(rng, part, _SIZES_PX), close_ups)
            for part in (HAND, FACE)
        )
    fit(network.hand_head, HANDS, hands, rng)
    neutral = neutral_faces(seen)
    fit(network.face_head, FACES, faces, rng, Pool(neutral, body_response(neutral), varied=1))
    store("details", network, out)
