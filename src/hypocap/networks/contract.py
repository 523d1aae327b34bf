"""What the networks and the code that runs them without PyTorch agree on."""

import re

from hypocap.body.skeleton import BODY_JOINTS, EXPRESSIONS, JOINTS
from hypocap.files import ASSETS

GRAPHS = ASSETS / "graphs"

INTEGER_SUFFIX = ".integers"
INTEGER_LEVELS = 63
"""Processors without VNNI add pairs of 8-bit products in 16 bits, which larger weights would overflow."""

BLAZEPOSE_KEYPOINTS = [0, 2, 5, 7, 8, 11, 12, 13, 14, 15, 16, 23, 24, 25, 26, 27, 28]
"""COCO's keypoints among BlazePose's landmarks."""

FRAME_STRIDE = 8
"""Pixels to a cell of MotionNet's dense proposals."""
FRAME_MULTIPLE = 32
"""MotionNet takes frames whose sides are multiples of this."""
IDENTITY_WIDTH, HIDDEN_WIDTH = 32, 32
SIGHTING_LAYOUT = [4, 4, 1, 1, 1, IDENTITY_WIDTH]
"""Box, visible box, presence logit, visibility logit, the keypoints' mean sureness, and identity."""
QUERY_LAYOUT = [4, 2, 1, IDENTITY_WIDTH, IDENTITY_WIDTH, HIDDEN_WIDTH]
"""Box, velocity in pixels a second, seconds since its last sighting, usual and latest identity, and state."""
DETAILS = 3 * (JOINTS - BODY_JOINTS) + EXPRESSIONS
"""The rotations of the jaw, eyes and fingers, then the expression."""


def runs_in_integers(name: str) -> bool:
    """Whether a weight is one of the vision transformer's matrices, which take most of a crop's time."""
    return re.fullmatch(r"encoder\.vit\.blocks\.\d+\.(qkv|mix|widen|narrow)\.weight", name) is not None
