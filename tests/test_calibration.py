import json

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hypocap.errors import HypocapError
from hypocap.geometry.cameras import project
from hypocap.media.calibration import read_calibration

MATRIX = np.array([[1400.5, 0, 955.25], [0, 1398.0, 545.5], [0, 0, 1]])
DISTORTION = np.array([-0.12, 0.05, 1e-05, -0.002, 0.01])
SIZE = (1920, 1080)
HALF_PIXEL = np.array([[0, 0, 0.5], [0, 0, 0.5], [0, 0, 0]])
SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def opencv(suffix, matrix, distortion, size):
    storage = cv2.FileStorage(suffix, cv2.FILE_STORAGE_WRITE | cv2.FILE_STORAGE_MEMORY)
    storage.write("calibration_time", "Mon 4 Jan, café")
    storage.write("board_width", 9)
    storage.write("image_width", size[0])
    storage.write("image_height", size[1])
    storage.writeComment("flags: +fix_k4")
    storage.write("camera_matrix", matrix)
    storage.write("distortion_coefficients", distortion[:, None])
    return storage.releaseAndGetString()


def named(matrix, distortion, size):
    lens = {"fx": matrix[0, 0], "fy": matrix[1, 1], "cx": matrix[0, 2], "cy": matrix[1, 2]}
    terms = dict(zip(["k1", "k2", "p1", "p2", "k3"], distortion, strict=True))
    return json.dumps(
        {"width": size[0], "height": size[1], "intrinsics": lens, "distortion": terms}, indent="\t"
    )


def pose2sim(matrix, distortion, size, name="cam01"):
    return (
        f'[{name}]\nname = "{name}"\nsize = [ {size[0]}.0, {size[1]}.0]\nmatrix = {matrix.tolist()}\n'
        f"distortions = {distortion.tolist()}\nrotation = [ 1.0, 0.0, 0.0]\nfisheye = false\n\n"
    )


def ros(matrix, distortion, size):
    return (
        f"image_width: {size[0]}\nimage_height: {size[1]}\ndistortion_model: plumb_bob\n"
        f"camera_matrix:\n  rows: 3\n  cols: 3\n  data: {matrix.ravel().tolist()}\n"
        f"distortion_coefficients:\n  rows: 1\n  cols: 5\n  data: {distortion.tolist()}\n"
        "rectification_matrix:\n  rows: 3\n  cols: 3\n  data: [1, 0, 0, 0, 1, 0, 0, 0, 1]\n"
    )


def matlab(matrix, distortion, size):
    terms = {"RadialDistortion": list(distortion[[0, 1, 4]]), "TangentialDistortion": list(distortion[2:4])}
    return json.dumps({"IntrinsicMatrix": matrix.T.tolist(), "ImageSize": size[::-1], **terms})


def plain(matrix, distortion, size, **more):
    return json.dumps({"mtx": matrix.tolist(), "dist": [distortion.tolist()], "image_size": size, **more})


WRITERS = [
    *(lambda *lens, suffix=suffix: opencv(suffix, *lens) for suffix in (".yml", ".xml", ".json")),
    lambda *lens: pose2sim(*lens) + "[metadata]\nadjusted = false\nerror = 0.0\n",
    *(named, ros, matlab, plain),
]


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("calibration") / "lens.txt"

    def saved(text, encoding="utf-8", camera=""):
        path.write_bytes(text.encode(encoding))
        return read_calibration(f"{path}{camera}")

    return saved


@SEEDED
@given(
    st.sampled_from(WRITERS),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from(["\n", "\r\n", " \n"]),
    st.integers(0, 2**32),
)
def test_every_layout_gives_the_same_lens_however_it_was_saved(read, writer, encoding, newline, seed):
    rng = np.random.default_rng(seed)
    matrix = MATRIX * np.vstack([rng.uniform(0.8, 1.2, (2, 3)), np.ones(3)])
    distortion = rng.normal(size=5) * 10.0 ** rng.integers(-7, 0, 5)
    lens = read(("\n" + writer(matrix, distortion, SIZE)).replace("\n", newline), encoding)
    np.testing.assert_allclose(lens.intrinsics, matrix + HALF_PIXEL)
    np.testing.assert_allclose(lens.distortion, distortion)
    assert lens.size == SIZE


