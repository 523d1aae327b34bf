"""Small photos and videos for tests."""

from fractions import Fraction

import av
import numpy as np

SIZE = (96, 64)


def picture(number=0, size=SIZE):
    """Four coloured quarters, no two alike, so that any turn or mirror shows; one brightens with `number`."""
    quarters = np.array(
        [[[200, 40, 40], [40, 200, 40]], [[40, 40, 200], [20 + 5 * number % 220] * 3]], np.uint8
    )
    return quarters.repeat(size[1] // 2, 0).repeat(size[0] // 2, 1)


def pictures(count, size=SIZE):
    return [picture(number, size) for number in range(count)]


def noise(count):
    """Frames that all take about as many bytes, so that a place in the file is a place in time."""
    return list(np.random.default_rng(0).integers(0, 255, (count, SIZE[1], SIZE[0], 3), np.uint8))


def with_a_hole(path):
    """Write 40 frames, and blank the tenth of the file that follows its first third."""
    data = np.fromfile(encode(path, noise(40)), np.uint8)
    data[len(data) // 3 :][: len(data) // 10] = 0
    data.tofile(path)
    return path


def error(a, b):
    assert a.shape == b.shape
    return np.abs(a.astype(float) - b).mean()


def encode(path, frames, times_ms=None, codec="libx264", prepare=None, muxer=None, options=None, **encoder):
    """Write frames at 25 a second, or at their times. `encoder` sets attributes of the codec's context."""
    options = options or (
        {"crf": "10", "g": "8", "bf": "2", "sc_threshold": "0"} if codec == "libx264" else {}
    )
    tick_s = Fraction(1, 1000 if times_ms else 25)
    with av.open(path, "w", container_options=muxer) as container:
        stream = container.add_stream(codec, rate=25, options=options)
        height, width = frames[0].shape[:2]
        for name, value in ({"width": width, "height": height, "time_base": tick_s} | encoder).items():
            setattr(stream.codec_context, name, value)
        if prepare:
            prepare(stream)
        for index, rgb in enumerate(frames):
            frame = (
                rgb
                if isinstance(rgb, av.VideoFrame)
                else av.VideoFrame.from_ndarray(np.ascontiguousarray(rgb))
            )
            frame.pts, frame.time_base = times_ms[index] if times_ms else index, tick_s
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    return path
