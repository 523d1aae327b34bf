"""`hypocap run`, over stand-ins for the networks."""

import os
import subprocess
import sys
from pathlib import Path

import fake_pipeline
import footage
import made
import numpy as np
import pytest
from fake_pipeline import Runtime, run
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import hypocap
from hypocap.export.rig import track_colour
from hypocap.jobs.boxes import read_boxes
from hypocap.jobs.overlays import OverlayOptions, Painter
from hypocap.jobs.progress import describe
from hypocap.media.sources import Frame, open_source


@pytest.fixture(autouse=True)
def workplace(monkeypatch, tmp_path):
    fake_pipeline.install(monkeypatch.setattr)
    monkeypatch.chdir(tmp_path)


def photo(name, rgb=None):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(footage.picture() if rgb is None else rgb).save(name)
    return name


def listing(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_a_photo_gives_a_capture_an_overlay_and_a_glb(capsys):
    name = photo("été [1] 公園.JPG")
    assert run(name) == 0
    assert listing(f"out/{name}") == ["capture.npz", "overlay.jpg", "run.json", "scene.glb"]
    assert Path(hypocap.read(f"out/{name}").source).name == name
    assert capsys.readouterr() == (f"{name}: 2 people -> {Path('out', name)}\n", "")


def test_a_videos_overlay_has_its_frames_times_and_people():
    footage.encode("a.mp4", footage.pictures(5), [0, 20, 110, 150, 160])
    assert run("a.mp4", "--export", "bvh", "--start", "0:00.02") == 0
    assert set(listing("out/a.mp4")) >= {"capture.npz", "overlay.mp4", "person_0.bvh", "person_1.bvh"}
    frames = list(open_source("out/a.mp4/overlay.mp4").frames())
    assert [frame.time_s for frame in frames] == pytest.approx([0, 0.09, 0.13, 0.14])
    changed = np.abs(frames[0].rgb.astype(int) - footage.picture(1)).max(-1) > 40
    for x, y in hypocap.read("out/a.mp4").keypoints2d[:2, 11:13].mean(1).astype(int):
        assert changed[y, x]
    assert changed.mean() < 0.3


def test_each_person_is_drawn_in_their_own_colour_and_hypotheses_on_request():
    people, grey = made.photo(), Frame(0, 0.0, np.full((360, 640, 3), 128, np.uint8))
    plain, with_hypotheses = (
        Painter(people.size, OverlayOptions(None, n), 320).paint(grey, people) for n in (0, 4)
    )
    assert plain.shape == (180, 320, 3) and (with_hypotheses != 128).sum() > (plain != 128).sum()
    for track, (x, y) in zip(people.track, people.keypoints2d[:, [5, 6, 11, 12]].mean(1) / 2, strict=True):
        assert np.corrcoef(plain[int(y), int(x)], track_colour(track))[0, 1] > 0.95


def test_nobody_is_a_plain_result(capsys):
    assert run(photo("dark.png", np.zeros((9, 9, 3), np.uint8))) == 0
    assert "nobody found" in capsys.readouterr().out and len(hypocap.read("out/dark.png")) == 0


@pytest.mark.parametrize(
    "arguments",
    ["missing.jpg", "text.jpg", "empty", "a.png --hypotheses 0", "a.png --export fbx", "a.png -o a.png", ""]
    + ["a.png --boxes 500,0,600,9", "a.png --boxes none.csv", "a.png --intrinsics a.png", "--camera a.png"]
    + ["a.png --cluster local", "a.png --height tall", "x" * 300],
)
def test_bad_input_gives_one_line_and_no_output(arguments, capsys):
    photo("a.png"), Path("text.jpg").write_text("The link has expired."), Path("empty").mkdir()
    assert run(*arguments.split()) == 1
    out, err = capsys.readouterr()
    assert not out and err.startswith("hypocap: ") and err.count("\n") == 1 and "bug" not in err
    assert not list(Path().glob("out/*"))


def test_a_bad_argument_is_one_line_and_help_loads_no_library(capsys):
    with pytest.raises(SystemExit, match="2"):
        run("a.png", "--mode", "slow")
    assert capsys.readouterr().err.count("\n") == 1
    probe = "import sys, hypocap.cli as c; c.build_parser().format_help(); sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", probe], check=True)


def test_a_batch_goes_on_past_bad_files_and_names_them(capsys):
    photo("in/a.png"), photo("in/deeper/z.png"), photo("in/.hidden/h.png")
    Path("in/bad.mp4").write_bytes(b""), Path("in/notes.txt").write_text("no picture")
    assert run("in", "in/a.png", "-o", "in/out") == 1
    assert listing("in/out") == ["a.png", "z.png"]
    assert capsys.readouterr().err.splitlines()[-1] == f"2 of 3 inputs done; 1 failed: {Path('in/bad.mp4')}"
    assert run("in", "-o", "in/out") == 1  # Its own overlays are not taken for new inputs.
    assert listing("in/out") == ["a.png", "z.png"] and capsys.readouterr().out.count("already done") == 2


def test_inputs_of_one_name_never_share_a_folder_in_any_order():
    names = [
        photo(name, footage.picture(n))
        for n, name in enumerate(["a/x.png", "b/X.PNG", "c/b/x.png", "d/b/x.png"])
    ]
    run(*names[:3], "--no-overlay"), run(names[3], "--no-overlay"), run(*names[::-1], "--no-overlay")
    sources = [hypocap.read(folder).source for folder in Path("out").iterdir()]
    assert sorted(sources) == sorted(str(Path(name).resolve()) for name in names)


