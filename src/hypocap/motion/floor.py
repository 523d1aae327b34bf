"""Which way is up, and where the floor lies, from the people of each shot.

Bodies give a first answer: on average, someone who stands has their weight above their feet. The plane
that their feet tread refines it, unless it disagrees as a staircase does.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np

from hypocap.body.skeleton import BODY_JOINTS, JOINT
from hypocap.capture import Capture
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.rotations import frame_from_axes, rotate, swing
from hypocap.motion.legs import ANKLES, HIPS, KNEES, soles
from hypocap.motion.rows import camera_turns, in_picture
from hypocap.motion.series import Blend, groups, rising

_SAMPLES = 400
_DRIFT_S = 20.0
"""A moving camera's tracked rotation drifts, so its floor is found anew this often."""
_BEARING_M = 0.05
"""A heel or ball this much above the lowest bears a third as much weight."""
_RESTING_M_S = 0.4
_MOST_SAY = 8.0
_SKIN_M = 0.02
_MASS = {"pelvis": 0.14, "spine2": 0.18, "spine3": 0.14, "head": 0.08}
_MASS |= {
    f"{side}_{part}": share
    for side in ("left", "right")
    for part, share in {
        "hip": 0.06,
        "knee": 0.07,
        "ankle": 0.035,
        "shoulder": 0.03,
        "elbow": 0.02,
        "wrist": 0.015,
    }.items()
}
_Cost = Callable[[np.ndarray], np.ndarray]
"""From U candidates for up (U, 3) to their costs (U,), in nats."""


@dataclass(frozen=True)
class _Sightings:
    """Some rows of one track, turned to the axes of the shot's first camera."""

    track: int
    times: np.ndarray
    joints: np.ndarray
    soles: np.ndarray
    """(T, 4, 3)"""
    foot_normals: np.ndarray
    feet_seen: np.ndarray

    @property
    def independent(self) -> float:
        """How many independent views the rows are worth."""
        return min(len(self.times), 1 + float(np.ptp(self.times)) / 0.7)

    def foot_speeds(self) -> np.ndarray:
        """(T, 2); nothing is known to move in a photo."""
        if len(self.times) < 2:
            return np.zeros((1, 2))
        return length(np.gradient(self.soles, rising(self.times), axis=0)).reshape(-1, 2, 2).min(2)

    def lowest(self, ups: np.ndarray) -> np.ndarray:
        """Return the height (T, U) of the body's lowest point above the camera."""
        return np.minimum(
            (self.soles @ ups.T).min(1), (self.joints[:, :BODY_JOINTS] @ ups.T).min(1) - _SKIN_M
        )


def with_floor(capture: Capture) -> Capture:
    """Return the capture with `world_from_camera` estimated in each shot that lacks it."""
    world = capture.world_from_camera.copy()
    for frames in groups(capture.shot):
        if not np.isfinite(world[frames]).all():
            world[frames] = estimate_world(capture, frames)
    return capture.replace(world_from_camera=world)


