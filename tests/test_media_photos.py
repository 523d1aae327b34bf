import io
import struct
import zlib

import footage
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image
from pillow_heif import register_heif_opener

from hypocap.errors import HypocapError
from hypocap.media.sources import open_source

RGB = footage.picture()
IMAGE = Image.fromarray(RGB)
T = Image.Transpose
STORED_AS = {2: T.FLIP_LEFT_RIGHT, 3: T.ROTATE_180, 4: T.FLIP_TOP_BOTTOM, 5: T.TRANSPOSE}
STORED_AS |= {6: T.ROTATE_90, 7: T.TRANSVERSE, 8: T.ROTATE_270}


def exif(orientation=1, **camera):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    tags.get_ifd(ExifTags.IFD.Exif).update({ExifTags.Base[name]: value for name, value in camera.items()})
    return tags.tobytes()


@pytest.mark.parametrize("suffix", ["jpg", "png", "heic", "webp", "avif", "tif"])
@pytest.mark.parametrize("orientation", STORED_AS)
def test_orientation_is_applied_once(tmp_path, suffix, orientation):
    register_heif_opener()
    IMAGE.transpose(STORED_AS[orientation]).save(path := tmp_path / f"a.{suffix}", exif=exif(orientation))
    source = open_source(path)
    assert source.is_photo and source.size == footage.SIZE
    assert footage.error(source.rgb, RGB) < 6


@pytest.mark.parametrize(("mode", "suffix"), [("CMYK", "jpg"), ("P", "png"), ("RGBA", "png"), ("RGB", "bmp")])
def test_colours_are_true_in_any_mode(tmp_path, mode, suffix):
    (IMAGE.quantize() if mode == "P" else IMAGE.convert(mode)).save(path := tmp_path / f"a.{suffix}")
    assert footage.error(open_source(path).rgb, RGB) < 3


@pytest.mark.parametrize("bits", [12, 16])
def test_deep_grey_is_scaled(tmp_path, bits):
    grey = RGB[..., 0]
    Image.fromarray((grey / 255 * (2**bits - 1)).round().astype(np.uint16)).save(tmp_path / "a.png")
    assert footage.error(open_source(tmp_path / "a.png").rgb[..., 1], grey) == 0


def test_a_phone_photo_with_a_second_picture_or_a_clip_inside_is_one_photo(tmp_path):
    IMAGE.save(tmp_path / "depth.jpg", "MPO", save_all=True, append_images=[Image.new("RGB", (8, 8))])
    IMAGE.save(tmp_path / "motion.jpg")
    with (tmp_path / "motion.jpg").open("ab") as file:
        file.write(footage.encode(tmp_path / "clip.mp4", footage.pictures(3)).read_bytes())
    for name in ("depth.jpg", "motion.jpg"):
        source = open_source(tmp_path / name)
        assert source.is_photo and footage.error(source.rgb, RGB) < 4


def test_content_decides_and_not_the_suffix(tmp_path):
    IMAGE.save(tmp_path / "a.mp4", "PNG")
    footage.encode(tmp_path / "b.mp4", footage.pictures(2)).rename(tmp_path / "b.jpg")
    assert open_source(tmp_path / "a.mp4").is_photo and not open_source(tmp_path / "b.jpg").is_photo


@pytest.mark.parametrize(
    ("camera", "focal_px"),
    [
        ({"FocalLengthIn35mmFilm": 36}, 96),
        ({"FocalLength": 18.0, "FocalPlaneXResolution": 4.0, "FocalPlaneResolutionUnit": 4}, 72),
        ({"FocalLength": 18.0, "FocalPlaneXResolution": 400.0, "FocalPlaneResolutionUnit": 4}, None),
        ({"FocalLengthIn35mmFilm": 0}, None),
    ],
)
def test_focal_length_comes_from_exif(tmp_path, camera, focal_px):
    IMAGE.save(tmp_path / "a.jpg", exif=exif(**camera))
    assert open_source(tmp_path / "a.jpg").focal_px == pytest.approx(focal_px)
    with Image.open(tmp_path / "a.jpg") as image:
        assert open_source(image).focal_px == pytest.approx(focal_px)


