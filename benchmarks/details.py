"""Measure the hand and face readers.

    python benchmarks/details.py generated DATA/train
    python benchmarks/details.py real DATA/val/crops.npz LABELS.npz [--sheet sheet.png]
    python benchmarks/details.py body DATA/val/crops.npz
    python benchmarks/details.py speed DATA/train

LABELS.npz comes from tools/label_hands.py. Those labels are made by the same landmark network that hypocap
starts from, so `real` measures agreement with it, and not accuracy.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from hypocap.body.hands import sample_angles
from hypocap.body.skeleton import KEYPOINT, LIMB_KEYPOINTS
from hypocap.datasets.packed import read_packed
from hypocap.files import read_arrays
from hypocap.geometry.alignment import align_similarity
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.boxes import box_size
from hypocap.geometry.cameras import default_intrinsics, unproject
from hypocap.geometry.crops import cut
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix
from hypocap.pipeline.details import FINGERS, JAW, Details, hand_gain, interpret, trusted_angles
from hypocap.pipeline.details_sight import FACE, HAND, Photo, look
from hypocap.pipeline.details_targets import HAND_CROP, HAND_PX, HEAD, WRISTS, Targets, ramp, trust_in
from hypocap.pipeline.options import Options
from hypocap.pipeline.photo import frame_capture, refine
from hypocap.pipeline.runtime import Runtime
from hypocap.training.details_closeups import CloseUp, Studio
from hypocap.training.details_examples import hand_points, points_of_angles

BANDS_PX = ((96, 224), (52, 96), (36, 52))
IN_VIEW = 0.8
MEAN_HAND = points_of_angles(sample_angles(np.random.default_rng(0), 20_000).mean(0))[0]
TO_MEDIAPIPE = [0, 13, 14, 15, 20, 1, 2, 3, 16, 4, 5, 6, 17, 10, 11, 12, 19, 7, 8, 9, 18]
HAND_M = 0.19
BONES_M = {("shoulder", "elbow"): 0.28, ("elbow", "wrist"): 0.25, ("shoulder", "hip"): 0.5}


def angle_between(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return length(matrix_to_rotvec(a.mT @ b))


def score(details: Details, close_up: CloseUp, is_hand: bool) -> dict[str, float]:
    truth, guess, side = close_up.truth, close_up.guess, close_up.side
    found = details.read(close_up.photo.rgb, guess)
    base, joints = (WRISTS[side], FINGERS[side]) if is_hand else (HEAD, [JAW])
    true, before, after = (
        c.body.skeleton(c.rotations, c.shape, c.translation).turns[0, base] for c in (truth, guess, found)
    )
    local, true_local = (rotvec_to_matrix(c.rotations[:, joints]) for c in (found, truth))
    misses_m = length((found.joints - truth.joints)[0, joints])
    scores = {
        "read %": 100 * (found.rotation_spread[0, base] < 0.999 * guess.rotation_spread[0, base]),
        "turn before, deg": np.degrees(angle_between(true, before)),
        "turn after, deg": np.degrees(angle_between(true, after)),
        "turn in spread %": 100 * (angle_between(true, after) < found.rotation_spread[0, base]),
        "joints in rotation_spread %": 100
        * (angle_between(local, true_local) < found.rotation_spread[:, joints]).mean(),
        "joints in spread %": 100 * (misses_m < found.spread[0, joints]).mean(),
    }
    if not is_hand:
        return scores | {"jaw": found.rotations[0, JAW, 0], "true jaw": close_up.values[0]}
    mirror = [1, 1 - 2 * side, 1 - 2 * side]
    points = hand_points(rotvec_to_matrix(found.rotations[:, joints] * mirror))[0]
    wanted = points_of_angles(close_up.values)[0]
    hands = {"error, mm": points, "mean hand, mm": MEAN_HAND}
    return scores | {k: 1000 * length(align_similarity(p, wanted) - wanted).mean() for k, p in hands.items()}


def summarise(title: str, rows: list[dict[str, float]]) -> None:
    columns = {name: np.array([row[name] for row in rows]) for name in rows[0]}
    figures = {name: f"{column.mean():.1f}" for name, column in columns.items() if "jaw" not in name}
    if "jaw" in columns:
        figures["jaw correlation"] = f"{np.corrcoef(columns['jaw'], columns['true jaw'])[0, 1]:.2f}"
    elif "error, mm" in columns:
        figures["below the mean hand %"] = (
            f"{100 - 100 * columns['error, mm'].sum() / columns['mean hand, mm'].sum():.1f}"
        )
    print(
        f"{title} ({len(rows)}):",
        "; ".join(f"{name} {figure}" for name, figure in figures.items()),
        flush=True,
    )


def generated(runtime: Runtime, args: argparse.Namespace) -> None:
    studio, details = Studio.read(args.data), Details(runtime)
    for part in (HAND, FACE):
        for band, count in zip(BANDS_PX, (args.count, args.count // 3, args.count // 3), strict=True):
            groups = defaultdict(list)
            for close_up in studio.close_ups(np.random.default_rng([args.seed, *band]), part, band):
                if close_up.visible >= IN_VIEW or close_up.visible == 0:
                    groups["in view" if close_up.visible else "hidden"].append(
                        score(details, close_up, part is HAND)
                    )
                if len(groups["in view"]) == count:
                    break
            groups["of which read"] = [row for row in groups["in view"] if row["read %"]]
            for name, rows in groups.items():
                if len(rows) > 9:
                    summarise(f"{part.name}s of {band[0]} to {band[1]} px, {name}", rows)


def labelled_hands(photos: Path, labels: Path) -> Iterator[tuple[Photo, Targets, np.ndarray]]:
    """Yield each labelled hand over 30 px at a labelled wrist, aimed at from that wrist and its elbow."""
    data, hands = read_packed(photos), read_arrays(labels)
    for row, places in enumerate(data.labels.keypoints2d):
        at = {name: places[index] for name, index in KEYPOINT.items()}
        sides = ("left_", "right_")
        # The least foreshortened bone gives the scale.
        scales = [length(at[s + a] - at[s + b]) / size for (a, b), size in BONES_M.items() for s in sides]
        px_per_m, frame = np.nan_to_num(scales).max(), data.labels.frame[row]
        for marks in hands["landmarks"][hands["picture"] == frame]:
            misses = np.nan_to_num([length(at[s + "wrist"] - marks[0]) for s in sides], nan=np.inf)
            arm = np.array([at[sides[misses.argmin()] + joint] for joint in ("wrist", "elbow")])
            if HAND_M * px_per_m > 30 and misses.min() < 0.08 * px_per_m and np.isfinite(arm).all():
                rgb = data.pictures[frame]
                photo = Photo(rgb, default_intrinsics(rgb.shape[1::-1]))
                wrist, elbow = unproject(arm, photo.intrinsics)[:, None] * photo.intrinsics[0, 0] / px_per_m
                size_m, mirrored = np.array([HAND_M]), np.array([misses.argmin() == 1])
                lie = wrist, wrist + (wrist - elbow) / 3, unit(wrist - elbow), size_m, HAND_CROP / 2 * size_m
                yield photo, Targets(np.array([0]), mirrored, *lie, ramp(size_m * px_per_m, *HAND_PX)), marks


def laid_over(points: np.ndarray, marks: np.ndarray) -> np.ndarray:
    """Return points (21, 2) after the shift, scale and roll that bring them nearest to the marks."""
    source, target = (p @ [1, 1j] - (p @ [1, 1j]).mean() for p in (points, marks))
    laid = source * np.vdot(source, target) / np.vdot(source, source)
    return np.column_stack([laid.real, laid.imag]) + marks.mean(0)


def real(runtime: Runtime, args: argparse.Namespace) -> None:
    rows, tiles = [], []
    for photo, target, marks_px in labelled_hands(args.data, args.labels):
        sight = look(runtime, HAND, photo, target.cameras())
        reading = interpret(runtime, HAND, sight)
        trust = trust_in(HAND, sight, np.array([0]), target, photo) * hand_gain(reading)
        # Both hands get the wrist that was read, so that only the fingers are compared.
        turn = sight.camera_from_crop[0].T @ reading.turn[0] * [1 - 2 * int(target.mirrored[0]), 1, 1]
        marks = sight.cameras.places(unproject(marks_px, photo.intrinsics)[None])[0]
        hands = points_of_angles(trusted_angles(reading, trust))[0], MEAN_HAND
        ours, mean = (laid_over((hand[TO_MEDIAPIPE] @ turn.T)[:, :2], marks) for hand in hands)
        mm = 1000 * sight.tan_half[0] * length(target.centre)[0]
        error, baseline = (mm * length(points - marks)[4::4].mean() for points in (ours, mean))
        rows.append({"read %": 100 * (trust[0] > 0), "error, mm": error, "mean hand, mm": baseline})
        tiles.append(
            tile(cut(photo.rgb, sight.cameras, photo.intrinsics, size=(128, 128))[0], ours, trust[0])
        )
    summarise("fingertips from model-made labels", rows)
    summarise("of which read", [row for row in rows if row["read %"]])
    if args.sheet:
        tiles += [0 * tiles[0]] * (-len(tiles) % 12)
        cv2.imwrite(args.sheet, np.vstack([np.hstack(tiles[i : i + 12]) for i in range(0, len(tiles), 12)]))


def tile(crop: np.ndarray, points: np.ndarray, trust: float) -> np.ndarray:
    """Draw the hand on its crop: green where trusted, red where it is the relaxed one."""
    bgr, pixels = cv2.cvtColor(crop, cv2.COLOR_RGB2BGR), ((points + 1) * len(crop) / 2).astype(np.int32)
    fingers = [pixels[[0, *range(first, first + 4)]] for first in range(1, 21, 4)]
    return cv2.polylines(bgr, fingers, False, (0, 255 * trust, 255 * (1 - trust)), 1, cv2.LINE_AA)


def body(runtime: Runtime, args: argparse.Namespace) -> None:
    """Compare the keypoints' errors, in hundredths of the box, before and after the readers."""
    data, details, options = read_packed(args.data), Details(runtime), Options()
    errors, seconds = [], []
    for row in range(min(len(data), args.count)):
        rgb, box = data.pictures[data.labels.frame[row]], data.labels.box[[row]]
        lens, start = default_intrinsics(rgb.shape[1::-1]), time.process_time()
        rows = refine(runtime, rgb, box, lens, options, options.hypotheses, False) | {"track": np.array([0])}
        before = frame_capture("photo", rgb.shape[1::-1], lens, options, rows).posed()
        seconds.append(time.process_time() - start)
        misses = [
            c.keypoints2d[0] - data.labels.keypoints2d[row] for c in (before, details.read(rgb, before))
        ]
        errors.append(100 * length(np.array(misses)) / box_size(box).max())
    for name, keypoints in (("face", slice(5)), ("limbs", LIMB_KEYPOINTS)):
        print(name, "before and after:", np.nanmean(np.array(errors)[..., keypoints], (0, 2)).round(3))
    print(f"the body takes {1000 * np.median(seconds):.0f} ms of CPU a person")


def speed(runtime: Runtime, args: argparse.Namespace) -> None:
    studio, details = Studio.read(args.data), Details(runtime)
    for title, band in (("too small to read", (12, 22)), ("a close-up of a hand", BANDS_PX[0])):
        close_ups = list(islice(studio.close_ups(np.random.default_rng(args.seed), HAND, band), 60))
        for _ in ("warm up", "measure"):
            start = time.process_time()
            for close_up in close_ups:
                details.read(close_up.photo.rgb, close_up.guess)
        print(f"{title}: {1000 * (time.process_time() - start) / len(close_ups):.1f} ms of CPU a frame")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=["generated", "real", "body", "speed"])
    parser.add_argument("data", type=Path)
    parser.add_argument("labels", type=Path, nargs="?")
    parser.add_argument("--weights", type=Path)
    parser.add_argument("--count", type=int, default=600)
    parser.add_argument("--seed", type=int, default=1000)
    parser.add_argument("--sheet")
    arguments = parser.parse_args()
    measure = {"generated": generated, "real": real, "body": body, "speed": speed}[arguments.what]
    measure(Runtime(arguments.weights, "cpu"), arguments)
