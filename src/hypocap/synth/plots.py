"""Pictures of a whole set of clips: a contact sheet, and the cameras' paths."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from matplotlib.figure import Figure
from PIL import Image

from hypocap.capture import Capture
from hypocap.files import atomic
from hypocap.media.frames import fit_inside, resize
from hypocap.synth.clips import Clip
from hypocap.synth.filming import CameraPath
from hypocap.synth.settings import CAMERAS

_MOMENTS, _TILE_PX = 4, 400
_BOX_COLOURS = ((255, 214, 0), (0, 229, 255), (255, 82, 82), (118, 255, 3), (224, 64, 251))


def write_contact_sheet(path: Path, clips: Sequence[Clip]) -> None:
    """Write one row for each clip: frames from its first to its last, with each person's box and track."""
    moments = [np.linspace(0, len(clip.times) - 1, _MOMENTS).astype(int) for clip in clips]
    rows = [
        np.hstack([_tile(*clip.frame(i)) for i in frames])
        for clip, frames in zip(clips, moments, strict=True)
    ]
    with atomic(path) as partial:
        Image.fromarray(np.vstack(rows)).save(partial, quality=90)


def _tile(rgb: np.ndarray, labels: Capture) -> np.ndarray:
    tile = resize(rgb, fit_inside(labels.size, (_TILE_PX, _TILE_PX))).copy()
    boxes = np.rint(labels.box * tile.shape[1] / rgb.shape[1]).clip(-2, 2 * _TILE_PX).astype(int).tolist()
    for track, box in zip(labels.track, boxes, strict=True):
        colour = _BOX_COLOURS[track % len(_BOX_COLOURS)]
        cv2.rectangle(tile, box[:2], box[2:], colour)
        cv2.putText(tile, str(track), (box[0] + 2, box[1] + 11), cv2.FONT_HERSHEY_SIMPLEX, 0.35, colour)
    return tile


def write_camera_plot(path: Path, cameras: Sequence[CameraPath]) -> None:
    """Plot each camera's path in 3D, around the place where its first person is halfway through."""
    figure = Figure(figsize=(9, 7), dpi=110, layout="tight")
    axes = figure.add_subplot(projection="3d", xlabel="x (m)", ylabel="-z (m)", zlabel="height (m)")
    lines = {}
    for camera in cameras:
        x, height, z = camera.eye.T
        colour = f"C{CAMERAS.index(camera.kind)}"
        (lines[camera.kind],) = axes.plot(
            x, -z, height, color=colour, marker="o", markersize=3, markevery=[0]
        )
        axes.plot(x[[0, 0]], -z[[0, 0]], [0, height[0]], color=colour, linewidth=0.5, alpha=0.4)
    (lines["people"],) = axes.plot([0], [0], [0], "k*", markersize=10)
    axes.legend(lines.values(), lines, loc="upper left")
    axes.set_title(f"Camera paths of {len(cameras)} clips, each starting at its dot")
    with atomic(path) as partial:
        figure.savefig(partial)
