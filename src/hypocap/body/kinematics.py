"""Swing-twist inverse kinematics: from points and twists to joint rotations, in closed form."""

from hypocap.body.model import generations
from hypocap.body.points import BONE_ENDS, POINTS, named
from hypocap.body.skeleton import BODY_JOINTS, JOINT
from hypocap.geometry.arrays import Array, indices, like, namespace, unit
from hypocap.geometry.rotations import frame_from_axes, rotate, rotvec_to_matrix, swing

# These joints carry several points, which fix their whole rotation: from right to left, and from a to b.
_RIGID = {
    JOINT["pelvis"]: (named("*_hip"), named("*_hip"), named("spine1")),
    JOINT["spine3"]: (named("*_collar"), named("spine3"), named("neck")),
    JOINT["head"]: (named("coco_*_ear coco_*_eye"), named("coco_*_ear"), named("coco_nose")),
}
_AXES = tuple(
    tuple(end.count(point) / len(end) - start.count(point) / len(start) for point in range(POINTS))
    for pairs, *along in _RIGID.values()
    for start, end in ((pairs[1::2], pairs[0::2]), along)
)
"""Those two directions of each, as weights on the points."""


def inverse_kinematics(points: Array, twists: Array, rest: Array, parents: tuple[int, ...]) -> Array:
    """Return local rotations (N, 22, 3, 3).

    `points` (N, 41, 3) may have any scale and origin; `twists` is (N, 22); `rest` (N or 1, 41, 3) holds the
    same points in the rest pose. Each joint's rotation is swing @ twist, and the toes stay straight.
    """
    xp = namespace(points)
    ends = indices(tuple(BONE_ENDS.get(joint, joint) for joint in range(BODY_JOINTS)), points)
    bones, seen = (unit(p[:, ends] - p[:, :BODY_JOINTS]) for p in (rest, points))
    twisted = rotvec_to_matrix(bones * twists[..., None])
    rigid = dict(zip(_RIGID, (_frames(points) @ _frames(rest).mT).swapaxes(0, 1), strict=True))

    local, turns = xp.empty_like(twisted), xp.empty_like(twisted)
    local[:, 0] = turns[:, 0] = rigid[0]
    for generation in generations(parents[:BODY_JOINTS]):
        joints, above = indices(generation, points)
        aim = rotate(turns[:, above].mT, seen[:, joints])
        local[:, joints] = swing(bones[:, joints], aim) @ twisted[:, joints]
        for joint in rigid.keys() & generation[0]:
            local[:, joint] = turns[:, parents[joint]].mT @ rigid[joint]
        turns[:, joints] = turns[:, above] @ local[:, joints]
    return local


def _frames(points: Array) -> Array:
    """Return a rotation (N, 3, 3, 3) for each of the rigid joints."""
    axes = (like(_AXES, points)[..., None] * points[:, None]).sum(2)
    return frame_from_axes(axes[:, 0::2], axes[:, 1::2])
