"""The floor's tilt and the sliding of planted feet, with a fixed camera.

python benchmarks/world.py --motions clips.npz      # recorded motions with simulated errors
python benchmarks/world.py --clips DIR              # the networks, on `hypocap synth --cameras fixed`
python benchmarks/world.py --clips DIR --mode simulated
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from simulated import filmed_clips, shaky

import hypocap
from hypocap.capture import Capture, stack_rows
from hypocap.geometry.boxes import iou
from hypocap.geometry.cameras import transform
from hypocap.motion.finish import finish
from hypocap.motion.legs import soles
from hypocap.motion.series import groups, runs


def feet(capture: Capture) -> np.ndarray:
    """Return heels and balls (T, 4, 3) in the capture's own world."""
    points = soles(capture.rotations, capture.shape, capture.translation).reshape(-1, 4, 3)
    return transform(capture.world_from_camera[capture.frame], points)


def planted(truth: Capture) -> np.ndarray:
    """Return when each heel and ball (T, 4) is within 3 cm of the floor, and slower than 0.15 m/s."""
    points = feet(truth)
    speed = np.linalg.norm(np.gradient(points, truth.times[truth.frame], axis=0), axis=-1)
    unbroken = np.diff(truth.frame, prepend=-2) == 1
    return (points[..., 1] < 0.03) & (speed < 0.15) & unbroken[:, None]


def sliding_cm(truth: Capture, capture: Capture) -> list[float]:
    """Return how far a heel or ball ends from where it started, for each true stance of 0.2 to 1.5 s."""
    times, points = truth.times[truth.frame], feet(capture)[..., [0, 2]]
    stances = [
        (points[run, k], np.ptp(times[run])) for k, own in enumerate(planted(truth).T) for run in runs(own)
    ]
    return [100 * np.linalg.norm(path[-1] - path[0]) for path, lasts_s in stances if 0.2 <= lasts_s <= 1.5]


def tilt_deg(truth: Capture, capture: Capture) -> float:
    ups = [one.world_from_camera[one.frame[0], 1, :3] for one in (truth, capture)]
    return float(np.degrees(np.arccos(np.clip(ups[0] @ ups[1], -1, 1))))


def simulated(path: Path, count: int) -> Iterator[tuple[Capture, Capture]]:
    for seed, truth in enumerate(filmed_clips(path, count, 30, seed=1)):
        yield truth, finish(shaky(truth, seed))


def with_simulated_errors(truth: Capture) -> Capture:
    tracks = [truth.take(rows) for rows in groups(truth.track) if len(rows) >= 30]
    raw = stack_rows([shaky(track, seed) for seed, track in enumerate(tracks)])
    return finish(raw.take(raw.visibility > 0.2))


def generated(folder: Path, count: int, mode: str) -> Iterator[tuple[Capture, Capture]]:
    """Yield each true track's rows, and those of the found track that overlaps it most."""
    model = None if mode == "simulated" else hypocap.load()
    for clip in sorted(folder.rglob("video.mp4"))[:count]:
        truth = hypocap.read(clip.parent)
        if not np.allclose(truth.world_from_camera, truth.world_from_camera[0], atol=1e-5):
            continue
        found = (
            model(clip, intrinsics=truth.intrinsics[0], mode=mode) if model else with_simulated_errors(truth)
        )
        found = found.take(~found.filled)
        for rows in groups(truth.track):
            same = truth.frame[rows, None] == found.frame
            true_row, row = np.nonzero(same & (iou(truth.box[rows, None], found.box[None]) > 0.5))
            if len(row):
                best = found.track[row] == np.bincount(found.track[row]).argmax()
                if best.sum() >= 10:
                    yield truth.take(rows[true_row[best]]), found.take(row[best])


def report(pairs: Iterator[tuple[Capture, Capture]]) -> None:
    tilts, heights, agreed = [], [], []
    slides: dict[str, list[float]] = {"truth": [], "frame by frame": [], "finished": []}
    for truth, capture in pairs:
        raw = capture.replace(rotations=capture.raw_rotations, translation=capture.raw_translation)
        for name, one in zip(slides, (truth, raw, capture), strict=True):
            slides[name] += sliding_cm(truth, one)
        tilts.append(tilt_deg(truth, capture))
        down = planted(truth)
        heights += list(100 * np.abs(feet(capture)[..., 1][down]))
        agreed += list(capture.contact[down.reshape(-1, 2, 2).any(2)] >= 0.5)
    print(f"{len(tilts)} people, {len(slides['truth'])} stances")
    print(
        "floor tilt, degrees: median {:.1f}, 90% {:.1f}, worst {:.1f}".format(
            *np.quantile(tilts, [0.5, 0.9, 1])
        )
    )
    for name, values in slides.items():
        print(f"sliding, cm a step, {name}: mean {np.mean(values):.1f}, median {np.median(values):.1f}")
    print(f"planted feet: {np.mean(heights):.1f} cm from the floor, {np.mean(agreed):.0%} found in contact")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--motions", type=Path)
    source.add_argument("--clips", type=Path)
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--mode", choices=("refined", "fast", "simulated"), default="refined")
    args = parser.parse_args()
    report(
        simulated(args.motions, args.count) if args.motions else generated(args.clips, args.count, args.mode)
    )
