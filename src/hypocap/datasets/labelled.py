"""The one type that every dataset reader returns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from hypocap.body.skeleton import KEYPOINTS, LIMB_KEYPOINTS
from hypocap.capture import FRAME_FIELDS, ROW_FIELDS, Capture
from hypocap.datasets.pictures import Chosen, Joined
from hypocap.geometry.boxes import box_size
from hypocap.geometry.cameras import project

UNLABELLED, HIDDEN, VISIBLE = 0, 1, 2
"""COCO's states of a keypoint. A set that does not tell hidden from visible says visible."""

_BOX_MARGIN = 0.1
_BULKY = {"rotations", "raw_rotations", "joints", "spread", "rotation_spread"}


@dataclass(frozen=True)
class Regions:
    """R boxes that are neither scored people nor plain background: crowds, reflections, occluders."""

    frame: np.ndarray = field(default_factory=lambda: np.zeros(0, np.int64))
    box: np.ndarray = field(default_factory=lambda: np.zeros((0, 4), np.float32))
    excuses: np.ndarray = field(default_factory=lambda: np.zeros(0, bool))
    """Whether a person found there goes unpunished."""


@dataclass(frozen=True, eq=False)
class Labelled:
    """Pictures and what is known of the N people in them."""

    name: str
    labels: Capture
    """NaN where unknown. `box` is always known: the set's own, or one padded out from its keypoints."""
    pictures: Sequence[np.ndarray]
    """Each frame in RGB, decoded on access."""
    keypoint_visibility: np.ndarray
    """(N, 17): UNLABELLED, where `keypoints2d` is NaN, HIDDEN or VISIBLE."""
    sequence: np.ndarray
    """(frames,): the name of the recording, or of the collection, that each frame comes from."""
    ignored: Regions = field(default_factory=Regions)
    videos: dict[str, Path] = field(default_factory=dict)
    """By sequence, the file whose frames `source_frame` counts, where one is labelled throughout."""
    extras: dict[str, np.ndarray] = field(default_factory=dict)
    """Labels that a Capture has no field for, each with N rows. docs/datasets.md lists them."""

    @classmethod
    def create(
        cls,
        name: str,
        pictures: Sequence[np.ndarray],
        sequence: Any = None,
        keypoint_visibility: np.ndarray | None = None,
        extras: dict[str, np.ndarray] | None = None,
        **known: Any,
    ) -> "Labelled":
        """Return a set from the `known` fields of a Capture, deriving 2D labels that follow from others.

        By default each picture holds one person, and each row is another person.
        """
        frame = known["frame"] = np.asarray(known.get("frame", np.arange(len(pictures))), np.int64)
        known.setdefault("track", np.arange(len(frame)))
        known.setdefault("times", np.full(len(pictures), np.nan))
        for unknown in _BULKY - known.keys():
            # A view of one NaN, so that a million people need no gigabytes for what nobody labelled.
            known[unknown] = np.broadcast_to(np.float32("nan"), (len(frame), *ROW_FIELDS[unknown][0]))
        if "keypoints2d" not in known and {"keypoints3d", "intrinsics"} <= known.keys():
            known["keypoints2d"] = project(known["keypoints3d"], np.asarray(known["intrinsics"])[frame])
        if "box" not in known:
            known["box"] = box_around(known["keypoints2d"])
        labels = Capture.create(name, (0, 0), **known)
        states = VISIBLE if keypoint_visibility is None else keypoint_visibility
        states = np.where(np.isfinite(labels.keypoints2d).all(-1), states, UNLABELLED).astype(np.uint8)
        labels = labels.replace(keypoints2d=np.where(states[..., None] > 0, labels.keypoints2d, np.nan))
        names = np.broadcast_to(np.asarray(name if sequence is None else sequence, str), len(pictures))
        return cls(name, labels, pictures, states, names, extras=extras or {})

    def __len__(self) -> int:
        return len(self.labels)

    def replace(self, **fields: Any) -> "Labelled":
        return replace(self, **fields)

    def take(self, rows: np.ndarray) -> "Labelled":
        """Return the chosen people, with every frame."""
        return self.replace(
            labels=self.labels.take(rows),
            keypoint_visibility=self.keypoint_visibility[rows],
            extras={name: values[rows] for name, values in self.extras.items()},
        )

    def take_frames(self, frames: np.ndarray) -> "Labelled":
        """Return the frames chosen by a mask or by rising indices, counted from 0 again."""
        kept = np.arange(len(self.pictures))[frames]
        renumbered = np.full(len(self.pictures), -1)
        renumbered[kept] = np.arange(len(kept))
        people = self.take(renumbered[self.labels.frame] >= 0)
        by_frame = {name: getattr(self.labels, name)[kept] for name in FRAME_FIELDS}
        ignored, inside = self.ignored, renumbered[self.ignored.frame] >= 0
        return people.replace(
            labels=people.labels.replace(frame=renumbered[people.labels.frame], **by_frame),
            pictures=Chosen(self.pictures, kept),
            sequence=self.sequence[kept],
            ignored=Regions(renumbered[ignored.frame[inside]], ignored.box[inside], ignored.excuses[inside]),
        )

    def sequences(self) -> dict[str, "Labelled"]:
        """Return each sequence as a set of its own."""
        return {name: self.take_frames(self.sequence == name) for name in np.unique(self.sequence).tolist()}