def estimate_world(capture: Capture, frames: np.ndarray, known_heights: Collection[int] = ()) -> np.ndarray:
    """Return `world_from_camera` for a shot's frames, for a camera that turns but does not travel.

    The origin lies under the first person, and the camera starts out facing -z. Tracks in `known_heights`
    set the floor's distance, if there are any.
    """
    turns, times = camera_turns(capture, frames), capture.times[frames]
    posed = np.isfinite(capture.translation + capture.rotations[:, 0]).all(1)
    rows = np.flatnonzero(np.isin(capture.frame, frames) & posed & ~capture.filled)
    world = np.tile(np.eye(4), (len(frames), 1, 1))
    if not len(rows):
        world[:, :3, :3], world[:, 1, 3] = np.diag([1.0, -1, -1]) @ turns, 1.5
        return world
    rows = rows[np.argsort(capture.frame[rows], kind="stable")]
    own = np.searchsorted(frames, capture.frame[rows])
    count = 1 if np.allclose(turns, turns[0], atol=0.02) else max(1, round(np.ptp(times[own]) / _DRIFT_S))
    moments, ups, heights = [], [], []
    for window in np.array_split(np.arange(len(rows)), min(count, len(rows))):
        # A regular stride could fall in step with the tracks, and see only one of them.
        window = np.sort(np.random.default_rng(0).permutation(window)[:_SAMPLES])
        people = _sightings(capture.take(rows[window]), turns[own[window]])
        ups.append(_up(people, turns[own[window[len(window) // 2]]]))
        heights.append(_camera_height([p for p in people if p.track in known_heights] or people, ups[-1]))
        moments.append(times[own[window]].mean())
    blend = Blend.at(times, np.array(moments))
    first = frame_from_axes(np.eye(3)[0] - ups[0][0] * ups[0], ups[0]).T
    world[:, :3, :3] = first @ swing(blend.linear(np.array(ups)), ups[0]) @ turns
    world[:, :3, 3] = -rotate(world[own[0], :3, :3], capture.translation[rows[0]])
    world[:, 1, 3] = blend.linear(np.array(heights))
    return world


def _sightings(sample: Capture, turns: np.ndarray) -> list[_Sightings]:
    rotations, shape = np.nan_to_num(sample.rotations), np.nan_to_num(sample.shape)
    skeleton = sample.body.skeleton(rotations, shape, sample.translation)
    joints, normals = skeleton.joints @ turns.mT, skeleton.turns[:, ANKLES][..., 1] @ turns.mT
    under = soles(rotations, shape, sample.translation).reshape(-1, 4, 3) @ turns.mT
    seen = in_picture(sample, np.arange(len(sample)), skeleton.joints[:, ANKLES]).min(1)
    columns = (sample.times[sample.frame], joints, under, normals, seen)
    return [_Sightings(int(sample.track[own[0]]), *(c[own] for c in columns)) for own in groups(sample.track)]


def _up(people: list[_Sightings], turn: np.ndarray) -> np.ndarray:
    """Return the likeliest up. `turn` is the camera's rotation; cameras are usually nearly level."""

    def level(ups: np.ndarray) -> np.ndarray:
        right, _, forward = (ups @ turn).T
        return _robust(right / 0.06) + ((np.arcsin(forward.clip(-1, 1)) + 0.1) / 0.3) ** 2 / 2

    up = -turn[:, 1]
    for _ in range(2):
        bodies = [level, *(_body_cost(person, up) for person in people)]
        up, rough = _search(bodies, turn, np.radians([20.0, 0.0]), np.radians([60.0, 35.0]))
    treading = [person for person in people if person.feet_seen.mean() > 0.5]
    return _search([*bodies, lambda ups: _plane_cost(treading, ups)], turn, rough, np.radians([15.0, 15.0]))[
        0
    ]


def _search(
    costs: list[_Cost], turn: np.ndarray, centre: np.ndarray, reach: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the best up, and the camera's pitch and roll for it, from ever finer grids."""
    grid = np.stack(np.meshgrid(*[np.linspace(-1, 1, 13)] * 2), -1).reshape(-1, 2)
    for zoom in (1, 5, 25, 125):
        angles = centre + grid * reach / zoom
        (cos_pitch, cos_roll), (sin_pitch, sin_roll) = np.cos(angles.T), np.sin(angles.T)
        ups = np.stack([cos_pitch * sin_roll, -cos_pitch * cos_roll, -sin_pitch], -1) @ turn.T
        best = np.sum([cost(ups) for cost in costs], 0).argmin()
        centre = angles[best]
    return ups[best], centre


def _robust(deviations: np.ndarray) -> np.ndarray:
    """The negative log-likelihood of Student's t with four degrees of freedom."""
    return 2.5 * np.log1p(deviations**2 / 4)


def _body_cost(person: _Sightings, guess: np.ndarray) -> _Cost:
    """How unlikely the person's posture is. `guess` is a rough up, which tells which foot bears weight."""
    joints, heights = person.joints, person.soles @ guess
    bearing = np.exp((heights.min(1, keepdims=True) - heights) / _BEARING_M)
    support = (bearing[..., None] * person.soles).sum(1) / bearing.sum(1, keepdims=True)
    centre = sum(share * joints[:, JOINT[name]] for name, share in _MASS.items()) / sum(_MASS.values())
    balance, trunk = unit(centre - support), unit(joints[:, JOINT["neck"]] - joints[:, HIPS].mean(1))
    standing = person.feet_seen & (rotate(unit(joints[:, HIPS] - joints[:, KNEES]), balance).max(1) > 0.75)
    speeds = person.foot_speeds()
    resting = person.feet_seen[:, None] & (speeds < _RESTING_M_S)
    flat = resting & (bearing.reshape(-1, 2, 2).max(2) > 0.5)
    lean = 0.02 * float(np.median(speeds.mean(1))) ** 2  # The faster people run, the more they lean.
    cues = [
        (balance[standing], 0.025 + lean, 0.04),
        (person.foot_normals[flat], 0.06 + lean, 0.1),
        (trunk, 0.15 + lean, 0.1),
    ]
    share = person.independent / len(joints)
    costs = [
        _towards(seen, lasting, passing, max(1, share * len(seen)))
        for seen, lasting, passing in cues
        if len(seen)
    ]
    # Two resting feet are at one height.
    apart = person.soles[:, :2].mean(1) - person.soles[:, 2:].mean(1)
    if len(strides := apart[resting.all(1)]):
        views = min(3, max(1, share * len(strides)))
        costs.append(lambda ups: views * _robust(strides @ ups.T / 0.025).clip(max=3).mean(0))

    def cost(ups: np.ndarray) -> np.ndarray:
        # Someone lying down misleads every cue at once, so together they count for only so much.
        return -np.logaddexp(-np.sum([part(ups) for part in costs], 0), -_MOST_SAY)

    return cost


def _towards(directions: np.ndarray, lasting_rad: float, passing_rad: float, views: float) -> _Cost:
    """The cost of differing from the mean of `directions`, whose errors only partly average out."""
    mean = unit(np.median(directions, axis=0) + directions.mean(0))
    scatter = max(passing_rad, float(np.median(length(directions - mean))))
    sigma = np.sqrt(lasting_rad**2 + scatter**2 / views)
    return lambda ups: _robust(length(ups - mean) / sigma)


def _plane_cost(people: list[_Sightings], ups: np.ndarray) -> np.ndarray:
    """How badly the feet keep to one level. Errors of depth count for more, the higher the camera."""
    cost, levels = np.zeros(len(ups)), []
    for person in people:
        # Only the slower moments count, which leaves out flight.
        speeds = person.foot_speeds().min(1)
        slow = speeds <= max(_RESTING_M_S, np.quantile(speeds[person.feet_seen], 0.4))
        lowest = (person.soles[person.feet_seen & slow] @ ups.T).min(1)
        levels.append(np.median(lowest, axis=0))
        uneven = _robust((lowest - levels[-1]) / np.hypot(0.015, 0.02 * levels[-1])).mean(0)
        cost += np.minimum(uneven * person.independent, person.independent + 6)
    if len(levels) > 1:
        floor = np.median(levels, axis=0)
        cost += _robust((levels - floor) / np.hypot(0.03, 0.06 * floor)).clip(max=4).sum(0)
    return cost


def _camera_height(people: list[_Sightings], up: np.ndarray) -> float:
    """Return the camera's height above the lowest level that people spend some time on."""
    lowest = np.concatenate([person.lowest(up[None])[:, 0] for person in people])
    seen = np.concatenate([person.feet_seen for person in people])
    lowest = lowest[seen] if seen.any() else lowest
    bottom = np.quantile(lowest, 0.15, method="lower")
    return -float(np.median(lowest[lowest <= bottom + 0.15 + 0.1 * abs(bottom)]))
