"""Colours for the samples that `raster` labelled: textures, folds, light, shadows and occlusion."""

import math
from typing import NamedTuple

import numpy as np

from hypocap.render.garments import BY_CUT, HAIR, SKIN, Cut, face_colour, garment_at
from hypocap.render.lookups import FOLDS_PX, albedo_at, bilinear, hollowness, sunlit, texel
from hypocap.render.meshes import Light
from hypocap.render.raster import (
    FACE_BITS,
    FACE_MASK,
    Vector,
    added,
    corner_weights,
    dot,
    inlined,
    interpolate,
    kernel,
    mixed,
    moved,
    row,
    saturate,
    scaled,
    unit,
)

SAMPLES = 2
"""Samples along each side of a pixel. Those on one surface share one colour, so only edges cost more."""


class Stage(NamedTuple):
    """What the shaders of one picture share. Its lengths in the picture are counted in samples."""

    nearness: np.ndarray
    labels: np.ndarray
    focal: float
    eye: Vector
    shadow_map: np.ndarray
    shadow_from_world: np.ndarray
    shadow_texel_m: float
    folds: np.ndarray
    """(FOLDS_PX, FOLDS_PX, 3): tilts of the normal, which tile."""
    veil: Vector
    backdrop: np.ndarray
    contact: np.ndarray
    """(H, W): how much nearby feet darken the ground."""


@inlined
def _displayed(albedo: float, light: float, glint: float) -> float:
    """Light an albedo, taking a display's gamma as 2, and roll the highlights off as a camera does."""
    level = math.sqrt(albedo * albedo * light + glint)
    over = min(max(level - 0.75, 0.0), 0.5)
    return level - over * over


@inlined
def _lit(albedo: Vector, light: Vector, glint: Vector) -> Vector:
    return (
        _displayed(albedo[0], light[0], glint[0]),
        _displayed(albedo[1], light[1], glint[1]),
        _displayed(albedo[2], light[2], glint[2]),
    )


@inlined
def _add_sample(image: np.ndarray, backdrop: np.ndarray, x: int, y: int, colour: Vector, count: int) -> None:
    for channel in range(3):
        change = min(colour[channel], 1.0) * 255 - backdrop[y, x, channel]
        image[y, x, channel] += change * count / SAMPLES**2


@inlined
def _alike(nearness: np.ndarray, labels: np.ndarray, x: int, y: int, mesh: int) -> tuple[int, int, int, bool]:
    """Return how many of a pixel's samples see a mesh, one of them, and whether they lie on one surface."""
    count, found_x, found_y, nearest, farthest = 0, 0, 0, 0.0, 1e9
    for sample_y in range(y * SAMPLES, (y + 1) * SAMPLES):
        for sample_x in range(x * SAMPLES, (x + 1) * SAMPLES):
            if labels[sample_y, sample_x] >> FACE_BITS == mesh:
                count, found_x, found_y = count + 1, sample_x, sample_y
                near = nearness[sample_y, sample_x]
                nearest, farthest = max(nearest, near), min(farthest, near)
    return count, found_x, found_y, nearest - farthest < 0.04 * nearest * farthest