def join(name: str, parts: Sequence[Labelled]) -> Labelled:
    """Lay sets end to end, keeping their people's identities apart."""
    starts = np.cumsum([0] + [len(part.pictures) for part in parts[:-1]])
    first_tracks = np.cumsum([0] + [part.labels.track.max(initial=-1) + 1 for part in parts[:-1]])
    unknown = {bulky for bulky in _BULKY if all(np.isnan(getattr(p.labels, bulky)).all() for p in parts)}
    known = _stacked([part.labels for part in parts], (FRAME_FIELDS | ROW_FIELDS).keys() - unknown)
    known["frame"] += np.repeat(starts, [len(part) for part in parts])
    known["track"] += np.repeat(first_tracks, [len(part) for part in parts])
    ignored = _stacked([part.ignored for part in parts], ("frame", "box", "excuses"))
    ignored["frame"] += np.repeat(starts, [len(part.ignored.frame) for part in parts])
    return Labelled.create(
        name,
        Joined([part.pictures for part in parts], starts),
        extras={key: np.concatenate([part.extras[key] for part in parts]) for key in parts[0].extras},
        **_stacked(parts, ("sequence", "keypoint_visibility")),
        **known,
    ).replace(ignored=Regions(**ignored), videos={key: v for part in parts for key, v in part.videos.items()})


def _stacked(parts: Sequence[object], names: Iterable[str]) -> dict[str, np.ndarray]:
    return {name: np.concatenate([getattr(part, name) for part in parts]) for name in names}


def rows_by_frame(frame: np.ndarray, frames: int) -> list[np.ndarray]:
    """Return, for each of `frames` frames, the indices of its rows."""
    order = np.argsort(frame, kind="stable")
    edges = np.searchsorted(frame[order], np.arange(frames + 1))
    return [order[start:end] for start, end in pairwise(edges)]


def from_limbs(limbs: np.ndarray) -> np.ndarray:
    """Return COCO's keypoints (..., 17, C) from its 12 limb keypoints, with the face unknown."""
    keypoints = np.full((*limbs.shape[:-2], KEYPOINTS, limbs.shape[-1]), np.nan, np.float32)
    keypoints[..., LIMB_KEYPOINTS, :] = limbs
    return keypoints


def box_around(points: np.ndarray) -> np.ndarray:
    """Return boxes (N, 4) around the known ones of a skeleton's points (N, P, 2), with room for flesh."""
    box = np.concatenate([np.fmin.reduce(points, -2), np.fmax.reduce(points, -2)], -1)
    return box + _BOX_MARGIN * box_size(box).max(-1, keepdims=True) * np.array([-1, -1, 1, 1])
