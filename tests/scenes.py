"""Captures with what makes exporting hard, and the truth to compare exports with."""

import made
import numpy as np

from hypocap.body.skeleton import BODY_JOINTS, EXPRESSIONS, JOINTS
from hypocap.geometry.cameras import transform
from hypocap.media.video import write_video


def lively(capture, seed=0):
    """Move the fingers, jaw and face."""
    rng = np.random.default_rng(seed)
    wave = np.sin(5 * capture.times[capture.frame])
    rotations = capture.rotations.copy()
    rotations[:, BODY_JOINTS:] = wave[:, None, None] * rng.normal(0, 0.15, (JOINTS - BODY_JOINTS, 3))
    expression = (0.5 + 0.5 * wave[:, None]) * rng.random(EXPRESSIONS)
    return capture.replace(rotations=rotations, expression=expression.astype(np.float32)).posed()


def eventful():
    """Track 0 is lost in frames 20 to 29, and track 1 is there from 10 to 49. At 40 it cuts and zooms."""
    after_cut = np.arange(60) >= 40
    view = np.where(after_cut[:, None, None], made.camera(15, 3, (0.5, 2, 6)), made.camera())
    capture = made.with_gap(made.walkers(view=view))
    capture = capture.take((capture.track == 0) | ((capture.frame >= 10) & (capture.frame < 50)))
    lens = capture.intrinsics.copy()
    lens[40:, [0, 1], [0, 1]] *= np.linspace(1.1, 1.4, 20)[:, None]
    return lively(made.with_hypotheses(capture.replace(shot=after_cut.astype(int), intrinsics=lens)))


def off_centre(capture, shift_px=(12, -8)):
    lens = capture.intrinsics.copy()
    lens[:, :2, 2] += shift_px
    return capture.replace(intrinsics=lens).posed()


def person(capture, track, frames=None):
    return capture.take(
        (capture.track == track) & np.isin(capture.frame, capture.frame if frames is None else frames)
    )


def in_world(capture, points):
    return transform(capture.world_from_camera[capture.frame], points)


def worst_mm(found, truth):
    assert found.shape == truth.shape
    return 1000 * np.linalg.norm(found - truth, axis=-1).max()


def with_footage(capture, path):
    """Write a video whose frame k is a flat grey of 4 k, and make it the capture's source."""
    count = capture.source_frame[-1] + 1
    frames = (np.full((*capture.size[::-1], 3), 4 * k, np.uint8) for k in range(count))
    write_video(path, frames, np.arange(count) / 30)
    return capture.replace(source=str(path))
