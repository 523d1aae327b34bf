"""Runs the programs that `tools/install-consumers` installs."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np

HOME = Path(os.environ.get("HYPOCAP_CONSUMERS", Path.home() / ".cache" / "hypocap-consumers"))
_VALIDATE = """
require("gltf-validator").validateBytes(new Uint8Array(require("fs").readFileSync(process.argv[1])))
    .then(report => console.log(JSON.stringify(report.issues)))
"""


def gltf_issues(path):
    """Return the errors and warnings of Khronos's validator."""
    report = json.loads(_run("node", "-e", _VALIDATE, path))
    return [message for message in report["messages"] if message["severity"] <= 1]


def in_blender(path, frames, *steps):
    """Import a file into Blender, and return what is there at each frame. See blender_probe.py."""
    found = path.with_suffix(".blender.npz")
    probe = Path(__file__).with_name("blender_probe.py")
    _run(HOME / "blender" / "bin" / "python", probe, path, found, json.dumps(list(frames)), *steps)
    return dict(np.load(found))


def _run(*command):
    done = subprocess.run(command, cwd=HOME, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
