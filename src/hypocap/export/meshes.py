"""`obj` and `ply`: everyone's posed surface, in one file for a photo and one a frame for a video."""

import struct
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

import numpy as np

from hypocap.body.model import Body
from hypocap.capture import Capture
from hypocap.export.formats import ExportOptions
from hypocap.export.rig import track_colour
from hypocap.files import atomic
from hypocap.motion.series import chunks
from hypocap.motion.takes import Take, takes

_Surfaces = dict[int, np.ndarray]
"""The vertices (V, 3) of each track in view."""
_POSED_AT_ONCE = 16
_PLY_HEADER = """\
ply
format binary_little_endian 1.0
comment metres, y up, floor at y = 0
element vertex {vertices}
property float x
property float y
property float z
property uchar red
property uchar green
property uchar blue
property int track
element face {faces}
property list uchar int vertex_indices
end_header
"""
_PLY_VERTEX = np.dtype([("place", "V12"), ("label", "V7")])  # NumPy copies whole fields of bytes fastest.
_PLY_FACE = np.dtype([("corners", "u1"), ("vertices", "<i4", 3)])


def write_obj(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    return _write(capture, folder, options, "obj", _obj)


def write_ply(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    return _write(capture, folder, options, "ply", _ply)


def _write(
    capture: Capture,
    folder: Path,
    options: ExportOptions,
    suffix: str,
    encode: Callable[[Body, _Surfaces], list[bytes]],
) -> list[Path]:
    people = takes(capture, options.fps, options.in_place)
    if not people:
        return []
    still, ticks = len(capture.times) == 1, range(len(people[0].camera.times))
    paths = [folder / (f"people.{suffix}" if still else f"{suffix}/frame_{t + 1:06}.{suffix}") for t in ticks]
    with ExitStack() as finished:  # No frame of an earlier sequence is replaced until all are written.
        for path, surfaces in zip(paths, _surfaces(capture.body, people), strict=True):
            with finished.enter_context(atomic(path)).open("wb") as file:
                file.writelines(encode(capture.body, surfaces))
    if not still:  # Players read a whole folder, so an earlier, longer sequence would play on after this.
        for stale in set((folder / suffix).glob(f"frame_{'[0-9]' * 6}.{suffix}")) - set(paths):
            stale.unlink()
    return paths


def _surfaces(body: Body, people: list[Take]) -> Iterator[_Surfaces]:
    """Yield the surfaces at each tick of the clock."""
    in_view: list[list[tuple[Take, int]]] = [[] for _ in people[0].camera.times]
    for take in people:
        for at in np.flatnonzero(take.present).tolist():
            in_view[take.ticks[at]].append((take, at))
    poses = [(t.rotations[at], t.shape, t.translation[at], t.expression[at]) for t, at in chain(*in_view)]
    batches = (zip(*poses[part], strict=True) for part in chunks(len(poses), _POSED_AT_ONCE))
    posed = chain.from_iterable(body.vertices(*map(np.array, batch)) for batch in batches)
    for present in in_view:
        yield {take.track: next(posed) for take, _ in present}


def _obj(body: Body, surfaces: _Surfaces) -> list[bytes]:
    parts = [b"# metres, y up, floor at y = 0\ns 1\n"]
    for before, (track, vertices) in enumerate(surfaces.items()):
        parts += [b"o person_%d\n" % track, _obj_vertices(vertices), _obj_faces(body, before)]
    return parts


def _obj_vertices(vertices: np.ndarray) -> bytes:
    """Return lines of "v %.4f %.4f %.4f". Looking the digits up is several times faster than formatting."""
    metres, fractions = np.divmod(np.abs(np.round(vertices * 10_000)).astype(np.int32), 10_000)
    starts = np.array([b" %s%d." % (sign, n) for n in range(metres.max() + 1) for sign in (b"", b"-")])
    lines = np.empty(len(vertices), [("v", "S1"), ("xyz", f"{starts.dtype.str}, S4", 3), ("end", "S1")])
    lines["v"], lines["end"] = b"v", b"\n"
    lines["xyz"]["f0"], lines["xyz"]["f1"] = starts[2 * metres + (vertices < 0)], _four_digits()[fractions]
    return lines.tobytes().replace(b"\0", b"")  # NumPy pads the shorter starts.


@cache
def _four_digits() -> np.ndarray:
    return np.array([b"%04d" % n for n in range(10_000)])


@lru_cache(64)
def _obj_faces(body: Body, people_before: int) -> bytes:
    corners = body.faces + 1 + people_before * len(body.template)
    return b"f %d %d %d\n" * len(corners) % tuple(corners.ravel().tolist())


def _ply(body: Body, surfaces: _Surfaces) -> list[bytes]:
    count = len(surfaces)
    header = _PLY_HEADER.format(vertices=count * len(body.template), faces=count * len(body.faces))
    vertices = [_ply_vertices(track, places) for track, places in surfaces.items()]
    return [header.encode(), *vertices, *(_ply_faces(body, before) for before in range(count))]


def _ply_vertices(track: int, places: np.ndarray) -> bytes:
    label = struct.pack("<3Bi", *(round(255 * channel) for channel in track_colour(track)), track)
    records = np.empty(len(places), _PLY_VERTEX)
    records["place"], records["label"] = np.ascontiguousarray(places, "<f4").view("V12")[:, 0], label
    return records.tobytes()


@lru_cache(64)
def _ply_faces(body: Body, people_before: int) -> bytes:
    faces = np.empty(len(body.faces), _PLY_FACE)
    faces["corners"], faces["vertices"] = 3, body.faces + people_before * len(body.template)
    return faces.tobytes()
