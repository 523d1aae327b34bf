"""`html`: one offline page with the footage, a 3D scene and plots. Its script is built from viewer/."""

import base64
import hashlib
import html
import json
import math
import warnings
import zlib
from pathlib import Path
from string import Template
from typing import Any

import numpy as np

from hypocap.body.model import Body
from hypocap.capture import Capture
from hypocap.errors import HypocapError
from hypocap.export import rig
from hypocap.export.footage import Footage, shrink_footage
from hypocap.export.formats import ExportOptions
from hypocap.files import ASSETS, atomic
from hypocap.geometry.rotations import matrix_to_rotvec, rotvec_to_matrix
from hypocap.motion.angles import joint_angles
from hypocap.motion.floor import with_floor
from hypocap.motion.takes import Take, frame_rate, takes

PAGE_NAME = "view.html"
MAX_FRAMES, MAX_POSES = 18_000, 40_000
"""A page with more would be slow to open, so it shows every second frame, or every third, and so on."""
MAX_GHOSTS = 16
_LEVELS, _UNKNOWN = 32767, -32768


def write(capture: Capture, folder: Path, options: ExportOptions) -> list[Path]:
    """Write the page. It ignores `in_place`, as it draws people over the footage."""
    own_fps = frame_rate(capture.times)
    fps = options.fps or own_fps
    excess = fps / own_fps * max(len(capture.times) / MAX_FRAMES, len(capture) / MAX_POSES)
    fps /= (every := max(math.ceil(excess), 1))
    placed = with_floor(capture)
    people = takes(placed, fps)
    evenly = np.arange(0, len(capture.times), own_fps / fps).astype(int)
    frames = people[0].camera.frame if people else evenly
    footage, missing = _footage(capture, options.footage, frames, fps)
    arrays = _Arrays()
    scene = {
        "name": Path(capture.source).name,
        "size": capture.size,
        "fps": fps,
        "every": every,
        "times": arrays.exact(people[0].camera.times if people else capture.times[frames]),
        "frames": arrays.exact(frames),
        "footage": {"type": footage.media_type} if footage else {"missing": missing},
        "people": [_person(placed, take, arrays) for take in people],
    }
    if people:
        scene["body"] = _body(capture.body, arrays)
        scene["worldFromCamera"] = arrays.exact(people[0].camera.world_from_camera)
        scene["intrinsics"] = arrays.exact(people[0].camera.intrinsics)
    page = Template((ASSETS / "viewer.html").read_text("utf-8")).substitute(
        title=html.escape(str(scene["name"])),
        fingerprint=_fingerprint(capture) if footage else "",
        style=(ASSETS / "viewer.css").read_text("utf-8"),
        script=(ASSETS / "viewer.js").read_text("utf-8"),
        scene=json.dumps(scene).replace("<", "\\u003c"),  # No name can then close the element.
        arrays=base64.b64encode(zlib.compress(arrays.data, 1)).decode(),
        footage=base64.b64encode(footage.data if footage else b"").decode(),
    )
    path = folder / PAGE_NAME
    with atomic(path) as partial:
        partial.write_text(page, "utf-8", errors="replace")
    return [path]


def shows(page: Path, capture: Capture) -> bool:
    """Tell whether a page exists that shows this very capture, with its footage."""
    if not page.is_file():
        return False
    with page.open("rb") as file:
        return _fingerprint(capture).encode() in file.read(1024)


def _fingerprint(capture: Capture) -> str:
    digest = hashlib.blake2b(digest_size=16)
    for values in capture.arrays().values():
        digest.update(values.tobytes())
    return digest.hexdigest()


def _footage(
    capture: Capture, given: Path | None, frames: np.ndarray, fps: float
) -> tuple[Footage | None, str]:
    """Return the footage, or why there is none. Footage that was asked for by name must be right."""
    if not given and not capture.source:
        return None, "the capture names no source"
    try:
        return shrink_footage(given or Path(capture.source), capture, frames, fps), ""
    except HypocapError as error:
        if given:
            raise
        warnings.warn(f"the page has no footage, so name it with --footage ({error})", stacklevel=2)
        # The page may be shared, so it names the file but not its folder.
        return None, str(error).replace(capture.source, Path(capture.source).name)


class _Arrays:
    """Packs arrays end to end, and returns for each the reference that viewer/data.js resolves."""

    def __init__(self) -> None:
        self.data = bytearray()

    def exact(self, values: np.ndarray) -> dict[str, Any]:
        return self._append(values.astype("<f4"), {})

    def rounded(self, values: np.ndarray) -> dict[str, Any]:
        """Store 16 bits a number."""
        known = np.isfinite(values)
        step = float(np.abs(values[known]).max(initial=1e-6)) / _LEVELS
        return self._append(np.where(known, np.round(values / step), _UNKNOWN).astype("<i2"), {"step": step})

    def _append(self, values: np.ndarray, reference: dict[str, Any]) -> dict[str, Any]:
        reference |= {"byteOffset": len(self.data), "count": values.size}
        self.data += values.tobytes() + bytes(-values.nbytes % 4)
        return reference


def _body(body: Body, arrays: _Arrays) -> dict[str, Any]:
    joints, weights = rig.four_weights(body)
    return {
        "parents": body.parents,
        "faces": arrays.exact(body.faces),
        "template": arrays.rounded(body.template),
        "shapeDirections": arrays.rounded(np.moveaxis(body.shapedirs, -1, 0)),
        "expressionDirections": [arrays.rounded(one) for one in np.moveaxis(body.expressiondirs, -1, 0)],
        "skinJoints": arrays.exact(joints),
        "skinWeights": arrays.exact(weights / 255),
    }


def _person(capture: Capture, take: Take, arrays: _Arrays) -> dict[str, Any]:
    angles, ghosts = joint_angles(take), _ghosts(capture, take)
    return {
        "track": take.track,
        "colour": rig.track_colour(take.track),
        "start": int(take.ticks[0]),
        "filled": arrays.rounded(take.filled),
        "shape": take.shape.tolist(),
        "restJoints": arrays.exact(capture.body.rest_joints(take.shape)),
        "translation": arrays.exact(take.translation),
        "rotations": arrays.rounded(take.rotations),
        "expression": arrays.rounded(np.nan_to_num(take.expression)),
        "spread": arrays.rounded(take.spread),
        "ghosts": [arrays.rounded(ghost) for ghost in ghosts.swapaxes(0, 1)],
        "angleNames": angles.names,
        "degrees": arrays.rounded(angles.degrees.T),
        "spreadDegrees": arrays.rounded(angles.spread_degrees.T),
    }


def _ghosts(capture: Capture, take: Take) -> np.ndarray:
    """Return the hypotheses' rotations (T, M, 22, 3), turned into the world; NaN where there are none."""
    ghosts = capture.hypothesis_rotations[take.row, :MAX_GHOSTS]
    world = capture.world_from_camera[capture.frame[take.row], None, :3, :3]
    ghosts[:, :, 0] = matrix_to_rotvec(world @ rotvec_to_matrix(ghosts[:, :, 0]))
    ghosts[~(take.present[:, None] & np.isfinite(capture.scores[take.row, :MAX_GHOSTS]))] = np.nan
    return ghosts
