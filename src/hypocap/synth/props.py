"""Things that stand among people: furniture, posts, trees and grass. Each is built on y = 0."""

from collections.abc import Sequence

import numpy as np

from hypocap.render.meshes import Mesh
from hypocap.render.normals import vertex_normals
from hypocap.synth.chance import any_of
from hypocap.synth.shapes import blob, block, merge, tube
from hypocap.synth.textures import cloth_colour, grain, material, patch, strands

Surface = tuple[np.ndarray, np.ndarray]


def solid(
    surface: Surface, materials: np.ndarray, place: np.ndarray, heading_rad: float = 0.0, ground: bool = False
) -> Mesh:
    """Return a surface of one material, turned about the vertical and set down at `place`."""
    vertices, faces = surface
    weave = vertices @ np.array([[1, 0, 0], [0, 1, 0], [0.8, 0.6, 0]], np.float32)
    weave[:, 2] += 1
    cos, sin = np.cos(heading_rad), np.sin(heading_rad)
    vertices = (vertices @ np.array([[cos, 0, -sin], [0, 1, 0], [sin, 0, cos]]) + place).astype(np.float32)
    slots = np.zeros(len(faces), np.int8)
    return Mesh(
        vertices, vertex_normals(vertices, faces), vertices, weave, faces, slots, materials, ground=ground
    )


def finish(rng: np.random.Generator, photos: Sequence[np.ndarray]) -> np.ndarray:
    """Return a prop's material: a piece of a photo, wood or paint."""
    kind = rng.random()
    if len(photos) and kind < 0.6:
        return material(patch(rng, any_of(rng, photos), int(rng.integers(48, 160))), rng.uniform(0.5, 1.8))
    if kind < 0.8:
        return material(strands(rng), 0.6, np.array([0.55, 0.4, 0.27]) * rng.uniform(0.4, 1.3), 0.6)
    return material(grain(rng), 1.0, cloth_colour(rng), gloss=0.05)


def table(width_m: float, height_m: float, depth_m: float, thickness_m: float = 0.04) -> Surface:
    """Return a slab on four legs; a thick one is a counter or a sofa."""
    x, z, half = width_m / 2, depth_m / 2, min(thickness_m, height_m) / 2
    top = block((0, height_m - half, 0), (x, half, z))
    corners = [
        (across * (x - 0.03), height_m / 2 - 0.01, along * (z - 0.03))
        for across in (-1, 1)
        for along in (-1, 1)
    ]
    return merge([top, *(block(corner, (0.02, height_m / 2, 0.02)) for corner in corners)])


def seat(rng: np.random.Generator, height_m: float) -> Surface:
    """Return a stool, chair, bench or sofa that faces +z."""
    width_m = rng.uniform(0.4, 0.55) if rng.random() < 0.55 else rng.uniform(0.9, 2.0)
    parts = [table(width_m, height_m, 0.44, 0.04 if rng.random() < 0.6 else height_m)]
    if rng.random() < 0.6:
        rise = rng.uniform(0.06, 0.22)
        parts.append(block((0, height_m + 0.45 - rise, -0.27), (width_m / 2, rise, 0.02)))
        parts += [
            block((side * (width_m / 2 - 0.03), height_m + 0.15, -0.26), (0.02, 0.2, 0.02))
            for side in (-1, 1)
        ]
    return merge(parts)


def post(radius_m: float, height_m: float) -> Surface:
    heights_and_radii = (
        (height_m, 0.001),
        (height_m, radius_m),
        (height_m - 0.02, radius_m),
        (-0.2, radius_m),
    )
    return tube([(y, 0, radius, radius) for y, radius in heights_and_radii], 10)


def fence(rng: np.random.Generator, width_m: float, height_m: float) -> Surface:
    bars = np.linspace(-width_m / 2, width_m / 2, int(rng.integers(2, 10)))
    rails = [
        block((0, share * height_m, 0), (width_m / 2, 0.025, 0.015)) for share in (1, rng.uniform(0.2, 0.6))
    ]
    return merge(rails + [block((x, height_m / 2, 0), (0.015, height_m / 2, 0.015)) for x in bars])


def lump(rng: np.random.Generator, radius_m: float, centre_y: float) -> Surface:
    """Return a bush, a rock or a tree's crown."""
    vertices, faces = blob((0, centre_y, 0), (radius_m, radius_m * rng.uniform(0.7, 1.1), radius_m))
    return vertices + 0.09 * np.float32(radius_m) * rng.standard_normal(vertices.shape, np.float32), faces


def grass(rng: np.random.Generator, roots: np.ndarray) -> Surface:
    """Return one blade, seen from both sides, at each of the points (B, 3)."""
    count = len(roots)
    across = rng.normal(0, 0.012, (count, 3)) * [1, 0, 1]
    tip = rng.normal(0, 0.05, (count, 3)) + rng.uniform(0.1, 0.35, (count, 1)) * [0, 1, 0]
    blades = roots[:, None] + np.stack([-across, across, tip, across, -across, tip], 1)
    return blades.reshape(-1, 3).astype(np.float32), np.arange(6 * count, dtype=np.int32).reshape(-1, 3)


def obstacle(rng: np.random.Generator, height_m: float) -> Surface:
    """Return something of about that height to stand behind."""
    width_m = rng.uniform(0.4, 1.6)
    match rng.integers(5):
        case 0:
            return table(width_m + 0.3, height_m, rng.uniform(0.4, 0.7), rng.choice([0.04, 0.25]))
        case 1:
            return fence(rng, width_m + 0.8, height_m)
        case 2:
            return blob((0, height_m / 2, 0), (width_m / 2, height_m / 2, 0.25), rng.choice([2.0, 3.0]))
        case 3:
            return post(rng.uniform(0.02, 0.1), 2.5 * height_m)
        case _:
            return block((0, height_m / 2, 0), (width_m / 2, height_m / 2, rng.uniform(0.05, 0.3)))