def test_nothing_of_the_users_is_overwritten():
    original = Path(photo("a.png")).read_bytes()
    Path(photo("out/a.png/capture.npz.png")).rename("out/a.png/capture.npz")
    assert run("a.png", "-o", ".") == run("a.png") == 0
    assert Path("a.png").read_bytes() == Path("out/a.png/capture.npz").read_bytes() == original


def test_a_broken_video_keeps_what_was_read_and_says_so_each_time(capsys):
    path = footage.encode(Path("cut.mkv"), footage.noise(20))
    os.truncate(path, path.stat().st_size // 2)
    for _ in range(2):
        assert run(path) == 3
        assert f"at {hypocap.read('out/cut.mkv').times[-1]:.2f} s" in capsys.readouterr().err


def test_only_what_changed_is_redone():
    def fed(*arguments):
        Runtime.fed = 0
        assert run("a.mp4", "--no-overlay", *arguments) == 0
        return Runtime.fed

    footage.encode("a.mp4", footage.pictures(6))
    Path("w").write_text("other weights")
    assert [fed(), fed(), fed("--export", "bvh"), fed("--force", "--export", "bvh")] == [6, 0, 0, 6]
    Path("out/a.mp4/person_0.bvh").unlink()
    assert fed("--export", "bvh") == 0 and Path("out/a.mp4/person_0.bvh").exists()
    assert fed("--tracks", "1", "--export", "bvh") == 6 and not Path("out/a.mp4/person_0.bvh").exists()
    assert [fed("--seed", "1"), fed("--seed", "1", "--weights", "w"), fed()] == [6, 6, 6]
    footage.encode("a.mp4", footage.pictures(6)[::-1])
    assert [fed(), fed()] == [6, 0]
    Path("out/a.mp4/capture.npz").write_bytes(b"")
    assert fed() == 6


def test_a_failed_run_keeps_the_earlier_results():
    run(photo("a.png"))
    before = {path: path.read_bytes() for path in Path("out/a.png").iterdir()}
    assert run("a.png", "--boxes", "500,0,600,9") == 1
    Path("a.png").write_bytes(b"")
    assert run("a.png") == 1
    assert before == {path: path.read_bytes() for path in Path("out/a.png").iterdir()}


def test_the_capture_is_saved_before_anything_is_drawn(monkeypatch, capsys):
    monkeypatch.setattr("hypocap.jobs.job.write_overlay", lambda *_: 1 / 0)
    assert run(photo("a.png")) == 1
    assert len(hypocap.read("out/a.png")) == 2 and "ZeroDivisionError" in capsys.readouterr().err


def test_a_folder_of_numbered_pictures_can_be_one_video(capsys):
    for number in range(3):
        photo(f"shot/{number:03d}.png")
    assert run("shot", "--sequence", "--true-fps", "10") == run("shot/%03d.png", "-o", "again") == 0
    assert hypocap.read("out/shot").times == pytest.approx([0, 0.1, 0.2])
    assert len(hypocap.read("again/shot").times) == 3 and capsys.readouterr().err.count("warning: ") == 1


BOXES = [[1.5, 2, 30, 40], [50, 6, 70.25, 80]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "[[1.5, 2, 30, 40],\r\n [50, 6, 70.25, 80]]",
        "1.5 2  30 40\r\n\r\n# the second\r\n50 6 70.25 80",
        'People\n"x0","y0","x1","y1"\n1.5, 2, 30, 40,\n50,6,70.25,80\n,,,\n',
        "Id;X1;X2;Y1;Y2\n7;1,5;30;2;40\n8;50;70,25;6;80\n",
        "x\ty\twidth\theight\n1.5\t2\t28.5\t38\n50\t6\t20.25\t74\n",
    ],
)
def test_boxes_read_the_same_however_they_were_saved(text, encoding):
    Path("boxes").write_bytes(text.encode(encoding))
    assert read_boxes(["boxes"]).tolist() == BOXES


def test_boxes_on_the_command_line_give_rows_in_order():
    assert run(photo("a.png"), "--boxes", "1.5,2,30,40", "--boxes", "50,6,70.25,80", "--no-overlay") == 0
    assert (
        hypocap.read("out/a.png").box.tolist() == read_boxes(["1.5,2,30,40;50,6,70.25,80"]).tolist() == BOXES
    )


@settings(max_examples=200, deadline=None, derandomize=True, database=None)
@given(st.text('0123456789,;. \t\n"[]x-e', max_size=30))
def test_any_text_gives_valid_boxes_or_a_refusal(tmp_path_factory, text):
    (path := tmp_path_factory.getbasetemp() / "boxes.txt").write_text(text)
    try:
        boxes = read_boxes([str(path)])
    except hypocap.HypocapError as error:
        assert "boxes.txt" in str(error)
    else:
        assert boxes.shape[1] == 4 and (boxes[:, 2:] > boxes[:, :2]).all()


def test_time_left_follows_the_pace_since_resuming():
    assert describe(10, 0.5, 0.6) == "60%, 0:00:40 left"
    assert describe(75, None, None) == "0:01:15 so far"
