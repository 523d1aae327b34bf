"""Bake the shipped body from Anny: `pip install -e ".[bake]" && python tools/bake_body.py`.

Anny's people are straightened to a T-pose on SMPL-X's 55 joints and reduced to their principal components.
The torso is then smoothed to a mannequin's, and Anny's facial actions are grouped into expressions.
"""

import argparse
from pathlib import Path
from typing import Any

import anny
import numpy as np
import torch
from anny.keypoints import KeypointsRegressor
from anny.shape_distribution import SimpleShapeDistribution
from scipy import sparse
from scipy.sparse.linalg import spsolve

from hypocap.body.hands import EXPRESSION_NAMES
from hypocap.body.model import forward_kinematics
from hypocap.body.skeleton import JOINT, JOINT_NAMES, JOINTS, KEYPOINT_NAMES, SHAPES
from hypocap.files import ASSETS, atomic
from hypocap.geometry.arrays import length
from hypocap.geometry.rotations import frame_from_axes, rotate

PEOPLE, BATCH = 480, 32
COLLAR_LIFT_RAD = np.radians(12)
DELTOID_SHARES = {"collar": 0.65, "shoulder": 0.35}
FINGER_FAN = {"index": 0.08, "middle": 0, "ring": -0.08, "pinky": -0.2}
LEFT, UP, FORWARD = np.eye(3)
OURS_FROM_ANNY = np.stack([LEFT, FORWARD, -UP])

# The MakeHuman bones that each joint stands for. It inherits the skin of their descendants too.
BONES = {
    "pelvis": ["root"],
    "spine1": ["spine04", "spine03"],
    "spine2": ["spine02"],
    "spine3": ["spine01"],
    "neck": ["neck01"],
    "head": ["head"],
    "jaw": ["jaw"],
    "eye": ["eye"],
    "hip": ["upperleg01"],
    "knee": ["lowerleg01"],
    "ankle": ["foot"],
    "foot": [f"toe{toe}-1" for toe in range(1, 6)],
    "collar": ["clavicle"],
    "shoulder": ["upperarm01"],
    "elbow": ["lowerarm01"],
    "wrist": ["wrist"],
} | {
    f"{finger}{segment}": [f"finger{number}-{segment}"]
    for number, finger in enumerate(("thumb", *FINGER_FAN), 1)
    for segment in (1, 2, 3)
}
PELVIS_BONES = ["spine05", "spine04"]
"""Where the pelvis lies: MakeHuman's root is behind the body."""

# Each expression's facial actions, in ARKit's names. A name also stands for its left and right halves.
ACTIONS = {
    "smile": {"mouthSmile": 1, "cheekSquint": 0.5},
    "frown": {"mouthFrown": 1, "mouthShrugLower": 0.4},
    "pucker": {"mouthPucker": 1},
    "mouth_stretch": {"mouthStretch": 0.8, "mouthLowerDown": 0.4},
    "sneer": {"noseSneer": 0.8, "mouthUpperUp": 0.7},
    "cheek_puff": {"cheekPuff": 1},
    "brows_up": {"browInnerUp": 1, "browOuterUp": 1, "eyeWide": 0.5},
    "brows_down": {"browDown": 1, "eyeSquint": 0.3},
    "left_blink": {"eyeBlinkLeft": 1},
    "right_blink": {"eyeBlinkRight": 1},
}

# Gaussian blobs on the left of the mean body, in metres: centre, radii, and the size of detail to remove.
PLAIN_PLACES = {
    "torso": ((0, 0.12, 0.03), (0.22, 0.24, 0.3), 0.018),
    "chest": ((0.09, 0.27, 0.15), (0.09, 0.075, 0.08), 0.03),
    "groin": ((0, -0.09, 0.06), (0.04, 0.05, 0.06), 0.02),
    "seat": ((0, -0.04, -0.07), (0.06, 0.08, 0.06), 0.02),
}


def bones_of(model: anny.Anny, joint: str) -> list[int]:
    side, _, part = joint.rpartition("_")
    suffix = f".{side[0].upper()}" if side else ""
    return [model.bone_labels.index(bone + suffix) for bone in BONES[part]]


def merge_rig(model: anny.Anny) -> tuple[list[int], np.ndarray]:
    """Return our joints' parents, and their skin weights (V, J)."""
    owner = {bone: JOINT[name] for name in JOINT_NAMES for bone in bones_of(model, name)}
    shares = np.zeros((model.bone_count, JOINTS))
    for bone, parent in enumerate(model.bone_parents):
        shares[bone, owner.setdefault(bone, owner.get(parent, 0))] = 1
    for side, deltoid in (("left", "shoulder01.L"), ("right", "shoulder01.R")):
        for part, share in DELTOID_SHARES.items():
            shares[model.bone_labels.index(deltoid), JOINT[f"{side}_{part}"]] = share
    parents = [owner[model.bone_parents[bones_of(model, name)[0]]] for name in JOINT_NAMES[1:]]
    return [-1, *parents], model.dense_vertex_bone_weights.numpy().reshape(-1, model.bone_count) @ shares


