"""The soles of the feet, and the legs' inverse kinematics. An axis of two is left, then right."""

import numpy as np

from hypocap.body.model import default_body, forward_kinematics
from hypocap.body.skeleton import JOINT
from hypocap.geometry.arrays import cross, length, unit
from hypocap.geometry.rotations import matrix_to_rotvec, rotate, rotvec_to_matrix, swing

HIPS, KNEES, ANKLES, BALLS = (
    [JOINT[f"left_{part}"], JOINT[f"right_{part}"]] for part in ("hip", "knee", "ankle", "foot")
)
_LOWER_JOINTS = max(BALLS) + 1
_HEEL_BEHIND_ANKLE_M = 0.03
_STIFF_SLACK_M = 0.01


def pose_first_joints(
    rotations: np.ndarray, shape: np.ndarray, count: int = _LOWER_JOINTS
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the rest joints, whole rotations and places from the pelvis; by default, as far as the feet."""
    body = default_body()
    rest = body.rest_joints(shape)[:, :count]
    return rest, *forward_kinematics(rotvec_to_matrix(rotations[:, :count]), rest, body.parents[:count])


def soles(rotations: np.ndarray, shape: np.ndarray, translation: np.ndarray) -> np.ndarray:
    """Return each foot's heel and ball (N, 2, 2, 3), on the underside of the mesh."""
    rest, turns, places = pose_first_joints(rotations, shape)
    return soles_under(rest, turns, translation[:, None] + places, shape)


def soles_under(rest: np.ndarray, turns: np.ndarray, joints: np.ndarray, shape: np.ndarray) -> np.ndarray:
    """Return `soles` for skeletons that are already posed."""
    body = default_body()
    lowest = body.template[:, 1].argmin()
    under = np.stack([rest[:, ANKLES], rest[:, BALLS]], 2)
    under[..., 0, 2] -= _HEEL_BEHIND_ANKLE_M
    under[..., 1] = (body.template[lowest, 1] + shape @ body.shapedirs[lowest, 1])[:, None, None]
    return joints[:, ANKLES, None] + rotate(turns[:, ANKLES, None], under - rest[:, ANKLES, None])


def move_feet(rotations: np.ndarray, shape: np.ndarray, shift_m: np.ndarray) -> np.ndarray:
    """Return the poses (N, J, 3) with each foot moved by `shift_m` (N, 2, 3), or as far as the leg reaches.

    The knee bends in the plane that it already bends in, and the foot keeps its orientation.
    """
    _, turns, places = pose_first_joints(rotations, shape)
    thigh, shin = places[:, KNEES] - places[:, HIPS], places[:, ANKLES] - places[:, KNEES]
    target = thigh + shin + shift_m
    # A straight leg has no plane of its own, so the knee's hinge (the thigh's x axis) has a small say.
    sideways, plane = turns[:, HIPS][..., 0], cross(unit(thigh), unit(shin))
    plane = np.where((plane * sideways).sum(-1, keepdims=True) < 0, -plane, plane)
    hinge = unit(plane + 0.2 * sideways)
    # Turning the shin about the hinge by t makes thigh . shin = fixed + swept * cos(bend + t).
    fixed = (thigh * hinge).sum(-1) * (shin * hinge).sum(-1)
    cosine, sine = (thigh * shin).sum(-1) - fixed, (cross(thigh, shin) * hinge).sum(-1)
    wanted = (length(target) ** 2 - length(thigh) ** 2 - length(shin) ** 2) / 2 - fixed
    bend, new_bend = np.arctan2(sine, cosine), np.arccos((wanted / np.hypot(sine, cosine)).clip(-1, 1))
    at_knee = rotvec_to_matrix(hinge * (np.copysign(new_bend, bend + 0.05) - bend)[..., None])
    at_hip = swing(thigh + rotate(at_knee, shin), target)
    upper, lower = at_hip @ turns[:, HIPS], at_hip @ at_knee @ turns[:, KNEES]
    moved = rotations.copy()
    moved[:, HIPS] = matrix_to_rotvec(turns[:, :1].mT @ upper)
    moved[:, KNEES] = matrix_to_rotvec(upper.mT @ lower)
    moved[:, ANKLES] = matrix_to_rotvec(lower.mT @ turns[:, ANKLES])
    return moved


def within_easy_reach(rotations: np.ndarray, shape: np.ndarray, shift_m: np.ndarray) -> np.ndarray:
    """Return `shift_m` (N, 2, 3) with less of what would stretch or shorten a nearly straight leg.

    There, a centimetre of length costs tens of degrees at the knee.
    """
    places = pose_first_joints(rotations, shape)[2]
    thigh, shin = places[:, KNEES] - places[:, HIPS], places[:, ANKLES] - places[:, KNEES]
    span, target = length(thigh + shin), thigh + shin + shift_m
    slack, change = length(thigh) + length(shin) - span, length(target) - span
    allowed = change * slack / (slack + np.abs(change) + _STIFF_SLACK_M)
    return unit(target) * (span + allowed)[..., None] - (thigh + shin)
