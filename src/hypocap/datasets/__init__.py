"""Labelled data. `open_dataset` opens any of it by a specification such as `coco:PATH`."""

from typing import Any


def __getattr__(name: str) -> Any:
    if name not in ("open_dataset", "open_mix"):
        raise AttributeError(f"module 'hypocap.datasets' has no attribute {name!r}")
    from hypocap.datasets import catalogue

    return getattr(catalogue, name)
