"""Label the hands in packed photos with MediaPipe Hands, for benchmarks/details.py.

    python tools/label_hands.py PHOTOS.npz LABELS.npz

It needs `mediapipe==0.10.21`, which holds NumPy below 2: give it an environment of its own. For that
reason it imports nothing of hypocap.
"""

import argparse

import cv2
import numpy as np
from mediapipe.python.solutions.hands import Hands


def label(photos: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Return each hand's `picture` (N,) and its 21 `landmarks` (N, 21, 2) in pixels."""
    pictures, landmarks = [], []
    with Hands(static_image_mode=True, max_num_hands=6, model_complexity=1) as hands:
        for index, encoded in enumerate(np.split(photos["images"], photos["offsets"][1:-1])):
            rgb = cv2.cvtColor(cv2.imdecode(encoded, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB)
            height, width = rgb.shape[:2]
            for hand in hands.process(rgb).multi_hand_landmarks or ():
                pictures.append(index)
                landmarks.append([(point.x * width, point.y * height) for point in hand.landmark])
    return {"picture": np.array(pictures), "landmarks": np.array(landmarks, np.float32)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos")
    parser.add_argument("labels")
    args = parser.parse_args()
    np.savez(args.labels, **label(dict(np.load(args.photos))))
