"""Print the median seconds that MediaPipe Pose (heavy) takes on a photo: alone, then as a video's frame.

speed.py runs this in an interpreter that has mediapipe 0.10.21. Arguments: the photo, and a number of rounds.
"""

import statistics
import sys
import timeit
from functools import partial
from pathlib import Path

import cv2
import mediapipe

model = Path(mediapipe.__file__).parent / "modules/pose_landmark/pose_landmark_heavy.tflite"
if not model.is_file():
    sys.exit(f"copy MediaPipe's heavy model to {model}")
rgb = cv2.cvtColor(cv2.imread(sys.argv[1]), cv2.COLOR_BGR2RGB)
for alone in (True, False):
    with mediapipe.solutions.pose.Pose(static_image_mode=alone, model_complexity=2) as pose:
        if pose.process(rgb).pose_landmarks is None:
            sys.exit("MediaPipe found nobody, so its time would be that of its detector alone")
        print(statistics.median(timeit.repeat(partial(pose.process, rgb), number=1, repeat=int(sys.argv[2]))))