@pytest.mark.parametrize("suffix", ["gif", "png", "webp"])
def test_an_animation_is_one_pass_of_a_video(tmp_path, suffix):
    first, *others = [Image.fromarray(footage.picture(10 * number)) for number in range(3)]
    first.save(
        path := tmp_path / f"a.{suffix}", save_all=True, append_images=others, duration=[40, 90, 20], loop=0
    )
    frames = list(open_source(path).frames())
    assert [frame.time_s for frame in frames] == pytest.approx([0, 0.04, 0.13])
    assert footage.error(frames[2].rgb, footage.picture(20)) < 5


@pytest.mark.parametrize(
    "array", [RGB, RGB / 255, RGB.astype(float), RGB.astype(int), np.asarray(IMAGE.convert("RGBA"))]
)
def test_arrays_of_any_usual_type_give_the_same_photo(array):
    np.testing.assert_array_equal(open_source(array).rgb, RGB)


@pytest.mark.parametrize(
    "bad", [np.zeros((3, 9, 9)), np.zeros((0, 4, 3)), RGB - 1.0e3, RGB * np.nan, 7, None, b"x", []]
)
def test_what_is_no_picture_is_refused(bad):
    with pytest.raises(HypocapError):
        open_source(bad)


@pytest.mark.parametrize("side", [25_000, 100_000])
def test_a_header_past_the_limit_is_refused_before_decoding(tmp_path, side, recwarn):
    IMAGE.save(path := tmp_path / "huge.png")
    data = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    path.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])
    with pytest.raises(HypocapError, match="huge.png.*limit of 500 megapixels"):
        open_source(path)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(["JPEG", "PNG", "GIF", "TIFF", "WEBP"]),
    st.floats(0, 1),
    st.integers(0, 255),
    st.booleans(),
)
@pytest.mark.filterwarnings("ignore")
def test_a_damaged_photo_is_read_or_refused_by_name(tmp_path_factory, kind, where, byte, cut):
    IMAGE.save(buffer := io.BytesIO(), kind)
    data = bytearray(buffer.getvalue())
    place = int(where * (len(data) - 1))
    data[place:] = b"" if cut else bytes([byte]) + data[place + 1 :]
    (path := tmp_path_factory.getbasetemp() / "damaged").write_bytes(data)
    try:
        source = open_source(path)
    except HypocapError as error:
        assert "damaged" in str(error) and "\n" not in str(error)
    else:
        assert all(frame.rgb.shape == (*source.size[::-1], 3) for frame in source.frames())


def test_numbered_pictures_are_in_numeric_order_and_a_missing_one_is_a_gap(tmp_path):
    for number in (8, 9, 10, 12):
        Image.fromarray(footage.picture(number)).save(tmp_path / f"take2_{number}.png")
    (tmp_path / "._take2_8.png").write_bytes(b"left by macOS")
    for path in (tmp_path, tmp_path / "take2_%d.png"):
        frames = list(open_source(path, fps=10).frames())
        assert [frame.time_s for frame in frames] == pytest.approx([0, 0.1, 0.2, 0.4])
        np.testing.assert_array_equal(frames[2].rgb, footage.picture(10))
    with pytest.warns(UserWarning, match="30 a second.*--true-fps"):
        open_source(tmp_path)
    IMAGE.save(tmp_path / "take3_8.png")
    with pytest.raises(HypocapError, match="one number"):
        open_source(tmp_path)


def test_supplied_frames_are_copied_and_keep_their_times():
    def refilled():
        buffer = RGB.copy()
        for number, time_s in enumerate([0.5, 0.6, 0.9]):
            buffer[:] = footage.picture(number)
            yield time_s, buffer

    frames = list(open_source(refilled()).frames())
    assert [frame.time_s for frame in frames] == [0.5, 0.6, 0.9]
    np.testing.assert_array_equal([frame.rgb for frame in frames], footage.pictures(3))
    assert [f.time_s for f in open_source(np.stack(footage.pictures(2)), fps=4).frames()] == [0, 0.25]
    with pytest.raises(HypocapError, match="times must rise"):
        list(open_source([(1, RGB), (1, RGB)]).frames())


@pytest.mark.parametrize("white", [1, 255])
def test_rounding_just_past_white_does_not_darken_an_array(white):
    array = RGB * (white / 255)
    array[0, 0] = white * 1.0001
    rgb = open_source(array).rgb
    assert (rgb[0, 0] == 255).all() and (rgb[1:] == RGB[1:]).all()
