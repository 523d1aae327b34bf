"""Batches for MotionNet's finder: pairs of frames of one clip, staged from real photos or generated."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

import cv2
import numpy as np

from hypocap.body.skeleton import BODY_JOINTS, KEYPOINTS, mirror_pose
from hypocap.capture import Capture
from hypocap.datasets.labelled import rows_by_frame
from hypocap.datasets.packed import read_packed
from hypocap.geometry.boxes import box_centre, box_size
from hypocap.networks.contract import DETAILS, FRAME_STRIDE
from hypocap.synth.clips import Clips, ClipSettings
from hypocap.synth.motions import Motions
from hypocap.training.material import ECHO_STRIDE, Material, People, echo
from hypocap.training.staging import Cast, Layer, cut_out, mark

SIZES = ((448, 320), (448, 320), (320, 448))
_PLAIN_BATCHES = (1, 3)  # Of every five, these hold single photos in place of pairs.
SLOTS = 24
"""The most people that a frame's labels hold; any more are ignored."""
_SLOT_SHAPES = {
    "visible_box": (4,),
    "box": (4,),
    "keypoints": (KEYPOINTS, 2),
    "visibility": (),
    "details": (DETAILS,),
}
Labels = dict[str, np.ndarray]


class FrameBatches:
    """Batch i as a function of i. In most, frames 2k and 2k + 1 show the same people."""

    def __init__(self, material: Material, real: int, rendered: int, seed: int) -> None:
        self.material, self.counts, self.seed = material, (real, rendered), seed
        self.scenes = read_packed(material.folder / "scenes.npz")
        self.rows = rows_by_frame(self.scenes.labels.frame, len(self.scenes.pictures))
        self.whole = People.mix(material.weighted, least_keypoints=12)
        motions = Motions.read(material.folder / "clips.npz")
        self.clips = {
            size: training_clips(material, motions, size=size, duration_s=2, fps=10, faults=False)
            for size in set(SIZES)
        }
        self._rendered = lru_cache(ECHO_STRIDE)(self._render)
        self.clips[SIZES[0]].make(0).frame(0)  # Compile the renderer once, before the workers start.

    def __call__(self, index: int) -> dict[str, np.ndarray]:
        rng = np.random.default_rng([self.seed, index, 0])
        seed, mirrored = echo(index)
        size = SIZES[seed % len(SIZES)]
        if index % 5 in _PLAIN_BATCHES:
            views = [self._plain(size, rng) for _ in range(2 * sum(self.counts))]
            return _stacked([_packed(view, {}, rng) for view in views])
        frames = [_packed(layer, {}, rng) for _ in range(self.counts[0]) for layer in self._staged(size, rng)]
        frames += [
            _packed(*_generated(rgb, truth, offset, mirrored), rng)
            for rgb, truth, offset in self._rendered(seed)
        ]
        return _stacked(frames)

    def _render(self, seed: int) -> list[tuple[np.ndarray, Capture, int]]:
        rng, frames = np.random.default_rng([self.seed, seed, 1]), []
        for number in range(self.counts[1]):
            clip = self.clips[SIZES[seed % len(SIZES)]].make(int(rng.integers(2**31)))
            frames += [(*clip.frame(int(i)), 1000 * number) for i in rng.choice(len(clip.times), 2)]
        return frames

    def _plain(self, size: tuple[int, int], rng: np.random.Generator) -> Layer:
        """Return a whole photo with nothing pasted in, as a user would bring it."""
        photo = self.scene(rng)
        layer = photo.scaled(_stretch((size / photo.size).min() * np.exp(rng.uniform(0, 0.4)), rng))
        ground = Layer.plain(self.material.backdrop(rng, *size))
        return layer.over(ground, (size - layer.size) * rng.random(2))

    def _staged(self, size: tuple[int, int], rng: np.random.Generator) -> Iterator[Layer]:
        """Yield two views of one or more photos, with the same cut-out people in new places."""
        kind = rng.choice(["scene", "scenes", "tiles", "street"], p=[0.33, 0.17, 0.3, 0.2])
        across, down = (
            (1, 1) if kind in ("scene", "street") else rng.integers(1, [3, 3] if kind == "scenes" else [4, 3])
        )
        xs, ys = (np.linspace(0, side, count + 1) for side, count in zip(size, (across, down), strict=True))
        cells = [np.array([xs[i], ys[j], xs[i + 1], ys[j + 1]]) for i in range(across) for j in range(down)]
        if kind == "street":
            photos = [Layer.plain(self.material.backdrop(rng, *size))]
        else:
            photos = [
                self._person(self.material.people, rng) if kind == "tiles" else self.scene(rng) for _ in cells
            ]
        crowd = rng.integers(2, 9) if kind == "street" else rng.binomial(3, 0.15)
        walkers = [self._walker(rng) for _ in range(crowd + rng.binomial(2, 0.3))]
        ground, height = (
            Layer.plain(self.material.backdrop(rng, *size)),
            np.exp(rng.uniform(np.log(35), np.log(260))),
        )
        for _ in range(2):
            view = Layer.plain(ground.rgb.copy())
            for photo, cell in zip(photos, cells, strict=True):
                fit = (
                    (box_size(cell) / photo.size).min()
                    if kind == "tiles"
                    else (box_size(cell) / photo.size).max()
                )
                layer = photo.scaled(_stretch(min(fit * np.exp(rng.uniform(-0.5, 0.45)), 2.6), rng))
                slack = np.abs(box_size(cell) - layer.size) + 0.15 * box_size(cell)
                view = layer.over(
                    view, box_centre(cell) - layer.size / 2 + slack * rng.uniform(-0.5, 0.5, 2), cell
                )
            middle = rng.uniform(0.25, 0.75, 2) * size
            for walker in walkers[:: rng.choice([-1, 1])]:
                layer = walker.scaled(
                    _stretch(1.4 * height * np.exp(rng.normal(0, 0.2)) / walker.size.max(), rng)
                )
                place = middle + rng.standard_normal(2) * np.minimum(
                    height * np.array([1.1, 0.3]), np.array(size) / 3
                )
                view = layer.over(view, place - layer.size / 2)
            yield view

    def scene(self, rng: np.random.Generator) -> Layer:
        frame = int(rng.integers(len(self.rows)))
        people = Cast.of(self.scenes, self.rows[frame], rng)
        layer = Layer.plain(self.scenes.pictures[frame], people)
        mark(layer.unsure, self.scenes.ignored.box[self.scenes.ignored.frame == frame])
        return layer

    def _person(self, people: People, rng: np.random.Generator) -> Layer:
        """Return the surroundings of one person, where others may stand unlabelled."""
        data, row = people.draw(rng)
        picture, labels = data.pictures[data.labels.frame[row]], Cast.of(data, np.array([row]), rng)
        box = labels.visible_box[0]
        x0, y0, x1, y1 = (box + 0.3 * box_size(box).max() * np.array([-1, -1, 1, 1])).clip(0).astype(int)
        return Layer.plain(picture[y0:y1, x0:x1], labels.moved(np.ones(2), -np.array([x0, y0])), unsure=True)

    def _walker(self, rng: np.random.Generator) -> Layer:
        """Return a cut-out person or, so that a cut edge does not give people away, a cut-out of nobody."""
        person = self._person(self.whole, rng)
        while not np.isfinite(person.cast.keypoints[0, [5, 6, 11, 12]]).all():
            person = self._person(self.whole, rng)
        person = cut_out(person)
        if rng.random() < 0.8:
            return person
        blob = (
            None
            if person.alpha is None
            else cv2.flip(cv2.dilate(person.alpha, np.ones((15, 15), np.uint8)), 0)
        )
        return replace(Layer.plain(self.material.backdrop(rng, *person.size)), alpha=blob)


