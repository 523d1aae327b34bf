"""The place where a clip happens: a backdrop all around, the ground, props and light."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from hypocap.geometry.arrays import length, unit
from hypocap.geometry.cameras import unproject
from hypocap.render.meshes import MATERIAL, Light, Mesh
from hypocap.synth import props, surroundings
from hypocap.synth.crowd import Actor, is_clear, spot_in_view
from hypocap.synth.filming import CameraPath
from hypocap.synth.terrain import Terrain
from hypocap.synth.textures import grain, material

_MAP_STEP_PX = 8


@dataclass(frozen=True)
class Dome:
    """A photo thrown from one point onto a floor and a dome, so that it shifts as a place does."""

    photo: np.ndarray
    projector: np.ndarray
    """(4, 4): its pose in the world."""
    radius_m: float
    px_per_rad: float
    centre_px: np.ndarray

    def view(
        self, size: tuple[int, int], intrinsics: np.ndarray, world_from_camera: np.ndarray
    ) -> np.ndarray:
        """Return what a camera sees of it."""
        columns, rows = (-(-side // _MAP_STEP_PX) + 2 for side in size)
        pixels = (np.mgrid[:rows, :columns][::-1].reshape(2, -1).T - 0.5) * _MAP_STEP_PX
        rays = unit(unproject(pixels, intrinsics) @ world_from_camera[:3, :3].T)
        eye = world_from_camera[:3, 3] - self.projector[:3, 3]
        along = rays @ eye
        to_dome = np.sqrt(along**2 + self.radius_m**2 - eye @ eye) - along
        to_floor = max(world_from_camera[1, 3], 0.2) / (-rays[:, 1]).clip(1e-6)
        directions = unit(eye + rays * np.minimum(to_dome, to_floor)[:, None]) @ self.projector[:3, :3]
        # The photo wraps a cylinder, whose far side mirrors the near one, which leaves no seam.
        x, y, z = directions.T
        angles = np.column_stack([np.arctan2(x, np.abs(z)), y / np.hypot(x, z).clip(0.3)])
        coarse = self.centre_px + self.px_per_rad * angles
        fine = cv2.resize(
            coarse.reshape(rows, columns, 2).astype(np.float32), None, fx=_MAP_STEP_PX, fy=_MAP_STEP_PX
        )
        fine = fine[_MAP_STEP_PX : _MAP_STEP_PX + size[1], _MAP_STEP_PX : _MAP_STEP_PX + size[0]]
        return cv2.remap(self.photo, fine, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)


@dataclass(frozen=True)
class Landscape:
    dome: Dome
    terrain: Terrain
    meshes: list[Mesh]
    light: Light


def sample_landscape(
    rng: np.random.Generator, photos: Sequence[np.ndarray], camera: CameraPath, actors: Sequence[Actor]
) -> Landscape:
    """Return rolling ground before a photo or, half the time that there are photos, the photo's own floor."""
    photo = surroundings.scenery(rng, photos)
    photo = np.ascontiguousarray(photo[:, ::-1]) if rng.random() < 0.5 else photo
    modelled = not len(photos) or rng.random() < 0.5
    paths = [camera.eye, *(actor.path for actor in actors)]
    reach_m = max(float(np.abs(path[:, ::2]).max()) for path in paths) + rng.uniform(2, 8)
    slope = rng.uniform(0.02, 0.16) if modelled and rng.random() < 0.75 else 0.0
    terrain = Terrain.sample(rng, reach_m, slope)
    # A hill must not swallow a low camera.
    headroom = (camera.eye[:, 1] - 0.3) / terrain.height_at(camera.eye).clip(1e-6)
    terrain = Terrain(terrain.heights * np.clip(headroom.min(), 0, 1), reach_m)

    middle = len(camera.eye) // 2
    pose, lens = camera.world_from_camera[middle], camera.intrinsics[middle]
    room = np.array(photo.shape[1::-1])
    px_per_rad = (room / np.arctan(lens[:2, 2] / lens[0, 0]) / 2).min() * rng.uniform(0.75, 1.5)
    centre_px = room * [rng.uniform(0.3, 0.7), rng.uniform(0.55, 0.75) if modelled else 0.55]
    radius_m = float(length(camera.eye - pose[:3, 3]).max()) + camera.distance_m * rng.uniform(2, 4) + 4
    dome = Dome(photo, pose, radius_m, px_per_rad, centre_px)

    materials = surroundings.ground_material(rng, photo) if modelled else np.zeros(0, MATERIAL)
    meshes = _props(rng, photos, camera, actors, terrain)
    if modelled and rng.random() < 0.4:
        meshes.append(_grass(rng, camera, terrain))
    meshes.append(props.solid(terrain.surface(), materials, np.zeros(3), ground=True))
    return Landscape(dome, terrain, meshes, surroundings.sample_light(rng, photo, -pose[:3, 2]))


def _props(
    rng: np.random.Generator,
    photos: Sequence[np.ndarray],
    camera: CameraPath,
    actors: Sequence[Actor],
    terrain: Terrain,
) -> list[Mesh]:
    meshes = []
    for _ in range(rng.integers(0, 9)):
        spot = spot_in_view(rng, camera, int(rng.integers(len(camera.eye))), 1.4)
        kind = rng.random()
        room_m = 0.15 if kind < 0.45 else 1.1
        clear = is_clear(spot[None] + [0, 1, 0], room_m, actors, camera)
        if not clear or np.abs(spot).max() > terrain.reach_m:
            continue
        spot[1] = terrain.height_at(spot) - 0.03
        leaves = material(
            grain(rng), 0.7, np.array([0.2, 0.32, 0.14]) * rng.uniform(0.6, 1.4), 3.0, (0.9, 150.0)
        )
        if kind < 0.45:
            height_m = rng.choice([0.9, 3.2, 5.0])
            post = props.post(rng.uniform(0.04, 0.14), height_m)
            meshes.append(props.solid(post, props.finish(rng, ()), spot))
            if height_m > 3 and kind < 0.15 and camera.eye[:, 1].max() < 2.2:
                crown = props.lump(rng, rng.uniform(0.7, 1.2), height_m + 0.5)
                meshes.append(props.solid(crown, leaves, spot))
        elif kind < 0.58:
            meshes.append(props.solid(props.lump(rng, rng.uniform(0.3, 0.7), 0.25), leaves, spot))
        else:
            surface = props.seat(rng, 0.45) if kind < 0.7 else props.obstacle(rng, rng.uniform(0.5, 1.5))
            meshes.append(props.solid(surface, props.finish(rng, photos), spot, rng.uniform(0, 2 * np.pi)))
    return meshes


def _grass(rng: np.random.Generator, camera: CameraPath, terrain: Terrain) -> Mesh:
    tufts = rng.normal(0, min(0.5 * camera.distance_m, 6), (int(rng.integers(20, 90)), 1, 3))
    roots = tufts + rng.normal(0, 0.07, (len(tufts), 12, 3))
    roots = roots.reshape(-1, 3).clip(-terrain.reach_m, terrain.reach_m)
    roots[:, 1] = terrain.height_at(roots)
    colour = np.array([rng.uniform(0.3, 0.6), 0.55, 0.22]) * rng.uniform(0.7, 1.1)
    return props.solid(props.grass(rng, roots), material(grain(rng), 1.0, colour), np.zeros(3))
