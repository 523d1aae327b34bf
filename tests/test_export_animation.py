"""GLB, BVH and meshes, read back by readers that share no code with the writers."""

import json

import made
import numpy as np
import pygltflib
import pytest
import scenes
from scenes import in_world, person, worst_mm
from scipy.spatial.transform import Rotation

from hypocap.body.skeleton import JOINT_NAMES
from hypocap.errors import HypocapError
from hypocap.export import meshes
from hypocap.export.bvh import continuous_euler_zxy
from hypocap.export.formats import ExportOptions, export
from hypocap.export.rig import bone_names
from hypocap.motion.floor import with_floor


class Glb:
    def __init__(self, path):
        self.file = pygltflib.GLTF2().load(str(path))
        self.parent = {child: n for n, node in enumerate(self.file.nodes) for child in node.children}

    def floats(self, index):
        accessor = self.file.accessors[index]
        view = self.file.bufferViews[accessor.bufferView]
        values = np.frombuffer(self.file.binary_blob(), "<f4", view.byteLength // 4, view.byteOffset)
        return values.reshape(accessor.count, -1)

    def keys(self, node, path):
        for animation in self.file.animations:
            for channel in animation.channels:
                if (channel.target.node, channel.target.path) == (node, path):
                    sampler = animation.samplers[channel.sampler]
                    return self.floats(sampler.input)[:, 0], self.floats(sampler.output)
        return None

    def value(self, node, path, time_s, default):
        if keys := self.keys(node, path):
            return keys[1][max(np.searchsorted(keys[0], time_s + 1e-5) - 1, 0)]
        return getattr(self.file.nodes[node], path) or default

    def matrix(self, node, time_s):
        local = np.eye(4)
        turn = Rotation.from_quat(self.value(node, "rotation", time_s, [0, 0, 0, 1])).as_matrix()
        local[:3, :3] = turn * self.value(node, "scale", time_s, 1)
        local[:3, 3] = self.value(node, "translation", time_s, 0)
        return self.matrix(self.parent[node], time_s) @ local if node in self.parent else local

    def joints(self, skin, time_s):
        return np.array([self.matrix(node, time_s)[:3, 3] for node in self.file.skins[skin].joints])


def read_bvh(path):
    """Return each joint's places (T, 3) by name, and the frame time."""
    head, motion = path.read_text().split("MOTION")
    _, _, step, *rows = motion.splitlines()
    columns = np.loadtxt(rows, ndmin=2)
    places, stack, at = {}, [(Rotation.identity(), columns[:, :3])], 3
    for word, *rest in map(str.split, head.splitlines()):
        if word in ("ROOT", "JOINT", "End"):
            name = rest[0]
        elif word == "OFFSET":
            turn, place = stack[-1]
            stack.append((turn, place + turn.apply(np.array(rest, float))))
        elif word == "CHANNELS":
            own = Rotation.from_euler("".join(c[0] for c in rest[-3:]), columns[:, at : at + 3], degrees=True)
            stack[-1], places[name], at = (stack[-1][0] * own, stack[-1][1]), stack[-1][1], at + 3
        elif word == "}":
            stack.pop()
    assert at == columns.shape[1]
    return places, float(step.split()[-1])


@pytest.fixture(scope="module")
def eventful():
    return scenes.eventful()


def test_glb_joints_match_and_the_absent_shrink_away(tmp_path, eventful):
    glb = Glb(export(eventful, tmp_path, "glb")[0])
    for track, frame in [(0, 0), (0, 19), (0, 30), (0, 40), (1, 10), (1, 49)]:
        truth = person(eventful, track, [frame])
        assert worst_mm(glb.joints(track, frame / 30), in_world(truth, truth.joints)[0]) < 0.1
    for track, frame in [(0, 20), (0, 29), (1, 0), (1, 9), (1, 50)]:
        assert np.ptp(glb.joints(track, frame / 30), axis=0).max() < 0.001


def test_glb_rests_in_a_t_pose_on_the_floor(tmp_path, eventful):
    glb = Glb(export(eventful, tmp_path, "glb")[0])
    glb.file.animations = []
    skin = glb.file.skins[1]
    binding = glb.floats(skin.inverseBindMatrices).reshape(-1, 4, 4).mT
    assert np.abs([glb.matrix(node, 0) for node in skin.joints] @ binding - np.eye(4)).max() < 1e-5
    assert abs(glb.file.accessors[glb.file.meshes[1].primitives[0].attributes.POSITION].min[1]) < 1e-6


def test_glb_animates_the_expression(tmp_path, eventful):
    glb = Glb(export(eventful, tmp_path, "glb")[0])
    node = next(n for n, node in enumerate(glb.file.nodes) if node.mesh == 1)
    assert glb.file.meshes[1].extras["targetNames"] == list(eventful.body.expression_names)
    assert np.allclose(
        glb.keys(node, "weights")[1].ravel(), person(eventful, 1).expression.ravel(), atol=1e-5
    )


def test_the_glb_camera_jumps_at_a_cut(tmp_path, eventful):
    glb = Glb(export(eventful, tmp_path, "glb")[0])
    times, places = glb.keys(
        next(n for n, node in enumerate(glb.file.nodes) if node.camera == 0), "translation"
    )
    (jump,) = np.flatnonzero(np.diff(places[:, 0]))
    assert 39.9 < 30 * times[jump] < 30 * times[jump + 1] == pytest.approx(40)


def test_a_photo_is_posed_without_animation(tmp_path):
    capture = with_floor(made.photo())
    glb = Glb(export(capture, tmp_path, "glb")[0])
    assert not glb.file.animations
    assert worst_mm(np.array([glb.joints(0, 0), glb.joints(1, 0)]), in_world(capture, capture.joints)) < 0.1


def test_bvh_joints_match_and_the_index_marks_gaps(tmp_path, eventful):
    *paths, index = export(eventful, tmp_path, "bvh")
    assert [path.name for path in paths] == ["person_0.bvh", "person_1_start_11.bvh"]
    spans = [
        (entry["first_frame"], entry["last_frame"], entry["gaps"]) for entry in json.loads(index.read_text())
    ]
    assert spans == [(1, 60, [[21, 30]]), (11, 50, [])]
    for track, path in enumerate(paths):
        truth, (places, _) = person(eventful, track), read_bvh(path)
        joints = np.stack([places[name] for name in JOINT_NAMES], 1)[truth.frame - truth.frame[0]]
        assert worst_mm(joints, in_world(truth, truth.joints)) < 0.1


def test_bvh_takes_the_rate_the_names_and_in_place(tmp_path):
    options = ExportOptions(fps=60, in_place=True, names="mixamo")
    places, step_s = read_bvh(export(made.walker(), tmp_path, "bvh", options)[0])
    hips = places["mixamorig:Hips"]
    assert (len(hips), step_s) == (119, pytest.approx(1 / 60))
    assert np.ptp(hips[:, [0, 2]], axis=0).max() == 0 < np.ptp(hips[:, 1])


def test_mixamo_names():
    names = dict(zip(JOINT_NAMES, bone_names("mixamo"), strict=True))
    ours = ("left_collar", "left_shoulder", "right_ankle", "right_foot", "spine1", "left_pinky3")
    theirs = ("LeftShoulder", "LeftArm", "RightFoot", "RightToeBase", "Spine", "LeftHandPinky3")
    assert [names[name] for name in ours] == [f"mixamorig:{name}" for name in theirs]
    assert len(set(names.values())) == len(names)


@pytest.mark.parametrize("axis", np.eye(3))
def test_euler_angles_are_exact_and_smooth_through_whole_turns(axis):
    turns = np.radians(np.arange(0, 721, 5))[:, None] * axis
    angles = continuous_euler_zxy(turns)
    assert (Rotation.from_euler("ZXY", angles).inv() * Rotation.from_rotvec(turns)).magnitude().max() < 1e-9
    assert np.degrees(np.abs(np.diff(angles, axis=0))).max() < 5.1


def test_a_photos_meshes_hold_everyone(tmp_path):
    capture = with_floor(scenes.lively(made.photo()))
    obj, ply = export(capture, tmp_path, "obj,ply")
    truth = in_world(capture, capture.vertices()).reshape(-1, 3)
    faces = np.concatenate([capture.faces, capture.faces + len(truth) // 2])
    lines = obj.read_text().splitlines()
    v, f = (np.loadtxt([line[2:] for line in lines if line[0] == kind]) for kind in "vf")
    assert worst_mm(v, truth) < 0.1
    assert (f == faces + 1).all()
    data = ply.read_bytes().split(b"end_header\n")[1]
    assert worst_mm(np.frombuffer(data, "3<f4, 3u1, <i4", len(truth))["f0"], truth) < 0.1
    assert (np.frombuffer(data, "u1, 3<i4", offset=19 * len(truth))["f1"] == faces).all()


def test_a_mesh_sequence_keeps_empty_frames_and_replaces_an_earlier_one(tmp_path):
    capture = made.with_gap(made.walker(0.2), [2])
    paths = export(capture, tmp_path, "obj")
    assert [b"o person_0" in path.read_bytes() for path in paths] == [True, True, False, True, True, True]
    (tmp_path / "obj" / "mine.obj").touch()
    fewer = export(capture, tmp_path, "obj", ExportOptions(fps=6))
    assert sorted((tmp_path / "obj").iterdir()) == [*paths[:2], tmp_path / "obj" / "mine.obj"]
    assert fewer == paths[:2]


def test_a_failed_export_leaves_earlier_files_whole(tmp_path, monkeypatch):
    before = {path: path.read_bytes() for path in export(made.walker(0.1), tmp_path, "ply")}
    room = [b"first frame"]

    def encode(*_):
        if not room:
            raise OSError(28, "No space left on device")
        return [room.pop()]

    monkeypatch.setattr(meshes, "_ply", encode)
    with pytest.raises(HypocapError, match="cannot write ply .No space"):
        export(made.walker(0.1), tmp_path, "ply")
    assert {path: path.read_bytes() for path in (tmp_path / "ply").iterdir()} == before
