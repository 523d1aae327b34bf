"""3D human meshes and motion from a photo or video."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hypocap.capture import Capture, read
    from hypocap.errors import HypocapError
    from hypocap.pipeline.model import Model, load

__all__ = ["Capture", "HypocapError", "Model", "load", "read"]
__version__ = "0.1.0"

_HOMES = {
    "Capture": "capture",
    "read": "capture",
    "HypocapError": "errors",
    "Model": "pipeline.model",
    "load": "pipeline.model",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `hypocap --help` does not wait for NumPy."""
    if name not in _HOMES:
        raise AttributeError(f"module 'hypocap' has no attribute {name!r}")
    return getattr(import_module(f"hypocap.{_HOMES[name]}"), name)
