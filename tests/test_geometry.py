import numpy as np
import pytest
import torch
from scipy.spatial.transform import Rotation

from hypocap.geometry.alignment import align_similarity, best_rotation
from hypocap.geometry.boxes import iou, warp_box
from hypocap.geometry.cameras import default_intrinsics, project, unproject
from hypocap.geometry.crops import CROP_ASPECT, CROP_HEIGHT, aim, cut
from hypocap.geometry.rotations import matrix_to_rotvec, rotate, rotvec_to_matrix, swing

SEEDS = range(5)
WIDE = default_intrinsics((1600, 900), 700)
BARREL = np.array([-0.12, 0.02, 0.001, -0.002, 0.0])


@pytest.mark.parametrize("seed", SEEDS)
def test_rotations_agree_with_scipy_and_survive_the_round_trip(seed):
    axes = Rotation.random(200, rng=seed).apply([1, 0, 0])
    angles = np.random.default_rng(seed).choice([0, 1e-9, 0.5, 3, np.pi - 1e-7, np.pi], 200)
    matrices = rotvec_to_matrix(axes * angles[:, None])
    np.testing.assert_allclose(matrices, Rotation.from_rotvec(axes * angles[:, None]).as_matrix(), atol=1e-8)
    np.testing.assert_allclose(rotvec_to_matrix(matrix_to_rotvec(matrices)), matrices, atol=1e-8)


def test_an_unknown_rotation_stays_unknown():
    assert np.isnan(matrix_to_rotvec(np.full((3, 3), np.nan))).all()


@pytest.mark.parametrize("seed", SEEDS)
def test_swing_turns_one_direction_onto_another_even_if_opposite(seed):
    start, end = (Rotation.random(30, rng=seed + offset).apply([0, 0, 1]) for offset in (0, 100))
    end[:10], end[10:20] = -start[:10], start[10:20]
    np.testing.assert_allclose(rotate(swing(start, end), start), end, atol=1e-7)
    np.testing.assert_allclose(swing(torch.tensor(start), torch.tensor(end)), swing(start, end), atol=1e-9)


@pytest.mark.parametrize("seed", SEEDS)
def test_unprojection_undoes_projection_through_a_distorting_lens(seed):
    rng = np.random.default_rng(seed)
    points = rng.uniform([-2, -1, 3], [2, 1, 8], (100, 3))
    rays = unproject(project(points, WIDE, BARREL), WIDE, BARREL)
    np.testing.assert_allclose(rays * points[:, 2:], points, atol=1e-6)


@pytest.mark.parametrize("seed", SEEDS)
def test_alignment_removes_a_similarity_but_never_a_reflection(seed):
    points = np.random.default_rng(seed).normal(size=(12, 3))
    moved = 1.7 * Rotation.random(rng=seed).apply(points) + [1, 2, 3]
    np.testing.assert_allclose(align_similarity(moved, points), points, atol=1e-9)
    assert np.linalg.det(best_rotation(points, points * [-1, 1, 1])) == pytest.approx(1)


def test_overlap_of_boxes():
    boxes = np.array([[0.0, 0, 2, 2], [1, 0, 3, 2], [5, 5, 6, 6]])
    np.testing.assert_allclose(iou(boxes[:, None], boxes)[0], [1, 1 / 3, 0])


def test_a_box_follows_a_pan_and_a_zoom():
    moved = warp_box(np.array([[10.0, 20, 30, 60]]), np.array([[1.5, 0, 5], [0, 1.5, -5], [0, 0, 1]]))
    np.testing.assert_allclose(moved, [[20, 25, 50, 85]])


@pytest.mark.parametrize("box", [[700, 300, 800, 560], [1380, 500, 1590, 890], [20, 10, 90, 120]])
@pytest.mark.parametrize("distortion", [None, BARREL])
def test_a_crop_shows_each_pixel_where_its_camera_says(box, distortion):
    box = np.array([box], float)
    x, y = spot = (0.3 * box[0, :2] + 0.7 * box[0, 2:]).astype(int)
    picture = np.zeros((900, 1600, 3), np.uint8)
    picture[y - 4 : y + 4, x - 4 : x + 4] = 255
    camera = aim(box, WIDE, distortion)
    crop = cut(picture, camera, WIDE, distortion)[0, ..., 0]
    seen = [np.average(np.arange(crop.shape[1 - axis]) + 0.5, weights=crop.sum(axis)) for axis in (0, 1)]
    uv = camera.places(unproject(spot[None, None], WIDE, distortion))[0, 0]
    np.testing.assert_allclose(seen, (uv + (CROP_ASPECT, 1)) * CROP_HEIGHT / 2, atol=0.15)
