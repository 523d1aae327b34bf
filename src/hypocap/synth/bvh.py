"""BVH files, as the places and rotations of their own joints."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from hypocap.geometry.arrays import length
from hypocap.geometry.rotations import rotate
from hypocap.synth.stances import turn

MAX_JOINTS = 2000
_CHANNEL = re.compile(r"([xyz])(position|rotation|scale)")
_MOTION = re.compile(
    r"^\s*MOTION\s+Frames\s*:\s*(\d{1,12})\s+Frame\s+Time\s*:\s*(\S+)", re.IGNORECASE | re.MULTILINE
)


@dataclass
class Joint:
    name: str
    parent: int
    offset: np.ndarray = field(default_factory=lambda: np.zeros(3))
    channels: list[tuple[str, int, int]] = field(default_factory=list)
    """Each one's kind, axis, and column in the table of values."""


@dataclass(frozen=True)
class Bvh:
    joints: list[Joint]
    """Parents come before their children."""
    values: np.ndarray
    """(T, C)"""
    frame_time_s: float

    def posed(self, frames: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the rotations (1 + F, J, 3, 3) and places (1 + F, J, 3) at rest and then in some frames."""
        values = self.values[np.concatenate([frames[:1], frames])]
        turns = np.empty((len(values), len(self.joints), 3, 3), np.float32)
        places = np.empty((len(values), len(self.joints), 3))
        for index, joint in enumerate(self.joints):
            local = np.tile(np.eye(3, dtype=np.float32), (len(values), 1, 1))
            replaced, added = np.tile(joint.offset, (2, len(values), 1))
            for kind, axis, column in joint.channels:
                if kind == "rotation":
                    local[1:] = local[1:] @ turn(axis, values[1:, column] % 360)
                elif kind == "position":
                    replaced[:, axis] = values[:, column]
                    added[:, axis] = values[:, column] + joint.offset[axis]
            # Programs disagree on whether position channels add to the offset, but bones keep their length.
            shift = min(replaced, added, key=lambda shifts: float(length(shifts[0] - joint.offset)))
            if joint.parent >= 0:
                above = turns[:, joint.parent]
                local, shift = above @ local, places[:, joint.parent] + rotate(above, shift)
            turns[:, index], places[:, index] = local, shift
        return turns, places


def parse_bvh(text: str) -> Bvh:
    """Raises ValueError, with the cause, for text that is not a whole BVH file."""
    if not re.match(r"\s*HIERARCHY", text, re.IGNORECASE):
        raise ValueError("it does not start with HIERARCHY")
    motion = _MOTION.search(re.sub(r"\n\s+", "\n", text))
    if motion is None:
        raise ValueError("it has no MOTION section with Frames and Frame Time")
    joints = _parse_hierarchy(motion.string[: motion.start()])
    frames, frame_time_s = int(motion[1]), _numbers([motion[2]])[0]
    if not 1e-4 <= frame_time_s <= 10:
        raise ValueError(f"its frame time, {motion[2][:20]} s, is not between 0.0001 and 10")
    columns = sum(len(joint.channels) for joint in joints)
    values = _numbers(motion.string[motion.end() :].split())
    if not columns or not frames:
        raise ValueError("it has no frames")
    # Some programs count the frames one off.
    if len(values) % columns or abs(len(values) // columns - frames) > 1 or not len(values):
        raise ValueError(f"it declares {frames} frames of {columns} values, but holds {len(values)} values")
    return Bvh(joints, values.reshape(-1, columns), float(frame_time_s))


def _numbers(words: list[str]) -> np.ndarray:
    try:
        numbers = np.array([word.replace(",", ".") for word in words], float)
    except ValueError as error:
        raise ValueError(
            f"it has a word where a number belongs: {str(error).partition(': ')[2][:40]}"
        ) from error
    if not (np.abs(numbers) < 1e12).all():
        raise ValueError("it has a number that is infinite or not a number")
    return numbers


def _parse_hierarchy(text: str) -> list[Joint]:
    words = iter(re.findall(r"[{}]|[^\s{}]+", text)[1:])
    joints: list[Joint] = []
    nest: list[int] = []
    columns = 0
    for word in words:
        keyword = word.upper()
        if keyword in ("ROOT", "JOINT", "END"):
            name = " ".join(iter(lambda: _take(words, 1)[0], "{"))
            joints.append(Joint("" if keyword == "END" else name, nest[-1] if nest else -1))
            nest.append(len(joints) - 1)
        elif not nest or keyword not in ("OFFSET", "CHANNELS", "}"):
            raise ValueError(f"its hierarchy has an unexpected {word[:40]!r}")
        elif keyword == "OFFSET":
            joints[nest[-1]].offset = _numbers(_take(words, 3))
        elif keyword == "CHANNELS":
            for name in _take(words, int(_numbers(_take(words, 1))[0])):
                if not (channel := _CHANNEL.fullmatch(name.lower())):
                    raise ValueError(f"{name[:40]!r} is not a channel")
                joints[nest[-1]].channels.append((channel[2], "xyz".index(channel[1]), columns))
                columns += 1
        else:
            nest.pop()
        if len(joints) > MAX_JOINTS:
            raise ValueError(f"it has more than {MAX_JOINTS} joints")
    if nest or not joints:
        raise ValueError("its hierarchy ends early")
    return joints


def _take(words: Iterator[str], count: int) -> list[str]:
    taken = [word for _, word in zip(range(count), words, strict=False)]
    if len(taken) < count:
        raise ValueError("its hierarchy ends early")
    return taken
