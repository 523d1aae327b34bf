"""Any humanoid skeleton's motion, moved onto the shipped body.

Only the hands, feet and head are found by name, since rigs disagree on what a shoulder or a leg is. The
other joints follow from the hierarchy.
"""

import re
from collections.abc import Sequence

import numpy as np

from hypocap.body.model import default_body, local_rotations
from hypocap.body.skeleton import BODY_JOINTS, JOINT
from hypocap.geometry.alignment import best_rotation
from hypocap.geometry.arrays import cross, length, unit
from hypocap.geometry.rotations import frame_from_axes, matrix_to_rotvec, rotate, swing

SIDES = ("left", "right")
_HELPERS = {"ik", "twist", "roll", "target", "pole", "ctrl", "nub", "end", "top"}
_LIMBS = {("hip", "knee", "ankle"): (1.0, 0.0, 0.0), ("shoulder", "elbow", "wrist"): (0.0, -1.0, 0.0)}
"""Each left limb's joints, and the axis about which its middle one bends."""


def match_joints(names: Sequence[str], parents: Sequence[int], rest: np.ndarray) -> list[int]:
    """Return the source joint for each of the 22 body joints, or raise ValueError with what is missing."""
    words = [_words(name) for name in names]
    tiny = 0.01 * np.ptp(rest, axis=0).max()

    def lineage(joint: int) -> list[int]:
        line = [joint]
        while parents[line[-1]] >= 0:
            line.append(parents[line[-1]])
        return line

    def find(parts: tuple[str, ...], side: str = "") -> int:
        """Return the joint of that name that is nearest the root, since fingers often repeat `hand`."""
        wanted = [{side[0] + part, side + part} if side else {part} for part in parts]
        for joint, own in enumerate(words):
            sided = not side or own & {side, side[0]}
            named = (sided and own & set(parts)) or any(own & joined for joined in wanted)
            if named and not own & _HELPERS and len(lineage(joint)) > 2:
                return joint
        raise ValueError(f"no joint is named like a {side} {' or '.join(parts)}".replace("  ", " "))

    def shared(one: int, other: int) -> int:
        above = set(lineage(other))
        if (joint := next((joint for joint in lineage(one) if joint in above), None)) is None:
            raise ValueError(f"{names[one]} and {names[other]} belong to different skeletons")
        return joint

    def between(end: int, fork: int) -> list[int]:
        """Return the joints that start a real bone, from `end` up to but not including `fork`."""
        line, chain = lineage(end), [end]
        for joint in line[1 : line.index(fork)]:
            if not words[joint] & _HELPERS and length(rest[joint] - rest[chain[-1]]) > tiny:
                chain.append(joint)
        return chain

    ankles, wrists = (
        [find(parts, side) for side in SIDES] for parts in (("foot", "ankle"), ("hand", "wrist"))
    )
    head, pelvis, chest = find(("head",)), shared(*ankles), shared(*wrists)
    spine = [*between(chest, shared(chest, pelvis)), pelvis][::-1]
    neck = [*between(head, shared(head, chest)), chest]
    found = {"pelvis": pelvis, "head": head, "neck": neck[max(len(neck) - 2, 1)]}
    found |= {f"spine{level}": spine[round(level * (len(spine) - 1) / 3)] for level in (1, 2, 3)}
    for side, ankle, wrist in zip(SIDES, ankles, wrists, strict=True):
        leg, arm = between(ankle, pelvis), between(wrist, chest)
        if min(len(leg), len(arm)) < 3:
            raise ValueError(f"its {side} {'leg' if len(leg) < 3 else 'arm'} has fewer than two bones")
        limbs = {"foot": ankle, "ankle": ankle, "knee": leg[1], "hip": leg[2]}
        limbs |= {"wrist": wrist, "elbow": arm[1], "shoulder": arm[2], "collar": [*arm, chest][3]}
        found |= {f"{side}_{part}": joint for part, joint in limbs.items()}
    return [found[name] for name in list(JOINT)[:BODY_JOINTS]]


def _words(name: str) -> set[str]:
    """Split `mixamorig:LeftHand`, `hand_l` or `Bip01 L Hand` into lower-case words."""
    words = {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name.rpartition(":")[2])}
    # Blender's Rigify splits each limb bone in two, and numbers the second half.
    return words | {"twist"} if re.search(r"[._][LR][._]001$", name) else words


