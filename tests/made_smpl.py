"""Made-up model files in the layouts of SMPL's family: our own body, with another mesh, rig and rest pose."""

import pickle
import sys
import types
from functools import cache
from unittest import mock

import numpy as np
from scipy.sparse import csc_matrix

from hypocap.body.model import default_body
from hypocap.body.skeleton import JOINT

VERTICES = {"smpl": 6890, "smplh": 6890, "smplx": 10475}
JOINTS = {"smpl": [*range(22), 28, 43], "smplh": [*range(22), *range(25, 55)], "smplx": list(range(55))}


@cache
def arrays(kind, directions=None):
    body, rng = default_body(), np.random.default_rng(0)
    kept, chosen = JOINTS[kind], rng.permutation(len(body.template))[: VERTICES[kind]]
    rest = np.zeros((1, 55, 3), np.float32)
    for name, angle in {
        "left_shoulder": -0.15,
        "right_shoulder": 0.15,
        "left_hip": 0.1,
        "right_hip": -0.1,
    }.items():
        rest[0, JOINT[name], 2] = angle
    at_rest = rest, np.zeros((1, 10), np.float32), np.array([[0, -0.25, 0.03]], np.float32)
    template = body.vertices(*at_rest)[0, chosen].astype(float)
    joints = body.skeleton(*at_rest).joints[0, kept] + rng.normal(0, 0.006, (len(kept), 3))
    weights = body.weights[chosen].astype(float)
    for joint in sorted(set(range(55)) - set(kept), reverse=True):
        weights[:, body.parents[joint]] += weights[:, joint]
    shapedirs = (
        rng.standard_normal((len(chosen), 3, directions or (20 if kind == "smplx" else 10)), "f") / 2000
    )
    shapedirs[..., :10] = body.shapedirs[chosen] @ np.linalg.qr(rng.normal(size=(10, 10)))[0]
    parents = [2**32 - 1] + [kept.index(body.parents[joint]) for joint in kept[1:]]
    return {
        "v_template": template,
        "f": rng.integers(len(chosen), size=(100, 3)).astype(np.uint32),
        "shapedirs": shapedirs,
        "posedirs": (rng.random((len(chosen), 3, 9 * (len(kept) - 1)), "f") - 0.5) / 1000,
        "J_regressor": regressor(template, joints),
        "kintree_table": np.array([parents, range(len(kept))], np.uint32),
        "weights": weights[:, kept] / weights[:, kept].sum(1, keepdims=True),
    }


def regressor(template, points):
    """Return blends of nearby vertices that give the points."""
    blends = np.zeros((len(points), len(template)))
    for blend, point in zip(blends, points, strict=True):
        near = np.argsort(np.linalg.norm(template - point, axis=1))[:200]
        blend[near] = np.linalg.pinv(np.c_[template[near], np.ones(200)].T) @ [*point, 1]
    return blends


def h36m_regressor():
    return arrays("smpl")["J_regressor"][[0, 1, 4, 7, 2, 5, 8, 6, 12, 15, 15, 16, 18, 20, 17, 19, 21]]


def write_npz(path, kind, **changes):
    """The published SMPL-X files also hold pickled dictionaries."""
    np.savez(path, **arrays(kind) | {"joint2num": np.array({"Pelvis": 0}, object)} | changes)
    return path


def write_chumpy_pickle(path, kind, protocol=2):
    """Write as SMPL was published: with chumpy's arrays and a sparse regressor."""
    module = types.ModuleType("chumpy")
    module.Ch, module.Select = (type(name, (), {"__module__": "chumpy"}) for name in ("Ch", "Select"))
    stored = dict(arrays(kind), bs_style="lbs")
    whole, part = module.Ch(), module.Select()
    whole.__dict__.update(x=stored["shapedirs"][::-1].copy(), _dirty_vars=set(), _itr=None)
    places = np.arange(whole.x.size).reshape(whole.x.shape)[::-1].ravel()
    part.__dict__.update(a=whole, idxs=places, preferred_shape=whole.x.shape)
    stored |= {"shapedirs": part, "J_regressor": csc_matrix(stored["J_regressor"])}
    with mock.patch.dict(sys.modules, chumpy=module):
        path.write_bytes(pickle.dumps(stored, protocol))
    return path
