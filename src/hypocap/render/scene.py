"""A picture of meshes before a backdrop, and what each of its samples sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from hypocap.geometry.rotations import skew
from hypocap.render.lookups import FOLDS_PX
from hypocap.render.meshes import Light, Mesh
from hypocap.render.raster import (
    FACE_BITS,
    FACE_MASK,
    corner_weights,
    empty_buffers,
    interpolate,
    kernel,
    rasterise,
    to_screen,
)
from hypocap.render.shading import SAMPLES, Stage, paint_contacts, shade_ground, shade_solid

_SUN_DISTANCE_M = 200.0
_SHADOW_TEXEL_M, _MAX_SHADOW_PX = 0.016, 512
_SILHOUETTE_PX = 48


@dataclass(frozen=True)
class Picture:
    """A rendered picture. Meshes are named by their place in the list that was drawn."""

    rgb: np.ndarray
    meshes: Sequence[Mesh]
    screens: list[np.ndarray]
    windows: list[tuple[int, int, int, int]]
    nearness: np.ndarray
    labels: np.ndarray

    def owners(self) -> np.ndarray:
        """Return the mesh that each pixel (H, W) sees, or -1."""
        return self.labels[::SAMPLES, ::SAMPLES] >> FACE_BITS

    def visible_box(self, mesh: int) -> np.ndarray:
        """Return the box, in pixels, around what is seen of a mesh; NaN if nothing is."""
        x0, y0, x1, y1 = self.windows[mesh]
        seen = self.labels[y0:y1, x0:x1] >> FACE_BITS == mesh
        if not seen.any():
            return np.full(4, np.nan)
        x, y, width, height = cv2.boundingRect(seen.view(np.uint8))
        return np.array([x0 + x, y0 + y, x0 + x + width, y0 + y + height]) / SAMPLES

    def visibility(self, mesh: int) -> float:
        """Return the share of a mesh's silhouette that is inside the picture and not hidden."""
        screen = self.screens[mesh]
        points = screen[::4, :2] / np.maximum(screen[::4, 2:], 0.2)
        low, step = points.min(0), np.ptp(points, axis=0) / _SILHOUETTE_PX
        shifted = np.array([[1, 0, -low[0], 0], [0, 1, -low[1], 0], [0, 0, 1, 0]])
        cell_from_sample = shifted / np.append(step, 1)[:, None]
        nearness, labels = empty_buffers(_SILHOUETTE_PX, _SILHOUETTE_PX)
        rasterise(to_screen(cell_from_sample, screen), self.meshes[mesh].rough_faces, 0, nearness, labels)
        samples = np.floor(low + (np.argwhere(labels >= 0)[:, ::-1] + 0.5) * step).astype(int)
        x, y = samples[((samples >= 0) & (samples < self.labels.shape[::-1])).all(1)].T
        # A cell can fall just off the silhouette at full resolution; only something nearer hides it.
        owner = self.labels[y, x] >> FACE_BITS
        hidden = (owner != mesh) & (self.nearness[y, x] * screen[:, 2].max() > 1) & ~self._is_ground(owner)
        return float((~hidden).sum() / max(len(samples), 1))

    def surface(self, mesh: int, pixels: np.ndarray) -> np.ndarray:
        """Return (P, 5) at pixel corners (P, 2): a mesh's template xyz, its depth, and 1; zeros off it."""
        part = self.meshes[mesh]
        return _surface(self.nearness, self.labels, mesh, self.screens[mesh], part.faces, part.places, pixels)

    def _is_ground(self, owner: np.ndarray) -> np.ndarray:
        return np.array([mesh.ground for mesh in self.meshes] + [False])[owner]


