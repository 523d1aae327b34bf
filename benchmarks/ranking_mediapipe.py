"""Write MediaPipe Pose's 3D and 2D keypoints on jittered crops of people3d, as candidates for ranking.py.

Run it with mediapipe 0.10.21. Arguments: the people3d folder, and the .npz file to write.
"""

import sys
from pathlib import Path

import cv2
import mediapipe
import numpy as np

CANDIDATES, SIDE_PX = 10, 384
COCO = [0, 2, 5, 7, 8, 11, 12, 13, 14, 15, 16, 23, 24, 25, 26, 27, 28]

folder, rng = Path(sys.argv[1]), np.random.default_rng(0)
people = dict(np.load(folder / "people.npz"))
solid, flat = (np.full((len(people["box"]), CANDIDATES, len(COCO), axes), np.nan) for axes in (3, 2))
with mediapipe.solutions.pose.Pose(static_image_mode=True, model_complexity=1) as pose:
    for row, (name, box) in enumerate(zip(people["image"], people["box"], strict=True)):
        rgb = cv2.cvtColor(cv2.imread(str(folder / "images" / name)), cv2.COLOR_BGR2RGB)
        for candidate in range(CANDIDATES):
            side = (box[2:] - box[:2]).max() * rng.uniform(1.1, 1.9)
            centre = (box[:2] + box[2:]) / 2 + 0.05 * side * rng.standard_normal(2)
            crop_from_photo = cv2.getRotationMatrix2D(centre.tolist(), rng.normal(0, 8), SIDE_PX / side)
            crop_from_photo[:, 2] += SIDE_PX / 2 - centre
            found = pose.process(cv2.warpAffine(rgb, crop_from_photo, (SIDE_PX, SIDE_PX)))
            if found.pose_landmarks:
                places = np.array([(p.x, p.y) for p in found.pose_landmarks.landmark])[COCO] * SIDE_PX
                points = np.array([(p.x, p.y, p.z) for p in found.pose_world_landmarks.landmark])[COCO]
                back = cv2.invertAffineTransform(crop_from_photo)
                flat[row, candidate] = places @ back[:, :2].T + back[:, 2]
                points[:, :2] = points[:, :2] @ back[:, :2].T * SIDE_PX / side
                solid[row, candidate] = points
np.savez(sys.argv[2], keypoints3d=solid, keypoints2d=flat)
