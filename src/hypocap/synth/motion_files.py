"""Motion files, read as recordings of the shipped body: BVH, AMASS-style, and packs of clips."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from hypocap.body.model import default_body, turn_poses
from hypocap.body.skeleton import BODY_JOINTS, JOINT, JOINTS, SHAPES
from hypocap.body.smpl_files import read_fields
from hypocap.errors import HypocapError
from hypocap.files import read_text
from hypocap.geometry.arrays import length, unit
from hypocap.motion.series import Blend
from hypocap.synth.bvh import parse_bvh
from hypocap.synth.retarget import match_joints, retarget

FPS = 30
MAX_SECONDS = 3600
_SUFFIXES = (".bvh", ".npz")
_RATES = ("mocap_framerate", "mocap_frame_rate", "fps")
_FIELDS = (
    "rotations",
    "translation",
    "offsets",
    "names",
    "poses",
    "root_orient",
    "pose_body",
    "trans",
    *_RATES,
)
_Y, _Z = 1, 2
_Y_UP_FROM_Z_UP = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])
_FLOOR_FRAMES = 200


class Recording(NamedTuple):
    """T >= 2 frames at `FPS` of the mean body, in a y-up world whose floor is at 0."""

    name: str
    rotations: np.ndarray
    """(T, 22, 3)"""
    translation: np.ndarray


def read_recordings(path: Path) -> list[Recording]:
    """Return the recordings in a file, or in the files of a folder and its subfolders."""
    if path.is_dir():
        files = [file for file in sorted(path.rglob("[!.]*")) if _holds_motion(file)]
        if not files:
            raise HypocapError(f"{path}: there are no .bvh or .npz files in it")
        return [recording for file in files for recording in read_recordings(file)]
    if path.suffix.lower() not in _SUFFIXES:
        raise HypocapError(
            f"{path}: {'not a .bvh or .npz file' if path.exists() else 'No such file or directory'}"
        )
    try:
        if path.suffix.lower() == ".bvh":
            return [_from_bvh(path.stem, read_text(path))]
        fields = read_fields(path, _FIELDS)
        return _from_pack(fields) if "offsets" in fields else [_from_amass(path.stem, fields)]
    except HypocapError:
        raise
    except ValueError as error:
        raise HypocapError(f"{path}: not a usable motion ({error})") from error


def _holds_motion(file: Path) -> bool:
    """AMASS keeps each subject's shape in a file beside their motions."""
    return (
        file.suffix.lower() in _SUFFIXES
        and file.is_file()
        and not (file.stem == "shape" or file.stem.endswith("_stagei"))
    )


def _numbers(fields: dict[str, Any], name: str) -> np.ndarray:
    if name not in fields:
        raise ValueError(f"it has no {name}")
    values = np.atleast_1d(fields[name])
    if (
        values.dtype.kind not in "iuf"
        or not values.size
        or not (np.abs(values.astype(np.float64)) < 1e9).all()
    ):
        raise ValueError(f"its {name} is empty, or not all finite numbers")
    return values.astype(np.float64)


def _from_pack(fields: dict[str, Any]) -> list[Recording]:
    rotations, translation = (
        _numbers(fields, name).astype(np.float32) for name in ("rotations", "translation")
    )
    offsets = _numbers(fields, "offsets").astype(np.int64).ravel()
    if rotations.shape[1:] != (BODY_JOINTS, 3) or translation.shape != (len(rotations), 3):
        raise ValueError("its rotations and translation are not of shapes (T, 22, 3) and (T, 3)")
    if len(offsets) < 2 or offsets[0] < 0 or offsets[-1] > len(rotations) or np.diff(offsets).min() < 2:
        raise ValueError("its offsets do not divide it into clips of at least two frames")
    names = np.ravel(fields.get("names", np.arange(len(offsets) - 1)))
    if len(names) != len(offsets) - 1:
        raise ValueError(f"it has {len(names)} names for {len(offsets) - 1} clips")
    spans = zip(names, offsets, offsets[1:], strict=False)
    return [
        Recording(str(name), rotations[start:stop], translation[start:stop]) for name, start, stop in spans
    ]


