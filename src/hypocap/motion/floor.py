"""Which way is up, and where the floor lies, from the people of each shot."""

import numpy as np

from hypocap.body.skeleton import JOINT
from hypocap.capture import Capture
from hypocap.geometry.arrays import unit
from hypocap.geometry.rotations import frame_from_axes, rotate
from hypocap.motion.legs import ANKLES, soles
from hypocap.motion.series import groups


def with_floor(capture: Capture) -> Capture:
    """Return the capture with `world_from_camera` estimated in each shot that lacks it."""
    world = capture.world_from_camera.copy()
    for frames in groups(capture.shot):
        if np.isfinite(world[frames]).all():
            continue
        people = capture.take(np.isin(capture.frame, frames))
        world[frames] = np.diag([1.0, -1, -1, 1])
        if len(people):
            up = unit((people.joints[:, JOINT["neck"]] - people.joints[:, ANKLES].mean(1)).mean(0))
            turn = frame_from_axes(np.eye(3)[0] - up[0] * up, up).T
            origin = rotate(turn, people.translation[0])
            origin[1] = np.median(
                (soles(people.rotations, people.shape, people.translation) @ up).min((1, 2))
            )
            world[frames, :3, :3], world[frames, :3, 3] = turn, -origin
    return capture.replace(world_from_camera=world)
