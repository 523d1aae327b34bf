"""The footage with each person's mesh and number drawn over it."""

import warnings
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from hypocap.body.model import Body, default_body
from hypocap.capture import Capture
from hypocap.errors import HypocapError
from hypocap.export.rig import track_colour
from hypocap.files import atomic
from hypocap.geometry.cameras import project
from hypocap.media.frames import Frame, Source, fit_inside, read_ahead
from hypocap.pipeline.options import Options

PHOTO_SIDE_PX = 2560
VIDEO_SIDE_PX = {"fast": 640, "refined": 1280}
MAX_SIDE_PX = 16384
_CELLS_M = (0.02, 0.035, 0.06)
"""The vertex spacings of the lighter meshes."""
_PHOTO_EDGE_PX, _VIDEO_EDGE_PX = 3.0, 7.0
"""How long a mesh's edges may be in the overlay before a finer mesh is drawn."""
_POSED_AT_ONCE = 32
_SCALED_AHEAD = 4
_OPACITY = 0.8
_LIMB_JOINTS = slice(1, 22)


@dataclass(frozen=True)
class OverlayOptions:
    side_px: int | None = None
    """The most that the longer side measures. The footage is never enlarged."""
    hypotheses: int = 0
    """How many of each person's best hypotheses to draw as skeletons."""

    def __post_init__(self) -> None:
        if self.side_px is not None and not 16 <= self.side_px <= MAX_SIDE_PX:
            raise HypocapError(
                f"the overlay's size must be from 16 to {MAX_SIDE_PX} pixels, not {self.side_px}"
            )
        if self.hypotheses < 0:
            raise HypocapError(f"the number of hypotheses to show must not be negative: {self.hypotheses}")


class Painter:
    """Draws people on the frames of one source."""

    def __init__(
        self, size: tuple[int, int], overlay: OverlayOptions, side_px: int, edge_px: float = _VIDEO_EDGE_PX
    ) -> None:
        side_px = min(overlay.side_px or side_px, max(size))
        self.size = fit_inside(size, (side_px, side_px))
        self._overlay_from_source = np.diag([self.size[0] / size[0], self.size[1] / size[1], 1])
        self._hypotheses, self._edge_px = overlay.hypotheses, edge_px

    def paint(self, frame: Frame, people: Capture) -> np.ndarray:
        """Return the frame with the rows of `people`, which are all of that frame."""
        rgb = frame.resized(self.size)
        people = people.take(np.isfinite(people.translation).all(1))
        if not len(people):
            return rgb
        from hypocap.render.overlay import draw_meshes

        lens = self._overlay_from_source @ people.intrinsics[people.frame[0]]
        body = _body_for(self._edge_px * max(float(people.translation[:, 2].min()), 0.1) / lens[0, 0])
        colours = np.array([track_colour(track) for track in people.track])
        vertices = np.concatenate(
            [
                body.vertices(part.rotations, part.shape, part.translation, part.expression)
                for part in _in_parts(people)
            ]
        )
        opacity = np.where(people.filled | bool(self._hypotheses), _OPACITY / 2, _OPACITY)
        rgb = draw_meshes(rgb, vertices, body.faces, lens, colours, opacity, people.distortion)
        for k in reversed(range(min(self._hypotheses, people.scores.shape[1]))):
            self._draw_skeletons(rgb, people.hypothesis(k), lens, colours, best=k == 0)
        heads = project(people.joints[:, people.joint_names.index("head")], lens, people.distortion)
        above = heads - [0, 0.3] * lens[1, 1:2] / np.maximum(people.translation[:, 2:], 0.1)
        _draw_numbers(rgb, people.track, above, colours)
        return rgb

    def _draw_skeletons(
        self, rgb: np.ndarray, people: Capture, lens: np.ndarray, colours: np.ndarray, best: bool
    ) -> None:
        pixels = np.nan_to_num(project(people.joints, lens, people.distortion)).clip(-1e5, 1e5)
        bones = np.stack([pixels[:, _LIMB_JOINTS], pixels[:, people.body.parents[_LIMB_JOINTS]]], 2)
        width_px = max(1, round(max(self.size) / 1280))
        for lines, colour in zip((16 * bones).astype(np.int32), colours, strict=True):
            ink = (255, 255, 255) if best else (255 * colour).tolist()
            cv2.polylines(rgb, list(lines), False, ink, width_px, cv2.LINE_AA, shift=4)


