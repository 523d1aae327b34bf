"""Which triangle each sample of a picture sees.

Vertices are homogeneous pixels (u z, v z, z). Edge functions of those need no clipping against the
camera's plane, and give perspective-correct weights (Olano and Greer, 1997).
"""

import math

import numpy as np
from numba import njit

kernel = njit(cache=True, nogil=True, fastmath=True, error_model="numpy")
inlined = njit(cache=True, nogil=True, fastmath=True, error_model="numpy", inline="always")

FACE_BITS = 20
"""A sample's label is its mesh's number, shifted by this, plus its face's; -1 where nothing is seen."""
FACE_MASK = (1 << FACE_BITS) - 1
NEAR_M = 0.05

Vector = tuple[float, float, float]


@inlined
def row(array: np.ndarray, index: int) -> Vector:
    at = np.uint32(index)  # An unsigned index needs no check for counting from the end.
    return np.float64(array[at, 0]), np.float64(array[at, 1]), np.float64(array[at, 2])


@inlined
def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@inlined
def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@inlined
def scaled(a: Vector, factor: float) -> Vector:
    return a[0] * factor, a[1] * factor, a[2] * factor


@inlined
def added(a: Vector, b: Vector, factor: float) -> Vector:
    """Return `a + factor b`."""
    return a[0] + factor * b[0], a[1] + factor * b[1], a[2] + factor * b[2]


@inlined
def mixed(a: Vector, b: Vector, share: float) -> Vector:
    return added(scaled(a, 1 - share), b, share)


@inlined
def unit(a: Vector) -> Vector:
    return scaled(a, 1 / math.sqrt(dot(a, a) + 1e-20))


@inlined
def saturate(value: float) -> float:
    return min(max(value, 0.0), 1.0)


@inlined
def moved(matrix: np.ndarray, point: Vector) -> Vector:
    """Apply a 3 x 4 matrix to a point."""
    turned = dot(row(matrix, 0), point), dot(row(matrix, 1), point), dot(row(matrix, 2), point)
    return turned[0] + matrix[0, 3], turned[1] + matrix[1, 3], turned[2] + matrix[2, 3]


@inlined
def corner_weights(screen: np.ndarray, faces: np.ndarray, face: int, x: float, y: float) -> Vector:
    """Return the weights of a face's corners at the point seen through (x, y)."""
    a, b, c = row(screen, faces[face, 0]), row(screen, faces[face, 1]), row(screen, faces[face, 2])
    across = a[0] - x * a[2], b[0] - x * b[2], c[0] - x * c[2]
    down = a[1] - y * a[2], b[1] - y * b[2], c[1] - y * c[2]
    weights = cross(across, down)
    total = weights[0] + weights[1] + weights[2]
    return scaled(weights, 1 / total) if total != 0 else (1.0, 0.0, 0.0)


@inlined
def interpolate(values: np.ndarray, faces: np.ndarray, face: int, weights: Vector) -> Vector:
    value = scaled(row(values, faces[face, 0]), weights[0])
    value = added(value, row(values, faces[face, 1]), weights[1])
    return added(value, row(values, faces[face, 2]), weights[2])


@kernel
def to_screen(screen_from_world: np.ndarray, vertices: np.ndarray) -> np.ndarray:
    """Return the homogeneous pixels (V, 3) of vertices (V, 3), by a 3 x 4 matrix."""
    screen = np.empty((len(vertices), 3))
    for index in range(len(vertices)):
        screen[index, 0], screen[index, 1], screen[index, 2] = moved(screen_from_world, row(vertices, index))
    return screen


@inlined
def _narrowed(start: float, end: float, edge: Vector, y: float) -> tuple[float, float]:
    """Return the part of a stretch of row y that is on the inner side of an edge."""
    level = edge[1] * y + edge[2]
    if edge[0] > 0:
        return max(start, -level / edge[0]), end
    if edge[0] < 0:
        return start, min(end, -level / edge[0])
    return (start, end) if level >= 0 else (1.0, 0.0)


@kernel
def rasterise(
    screen: np.ndarray, faces: np.ndarray, mesh: int, nearness: np.ndarray, labels: np.ndarray
) -> tuple[int, int, int, int]:
    """Draw the faces that look at the camera into `nearness` (1 / z, 0 if empty) and `labels`, both (H, W).

    Return a window x0, y0, x1, y1 that holds every sample drawn.
    """
    height, width = labels.shape
    pixels = np.empty((len(screen), 2))
    for index in range(len(screen)):
        inverse = 1 / max(screen[index, 2], 1e-6)
        pixels[index, 0], pixels[index, 1] = screen[index, 0] * inverse, screen[index, 1] * inverse
    x0, y0, x1, y1 = width, height, 0, 0
    for face in range(len(faces)):
        i, j, k = faces[face, 0], faces[face, 1], faces[face, 2]
        left, top, right, bottom = 0.0, 0.0, float(width), float(height)
        if min(screen[i, 2], screen[j, 2], screen[k, 2]) > NEAR_M:
            left = max(left, min(pixels[i, 0], pixels[j, 0], pixels[k, 0]))
            right = min(right, max(pixels[i, 0], pixels[j, 0], pixels[k, 0]))
            top = max(top, min(pixels[i, 1], pixels[j, 1], pixels[k, 1]))
            bottom = min(bottom, max(pixels[i, 1], pixels[j, 1], pixels[k, 1]))
        elif max(screen[i, 2], screen[j, 2], screen[k, 2]) <= NEAR_M:
            continue
        first_row, last_row = math.ceil(top - 0.5), math.floor(bottom - 0.5)
        if first_row > last_row or math.ceil(left - 0.5) > math.floor(right - 0.5):
            continue
        a, b, c = row(screen, i), row(screen, j), row(screen, k)
        edge_a = cross(c, b)
        volume = dot(a, edge_a)
        if volume <= 1e-12:
            continue
        edge_b, edge_c = cross(a, c), cross(b, a)
        slope = scaled(added(added(edge_a, edge_b, 1.0), edge_c, 1.0), 1 / volume)
        for y in range(first_row, last_row + 1):
            start, end = _narrowed(left, right, edge_a, y + 0.5)
            start, end = _narrowed(start, end, edge_b, y + 0.5)
            start, end = _narrowed(start, end, edge_c, y + 0.5)
            if start > end:
                continue
            # The margin closes cracks that rounding would open between neighbours.
            first, stop = math.ceil(start - 0.50001), math.floor(end - 0.49999) + 1
            base = slope[1] * (y + 0.5) + slope[2] + slope[0] / 2
            for x in range(np.uint32(first), np.uint32(stop)):
                near = base + slope[0] * x
                if near > nearness[y, x]:
                    nearness[y, x], labels[y, x] = near, mesh << FACE_BITS | face
            x0, y0, x1, y1 = min(x0, first), min(y0, y), max(x1, stop), max(y1, y + 1)
    return x0, y0, x1, y1


def empty_buffers(width: int, height: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the `nearness` and `labels` of a picture with nothing in it."""
    return np.zeros((height, width), np.float32), np.full((height, width), -1, np.int32)
