"""What `finish` does to simulated errors, at several frame rates.

python benchmarks/steadiness.py clips.npz
"""

import argparse
import time
from pathlib import Path

import numpy as np
from simulated import filmed_clips, shaky

from hypocap.body.skeleton import LIMB_KEYPOINTS
from hypocap.capture import Capture
from hypocap.motion.finish import finish


def errors(truth: Capture, capture: Capture) -> list[float]:
    """Return MPJPE, that of the fastest 3% of joints, the acceleration error and the pelvis's error."""
    true, found = (one.keypoints3d[:, LIMB_KEYPOINTS] - one.translation[:, None] for one in (truth, capture))
    error_mm = 1000 * np.linalg.norm(found - true, axis=-1)
    speed = np.linalg.norm(np.gradient(true, axis=0), axis=-1)
    acceleration = np.linalg.norm(np.diff(found - true, 2, axis=0), axis=-1) / np.diff(truth.times)[0] ** 2
    pelvis_mm = 1000 * np.linalg.norm(capture.translation - truth.translation, axis=-1)
    return [
        error_mm.mean(),
        error_mm[speed >= np.quantile(speed, 0.97)].mean(),
        acceleration.mean(),
        pelvis_mm.mean(),
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("motions", type=Path)
    parser.add_argument("--count", type=int, default=30)
    args = parser.parse_args()
    print("| fps | hypotheses | MPJPE, mm | fastest joints | acceleration, m/s² | pelvis | CPU ms a row |")
    for fps, hypotheses in ((7, 8), (30, 0), (30, 8), (60, 8), (240, 0)):
        results, spent_s, rows = [], 0.0, 0
        for seed, truth in enumerate(filmed_clips(args.motions, args.count, fps, 1, min(5, 400 / fps))):
            raw, start = shaky(truth, seed, hypotheses), time.process_time()
            finished = finish(raw)
            spent_s, rows = spent_s + time.process_time() - start, rows + len(raw)
            results.append([errors(truth, raw), errors(truth, finished)])
        changes = " | ".join(f"{before:.1f} → {after:.1f}" for before, after in np.mean(results, 0).T)
        print(f"| {fps} | {hypotheses} | {changes} | {1000 * spent_s / rows:.2f} |")