@SEEDED
@given(
    st.sampled_from(WRITERS), st.floats(0, 1), st.integers(0, 40), st.text('[]{}<>:,"-e0 \n#=&*', max_size=3)
)
def test_a_damaged_file_gives_a_finite_lens_or_one_line(read, writer, where, lost, added):
    text = writer(MATRIX, DISTORTION, SIZE)
    cut = int(where * len(text))
    try:
        lens = read(text[:cut] + added + text[cut + lost :])
    except HypocapError as error:
        assert "lens.txt" in str(error) and "\n" not in str(error)
    else:
        assert np.isfinite(lens.intrinsics).all() and lens.distortion.shape == (5,)


@SEEDED
@given(st.integers(100, 4000))
def test_a_point_stays_at_the_same_place_in_a_resized_picture(read, height):
    size = (2 * round(height * 8 / 9), height)
    lens = read(plain(MATRIX, DISTORTION, SIZE))
    resized, point = lens.for_size(size), np.array([[0.7, -0.4, 2.0]])
    np.testing.assert_allclose(
        project(point, resized.intrinsics, resized.distortion) / size,
        project(point, lens.intrinsics, lens.distortion) / SIZE,
    )


@pytest.mark.parametrize(("size", "cause"), [((1080, 1920), "on its side"), ((1440, 1080), "cropped")])
def test_another_shape_of_picture_is_refused(read, size, cause):
    with pytest.raises(HypocapError, match=f"lens.txt.*1920 x 1080.*{cause}"):
        read(plain(MATRIX, DISTORTION, SIZE)).for_size(size)


@pytest.mark.parametrize("text", [json.dumps(MATRIX.tolist()), "1400.5 0 955.25\n0 1398 545.5\n0 0 1\n"])
def test_a_bare_matrix_fits_only_footage_that_it_is_centred_on(read, text):
    np.testing.assert_allclose(read(text).for_size(SIZE).intrinsics, MATRIX + HALF_PIXEL)
    with pytest.raises(HypocapError, match="image_width"):
        read(text).for_size((1280, 720))


def test_one_of_several_cameras_must_be_named(read):
    text = pose2sim(MATRIX, DISTORTION, SIZE) + pose2sim(MATRIX, DISTORTION[:4] * 2, SIZE, "cam02")
    np.testing.assert_allclose(read(text, camera="#cam02").distortion, [*DISTORTION[:4] * 2, 0])
    for camera in ("", "#cam03"):
        with pytest.raises(HypocapError, match="cam01, cam02, as in lens.txt#cam01"):
            read(text, camera=camera)


@pytest.mark.parametrize(
    ("model", "terms"), [(cv2, [0.3, 0.02, 0.001, 0, 0, 0.45, 0.04, 0]), (cv2.fisheye, [0.1, 0.02, 0, 0])]
)
def test_richer_lens_models_are_matched(read, model, terms):
    lens = read(plain(MATRIX, np.array(terms), SIZE, fisheye=model is cv2.fisheye))
    points = np.random.default_rng(0).uniform([-0.65, -0.35, 1], [0.65, 0.35, 1], (200, 1, 3))
    truth = model.projectPoints(points, np.zeros(3), np.zeros(3), MATRIX, np.array(terms))[0] + 0.5
    assert np.abs(project(points, lens.intrinsics, lens.distortion) - truth).max() < 0.5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no camera_matrix"),
        ("[]", "no camera_matrix"),
        ("fx: 1400,5\ncx: 960\ncy: 540", "decimal points"),
        ("fx: 1400\nfy: 1400", "has 2 numbers"),
        ('{"K": [0.7, 1.2, 0.5, 0.5]}', "in pixels"),
        (plain(MATRIX, np.zeros(3), SIZE), "3 distortion coefficients"),
        (plain(MATRIX, np.full(5, np.nan), SIZE), "finite"),
        (plain(MATRIX, DISTORTION, (640, 360)), "outside its picture"),
        (plain(MATRIX, DISTORTION, SIZE, distortion_model="fov"), "fov, is unknown"),
        (
            plain(MATRIX * [[0.55, 1, 1], [1, 0.55, 1], [1, 1, 1]], np.zeros(4), SIZE, fisheye=True),
            "undistort",
        ),
    ],
)
def test_what_cannot_be_used_is_explained(read, text, cause):
    with pytest.raises(HypocapError, match=cause):
        read(text)
