"""What a shader reads at one point: textures, the shadow map, and the depths around it."""

import math

import numpy as np

from hypocap.render.meshes import TEXTURE_PX
from hypocap.render.raster import (
    Vector,
    inlined,
    mixed,
    row,
    saturate,
)

FOLDS_PX = 128
_HOLLOW_REACH_M = 0.09
_HOLLOW_TAPS = ((0.9, 0.15), (-0.3, 0.6), (0.18, 0.25))


@inlined
def texel(texture: np.ndarray, x: int, y: int) -> Vector:
    return row(texture[np.uint32(y)], x)


@inlined
def bilinear(texture: np.ndarray, u: float, v: float, side: int) -> Vector:
    """Read a square texture that repeats in mirror image, so that any picture tiles."""
    last = side - 1.001
    u, v = u / (2 * last), v / (2 * last)
    u, v = abs(u - math.floor(u) - 0.5) * 2 * last, abs(v - math.floor(v) - 0.5) * 2 * last
    x, y = int(u), int(v)
    upper = mixed(texel(texture, x, y), texel(texture, x + 1, y), u - x)
    return mixed(upper, mixed(texel(texture, x, y + 1), texel(texture, x + 1, y + 1), u - x), v - y)


@inlined
def albedo_at(material: np.ndarray, u_m: float, v_m: float, pixel_m: float) -> Vector:
    density, tint, mean = material["texels_per_m"], material["tint"], material["mean"]
    colour: Vector = np.float64(mean[0]), np.float64(mean[1]), np.float64(mean[2])
    contrast = material["contrast"] * min(1.0, 2 / (density * pixel_m))
    if contrast > 0.02:
        detail = bilinear(material["texture"], u_m * density + 31, v_m * density, TEXTURE_PX)
        colour = mixed(colour, detail, contrast)
    return colour[0] * tint[0], colour[1] * tint[1], colour[2] * tint[2]


@inlined
def sunlit(shadow_map: np.ndarray, seen: Vector, bias_m: float, spread: float) -> float:
    """Return the share of the sun that reaches a point, given in the shadow map's homogeneous pixels."""
    x, y, side = seen[0] / seen[2], seen[1] / seen[2], len(shadow_map)
    if not (spread < x < side - spread - 1 and spread < y < side - spread - 1):
        return 1.0
    limit, lit = 1 / (seen[2] - bias_m), 0
    for dx, dy in ((0.8, 0.3), (-0.8, -0.3), (-0.3, 0.8), (0.3, -0.8), (0.0, 0.0)):
        lit += shadow_map[np.uint32(y + dy * spread), np.uint32(x + dx * spread)] < limit
    return lit / 5


@inlined
def _clamped(values: np.ndarray, x: int, y: int) -> float:
    height, width = values.shape
    return values[np.uint32(min(max(y, 0), height - 1)), np.uint32(min(max(x, 0), width - 1))]


@inlined
def hollowness(nearness: np.ndarray, x: int, y: int, focal: float) -> float:
    """Return how far a sample lies behind pairs of its neighbours; any plane gives 0."""
    near = nearness[y, x]
    metres = 1 / (near * near)
    reach, total = _HOLLOW_REACH_M * focal * near, 0.0
    for across, down in _HOLLOW_TAPS:
        dx, dy = int(across * reach), int(down * reach)
        one, other = _clamped(nearness, x + dx, y + dy), _clamped(nearness, x - dx, y - dy)
        ahead_m, opposite_m = (one - near) * metres, (other - near) * metres
        total += saturate((max(ahead_m, -0.03) + max(opposite_m, -0.03)) * 14) * (
            max(ahead_m, opposite_m) < 0.4
        )
    return total / len(_HOLLOW_TAPS)
