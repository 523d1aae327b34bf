"""What the renderer draws: meshes with materials, under a light, in a y-up world."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from hypocap.render.garments import Cut
from hypocap.render.raster import Vector

TEXTURE_PX = 64
MATERIAL = np.dtype(
    [
        ("texture", np.uint8, (TEXTURE_PX, TEXTURE_PX, 3)),
        ("mean", np.float32, 3),  # The texture's mean, which stands in for it from afar.
        ("tint", np.float32, 3),  # Multiplies the texture's values to give colours from 0 to 1.
        ("contrast", np.float32),
        ("texels_per_m", np.float32),
        ("folds", np.float32),
        ("folds_per_m", np.float32),
        ("gloss", np.float32),
    ],
    align=True,
)


@dataclass(frozen=True)
class Mesh:
    """V vertices and F faces, anticlockwise from outside."""

    vertices: np.ndarray
    """(V, 3) float32"""
    normals: np.ndarray
    """(V, 3) float32"""
    places: np.ndarray
    """(V, 3) float32: where each vertex is on the body's template."""
    weave: np.ndarray
    """(V, 3) float32: texture coordinates in metres, and a factor on the colour."""
    faces: np.ndarray
    """(F, 3) int32"""
    slots: np.ndarray
    """(F,) int8: each face's material, or `BY_CUT`."""
    materials: np.ndarray
    """Records of type `MATERIAL`."""
    cut: Cut = Cut()
    ground: bool = False
    """Ground takes shadows and casts none. Without materials, it only darkens the backdrop."""
    coarse_faces: np.ndarray | None = None
    """Fewer faces on the same vertices, which are enough for a shadow or a silhouette."""

    @property
    def rough_faces(self) -> np.ndarray:
        return self.faces if self.coarse_faces is None else self.coarse_faces


class Light(NamedTuple):
    """Directions point at the light; colours are linear."""

    sun_direction: Vector
    sun: Vector
    fill_direction: Vector
    fill: Vector
    sky: Vector
    bounce: Vector
    """What comes up from the ground."""
    softness_m: float
    """The width of a shadow's edge."""
    occlusion: float
    """How dark hollows are, from 0 to 1."""
    haze: float
    """The share of the backdrop's mean colour that veils everything, as flare does."""
