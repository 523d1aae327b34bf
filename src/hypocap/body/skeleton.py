"""Names and left-right pairs of the joints and keypoints."""

import numpy as np

_SIDES = ("left", "right")

JOINT_NAMES = (
    *("pelvis", "left_hip", "right_hip", "spine1", "left_knee", "right_knee", "spine2"),
    *("left_ankle", "right_ankle", "spine3", "left_foot", "right_foot", "neck"),
    *("left_collar", "right_collar", "head", "left_shoulder", "right_shoulder"),
    *("left_elbow", "right_elbow", "left_wrist", "right_wrist", "jaw", "left_eye", "right_eye"),
    *(
        f"{side}_{finger}{segment}"
        for side in _SIDES
        for finger in ("index", "middle", "pinky", "ring", "thumb")
        for segment in (1, 2, 3)
    ),
)
JOINT = {name: index for index, name in enumerate(JOINT_NAMES)}
JOINTS = len(JOINT_NAMES)
BODY_JOINTS = 22
"""The joints before the jaw, eyes and fingers."""
LEFT_FINGERS, RIGHT_FINGERS = slice(25, 40), slice(40, 55)
SHAPES, EXPRESSIONS = 10, 10

KEYPOINT_NAMES = (
    "nose",
    *(
        f"{side}_{part}"
        for part in ("eye", "ear", "shoulder", "elbow", "wrist", "hip", "knee", "ankle")
        for side in _SIDES
    ),
)
KEYPOINT = {name: index for index, name in enumerate(KEYPOINT_NAMES)}
KEYPOINTS = len(KEYPOINT_NAMES)
LIMB_KEYPOINTS = slice(5, 17)
LIMB_JOINTS = [JOINT[name] for name in KEYPOINT_NAMES[LIMB_KEYPOINTS]]
"""The joints that stand for COCO's 12 limb keypoints. SMPL's family numbers them alike."""


def other_side(names: tuple[str, ...]) -> list[int]:
    """Return the index of each name's mirror image."""
    opposite = {"left": "right", "right": "left"}
    return [names.index("_".join(opposite.get(word, word) for word in name.split("_"))) for name in names]


MIRRORED_JOINTS, MIRRORED_KEYPOINTS = other_side(JOINT_NAMES), other_side(KEYPOINT_NAMES)


def mirror_pose(rotations: np.ndarray) -> np.ndarray:
    """Reflect axis-angle poses (..., 22 or 55, 3) in the plane x = 0."""
    return rotations[..., MIRRORED_JOINTS[: rotations.shape[-2]], :] * np.array([1, -1, -1], rotations.dtype)
