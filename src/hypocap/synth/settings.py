"""What can be chosen about made-up clips."""

import math
from dataclasses import dataclass

from hypocap.errors import HypocapError

CAMERAS = ("fixed", "panning", "orbiting", "following", "hand-held", "rising", "surveillance", "walking")
MAX_PEOPLE, MAX_SIDE_PX, MAX_FRAMES = 50, 4096, 18_000


@dataclass(frozen=True)
class ClipSettings:
    size: tuple[int, int] = (640, 360)
    """Width and height."""
    duration_s: float = 5.0
    fps: float = 30.0
    people: tuple[int, int] = (1, 10)
    """The fewest and the most."""
    travel_share: float = 0.1
    """The share of the motions that is used: those that travel farthest."""
    walking_share: float = 0.4
    """The share of people who are given a plain walk, where the motions in use have one."""
    posing_share: float = 0.0
    """The share of people who hold an everyday pose instead of playing a motion."""
    cameras: tuple[str, ...] = CAMERAS
    faults: bool = True
    """Whether pictures get a real camera's blur, exposure, noise and compression."""

    def __post_init__(self) -> None:
        frames = self.duration_s * self.fps
        rules = {
            f"each side must be from 16 to {MAX_SIDE_PX} pixels": all(
                16 <= s <= MAX_SIDE_PX for s in self.size
            ),
            "the frame rate must be from 0.1 to 1000": 0.1 <= self.fps <= 1000,
            f"a clip must last at most 600 s, and have 1 to {MAX_FRAMES} frames": math.isfinite(frames)
            and self.duration_s <= 600
            and 1 <= round(frames) <= MAX_FRAMES,
            f"people must be from 1 to {MAX_PEOPLE}, fewest first": 1
            <= self.people[0]
            <= self.people[1]
            <= MAX_PEOPLE,
            "the travel share must be above 0 and at most 1": 0 < self.travel_share <= 1,
            "the walking and posing shares must be from 0 to 1": 0 <= self.walking_share <= 1
            and 0 <= self.posing_share <= 1,
            f"cameras must be among {', '.join(CAMERAS)}": bool(self.cameras)
            and set(self.cameras) <= set(CAMERAS),
        }
        for rule, holds in rules.items():
            if not holds:
                raise HypocapError(rule)

    @property
    def frames(self) -> int:
        return round(self.duration_s * self.fps)
