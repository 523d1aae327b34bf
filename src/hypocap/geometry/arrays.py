"""Lets one function serve NumPy arrays at run time and PyTorch tensors in training."""

import sys
from functools import lru_cache
from typing import Any, TypeVar

import numpy as np

Array = TypeVar("Array", bound=Any)
"""A NumPy array or a PyTorch tensor; a function returns the kind that it was given."""


def namespace(array: Any) -> Any:
    """Return the module, `numpy` or `torch`, that `array` belongs to."""
    return np if isinstance(array, np.ndarray | np.generic) else sys.modules["torch"]


def like(values: Any, array: Array) -> Array:
    """Return a constant with the kind, type and device of `array`. For a tensor, give it as tuples."""
    xp = namespace(array)
    return xp.asarray(values, array.dtype) if xp is np else _constant(values, xp, array.dtype, array.device)


def indices(values: tuple[Any, ...], array: Array) -> Array:
    """Return constant indices with the kind and device of `array`."""
    xp = namespace(array)
    return _constant(values, xp, xp.int64, array.device)


@lru_cache(maxsize=1024)
def _constant(values: tuple[Any, ...], xp: Any, dtype: Any, device: Any) -> Any:
    """Copying to a GPU waits for all its work, so each constant is copied once."""
    return xp.asarray(values, dtype=dtype, device=device)


def length(vectors: Array) -> Array:
    """Return the lengths (...) of vectors (..., n)."""
    return (vectors * vectors).sum(-1) ** 0.5


def unit(vectors: Array) -> Array:
    """Scale vectors (..., n) to length 1; zero stays zero."""
    return vectors / length(vectors)[..., None].clip(1e-12)


def cross(a: Array, b: Array) -> Array:
    """Return the cross products of vectors (..., 3)."""
    ax, ay, az, bx, by, bz = a[..., 0], a[..., 1], a[..., 2], b[..., 0], b[..., 1], b[..., 2]
    return namespace(a).stack([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx], -1)
