"""The binary glTF 2.0 container: a JSON document, and the arrays that it points into."""

import json
import struct
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.files import atomic

VERTEX_DATA, INDEX_DATA = 34962, 34963
_COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "uint32": 5125, "float32": 5126}
_ELEMENT_TYPES = {(): "SCALAR", (3,): "VEC3", (4,): "VEC4", (4, 4): "MAT4"}


class Gltf:
    """A document under construction. Each `add` method returns the index by which others refer to it."""

    def __init__(self, generator: str) -> None:
        self.document: dict[str, Any] = {"asset": {"version": "2.0", "generator": generator}}
        self._binary = bytearray()

    def add(self, kind: str, **properties: Any) -> int:
        """Add to a list such as "nodes". Empty lists are left out, as glTF forbids them."""
        entries = self.document.setdefault(kind, [])
        entries.append({key: value for key, value in properties.items() if value not in (None, [], {})})
        return len(entries) - 1

    def add_array(self, values: np.ndarray, target: int | None = None, **properties: Any) -> int:
        """Add an accessor. Real numbers are stored in 32 bits."""
        values = values.astype(np.float32) if values.dtype.kind == "f" else values
        return self.add("accessors", bufferView=self._view(values, target), **_describe(values), **properties)

    def add_bounded_array(self, values: np.ndarray, target: int | None = None) -> int:
        """Add positions or key times, whose range glTF wants stated."""
        return self.add_array(values, target, **_bounds(values))

    def add_sparse_array(self, values: np.ndarray) -> int:
        """Add displacements (V, 3), storing only those that are not zero."""
        values = values.astype(np.float32)
        moved = np.flatnonzero(values.any(1)).astype(np.uint32)
        sparse = len(moved) and {
            "count": len(moved),
            "indices": {"bufferView": self._view(moved), "componentType": _COMPONENT_TYPES["uint32"]},
            "values": {"bufferView": self._view(values[moved])},
        }
        return self.add("accessors", sparse=sparse or None, **_describe(values), **_bounds(values))

    def save(self, path: Path) -> None:
        buffers = {"buffers": [{"byteLength": len(self._binary)}]} if self._binary else {}
        text = json.dumps(self.document | buffers, separators=(",", ":"), allow_nan=False).encode()
        chunks = [(b"JSON", bytearray(text + b" " * (-len(text) % 4)))]
        if self._binary:
            chunks.append((b"BIN\0", self._binary))
        with atomic(path) as partial, partial.open("wb") as file:
            file.write(struct.pack("<4sII", b"glTF", 2, 12 + sum(8 + len(data) for _, data in chunks)))
            for kind, data in chunks:
                file.writelines([struct.pack("<I4s", len(data), kind), data])

    def _view(self, values: np.ndarray, target: int | None = None) -> int:
        start = len(self._binary)
        self._binary += values.tobytes() + bytes(-values.nbytes % 4)
        return self.add("bufferViews", buffer=0, byteOffset=start, byteLength=values.nbytes, target=target)


def _describe(values: np.ndarray) -> dict[str, Any]:
    component, element = _COMPONENT_TYPES[values.dtype.name], _ELEMENT_TYPES[values.shape[1:]]
    return {"componentType": component, "type": element, "count": len(values)}


def _bounds(values: np.ndarray) -> dict[str, list[float]]:
    columns = values.astype(np.float32).reshape(len(values), -1)
    return {"min": columns.min(0).tolist(), "max": columns.max(0).tolist()}