def retarget(turns: np.ndarray, places: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return poses (T, 22, 3), places (T, 22, 3) in metres, and the direction that is up at rest.

    The arguments are the matched joints' rotations (1 + T, 22, 3, 3) and places (1 + T, 22, 3), with the
    rest pose first. Limbs end up pointing exactly as the source's do. Up is 0 if rest is not a standing pose.
    """
    body = default_body()
    own = body.joints[:BODY_JOINTS].astype(np.float64)
    places = places * _leg_length(own) / _leg_length(places[0])
    up = unit(_middle(places[0], "shoulder") - _middle(places[0], "hip"))
    # In some rigs every bone lies along one axis at rest; there, the mean pose serves as the neutral one.
    thighs = [unit(_at(places[0], f"{side}_hip") - _at(places[0], f"{side}_knee")) for side in SIDES]
    spans = [_across(places[0], part) for part in ("hip", "shoulder", "wrist")]
    standing = (
        min(thigh @ up for thigh in thighs) > 0.8 and min(unit(span) @ unit(spans[0]) for span in spans) > 0.9
    )
    weight = (np.arange(len(places)) == 0) == standing

    def follow(joint: int, estimate: np.ndarray) -> np.ndarray:
        """Return the source joint's rotations, with the fixed offset that best fits a rough estimate."""
        seen = (turns[weight, joint].mT @ estimate[weight]).sum(0)
        return turns[:, joint] @ best_rotation(np.eye(3), seen.T)

    whole = np.empty(turns.shape)
    for joint, part in ((JOINT["pelvis"], "hip"), (JOINT["spine3"], "shoulder")):
        whole[:, joint] = follow(joint, _trunk(places, part) @ _trunk(own, part).T)
    for name in ("spine1", "spine2", "neck", "head", "left_collar", "right_collar"):
        whole[:, JOINT[name]] = follow(JOINT[name], whole[:, body.parents[JOINT[name]]])
    for side, flip in zip(SIDES, ([1, 1, 1], [1, -1, -1]), strict=True):
        for parts, hinge in _LIMBS.items():
            upper, lower, end = (JOINT[f"{side}_{part}"] for part in parts)
            for joint, child in ((upper, lower), (lower, end)):
                bone, direction = own[child] - own[joint], places[:, child] - places[:, joint]
                estimate = _aimed(whole[:, body.parents[joint]], bone, direction)
                if joint == upper and not standing:
                    bend = cross(unit(direction), unit(places[:, end] - places[:, lower]))
                    bend += 0.05 * rotate(estimate, np.multiply(hinge, flip))
                    estimate = (
                        frame_from_axes(direction, bend) @ frame_from_axes(bone, np.multiply(hinge, flip)).T
                    )
                whole[:, joint] = _aimed(follow(joint, estimate), bone, direction)
            # Feet stand flat at rest however the legs are spread, while hands go on from the forearm.
            whole[:, end] = follow(end, whole[:, 0 if standing and parts[2] == "ankle" else lower])
        whole[:, JOINT[f"{side}_foot"]] = whole[:, JOINT[f"{side}_ankle"]]
    places[:, 0] = _middle(places, "hip") - rotate(whole[:, 0], _middle(own, "hip") - own[0])
    return matrix_to_rotvec(local_rotations(whole[1:], body.parents)), places[1:], up * standing


def _aimed(turns: np.ndarray, bone: np.ndarray, direction: np.ndarray) -> np.ndarray:
    return swing(rotate(turns, bone), direction) @ turns


def _at(places: np.ndarray, name: str) -> np.ndarray:
    return places[..., JOINT[name], :]


def _middle(places: np.ndarray, part: str) -> np.ndarray:
    return (_at(places, f"left_{part}") + _at(places, f"right_{part}")) / 2


def _across(places: np.ndarray, part: str) -> np.ndarray:
    return _at(places, f"left_{part}") - _at(places, f"right_{part}")


def _trunk(places: np.ndarray, part: str) -> np.ndarray:
    return frame_from_axes(_across(places, part), _middle(places, "shoulder") - _middle(places, "hip"))


def _leg_length(places: np.ndarray) -> float:
    hip, knee, ankle = (_at(places, f"left_{part}") for part in ("hip", "knee", "ankle"))
    return float(length(hip - knee) + length(knee - ankle))
