"""The largest inputs that are read. Anything larger is refused from its header, before it is decoded."""

from hypocap.errors import HypocapError

MAX_PHOTO_PIXELS = 500_000_000
MAX_FRAME_PIXELS = 140_000_000
"""A 16K video frame has 133 million."""
MAX_FRAMES = 10_000_000
"""46 hours at 60 frames a second."""


def check_pixels(name: object, size: tuple[int, int], limit: int) -> None:
    width, height = size
    if width * height > limit:
        raise HypocapError(f"{name}: {width} x {height} is over the limit of {limit // 10**6} megapixels")
    if min(size) < 1:
        raise HypocapError(f"{name}: the picture is empty")


def check_frames(name: object, count: int | None) -> None:
    if count is not None and count > MAX_FRAMES:
        raise HypocapError(f"{name}: {count:,} frames are over the limit of {MAX_FRAMES:,}; split the video")
