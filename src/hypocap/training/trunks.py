"""The pretrained trunks take most of a step's time, so a CPU freezes them and keeps their outputs."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from hypocap.files import read_arrays, write_arrays
from hypocap.training.faults import degrade
from hypocap.training.loop import Batch

MakeBatch = Callable[[int], dict[str, np.ndarray]]
_KEPT = [f"t{number}" for number in range(4)]


def trunk_outputs(network: Any, batch: Batch) -> list[Tensor]:
    """Return the outputs that the batch carries, or else run the trunk on its pictures, with faults added."""
    if kept := [batch[name].float() for name in _KEPT if name in batch]:
        tokens, *maps = kept  # Without new faults each time, dropout delays learning the tokens by heart.
        maps = [m.contiguous(memory_format=torch.channels_last) if m.ndim == 4 else m for m in maps]
        return [F.dropout(tokens, 0.1), *maps]
    pictures, together = (batch["crops"], 1) if "crops" in batch else (batch["frames"], 2)
    return list(network.trunk(degrade(pictures, blur_px=1.4, together=together)))


@torch.no_grad()
def cache_trunks(
    network: Any, make: MakeBatch, count: int, folder: Path, report: Callable[[str], None]
) -> MakeBatch:
    """Freeze the trunk, store `count` batches with its outputs, and return what draws from them."""
    network.eval()
    for trunk in (network.encoder.vit, network.encoder.blazepose):
        trunk.requires_grad_(False)
    for number in range(count):
        if not (path := folder / f"b{number}.npz").exists():
            batch: dict[str, Any] = make(number)
            torch.manual_seed(number)
            outputs = trunk_outputs(network, {name: torch.tensor(array) for name, array in batch.items()})
            batch |= {name: t.half().numpy() for name, t in zip(_KEPT, outputs, strict=False)}
            write_arrays(path, batch)
            if number % 20 == 0:
                report(f"cached batch {number + 1} of {count}")

    def draw(index: int) -> dict[str, np.ndarray]:
        return read_arrays(
            folder / f"b{np.random.default_rng(index // count).permutation(count)[index % count]}.npz"
        )

    return draw
