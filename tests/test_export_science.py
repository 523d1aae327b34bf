import csv
import io

import c3d
import ezc3d
import made
import numpy as np
import pytest

from hypocap.body.skeleton import JOINT
from hypocap.errors import HypocapError
from hypocap.export.formats import ExportOptions, export
from hypocap.export.science import c3d as c3d_writer
from hypocap.export.science import trc
from hypocap.export.science.rajagopal import MARKER, MARKERS
from hypocap.motion.angles import joint_angles
from hypocap.motion.takes import takes

ALL = "csv,trc,mot,c3d,opensim"
pytestmark = pytest.mark.filterwarnings("ignore:No analog data")


@pytest.fixture(scope="module")
def walkers():
    """Track 0 has a gap and then three filled rows; track 1 arrives late."""
    capture = made.with_gap(made.with_gap(made.walkers()), range(6), track=1)
    return capture.replace(filled=np.isin(capture.frame, [40, 41, 42]) & (capture.track == 0))


@pytest.fixture(scope="module")
def folder(walkers, tmp_path_factory):
    folder = tmp_path_factory.mktemp("science") / "José 走"
    export(walkers, folder, ALL)
    return folder


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def column(rows, name):
    return np.array([float(row[name] or "nan") for row in rows])


def read_trc(path):
    lines = path.read_text().splitlines()
    values = np.loadtxt(lines[6:], ndmin=2)
    facts = dict(zip(lines[1].split("\t"), lines[2].split("\t"), strict=True))
    return facts, values[:, 1], values[:, 2:].reshape(len(values), -1, 3)


def read_c3d(path):
    """With a reader that shares no code with the writer."""
    reader = c3d.Reader(io.BytesIO(path.read_bytes()))
    numbers, points, _ = zip(*reader.read_frames(), strict=True)
    return reader, np.array(numbers), np.array(points)


def c3d_events(reader):
    zero_s = reader.get("HYPOCAP:TIME_OF_FRAME_1").float_value
    times = np.frombuffer(reader.get("EVENT:TIMES").bytes, "<f4").reshape(-1, 2) @ [60, 1] + zero_s
    names = zip(*(reader.get(f"EVENT:{key}").string_array for key in ("CONTEXTS", "LABELS")), strict=True)
    return times, [f"{side.strip()} {label.strip()}" for side, label in names]


def test_the_table_holds_each_take_and_marks_what_was_not_seen(walkers, folder):
    rows = read_csv(folder / "motion.csv")
    for take in takes(walkers):
        own, angles = [row for row in rows if row["track"] == str(take.track)], joint_angles(take)
        np.testing.assert_array_equal(column(own, "frame"), take.frame)
        np.testing.assert_allclose(
            column(own, "right_wrist_z_m"), take.joints[:, JOINT["right_wrist"], 2], atol=1e-4
        )
        np.testing.assert_allclose(column(own, "right_wrist_spread_m"), take.spread[:, 0], atol=1e-4)
        for name, degrees, spread in zip(
            angles.names, angles.degrees.T, angles.spread_degrees.T, strict=True
        ):
            np.testing.assert_allclose(column(own, f"{name}_deg"), degrees, atol=0.01)
            np.testing.assert_allclose(column(own, f"{name}_spread_deg"), spread, atol=0.01)
    statuses = [row["status"] for row in rows[:60]]
    assert statuses == ["seen"] * 20 + ["gap"] * 10 + ["seen"] * 10 + ["filled"] * 3 + ["seen"] * 17
    assert set(list(rows[25].values())[6:]) == {""}


def test_the_table_keeps_true_timestamps_unless_a_rate_is_asked_for(tmp_path):
    times = 2 + np.cumsum(np.random.default_rng(0).uniform(0.02, 0.05, 30))
    capture = made.walker(times=times)
    np.testing.assert_allclose(
        column(read_csv(export(capture, tmp_path, "csv")[0]), "time_s"), times, atol=1e-6
    )
    rows = read_csv(export(capture, tmp_path, "csv", ExportOptions(fps=100, in_place=True))[0])
    np.testing.assert_allclose(np.diff(column(rows, "time_s")), 0.01, atol=2e-6)
    assert np.ptp(column(rows, "pelvis_x_m")) == 0


def test_foot_events_are_when_the_feet_land(folder):
    rows = [row for row in read_csv(folder / "events.csv") if (row["track"], row["side"]) == ("1", "right")]
    assert [row["event"] for row in rows] == ["foot_strike", "foot_off", "foot_strike"]
    np.testing.assert_allclose(
        column(rows, "time_s"), made.STRIDE_S * np.array([0.45, 1.05, 1.45]), atol=1 / 30
    )


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *(
            (name, f"'{name}")
            for name in ("=1+1.jpg", "+a.mp4", "-a.mp4", "@a.mp4", "\t=a", "007", "2024-01-02")
        ),
        *((name, name) for name in ('banana, "走"\n;=1.mp4', "José.mp4", "001.jpg")),
        ("undecodable\udce9.mp4", "undecodable?.mp4"),
    ],
)
def test_a_name_stays_text(tmp_path, name, cell):
    path = export(made.walker(0.1).replace(source=f"clips/{name}"), tmp_path, "csv")[0]
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    assert [row["source"] for row in read_csv(path)] == [cell] * 3


