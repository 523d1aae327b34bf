"""Files that appear whole or not at all, and text and arrays read from strangers."""

import codecs
import math
import os
import zipfile
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.errors import HypocapError

ASSETS = Path(__file__).parent / "assets"
MAX_ARRAY_BYTES = 16 * 2**30
_MAX_DEFLATE_RATIO = 1032


@contextmanager
def atomic(path: Path) -> Iterator[Path]:
    """Yield a hidden path to write, with the same suffix, that replaces `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".partial-{os.getpid()}-{zlib.crc32(os.fsencode(path.name)):x}{path.suffix}")
    try:
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def read_text(path: Path) -> str:
    """Read a text file as an editor would show it, with plain newlines, however Windows saved it."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise HypocapError(f"{path}: {error.strerror or error}") from error
    try:
        text = data.decode(
            "utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        )
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_arrays(path: Path, arrays: Mapping[str, Any]) -> None:
    """Write an .npz file, whole or not at all, under exactly this name."""
    with atomic(path) as partial, partial.open("wb") as file:
        np.savez(file, **arrays)


def read_arrays(path: Path, names: Collection[str] | None = None) -> dict[str, np.ndarray]:
    """Read an .npz file, or those of `names` that it has, without running pickles or trusting a header."""
    try:
        with zipfile.ZipFile(path) as archive:
            budget = min(MAX_ARRAY_BYTES, path.stat().st_size * _MAX_DEFLATE_RATIO)
            members = {Path(member.filename).stem: member for member in archive.infolist()}
            members = {name: member for name, member in members.items() if names is None or name in names}
            if sum(member.file_size for member in members.values()) > budget:
                raise ValueError(f"it claims to unpack to more than {budget} bytes")
            return {name: _read_member(archive, member) for name, member in members.items()}
    except OSError as error:
        raise HypocapError(f"{path}: {error.strerror or error}") from error
    except (ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise HypocapError(f"{path}: not a readable .npz file ({error})") from error


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> np.ndarray:
    with archive.open(member) as file:
        old = np.lib.format.read_magic(file) == (1, 0)
        read_header = np.lib.format.read_array_header_1_0 if old else np.lib.format.read_array_header_2_0
        shape, _, dtype = read_header(file)
        if math.prod(shape) * dtype.itemsize > member.file_size:
            raise ValueError(f"{member.filename} claims more data than it holds")
        file.seek(0)
        return np.lib.format.read_array(file, allow_pickle=False)
