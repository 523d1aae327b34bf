"""Camera calibration files, as OpenCV, ROS, Pose2Sim, Anipose and people's own scripts write them."""

import json
import os
import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import yaml

from hypocap.errors import HypocapError
from hypocap.files import read_text
from hypocap.geometry.cameras import project

# Keys are matched in lower case, without spaces or punctuation.
_MATRIX = re.compile(r"k|mtx|matrix|(cam(era)?|intrinsics?)(matrix|mat|mtx)|(camera)?intrinsics?")
_DISTORTION = re.compile(r"d|kc|(lens|camera)?dist(or[st]ions?)?(coef[a-z]*|param[a-z]*|matrix|vector)?")
_SIZE = re.compile(r"(image|img|frame|camera)?(size|resolution)|image")
_COEFFICIENTS = ("k1", "k2", "p1", "p2", "k3", "k4", "k5", "k6", "s1", "s2", "s3", "s4")
_FISHEYE_MODELS = ("equidistant", "equi", "fisheye", "opencvfisheye", "kannalabrandt")
_PINHOLE_MODELS = (
    "",
    "none",
    "pinhole",
    "opencv",
    "plumbbob",
    "radtan",
    "rationalpolynomial",
    "brownconrady",
)
_MOST_OFF_CENTRE = 0.1
"""How far, as a share of the picture, the principal point may be from its centre where no size is stated."""
_MOST_REFIT_ERROR = 0.002
"""As a share of the picture's diagonal."""
_MOST_BYTES = 2**24

_Fields = dict[str, Any]


@dataclass(frozen=True, eq=False)
class Calibration:
    intrinsics: np.ndarray
    """(3, 3), in pixels that cover [i, i + 1): the principal point is OpenCV's plus a half."""
    distortion: np.ndarray
    """OpenCV's k1, k2, p1, p2, k3."""
    size: tuple[int, int] | None
    """The width and height of the calibrated pictures, if the file states them."""
    source: str = "the calibration"

    def for_size(self, size: tuple[int, int]) -> "Calibration":
        """Return the calibration of the same view at another resolution; refuse another shape of picture."""
        footage = f"the footage is {size[0]} x {size[1]}"
        if self.size is None:
            if np.abs(self.intrinsics[:2, 2] / size - 0.5).max() > _MOST_OFF_CENTRE:
                centre = "its centre is at ({:.0f}, {:.0f})".format(*self.intrinsics[:2, 2])
                raise HypocapError(
                    f"{self.source}: {centre} but {footage}; add its image_width and image_height"
                )
            return replace(self, size=size)
        if not _same_shape(self.size, size):
            cause = "turned on its side" if _same_shape(self.size[::-1], size) else "cropped differently"
            made = f"made for {self.size[0]} x {self.size[1]} pixels"
            raise HypocapError(f"{self.source}: {made} but {footage}, {cause}; calibrate as you film")
        return replace(
            self, intrinsics=np.diag([*np.divide(size, self.size), 1]) @ self.intrinsics, size=size
        )


def read_calibration(path: str | os.PathLike[str]) -> Calibration:
    """Read one camera from a YAML, XML, JSON or TOML file. `FILE#NAME` chooses among several."""
    path, wanted = Path(path), None
    if "#" in path.name and not path.exists():
        name, wanted = path.name.rsplit("#", 1)
        path = path.parent / name
    if path.is_file() and path.stat().st_size > _MOST_BYTES:
        raise HypocapError(f"{path}: too large to be a camera calibration")
    text = read_text(path)
    try:
        document = _parse(text.replace("\N{NO-BREAK SPACE}", " ").strip())
        cameras = list(_cameras({"k": document} if isinstance(document, str) else document, "", {}, set()))
        return replace(_calibration(_choose(cameras, wanted, path)), source=str(path))
    except (ValueError, SyntaxError, RecursionError, yaml.YAMLError) as error:
        raise HypocapError(f"{path}: not a usable calibration ({' '.join(str(error).split())})") from error


def _same_shape(a: tuple[int, ...], b: tuple[int, ...]) -> bool:
    """Allow for the smaller picture's sides having been rounded to even numbers."""
    return abs(a[0] * b[1] - a[1] * b[0]) <= 2 * max(*a, *b)


