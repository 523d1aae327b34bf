"""Reads the .pkl and .npz files of SMPL and of the datasets built on it, without running any of their code.

Every class or function that a pickle names becomes an inert record of its arguments and state. Arrays are
then rebuilt from the records' bytes, so a header cannot ask for memory that the file does not fill.
"""

import io
import pickle
import struct
from collections.abc import Collection
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.errors import HypocapError
from hypocap.files import read_arrays

_MAX_DENSE_ELEMENTS = 2**24
_BROKEN = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, EOFError, RuntimeError)
_UNREADABLE = (*_BROKEN, pickle.UnpicklingError, struct.error)


def read_fields(path: Path, names: Collection[str]) -> dict[str, Any]:
    """Return those of `names` that the file has: arrays, strings, numbers or lists of them.

    Other fields are not looked at: the published files hold Python objects that nothing here needs.
    """
    if path.suffix.lower() == ".npz":
        return read_arrays(path, names)
    try:
        return _read_pickle(path, names)
    except OSError as error:
        raise HypocapError(f"{path}: {error.strerror or error}") from error
    except _UNREADABLE as error:
        cause = "it is damaged, or of another kind" if isinstance(error, KeyError) else str(error)[:200]
        raise HypocapError(
            f"{path}: not a readable .npz or .pkl file ({cause or 'it ends early'})"
        ) from error


def _read_pickle(path: Path, names: Collection[str]) -> dict[str, Any]:
    stored = _Unpickler(io.BytesIO(path.read_bytes()), encoding="latin1").load()
    if not isinstance(stored, dict):
        raise ValueError("it does not hold a dictionary")
    found = {name: stored[name] for name in names if name in stored}
    return {
        name: [_plain(item) for item in value] if isinstance(value, list) else _plain(value)
        for name, value in found.items()
    }


class _Record(dict):
    """Stands for whatever a pickle asks to be called or built."""

    name = ""
    arguments: tuple = ()
    state: Any = None
    __hash__ = object.__hash__  # type: ignore[assignment]

    def __init__(self, *arguments: Any) -> None:
        self.arguments = arguments

    def __setstate__(self, state: Any) -> None:
        self.state = state

    @cached_property
    def value(self) -> Any:
        name = self.arguments[0].name if self.name == "_reconstructor" else self.name
        match name:
            case "encode":  # Python 3's way to write bytes for Python 2.
                return self.arguments[0].encode("latin1")
            case "dtype":
                return np.dtype(str(self.arguments[0])).newbyteorder(self.state[1])
            case "scalar":
                return _array(self.arguments[1], self.arguments[0], ())[()]
            case "_frombuffer":
                return _array(*self.arguments[:4])
            case "_reconstruct":
                shape, dtype, fortran, data = self.state[-4:]
                return _array(data, dtype, shape, "F" if fortran else "C")
            case "Ch":
                return _plain(self.state["x"])
            case "Select":
                chosen = _plain(self.state["a"]).ravel()[_plain(self.state["idxs"]).ravel()]
                return chosen.reshape(self.state.get("preferred_shape", -1))
            case "csc_matrix" | "csr_matrix" | "csc_array" | "csr_array":
                return _dense(self.state, by_column=name.startswith("csc"))
        raise ValueError(f"it needs {name!r} to be run")


class _Unpickler(pickle._Unpickler):
    """The pure Python unpickler: the compiled one allocates as much as a length or an index tells it to."""

    def find_class(self, module: str, name: str) -> type:
        return type("Record", (_Record,), {"name": name})

    def _load_bytearray(self: Any) -> None:
        (length,) = struct.unpack("<Q", self.read(8))
        self.append(self.read(length))

    dispatch = pickle._Unpickler.dispatch | {pickle.BYTEARRAY8[0]: _load_bytearray}


def _plain(value: Any) -> Any:
    if isinstance(value, _Record):
        return value.value
    if isinstance(value, list | tuple) and not all(isinstance(item, int | float) for item in value):
        raise ValueError("it nests lists where an array was expected")
    return value


def _array(data: Any, dtype: _Record, shape: tuple[int, ...], order: Any = "C") -> np.ndarray:
    if dtype.value.kind not in "biufSU":
        raise ValueError("it has an array of objects where numbers were expected")
    data = data.encode("latin1") if isinstance(data, str) else _plain(data)
    return np.frombuffer(data, dtype.value).reshape(shape, order=order)


def _dense(state: dict[str, Any], by_column: bool) -> np.ndarray:
    rows, columns = (int(_plain(side)) for side in state.get("_shape") or state["shape"])
    if rows * columns > _MAX_DENSE_ELEMENTS:
        raise ValueError(f"it claims a matrix of {rows} by {columns}")
    data, minor, starts = (_plain(state[name]) for name in ("data", "indices", "indptr"))
    major = np.searchsorted(starts, np.arange(len(data)), side="right") - 1
    dense = np.zeros((rows, columns))
    np.add.at(dense, (minor, major) if by_column else (major, minor), data)
    return dense
