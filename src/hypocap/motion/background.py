"""Image measurements that tell how the background moved: corners to follow, and thumbnails to compare."""

import cv2
import numpy as np

WIDTH = 320
"""Pictures are shrunk until their longer side is this."""
THUMBNAIL_SHRINK = 5
_WINDOW = (13, 13)
_CORNERS = 70
_LEAST_CONTRAST = 2.5
_LOGARITHM = np.round(255 * np.log1p(np.arange(256) / 30) / np.log1p(255 / 30)).astype(np.uint8)


def shrink(rgb: np.ndarray) -> np.ndarray:
    """Return the picture in grey, WIDTH on its longer side, on a scale where brighter light only adds."""
    size = np.maximum(np.round(np.array(rgb.shape[1::-1]) * WIDTH / max(rgb.shape)), 4 * THUMBNAIL_SHRINK)
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    while grey.shape[1] >= 2 * size[0] and grey.shape[0] >= 2 * size[1]:  # Only halving is fast by area.
        grey = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return cv2.LUT(cv2.resize(grey, (int(size[0]), int(size[1]))), _LOGARITHM)


def detail(grey: np.ndarray) -> np.ndarray:
    """Subtract the local brightness, which a flash or a change of exposure alters."""
    return cv2.addWeighted(grey, 1, cv2.blur(grey, (25, 25)), -1, 128)


def thumbnail(grey: np.ndarray) -> np.ndarray:
    height, width = (side - side % THUMBNAIL_SHRINK for side in grey.shape)
    scale = 1 / THUMBNAIL_SHRINK
    small = cv2.resize(grey[:height, :width], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return small.astype(np.float32)


def outside(boxes: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """Return a mask that is 0 in and just around the boxes, and at the picture's edge."""
    margin = _WINDOW[0] // 2
    mask = np.zeros(shape, np.uint8)
    mask[margin:-margin, margin:-margin] = 255
    widened = np.nan_to_num(boxes) + [-margin, -margin, margin, margin]
    for x0, y0, x1, y1 in widened.clip(0, WIDTH).astype(int):
        mask[y0:y1, x0:x1] = 0
    return mask


def find_corners(picture: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """Return well-spaced corners (P, 3) as x, y and the contrast around them."""
    half, half_mask = cv2.pyrDown(picture), np.ascontiguousarray(mask[::2, ::2])
    found = cv2.goodFeaturesToTrack(half, _CORNERS, 0.01, 9, mask=half_mask)
    if found is None:
        return np.zeros((0, 3), np.float32)
    points = 2 * found[:, 0]
    variation = cv2.blur(cv2.absdiff(picture, cv2.blur(picture, _WINDOW)), _WINDOW)
    contrast = variation[points[:, 1].astype(int), points[:, 0].astype(int)]
    return np.c_[points, contrast][contrast > _LEAST_CONTRAST]


def follow(
    key: np.ndarray, picture: np.ndarray, corners: np.ndarray, guess: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return where the corners of `key` are in `picture` (P, 2), and which still look the same."""
    points = np.ascontiguousarray(corners[:, :2])
    places, found, difference = cv2.calcOpticalFlowPyrLK(
        key,
        picture,
        points,
        guess.astype(np.float32),
        winSize=_WINDOW,
        maxLevel=2,
        criteria=(cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.02),
        flags=cv2.OPTFLOW_USE_INITIAL_FLOW,
    )
    return places, (found.ravel() > 0) & (difference.ravel() < 0.7 * corners[:, 2] + 1)


def best_shift(before: np.ndarray, after: np.ndarray) -> tuple[np.ndarray, float]:
    """Return the shift (2,), in the larger picture's pixels, that best takes one thumbnail to the next.

    The second result is their correlation over the overlap, marked down for a small one.
    """
    height, width = before.shape
    first, second = (image - cv2.blur(image, (7, 7)) for image in (before, after))
    reach_y, reach_x = height // 2, width // 2
    ones = np.ones_like(first)

    def slide(fixed: np.ndarray, moving: np.ndarray) -> np.ndarray:
        padded = cv2.copyMakeBorder(moving, reach_y, reach_y, reach_x, reach_x, cv2.BORDER_CONSTANT)
        return cv2.matchTemplate(padded, fixed, cv2.TM_CCORR)

    energy = slide(first**2, ones).clip(0) * slide(ones, second**2).clip(0)
    down, across = np.ogrid[-reach_y : reach_y + 1, -reach_x : reach_x + 1]
    overlap = (1 - np.abs(down) / height) * (1 - np.abs(across) / width)
    likeness = slide(first, second) / (np.sqrt(energy) + 0.1 * first.size) * overlap**0.25
    row, column = np.unravel_index(likeness.argmax(), likeness.shape)
    return THUMBNAIL_SHRINK * np.array([column - reach_x, row - reach_y], float), float(likeness.max())
