"""The real OpenSim, and Rajagopal's model, as `tools/install-opensim` installs them."""

import shutil
import subprocess
import sys

import consumers
import made
import numpy as np
import pytest

from hypocap.body.skeleton import JOINT
from hypocap.export.formats import export
from hypocap.export.science import rajagopal
from hypocap.export.science.markers import Marked
from hypocap.motion.segments import neutral_pose
from hypocap.motion.takes import takes

pytestmark = pytest.mark.consumer
MODEL = consumers.HOME / rajagopal.MODEL_FILE


@pytest.fixture
def opensim(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # OpenSim writes a log where it runs.
    import opensim

    opensim.Logger.setLevelString("error")
    return opensim


def columns(opensim, path):
    table = opensim.TimeSeriesTable(str(path))
    return dict(zip(table.getColumnLabels(), table.getMatrix().to_numpy().T, strict=True))


def assert_agree(opensim, person, solved="ik.mot", rows=slice(None)):
    ours, theirs = columns(opensim, person / "motion.mot"), columns(opensim, person / solved)
    for name, values in ours.items():
        if name.endswith(("tx", "ty", "tz", "beta")):
            limit = 0.05 if name.endswith("beta") else 0.005
        else:
            limit = 12 if name.startswith(("arm", "elbow", "pro_sup", "hip_rotation")) else 4
        np.testing.assert_allclose(values[rows], theirs[name], atol=limit, err_msg=name)


def test_opensim_reads_the_trc_and_mot_with_their_gaps(opensim, tmp_path):
    capture = made.with_gap(made.walker())
    trc, mot = map(str, export(capture, tmp_path, "trc,mot"))
    marked = Marked.of(takes(capture)[0])
    table = opensim.TimeSeriesTableVec3(trc)
    assert list(table.getColumnLabels()) == list(rajagopal.MARKER)
    np.testing.assert_allclose(table.getIndependentColumn(), capture.times, atol=1e-6)
    flat = table.flatten()  # It must outlive its matrix.
    read = flat.getMatrix().to_numpy()
    np.testing.assert_allclose(read, marked.centred().positions_m.reshape(60, -1), atol=1e-5)
    assert opensim.MarkerData(trc).getNumFrames() == 60
    assert opensim.Storage(mot).getSize() == len(columns(opensim, mot)["knee_angle_r"]) == 50


def test_the_setups_run_as_they_are_on_the_unchanged_model(opensim, tmp_path, monkeypatch):
    """Someone far from the origin walks away from the camera."""
    capture = made.walker(1.1, speed=0.4, heading_rad=3.0, start=(4.0, -6.0), shape=0.5)
    export(capture, tmp_path, "opensim")
    shutil.copy(MODEL, tmp_path / "opensim")
    monkeypatch.chdir(person := tmp_path / "opensim" / "person_0")
    assert opensim.ScaleTool("scale_setup.xml").run()
    assert opensim.InverseKinematicsTool("ik_setup.xml").run()
    assert_agree(opensim, person)

    # Played on the scaled model, the MOT puts the model's markers on those of the TRC.
    model, motion = opensim.Model("scaled.osim"), columns(opensim, "motion.mot")
    state, marked = model.initSystem(), Marked.of(takes(capture)[0]).centred()
    for frame in (0, 10, 20):
        for name, values in motion.items():
            coordinate = model.getCoordinateSet().get(name)
            in_degrees = coordinate.getMotionType() == opensim.Coordinate.Rotational
            coordinate.setValue(state, np.radians(values[frame]) if in_degrees else values[frame], False)
        model.realizePosition(state)
        for marker in (marker for marker in rajagopal.MARKERS if marker.weight):
            place = model.getMarkerSet().get(marker.name).getLocationInGround(state).to_numpy()
            assert np.linalg.norm(place - marked[marker.name][frame]) < 0.05, marker.name


def test_the_script_follows_a_turning_squat_with_raised_arms_across_a_gap(opensim, tmp_path):
    progress = np.linspace(0, 1, 40)
    pose = np.tile(neutral_pose(), (40, 1, 1))
    pose[:, 0, 1] = 2 * np.pi * progress
    for side, sign in (("left", 1), ("right", -1)):
        for joint, axis, degrees in [
            ("hip", 0, -125),
            ("knee", 0, 135),
            ("ankle", 0, -30),
            ("collar", 0, -20),
        ]:
            pose[:, JOINT[f"{side}_{joint}"], axis] = np.radians(degrees) * progress
        pose[:, JOINT[f"{side}_elbow"], 1] = -sign * (0.3 + progress)
        pose[:, JOINT[f"{side}_shoulder"], :2] = np.outer(progress, [-1.5, -1.5 * sign])
    pose[:, JOINT["spine2"], 0] = 0.4 * progress
    capture = made.filmed(np.arange(40) / 30, pose, np.outer(1 - progress / 2, [0, 0.9, 0]))
    script = export(made.with_gap(capture), tmp_path, "opensim")[-1]
    subprocess.run([sys.executable, script, MODEL], check=True, capture_output=True)
    assert_agree(opensim, script.parent / "person_0", "ik.mot", slice(20))
    assert_agree(opensim, script.parent / "person_0", "ik_2.mot", slice(20, 30))
