"""The result type: a table with one row per person per frame. docs/formats.md describes each field."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.body.model import Body, default_body, skin
from hypocap.body.skeleton import BODY_JOINTS, EXPRESSIONS, JOINT_NAMES, JOINTS, KEYPOINTS, SHAPES
from hypocap.errors import HypocapError
from hypocap.files import read_arrays, write_arrays
from hypocap.geometry.boxes import bounding_box
from hypocap.geometry.cameras import project

FORMAT_VERSION = 1

# Each field's shape after its first axis, and its type. -1 stands for M, the number of hypotheses.
_Layout = dict[str, tuple[tuple[int, ...], type]]
FRAME_FIELDS: _Layout = {
    "times": ((), np.float64),
    "source_frame": ((), np.int64),
    "intrinsics": ((3, 3), np.float64),
    "shot": ((), np.int64),
    "world_from_camera": ((4, 4), np.float64),
}
ROW_FIELDS: _Layout = {
    "frame": ((), np.int64),
    "track": ((), np.int64),
    "box": ((4,), np.float32),
    "visible_box": ((4,), np.float32),
    "confidence": ((), np.float32),
    "visibility": ((), np.float32),
    "contact": ((2,), np.float32),
    "filled": ((), np.bool_),
    "rotations": ((JOINTS, 3), np.float32),
    "translation": ((3,), np.float32),
    "shape": ((SHAPES,), np.float32),
    "expression": ((EXPRESSIONS,), np.float32),
    "joints": ((JOINTS, 3), np.float32),
    "keypoints3d": ((KEYPOINTS, 3), np.float32),
    "keypoints2d": ((KEYPOINTS, 2), np.float32),
    "spread": ((JOINTS,), np.float32),
    "rotation_spread": ((JOINTS,), np.float32),
    "raw_rotations": ((JOINTS, 3), np.float32),
    "raw_translation": ((3,), np.float32),
    "scores": ((-1,), np.float32),
    "hypothesis_rotations": ((-1, BODY_JOINTS, 3), np.float32),
    "hypothesis_translation": ((-1, 3), np.float32),
}
_POSED_AT_ONCE = 256


@dataclass(frozen=True, eq=False, repr=False)
class Capture:
    """People in the frames of one source, in metres, seconds and radians. What is unknown is NaN."""

    source: str
    size: tuple[int, int]
    """The upright picture's width and height."""
    distortion: np.ndarray
    """OpenCV's k1, k2, p1, p2, k3; zero without a calibration."""

    times: np.ndarray
    source_frame: np.ndarray
    """Each frame's index in the source, which differs from its own where frames were skipped."""
    intrinsics: np.ndarray
    shot: np.ndarray
    world_from_camera: np.ndarray

    frame: np.ndarray
    track: np.ndarray
    box: np.ndarray
    visible_box: np.ndarray
    confidence: np.ndarray
    visibility: np.ndarray
    contact: np.ndarray
    """How surely the left and the right foot are on the ground, from 0 to 1."""
    filled: np.ndarray
    rotations: np.ndarray
    translation: np.ndarray
    shape: np.ndarray
    expression: np.ndarray
    joints: np.ndarray
    keypoints3d: np.ndarray
    keypoints2d: np.ndarray
    spread: np.ndarray
    rotation_spread: np.ndarray
    raw_rotations: np.ndarray
    raw_translation: np.ndarray
    scores: np.ndarray
    hypothesis_rotations: np.ndarray
    hypothesis_translation: np.ndarray

    @classmethod
    def create(cls, source: str, size: tuple[int, int], **known: Any) -> "Capture":
        """Return a capture of the `known` fields, which are checked; the others are NaN, 0 or false.

        `times` sets the number of frames (default: one), and `frame` the number of rows (default: none).
        """
        if unknown := known.keys() - {"distortion", *FRAME_FIELDS, *ROW_FIELDS}:
            raise TypeError(f"a Capture has no field {min(unknown)}")
        frames, rows = len(known.setdefault("times", [0.0])), len(known.get("frame", ()))
        known.setdefault("source_frame", np.arange(frames))
        hypotheses = np.shape(known["scores"])[-1] if "scores" in known else 0
        arrays = {"distortion": _column("distortion", known.get("distortion", np.zeros(5)), (5,), np.float64)}
        for layout, count in ((FRAME_FIELDS, frames), (ROW_FIELDS, rows)):
            for name, (tail, dtype) in layout.items():
                shape = (count, *(hypotheses if side < 0 else side for side in tail))
                arrays[name] = _column(name, known.get(name), shape, dtype)
        if rows and not 0 <= arrays["frame"].min() <= arrays["frame"].max() < frames:
            raise ValueError(f"frame must count from 0 and stay below {frames}")
        return cls(source, (int(size[0]), int(size[1])), **arrays)

    def __len__(self) -> int:
        return len(self.frame)

    def __repr__(self) -> str:
        counts = f"{len(self.times)} frames, {len(np.unique(self.track))} tracks, {len(self)} rows"
        return f"<Capture of {self.source!r}: {counts}>"

    @property
    def body(self) -> Body:
        return default_body()

    @property
    def faces(self) -> np.ndarray:
        return self.body.faces

    @property
    def joint_names(self) -> tuple[str, ...]:
        return JOINT_NAMES

    def vertices(self) -> np.ndarray:
        """Return every row's surface (N, V, 3), in the camera frame. For a long video, `take` rows first."""
        return self.body.vertices(self.rotations, self.shape, self.translation, self.expression)

    def take(self, rows: np.ndarray | slice | list[int]) -> "Capture":
        """Return the chosen rows, with every frame."""
        return self.replace(**{name: getattr(self, name)[rows] for name in ROW_FIELDS})

    def replace(self, **fields: Any) -> "Capture":
        """Return a copy with other values of some fields. After changing the pose, call `posed`."""
        return replace(self, **fields)

    def posed(self, box: bool = False) -> "Capture":
        """Return a copy whose joints and keypoints, and `box` if asked, follow from its pose and lens."""
        changed = ["joints", "keypoints3d", "keypoints2d", *["box"] * box]
        out = self.replace(**{name: np.empty_like(getattr(self, name)) for name in changed})
        for start in range(0, len(self), _POSED_AT_ONCE):
            rows = slice(start, start + _POSED_AT_ONCE)
            shape, lens = self.shape[rows], self.intrinsics[self.frame[rows]]
            skeleton = self.body.skeleton(self.rotations[rows], shape, self.translation[rows])
            out.joints[rows], out.keypoints3d[rows] = skeleton.joints, self.body.keypoints(skeleton, shape)
            out.keypoints2d[rows] = project(out.keypoints3d[rows], lens, self.distortion)
            if box:
                outline = self.body.outline
                surface = skin(outline.rest_vertices(shape), outline.weights, skeleton.transforms)
                out.box[rows] = bounding_box(project(surface, lens, self.distortion))
        return out

    def hypothesis(self, k: int) -> "Capture":
        """Return the capture with each row's k-th ranked hypothesis, from 0, as its pose.

        A row that has none, such as a filled one, keeps its own.
        """
        count = self.scores.shape[1]
        if not 0 <= k < count:
            raise HypocapError(f"there is no hypothesis {k}: this capture keeps {count}, counted from 0")
        rotations, translation = self.rotations.copy(), self.translation.copy()
        rows = np.isfinite(self.scores[:, k])
        rotations[rows, :BODY_JOINTS] = self.hypothesis_rotations[rows, k]
        translation[rows] = self.hypothesis_translation[rows, k]
        return self.replace(rotations=rotations, translation=translation).posed()

    def arrays(self) -> dict[str, np.ndarray]:
        """Return everything that `save` writes; `from_arrays` reverses it."""
        return {name: getattr(self, name) for name in ("distortion", *FRAME_FIELDS, *ROW_FIELDS)} | {
            "format_version": np.array(FORMAT_VERSION),
            "body_model": np.array(self.body.name),
            "source": np.array(self.source),
            "size": np.array(self.size),
            "joint_names": np.array(JOINT_NAMES),
            "parents": np.array(self.body.parents),
        }

    @classmethod
    def from_arrays(cls, arrays: dict[str, np.ndarray]) -> "Capture":
        fields = {name: arrays[name] for name in ("distortion", *FRAME_FIELDS, *ROW_FIELDS)}
        width, height = arrays["size"]
        return cls.create(str(arrays["source"]), (width, height), **fields)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write an .npz file that plain NumPy opens. It appears whole or not at all."""
        write_arrays(Path(path), self.arrays())


def read(path: str | os.PathLike[str]) -> Capture:
    """Open a saved capture: the .npz file, or a folder that holds `capture.npz`."""
    path = Path(path)
    path = path / "capture.npz" if path.is_dir() else path
    arrays = read_arrays(path)
    try:
        if (version := int(arrays["format_version"])) > FORMAT_VERSION:
            raise ValueError(f"its format is version {version}; upgrade hypocap")
        if (name := str(arrays["body_model"])) != default_body().name:
            raise ValueError(f"its body model, {name!r}, is unknown")
        return Capture.from_arrays(arrays)
    except KeyError as error:
        raise HypocapError(f"{path}: not a capture (it has no {error})") from error
    except (ValueError, TypeError, IndexError) as error:
        raise HypocapError(f"{path}: not a readable capture ({error})") from error


def stack_rows(parts: Sequence[Capture]) -> Capture:
    """Join the rows of captures of the same frames, ordered by frame and then by track."""
    rows = {name: np.concatenate([getattr(part, name) for part in parts]) for name in ROW_FIELDS}
    return parts[0].replace(**rows).take(np.lexsort((rows["track"], rows["frame"])))


def concatenate(parts: Sequence[Capture]) -> Capture:
    """Join captures of consecutive stretches of one source, each counting its own frames from 0."""
    fields = {name: np.concatenate([getattr(p, name) for p in parts]) for name in FRAME_FIELDS | ROW_FIELDS}
    starts = np.cumsum([0] + [len(part.times) for part in parts[:-1]])
    fields["frame"] += np.repeat(starts, [len(part) for part in parts])
    return parts[0].replace(**fields)


def _column(name: str, values: Any, shape: tuple[int, ...], dtype: type) -> np.ndarray:
    if values is None:
        return np.full(shape, np.nan if issubclass(dtype, np.floating) else 0, dtype)
    column: np.ndarray = np.asarray(values, dtype)
    if column.shape != shape and (column.size or 0 not in shape):
        raise ValueError(f"{name} has shape {column.shape}, not {shape}")
    return column.reshape(shape)
