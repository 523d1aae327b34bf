"""Uneven ground, and people's feet set upon it."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from hypocap.body.model import Body, default_body
from hypocap.motion.legs import move_feet
from hypocap.synth.shapes import grid_faces
from hypocap.synth.textures import clouds

_POINTS = 33
_FOOT_Y = -0.87


@cache
def _feet() -> Body:
    """Return the vertices on which the left foot, and then the right, can rest at any tilt."""
    body = default_body()
    sideways, forwards = np.meshgrid([-0.5, 0, 0.5], [-2, -0.5, -0.1, 0, 0.1, 0.3, 1, 4])
    reach = body.template @ np.stack([sideways.ravel(), -np.ones(sideways.size), forwards.ravel()])
    x, y, _ = body.template.T[..., None]
    lowest = [np.where((y < _FOOT_Y) & (side * x > 0), reach, -np.inf).argmax(0) for side in (1, -1)]
    return body.subset(np.concatenate(lowest))


@dataclass(frozen=True)
class Terrain:
    """A square of triangles around the origin."""

    heights: np.ndarray
    """(P, P), by z and then x."""
    reach_m: float
    """Half the square's side."""

    @classmethod
    def sample(cls, rng: np.random.Generator, reach_m: float, slope: float) -> "Terrain":
        """Return ground whose hills are typically that steep; 0 is flat."""
        bumps = int(rng.integers(5, 13))
        heights = clouds(rng, bumps, bumps, (_POINTS, _POINTS))[..., 0] * min(slope * reach_m / bumps, 0.4)
        return cls(heights - heights[_POINTS // 2, _POINTS // 2], reach_m)

    def surface(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the vertices and faces."""
        x, z = np.meshgrid(*[np.linspace(-self.reach_m, self.reach_m, _POINTS)] * 2)
        vertices = np.dstack([x, self.heights, z]).reshape(-1, 3).astype(np.float32)
        return vertices, grid_faces(_POINTS, _POINTS, closed=False)

    def height_at(self, points: np.ndarray) -> np.ndarray:
        """Return the heights (...) at which vertical rays through points (..., 3) meet the triangles."""
        grid = ((points[..., ::2] / self.reach_m + 1) * (_POINTS - 1) / 2).clip(0, _POINTS - 1.0001)
        (column, row), (across, down) = np.moveaxis(grid.astype(int), -1, 0), np.moveaxis(grid % 1, -1, 0)
        right, below = self.heights[row, column + 1], self.heights[row + 1, column]
        first = self.heights[row, column] * (1 - across - down) + right * across + below * down
        second = (
            self.heights[row + 1, column + 1] * (across + down - 1)
            + right * (1 - down)
            + below * (1 - across)
        )
        return np.where(across + down < 1, first, second)

    def set_down(
        self, rotations: np.ndarray, shape: np.ndarray, pelvis: np.ndarray, planted: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the poses and pelvis positions that people who moved on a flat floor have on this ground.

        Each foot keeps its clearance, less the share `planted` (N, 2) of it.
        """
        feet = _feet()
        points = feet.vertices(rotations, shape, pelvis).reshape(len(pelvis), 2, len(feet.template) // 2, 3)
        clearance = points[..., 1].min(-1).clip(0) * (1 - (2 * planted).clip(0, 1))
        rise = clearance - (points[..., 1] - self.height_at(points)).min(-1)
        # The pelvis goes with the foot that must rise least, so that no leg has to stretch.
        lift = np.minimum(rise.min(1), self.height_at(pelvis) + rise.min(1).clip(0))[:, None]
        up = np.array([0, 1, 0], np.float32)
        moved = move_feet(rotations, shape, ((rise - lift)[..., None] * up).astype(np.float32))
        return moved, (pelvis + lift * up).astype(np.float32)
