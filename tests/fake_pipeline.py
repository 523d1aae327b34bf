"""A quick stand-in for the networks, whose result depends on every frame fed and on their order."""

import sys
from functools import cache

import numpy as np

from hypocap.capture import Capture, concatenate
from hypocap.cli import main
from hypocap.jobs import checkpoints, job
from hypocap.pipeline import model, photo, runtime, stream

WINDOW = 4


class Runtime:
    fed = 0
    """How many frames all streams were fed."""

    def __init__(self, path, device):
        self.fingerprint = path.read_text() if path else "shipped"


def people(name, size, intrinsics, options, frame, wobble, count):
    """Return `count` people side by side in one frame."""
    places = np.array([[track - 0.5, 0.1 * np.sin(wobble), 4 + options.seed] for track in range(count)])
    return Capture.create(
        name,
        size,
        distortion=options.distortion,
        times=[frame[1]],
        source_frame=[frame[0]],
        intrinsics=[intrinsics],
        frame=np.zeros(count),
        track=np.arange(count),
        confidence=np.ones(count),
        rotations=np.tile(np.pad([[np.pi, 0, 0]], ((0, 54), (0, 0))), (count, 1, 1)),
        translation=places,
        shape=np.zeros((count, 10)),
    )


def capture_photo(runtime, rgb, name, intrinsics, options, boxes=None):
    count = 2 * (rgb.max() > 10) if boxes is None else len(boxes)
    capture = people(name, rgb.shape[1::-1], intrinsics, options, (0, 0.0), rgb.mean(), count).posed(box=True)
    return capture if boxes is None else capture.replace(box=boxes)


class Stream:
    def __init__(self, runtime, name, size, intrinsics, options, live=False):
        self.about, self.window = (name, size, intrinsics, options), 1 if live else WINDOW
        self.pending, self.memory = [], np.zeros(())

    def feed(self, frame):
        Runtime.fed += 1
        sys.audit("frame", None)
        self.pending.append(frame)
        return self.flush() if len(self.pending) == self.window else None

    def flush(self):
        parts = []
        for frame in self.pending:
            self.memory = 0.9 * self.memory + frame.rgb.mean()
            parts.append(
                people(*self.about, (frame.index, frame.time_s), self.memory, 2 * (frame.rgb.max() > 10))
            )
        self.pending = []
        return stream.Stretch(concatenate(parts), np.ones(len(parts), bool)) if parts else None

    def state(self):
        return {"camera/memory": np.asarray(self.memory)}

    def restore(self, state):
        self.memory = state["camera/memory"]


def finish(stretches, options):
    return concatenate([stretch.capture for stretch in stretches]).posed()


def install(patch=setattr):
    """Put the fakes in place with `monkeypatch.setattr`, or for good. Every window makes a checkpoint."""
    patch(runtime, "Runtime", Runtime)
    patch(photo, "capture_photo", capture_photo)
    patch(stream, "Stream", Stream)
    patch(stream, "finish", finish)
    patch(checkpoints, "SAVE_EVERY_S", 0)
    patch(job, "_load_once", cache(model.load))
    Runtime.fed = 0


def run(*arguments):
    return main(["run", *map(str, arguments)])


def assert_same(a, b):
    for name, array in a.arrays().items():
        np.testing.assert_array_equal(array, b.arrays()[name], name)
