"""`hypocap export`, and the formats for researchers."""

import json
import subprocess
import sys

import made
import numpy as np
import pytest

from hypocap.cli import main
from hypocap.export.formats import FORMATS, export


def test_json_is_a_coco_file_in_the_sources_frames(tmp_path):
    capture = made.with_gap(made.walkers(seconds=0.2), [1]).replace(source_frame=10 + 2 * np.arange(6))
    capture.keypoints2d[0, 0], capture.keypoints2d[0, 1], capture.keypoints3d[0, 0] = np.nan, (-5, 9), np.nan
    coco = json.loads(export(capture, tmp_path, "json")[0].read_text(), parse_constant=pytest.fail)
    assert [image["id"] for image in coco["images"]] == [11, 13, 15, 17, 19, 21]
    assert [(row["image_id"], row["track_id"]) for row in coco["annotations"][:3]] == [
        (11, 0),
        (11, 1),
        (13, 1),
    ]
    first = coco["annotations"][0]
    assert first["keypoints"][:6] == [0, 0, 0, -5, 9, 1]
    assert first["keypoints"][6:9] == pytest.approx([*capture.keypoints2d[0, 2], 2], abs=0.01)
    assert (first["num_keypoints"], first["keypoints_3d"][0]) == (16, [None] * 3)
    left, top, width, height = first["bbox"]
    assert [left, top, left + width, top + height] == pytest.approx(capture.visible_box[0], abs=0.02)
    assert len({frozenset(line) for line in coco["categories"][0]["skeleton"]}) == 19


def test_tracks_count_frames_and_pixels_from_one(tmp_path):
    capture = made.walkers(seconds=0.1).replace(source_frame=np.array([0, 5, 10]))
    table = np.loadtxt(export(capture, tmp_path, "tracks")[0], delimiter=",")
    assert table[:, :2].tolist() == [[1, 0], [1, 1], [6, 0], [6, 1], [11, 0], [11, 1]]
    assert np.allclose(table[:, 2:4], capture.box[:, :2] + 1, atol=0.01)
    assert np.allclose(table[:, 4:6], capture.box[:, 2:] - capture.box[:, :2], atol=0.01)
    assert (table[:, 6:] == [0.9, -1, -1, -1]).all()


@pytest.mark.parametrize("make", [made.nobody, made.photo, lambda: made.without_world(made.walker(0.1))])
def test_every_format_takes_a_photo_nobody_and_an_unknown_world(tmp_path, capsys, make):
    make().save(tmp_path / "capture.npz")
    assert main(["export", str(tmp_path), "--to", ",".join(FORMATS)]) == 0
    written = {str(path) for path in tmp_path.rglob("*") if path.is_file() and path.name != "capture.npz"}
    assert set(capsys.readouterr().out.splitlines()) == written >= {str(tmp_path / "scene.glb")}


def test_corrections_reach_the_files_but_not_the_capture(tmp_path):
    made.walker().save(saved := tmp_path / "take.npz")
    before = saved.read_bytes()
    corrections = ["--height", "2.0", "--true-fps", "120", "--cutoff", "20"]
    assert main(["export", str(saved), "--to", "BVH, ply", "-o", str(tmp_path / "out"), *corrections]) == 0
    assert json.loads((tmp_path / "out" / "bvh.json").read_text())[0]["fps"] == pytest.approx(120)
    data = (tmp_path / "out" / "ply" / "frame_000001.ply").read_bytes().split(b"end_header\n")[1]
    assert 1.9 < np.ptp(np.frombuffer(data, "3<f4, 7u1", len(made.photo().body.template))["f0"][:, 1]) < 2.05
    assert saved.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--to", "glb,gbl"], "no format 'gbl'"),
        (["--to", "fbx"], "Blender"),
        (["--to", ","], "no format"),
        (["--to", "glb", "--fps", "0"], "fps must be"),
        (["--to", "glb", "--fps", "nan"], "fps must be"),
        (["--to", "html", "--footage", "gone.mp4"], "gone.mp4"),
    ],
)
def test_bad_arguments_write_nothing(tmp_path, capsys, arguments, message):
    made.photo().save(tmp_path / "capture.npz")
    assert main(["export", str(tmp_path), *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert [path.name for path in tmp_path.iterdir()] == ["capture.npz"]


@pytest.mark.parametrize(
    ("module", "unwanted"),
    [("cli.view", {"numpy"}), ("export.glb", {"scipy", "numba", "cv2", "av", "onnxruntime"})],
)
def test_imports_stay_light(module, unwanted):
    code = f"import sys, hypocap.{module}; print(*sys.modules)"
    assert not unwanted & set(subprocess.check_output([sys.executable, "-c", code], text=True).split())


def test_an_earlier_export_of_a_dropped_track_is_pointed_out_and_kept(tmp_path):
    both = made.walkers(seconds=0.2)
    export(both, tmp_path, "bvh")
    with pytest.warns(UserWarning, match="person_1.bvh is from an earlier export"):
        export(both.take(both.track == 0), tmp_path, "bvh")
    assert (tmp_path / "person_1.bvh").exists()
