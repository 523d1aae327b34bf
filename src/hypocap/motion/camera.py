"""The camera's rotation, and the cuts between shots, from the background of each frame.

Corners are followed from a key frame rather than from the frame before, so a fixed camera never drifts.
"""

from dataclasses import dataclass, field, fields

import cv2
import numpy as np

from hypocap.geometry.alignment import best_rotation
from hypocap.geometry.arrays import length, unit
from hypocap.geometry.cameras import unproject
from hypocap.geometry.rotations import swing
from hypocap.motion import background

_LEAST_CORNERS = 8
_LEAST_SHARE = 0.3
"""Of the corners that should be visible. A caption or a logo has fewer."""
_STILL_PX = 0.25
_NEW_KEY_PX = 12.0
_PATIENCE = 30
"""How many frames of poor agreement, as while someone walks past, a key frame outlasts."""
_BLANK_CONTRAST = 4.0
_FLASH_FRAMES = 3
_ALIKE = 0.5
_SUDDEN_DROP = 0.25
_CHANGED_SHARE = 0.3


def _nothing() -> np.ndarray:
    return np.zeros((0, 3), np.float32)


@dataclass(eq=False)
class CameraMotion:
    """Give `step` every frame, in order."""

    key: np.ndarray = field(default_factory=_nothing)
    corners: np.ndarray = field(default_factory=_nothing)
    shot_from_key: np.ndarray = field(default_factory=lambda: np.eye(3))
    shot_from_camera: np.ndarray = field(default_factory=lambda: np.eye(3))
    key_from_picture: np.ndarray = field(default_factory=lambda: np.eye(3))
    """A homography between shrunken pictures."""
    thumbnail: np.ndarray = field(default_factory=_nothing)
    """Of the latest frame that was not blank."""
    likeness: float = 1.0
    """How well the latest frame matched the one before."""
    doubts: int = 0
    """How many frames in a row have agreed poorly with the key frame."""
    glaring: int = 0

    def state(self) -> dict[str, np.ndarray]:
        return {part.name: np.array(getattr(self, part.name)) for part in fields(self)}

    def restore(self, state: dict[str, np.ndarray]) -> None:
        for part in fields(self):
            value = np.array(state[part.name])
            setattr(self, part.name, value if value.ndim else value.item())

    def step(
        self, rgb: np.ndarray, intrinsics: np.ndarray, people_boxes: np.ndarray
    ) -> tuple[bool, np.ndarray, np.ndarray]:
        """Return whether a new shot starts here, `shot_start_from_camera` and `previous_from_current`.

        The last is a homography in the pixels of `rgb` (H, W, 3), as are the intrinsics and the boxes (N, 4).
        """
        grey = background.shrink(rgb)
        scale = np.array(grey.shape[::-1]) / rgb.shape[1::-1]
        # OpenCV counts from the centre of the first pixel.
        small_from_given = np.array([[scale[0], 0, -0.5], [0, scale[1], -0.5], [0, 0, 1]])
        lens = small_from_given @ intrinsics
        picture, thumbnail = background.detail(grey), background.thumbnail(grey)
        mask = background.outside(np.reshape(people_boxes, (-1, 4)) * np.tile(scale, 2), grey.shape)
        if self._blinded(thumbnail):
            return False, self.shot_from_camera.copy(), np.eye(3)

        first, key_from_previous = self.key.shape != picture.shape, self.key_from_picture
        cut = not first and self._advance(picture, thumbnail, mask, lens)
        if cut:
            self.shot_from_camera = np.eye(3)
        moved = np.eye(3) if cut or first else np.linalg.inv(key_from_previous) @ self.key_from_picture
        outline = np.array([[0, 0], grey.shape[::-1]], float)
        far = length(_warp(self.key_from_picture, outline) - outline).max() > _NEW_KEY_PX
        if first or cut or far or self.doubts > _PATIENCE or len(self.corners) < _LEAST_CORNERS:
            self.key, self.corners, self.doubts = picture, background.find_corners(picture, mask), 0
            self.shot_from_key, self.key_from_picture = self.shot_from_camera, np.eye(3)
        self.thumbnail = thumbnail
        moved = np.linalg.inv(small_from_given) @ moved @ small_from_given
        return cut, self.shot_from_camera.copy(), moved / moved[2, 2]

    def _blinded(self, thumbnail: np.ndarray) -> bool:
        """Say whether the frame is blank, or one of the few that a flash has burnt out."""
        glare = self.thumbnail.size and np.mean(thumbnail > 245) > np.mean(self.thumbnail > 245) + 0.3
        self.glaring = self.glaring + 1 if glare else 0
        return bool(thumbnail.std() < _BLANK_CONTRAST or 0 < self.glaring <= _FLASH_FRAMES)

    def _advance(
        self, picture: np.ndarray, thumbnail: np.ndarray, mask: np.ndarray, lens: np.ndarray
    ) -> bool:
        """Find where the camera now points, and return whether there was a cut."""
        before, self.likeness = self.likeness, 1.0
        if self._locate(picture, mask, lens, self.key_from_picture):
            return False
        # What seemed a fast pan may have been something crossing in front of the lens.
        if before < 1 and self._locate(picture, mask, lens, np.eye(3)):
            return False
        shift, likeness = background.best_shift(self.thumbnail, thumbnail)
        previous_from_camera = swing(np.append(shift / lens[0, 0], 1), np.array([0.0, 0.0, 1.0]))
        guess = self.key_from_picture @ lens @ previous_from_camera @ np.linalg.inv(lens)
        if shift.any() and self._locate(picture, mask, lens, guess):
            return False
        # Corners that vanished one by one, while the others stood still, were covered up.
        covered = self.doubts > 0 and np.array_equal(self.key_from_picture, np.eye(3))
        self.likeness, self.doubts = min(likeness, 0.99), self.doubts + 1
        if likeness < (_ALIKE / 2 if covered else _ALIKE):
            changed = np.mean(np.abs(thumbnail - self.thumbnail) > 10)
            return bool(changed > _CHANGED_SHARE and likeness < before - _SUDDEN_DROP)
        # A whip pan blurs the corners away, but the thumbnails still show it, unless people fill them.
        if len(self.corners) >= _LEAST_CORNERS and np.mean(mask > 0) > 0.5 and shift.any() and not covered:
            self.shot_from_camera, self.key_from_picture = self.shot_from_camera @ previous_from_camera, guess
        return False

    def _locate(self, picture: np.ndarray, mask: np.ndarray, lens: np.ndarray, guess: np.ndarray) -> bool:
        """Look for the key frame's corners near where `guess` puts them, and say whether they were found."""
        expected = _warp(np.linalg.inv(guess), self.corners[:, :2])
        columns, rows = expected.clip(0, np.array(mask.shape[::-1]) - 1).astype(int).T
        visible = mask[rows, columns] > 0
        if visible.sum() < _LEAST_CORNERS:
            return False
        places, alike = background.follow(self.key, picture, self.corners[visible], expected[visible])
        then, now = self.corners[visible][alike, :2], places[alike]
        needed = max(_LEAST_CORNERS, _LEAST_SHARE * visible.sum())
        if len(now) < needed:
            return False
        agreeing = length(now - then) < _STILL_PX
        if agreeing.sum() >= max(needed, 0.5 * len(now) * (not np.array_equal(guess, np.eye(3)))):
            self.shot_from_camera, self.key_from_picture = self.shot_from_key, np.eye(3)
        else:
            inliers = cv2.findHomography(now, then, cv2.RANSAC, 1.0, maxIters=100)[1]
            if inliers is None or (agreeing := inliers.ravel() > 0).sum() < needed:
                return False
            self._turn(then[agreeing], now[agreeing], lens)
        self.doubts = self.doubts + 1 if agreeing.sum() < 0.7 * visible.sum() else 0
        return True

    def _turn(self, then: np.ndarray, now: np.ndarray, lens: np.ndarray) -> None:
        """Fit the rotation, and for the homography also whatever zoom and shift it leaves."""
        key_from_camera = best_rotation(unit(unproject(now, lens)), unit(unproject(then, lens)))
        turned = lens @ key_from_camera @ np.linalg.inv(lens)
        near = _warp(turned, now)
        offsets = near - near.mean(0)
        zoom = (offsets * (then - then.mean(0))).sum() / (offsets**2).sum()
        rest = np.diag([zoom, zoom, 1])
        rest[:2, 2] = then.mean(0) - zoom * near.mean(0)
        self.shot_from_camera, self.key_from_picture = self.shot_from_key @ key_from_camera, rest @ turned


def _warp(homography: np.ndarray, points: np.ndarray) -> np.ndarray:
    moved = points @ homography[:, :2].T + homography[:, 2]
    return moved[:, :2] / np.maximum(moved[:, 2:], 1e-3)
