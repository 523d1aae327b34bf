"""What the motion-capture sets share: one person, 17 joints, and a camera known by what it saw."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from hypocap.datasets.labelled import Labelled, box_around, from_limbs

H36M_LIMBS = [11, 14, 12, 15, 13, 16, 1, 4, 2, 5, 3, 6]
"""The 17 are the pelvis, left leg, right leg, torso, neck, nose, head, left arm and right arm."""


def studio_sequence(
    name: str, pictures: Sequence[np.ndarray], joints_mm: np.ndarray, pixels: np.ndarray, **known: Any
) -> Labelled:
    """Return one view of one person, given their joints in the camera frame (T, 17, 3) and the picture."""
    joints_m = (joints_mm / 1000).astype(np.float32)
    return Labelled.create(
        name,
        pictures,
        extras={"h36m_joints": joints_m},
        track=np.zeros(len(pictures)),
        intrinsics=np.tile(_fitted_intrinsics(joints_m, pixels), (len(pictures), 1, 1)),
        box=box_around(pixels),
        keypoints3d=from_limbs(joints_m[:, H36M_LIMBS]),
        keypoints2d=from_limbs(pixels[:, H36M_LIMBS]),
        **known,
    )


def _fitted_intrinsics(points: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    """Return the pinhole camera that best takes the points to their pixels."""
    plane, pixels = (points[..., :2] / points[..., 2:]).reshape(-1, 2), pixels.reshape(-1, 2)
    (fx, cx), (fy, cy) = (np.polyfit(plane[:, axis].astype(float), pixels[:, axis], 1) for axis in range(2))
    return np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]])
