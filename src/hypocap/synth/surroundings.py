"""Backdrops, the ground's material, and light that suits them."""

from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from hypocap.geometry.arrays import unit
from hypocap.render.meshes import Light
from hypocap.synth.chance import any_of
from hypocap.synth.textures import cloth_colour, clouds, grain, material, patch, pattern, to_bytes

_MADE_UP_VIEWS = 128
_GROUND_COLOURS = np.array(
    [
        (0.33, 0.43, 0.2),
        (0.4, 0.4, 0.41),
        (0.31, 0.31, 0.33),
        (0.62, 0.6, 0.56),
        (0.55, 0.44, 0.32),
        (0.85, 0.87, 0.9),
    ]
)


def scenery(rng: np.random.Generator, photos: Sequence[np.ndarray]) -> np.ndarray:
    """Return one of the photos or, without any, a made-up view of buildings and trees."""
    return any_of(rng, photos) if len(photos) else _made_up_view(int(rng.integers(_MADE_UP_VIEWS)))


@cache
def _made_up_view(seed: int) -> np.ndarray:
    rng = np.random.default_rng(seed)
    width, height = size = 320, 240
    sky = np.array([0.6, 0.72, 0.9]) + rng.random() * np.array([0.25, 0.14, -0.02])
    view = np.empty((height, width, 3), np.uint8)
    view[:] = to_bytes(sky * rng.uniform(0.7, 1.05))
    for _ in range(rng.integers(6, 22)):
        left, top, wide = rng.integers((0, 10, 8), (width, 170, 90)).tolist()
        colour = (255 * (0.5 * cloth_colour(rng) + rng.uniform(0.05, 0.4))).tolist()
        if rng.random() < 0.35:
            green = rng.uniform(0.5, 1.3) * np.array([60, 90, 45])
            cv2.circle(view, (left, top + 40), wide // 2, green.tolist(), cv2.FILLED)
            continue
        wall, step = view[top:, left : left + wide], int(rng.integers(7, 24))
        wall[:] = colour
        windows = np.indices(wall.shape[:2]) % step > step // 2
        wall[windows.all(0)] //= 2
    view[int(height * rng.uniform(0.65, 0.8)) :] = to_bytes(any_of(rng, list(_GROUND_COLOURS)))
    mottle = 1 + 0.06 * clouds(rng, 12, 9, size) + 0.06 * clouds(rng, 110, 80, size)
    return cv2.convertScaleAbs(cv2.GaussianBlur(view, (3, 3), 0.7) * mottle)


def backdrop(rng: np.random.Generator, photo: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Return a random view of (width, height) from within a photo, perhaps mirrored."""
    room = np.array(photo.shape[1::-1])
    window = ((room / size).min() * rng.uniform(0.55, 1.0) * np.array(size)).astype(int).clip(1)
    left, top = rng.integers(room - window + 1)
    view = cv2.resize(photo[top : top + window[1], left : left + window[0]], size)
    return cv2.flip(view, 1) if rng.random() < 0.5 else view


def ground_material(rng: np.random.Generator, photo: np.ndarray) -> np.ndarray:
    """Return the foot of a photo, paving, or plain grass, tarmac, sand or snow."""
    kind, blotches = rng.random(), (rng.uniform(0.02, 0.14), 1.0)
    if kind < 0.5:
        texture = patch(rng, photo[-max(len(photo) // 5, 1) :])
        return material(texture, rng.uniform(1.5, 5), None, rng.uniform(0.4, 1), blotches)
    colour = any_of(rng, list(_GROUND_COLOURS)) * rng.uniform(0.75, 1.1)
    if kind < 0.68:
        return material(pattern(rng), rng.uniform(2, 6), colour, rng.uniform(0.05, 0.2), blotches)
    return material(grain(rng), rng.uniform(0.8, 3), colour, rng.uniform(0.5, 1.5), blotches)


def sample_light(rng: np.random.Generator, view: np.ndarray, to_camera: np.ndarray) -> Light:
    """Return sunshine, cloud or indoor light, with some of a backdrop's brightness and colour."""
    mean = np.array(cv2.mean(view[::8, ::8])[:3]) / 255 + 0.03
    cast = (mean / mean.mean()) ** rng.uniform(0.1, 0.7)
    exposure = cast * (mean.mean() / 0.48) ** rng.uniform(0.3, 1.1) * np.exp(rng.normal(0.12, 0.28))
    warmth = np.array([1.0, 0, -1.3]) * rng.normal(0.04, 0.06)
    sunny = rng.random() < 0.4
    sun, sky = (
        (rng.uniform(0.7, 1.5), rng.uniform(0.25, 0.55))
        if sunny
        else (rng.uniform(0.15, 0.6), rng.uniform(0.45, 0.85))
    )
    sun_direction = rng.standard_normal(3) + 0.6 * to_camera
    sun_direction[1] = rng.uniform(0.4, 2.2)
    return Light(
        sun_direction=tuple(unit(sun_direction)),
        sun=tuple(sun * exposure * (1 + warmth)),
        fill_direction=tuple(unit(rng.standard_normal(3) + to_camera)),
        fill=tuple(rng.uniform(0.05, 0.45) * exposure),
        sky=tuple(sky * exposure * (1 - warmth / 2)),
        bounce=tuple(sky * rng.uniform(0.15, 0.6) * exposure * cast),
        softness_m=rng.uniform(0.01, 0.02) if sunny else rng.uniform(0.03, 0.07),
        occlusion=rng.uniform(0.35, 0.75),
        haze=0.01 + 0.17 * rng.random() ** 2,
    )


def contact_shadows(joints: np.ndarray, ground_y: np.ndarray) -> np.ndarray:
    """Return spots (S, 5) for `render`, under those body joints (N, 22, 3) that are near the ground (N,)."""
    height = (joints[..., 1] - ground_y[:, None]).clip(0)
    radius, strength = 0.2 + 0.5 * height, 0.75 * np.exp(-height / 0.22)
    radius[:, 0], strength[:, 0] = 0.7, 0.35
    spots = np.dstack([joints[..., 0], joints[..., 1] - height, joints[..., 2], radius, strength])
    return spots[strength > 0.2]
