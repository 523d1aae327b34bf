"""The full-body OpenSim model of Rajagopal et al. (2016), as far as exports need it, and markers for it.

Lengths are in metres, on the unscaled model's right side, in anatomical axes: x forward, y up, z right.
"""

from dataclasses import dataclass

import numpy as np

from hypocap.motion.segments import SIDES, Side

MODEL_FILE = "Rajagopal2016.osim"
MASS_KG = 75.337

Point = tuple[float, float, float]
HIP_IN_PELVIS: Point = (-0.05628, -0.07849, 0.07726)
BACK_IN_PELVIS: Point = (-0.1007, 0.0815, 0)
SHOULDER_IN_TORSO: Point = (0.00316, 0.3715, 0.17)
ELBOW_IN_HUMERUS: Point = (0.01314, -0.28627, -0.00959)
RADIUS_IN_ULNA: Point = (-0.00673, -0.01301, 0.02608)
WRIST_IN_RADIUS: Point = (-0.0088, -0.23584, 0.01361)
ANKLE_AXIS = np.array([-0.10501, -0.17402, 0.97913])
ELBOW_AXIS = np.array([0.22605, 0.02227, 0.97386])
PRONATION_AXIS = np.array([0.0564, 0.99841, 0.00195])


@dataclass(frozen=True)
class Site:
    """A joint centre that the model and hypocap's body share, and a segment that meets there."""

    body: str
    """The model's body."""
    centre: Point
    """The joint centre, in that body."""
    joint: str
    """hypocap's joint at that centre."""
    segment: str
    """hypocap's joint that moves the same segment."""


@dataclass(frozen=True)
class Marker:
    name: str
    site: Site
    offset: Point
    """From the site's joint centre."""
    weight: float
    """In inverse kinematics; 0 for the head and hands, which the model cannot move."""

    @property
    def location(self) -> np.ndarray:
        return np.add(self.site.centre, self.offset)


@dataclass(frozen=True)
class Measurement:
    """Bodies that are scaled, along some axes, by the mean distance between pairs of markers."""

    name: str
    pairs: tuple[tuple[str, str], ...]
    bodies: tuple[str, ...]
    axes: str = "XYZ"


def _side_markers(side: Side) -> list[Marker]:
    def sided(point: Point) -> Point:
        return point[0], point[1], point[2] if side == "right" else -point[2]

    def site(body: str, centre: Point, joint: str, segment: str) -> Site:
        if body not in ("pelvis", "torso"):
            body, segment = f"{body}_{side[0]}", f"{side}_{segment}"
        return Site(body, sided(centre), f"{side}_{joint}", segment)

    pelvis = site("pelvis", HIP_IN_PELVIS, "hip", "pelvis")
    thigh = site("femur", (0, -0.4044, -0.0013), "knee", "hip")
    shank = site("tibia", (-0.01, -0.4, 0), "ankle", "knee")
    foot = site("calcn", (0.04877, 0.04195, -0.00792), "ankle", "ankle")
    chest = site("torso", SHOULDER_IN_TORSO, "shoulder", "spine3")
    arm = site("humerus", ELBOW_IN_HUMERUS, "elbow", "shoulder")
    forearm = site("radius", WRIST_IN_RADIUS, "wrist", "elbow")
    hand = site("hand", (0, 0, 0), "wrist", "wrist")
    centre = (0, 0, 0)
    table: dict[str, tuple[Site, Point, float]] = {
        "ASI": (pelvis, (0.065, 0.097, 0.01), 25),
        "PSI": (pelvis, (-0.1, 0.113, -0.045), 25),
        "HJC": (pelvis, centre, 10),
        "KJC": (thigh, centre, 5),
        "LFC": (thigh, (0, 0, 0.05), 5),
        "MFC": (thigh, (0, 0, -0.05), 5),
        "AJC": (shank, centre, 5),
        "LMAL": (shank, (0, 0, 0.04), 1),
        "MMAL": (shank, (0, 0, -0.04), 1),
        "CAL": (foot, (-0.06, -0.025, 0), 2),
        "TOE": (foot, (0.14, -0.025, -0.015), 2),
        "MT5": (foot, (0.1, -0.03, 0.05), 1),
        "ACR": (chest, (0, 0.05, -0.01), 2),
        "SJC": (chest, centre, 2),
        "EJC": (arm, centre, 1),
        "LEL": (arm, (0, 0, 0.04), 2),
        "MEL": (arm, (0, 0, -0.04), 2),
        "WJC": (forearm, centre, 1),
        "FAradius": (forearm, (0, 0, 0.03), 2),
        "FAulna": (forearm, (0, 0, -0.03), 2),
        "FIN": (hand, (-0.015, -0.095, 0), 0),
    }
    return [
        Marker(side[0].upper() + name, at, sided(offset), weight)
        for name, (at, offset, weight) in table.items()
    ]


_NECK = Site("torso", (-0.008, 0.442, 0), "neck", "spine3")
_HEAD = Site("torso", (0.03, 0.55, 0), "head", "head")
MARKERS = (
    *(marker for side in SIDES for marker in _side_markers(side)),
    Marker("C7", _NECK, (-0.07, 0, 0), 2),
    Marker("CLAV", _NECK, (0.055, -0.07, 0), 2),
    Marker("NOSE", _HEAD, (0.12, 0.013, 0), 0),
    Marker("LEAR", _HEAD, (0.007, 0.027, -0.085), 0),
    Marker("REAR", _HEAD, (0.007, 0.027, 0.085), 0),
)
MARKER = {marker.name: index for index, marker in enumerate(MARKERS)}


def _limb(name: str, upper: str, lower: str, *bodies: str) -> Measurement:
    pairs = tuple((side + upper, side + lower) for side in "LR")
    return Measurement(name, pairs, tuple(f"{body}_{side}" for body in bodies for side in "lr"))


MEASUREMENTS = (
    Measurement("trunk", (("LHJC", "LSJC"), ("RHJC", "RSJC")), ("pelvis", "torso"), "XY"),
    Measurement("hips", (("LHJC", "RHJC"),), ("pelvis",), "Z"),
    Measurement("shoulders", (("LSJC", "RSJC"),), ("torso",), "Z"),
    _limb("thigh", "HJC", "KJC", "femur", "patella"),
    _limb("shank", "KJC", "AJC", "tibia", "talus", "calcn", "toes"),
    _limb("arm", "SJC", "EJC", "humerus"),
    _limb("forearm", "EJC", "WJC", "ulna", "radius", "hand"),
)
UNSCALED_LENGTHS = {
    "trunk": 0.5411,
    "hips": 0.15452,
    "shoulders": 0.34,
    "thigh": 0.4044,
    "shank": 0.40012,
    "arm": 0.28673,
    "forearm": 0.2525,
}
"""Each measurement on the unscaled model."""