def render(
    meshes: Sequence[Mesh],
    light: Light,
    backdrop: np.ndarray,
    intrinsics: np.ndarray,
    camera_from_world: np.ndarray,
    contacts: np.ndarray,
) -> Picture:
    """Draw meshes over an RGB backdrop. `contacts` (S, 5) are soft shadows: x, y, z, radius and strength."""
    height, width = backdrop.shape[:2]
    screen_from_world = np.diag([SAMPLES, SAMPLES, 1.0]) @ intrinsics @ camera_from_world[:3]
    rays = np.linalg.inv(screen_from_world[:, :3])
    nearness, labels = empty_buffers(width * SAMPLES, height * SAMPLES)
    screens = [to_screen(screen_from_world, mesh.vertices) for mesh in meshes]
    windows = [rasterise(screens[i], mesh.faces, i, nearness, labels) for i, mesh in enumerate(meshes)]

    backdrop = np.ascontiguousarray(backdrop)
    casters = [m for m, window in zip(meshes, windows, strict=True) if not m.ground and window[2] > 0]
    stage = Stage(
        nearness,
        labels,
        float(intrinsics[0, 0] * SAMPLES),
        tuple(-rays @ screen_from_world[:, 3]),
        *_shadows(casters, np.array(light.sun_direction)),
        _folds(),
        tuple(backdrop[::16, ::16].mean((0, 1)) / 255),
        backdrop,
        np.zeros((height, width), np.float32),
    )
    paint_contacts(stage.contact, contacts.astype(np.float64), screen_from_world, rays, stage)
    image = backdrop.astype(np.float32)
    for i, mesh in enumerate(meshes):
        if mesh.ground:
            shade_ground(image, stage, light, i, windows[i], rays, mesh.materials)
        elif windows[i][2] > 0:
            geometry = (
                screens[i],
                mesh.vertices,
                mesh.normals,
                mesh.places,
                mesh.weave,
                mesh.faces,
                mesh.slots,
            )
            shade_solid(image, stage, light, i, windows[i], geometry, mesh.materials, mesh.cut)
    return Picture(cv2.convertScaleAbs(image), meshes, screens, windows, nearness, labels)


def _shadows(casters: Sequence[Mesh], to_sun: np.ndarray) -> tuple[np.ndarray, np.ndarray, float]:
    """Return the sun's view of the casters, the matrix that projects into it, and a texel's size."""
    right = np.array([to_sun[2], 0, -to_sun[0]]) / np.hypot(to_sun[0], to_sun[2])
    axes = np.array([right, skew(right) @ to_sun, -to_sun])
    samples = [mesh.vertices[:: 1 + len(mesh.vertices) // 200] for mesh in casters]
    points = axes @ np.concatenate(samples or [np.zeros((1, 3))]).T
    low, high = points.min(1), points.max(1)
    extent_m = float((high - low)[:2].max()) * 1.1 + 0.5
    side = min(int(extent_m / _SHADOW_TEXEL_M), _MAX_SHADOW_PX)
    focal = side * _SUN_DISTANCE_M / extent_m
    lens = np.array([[focal, 0, side / 2], [0, focal, side / 2], [0, 0, 1]])
    shadow_from_world = lens @ np.column_stack([axes, [0, 0, _SUN_DISTANCE_M] - (low + high) / 2])
    nearness, labels = empty_buffers(side, side)
    for mesh in casters:
        rasterise(to_screen(shadow_from_world, mesh.vertices), mesh.rough_faces, 0, nearness, labels)
    return nearness, shadow_from_world, extent_m / side


@cache
def _folds() -> np.ndarray:
    """Return the slopes of creased cloth: long ridges of noise, in two directions."""
    rng = np.random.default_rng(0)

    def noise(across: int, down: int) -> np.ndarray:
        coarse = rng.standard_normal((down, across), np.float32)
        return cv2.resize(coarse, (FOLDS_PX, FOLDS_PX), interpolation=cv2.INTER_CUBIC)

    share = np.clip(0.5 + noise(5, 5), 0, 1)
    relief = share * np.sqrt(noise(5, 18) ** 2 + 0.05) + (1 - share) * np.sqrt(noise(16, 4) ** 2 + 0.05)
    down, across = np.gradient(relief)
    tilts = np.stack([across, down, 0.7 * (across - down)], -1)
    return (0.6 * tilts / tilts.std()).clip(-1.5, 1.5).astype(np.float32)


@kernel
def _surface(
    nearness: np.ndarray,
    labels: np.ndarray,
    mesh: int,
    screen: np.ndarray,
    faces: np.ndarray,
    places: np.ndarray,
    pixels: np.ndarray,
) -> np.ndarray:
    found = np.zeros((len(pixels), 5), np.float32)
    for index in range(len(pixels)):
        x, y = pixels[index, 0] * SAMPLES, pixels[index, 1] * SAMPLES
        if labels[y, x] >> FACE_BITS == mesh:
            face = labels[y, x] & FACE_MASK
            place = interpolate(places, faces, face, corner_weights(screen, faces, face, x + 0.5, y + 0.5))
            found[index, 0], found[index, 1], found[index, 2] = place
            found[index, 3], found[index, 4] = 1 / nearness[y, x], 1
    return found
