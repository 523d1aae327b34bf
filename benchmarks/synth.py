"""The generator's speed, and how true its labels are.

python benchmarks/synth.py clips.npz
"""

import argparse
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial import KDTree

from hypocap.body.model import default_body
from hypocap.geometry.boxes import bounding_box
from hypocap.geometry.cameras import project, transform
from hypocap.media.video import write_video
from hypocap.render.overlay import draw_meshes
from hypocap.render.shading import SAMPLES
from hypocap.synth.clips import Clip, Clips, ClipSettings
from hypocap.synth.figures import dress
from hypocap.synth.mannequin import mannequin
from hypocap.synth.motions import Motions
from hypocap.synth.portraits import Portraits
from hypocap.synth.poses import PoseBank
from hypocap.synth.wardrobe import sample_outfit


def timed(name: str, count: int, work: Callable[[], object]) -> None:
    wall_s, cpu_s = time.perf_counter(), time.process_time()
    work()
    wall_s, cpu_s = time.perf_counter() - wall_s, time.process_time() - cpu_s
    print(f"{name}: {count / wall_s:.0f} a second, {1000 * cpu_s / count:.2f} ms of CPU each")


def speed(motions: Motions, threads: int) -> None:
    clips, rng = Clips(motions, settings=ClipSettings(people=(5, 5), duration_s=1)), np.random.default_rng(0)
    portraits = Portraits(PoseBank.of(np.concatenate([m.recording.rotations for m in motions.motions])))
    made = [clips.make(seed) for seed in range(12)]
    rgb, labels = made[0].frame(0)
    meshes = labels.vertices(), labels.faces, labels.intrinsics[0], rng.random((len(labels), 3))
    portraits = replace(portraits, photos=[clip.landscape.dome.photo for clip in made])
    portraits.draw(rng, 4)
    draw_meshes(rgb, *meshes)

    def write() -> None:
        with tempfile.TemporaryDirectory() as folder:
            for clip in made:
                frames = (rgb for rgb, _ in clip.frames(threads))
                write_video(Path(folder, "video.mp4"), frames, clip.times, crf=20, preset="superfast")

    frames = sum(len(clip.times) for clip in made)
    timed(
        f"frames of 5 people at 640 x 360, {threads} threads",
        frames,
        lambda: [list(c.frames(threads)) for c in made],
    )
    timed("the same, written to MP4", frames, write)
    timed("scenes set up", 12, lambda: [clips.make(seed) for seed in range(12)])
    timed("portraits", 256, lambda: [portraits.draw(rng, 32) for _ in range(8)])
    timed("portraits' labels alone", 8192, lambda: portraits.cast(rng, 8192))
    timed(f"overlays of {len(labels)} people", 50, lambda: [draw_meshes(rgb, *meshes) for _ in range(50)])


def label_errors_px(clip: Clip) -> tuple[np.ndarray, float]:
    """Compare the first person, undressed and alone, with the body that their labels give.

    Return how far each drawn vertex is from its labelled place, and the worst edge of the visible box.
    """
    rng, actor = np.random.default_rng(0), clip.actors[0]
    outfit = sample_outfit(rng)
    outfit = replace(outfit, thickness_m=0 * outfit.thickness_m, drape=0 * outfit.drape, pieces=[])
    figures = [dress(rng, outfit, actor.shape, actor.expression)]
    clip = replace(clip, actors=[actor], figures=figures, landscape=replace(clip.landscape, meshes=[]))
    labels = clip.labels([len(clip.times) // 2])
    if not len(labels):
        return np.zeros(0), np.nan
    picture, labelled = clip.picture(labels), project(labels.vertices()[0], labels.intrinsics[0])
    same = KDTree(default_body().template).query(mannequin().body.template)[1]
    drawn = picture.screens[0][:, :2] / picture.screens[0][:, 2:] / SAMPLES
    errors = np.linalg.norm(drawn - labelled[same], axis=1)
    if (labelled < 0).any() or (labelled > clip.size).any():
        return errors, np.nan
    return errors, np.abs(picture.visible_box(0) - bounding_box(labelled)).max()


def foot_gaps_m(clip: Clip) -> np.ndarray:
    """Return the height above the ground of the lowest drawn vertex, shoes included, of each planted foot."""
    labels, gaps = clip.labels(range(0, len(clip.times), 10)), []
    skeleton = default_body().skeleton(labels.rotations, labels.shape, labels.translation)
    x, y, _ = mannequin().body.template.T
    feet = [np.flatnonzero((y < -0.86) & (side * x > 0)) for side in (1, -1)]
    for row, foot in np.argwhere(labels.contact > 0):
        points = clip.figures[labels.track[row]].pose(skeleton.transforms[row]).vertices[feet[foot]]
        points = transform(labels.world_from_camera[labels.frame[row]], points)
        gaps.append((points[:, 1] - clip.landscape.terrain.height_at(points)).min())
    return np.array(gaps)


def truth(motions: Motions, count: int) -> None:
    clips = Clips(motions, settings=ClipSettings(travel_share=1.0))
    made = [clips.make(seed) for seed in range(count)]
    vertices, edges = zip(*map(label_errors_px, made), strict=True)
    for name, values in (
        ("drawn vertex from its label, px", np.concatenate(vertices)),
        ("silhouette's worst edge from its label, px", np.array(edges)[np.isfinite(edges)]),
        ("planted foot from the ground, cm", 100 * np.abs(np.concatenate([foot_gaps_m(c) for c in made]))),
    ):
        median, high, worst = np.percentile(values, [50, 99, 100])
        print(
            f"{name}: median {median:.2f}, 99th percentile {high:.2f}, worst {worst:.2f} (of {len(values)})"
        )
    same = sum(
        np.array_equal(clip.frame(40)[0], clips.make(seed).frame(40)[0]) for seed, clip in enumerate(made)
    )
    print(f"seeds that reproduce their frame: {same} of {count}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("motions", type=Path, nargs="+")
    parser.add_argument("--clips", type=int, default=50)
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    cv2.setNumThreads(1)
    library = Motions.read(*args.motions)
    speed(library, args.threads)
    truth(library, args.clips)
