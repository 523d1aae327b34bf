"""SMPL, SMPL+H and SMPL-X files that the user owns, as a `Body` with their own way of stating a pose."""

import os
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.body.model import Body
from hypocap.body.skeleton import BODY_JOINTS, EXPRESSIONS, JOINT, JOINTS, LEFT_FINGERS, LIMB_JOINTS
from hypocap.body.smpl_files import read_fields
from hypocap.errors import HypocapError

KINDS = {24: "smpl", 52: "smplh", 55: "smplx"}
"""By number of joints."""

_BETAS = 16
"""As many as AMASS uses."""
_FIELDS = ("v_template", "f", "shapedirs", "posedirs", "J_regressor", "kintree_table", "weights")
_FACE_VERTICES = {6890: [332, 2800, 6260, 583, 4071], 10475: [9120, 9448, 9929, 6, 616]}
"""By number of vertices: the nose, then the left and right eye and ear."""
_HOMES = "get SMPL from https://smpl.is.tue.mpg.de and SMPL-X from https://smpl-x.is.tue.mpg.de"


@dataclass(frozen=True)
class Parameters:
    """N poses as SMPL's family states them."""

    poses: np.ndarray
    """(N, J, 3): local axis-angle, with flat hands at zero."""
    betas: np.ndarray
    """(N, any number): missing ones are zero."""
    trans: np.ndarray
    """(N, 3): added to the posed surface. The pelvis is not at the origin before it."""


@dataclass(frozen=True, eq=False)
class Smpl:
    body: Body
    gender: str
    joint_expressiondirs: np.ndarray
    """(J, 3, E): SMPL-X's expression moves its joints too."""

    @property
    def kind(self) -> str:
        return self.body.name

    def shape(self, betas: np.ndarray) -> np.ndarray:
        """Return `betas` (N, any number) as the body's own shape coefficients."""
        return _resized(betas, self.body.shapedirs.shape[-1])

    def joints(self, given: Parameters) -> np.ndarray:
        """Return the posed joints (N, J, 3)."""
        shape = self.shape(given.betas)
        return self.body.skeleton(given.poses, shape, self.body.rest_joints(shape)[:, 0] + given.trans).joints

    def vertices(self, given: Parameters, expression: np.ndarray | None = None) -> np.ndarray:
        """Return the posed surface (N, V, 3)."""
        body, shape = self.body, self.shape(given.betas)
        if expression is not None:
            expression = _resized(expression, body.expressiondirs.shape[-1])
            body, shape = self._expressive, np.concatenate([shape, expression], -1)
        return body.vertices(given.poses, shape, body.rest_joints(shape)[:, 0]) + given.trans[:, None]

    @cached_property
    def _expressive(self) -> Body:
        """The body with its expression as further shape coefficients."""
        return replace(
            self.body,
            shapedirs=np.concatenate([self.body.shapedirs, self.body.expressiondirs], -1),
            joint_shapedirs=np.concatenate([self.body.joint_shapedirs, self.joint_expressiondirs], -1),
        )


def load_smpl(path: str | os.PathLike[str], betas: int = _BETAS) -> Smpl:
    """Open a model's .npz or .pkl file, with up to `betas` shape coefficients. Its name gives the gender."""
    path = Path(path)
    try:
        return _build(read_fields(path, _FIELDS), _gender(path), betas)
    except (ValueError, LookupError, TypeError) as error:
        cause = f"it has no {error}" if isinstance(error, KeyError) else str(error).removeprefix(f"{path}: ")
        expected = f"a model's .npz or .pkl file, with {', '.join(_FIELDS)}"
        raise HypocapError(f"{path}: not a body model ({cause}). Expected {expected}; {_HOMES}") from error


