"""The rasteriser against plain ray casting, and the overlay."""

import numpy as np
import pytest

from hypocap.body.model import default_body
from hypocap.geometry.boxes import bounding_box
from hypocap.geometry.cameras import default_intrinsics, project, unproject
from hypocap.render.normals import vertex_normals
from hypocap.render.overlay import draw_meshes
from hypocap.render.raster import empty_buffers, rasterise

LENS = default_intrinsics((160, 120))
GREY = np.full((120, 160, 3), 128, np.uint8)
RED, BLUE = (1.0, 0, 0), (0, 0, 1.0)


def cast_rays(triangles, rays):
    """Return the nearest triangle that faces each ray, or -1, and its depth."""
    first, sides = triangles[:, 0], triangles[:, 1:] - triangles[:, :1]
    systems = np.concatenate(np.broadcast_arrays(sides[None], -rays[:, None, None].repeat(2, 2)), 2)[
        :, :, :3
    ].mT
    u, v, depth = np.moveaxis(np.linalg.solve(systems, -first[None, :, :, None])[..., 0], -1, 0)
    facing = (np.cross(sides[:, 0], sides[:, 1]) * first).sum(-1) < 0
    depth = np.where((u >= 0) & (v >= 0) & (u + v <= 1) & (depth > 0) & facing, depth, np.inf)
    return np.where(np.isfinite(depth.min(1)), depth.argmin(1), -1), depth.min(1)


@pytest.mark.parametrize("seed", range(3))
def test_triangles_are_seen_as_rays_see_them_even_through_the_camera_plane(seed):
    triangles = np.random.default_rng(seed).normal([0, 0, 1.5], 1.3, (24, 3, 3))
    assert (triangles[..., 2].min(1) < 0).any()
    lens, (nearness, labels) = default_intrinsics((48, 36), 20), empty_buffers(48, 36)
    faces = np.arange(72, dtype=np.int32).reshape(-1, 3)
    rasterise(triangles.reshape(-1, 3) @ lens.T, faces, 0, nearness, labels)
    seen, depth = cast_rays(triangles, unproject(np.mgrid[:36, :48][::-1].reshape(2, -1).T + 0.5, lens))
    assert (seen >= 0).mean() > 0.3
    np.testing.assert_array_equal(labels.ravel(), seen)
    np.testing.assert_allclose(nearness.ravel(), 1 / depth, rtol=1e-4)


def test_normals_weigh_faces_by_area_and_suit_the_kernels():
    vertices = np.array([[0.0, 0, 0], [1, 0, 0], [0, 3, 0], [0, 0, 4], [9, 9, 9]])
    normals = vertex_normals(vertices, np.array([[0, 1, 2], [0, 3, 1]]))
    np.testing.assert_allclose(normals, [[0, 0.8, 0.6]] * 2 + [[0, 0, 1], [0, 1, 0], [0, 0, 0]], atol=1e-6)
    assert normals.dtype == np.float32 and normals.flags.c_contiguous


def people(*places):
    return default_body().template * [1, -1, -1] + np.array(places)[:, None]


def overlay(vertices, colours, **options):
    return draw_meshes(GREY, vertices, default_body().faces, LENS, np.array(colours), **options)


@pytest.mark.parametrize("distortion", [None, np.array([-0.3, 0.1, 0, 0, 0])])
def test_an_overlay_covers_the_body_and_nothing_else(distortion):
    vertices = people((0.7, 0, 3.5))
    painted = np.argwhere((overlay(vertices, [RED], distortion=distortion) != GREY).any(-1))[:, ::-1] + 0.5
    np.testing.assert_allclose(
        bounding_box(painted), bounding_box(project(vertices[0], LENS, distortion)), atol=1.5
    )
    assert (GREY == 128).all()


def test_the_nearer_person_hides_the_farther_in_any_order():
    vertices = people((0, 0, 3), (0.1, 0, 4), (-1.9, 0, 6))
    picture = overlay(vertices, [RED, BLUE, BLUE], opacity=1.0)
    assert picture[55, 80, 0] > 100 > picture[55, 80, 2]
    np.testing.assert_array_equal(picture, overlay(vertices[::-1], [BLUE, BLUE, RED], opacity=1.0))


def test_opacity_blends_with_the_picture():
    solid, half = (overlay(people((0, 0, 3)), [RED], opacity=opacity) for opacity in (1.0, 0.5))
    np.testing.assert_allclose(half, solid / 2 + 64, atol=1)


def test_people_who_cannot_be_seen_change_nothing():
    unseen = people((0, 0, -3), (40, 0, 3), (np.nan, 0, 3))
    np.testing.assert_array_equal(overlay(unseen, [RED] * 3), GREY)
    np.testing.assert_array_equal(overlay(unseen[:0], np.zeros((0, 3))), GREY)
