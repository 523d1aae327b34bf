"""Motion files of one known walk, in the layouts that other programs write."""

from functools import cache

import numpy as np
from scipy.spatial.transform import Rotation

from hypocap.body.model import default_body, forward_kinematics
from hypocap.body.skeleton import BODY_JOINTS, JOINT, JOINT_NAMES
from hypocap.geometry.rotations import rotvec_to_matrix, swing
from hypocap.motion.legs import soles
from hypocap.synth.motion_files import Recording
from hypocap.synth.motions import Motion, Motions

Z_UP_FROM_Y_UP = np.array([[1.0, 0, 0], [0, 0, -1], [0, 1, 0]])
_PARTS = "pelvis spine1 spine2 spine3 neck head hip knee ankle foot collar shoulder elbow wrist"
NAMINGS = {
    "smpl": ("{side}_{part}", _PARTS),
    "mixamo": (
        "mixamorig:{Side}{part}",
        "Hips Spine Spine1 Spine2 Neck Head UpLeg Leg Foot ToeBase Shoulder Arm ForeArm Hand",
    ),
    "biovision": (
        "{Side}{part}",
        "Hips Chest Chest2 Chest3 Neck Head Hip Knee Ankle Toe Collar Shoulder Elbow Wrist",
    ),
    "unreal": (
        "{part}_{s}",
        "pelvis spine_01 spine_02 spine_03 neck_01 head thigh calf foot ball clavicle upperarm lowerarm hand",
    ),
    "biped": (
        "Bip01 {S} {part}",
        "Pelvis Spine Spine1 Spine2 Neck Head Thigh Calf Foot Toe0 Clavicle UpperArm Forearm Hand",
    ),
    "daz": ("{s}{part}", "hip abdomen waist chest neck head Thigh Shin Foot Toe Collar Shldr ForeArm Hand"),
}


def walk(frames=60, fps=30, speed=1.1):
    """Return the poses (T, 22, 3) and pelvis path of a stiff walk along +z, with the lower foot at y = 0."""
    times = np.arange(frames) / fps
    poses = np.zeros((frames, BODY_JOINTS, 3))
    for side, sign in (("left", 1), ("right", -1)):
        phase = 2 * np.pi * times + (sign < 0) * np.pi
        poses[:, JOINT[f"{side}_hip"], 0] = -0.28 * speed * np.sin(phase)
        poses[:, JOINT[f"{side}_knee"], 0] = 0.1 + 0.7 * speed * np.cos(phase).clip(0)
        poses[:, JOINT[f"{side}_shoulder"], 0] = 0.3 * np.sin(phase)
        poses[:, JOINT[f"{side}_shoulder"], 2] = -1.2 * sign
        poses[:, JOINT[f"{side}_elbow"], 1] = -0.5 * sign
    path = times[:, None] * [0, 0, speed]
    path[:, 1] = -soles(poses, np.zeros((frames, 10)), path)[..., 1].min((1, 2))
    return poses, path


@cache
def library():
    """Return ten motions, from standing still to a brisk walk."""
    walks = [walk(speed=speed) for speed in np.linspace(0, 1.35, 10)]
    return Motions([Motion(Recording(str(i), *map(np.float32, arrays))) for i, arrays in enumerate(walks)])


def pose_joints(poses):
    body = default_body()
    rest, parents = body.joints[None, :BODY_JOINTS], body.parents[:BODY_JOINTS]
    return forward_kinematics(rotvec_to_matrix(np.float64(poses)), rest, parents)


def _name(joint, naming):
    form, parts = NAMINGS[naming]
    side, _, part = JOINT_NAMES[joint].rpartition("_")
    part = dict(zip(_PARTS.split(), parts.split(), strict=True))[part]
    if not side:
        return part
    return form.format(part=part, side=side, Side=side.title(), s=side[0], S=side[0].upper())


def bvh_text(poses, path, fps=30, naming="mixamo", order="ZXY", scale=100.0, rest="T", z_up=False):
    """Write a motion on a rig that rests in a "T", in an "A", or with every bone "along" x."""
    body = default_body()
    parents, joints = body.parents[:BODY_JOINTS], np.float64(body.joints[:BODY_JOINTS])
    children = [[child for child, parent in enumerate(parents) if parent == j] for j in range(BODY_JOINTS)]
    world = Z_UP_FROM_Y_UP if z_up else np.eye(3)
    rig_from_ours = np.tile(world, (BODY_JOINTS, 1, 1))
    for joint, name in enumerate(JOINT_NAMES[:BODY_JOINTS]):
        if rest == "A" and name.endswith(("shoulder", "elbow", "wrist")):
            rig_from_ours[joint] = world @ rotvec_to_matrix(
                np.array([0, 0, -0.8 * np.sign(joints[joint, 0])])
            )
        if rest == "along" and children[joint]:
            rig_from_ours[joint] = swing(joints[children[joint][0]] - joints[joint], np.array([1.0, 0, 0]))
    whole = world @ pose_joints(poses)[0] @ rig_from_ours.mT
    lines, columns = ["HIERARCHY"], [scale * path @ world.T]

    def add(joint):
        parent = parents[joint]
        offset = scale * rig_from_ours[parent] @ (joints[joint] - joints[parent]) if joint else np.zeros(3)
        local = whole[:, parent].mT @ whole[:, joint] if joint else whole[:, 0]
        columns.append(Rotation.from_matrix(local).as_euler(order, degrees=True))
        channels = [f"{axis}position" for axis in "XYZ" * (not joint)] + [f"{axis}rotation" for axis in order]
        lines.extend([f"{'JOINT' if joint else 'ROOT'} {_name(joint, naming)}", "{"])
        lines.extend(
            ["OFFSET {:f} {:f} {:f}".format(*offset), f"CHANNELS {len(channels)} {' '.join(channels)}"]
        )
        for child in children[joint]:
            add(child)
        lines.extend(["End Site", "{", f"OFFSET 0 {0.05 * scale} 0", "}"] * (not children[joint]) + ["}"])

    add(0)
    rows = [" ".join(f"{value:.5f}" for value in row) for row in np.hstack(columns)]
    return "\n".join([*lines, "MOTION", f"Frames: {len(poses)}", f"Frame Time: {1 / fps:.7f}", *rows, ""])
