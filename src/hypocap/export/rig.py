"""The body as animation programs want it: named bones with tips, and four weights a vertex.

The rest pose is a T-pose in metres, facing +z with y up and its left at +x.
"""

from functools import cache

import numpy as np

from hypocap.body.model import Body
from hypocap.body.skeleton import JOINT, JOINT_NAMES
from hypocap.geometry.arrays import unit
from hypocap.geometry.rotations import frame_from_axes

_MIXAMO_WORDS = {
    **{"pelvis": "Hips", "spine1": "Spine", "spine2": "Spine1", "spine3": "Spine2"},
    **{"hip": "UpLeg", "knee": "Leg", "ankle": "Foot", "foot": "ToeBase"},
    **{"collar": "Shoulder", "shoulder": "Arm", "elbow": "ForeArm", "wrist": "Hand"},
    **{name[5:]: f"Hand{name[5:].title()}" for name in JOINT_NAMES[JOINT["left_index1"] :][:15]},
}
# A bone points at its only child. These have several, or none.
_POINTS_AT = {
    "pelvis": "spine1",
    "spine3": "neck",
    "left_wrist": "left_middle1",
    "right_wrist": "right_middle1",
}
_TIPS_M = {"head": (0, 0.15, 0), "jaw": (0, -0.05, 0.07), "eye": (0, 0, 0.02), "foot": (0, 0, 0.06)}
_FINGERTIP_PER_MIDDLE_SEGMENT = 0.9
_COLOURS = (
    *("6db3f2", "6fdba4", "c493f5", "f2e052", "f2609e", "4fd6e0"),
    *("a9df52", "8288f7", "f05a5a", "c0cbdb", "e877e8"),
)
"""None is a skin tone, as the meshes are drawn over real people."""


def bone_names(naming: str) -> tuple[str, ...]:
    """Return each joint's name: hypocap's own, or that of the "mixamo" bone that starts there."""
    if naming == "hypocap":
        return JOINT_NAMES
    words = (name.split("_") for name in JOINT_NAMES)
    return tuple("mixamorig:" + "".join(_MIXAMO_WORDS.get(w, w.title()) for w in name) for name in words)


def children(body: Body, joint: int) -> list[int]:
    return [child for child, parent in enumerate(body.parents) if parent == joint]


def bone_offsets(body: Body, rest_joints: np.ndarray) -> np.ndarray:
    """Return each joint's place (J, 3) from its parent; zero for the pelvis."""
    return rest_joints - rest_joints[np.maximum(body.parents, 0)]


def bone_tips(body: Body, rest_joints: np.ndarray) -> np.ndarray:
    """Return where each bone ends (J, 3), from the joint where it starts."""
    offsets = bone_offsets(body, rest_joints)
    tips = _FINGERTIP_PER_MIDDLE_SEGMENT * offsets
    for joint, name in enumerate(JOINT_NAMES):
        if (part := name.split("_")[-1]) in _TIPS_M:
            tips[joint] = _TIPS_M[part]
        elif below := children(body, joint):
            tips[joint] = offsets[JOINT[_POINTS_AT[name]] if name in _POINTS_AT else below[0]]
    return tips


def bone_axes(body: Body, rest_joints: np.ndarray) -> np.ndarray:
    """Return each bone's axes (J, 3, 3) at rest: y along it, and z forwards or, if it points forwards, up."""
    along = unit(bone_tips(body, rest_joints).astype(np.float64))
    points_forwards = [
        name.endswith(("ankle", "foot", "jaw", "eye")) or "thumb" in name for name in JOINT_NAMES
    ]
    towards_z = np.where(np.array(points_forwards)[:, None], [0, 1.0, 0], [0, 0, 1.0])
    return frame_from_axes(along, towards_z)[..., [2, 0, 1]]


@cache
def four_weights(body: Body) -> tuple[np.ndarray, np.ndarray]:
    """Return each vertex's four strongest joints (V, 4) and their weights, in 255ths that sum to 255."""
    joints = np.argsort(-body.weights, axis=1)[:, :4]
    shares = np.take_along_axis(body.weights, joints, 1)
    running = np.round(255 * shares.cumsum(1) / shares.sum(1, keepdims=True))
    weights = np.diff(running, prepend=0).astype(np.uint8)
    return np.where(weights > 0, joints, 0).astype(np.uint8), weights


def track_colour(track: int) -> tuple[float, float, float]:
    """Return sRGB from 0 to 1."""
    red, green, blue = bytes.fromhex(_COLOURS[track % len(_COLOURS)])
    return red / 255, green / 255, blue / 255
