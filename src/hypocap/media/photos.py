"""Photos and animated pictures, through Pillow."""

import math
import struct
import warnings
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps, ImageSequence, UnidentifiedImageError

from hypocap.errors import HypocapError
from hypocap.media.frames import Frame, Source, letterbox
from hypocap.media.limits import MAX_FRAME_PIXELS, MAX_PHOTO_PIXELS, check_frames, check_pixels

PHOTO_SUFFIXES = frozenset(
    {".apng", ".avif", ".bmp", ".gif", ".heic", ".heif", ".hif", ".jfif", ".jp2", ".jpe", ".jpeg", ".jpg"}
    | {".mpo", ".pgm", ".png", ".ppm", ".qoi", ".tif", ".tiff", ".webp"}
)
# Pillow knows more formats, but some of them run another program (EPS) or are really videos (MPEG).
_COMMON_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "PPM")
_OTHER_FORMATS = ("WEBP", "AVIF", "HEIF", "TIFF", "JPEG2000", "QOI")
_ANIMATED_FORMATS = ("GIF", "PNG", "WEBP", "AVIF")
_UNREADABLE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, TypeError, struct.error)
_FULL_FRAME_DIAGONAL_MM = math.hypot(36, 24)
_MM_PER_RESOLUTION_UNIT = {2: 25.4, 3: 10.0, 4: 1.0}
_BACKDROP = (255, 255, 255, 255)


class Photo(Source):
    """One picture."""

    is_photo = True
    frame_count = 1

    def __init__(self, name: str, rgb: np.ndarray, focal_px: float | None = None) -> None:
        self.name, self.rgb, self.focal_px = name, rgb, focal_px
        self.size = (rgb.shape[1], rgb.shape[0])
        check_pixels(name, self.size, MAX_PHOTO_PIXELS)

    def read(self, start_s: float) -> Generator[Frame]:
        yield Frame(0, 0.0, self.rgb)


class Animation(Source):
    """One pass of an animated GIF, PNG, WebP or AVIF."""

    def __init__(self, path: Path, image: Image.Image) -> None:
        self.name, self._path = path.name, path
        check_pixels(path, image.size, MAX_FRAME_PIXELS)
        self.size = Photo(self.name, upright_rgb(image)).size
        with suppress(*_UNREADABLE):  # Counting reads to the end, which a broken file does not have.
            self.frame_count = getattr(image, "n_frames", None)
        check_frames(path, self.frame_count)

    def read(self, start_s: float) -> Generator[Frame]:
        elapsed_ms = 0.0
        with _open(self._path) as image:
            try:
                for index, picture in enumerate(ImageSequence.Iterator(image)):
                    check_pixels(self._path, picture.size, MAX_FRAME_PIXELS)
                    yield Frame(index, elapsed_ms / 1000, letterbox(upright_rgb(picture), self.size))
                    elapsed_ms += picture.info.get("duration") or 100  # What browsers make of no delay.
            except (*_UNREADABLE, Image.DecompressionBombError) as error:
                self.breakage = f"it breaks off at {elapsed_ms / 1000:.2f} s ({error})"


def open_picture(path: Path) -> Photo | Animation | None:
    """Return the picture in a file, or None if Pillow does not recognise it as one."""
    with _reading(path):
        try:
            image = _open(path)
        except UnidentifiedImageError:
            return None
        with image:
            if image.format in _ANIMATED_FORMATS and getattr(image, "is_animated", False):
                return Animation(path, image)
            if image.format == "TIFF":
                _check_tiff(path, image)
            check_pixels(path, image.size, MAX_PHOTO_PIXELS)
            return Photo(path.name, upright_rgb(image), exif_focal_px(image))


def read_photo(path: Path) -> Photo:
    photo = open_picture(path)
    if not isinstance(photo, Photo):
        raise HypocapError(f"{path}: not a still picture")
    return photo


def from_memory(picture: Image.Image | np.ndarray) -> Photo:
    """Return a Pillow image, or an array that is grey, RGB or RGBA, as a photo."""
    if not isinstance(picture, Image.Image):
        return Photo("array", _array_rgb(np.asarray(picture)))
    name = Path(str(getattr(picture, "filename", ""))).name or "image"
    with _reading(name):
        check_pixels(name, picture.size, MAX_PHOTO_PIXELS)
        return Photo(name, upright_rgb(picture), exif_focal_px(picture))


