"""Virtual markers, fixed to the body's segments where the OpenSim model has them on its own."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from hypocap.body.model import default_body
from hypocap.body.skeleton import JOINT
from hypocap.export.science.rajagopal import MARKER, MARKERS, MEASUREMENTS, UNSCALED_LENGTHS
from hypocap.geometry.arrays import length
from hypocap.geometry.rotations import rotvec_to_matrix, swing
from hypocap.motion.segments import ANATOMICAL_FROM_BODY, SIDES, UP, Segments, neutral_pose
from hypocap.motion.takes import Take

_MARKER_JOINTS = [JOINT[marker.site.joint] for marker in MARKERS]


@dataclass(frozen=True, eq=False)
class Marked:
    """T poses of one person, with OpenSim's axes: y up, and x where the world has z, unless `centred`."""

    segments: Segments
    scales: dict[str, np.ndarray]
    """What OpenSim will scale each of the model's bodies by, along x, y and z."""
    positions_m: np.ndarray
    """(T, len(MARKERS), 3)"""

    @classmethod
    def of(cls, take: Take) -> "Marked":
        return _marked(take.rotations, take.joints, take.shape)

    @classmethod
    def standing(cls, shape: np.ndarray) -> "Marked":
        """Return one frame of a person on the floor in the model's default pose, with the palms forward."""
        body, pose = default_body(), neutral_pose()
        pose[[JOINT["left_wrist"], JOINT["right_wrist"]], 0] = -np.pi / 2
        pelvis = np.array([[0, -body.rest_vertices(shape)[:, 1].min(), 0]])
        return _marked(pose[None], body.skeleton(pose[None], shape[None], pelvis).joints, shape)

    def centred(self) -> "Marked":
        """Return the motion moved over the floor to face +x about the origin, on average, as in a gait lab.

        The model is limited to a few metres from there, and to a quarter turn each way.
        """
        right = np.nanmean(self.segments["pelvis"][..., 2], 0)
        turn = rotvec_to_matrix(-np.arctan2(right[0], right[2]) * UP)
        centre = np.nanmean(self["LHJC"] + self["RHJC"], 0) / 2 * [1, 0, 1]
        segments = Segments(turn @ self.segments.world_from_segment)
        return Marked(segments, self.scales, (self.positions_m - centre) @ turn.T)

    def __getitem__(self, marker: str) -> np.ndarray:
        return self.positions_m[:, MARKER[marker]]


def _marked(rotations: np.ndarray, joints: np.ndarray, shape: np.ndarray) -> Marked:
    segments, scales = Segments.of(rotations), _scales(shape)
    turns = {marker.site.segment: segments[marker.site.segment] for marker in MARKERS}
    for side, sign in zip(SIDES, (-1, 1), strict=True):
        # The model's hand and radius are at rest with the palm forward. The radius twists with the hand.
        hand = turns[f"{side}_wrist"] = segments[f"{side}_wrist"] @ rotvec_to_matrix(sign * np.pi / 2 * UP)
        turns[f"{side}_elbow"] = swing(hand[..., 1], segments[f"{side}_elbow"][..., 1]) @ hand
    offsets = [turns[m.site.segment] @ (scales[m.site.body] * m.offset) for m in MARKERS]
    return Marked(segments, scales, joints[:, _MARKER_JOINTS] @ ANATOMICAL_FROM_BODY.T + np.stack(offsets, 1))


def _scales(shape: np.ndarray) -> dict[str, np.ndarray]:
    """Every measurement is between joint centres, and is the same in the rest pose as when standing."""
    centres = default_body().rest_joints(shape)[_MARKER_JOINTS]
    scales: dict[str, np.ndarray] = defaultdict(lambda: np.ones(3))
    for measurement in MEASUREMENTS:
        own = np.mean([length(centres[MARKER[a]] - centres[MARKER[b]]) for a, b in measurement.pairs])
        for body in measurement.bodies:
            scales[body][["XYZ".index(axis) for axis in measurement.axes]] = (
                own / UNSCALED_LENGTHS[measurement.name]
            )
    return dict(scales)