@kernel
def shade_solid(
    image: np.ndarray,
    stage: Stage,
    light: Light,
    mesh: int,
    window: tuple[int, int, int, int],
    geometry: tuple[np.ndarray, ...],
    materials: np.ndarray,
    cut: Cut,
) -> None:
    """Blend a person or prop into `image` (H, W, 3), which starts as the backdrop."""
    screen, vertices, normals, places, weaves, faces, slots = geometry
    nearness, labels, folds, backdrop = stage.nearness, stage.labels, stage.folds, stage.backdrop
    shadow_map, shadow_from_world = stage.shadow_map, stage.shadow_from_world
    spread = max(light.softness_m / stage.shadow_texel_m, 1.0)
    for y in range(window[1] // SAMPLES, (window[3] + SAMPLES - 1) // SAMPLES):
        for x in range(window[0] // SAMPLES, (window[2] + SAMPLES - 1) // SAMPLES):
            count, sx, sy, whole = _alike(nearness, labels, x, y, mesh)
            for sample in range(min(count, 1) if whole else SAMPLES**2):
                if not whole:
                    count, sx, sy = 1, x * SAMPLES + sample % SAMPLES, y * SAMPLES + sample // SAMPLES
                    if labels[sy, sx] >> FACE_BITS != mesh:
                        continue
                face, pixel_m = labels[sy, sx] & FACE_MASK, SAMPLES / (nearness[sy, sx] * stage.focal)
                weights = corner_weights(screen, faces, face, sx + 0.5, sy + 0.5)
                point, place = (
                    interpolate(vertices, faces, face, weights),
                    interpolate(places, faces, face, weights),
                )
                u_m, v_m, shade = interpolate(weaves, faces, face, weights)
                slot = garment_at(place, cut) if slots[face] == BY_CUT else slots[face]
                material = materials[slot]
                albedo = scaled(albedo_at(material, u_m, v_m, pixel_m), shade)
                if slots[face] == BY_CUT and slot == SKIN and place[1] > 0.5:
                    hair = albedo_at(materials[HAIR], u_m, v_m, pixel_m)
                    albedo = face_colour(place, albedo, hair, cut, pixel_m / 2)

                smooth = unit(interpolate(normals, faces, face, weights))
                density = material["folds_per_m"]
                tilt = bilinear(folds, (u_m + place[2]) * density, (v_m + 0.3 * u_m) * density, FOLDS_PX)
                normal = unit(added(smooth, tilt, material["folds"]))
                crease = 1 - material["folds"] * saturate(-tilt[1]) * 0.7

                sun = saturate((dot(normal, light.sun_direction) + 0.12) / 1.12)
                if sun > 0:
                    lift_m = spread * stage.shadow_texel_m
                    seen = moved(shadow_from_world, added(point, smooth, lift_m))
                    sun *= sunlit(shadow_map, seen, 0.015 + lift_m, spread)
                openness = (1 - light.occlusion * hollowness(nearness, sx, sy, stage.focal)) * crease
                ambient = mixed(light.bounce, light.sky, 0.5 + 0.5 * normal[1])
                ambient = added(ambient, light.fill, saturate(dot(normal, light.fill_direction)))
                total = added(scaled(ambient, openness * openness), light.sun, sun * crease)

                to_eye = unit(added(stage.eye, point, -1.0))
                highlight = saturate(dot(normal, unit(added(to_eye, light.sun_direction, 1.0)))) ** 24
                sheen = (1 - saturate(dot(normal, to_eye))) ** 3
                glint = added(scaled(light.sun, highlight * sun), ambient, 0.5 * sheen * openness)
                colour = _lit(albedo, total, added(scaled(glint, material["gloss"]), total, 0.004))
                _add_sample(image, backdrop, x, y, mixed(colour, stage.veil, light.haze), count)


@kernel
def shade_ground(
    image: np.ndarray,
    stage: Stage,
    light: Light,
    mesh: int,
    window: tuple[int, int, int, int],
    rays: np.ndarray,
    materials: np.ndarray,
) -> None:
    """Blend the ground into `image`. `rays` (3, 3) takes a sample to its direction in the world, at z = 1."""
    nearness, labels, backdrop, contact = stage.nearness, stage.labels, stage.backdrop, stage.contact
    shadow_map, shadow_from_world = stage.shadow_map, stage.shadow_from_world
    spread = max(1.5 * light.softness_m / stage.shadow_texel_m, 1.0)
    direct = light.sun[1] * max(light.sun_direction[1], 0.0)
    sun_share = direct / (direct + light.sky[1])
    for y in range(window[1] // SAMPLES, (window[3] + SAMPLES - 1) // SAMPLES):
        for x in range(window[0] // SAMPLES, (window[2] + SAMPLES - 1) // SAMPLES):
            count, sx, sy, _ = _alike(nearness, labels, x, y, mesh)
            if count == 0:
                continue
            depth_m, sample = 1 / nearness[sy, sx], (sx + 0.5, sy + 0.5, 1.0)
            ray = dot(row(rays, 0), sample), dot(row(rays, 1), sample), dot(row(rays, 2), sample)
            point = added(stage.eye, ray, depth_m)
            shadow = 1 - sunlit(shadow_map, moved(shadow_from_world, point), 0.0, spread)
            brightness = math.sqrt(1 - sun_share * shadow) * (1 - light.occlusion * contact[y, x])
            colour = scaled(texel(backdrop, x, y), 1 / 255)
            if len(materials):
                pixel_m = SAMPLES * depth_m / (stage.focal * math.sqrt(abs(ray[1]) + 1e-3))
                colour = albedo_at(materials[0], point[0], point[2], pixel_m)
                patches = bilinear(stage.folds, point[0] * 5 + point[2] * 2, point[2] * 6, FOLDS_PX)
                brightness *= 1 + materials[0]["folds"] * patches[0]
            _add_sample(image, backdrop, x, y, scaled(colour, brightness), count)


@kernel
def paint_contacts(
    contact: np.ndarray, spots: np.ndarray, screen_from_world: np.ndarray, rays: np.ndarray, stage: Stage
) -> None:
    """Darken `contact` (H, W) around spots (S, 5) on the ground: x, y, z, radius and strength."""
    height, width = contact.shape
    for index in range(len(spots)):
        centre, radius_m, strength = row(spots, index), spots[index, 3], spots[index, 4]
        u, v, depth_m = moved(screen_from_world, centre)
        if depth_m < 0.3:
            continue
        u, v, reach = (
            u / depth_m / SAMPLES,
            v / depth_m / SAMPLES,
            1.3 * radius_m * stage.focal / depth_m / SAMPLES,
        )
        for y in range(max(int(v - reach), 0), min(int(v + reach) + 1, height)):
            for x in range(max(int(u - reach), 0), min(int(u + reach) + 1, width)):
                sample = (x + 0.5) * SAMPLES, (y + 0.5) * SAMPLES, 1.0
                ray = dot(row(rays, 0), sample), dot(row(rays, 1), sample), dot(row(rays, 2), sample)
                if ray[1] < -1e-4:
                    away = added(added(stage.eye, ray, (centre[1] - stage.eye[1]) / ray[1]), centre, -1.0)
                    dark = strength * saturate(1 - dot(away, away) / radius_m**2) ** 3
                    contact[y, x] += dark * (1 - contact[y, x])
