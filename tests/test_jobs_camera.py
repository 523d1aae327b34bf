"""Filming, from a stand-in for the camera's driver."""

import http.client
import signal
import threading
import time
from contextlib import closing
from pathlib import Path

import cv2
import fake_pipeline
import footage
import numpy as np
import pytest
from fake_pipeline import Runtime, run

import hypocap
from hypocap.jobs.preview import Preview


class Device:
    """Gives pictures until five have been used, and then does what `at_the_end` does."""

    def __init__(self, at_the_end):
        self.at_the_end, self.released = at_the_end, False

    def set(self, *_):
        pass

    def read(self):
        time.sleep(0.002)
        working = Runtime.fed < 5 or self.at_the_end()
        return (True, footage.picture()) if working else (False, None)

    def release(self):
        self.released = True


@pytest.fixture
def plug_in(monkeypatch, tmp_path):
    fake_pipeline.install(monkeypatch.setattr)
    monkeypatch.chdir(tmp_path)

    def plug_in(at_the_end):
        Runtime.fed, device = 0, Device(at_the_end)
        monkeypatch.setattr(cv2, "VideoCapture", lambda number: device)
        return device

    return plug_in


def press_ctrl_c():
    signal.raise_signal(signal.SIGINT)
    return True


def test_ctrl_c_ends_the_filming_and_saves_it(plug_in, capsys):
    presses = iter([press_ctrl_c])
    device = plug_in(lambda: next(presses, lambda: True)())
    assert run("--camera", "0", "--export", "tracks") == 0
    (folder,) = Path("out").glob("camera-0-*")
    capture = hypocap.read(folder)
    assert len(capture.times) == Runtime.fed >= 5 and (np.diff(capture.times) > 0).all()
    assert sorted(path.name for path in folder.iterdir()) == ["capture.npz", "tracks.txt"]
    assert device.released and "http://127.0.0.1:" in capsys.readouterr().err


def test_an_unplugged_camera_keeps_what_was_filmed(plug_in, capsys):
    plug_in(lambda: False)
    assert run("--camera", "0", "--no-preview") == 3
    assert len(hypocap.read(next(Path("out").iterdir())).times) >= 5
    assert "the camera stopped" in capsys.readouterr().err


@pytest.fixture
def unfinished(plug_in, monkeypatch):
    """The folder of a session that died before saving, and how many frames it filmed."""
    plug_in(lambda: False)
    with monkeypatch.context() as patch:
        patch.setattr("hypocap.pipeline.stream.finish", lambda *_: 1 / 0)
        assert run("--camera", "0", "--no-preview") == 1
    (folder,), filmed = Path("out").iterdir(), Runtime.fed
    plug_in(lambda: True)
    return folder, filmed


def test_a_killed_session_is_recovered_by_the_next_with_all_its_people(unfinished):
    folder, filmed = unfinished
    assert run("--camera", "0", "--no-preview", "--end", "0.02", "--tracks", "1") == 0
    recovered = hypocap.read(folder)
    assert len(recovered.times) == filmed and set(recovered.track) == {0, 1}
    assert len(list(Path("out").glob("*/capture.npz"))) == 2


def test_a_part_emptied_by_a_power_cut_costs_only_its_own_frames(unfinished, capsys):
    folder, filmed = unfinished
    next(folder.rglob("000002.npz")).write_bytes(b"")
    assert run("--camera", "0", "--no-preview", "--end", "0.02") == 0
    assert len(hypocap.read(folder).times) == filmed - 1 and "000002.npz" in capsys.readouterr().err


def test_the_preview_streams_pictures_only_at_its_secret_address():
    def get(path):
        connection = http.client.HTTPConnection("127.0.0.1", preview.server_port, timeout=20)
        connection.request("GET", path)
        return connection.getresponse()

    with closing(Preview()) as preview:
        assert [get(path).status for path in ("/", "/live", f"/{preview.secret}/")] == [404, 404, 200]
        threading.Thread(target=preview.show, args=[footage.picture()]).start()
        with get(f"/{preview.secret}/live") as stream:
            head = [stream.readline() for _ in range(4)]
            jpeg = np.frombuffer(stream.read(int(head[2].split()[1])), np.uint8)
    assert footage.error(cv2.imdecode(jpeg, cv2.IMREAD_COLOR)[..., ::-1], footage.picture()) < 4
