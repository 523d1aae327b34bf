"""What changes a person's outline: skirts, coats, hair, hats and bags, placed on the body's template."""

from typing import NamedTuple

import numpy as np

from hypocap.body.skeleton import JOINT
from hypocap.render.garments import BAG, HAIR, HAT, TOP, TRIM
from hypocap.synth.shapes import blob, block, tube

_HEAD_Z = 0.062


class Piece(NamedTuple):
    """A surface that follows three joints."""

    vertices: np.ndarray
    faces: np.ndarray
    slot: int
    joints: tuple[int, int, int]
    weights: np.ndarray
    """(V, 3)"""
    open: bool = False
    """Whether its inside can be seen."""


def _fixed_to(joint: str, surface: tuple[np.ndarray, np.ndarray], slot: int, open: bool = False) -> Piece:
    weights = np.zeros_like(surface[0])
    weights[:, 0] = 1
    return Piece(*surface, slot, (JOINT[joint], 0, 0), weights, open)


def skirt(rng: np.random.Generator, slot: int, hem_y: float, ease_m: float, flare_m: float) -> Piece:
    """Return a skirt, or the part of a coat or long shirt below the waist."""
    y = np.linspace(0.1, hem_y, 9)
    over_hips, drop = np.clip((0.1 - y) / 0.2, 0, 1) ** 0.7, np.clip((-0.05 - y) / 0.5, 0, 1.2)
    radius_x = 0.152 + 0.045 * over_hips + ease_m + flare_m * drop
    radius_z = 0.104 + 0.026 * over_hips + ease_m + flare_m * drop
    vertices, faces = tube(np.column_stack([y, 0.05 - 0.024 * over_hips, radius_x, radius_z]), 28, 2.4)
    pleats = 1 + (0.02 + 0.5 * flare_m) * drop[:, None] * rng.uniform(-1, 1, 28)
    vertices[:, ::2] *= pleats.reshape(-1, 1)
    x, y = vertices[:, 0], vertices[:, 1]
    thighs, left = np.clip((0.03 - y) / 0.2, 0, 1), np.clip(0.5 + x / 0.22, 0, 1)
    weights = np.column_stack([1 - thighs, thighs * left, thighs * (1 - left)])
    return Piece(vertices, faces, slot, (0, JOINT["left_hip"], JOINT["right_hip"]), weights, open=True)


def long_hair(rng: np.random.Generator, slot: int = HAIR) -> Piece:
    """Return hair that falls around the back and sides of the head; also a headscarf or a raised hood."""
    end_y, full = rng.uniform(0.3, 0.58), rng.uniform(0.006, 0.03)
    y = np.concatenate([[0.748 + full, 0.735 + full, 0.7 + full / 2], np.linspace(0.65, end_y, 5)])
    down_back = np.clip((0.56 - y) / 0.12, 0, 1)
    radius = np.array([0.02, 0.55, 0.88, 1, 1.03, 1.06, 1.05, 0.95])
    rings = [
        y,
        _HEAD_Z - 0.085 * down_back,
        radius * (0.085 + full),
        radius * (0.1 + full - 0.04 * down_back),
    ]
    vertices, faces = tube(np.column_stack(rings), 15, 2.2, rng.uniform(1.7, 2.3))
    vertices[-15:, 1] += rng.uniform(-0.025, 0.025, 15)
    head = np.clip((vertices[:, 1] - 0.44) / 0.15, 0, 1)
    weights = np.column_stack([head, 1 - head, 0 * head])
    return Piece(vertices, faces, slot, (JOINT["head"], JOINT["spine3"], 0), weights, open=True)


def tied_hair(rng: np.random.Generator) -> Piece:
    """Return a bun or a ponytail."""
    length = rng.uniform(0.035, 0.13)
    return _fixed_to("head", blob((0, rng.uniform(0.66, 0.74) - length, -0.06), (0.033, length, 0.036)), HAIR)