def test_a_walker_in_the_trc_goes_along_x_with_the_right_side_at_z(walkers, folder):
    for take in takes(walkers):
        facts, times, markers = read_trc(folder / f"person_{take.track}.trc")
        assert len(facts) == 8 and (int(facts["NumFrames"]), int(facts["NumMarkers"])) == markers.shape[:2]
        np.testing.assert_allclose(times, take.times, atol=1e-6)
        np.testing.assert_array_equal(np.isnan(markers).all((1, 2)), ~take.present)
        hip, knee = markers[:, MARKER["RHJC"]], markers[:, MARKER["LKJC"]]
        np.testing.assert_allclose((hip[-1] - hip[0])[[0, 2]], [0.9 * np.ptp(times), 0], atol=1e-3)
        np.testing.assert_allclose(knee[:, 1], take.joints[:, JOINT["left_knee"], 1], atol=1e-4)
        assert hip[0, 2] > 0 > knee[0, 2]
        assert markers[0, MARKER["RTOE"], 0] > markers[0, MARKER["RCAL"], 0]


def test_the_mot_has_the_tables_knee_and_hip_flexion(walkers, folder):
    header, rows = (folder / "person_0.mot").read_text().split("endheader\n")
    table, angles = np.genfromtxt(rows.splitlines(), names=True), joint_angles(takes(walkers)[0])
    assert f"nRows=50\nnColumns={len(table.dtype)}\ninDegrees=yes\nGap from 0.666667 to 0.966667 s" in header
    seen = takes(walkers)[0].present
    np.testing.assert_allclose(table["knee_angle_l"], angles["left_knee_flexion"][seen], atol=1e-3)
    np.testing.assert_allclose(table["hip_flexion_r"], angles["right_hip_flexion"][seen], atol=1e-3)


def test_the_model_has_its_palms_forward_at_rest_and_a_walker_has_their_thumbs_forward(folder):
    standing = read_trc(folder / "opensim" / "person_0" / "static.trc")[2][0]
    walking = read_trc(folder / "person_0.trc")[2][0]
    table = np.genfromtxt((folder / "person_0.mot").read_text().splitlines()[7:], names=True)
    for side, outwards in (("L", -1), ("R", 1)):
        thumb, little = MARKER[f"{side}FAradius"], MARKER[f"{side}FAulna"]
        assert outwards * (standing[thumb] - standing[little])[2] > 0.05
        assert (walking[thumb] - walking[little])[0] > 0.04
        assert table[f"pro_sup_{side.lower()}"][0] == pytest.approx(90, abs=15)


def test_an_independent_reader_finds_the_markers_gaps_and_events_in_the_c3d(walkers, folder):
    for take in takes(walkers):
        reader, numbers, points = read_c3d(folder / f"person_{take.track}.c3d")
        assert [label.strip() for label in reader.point_labels] == [marker.name for marker in MARKERS]
        assert (reader.point_rate, reader.get("POINT:UNITS").string_value) == (30, "mm")
        np.testing.assert_array_equal(numbers, take.ticks + 1)
        np.testing.assert_array_equal((points[..., 3] < 0).all(1), ~take.present)
        knee_mm = 1000 * take.joints[take.present, JOINT["left_knee"]]
        np.testing.assert_allclose(points[take.present, MARKER["LKJC"], :3], knee_mm[:, [2, 0, 1]], atol=0.01)
        times, names = c3d_events(reader)
        np.testing.assert_allclose(times, [event.time_s for event in take.events], atol=1e-4)
        assert names == [f"{event.side} foot {event.kind}".title() for event in take.events]


@pytest.mark.parametrize("most_frames", [c3d_writer.MOST_FRAMES, 100])
def test_more_than_a_c3d_holds_is_split_and_nothing_is_lost(tmp_path, monkeypatch, most_frames):
    monkeypatch.setattr(c3d_writer, "MOST_FRAMES", most_frames)
    capture = made.walker(times=5 + np.arange(320) / (4 / 1.001))
    take = takes(capture)[0]
    parts = [read_c3d(path) for path in export(capture, tmp_path, "c3d")]
    assert len(take.events) > 255 and len(parts) > 1
    assert sum(len(numbers) for _, numbers, _ in parts) == len(take)
    times = np.concatenate([c3d_events(reader)[0] for reader, _, _ in parts])
    np.testing.assert_allclose(times, [event.time_s for event in take.events], atol=1e-3)


def test_each_stretch_between_gaps_has_a_kinematics_setup(tmp_path):
    person = tmp_path / "opensim" / "person_0"
    export(made.with_gap(made.walker()), tmp_path, "opensim")
    assert "<time_range>0.000000 0.633333<" in (person / "ik_setup.xml").read_text()
    assert "<time_range>1.000000 1.966667<" in (person / "ik_setup_2.xml").read_text()
    export(made.walker(), tmp_path, "opensim")
    assert not (person / "ik_setup_2.xml").exists()


def test_a_photo_and_an_empty_video_are_exported(tmp_path):
    export(made.photo(), tmp_path, ALL)
    assert len(read_csv(tmp_path / "motion.csv")) == 2
    assert np.isfinite(read_trc(tmp_path / "person_1.trc")[2]).all()
    assert read_c3d(tmp_path / "person_1.c3d")[2].shape[:2] == (1, len(MARKERS))
    assert {path.name for path in export(made.nobody(), tmp_path / "nobody", ALL)} >= {
        "motion.csv",
        "events.csv",
    }
    assert read_csv(tmp_path / "nobody" / "motion.csv") == []


def test_a_failed_export_leaves_the_earlier_files_whole(tmp_path, monkeypatch):
    def full_disk(*_):
        yield "1"
        raise OSError("No space left on device")

    before = {path: path.read_bytes() for path in export(made.walker(0.2), tmp_path, "trc,c3d")}
    monkeypatch.setattr(trc, "number_lines", full_disk)
    monkeypatch.setattr(ezc3d.c3d, "write", lambda _, path: open(path, "wb").close())  # noqa: PTH123
    for name in ("trc", "c3d"):
        with pytest.raises(HypocapError, match=f"cannot write {name}"):
            export(made.walker(0.3), tmp_path, name)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