def training_clips(material: Material, motions: Motions, **settings: Any) -> Clips:
    """Return a generator of clips in which people walk, stand and sit as well as run."""
    mixed = ClipSettings(travel_share=1.0, walking_share=0.5, posing_share=0.25, **settings)
    return Clips(motions, material.backgrounds, material.fabrics, mixed)


def _stacked(frames: list[Labels]) -> Labels:
    return {name: np.stack([frame[name] for frame in frames]) for name in frames[0]}


def _stretch(scale: float, rng: np.random.Generator) -> np.ndarray:
    return scale * np.array([rng.choice([-1, 1]) * rng.uniform(0.88, 1.1), 1])


def _generated(rgb: np.ndarray, truth: Capture, offset: int, mirrored: bool) -> tuple[Layer, Labels]:
    """Return a generated frame, and the labels that only generated people have."""
    unsure = np.zeros(rgb.shape[:2], np.uint8)
    clear = (truth.visibility > 0.15) & (box_size(truth.visible_box).max(-1) > 14)
    mark(unsure, truth.visible_box[~clear & (truth.visibility > 0)])
    truth = truth.take(clear)
    layer = Layer(rgb, Cast(truth.visible_box, truth.box, truth.keypoints2d, truth.track + offset), unsure)
    rotations = truth.rotations
    if mirrored:
        layer, rotations = layer.scaled(np.array([-1.0, 1.0])), mirror_pose(rotations)
    details = np.concatenate(
        [rotations[:, BODY_JOINTS:].reshape(-1, DETAILS - truth.expression.shape[1]), truth.expression], 1
    )
    return layer, {"details": details, "visibility": truth.visibility}


def _packed(layer: Layer, more: Labels, rng: np.random.Generator) -> Labels:
    """Pad a frame's labels to `SLOTS` people with NaN, putting the larger ones first more often."""
    labels = vars(layer.cast) | more
    order = np.argsort(
        -box_size(layer.cast.visible_box).max(-1).clip(0, 100) * rng.random(len(layer.cast.identity))
    )
    mark(layer.unsure, layer.cast.visible_box[order[SLOTS:]])
    order = order[:SLOTS]
    packed = {name: np.full((SLOTS, *shape), np.nan, np.float32) for name, shape in _SLOT_SHAPES.items()}
    packed["identity"] = np.full(SLOTS, -1)
    for name, values in labels.items():
        packed[name][: len(order)] = values[order]
    middle = slice(FRAME_STRIDE // 2, None, FRAME_STRIDE)
    return packed | {"frames": layer.rgb, "unsure": layer.unsure[middle, middle] > 127}