def population(model: anny.Anny) -> dict[str, torch.Tensor]:
    """Return the phenotypes of people who are mostly adults, and more varied in build than Anny's own."""
    torch.manual_seed(0)
    laws = torch.distributions
    years = laws.Normal(torch.tensor([9.0, 14, 30, 60]).double(), torch.tensor([1.2, 1.5, 5, 9]).double())
    ages = laws.MixtureSameFamily(laws.Categorical(torch.tensor([0.04, 0.06, 0.65, 0.25])), years)
    either_end = torch.tensor(0.15).double()
    people = SimpleShapeDistribution(model, ages, laws.Beta(either_end, either_end)).sample(PEOPLE)[1]
    for trait, mean, deviation, most in (
        ("weight", 0.65, 0.35, 1.5),
        ("muscle", 0.45, 0.2, 1),
        ("cupsize", 0.5, 0.15, 1),
        ("firmness", 0.6, 0.1, 1),
    ):
        people[trait] = (mean + deviation * torch.randn(PEOPLE).double()).clamp(0, most)
    return people


def straightening_turns(joints: np.ndarray, tails: np.ndarray, parents: list[int]) -> np.ndarray:
    """Return the whole rotations (J, 3, 3) that take Anny's A-pose to a T-pose with flat hands."""
    turns = {0: np.eye(3)}
    for side, outward in (("left", LEFT), ("right", -LEFT)):
        index = {part: JOINT[f"{side}_{part}"] for part in BONES if f"{side}_{part}" in JOINT}
        at = {part: joints[joint] for part, joint in index.items()}
        arm, forearm = at["elbow"] - at["shoulder"], at["wrist"] - at["elbow"]
        knuckles = at["index1"] - at["pinky1"]
        # Each bone's direction now, the direction that should face forward, and the bone's direction after.
        moves = {
            "hip": (at["knee"] - at["hip"], FORWARD, -UP),
            "knee": (at["ankle"] - at["knee"], FORWARD, -UP),
            "ankle": (UP, FORWARD, UP),
            "collar": (outward, FORWARD, outward + np.tan(COLLAR_LIFT_RAD) * UP),
            "shoulder": (arm, forearm, outward),
            "elbow": (forearm, -arm, outward),
            "wrist": (at["middle1"] - at["wrist"], knuckles, outward),
        }
        for finger, fan in FINGER_FAN.items():
            for part in (f"{finger}{segment}" for segment in (1, 2, 3)):
                moves[part] = (tails[index[part]] - at[part], knuckles, outward + fan * FORWARD)
        for part, (before, front, after) in moves.items():
            turns[index[part]] = frame_from_axes(after, FORWARD) @ frame_from_axes(before, front).T
    for joint in range(1, JOINTS):
        turns.setdefault(joint, turns[parents[joint]])
    return np.stack([turns[joint] for joint in range(JOINTS)])


def straighten(
    vertices: np.ndarray, joints: np.ndarray, tails: np.ndarray, parents: list[int], weights: np.ndarray
) -> np.ndarray:
    """Return the joints, then the vertices, of the T-pose that skinning turns back into Anny's surface."""
    turns = straightening_turns(joints, tails, parents)
    local = np.concatenate([turns[:1], turns[parents[1:]].mT @ turns[1:]])
    straight = forward_kinematics(local[None], joints[None], parents)[1][0]
    bend = (weights @ turns.mT.reshape(JOINTS, 9)).reshape(-1, 3, 3)
    shift = weights @ (joints - rotate(turns.mT, straight))
    return np.concatenate([straight, np.linalg.solve(bend, (vertices - shift)[..., None])[..., 0]])


def straight_people(model: anny.Anny, parents: list[int], weights: np.ndarray) -> np.ndarray:
    """Return the population in a T-pose, as (people, J + V, 3)."""
    groups = [bones_of(model, name) for name in JOINT_NAMES]
    groups[0] = [model.bone_labels.index(bone) for bone in PELVIS_BONES]
    traits, people = population(model), []
    for start in range(0, PEOPLE, BATCH):
        made = model(
            phenotype_kwargs={name: values[start : start + BATCH] for name, values in traits.items()}
        )
        parts = [made[key].numpy() for key in ("rest_vertices", "rest_bone_heads", "rest_bone_tails")]
        for vertices, heads, tails in zip(*(part @ OURS_FROM_ANNY.T for part in parts), strict=True):
            joints = np.stack([heads[group].mean(0) for group in groups])
            people.append(straighten(vertices, joints, tails[[g[0] for g in groups]], parents, weights))
    return np.stack(people)