def upright_rgb(image: Image.Image) -> np.ndarray:
    """Return the pixels (height, width, 3) that a viewer shows."""
    image.load()
    if image.getexif().get(ExifTags.Base.Orientation, 1) != 1:
        image = ImageOps.exif_transpose(image)
    if image.mode.startswith(("I", "F")):
        return _array_rgb(_deep_grey(np.asarray(image)))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, _BACKDROP), image.convert("RGBA"))
    return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))


def exif_focal_px(image: Image.Image) -> float | None:
    """Return the focal length in pixels, where the camera recorded enough to tell it."""
    diagonal_px = math.hypot(*image.size)
    try:
        tags, names = image.getexif().get_ifd(ExifTags.IFD.Exif), ExifTags.Base
        focal_px = float(tags.get(names.FocalLengthIn35mmFilm, 0)) * diagonal_px / _FULL_FRAME_DIAGONAL_MM
        if not focal_px:
            unit_mm = _MM_PER_RESOLUTION_UNIT[tags.get(names.FocalPlaneResolutionUnit, 2)]
            px_per_mm = float(tags[names.FocalPlaneXResolution]) / unit_mm
            # Editors keep this tag when they shrink a picture, which then implies too small a sensor.
            if 20 <= diagonal_px / px_per_mm <= 70:
                focal_px = float(tags[names.FocalLength]) * px_per_mm
    except (*_UNREADABLE, KeyError, ZeroDivisionError):
        return None
    return focal_px if 0.1 <= focal_px / diagonal_px <= 100 else None


def _open(path: Path) -> Image.Image:
    # Pillow refuses twice its own limit, which by default is less than a 200-megapixel phone photo.
    if Image.MAX_IMAGE_PIXELS is not None:
        Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PHOTO_PIXELS)
    with suppress(UnidentifiedImageError):  # Loading the other decoders takes longer than reading a JPEG.
        return Image.open(path, formats=_COMMON_FORMATS)
    from pillow_heif import register_heif_opener

    register_heif_opener()
    return Image.open(path, formats=_OTHER_FORMATS)


@contextmanager
def _reading(name: object) -> Iterator[None]:
    try:
        yield
    except HypocapError:
        raise
    except Image.DecompressionBombError as error:
        raise HypocapError(f"{name}: over the limit of {MAX_PHOTO_PIXELS // 10**6} megapixels") from error
    except _UNREADABLE as error:
        cause = getattr(error, "strerror", None) or f"the picture is damaged or cut short ({error})"
        raise HypocapError(f"{name}: {cause}") from error


def _check_tiff(path: Path, image: Image.Image) -> None:
    tags = image.getexif()
    if tags.get(ExifTags.Base.NewSubfileType) == 1 or ExifTags.Base.DNGVersion in tags:
        raise HypocapError(f"{path}: a camera raw file; develop it to JPEG or TIFF first")
    if getattr(image, "is_animated", False):
        warnings.warn(f"{path.name} has several pages, and only the first is read", stacklevel=2)


def _deep_grey(grey: np.ndarray) -> np.ndarray:
    """Scale to 8 bits. Laboratory cameras keep 10, 12 or 14 bits in 16, so the peak tells the depth."""
    grey = np.nan_to_num(grey.astype(np.float32), posinf=0, neginf=0).clip(0)
    peak = float(grey.max())
    # The half allows for floats that arithmetic has left just above white.
    white = next((white for white in (1, 255, 1023, 4095, 16383, 65535) if peak < white + 0.5), peak)
    return (grey * (255 / white)).round().clip(max=255).astype(np.uint8)


def _array_rgb(array: np.ndarray) -> np.ndarray:
    array = array[..., None] if array.ndim == 2 else array
    if array.ndim != 3 or array.shape[2] not in (1, 3, 4) or not array.size or array.dtype.kind not in "uif":
        raise HypocapError(
            f"a picture is numbers of shape (height, width, 3), not {array.dtype} {array.shape}"
        )
    if array.dtype != np.uint8:
        if not (np.isfinite(array).all() and array.min() >= 0):
            raise HypocapError("a picture's values run from 0 to 255 or from 0 to 1, and these do not")
        array = _deep_grey(array)
    if array.shape[2] == 4:
        return upright_rgb(Image.fromarray(array))
    return np.ascontiguousarray(np.broadcast_to(array, (*array.shape[:2], 3)))
