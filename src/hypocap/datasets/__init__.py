"""Labelled data. `open_dataset` opens any of it by a specification such as `coco:PATH`."""

from hypocap.datasets.catalogue import open_dataset, open_mix

__all__ = ["open_dataset", "open_mix"]
