"""The exports in Blender, and in Khronos's glTF validator."""

import made
import numpy as np
import pytest
import scenes
from consumers import gltf_issues, in_blender
from scenes import in_world, person, worst_mm

from hypocap.body.skeleton import JOINT_NAMES
from hypocap.export.formats import ExportOptions, export
from hypocap.export.rig import bone_names
from hypocap.motion.floor import with_floor

pytestmark = pytest.mark.consumer
FRAMES = [0, 9, 10, 19, 20, 29, 30, 39, 40, 49, 50, 59]


def bones(found, armature, names=JOINT_NAMES):
    return np.stack([found[f"{armature}/{name}"] for name in names], 1)


def assert_same_surface(vertices, truth):
    """Only the few vertices with more than four weights may stray."""
    error_mm = 1000 * np.linalg.norm(vertices - in_world(truth, truth.vertices()), axis=-1)
    assert error_mm[:, (truth.body.weights > 0).sum(1) <= 4].max() < 1
    assert error_mm.max() < 20


def through_camera(clip_from_world, points, size):
    clip = np.concatenate([points, np.ones_like(points[..., :1])], -1) @ clip_from_world.mT
    return (clip[..., :2] / clip[..., 3:] * [1, -1] + 1) / 2 * size


@pytest.mark.parametrize(
    ("make", "options"),
    [
        (scenes.eventful, ExportOptions()),
        (scenes.eventful, ExportOptions(fps=1000, in_place=True, names="mixamo")),
        (scenes.eventful, ExportOptions(fps=0.1)),
        (lambda: scenes.off_centre(made.photo()), ExportOptions()),
        (made.nobody, ExportOptions()),
    ],
)
def test_the_validator_finds_no_fault(tmp_path, make, options):
    (path,) = export(make(), tmp_path, "glb", options)
    assert gltf_issues(path) == []


def test_glb_matches_the_capture_and_hides_the_absent(tmp_path):
    capture = scenes.eventful()
    found = in_blender(export(capture, tmp_path, "glb")[0], FRAMES)
    for track in (0, 1):
        truth = person(capture, track, FRAMES)
        there = np.isin(FRAMES, truth.frame)
        joints, vertices = bones(found, f"person_{track}"), found[f"person_{track}_mesh"]
        assert worst_mm(joints[there], in_world(truth, truth.joints)) < 1
        assert_same_surface(vertices[there], truth)
        assert np.ptp(vertices[~there], axis=1).max() < 0.001
        pixels = through_camera(found["camera"][there], in_world(truth, truth.keypoints3d), capture.size)
        assert np.abs(pixels - truth.keypoints2d).max() < 0.1


def test_a_photo_opens_posed_with_an_off_centre_camera(tmp_path):
    capture = with_floor(scenes.lively(scenes.off_centre(made.photo())))
    found = in_blender(export(capture, tmp_path, "glb")[0], [1])
    joints = np.concatenate([bones(found, f"person_{track}") for track in (0, 1)])
    assert worst_mm(joints, in_world(capture, capture.joints)) < 1
    for camera, limit_px in (("camera", 2), ("camera_unturned", 0.1)):
        pixels = through_camera(found[camera], in_world(capture, capture.keypoints3d), capture.size)
        assert np.abs(pixels - capture.keypoints2d).max() < limit_px


def test_an_empty_glb_opens(tmp_path):
    assert in_blender(export(made.nobody(), tmp_path, "glb")[0], [1]) == {}


@pytest.mark.parametrize("naming", ["hypocap", "mixamo"])
def test_bvh_matches_the_capture(tmp_path, naming):
    capture = scenes.eventful()
    truth, (_, path, _) = person(capture, 1), export(capture, tmp_path, "bvh", ExportOptions(names=naming))
    found = in_blender(path, range(1, len(truth) + 1))
    assert worst_mm(bones(found, path.stem, bone_names(naming)), in_world(truth, truth.joints)) < 1


def test_the_route_to_fbx_keeps_everyone(tmp_path):
    capture = scenes.lively(made.walkers())
    found = in_blender(export(capture, tmp_path, "glb", ExportOptions(names="mixamo"))[0], FRAMES, "fbx")
    for track in (0, 1):
        truth = person(capture, track, FRAMES)
        joints = bones(found, f"person_{track}", bone_names("mixamo"))
        assert worst_mm(joints, in_world(truth, truth.joints)) < 1
        assert_same_surface(found[f"person_{track}_mesh"], truth)


@pytest.mark.parametrize("suffix", ["obj", "ply"])
def test_meshes_match_the_capture(tmp_path, suffix):
    capture = with_floor(made.photo())
    found = in_blender(export(capture, tmp_path, suffix)[0], [1])
    vertices = np.concatenate([found[name][0] for name in sorted(found)])
    if suffix == "ply":  # Blender reads PLY as z-up unless it is told otherwise.
        vertices = vertices[:, [0, 2, 1]] * [1, -1, 1]
    assert worst_mm(vertices, in_world(capture, capture.vertices()).reshape(-1, 3)) < 1
