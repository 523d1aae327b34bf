"""Runs the finder over clips once, and keeps its sightings and their true tracks for the queries."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from scipy.optimize import linear_sum_assignment
from torch.utils.data import DataLoader

from hypocap.files import atomic
from hypocap.geometry.boxes import iou
from hypocap.networks.contract import SIGHTING_LAYOUT
from hypocap.pipeline.finding import sight
from hypocap.pipeline.runtime import Runtime
from hypocap.synth.motions import Motions
from hypocap.training.frame_batches import FrameBatches, training_clips
from hypocap.training.material import Material
from hypocap.training.staging import Layer

SIZE, FRAMES, FPS, SLOTS = (448, 256), 48, 8, 16
NOBODY = -1
_PHOTO_EVERY = 5
"""One clip in this many is a real photo under a moving view."""


class _ClipMaker:
    """Clip i as its frames, each with its true boxes and tracks and the camera's turn since the last."""

    def __init__(self, material: Material, seed: int) -> None:
        self.photos, self.seed = FrameBatches(material, 0, 0, seed), seed
        motions = Motions.read(material.folder / "clips.npz")
        self.clips = training_clips(
            material, motions, size=SIZE, duration_s=FRAMES / FPS, fps=FPS, people=(3, 10)
        )

    def __getitem__(self, index: int) -> list[tuple[np.ndarray, ...]]:
        rng = np.random.default_rng([self.seed, index, 2])
        return list(self._panned(rng) if index % _PHOTO_EVERY == 0 else self._generated(rng))

    def _generated(self, rng: np.random.Generator) -> Iterator[tuple[np.ndarray, ...]]:
        before = None
        for rgb, truth in self.clips.make(int(rng.integers(2**31))).frames():
            world_from_pixel = truth.world_from_camera[0, :3, :3] @ np.linalg.inv(truth.intrinsics[0])
            turn = np.eye(3) if before is None else np.linalg.inv(world_from_pixel) @ before
            before, seen = world_from_pixel, truth.take(truth.visibility > 0.05)
            yield rgb, seen.visible_box, seen.box, seen.track, turn

    def _panned(self, rng: np.random.Generator) -> Iterator[tuple[np.ndarray, ...]]:
        """The camera's motion is not given here, so the queries must follow it as the people's own."""
        photo = self.photos.scene(rng)
        first, last = rng.uniform([-0.5, 0.2, 0.2], [0.3, 0.8, 0.8], (2, 3))
        for view_point in np.linspace(first, last, FRAMES):
            zoom, middle = SIZE[0] / photo.size.max() * np.exp(view_point[0]), view_point[1:] * SIZE
            layer = photo.scaled(np.full(2, zoom))
            view = layer.over(Layer.plain(np.full((*SIZE[::-1], 3), 110, np.uint8)), middle - layer.size / 2)
            rgb = cv2.add(view.rgb, rng.integers(0, 8, view.rgb.shape, np.uint8))
            yield rgb, view.cast.visible_box, view.cast.visible_box, view.cast.identity % 30_000, np.eye(3)


def record_sightings(
    runtime: Runtime,
    material: Material,
    clips: int,
    seed: int,
    workers: int,
    path: Path,
    report: Callable[[str], None],
) -> None:
    """Write `sightings` (clips, frames, slots, width; NaN where empty), their `track`, and each `turn`."""
    sightings = np.full((clips, FRAMES, SLOTS, sum(SIGHTING_LAYOUT)), np.nan, np.float16)
    track, turn = (
        np.full((clips, FRAMES, SLOTS), NOBODY, np.int16),
        np.zeros((clips, FRAMES, 3, 3), np.float32),
    )
    maker: Any = _ClipMaker(material, seed)
    for number, clip in enumerate(
        DataLoader(maker, None, sampler=range(clips), num_workers=workers, collate_fn=list)
    ):
        for frame, (rgb, visible_boxes, boxes, tracks, current_from_previous) in enumerate(clip[:FRAMES]):
            seen = sight(runtime, rgb)[:SLOTS]
            overlap = np.maximum(iou(seen.visible_box[:, None], visible_boxes), iou(seen.box[:, None], boxes))
            found, true = linear_sum_assignment(overlap * (overlap > 0.4), maximize=True)
            near = overlap[found, true] > 0.4
            sightings[number, frame, : len(seen)], turn[number, frame] = seen.vectors(), current_from_previous
            track[number, frame, found[near]] = tracks[true[near]]
        if number % 20 == 0:
            report(f"clip {number + 1} of {clips}")
    with atomic(path) as partial:
        np.savez_compressed(partial, sightings=sightings, track=track, turn=turn)