def write_overlay(
    capture: Capture,
    source: Source,
    folder: Path,
    options: Options,
    overlay: OverlayOptions,
    progress: Callable[[float | None], None],
) -> list[Path]:
    """Write overlay.jpg or overlay.mp4. A video plays at its source's speed, even where that is slowed."""
    if overlay.hypotheses and len(capture) and not capture.scores.shape[1]:
        warnings.warn("there are no hypotheses to show: only refined mode samples them", stacklevel=2)
    if source.is_photo:
        painter = Painter(source.size, overlay, PHOTO_SIDE_PX, _PHOTO_EDGE_PX)
        rgb = painter.paint(next(source.read(0.0)), capture)
        with atomic(path := folder / "overlay.jpg") as partial:
            partial.write_bytes(cv2.imencode(".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR))[1].tobytes())
        return [path]

    from hypocap.media.video import write_video

    painter = Painter(source.size, overlay, VIDEO_SIDE_PX[options.mode])
    order = np.argsort(capture.frame, kind="stable")
    starts = np.searchsorted(capture.frame[order], np.arange(len(capture.times) + 1))
    times: deque[float] = deque()

    def pictures(frames: Iterator[Frame]) -> Iterator[np.ndarray]:
        for number, frame in zip(range(len(capture.times)), frames, strict=False):
            progress(number / len(capture.times))
            times.append(frame.time_s)
            yield painter.paint(frame, capture.take(order[starts[number] : starts[number + 1]]))

    # Decoding and scaling, drawing, and encoding each have a thread.
    chosen = source.select(options.start_s, options.end_s, options.every)
    small = (Frame(frame.index, frame.time_s, frame.resized(painter.size)) for frame in chosen)
    with closing(chosen), closing(read_ahead(small, _SCALED_AHEAD)) as frames:
        write_video(path := folder / "overlay.mp4", pictures(frames), iter(times.popleft, None))
    return [path]


def _in_parts(people: Capture) -> Iterator[Capture]:
    """Split a crowd, as skinning holds 12 numbers for every vertex."""
    return (people.take(slice(row, row + _POSED_AT_ONCE)) for row in range(0, len(people), _POSED_AT_ONCE))


def _body_for(edge_m: float) -> Body:
    """Return the lightest body whose edges are about that short."""
    cells_m = [cell_m for cell_m in _CELLS_M if cell_m <= edge_m]
    return _light_body(cells_m[-1]) if cells_m else default_body()


@cache
def _light_body(cell_m: float) -> Body:
    """Return the body with one vertex in each cell of a grid, never merging parts that move apart."""
    body = default_body()
    cells = np.floor(body.template / cell_m).astype(np.int64) + 128
    keys = (cells @ [1, 2**8, 2**16]) * 2**8 + body.weights.argmax(1)
    _, cluster, counts = np.unique(keys, return_inverse=True, return_counts=True)
    centres = np.stack([np.bincount(cluster, axis) / counts for axis in body.template.T], -1)
    nearest_first = np.lexsort((np.linalg.norm(body.template - centres[cluster], axis=1), cluster))
    faces = cluster[body.faces]
    faces = faces[(faces != np.roll(faces, 1, axis=1)).all(1)].astype(body.faces.dtype)
    return replace(body.subset(nearest_first[np.cumsum(counts) - counts]), faces=faces)


def _draw_numbers(rgb: np.ndarray, tracks: np.ndarray, places: np.ndarray, colours: np.ndarray) -> None:
    height, width = rgb.shape[:2]
    radius = max(8, round(max(height, width) / 90))
    places = np.nan_to_num(places).clip(radius, [width - radius, height - radius]).astype(int)
    font, scale, thickness = cv2.FONT_HERSHEY_SIMPLEX, radius / 20, max(1, radius // 10)
    for text, (x, y), colour in zip(map(str, tracks), places.tolist(), (255 * colours).tolist(), strict=True):
        (text_width, text_height), _ = cv2.getTextSize(text, font, scale, thickness)
        axes = (max(radius, text_width // 2 + radius // 3), radius)
        cv2.ellipse(rgb, (x, y), axes, 0, 0, 360, colour, cv2.FILLED, cv2.LINE_AA)
        corner = (x - text_width // 2, y + text_height // 2)
        cv2.putText(rgb, text, corner, font, scale, (0, 0, 0), thickness, cv2.LINE_AA)
