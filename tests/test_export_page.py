"""What the page holds, and `hypocap view`. test_export_browser.py opens it."""

import base64
import io
import json
import webbrowser
from html.parser import HTMLParser

import av
import made
import numpy as np
import pytest
import scenes
from PIL import Image

from hypocap.cli import main
from hypocap.errors import HypocapError
from hypocap.export import page
from hypocap.export.formats import ExportOptions, export
from hypocap.geometry.cameras import project


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.texts, self.tags, self.current = {}, [], ""
        self.feed(path.read_text("utf-8"))
        self.scene = json.loads(self.texts["scene-data"])
        self.footage = io.BytesIO(base64.b64decode(self.texts["footage-data"]))

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.current = dict(attributes).get("id", tag)

    def handle_data(self, data):
        self.texts[self.current] = self.texts.get(self.current, "") + data

    def source_frames(self):
        with av.open(self.footage) as video:
            return [round(frame.to_ndarray(format="rgb24").mean() / 4) for frame in video.decode(video=0)]


def test_the_footage_has_the_frame_of_each_tick(tmp_path):
    capture = made.walker(fps=10, seconds=0.6).replace(source_frame=10 + 3 * np.arange(6))
    shown = Page(export(scenes.with_footage(capture, tmp_path / "a.mp4"), tmp_path, "html")[0])
    assert shown.source_frames() == pytest.approx(capture.source_frame, abs=1)


def test_a_long_take_is_thinned(tmp_path, monkeypatch):
    monkeypatch.setattr(page, "MAX_POSES", 20)
    shown = Page(
        export(scenes.with_footage(made.walkers(seconds=0.9), tmp_path / "a.mp4"), tmp_path, "html")[0]
    )
    assert (shown.scene["fps"], shown.scene["every"]) == (10, 3)
    assert shown.source_frames()[:9] == pytest.approx(range(0, 27, 3), abs=1)


def test_a_distorted_picture_is_straightened(tmp_path):
    capture = made.photo().replace(distortion=np.array([-0.3, 0, 0, 0, 0]), source=str(tmp_path / "a.png"))
    point, lens = np.array([[0.45, 0.2, 1]]), capture.intrinsics[0]
    x, y = project(point, lens, capture.distortion)[0].astype(int)
    rgb = np.zeros((360, 640, 3), np.uint8)
    rgb[y - 2 : y + 3, x - 2 : x + 3] = 255
    Image.fromarray(rgb).save(capture.source)
    shown = np.asarray(Image.open(Page(export(capture, tmp_path, "html")[0]).footage).convert("L"))
    assert np.argwhere(shown > 128).mean(0)[::-1] + 0.5 == pytest.approx(project(point, lens)[0], abs=1)


def test_a_name_stays_text_and_its_folder_stays_private(tmp_path):
    name = "<img src=x onerror=alert(1)><!--<script> $scene & é.mp4"
    with pytest.warns(UserWarning, match="no footage"):
        (path,) = export(made.photo().replace(source=f"/home/private/{name}"), tmp_path, "html")
    shown = Page(path)
    assert shown.texts["h1"].strip() == shown.scene["name"] == name
    assert "img" not in shown.tags
    assert "No such file" in shown.scene["footage"]["missing"]
    assert "/home/private" not in path.read_text("utf-8")


def test_the_wrong_footage_is_refused(tmp_path):
    Image.new("RGB", (360, 640)).save(tmp_path / "upright.png")
    scenes.with_footage(made.walker(0.1), tmp_path / "short.mp4")
    for name, message in (("upright.png", "360 x 640"), ("short.mp4", "ends before frame 3")):
        with pytest.raises(HypocapError, match=message):
            export(made.walker(0.2), tmp_path, "html", ExportOptions(footage=tmp_path / name))


def test_view_keeps_a_current_page_and_rewrites_a_stale_one(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    capture = scenes.with_footage(made.walkers(seconds=0.1), tmp_path / "a.mp4")
    capture.save(tmp_path / "capture.npz")
    assert main(["view", str(tmp_path)]) == 0
    moved = (tmp_path / "a.mp4").rename(tmp_path / "b.mp4")
    assert main(["view", str(tmp_path), "--no-open"]) == 0
    assert len(Page(tmp_path / "view.html").source_frames()) == 3
    scenes.person(capture, 1).save(tmp_path / "capture.npz")
    assert main(["view", str(tmp_path), "--no-open", "--footage", str(moved)]) == 0
    assert [person["track"] for person in Page(tmp_path / "view.html").scene["people"]] == [1]
    capture.save(tmp_path / "capture.npz")
    assert main(["view", str(tmp_path), "--no-open"]) == 0
    assert len(Page(tmp_path / "view.html").scene["people"]) == 2
    assert opened == [(tmp_path / "view.html").as_uri()]
