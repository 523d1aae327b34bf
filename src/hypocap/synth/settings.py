"""What can be chosen about made-up clips."""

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
        if not all(16 <= side <= MAX_SIDE_PX for side in self.size):
            raise HypocapError(f"each side must be from 16 to {MAX_SIDE_PX} pixels")
        if not 0.1 <= self.fps <= 1000:
            raise HypocapError("the frame rate must be from 0.1 to 1000")
        if not (0 < self.duration_s <= 600 and 1 <= self.frames <= MAX_FRAMES):
            raise HypocapError(f"a clip must last at most 600 s, and have 1 to {MAX_FRAMES} frames")
        if not 1 <= self.people[0] <= self.people[1] <= MAX_PEOPLE:
            raise HypocapError(f"people must be from 1 to {MAX_PEOPLE}, fewest first")
        if not 0 < self.travel_share <= 1:
            raise HypocapError("the travel share must be above 0 and at most 1")
        if not (0 <= self.walking_share <= 1 and 0 <= self.posing_share <= 1):
            raise HypocapError("the walking and posing shares must be from 0 to 1")
        if not self.cameras or not set(self.cameras) <= set(CAMERAS):
            raise HypocapError(f"cameras must be among {', '.join(CAMERAS)}")

    @property
    def frames(self) -> int:
        return round(self.duration_s * self.fps)
