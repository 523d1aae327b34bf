"""Learning rates: gentle for pretrained layers, and gentler the lower they lie."""

import re

from torch import Tensor


def learning_rate(name: str, parameter: Tensor) -> float:
    if ".blazepose." in name:
        return 7e-5 if parameter.ndim > 1 else 6e-4
    if block := re.search(r"\.vit\.blocks\.(\d+)", name):
        return 5e-5 * 1.2 ** int(block[1])
    return 4e-5 if ".vit." in name else 1e-3