def _parse(text: str) -> Any:
    if text.startswith("<"):
        return _from_xml(ElementTree.fromstring(text))
    uncommented = re.sub(r"(?m)(^|\s)//[^\"\n]*$", "", text).strip()
    if re.match(r"\{|\[\s*[\[{\d]", uncommented) and uncommented.endswith(("}", "]")):
        document = json.loads(re.sub(r",(\s*[\]}])", r"\1", uncommented))
        return (
            {"k": document} if isinstance(document, list) and not isinstance(document[0], dict) else document
        )
    if re.search(r"(?m)^\s*[\w\".-]+\s*=", text):
        return tomllib.loads(text)
    # OpenCV's first line is not YAML. The base loader ignores tags, and leaves every value as text.
    return yaml.load(re.sub(r"(?m)^%YAML.*", "", text).expandtabs(4), yaml.BaseLoader)


def _from_xml(element: ElementTree.Element) -> Any:
    return {child.tag: _from_xml(child) for child in element} if len(element) else element.text or ""


def _simple(key: Any) -> str:
    return re.sub(r"[\W_]", "", str(key).lower())


def _cameras(node: Any, name: str, inherited: _Fields, seen: set[int]) -> Iterator[tuple[str, _Fields]]:
    """Yield each table that has a camera matrix, by name, with what the tables around it state too."""
    if not isinstance(node, dict | list) or id(node) in seen:
        return
    seen.add(id(node))
    children = dict(enumerate(node)) if isinstance(node, list) else node
    fields = inherited | {_simple(key): value for key, value in children.items() if isinstance(key, str)}
    for key, value in list(fields.items()):
        if _is_table(value) and any(kind.fullmatch(key) for kind in (_MATRIX, _DISTORTION, _SIZE)):
            del fields[key]
            fields |= {_simple(inner): entry for inner, entry in value.items()}
    if "fx" in fields or _find(fields, _MATRIX) is not None:
        yield str(fields.get("name", name)), fields
        return
    for label, child in children.items():
        yield from _cameras(child, str(label), fields, seen)


def _is_table(value: Any) -> bool:
    return isinstance(value, dict) and "data" not in value


def _choose(cameras: list[tuple[str, _Fields]], wanted: str | None, path: Path) -> _Fields:
    if not cameras:
        raise ValueError("it has no camera_matrix, nor fx, fy, cx and cy")
    chosen = [fields for name, fields in cameras if wanted in (None, name)]
    if len(chosen) != 1:
        names = [name for name, _ in cameras]
        raise ValueError(f"choose one of its cameras, {', '.join(names)}, as in {path.name}#{names[0]}")
    return chosen[0]


def _find(fields: _Fields, keys: re.Pattern[str]) -> Any:
    return next((value for key, value in fields.items() if keys.fullmatch(key)), None)


def _numbers(value: Any, what: str, depth: int = 3) -> np.ndarray:
    """Flatten a number, text, nested lists, or an OpenCV matrix."""
    if isinstance(value, dict) and "data" in value:
        value = value["data"]
    if isinstance(value, list) and depth and len(value) <= 16:
        return np.concatenate([[], *(_numbers(entry, what, depth - 1) for entry in value)])
    try:
        words = re.split(r",\s|[\s;x]", str(value)) if isinstance(value, str | int | float) else ["?"]
        return np.asarray_chkfinite([float(word) for word in words if word])
    except ValueError:
        shown = f": {value!r:.40}" if isinstance(value, str | float) else ""
        raise ValueError(f"its {what} is not made of finite numbers with decimal points{shown}") from None


def _calibration(fields: _Fields) -> Calibration:
    intrinsics, size = _intrinsics(fields), _size(fields)
    if size and not np.all(np.abs(intrinsics[:2, 2] / size - 0.5) < 0.5):
        raise ValueError(f"its principal point is outside its picture of {size[0]} x {size[1]}")
    model = _simple(fields.get("distortionmodel") or "")
    if model not in _FISHEYE_MODELS + _PINHOLE_MODELS:
        raise ValueError(f"its distortion model, {model}, is unknown")
    flags = [_simple(fields.get(key)) for key in ("fisheye", "fisheyemodel", "model", "cameramodel")]
    fisheye = bool({model, *flags} & {"true", "1", *_FISHEYE_MODELS})
    coefficients = _coefficients(fields, fisheye)
    if fisheye or coefficients[5:].any():
        coefficients = _refit(intrinsics, coefficients, fisheye, size)
    intrinsics[:2, 2] += 0.5
    return Calibration(intrinsics, coefficients[:5], size)


