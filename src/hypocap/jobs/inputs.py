"""From the paths on a command line to inputs, each with an output folder of its own."""

import glob
import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from hypocap.jobs.record import Record, owner_name
from hypocap.media.photos import PHOTO_SUFFIXES
from hypocap.media.sequences import is_sequence, sequence_files, sequence_name

_MEDIA_SUFFIXES = PHOTO_SUFFIXES.union(
    {".3g2", ".3gp", ".264", ".265", ".asf", ".avi", ".dv", ".flv", ".h264", ".hevc", ".m2t", ".m2ts"},
    {".m4v", ".mjpeg", ".mjpg", ".mkv", ".mod", ".mov", ".mp4", ".mpeg", ".mpg", ".mts", ".mxf", ".ogv"},
    {".ts", ".vob", ".webm", ".wmv", ".y4m"},
)
_HASHED_BYTES = 256 * 2**20
_NAME_BYTES = 200


def find_inputs(paths: Iterable[Path], output: Path, sequence: bool) -> list[Path]:
    """Return each distinct input. A folder stands for its photos and videos, or with `sequence` for a video.

    A path that leads to nothing is kept, so that it is reported in its turn.
    """
    found: dict[str, Path] = {}
    for given in paths:
        for path in _matches(given):
            inside = list(_walk(path)) if os.path.isdir(path) and not sequence else []  # noqa: PTH112
            for file in inside or [path]:
                found.setdefault(owner_name(file, output), file)
    return list(found.values())


def output_folders(inputs: Iterable[Path], output: Path) -> Iterator[Path]:
    """Yield output/NAME for each input, with its folder's name or a hash added where another has that."""
    claimed: set[str] = set()
    for path in inputs:
        owner = owner_name(path, output)
        name = (sequence_name(path) if is_sequence(path) else path.name) or "input"
        tag = hashlib.sha256(os.fsencode(owner)).hexdigest()[:10]
        short = os.fsencode(name)[:_NAME_BYTES].decode(errors="ignore")
        names = [name, f"{short}-{Path(os.path.realpath(path)).parent.name[:12]}", f"{short}-{tag}"]
        own = [name for name in names if Record.read(output / name).input == owner]
        # Some file systems ignore case, and any output may be copied to one of them.
        free = [name for name in names if name.casefold() not in claimed and is_vacant(output / name)]
        folder = output / (own or free or names[-1:])[0]
        claimed.add(folder.name.casefold())
        yield folder


def is_vacant(folder: Path) -> bool:
    """Tell whether a folder can be taken without touching anything that is already there."""
    try:
        return all(entry.name.startswith(".") for entry in folder.iterdir())
    except FileNotFoundError:
        return True
    except OSError:
        return False


def content_key(path: Path) -> str:
    """Return text that changes when a file, or any picture of a sequence, does."""
    digest = hashlib.sha256()
    for number, file in (sequence_files(path) if is_sequence(path) else {0: path}).items():
        status = file.stat()
        digest.update(f"{number} {status.st_size} ".encode())
        if status.st_size > _HASHED_BYTES:  # Reading hours of video to cut out a second would be felt.
            digest.update(str(status.st_mtime_ns).encode())
        else:
            with file.open("rb") as stream:
                digest.update(hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()


def _matches(path: Path) -> list[Path]:
    """Expand wildcards, which Windows shells leave to the program."""
    if "*" not in str(path) or os.path.lexists(path):
        return [path]
    return [Path(match) for match in sorted(glob.glob(str(path)))] or [path]  # noqa: PTH207


def _walk(root: Path) -> Iterator[Path]:
    unreadable: list[OSError] = []
    for folder, folders, files in os.walk(root, onerror=unreadable.append):
        ours = [name for name in folders if Record.read(Path(folder, name)).input]
        folders[:] = sorted(
            name for name in set(folders) - set(ours) if not name.startswith((".", "__MACOSX"))
        )
        for file in (Path(folder, name) for name in sorted(files) if not name.startswith(".")):
            if file.suffix.lower() in _MEDIA_SUFFIXES:
                yield file
    yield from (Path(error.filename) for error in unreadable)