def face_areas(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    a, b, c = vertices[faces.T]
    return length(np.cross(b - a, c - a)) / 2


def vertex_areas(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    return np.bincount(faces.ravel(), face_areas(vertices, faces).repeat(3)) / 3


def cotangent_laplacian(vertices: np.ndarray, faces: np.ndarray) -> sparse.csr_array:
    """Return the (V, V) operator that measures curvature however finely the surface is meshed."""
    start, end = np.roll(faces, 1, 1), np.roll(faces, 2, 1)
    dots = ((vertices[start] - vertices[faces]) * (vertices[end] - vertices[faces])).sum(-1)
    halves = dots / (4 * face_areas(vertices, faces)[:, None])
    edges = sparse.csr_array((halves.ravel(), (start.ravel(), end.ravel())))
    edges += edges.T
    return sparse.diags_array(edges.sum(1)) - edges


def shape_space(people: np.ndarray, faces: np.ndarray) -> np.ndarray:
    """Return the mean and then its principal directions, each one deviation long: (J + V, 3, 1 + S)."""
    mean = people.mean(0)
    offsets = people - mean
    # Weighting by area keeps the finely meshed face and hands from deciding the components.
    areas = vertex_areas(mean[JOINTS:], faces)
    flat = (offsets[:, JOINTS:] * np.sqrt(areas)[:, None]).reshape(len(people), -1)
    scores = np.linalg.eigh(flat @ flat.T).eigenvectors[:, : -SHAPES - 1 : -1]
    scores *= np.sign(offsets[:, JOINT["head"], 1] @ scores)
    return np.concatenate([mean[..., None], np.tensordot(offsets, scores, (0, 0)) / np.sqrt(len(people))], -1)


def make_plain(surface: np.ndarray, faces: np.ndarray, coco: np.ndarray) -> np.ndarray:
    """Smooth a shape space (V, 3, 1 + S) by one linear filter, so that every body in it is as plain.

    The result minimises movement plus bending, with the keypoints held still.
    """
    mean, flat = surface[..., 0], surface.reshape(len(surface), -1)
    left_half = np.column_stack([np.abs(mean[:, 0]), mean[:, 1:]])
    detail_m = sum(
        size * np.exp(-(length((left_half - centre) / radii) ** 2))
        for centre, radii, size in PLAIN_PLACES.values()
    )
    areas, laplacian = vertex_areas(mean, faces), cotangent_laplacian(mean, faces)
    system = sparse.diags_array(areas) + laplacian @ sparse.diags_array(detail_m**4 / areas) @ laplacian
    smooth, give = spsolve(system.tocsc(), areas[:, None] * flat), spsolve(system.tocsc(), coco.T)
    smooth += give @ np.linalg.solve(coco @ give, coco @ (flat - smooth))
    return smooth.reshape(surface.shape)


def expression_space(model: anny.Anny) -> np.ndarray:
    """Return (V, 3, E). Straightening does not turn the head, so Anny's own offsets serve."""
    amounts = torch.zeros(1 + len(EXPRESSION_NAMES), len(model.facial_action_labels), dtype=torch.float64)
    for row, name in enumerate(EXPRESSION_NAMES, 1):
        for action, amount in ACTIONS[name].items():
            amounts[row, [label.startswith(action) for label in model.facial_action_labels]] = amount
    surfaces = model(facial_actions=amounts)["rest_vertices"].numpy() @ OURS_FROM_ANNY.T
    return np.moveaxis(surfaces[1:] - surfaces[0], 0, -1)


def bake() -> dict[str, Any]:
    model = anny.Anny(
        rig="makehuman",
        phenotypes="all",
        extrapolate_phenotypes=True,
        skinning_method="lbs",
        phenotype_blendshapes="original",
        facial_actions="all",
    )
    parents, weights = merge_rig(model)
    faces = model.faces.numpy()
    coco = KeypointsRegressor.coco(model, list(KEYPOINT_NAMES)).regression_weights.numpy()
    skeleton, surface = np.split(shape_space(straight_people(model, parents, weights), faces), [JOINTS])
    surface = make_plain(surface, faces, coco)
    return {
        "template": surface[..., 0].astype(np.float32),
        "faces": faces.astype(np.int32),
        "shapedirs": surface[..., 1:].astype(np.float16),
        "expressiondirs": expression_space(model).astype(np.float16),
        "expression_names": np.array(EXPRESSION_NAMES),
        "joints": skeleton[..., 0].astype(np.float32),
        "joint_shapedirs": skeleton[..., 1:].astype(np.float32),
        "joint_names": np.array(JOINT_NAMES),
        "parents": np.array(parents, np.int32),
        "weights": weights.astype(np.float16),
        "coco": coco.astype(np.float16),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", nargs="?", type=Path, default=ASSETS / "body.npz")
    with atomic(parser.parse_args().out) as partial:
        np.savez_compressed(partial, **bake())