def hat(rng: np.random.Generator) -> list[Piece]:
    """Return a cap, a brimmed hat, a woollen hat or a helmet."""
    kind = rng.choice(4, p=[0.42, 0.2, 0.2, 0.18])
    ease, rim_y = (0.035, 0.645) if kind == 3 else (0.012, 0.665)
    top_y = 0.752 + ease + rng.uniform(0, 0.03)
    crown = [
        (rim_y + (top_y - rim_y) * up, _HEAD_Z, out * (0.081 + ease), out * (0.098 + ease))
        for up, out in ((1, 0.01), (0.92, 0.5), (0.7, 0.82), (0.35, 0.98), (0, 1))
    ]
    pieces = [_fixed_to("head", tube(crown), HAT, open=True)]
    if kind == 0:
        peak_z = _HEAD_Z + (0.1 if rng.random() < 0.88 else -0.1)
        pieces.append(_fixed_to("head", blob((0, rim_y + 0.008, peak_z), (0.078, 0.008, 0.085)), HAT))
    if kind == 1:
        brim = rng.uniform(0.13, 0.21)
        pieces.append(_fixed_to("head", blob((0, rim_y + 0.005, _HEAD_Z), (brim, 0.01, brim + 0.015)), HAT))
    return pieces


def collar(rng: np.random.Generator) -> Piece:
    """Return a lowered hood, a scarf or a shirt's collar."""
    if rng.random() < 0.35:
        return _fixed_to("spine3", blob((0, 0.48, -0.05), (0.115, 0.075, 0.07)), TOP)
    ease = rng.uniform(0, 0.03)
    rings = [(0.53 + ease, 0.03, 0.062 + ease, 0.066 + ease), (0.465, 0.035, 0.09 + ease, 0.09 + ease)]
    return _fixed_to("spine3", tube(rings, arc=2.7), TRIM if ease > 0.02 else TOP, open=True)


def backpack(rng: np.random.Generator) -> Piece:
    depth = rng.uniform(0.06, 0.12)
    radii = (rng.uniform(0.12, 0.17), rng.uniform(0.16, 0.26), depth)
    return _fixed_to("spine2", blob((0, rng.uniform(0.18, 0.26), -0.06 - depth), radii, 3.0), BAG)


def shoulder_bag(rng: np.random.Generator) -> Piece:
    centre = (rng.choice([-0.23, 0.23]), rng.uniform(-0.12, 0.1), rng.uniform(-0.05, 0.08))
    return _fixed_to(
        "pelvis", blob(centre, (0.055, rng.uniform(0.08, 0.16), rng.uniform(0.1, 0.19)), 4.0), BAG
    )


def held_thing(rng: np.random.Generator) -> Piece:
    """Return a stick, a racket, a ball, a phone, a book or a bag, in one hand."""
    side, outwards = ("left", 1) if rng.random() < 0.4 else ("right", -1)
    x, y, z = 0.75 * outwards, 0.4, 0.03
    match rng.integers(4):
        case 0:
            length = rng.uniform(0.2, 0.55)
            surface = blob((x, y, z + 0.8 * length), (rng.choice([0.015, 0.03, 0.11]), 0.016, length), 3.0)
        case 1:
            radius = rng.uniform(0.035, 0.12)
            surface = blob((x, y - radius, z), (radius, radius, radius))
        case 2:
            surface = block(
                (x + 0.03 * outwards, y, z), (rng.uniform(0.04, 0.14), 0.01, rng.uniform(0.04, 0.13))
            )
        case _:
            drop = rng.uniform(0.1, 0.2)
            surface = blob(
                (x + (0.04 + drop) * outwards, y + 0.03, z), (drop, 0.05, rng.uniform(0.1, 0.2)), 5.0
            )
    return _fixed_to(f"{side}_wrist", surface, HAT if rng.random() < 0.5 else BAG)
