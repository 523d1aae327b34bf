"""The list of export formats. It imports no writer, nor NumPy, until something is exported."""

from __future__ import annotations

import math
import os
import re
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from hypocap.errors import HypocapError

if TYPE_CHECKING:
    from hypocap.capture import Capture

BONE_NAMINGS = ("hypocap", "mixamo")
MAX_FPS = 10_000


@dataclass(frozen=True)
class ExportOptions:
    fps: float | None = None
    """The rate to resample motion to; by default, the footage's own."""
    in_place: bool = False
    """Take each person's travel over the floor out of their motion."""
    names: Literal["hypocap", "mixamo"] = "hypocap"
    """The bones' names in `glb` and `bvh`."""
    footage: Path | None = None
    """The photo or video to show in `html`; by default, the capture's source."""

    def __post_init__(self) -> None:
        if self.fps is not None and not (math.isfinite(self.fps) and 0 < self.fps <= MAX_FPS):
            raise HypocapError(f"fps must be above 0 and at most {MAX_FPS}, not {self.fps:g}")
        if self.names not in BONE_NAMINGS:
            raise HypocapError(f"names must be {' or '.join(BONE_NAMINGS)}, not {self.names!r}")


@dataclass(frozen=True)
class Format:
    writer: str
    """`module:function` under `hypocap.export`, taking what `write` does."""
    summary: str

    def write(self, capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
        module, function = self.writer.split(":")
        return getattr(import_module(f"hypocap.export.{module}"), function)(capture, folder, options)


FORMATS = {
    "glb": Format("glb:write", "skinned, animated people and the camera, for Blender and game engines"),
    "bvh": Format("bvh:write", "a skeleton's motion for each person"),
    "obj": Format("meshes:write_obj", "the posed meshes of each frame, as text"),
    "ply": Format("meshes:write_ply", "the posed meshes of each frame, in binary"),
    "csv": Format("science.table:write", "positions, joint angles and their uncertainty"),
    "trc": Format("science.trc:write", "marker positions for OpenSim"),
    "mot": Format("science.mot:write", "joint angles for OpenSim"),
    "c3d": Format("science.c3d:write", "marker positions for biomechanics software"),
    "opensim": Format("science.opensim:write", "markers, and OpenSim's scaling and kinematics setup"),
    "json": Format("keypoints:write", "keypoints in COCO's layout"),
    "tracks": Format("tracks:write", "boxes and identities in MOTChallenge's layout"),
    "html": Format("page:write", "an offline page with the footage, a 3D scene and joint angles"),
}


def parse_formats(formats: str | Iterable[str]) -> tuple[str, ...]:
    """Return the distinct format names in a list, or in text such as "glb,bvh"; refuse an unknown one."""
    given = formats.split(",") if isinstance(formats, str) else formats
    names = tuple(dict.fromkeys(name.strip().lower() for name in given if name.strip()))
    for name in names:
        if name == "fbx":
            raise HypocapError("there is no format 'fbx': export glb, open it in Blender and save it as FBX")
        if name not in FORMATS:
            raise HypocapError(f"there is no format {name!r}: choose from {', '.join(FORMATS)}")
    return names


def export(
    capture: Capture,
    folder: str | os.PathLike[str],
    formats: str | Iterable[str],
    options: ExportOptions | None = None,
) -> list[Path]:
    """Write `capture` into `folder` in each of `formats`, and return the files written."""
    paths: list[Path] = []
    for name in parse_formats(formats):
        try:
            paths += FORMATS[name].write(capture, Path(folder), options or ExportOptions())
        except OSError as error:
            raise HypocapError(f"{folder}: cannot write {name} ({error.strerror or error})") from error
    for path in sorted(Path(folder).glob("person_*")):
        if (track := re.match(r"person_(\d+)", path.name)) and int(track[1]) not in capture.track:
            warnings.warn(
                f"{path} is from an earlier export: this capture has no track {track[1]}", stacklevel=2
            )
    return list(dict.fromkeys(paths))
