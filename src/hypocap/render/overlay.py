"""Plain bodies drawn over a picture."""

import numpy as np

from hypocap.geometry.boxes import box_area, intersection
from hypocap.geometry.cameras import project
from hypocap.render.normals import vertex_normals
from hypocap.render.raster import (
    FACE_BITS,
    FACE_MASK,
    NEAR_M,
    corner_weights,
    dot,
    empty_buffers,
    inlined,
    interpolate,
    kernel,
    rasterise,
    saturate,
    to_screen,
    unit,
)

_SMOOTHED_BELOW_PX = 200_000
"""People who take up a window of fewer pixels than this get 2 x 2 samples in each, for smooth edges."""
_KEY_LIGHT, _FILL_LIGHT = (-0.38, -0.62, -0.69), (0.8, 0.1, -0.59)


def draw_meshes(
    rgb: np.ndarray,
    vertices: np.ndarray,
    faces: np.ndarray,
    intrinsics: np.ndarray,
    colours: np.ndarray,
    opacity: float | np.ndarray = 0.9,
    distortion: np.ndarray | None = None,
) -> np.ndarray:
    """Return a copy of `rgb` with camera-frame meshes (N, V, 3) on it; the nearer hides the farther.

    `colours` (N, 3) run from 0 to 1, and `opacity` is one number or one each. Meshes of NaN are skipped.
    """
    out, faces = np.array(rgb, order="C"), np.ascontiguousarray(faces, np.int32)
    height, width = out.shape[:2]
    colours = 255 * np.asarray(colours, np.float64)
    opacity = np.broadcast_to(opacity, len(vertices)).astype(np.float64)
    meshes = np.ascontiguousarray(vertices, np.float32)
    bent = [_through_lens(mesh, distortion) for mesh in meshes]
    lens = np.column_stack([intrinsics, np.zeros(3)])
    windows = np.array([_window(to_screen(lens, mesh), width, height) for mesh in bent]).reshape(-1, 4)
    windows[~np.isfinite(meshes.sum((1, 2)))] = 0
    for group in _overlapping(windows):
        (x0, y0), (x1, y1) = windows[group, :2].min(0), windows[group, 2:].max(0)
        samples = 2 if (x1 - x0) * (y1 - y0) < _SMOOTHED_BELOW_PX else 1
        window_lens = np.array([[samples, 0, -samples * x0], [0, samples, -samples * y0], [0, 0, 1]]) @ lens
        screens = np.stack([to_screen(window_lens, bent[person]) for person in group])
        normals = np.stack([vertex_normals(meshes[person], faces) for person in group])
        nearness, labels = empty_buffers(samples * (x1 - x0), samples * (y1 - y0))
        for index, screen in enumerate(screens):
            rasterise(screen, faces, index, nearness, labels)
        _paint(out, x0, y0, samples, labels, screens, normals, faces, colours[group], opacity[group])
    return out


def _through_lens(vertices: np.ndarray, distortion: np.ndarray | None) -> np.ndarray:
    """Move vertices sideways to where a pinhole camera shows them as the distorting lens does."""
    if distortion is None or not distortion.any():
        return vertices
    plane = project(vertices, np.eye(3), distortion)
    return np.column_stack([plane * vertices[:, 2:], vertices[:, 2]]).astype(np.float32)


def _overlapping(windows: np.ndarray) -> list[list[int]]:
    """Group the windows (N, 4) that are not empty, so that no two groups share a pixel."""
    meets = box_area(intersection(windows[:, None], windows[None])) > 0
    groups: list[list[int]] = []
    for person in np.flatnonzero(meets.diagonal()).tolist():
        joined = [other for group in groups if meets[person, group].any() for other in group]
        groups = [group for group in groups if group[0] not in joined] + [[*joined, person]]
    return groups


@kernel
def _window(screen: np.ndarray, width: int, height: int) -> tuple[int, int, int, int]:
    left, top, right, bottom = float(width), float(height), 0.0, 0.0
    for index in range(len(screen)):
        depth_m = max(screen[index, 2], NEAR_M)
        x, y = screen[index, 0] / depth_m, screen[index, 1] / depth_m
        left, top, right, bottom = min(left, x), min(top, y), max(right, x + 1), max(bottom, y + 1)
    return int(max(left, 0)), int(max(top, 0)), int(min(right, width)), int(min(bottom, height))


@inlined
def _clay(normal: tuple[float, float, float]) -> tuple[float, float]:
    """Return the brightness of a studio-lit surface, and the white that is added to it."""
    key, rim = dot(normal, _KEY_LIGHT), 1 - saturate(-normal[2])
    diffuse = 0.36 + 0.6 * saturate((key + 0.25) / 1.25) + 0.16 * saturate(dot(normal, _FILL_LIGHT))
    return diffuse, 34 * saturate(key) ** 12 + 26 * rim**3


@kernel
def _paint(
    image: np.ndarray,
    left: int,
    top: int,
    samples: int,
    labels: np.ndarray,
    screens: np.ndarray,
    normals: np.ndarray,
    faces: np.ndarray,
    colours: np.ndarray,
    opacity: np.ndarray,
) -> None:
    for y in range(labels.shape[0] // samples):
        for x in range(labels.shape[1] // samples):
            count, label, sx, sy = 0, -1, 0, 0
            for down in range(y * samples, (y + 1) * samples):
                for across in range(x * samples, (x + 1) * samples):
                    if labels[down, across] >= 0:
                        count, label, sx, sy = count + 1, labels[down, across], across, down
            if count == 0:
                continue
            mesh, face = label >> FACE_BITS, label & FACE_MASK
            weights = corner_weights(screens[mesh], faces, face, sx + 0.5, sy + 0.5)
            diffuse, white = _clay(unit(interpolate(normals[mesh], faces, face, weights)))
            cover = opacity[mesh] * count / (samples * samples)
            for channel in range(3):
                under = image[top + y, left + x, channel]
                colour = min(colours[mesh, channel] * diffuse + white, 255.0)
                image[top + y, left + x, channel] = int(under + cover * (colour - under) + 0.5)
