"""The paths and lenses of cameras."""

from dataclasses import dataclass

import numpy as np

from hypocap.geometry.arrays import cross, length, unit
from hypocap.synth.chance import log_uniform, wander
from hypocap.synth.stances import turn

_PERSON_M, _SMALLEST_PX, _FARTHEST_M = 1.7, 32, 40.0
_SHAKE = {"hand-held": 1.0, "walking": 0.6, "following": 0.3, "panning": 0.1}


@dataclass(frozen=True)
class CameraPath:
    """T frames of one camera."""

    kind: str
    world_from_camera: np.ndarray
    """(T, 4, 4)"""
    intrinsics: np.ndarray
    """(T, 3, 3)"""
    distance_m: float
    """How far away the people mostly are."""

    @property
    def eye(self) -> np.ndarray:
        return self.world_from_camera[:, :3, 3]


def film(
    rng: np.random.Generator, kind: str, size: tuple[int, int], times: np.ndarray, star: np.ndarray
) -> CameraPath:
    """Return a camera of one kind. `star` (T, 3) is the path of a person who passes the origin."""
    width, height = size
    focal_px = np.hypot(width, height) * log_uniform(rng, 0.5, 1.1 if kind == "walking" else 1.7)
    if kind == "surveillance":
        person_px = float(log_uniform(rng, min(_SMALLEST_PX, 0.2 * height), 0.35 * height))
    elif rng.random() < 0.15:  # A close shot.
        person_px = height * rng.uniform(0.9, 1.8)
    else:
        person_px = height * float(log_uniform(rng, 0.2, 1.0))
    distance_m = float(np.clip(focal_px * _PERSON_M / person_px, 1.8, _FARTHEST_M))

    progress = times / max(times[-1], 1.0)
    eased = progress**2 * (3 - 2 * progress)
    target = np.array([0, rng.uniform(0.8, 1.15) + 0.3 * (person_px > height), 0]) + 0 * star
    azimuth = np.full(len(times), rng.uniform(0, 2 * np.pi))
    eye_y = np.full(
        len(times), rng.uniform(0.6, 1.9) + (rng.random() < 0.25) * distance_m * rng.uniform(0, 0.35)
    )
    if kind == "surveillance":
        eye_y[:] = 1.5 + distance_m * np.sin(np.radians(rng.uniform(8, 45)))
    elif kind == "walking":
        eye_y[:] = target[:, 1] = rng.uniform(1.0, 1.7)
    elif kind == "rising":
        eye_y += distance_m * rng.uniform(0.2, 0.7) * (eased if rng.random() < 0.7 else 1 - eased)
        azimuth += rng.normal(0, 0.3) * progress
    elif kind == "orbiting":
        azimuth += rng.choice([-1, 1]) * min(rng.uniform(0.15, 0.5), 3 / distance_m) * times
        eye_y += 0.3 * wander(rng, times, 0.12, 1)[:, 0].clip(-1)
    elif kind == "following":
        target[:, ::2] = _steadied(times, star)[:, ::2]
        azimuth += 0.2 * wander(rng, times, 0.08, 1)[:, 0]

    outwards = np.column_stack([np.sin(azimuth), 0 * azimuth, np.cos(azimuth)])
    eye = target * [1, 0, 1] + distance_m * outwards * (0.85 if kind == "surveillance" else 1)
    eye[:, 1] = eye_y
    sideways = outwards[:, ::-1] * [1, 0, -1]
    if kind == "panning":
        sweep_m = distance_m * width / focal_px * rng.choice([-1, 1]) * rng.uniform(0.3, 1.0)
        target += sideways * (sweep_m * (eased - 0.5))[:, None]
    elif kind == "walking":
        stride = -outwards * (rng.uniform(0.7, 1.5) * times)[:, None]
        stride += 0.25 * sideways * wander(rng, times, 0.1, 1)
        eye, target = eye + stride, target + stride
        eye[:, 1] += 0.015 * np.sin(2 * np.pi * 1.8 * times)
    shake = _SHAKE.get(kind, 0.0) * rng.uniform(0.4, 1.4)
    eye += shake * 0.06 * wander(rng, times, 0.3, 3)
    tremor_deg = shake * (1.4 * wander(rng, times, 0.35, 3) + 0.2 * wander(rng, times, 2.5, 3))
    tremor_deg[:, 2] += rng.normal(0, 1.5)  # Few cameras are held quite level.

    world_from_camera = np.tile(np.eye(4), (len(times), 1, 1))
    world_from_camera[:, :3, :3], world_from_camera[:, :3, 3] = _look(target - eye, tremor_deg), eye
    zoom = rng.uniform(-0.5, 0.5) * (rng.random() < 0.25)
    intrinsics = np.tile([[0, 0, width / 2], [0, 0, height / 2], [0, 0, 1]], (len(times), 1, 1))
    intrinsics[:, 0, 0] = intrinsics[:, 1, 1] = focal_px * np.exp(zoom * (eased - 0.5))
    return CameraPath(kind, world_from_camera, intrinsics, float(length(target - eye).mean()))


def _steadied(times: np.ndarray, path: np.ndarray) -> np.ndarray:
    reach_s = 0.6
    shifts = np.linspace(-reach_s, reach_s, 9)[:, None]
    return np.column_stack([np.interp(times + shifts, times, axis).mean(0) for axis in path.T])


def _look(forward: np.ndarray, tremor_deg: np.ndarray) -> np.ndarray:
    """Return the rotations (T, 3, 3) of level cameras that look along `forward`, and then tremble."""
    forward = unit(forward)
    right = unit(cross(forward, np.array([0.0, 1.0, 0.0])))
    level = np.stack([right, cross(forward, right), forward], -1)
    for axis in range(3):
        level = level @ turn(axis, tremor_deg[:, axis])
    return level