def _intrinsics(fields: _Fields) -> np.ndarray:
    stated = _find(fields, _MATRIX)
    if stated is None:
        stated = [fields["fx"], fields.get("fy", fields["fx"])]
        stated += [fields.get(f"c{axis}", fields.get(f"pp{axis}", [])) for axis in "xy"]
    values = _numbers(stated, "camera matrix")
    if len(values) == 4:
        values = np.array([values[0], 0, values[2], 0, values[1], values[3], 0, 0, 1])
    if len(values) != 9:
        raise ValueError(f"its camera matrix has {len(values)} numbers, not 3 x 3, nor fx, fy, cx and cy")
    matrix = values.reshape(3, 3)
    matrix = matrix.T.copy() if matrix[2, :2].any() else matrix  # As MATLAB and Open3D store it.
    if np.tril(matrix, -1).any() or matrix[2, 2] != 1 or min(matrix[0, 0], matrix[1, 1]) < 20:
        raise ValueError("its camera matrix is not [[fx, 0, cx], [0, fy, cy], [0, 0, 1]] in pixels")
    return matrix


def _size(fields: _Fields) -> tuple[int, int] | None:
    sides = [_find(fields, re.compile(f"(image|img|frame)?({s}|{s[0]})")) for s in ("width", "height")]
    stated = _find(fields, _SIZE) if sides == [None, None] else sides
    if stated is None:
        return None
    values = _numbers(stated, "picture size")
    if len(values) != 2 or not np.all((values >= 1) & (values < 1e6)):
        raise ValueError("its picture size is not a width and a height")
    values = values[::-1] if "radialdistortion" in fields else values  # MATLAB counts rows first.
    return round(values[0]), round(values[1])


def _coefficients(fields: _Fields, fisheye: bool) -> np.ndarray:
    """Return OpenCV's 14 coefficients, or its 4 for a fisheye."""
    stated = _find(fields, _DISTORTION)
    if "radialdistortion" in fields:
        radial = _numbers(fields["radialdistortion"], "distortion").tolist()
        stated = [radial[:2], fields.get("tangentialdistortion", [0, 0]), radial[2:]]
    elif stated is None:
        stated = [fields.get(name, 0) for name in (("k1", "k2", "k3", "k4") if fisheye else _COEFFICIENTS)]
        stated = _find(fields, re.compile("coef.*")) or stated
    values = _numbers(stated, "distortion")
    if len(values) not in ((4,) if fisheye else (0, 1, 2, 4, 5, 8, 12, 14)):
        raise ValueError(f"it has {len(values)} distortion coefficients, which fits none of OpenCV's models")
    return values if fisheye else np.pad(values, (0, 14 - len(values)))


def _refit(matrix: np.ndarray, stated: np.ndarray, fisheye: bool, size: tuple[int, int] | None) -> np.ndarray:
    """Return the five coefficients that best match a richer lens model over the picture."""
    import cv2

    lens: Any = cv2.fisheye if fisheye else cv2
    sides = np.array(size or 2 * matrix[:2, 2])
    grid = np.stack(np.meshgrid(*np.linspace(0, sides, 25).T), -1).reshape(-1, 1, 2)
    rays = np.insert(lens.undistortPoints(grid, matrix, stated), 2, 1, axis=-1)
    pixels = lens.projectPoints(rays, np.zeros(3), np.zeros(3), matrix, stated)[0][:, 0]
    ideal = project(rays[:, 0], matrix)
    terms = np.stack([(project(rays[:, 0], matrix, one) - ideal).ravel() for one in np.eye(5)], -1)
    fitted = np.linalg.lstsq(terms, (pixels - ideal).ravel())[0]
    error_px = np.abs(project(rays[:, 0], matrix, fitted) - pixels).max()
    if not error_px <= _MOST_REFIT_ERROR * np.hypot(*sides):
        raise ValueError(f"five coefficients miss its lens by {error_px:.0f} px; undistort the footage first")
    return fitted
