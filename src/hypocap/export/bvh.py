"""`bvh`: a skeleton and its motion for each person, in metres and degrees."""

import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from hypocap.body.model import Body
from hypocap.capture import Capture
from hypocap.export import rig
from hypocap.export.formats import ExportOptions
from hypocap.files import atomic
from hypocap.geometry.rotations import rotvec_to_matrix
from hypocap.motion.series import runs
from hypocap.motion.takes import Take, takes

_ROTATION_CHANNELS = "Zrotation Xrotation Yrotation"


def write(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    """Write the BVH files, and `bvh.json` with what they cannot say: when each starts, and its gaps."""
    paths, index = [], []
    for take in takes(capture, options.fps, options.in_place):
        start = int(take.ticks[0]) + 1
        # Every BVH file plays from frame 1, so a late arrival's name says that it must not.
        paths.append(folder / f"person_{take.track}{f'_start_{start}' * (start > 1)}.bvh")
        _write_person(paths[-1], take.held(), capture.body, rig.bone_names(options.names))
        gaps = [[start + gap.start, start + gap.stop - 1] for gap in runs(~take.present)]
        timing = {"fps": take.fps, "first_frame": start, "last_frame": start + len(take) - 1, "gaps": gaps}
        index.append({"file": paths[-1].name, "track": take.track, **timing})
    paths.append(folder / "bvh.json")
    with atomic(paths[-1]) as partial:
        partial.write_text(json.dumps(index, indent=2) + "\n")
    return paths


def _write_person(path: Path, take: Take, body: Body, names: tuple[str, ...]) -> None:
    angles = np.degrees(continuous_euler_zxy(take.rotations[:, list(_depth_first(body, 0))]))
    motion = np.concatenate([take.translation, angles.reshape(len(take), -1)], 1)
    timing = ["MOTION", f"Frames: {len(take)}", f"Frame Time: {1 / take.fps:.10f}"]
    header = "\n".join(["HIERARCHY", *_hierarchy(body, take.shape, names), *timing])
    with atomic(path) as partial:
        np.savetxt(partial, motion, ["%.5f"] * 3 + ["%.3f"] * angles[0].size, header=header, comments="")


def _depth_first(body: Body, joint: int) -> Iterator[int]:
    yield joint
    for child in rig.children(body, joint):
        yield from _depth_first(body, child)


def _hierarchy(body: Body, shape: np.ndarray, names: tuple[str, ...]) -> list[str]:
    """The root's offset is zero, as programs disagree on whether its position channels add to it."""
    rest_joints = body.rest_joints(shape)
    offsets, tips = rig.bone_offsets(body, rest_joints), rig.bone_tips(body, rest_joints)

    def block(title: str, offset: np.ndarray, inside: list[str]) -> list[str]:
        lines = ["OFFSET {:.6f} {:.6f} {:.6f}".format(*offset), *inside]
        return [title, "{", *(f"\t{line}" for line in lines), "}"]

    def bone(joint: int) -> list[str]:
        below = [line for child in rig.children(body, joint) for line in bone(child)]
        kind, channels = ("JOINT", "3") if joint else ("ROOT", "6 Xposition Yposition Zposition")
        inside = [f"CHANNELS {channels} {_ROTATION_CHANNELS}", *(below or block("End Site", tips[joint], []))]
        return block(f"{kind} {names[joint]}", offsets[joint], inside)

    return bone(0)


def continuous_euler_zxy(rotvecs: np.ndarray) -> np.ndarray:
    """Return angles (T, ..., 3) with R = Rz Rx Ry that change as little as they can from frame to frame."""
    matrix = rotvec_to_matrix(rotvecs.astype(np.float64))
    z = np.arctan2(-matrix[..., 0, 1], matrix[..., 1, 1])
    # With Rz undone, x and y are well defined even in gimbal lock, where z is arbitrary.
    rest = rotvec_to_matrix(-z[..., None] * [0, 0, 1]) @ matrix
    x, y = np.arctan2(rest[..., 2, 1], rest[..., 1, 1]), np.arctan2(rest[..., 0, 2], rest[..., 0, 0])
    # Two sets of angles give each rotation. Change sets wherever the other is nearer the frame before.
    usual, other = np.stack([z, x, y], -1), np.stack([z + np.pi, np.pi - x, y + np.pi], -1)
    before = np.concatenate([np.zeros_like(usual[:1]), usual[:-1]])
    changes = np.cos(other - before).sum(-1) > np.cos(usual - before).sum(-1)
    chosen = np.where(changes.cumsum(0)[..., None] % 2, other, usual)
    return np.unwrap((chosen + np.pi) % (2 * np.pi) - np.pi, axis=0)
