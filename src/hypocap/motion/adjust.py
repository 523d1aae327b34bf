"""Applies what a user knows to a saved capture, without running a network."""

from collections.abc import Sequence

import numpy as np

from hypocap.capture import Capture
from hypocap.errors import HypocapError
from hypocap.motion.finish import rework
from hypocap.motion.stature import Heights, check_height
from hypocap.motion.takes import frame_rate


def adjust(
    capture: Capture, height_m: Heights = None, true_fps: float | None = None, cutoff_hz: float | None = None
) -> Capture:
    """Return the capture finished again from its raw fields; or itself, if nothing is asked.

    `true_fps` is the rate at which slow motion was filmed.
    """
    if height_m is None and true_fps is None and cutoff_hz is None:
        return capture
    if true_fps is not None:
        capture = retime(capture, true_fps)
    return rework(working_copy(capture), cutoff_hz, height_m)


def retime(capture: Capture, true_fps: float) -> Capture:
    """Scale the times so that the source's frames, skipped ones included, come at `true_fps`."""
    if not 0 < true_fps < np.inf:
        raise HypocapError(f"the true frame rate must be above 0, not {true_fps:g}")
    if len(capture.times) < 2:
        return capture
    stated_fps = frame_rate(capture.times) * max(1.0, float(np.median(np.diff(capture.source_frame))))
    return capture.replace(times=capture.times * (stated_fps / true_fps))


def working_copy(capture: Capture) -> Capture:
    """Return a copy whose rows may be overwritten. Where it has no raw answer, its pose stands in."""
    copy = capture.take(np.arange(len(capture)))
    for raw, pose in ((copy.raw_rotations, copy.rotations), (copy.raw_translation, copy.translation)):
        np.copyto(raw, pose, where=np.isnan(raw))
    if not np.isfinite(copy.raw_translation + copy.raw_rotations[:, 0]).all():
        raise HypocapError(
            f"{capture.source}: this capture has rows without a pose, so it cannot be reworked"
        )
    return copy


def parse_heights(texts: Sequence[str] | None) -> Heights:
    """Read heights as a command line gives them: one `1.75`, or any number of `TRACK=1.75`."""
    if not texts:
        return None
    try:
        if len(texts) == 1 and "=" not in texts[0]:
            return check_height(float(texts[0]))
        pairs = [text.split("=") for text in texts]
        return {int(track): check_height(float(height)) for track, height in pairs}
    except HypocapError:
        raise
    except ValueError as error:
        raise HypocapError(
            f"height {' '.join(texts)}: give one height in metres, or TRACK=METRES for each"
        ) from error
