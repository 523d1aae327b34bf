"""Portraits and clips: that their labels are true, and that a seed reproduces them."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from made_motions import library, walk
from scipy.spatial import KDTree

from hypocap.body.model import default_body
from hypocap.body.skeleton import JOINT
from hypocap.capture import concatenate
from hypocap.errors import HypocapError
from hypocap.geometry.arrays import length
from hypocap.geometry.boxes import bounding_box, box_size
from hypocap.geometry.cameras import project, transform, unproject
from hypocap.synth.clips import Clips, ClipSettings
from hypocap.synth.figures import dress
from hypocap.synth.framing import WHOLE
from hypocap.synth.portraits import Portraits
from hypocap.synth.poses import PoseBank
from hypocap.synth.settings import CAMERAS
from hypocap.synth.terrain import Terrain
from hypocap.synth.wardrobe import sample_outfit

PHOTOS = list(np.random.default_rng(0).integers(60, 200, (2, 40, 70, 3), np.uint8))


@pytest.fixture(scope="module")
def portraits():
    return Portraits(PoseBank.of(walk()[0]), PHOTOS, PHOTOS)


def clips(photos=(), **settings):
    usual = {"size": (192, 128), "duration_s": 3, "fps": 5, "travel_share": 1.0}
    return Clips(library(), photos, photos, ClipSettings(**usual | settings))


def undressed(clip):
    """Return the clip with one person, in paint-thin clothes, and no props."""
    rng, actor = np.random.default_rng(0), clip.actors[0]
    outfit = sample_outfit(rng)
    outfit = replace(outfit, thickness_m=0 * outfit.thickness_m, drape=0 * outfit.drape, pieces=[])
    figure, landscape = dress(rng, outfit, actor.shape, actor.expression), replace(clip.landscape, meshes=[])
    return replace(clip, actors=[actor], figures=[figure], landscape=landscape)


def test_poses_include_standing_sitting_and_lying(portraits):
    poses = portraits.poses.sample(np.random.default_rng(0), 2000)
    joints = (
        default_body()
        .skeleton(poses, np.zeros((2000, 10), np.float32), np.zeros((2000, 3), np.float32))
        .joints
    )
    head, knee = joints[:, JOINT["head"], 1], joints[:, JOINT["left_knee"], 1]
    assert poses.shape == (2000, 55, 3) and poses.dtype == np.float32
    assert ((head > 0.5) & (knee < -0.35)).mean() > 0.4
    assert ((head > 0.4) & (knee > -0.15)).mean() > 0.1
    assert 0.01 < (head < 0.2).mean() < 0.1
    assert poses[:, JOINT["left_knee"], 0].min() > -0.06


def test_a_crop_frames_its_person(portraits):
    shots = portraits.cast(np.random.default_rng(0), 300)
    whole = shots.cut == WHOLE
    vertices = default_body().vertices(shots.rotations[:40], shots.shape[:40], shots.translation[:40])
    error = np.abs(bounding_box(project(vertices, shots.intrinsics[:40])) - shots.box[:40])[whole[:40]]
    assert np.median(error) < 0.5 and error.max() < 5
    zoom = np.log(112 / (0.6 * (box_size(shots.box) * [224 / 168, 1]).max(1)))
    assert -0.151 < zoom.min() < -0.13 and 0.18 < zoom.max() < 0.201
    assert 0.62 < whole.mean() < 0.8


def test_a_portrait_shows_the_surface_that_its_labels_give(portraits):
    images, shots, surface = portraits.draw(np.random.default_rng(1), 24)
    assert images.shape == (24, 224, 168, 3) and images.dtype == np.uint8
    body, cells = default_body(), np.mgrid[7:224:14, 7:168:14][::-1].transpose(1, 2, 0)
    vertices, tree = body.vertices(shots.rotations, shots.shape, shots.translation), KDTree(body.template)
    for i, seen in enumerate(surface[..., 4] > 0):
        found = surface[i, seen]
        points = unproject(cells[seen], shots.intrinsics[i]) * (found[:, 3:4] + shots.translation[i, 2])
        # Clothes stand a few centimetres off the skin.
        assert np.median(length(points - vertices[i, tree.query(found[:, :3])[1]])) < 0.09
    assert not surface[surface[..., 4] == 0].any()
    np.testing.assert_array_equal(images, portraits.draw(np.random.default_rng(1), 24)[0])


@pytest.mark.parametrize("camera", CAMERAS)
def test_labels_project_onto_the_person_within_a_pixel(camera):
    clip = undressed(clips(cameras=(camera,), faults=False).make(CAMERAS.index(camera)))
    rgb, labels = clip.frame(7)
    drawn = np.argwhere(clip.picture(labels).owners() == 0)[:, ::-1] + 0.25
    projected = project(labels.vertices()[0], labels.intrinsics[0])
    inside = projected[((projected > 1) & (projected < np.subtract(clip.size, 1))).all(1)]
    assert np.percentile(KDTree(drawn).query(inside, p=np.inf)[0], 80) < 1
    np.testing.assert_allclose(
        labels.visible_box[0], bounding_box(projected).clip(0, clip.size * 2), atol=1.5
    )
    empty = clip.picture(labels.take([])).rgb
    assert (rgb != empty).any(-1)[tuple(drawn.astype(int).T[::-1])].mean() > 0.95


def test_planted_feet_touch_uneven_ground():
    clip = clips(people=(6, 6), cameras=("surveillance",)).make(0)
    terrain = Terrain.sample(np.random.default_rng(0), clip.landscape.terrain.reach_m, 0.16)
    labels = replace(clip, landscape=replace(clip.landscape, terrain=terrain)).labels()
    vertices, template = (
        transform(labels.world_from_camera[labels.frame], labels.vertices()),
        default_body().template,
    )
    assert np.ptp(terrain.height_at(vertices[:, 0])) > 0.15
    for foot, side in enumerate((1, -1)):
        points = vertices[labels.contact[:, foot] > 0][
            :, (template[:, 1] < -0.88) & (side * template[:, 0] > 0)
        ]
        assert len(points) > 10
        assert np.abs((points[..., 1] - terrain.height_at(points)).min(1)).max() < 0.03


def test_the_height_of_the_ground_is_that_of_its_triangles():
    terrain = Terrain.sample(np.random.default_rng(0), 10, 0.2)
    vertices, faces = terrain.surface()
    points = (np.random.default_rng(1).dirichlet(np.ones(3), len(faces))[..., None] * vertices[faces]).sum(1)
    np.testing.assert_allclose(terrain.height_at(points), points[:, 1], atol=1e-4)


def test_people_hide_one_another_but_never_collide():
    made, visibility = clips(PHOTOS, people=(10, 10), posing_share=0.2), []
    for seed in range(4):
        clip = made.make(seed)
        assert len(clip.actors) == 10
        assert min(length((a.path - b.path)[:, ::2]).min() for a, b in combinations(clip.actors, 2)) > 0.65
        _, labels = clip.frame(7)
        unseen = np.isnan(labels.visible_box).any(1)
        assert (labels.visibility[unseen] == 0).all()
        visibility += labels.visibility[
            (labels.box > 0).all(1) & (labels.box[:, 2:] < clip.size).all(1)
        ].tolist()
    assert min(visibility) < 0.5 and max(visibility) == 1


def test_visibility_is_the_share_inside_the_picture():
    clip = undressed(clips(cameras=("fixed",)).make(1))
    labels = clip.labels([7])
    area = (clip.picture(labels).owners() == 0).sum()
    labels.intrinsics[0, 0, 2] -= labels.keypoints2d[0, 11, 0]
    picture = clip.picture(labels)
    assert picture.visibility(0) == pytest.approx((picture.owners() == 0).sum() / area, abs=0.07)
    assert 0.2 < picture.visibility(0) < 0.8


def test_a_seed_gives_the_same_frames_in_any_order_and_on_any_threads():
    pictures, labels = zip(*clips(duration_s=4).make(3).frames(threads=2), strict=True)
    again = clips(duration_s=4).make(3)
    for index in (19, 0, 16):
        np.testing.assert_array_equal(again.frame(index)[0], pictures[index])
    np.testing.assert_allclose(concatenate(labels).joints, again.labels().joints, atol=1e-4)
    assert (clips(duration_s=4).make(4).frame(0)[0] != pictures[0]).mean() > 0.5


def test_faults_change_the_picture_and_not_the_labels():
    clip = clips().make(5)
    (rgb, labels), (clean, clean_labels) = clip.frame(3), replace(clip, faults=None).frame(3)
    assert 1 < np.abs(rgb.astype(int) - clean).mean() < 50
    np.testing.assert_array_equal(labels.visible_box, clean_labels.visible_box)


def test_fixed_cameras_stay_and_the_others_move():
    for kind in CAMERAS:
        poses = clips(cameras=(kind,), people=(1, 1), travel_share=0.1).make(0).camera.world_from_camera
        assert (np.ptp(poses, axis=0).max() < 1e-9) == (kind in ("fixed", "surveillance"))
        np.testing.assert_allclose(np.linalg.det(poses), 1, atol=1e-5)


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        ({"posture": [0, 5]}, "posture"),
        ({"posture": [0, -1]}, "posture"),
        ({"posture": [0]}, "posture"),
        ({"rotations": np.full((2, 22, 3), np.nan)}, "finite"),
    ],
)
def test_a_bad_file_of_poses_is_named_with_its_cause(tmp_path, arrays, cause):
    np.savez(tmp_path / "poses.npz", **{"rotations": np.zeros((2, 22, 3))} | arrays)
    with pytest.raises(HypocapError, match=f"poses.npz: .*{cause}"):
        PoseBank.read(tmp_path / "poses.npz")