class BodyModels:
    """A folder of the user's model files, under their published names, opened when first needed."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        self.folder = Path(folder)
        if not self.folder.is_dir():
            raise HypocapError(f"{folder}: not a folder of body models; {_HOMES}")
        self._opened: dict[tuple[str, str], Smpl] = {}

    def get(self, kind: str, gender: str) -> Smpl:
        if (kind, gender) not in self._opened:
            prefixes = (f"{kind}_", "basicmodel_") if kind == "smpl" else (f"{kind}_",)
            files = sorted(path for path in self.folder.rglob("*") if path.suffix in (".npz", ".pkl"))
            named = [p for p in files if p.name.lower().startswith(prefixes) and _gender(p) == gender]
            if not named:
                raise HypocapError(
                    f"{self.folder}: has no {f'{kind}_{gender}'.upper()}.npz or .pkl; {_HOMES}"
                )
            self._opened[kind, gender] = load_smpl(named[0])
        return self._opened[kind, gender]

    @cached_property
    def h36m_regressor(self) -> np.ndarray:
        """(17, 6890): Human3.6M's joints as blends of SMPL's vertices, with the left leg first."""
        for path in sorted(self.folder.rglob("J_regressor_h36m.npy")):
            try:
                return np.array(np.load(path, mmap_mode="r").reshape(17, 6890), np.float32)
            except (ValueError, EOFError) as error:
                raise HypocapError(f"{path}: expected an array of 17 by 6890 ({error})") from error
        home = "it comes with the data of https://github.com/nkolot/SPIN"
        raise HypocapError(f"{self.folder}: has no J_regressor_h36m.npy; {home}")


def rearranged(poses: np.ndarray, joints: int = JOINTS) -> np.ndarray:
    """Return poses (N, J, 3) of one kind in the order of the kind with `joints` joints, by default ours.

    Joints that the first kind lacks are at rest.
    """
    fingers = JOINTS - LEFT_FINGERS.start
    if poses.shape[1] == joints:
        return poses.copy()
    result = np.zeros((len(poses), joints, 3), poses.dtype)
    result[:, :BODY_JOINTS] = poses[:, :BODY_JOINTS]
    if min(joints, poses.shape[1]) >= BODY_JOINTS + fingers:
        result[:, -fingers:] = poses[:, -fingers:]
    return result


def _build(stored: dict[str, Any], gender: str, betas: int) -> Smpl:
    template, faces, directions, posedirs, regressor, tree, weights = (np.asarray(stored[n]) for n in _FIELDS)
    vertices, joints = len(template), tree.shape[-1]
    if joints not in KINDS:
        raise ValueError(f"it has {joints} joints, not 24, 52 or 55")
    expected = {
        "v_template": (vertices, 3),
        "f": (len(faces), 3),
        "shapedirs": (vertices, 3, directions.shape[-1]),
        "posedirs": (vertices, 3, 9 * (joints - 1)),
        "J_regressor": (joints, vertices),
        "kintree_table": (2, joints),
        "weights": (vertices, joints),
    }
    for name, shape in expected.items():
        if np.shape(stored[name]) != shape or not np.isfinite(stored[name]).all():
            raise ValueError(f"{name} should be {shape} finite numbers, and is {np.shape(stored[name])}")
    parents = (-1, *tree[0, 1:].astype(int).tolist())
    if not all(0 <= parent < joint for joint, parent in enumerate(parents) if joint):
        raise ValueError("kintree_table lists a joint before its parent")

    # SMPL-X keeps its expressions after its shapes: after 300 in version 1.1, and after 10 before it.
    shapes = directions.shape[-1] if joints != JOINTS else 300 if directions.shape[-1] > 300 else 10
    shapedirs = directions[..., : min(betas, shapes)]
    expressiondirs = directions[..., shapes : shapes + EXPRESSIONS]
    face = regressor[[JOINT["head"]] * 5]
    if vertices in _FACE_VERTICES:
        face = np.arange(vertices) == np.array(_FACE_VERTICES[vertices])[:, None]
    arrays = {
        "template": template,
        "shapedirs": shapedirs,
        "expressiondirs": expressiondirs,
        "posedirs": posedirs,
        "joints": regressor @ template,
        "joint_shapedirs": np.tensordot(regressor, shapedirs, 1),
        "weights": weights,
        "coco": np.concatenate([face, regressor[LIMB_JOINTS]]),
    }
    single: dict[str, Any] = {name: np.ascontiguousarray(array, np.float32) for name, array in arrays.items()}
    body = Body(name=KINDS[joints], faces=faces.astype(np.int32), parents=parents, **single)
    return Smpl(body, gender, np.tensordot(regressor, expressiondirs, 1).astype(np.float32))


def _gender(path: Path) -> str:
    """Read it from a name: SMPL_FEMALE.pkl, basicModel_f_lbs_10_207_0_v1.0.0.pkl or female/model.npz."""
    name = (path.parent.name if path.stem == "model" else path.stem).lower()
    if "female" in name or "_f_" in name:
        return "female"
    return "male" if "male" in name or "_m_" in name else "neutral"


def _resized(coefficients: np.ndarray, count: int) -> np.ndarray:
    return np.pad(coefficients[:, :count], [(0, 0), (0, max(count - coefficients.shape[1], 0))])
