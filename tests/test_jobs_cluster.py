import os
import socket
import subprocess
import sys
from pathlib import Path

import fake_pipeline
import footage
import loopback_cluster
import pytest
from PIL import Image


@pytest.mark.consumer
def test_a_cluster_that_loses_a_worker_writes_what_a_local_run_does(monkeypatch, tmp_path):
    fake_pipeline.install(monkeypatch.setattr)
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    for name in ("a.mp4", "b.mp4", "c.mp4"):
        footage.encode(f"in/{name}", footage.pictures(12 if name == "a.mp4" else 8))
    Image.fromarray(footage.picture()).save("in/d.png")
    Path("in/bad.jpg").write_text("no picture")
    assert fake_pipeline.run("in", "--export", "bvh", "-o", "here") == 1

    places = {"CLUSTER_LOG": str(tmp_path / "frames.log"), "HOME": str(tmp_path)}
    environment = os.environ | loopback_cluster.ENVIRONMENT | places
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [sys.executable, loopback_cluster.__file__], env=environment, cwd="/", **pipes
    ) as cluster:
        address = cluster.stdout.readline().strip()
        assert address.startswith("127.0.0.1:")
        driver = "import sys, fake_pipeline as f; f.install(); sys.exit(f.run(*sys.argv[1:]))"
        command = [sys.executable, "-c", driver, "in", "--export", "bvh", "-o", "there", "--cluster", address]
        ran = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=400)

    assert ran.returncode == 1 and "4 of 5 inputs done; 1 failed: in/bad.jpg" in ran.stderr, ran.stderr
    fed = [line.split() for line in Path("frames.log").read_text().splitlines()]
    assert Path("frames.killed").exists() and len({node for node, _, _ in fed}) == 2
    assert [int(index) for _, name, index in fed if name == "a.mp4"] == [*range(9), *range(8, 12)]
    here, there = (sorted(Path(root).glob("*/*")) for root in ("here", "there"))
    assert [path.parts[1:] for path in here] == [path.parts[1:] for path in there]
    assert all(
        a.read_bytes() == b.read_bytes() for a, b in zip(here, there, strict=True) if a.name != "run.json"
    )


def test_an_address_where_nothing_listens_fails_at_once(monkeypatch, tmp_path, capsys):
    fake_pipeline.install(monkeypatch.setattr)
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "1")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert (
            fake_pipeline.run("a.png", "-o", tmp_path, "--cluster", "{}:{}".format(*deaf.getsockname())) == 1
        )
    assert "no Ray cluster answers" in capsys.readouterr().err
    assert os.environ["RAY_USAGE_STATS_ENABLED"] == "0"
