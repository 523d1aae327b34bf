"""Textures for cloth, hair, props and ground: from pictures where there are any, else made up."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from hypocap.render.meshes import MATERIAL, TEXTURE_PX
from hypocap.synth.chance import any_of

_PATTERNS = 256
_COLOURS = {
    "black": (22, (0.1, 0.1, 0.11)),
    "charcoal": (9, (0.2, 0.2, 0.22)),
    "grey": (8, (0.5, 0.5, 0.51)),
    "white": (14, (0.88, 0.88, 0.87)),
    "navy": (10, (0.11, 0.14, 0.26)),
    "denim": (9, (0.26, 0.35, 0.5)),
    "pale blue": (4, (0.56, 0.67, 0.82)),
    "khaki": (6, (0.63, 0.56, 0.43)),
    "brown": (4, (0.32, 0.22, 0.15)),
    "olive": (3, (0.3, 0.33, 0.2)),
    "red": (6, (0.68, 0.12, 0.13)),
    "blue": (4, (0.14, 0.3, 0.68)),
}
_PALETTE = np.array([colour for _, colour in _COLOURS.values()])
_PALETTE_ODDS = np.cumsum([odds for odds, _ in _COLOURS.values()])


def cloth_colour(rng: np.random.Generator) -> np.ndarray:
    """Return a colour that people wear: mostly dark or neutral, sometimes any."""
    if rng.random() < 0.2:
        colour = 0.08 + 0.8 * rng.random(3) ** 1.2
        return colour + rng.uniform(0, 0.55) * (colour.mean() - colour)
    colour = _PALETTE[np.searchsorted(_PALETTE_ODDS, rng.random() * _PALETTE_ODDS[-1])]
    return (colour * (rng.uniform(0.8, 1.15) + 0.04 * rng.standard_normal(3))).clip(0.03, 0.95)


def clouds(
    rng: np.random.Generator, across: int, down: int, size: tuple[int, int] = (TEXTURE_PX,) * 2
) -> np.ndarray:
    """Return smooth noise (H, W, 1), of about unit spread, with so many bumps each way."""
    coarse = rng.standard_normal((down, across), np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)[..., None]


def to_bytes(colours: np.ndarray) -> np.ndarray:
    return (colours * 255).clip(0, 255).astype(np.uint8)


def _pattern(rng: np.random.Generator) -> np.ndarray:
    """Return stripes, checks, dots, camouflage, flowers or lettering."""
    first, second, third = (cloth_colour(rng) for _ in range(3))
    y, x = np.mgrid[:TEXTURE_PX, :TEXTURE_PX, :1][:2] / rng.integers(5, 22)
    width, bumps = rng.uniform(0.15, 0.55), int(rng.integers(5, 20))
    match rng.integers(7):
        case 0:
            share = 1.0 * (y % 1 < width)
        case 1:
            share = 1.0 * (x % 1 < width)
        case 2:
            share = 0.5 * (x % 1 < width) + 0.5 * (y % 1 < width)
        case 3:
            share = 1.0 * (np.hypot(x % 1 - 0.5, y % 1 - 0.5) < 0.6 * width)
        case 4 | 5:
            share = 1.0 * (clouds(rng, bumps, bumps) > 0.3)
            first = np.where(clouds(rng, bumps, bumps) > 0.6, third, first)
        case _:
            share = 1.0 * (clouds(rng, 24, 9) > 0) * (np.abs(y % 2 - 1) < 0.5)
    return cv2.GaussianBlur(to_bytes(first + share * (second - first)), (3, 3), 0.6)


@cache
def _made_up() -> tuple[list[np.ndarray], list[np.ndarray], list[np.ndarray]]:
    """Return patterns, grey grains and grey strands."""
    rng = np.random.default_rng(0)
    grey = np.ones(3)
    grains = [
        0.5 + 0.035 * (clouds(rng, 6, 6) + clouds(rng, 16, 16) + clouds(rng, 48, 48)) for _ in range(16)
    ]
    strands = [0.5 + 0.1 * (clouds(rng, 40, 3 + 2 * k) + clouds(rng, 9, 5)) for k in range(8)]
    patterns = [_pattern(rng) for _ in range(_PATTERNS)]
    return patterns, [to_bytes(g * grey) for g in grains], [to_bytes(s * grey) for s in strands]


def material(
    texture: np.ndarray,
    width_m: float,
    colour: np.ndarray | None = None,
    contrast: float = 1.0,
    folds: tuple[float, float] = (0.0, 100.0),
    gloss: float = 0.02,
) -> np.ndarray:
    """Return one material (1,) of an RGB picture that spans `width_m`, dyed so that its mean is `colour`.

    `folds` is their depth, and their fineness in texels a metre.
    """
    if texture.shape[:2] != (TEXTURE_PX, TEXTURE_PX):
        texture = cv2.resize(texture, (TEXTURE_PX, TEXTURE_PX), interpolation=cv2.INTER_LINEAR)
    mean = np.array(cv2.mean(texture)[:3])
    tint = 1 / 255 if colour is None else colour / (mean + 4)
    return np.array([(texture, mean, tint, contrast, TEXTURE_PX / width_m, *folds, gloss)], MATERIAL)


def join_materials(materials: Sequence[np.ndarray]) -> np.ndarray:
    """Concatenate materials as bytes, which is far quicker than field by field."""
    return np.concatenate([part.view(np.uint8) for part in materials]).view(MATERIAL)


def grain(rng: np.random.Generator) -> np.ndarray:
    return any_of(rng, _made_up()[1])


def strands(rng: np.random.Generator) -> np.ndarray:
    return any_of(rng, _made_up()[2])


def pattern(rng: np.random.Generator) -> np.ndarray:
    return any_of(rng, _made_up()[0])


def patch(rng: np.random.Generator, photo: np.ndarray, side_px: int = TEXTURE_PX) -> np.ndarray:
    """Return a random square of a photo, or as much of one as it holds."""
    top, left = (int(rng.integers(max(side - side_px, 0) + 1)) for side in photo.shape[:2])
    return photo[top : top + side_px, left : left + side_px]


def cloth(
    rng: np.random.Generator, fabrics: Sequence[np.ndarray], patterned: float, creased: float
) -> np.ndarray:
    """Return a garment's material; `patterned` is the chance of a print and `creased` scales its folds."""
    folds = (creased * rng.uniform(0.1, 0.5), rng.uniform(110, 300))
    gloss = 0.015 if rng.random() < 0.8 else rng.uniform(0.03, 0.12)
    if len(fabrics) and rng.random() < 0.4 + patterned:
        contrast = rng.uniform(0.4, 0.7 + patterned)
        return material(any_of(rng, fabrics), rng.uniform(0.2, 0.55), None, min(contrast, 1), folds, gloss)
    if rng.random() < patterned:
        return material(pattern(rng), rng.uniform(0.15, 0.6), None, rng.uniform(0.5, 1), folds, gloss)
    return material(grain(rng), rng.uniform(0.2, 0.6), cloth_colour(rng), rng.uniform(0.2, 1), folds, gloss)
