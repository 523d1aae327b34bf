"""Divides the validation sets into a part for development and a third that is held out until the end.

Recordings are divided by person, so that nobody is in both parts. The sequences that calibrate `spread` are
about half of each laboratory's in the development part, since the laboratories differ much in difficulty.
"""

import numpy as np

from hypocap.datasets.labelled import Labelled

HELD_OUT = ("opencap_mocap_sit_to_stand", "opencap_tri_", "PETS09-S2L1")
CALIBRATION = (
    "opencap_mocap_squat",
    "opencap_mocap_walk_a",
    "pose2sim_balance_cam1",
    "pose2sim_balance_cam2",
)
"""Both hold the beginnings of sequences' names."""


def is_named(data: Labelled, beginnings: tuple[str, ...]) -> np.ndarray:
    """Return, for each frame, whether its sequence's name begins in one of these ways."""
    return np.array([name.startswith(beginnings) for name in data.sequence.tolist()], bool)


def part_of(data: Labelled, part: str, by_index: bool = False) -> Labelled:
    """Return the frames of "dev", "held-out" or "all". `by_index` holds out every third picture."""
    held_out = np.arange(len(data.pictures)) % 3 == 2 if by_index else is_named(data, HELD_OUT)
    return data if part == "all" else data.take_frames(held_out == (part == "held-out"))
