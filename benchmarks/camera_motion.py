"""The camera's tracked rotation, false cuts and time a frame, on clips from `hypocap synth`.

python benchmarks/camera_motion.py DIR
"""

import argparse
import time
from pathlib import Path

import av
import cv2
import numpy as np

import hypocap
from hypocap.geometry.rotations import matrix_to_rotvec
from hypocap.motion.camera import CameraMotion
from hypocap.motion.rows import camera_turns

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("clips", type=Path)
    cv2.setNumThreads(1)
    print("clip, travel in metres, true turn and worst error in degrees, cuts, CPU ms a frame")
    for clip in sorted(parser.parse_args().clips.rglob("video.mp4")):
        truth, motion, steps, spent_s = hypocap.read(clip.parent), CameraMotion(), [], 0.0
        with av.open(clip) as video:
            for index, frame in enumerate(video.decode(video=0)):
                rgb, start = frame.to_ndarray(format="rgb24"), time.process_time()
                steps.append(
                    motion.step(rgb, truth.intrinsics[index], truth.visible_box[truth.frame == index])
                )
                spent_s += time.process_time() - start
        cuts, turns, _ = map(np.array, zip(*steps, strict=True))
        true = camera_turns(truth, np.arange(len(turns)))
        turn, error = (
            np.degrees(np.linalg.norm(matrix_to_rotvec(r), axis=1).max()) for r in (true, true.mT @ turns)
        )
        each_ms = 1000 * spent_s / len(cuts)
        travel = np.linalg.norm(np.ptp(truth.world_from_camera[:, :3, 3], axis=0))
        print(f"{clip.parent.name} {travel:.2f} {turn:.1f} {error:.2f} {cuts.sum()} {each_ms:.1f}")