def _from_amass(name: str, fields: dict[str, Any]) -> Recording:
    """SMPL's family shares the shipped body's first 22 joints and its T-pose, so rotations carry over."""
    parts = [
        _numbers(fields, part)
        for part in (("root_orient", "pose_body") if "pose_body" in fields else ("poses",))
    ]
    trans = _numbers(fields, "trans")
    if trans.shape[1:] != (3,) or any(len(part) != len(trans) for part in parts):
        raise ValueError(f"its trans has shape {trans.shape}, not ({len(parts[0])}, 3)")
    poses = np.concatenate([part.reshape(len(trans), -1) for part in parts], 1)
    if poses.shape[1] not in (66, 72, 156, 165):
        raise ValueError(
            f"its poses have {poses.shape[1]} values, where SMPL's family has 66, 72, 156 or 165"
        )
    rate = _numbers(fields, next((key for key in _RATES if key in fields), _RATES[0])).flat[0]
    if not 0.1 <= rate <= 10_000:
        raise ValueError(f"its frame rate, {rate:g}, is not between 0.1 and 10000")
    blend = _resampling(len(trans), 1 / rate)
    rotations = blend.rotations(poses[:, : 3 * BODY_JOINTS].reshape(-1, BODY_JOINTS, 3))
    return _stood_up(name, rotations, blend.linear(trans), _Z)


def _from_bvh(name: str, text: str) -> Recording:
    bvh = parse_bvh(text)
    blend = _resampling(len(bvh.values), bvh.frame_time_s)
    frames = np.unique([blend.before, blend.after])
    turns, places = bvh.posed(frames)
    try:
        matched = match_joints([j.name for j in bvh.joints], [j.parent for j in bvh.joints], places[0])
    except ValueError as error:
        raise ValueError(f"its skeleton cannot be mapped: {error}") from error
    rotations, places, rest_up = retarget(turns[:, matched], places[:, matched])
    if not np.isfinite(rotations).all() or not (np.abs(places) < 1e6).all():
        raise ValueError("its skeleton cannot be mapped: its bones have no length")
    # Many converters put a T-pose before the motion.
    steps = length(np.diff(places[:4] - places[:4, :1], axis=0)).mean(1)
    if len(steps) == 3 and steps[0] > max(0.08, 5 * steps[1:].max()):
        rotations[0], places[0] = rotations[1], places[1]
    blend = blend.through(np.searchsorted(frames, np.arange(len(bvh.values))))
    return _stood_up(
        name, blend.rotations(rotations), blend.linear(places[:, 0]), _Z if rest_up[_Z] > 0.9 else _Y
    )


def _resampling(frames: int, frame_time_s: float) -> Blend:
    times = np.arange(frames) * frame_time_s
    if times[-1] > MAX_SECONDS:
        raise ValueError(f"it lasts more than {MAX_SECONDS} s")
    return Blend.at(np.arange(max(int(times[-1] * FPS + 0.01) + 1, 2)) / FPS, times)


def _stood_up(name: str, rotations: np.ndarray, pelvis: np.ndarray, usual_up: int) -> Recording:
    """Return a motion in a y-up world, starting at the origin, with its lowest points on the floor."""
    sample = slice(None, None, 1 + len(pelvis) // _FLOOR_FRAMES)
    whole = np.pad(rotations[sample], ((0, 0), (0, JOINTS - BODY_JOINTS), (0, 0)))
    body, shape = default_body(), np.zeros((len(whole), SHAPES))
    lowest = body.outline.vertices(whole, shape, pelvis[sample]).min(1)
    up = _up_axis(body.skeleton(whole, shape, pelvis[sample]).joints, lowest, usual_up)
    if up == _Z:
        rotations, pelvis = turn_poses(_Y_UP_FROM_Z_UP[:3, :3], rotations, pelvis)
    origin = np.array([pelvis[0, 0], np.percentile(lowest[:, up], 25), pelvis[0, 2]])
    return Recording(name, rotations.astype(np.float32), (pelvis - origin).astype(np.float32))


def _up_axis(joints: np.ndarray, lowest: np.ndarray, usual: int) -> int:
    """Return y or z: the format's usual one, unless the person plainly stands along the other.

    That could also be someone lying down, which shows in their resting on the usual floor alone.
    """
    other = _Y + _Z - usual
    feet = joints[:, [JOINT["left_ankle"], JOINT["right_ankle"]]].mean(1)
    upright = np.median(unit(joints[:, JOINT["head"]] - feet)[:, other]) > 0.75
    on_floor = np.abs(lowest).max(0) < 0.12
    lying = on_floor[usual] and not on_floor[other] and joints[:, 0, usual].min() > 0.04
    return other if upright and not lying else usual
