"""A dressed person, who can be posed into a mesh."""

import math
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from hypocap.body.model import default_body
from hypocap.body.skeleton import JOINT
from hypocap.render.garments import BY_CUT, HAIR, SKIN, Cut, garment_at
from hypocap.render.meshes import Mesh
from hypocap.render.normals import vertex_normals
from hypocap.render.raster import added, dot, kernel, moved, row
from hypocap.synth.accessories import Piece
from hypocap.synth.mannequin import INFLUENCES, mannequin
from hypocap.synth.shapes import merge
from hypocap.synth.wardrobe import Outfit

_WRAP_M = 0.07
"""Textures are projected from the front onto a body puffed out by this, so that its sides get their share."""
_SOLE_Y, _CHEST_Y = -0.915, 0.35


@dataclass(frozen=True)
class Figure:
    rest: Mesh
    joints: np.ndarray
    """(V, INFLUENCES)"""
    weights: np.ndarray
    """(V, INFLUENCES)"""

    def pose(self, transforms: np.ndarray) -> Mesh:
        """Return the mesh for one skeleton's transforms (55, 3, 4)."""
        transforms = np.ascontiguousarray(transforms, np.float32)
        vertices, normals = _skin(
            self.rest.vertices, self.rest.normals, self.joints, self.weights, transforms
        )
        return replace(self.rest, vertices=vertices, normals=normals)


def dress(rng: np.random.Generator, outfit: Outfit, shape: np.ndarray, expression: np.ndarray) -> Figure:
    """Fit an outfit to a body of one shape (10,) and expression."""
    model = mannequin()
    template, bare = model.body.template, model.body.rest_vertices(shape, expression).astype(np.float32)
    surface = model.normals, model.cloth_normals, model.slack
    waves = rng.normal(0, 3.2, (3, 3))
    vertices, normals = _tailor(template, bare, surface, outfit.cut, outfit.thickness_m, outfit.drape, waves)
    slots = np.full(len(model.faces), BY_CUT, np.int8)
    parts: list[tuple[np.ndarray, ...]] = [
        (vertices, model.faces, normals, template, _body_weave(), slots, model.joints, model.weights)
    ]
    parts += [_fitted(piece, shape) for piece in outfit.pieces]
    vertices, faces = merge([(part[0], part[1]) for part in parts])
    normals, places, weave, slots, joints, weights = map(np.concatenate, list(zip(*parts, strict=True))[2:])
    coarse = np.concatenate([model.coarse_faces, faces[len(model.faces) :]])
    rest = Mesh(
        vertices, normals, places, weave, faces, slots, outfit.materials, outfit.cut, coarse_faces=coarse
    )
    return Figure(rest, joints, weights)


def weave_of(vertices: np.ndarray, normals: np.ndarray, wrap_m: float = _WRAP_M) -> np.ndarray:
    weave = vertices + np.float32(wrap_m) * normals
    weave[:, 2] = 1
    return weave


@cache
def _body_weave() -> np.ndarray:
    return weave_of(mannequin().body.template, mannequin().cloth_normals)


@cache
def _growth(joint: int) -> np.ndarray:
    """Return (4, 3, 10): the affine change, by each shape coefficient, of the skin around a joint."""
    body = default_body()
    trunk = [0, JOINT["left_hip"], JOINT["right_hip"], *(JOINT[f"spine{level}"] for level in (1, 2, 3))]
    near = body.weights[:, trunk if joint in trunk else [joint]].sum(1) > 0.5
    points = np.column_stack([body.template[near], np.ones(near.sum(), np.float32)])
    return np.tensordot(np.linalg.pinv(points), body.shapedirs[near], 1)


def _fitted(piece: Piece, shape: np.ndarray) -> tuple[np.ndarray, ...]:
    """Return a piece's arrays, in the order that `dress` joins them."""
    growth = (_growth(piece.joints[0]) @ shape).astype(np.float32)
    vertices = piece.vertices + piece.vertices @ growth[:3] + growth[3]
    normals = vertex_normals(vertices, piece.faces)
    faces = np.concatenate([piece.faces, piece.faces[:, ::-1]]) if piece.open else piece.faces
    joints = np.zeros((len(vertices), INFLUENCES), np.int64)
    weights = np.zeros((len(vertices), INFLUENCES), np.float32)
    joints[:, :3], weights[:, :3] = piece.joints, piece.weights
    slots = np.full(len(faces), piece.slot, np.int8)
    return vertices, faces, normals, piece.vertices, weave_of(piece.vertices, normals), slots, joints, weights


@kernel
def _tailor(
    template: np.ndarray,
    bare: np.ndarray,
    surface: tuple[np.ndarray, np.ndarray, np.ndarray],
    cut: Cut,
    thickness_m: np.ndarray,
    drape: np.ndarray,
    waves: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Return the vertices and normals of a bare body pushed out to its clothes, which ripple with `waves`."""
    skin_normals, cloth_normals, slack = surface
    vertices, normals = bare.copy(), skin_normals.copy()
    for index in range(len(bare)):
        place = row(template, index)
        slot = garment_at(place, cut)
        if slot == SKIN:
            continue
        ripple, normal = 0.0, row(cloth_normals, index)
        for wave in range(len(waves)):
            turns = dot(place, row(waves, wave)) + wave / 3
            phase = 2 * (turns - math.floor(turns)) - 1
            # Two parabolas make a wave as good as a sine, in a fraction of the time.
            ripple += 4 * phase * (1 - abs(phase))
            normal = added(normal, row(waves, wave), -0.025 * drape[slot] * (1 - 2 * abs(phase)))
        offset_m = thickness_m[slot] * (1 + (0.1 if slot == HAIR else 0.25) * ripple)
        offset_m += 0.003 * drape[slot] * (1 + ripple)
        if slot != HAIR and place[1] > _CHEST_Y:  # Cloth lies close on the shoulders that carry it.
            offset_m *= 1 - 0.65 * max(cloth_normals[index, 1], 0.0)
        point = added(
            added(row(bare, index), row(cloth_normals, index), offset_m), row(slack, index), drape[slot]
        )
        # Soles stay where the bare foot's are, on the ground.
        height = bare[index, 1] if place[1] < _SOLE_Y else point[1]
        vertices[index, 0], vertices[index, 1], vertices[index, 2] = point[0], height, point[2]
        normals[index, 0], normals[index, 1], normals[index, 2] = normal
    return vertices, normals


@kernel
def _skin(
    vertices: np.ndarray, normals: np.ndarray, joints: np.ndarray, weights: np.ndarray, transforms: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Pose vertices and their normals by a few joints each, where `body.model.skin` blends them all."""
    posed, turned = np.empty_like(vertices), np.empty_like(normals)
    flat, blend = transforms.reshape(len(transforms), 12), np.empty(12, np.float32)
    matrix = blend.reshape(3, 4)
    for index in range(len(vertices)):
        blend[:] = 0
        for influence in range(INFLUENCES):
            joint, weight = np.uint32(joints[index, influence]), weights[index, influence]
            if weight > 0:
                for entry in range(12):
                    blend[entry] += weight * flat[joint, entry]
        posed[index, 0], posed[index, 1], posed[index, 2] = moved(matrix, row(vertices, index))
        for axis in range(3):
            turned[index, axis] = dot(row(matrix, axis), row(normals, index))
    return posed, turned
