"""Runs the command on made-up sets, with a model that adds known errors to the truth."""

import json
from collections import Counter
from pathlib import Path

import made
import made_sets
import made_smpl
import numpy as np
import pytest

import hypocap
from hypocap.body.model import default_body
from hypocap.body.skeleton import JOINT
from hypocap.body.smpl import BodyModels, Parameters
from hypocap.body.smpl_fit import to_smpl
from hypocap.capture import Capture
from hypocap.cli import main
from hypocap.datasets import open_dataset
from hypocap.datasets.labelled import HIDDEN, Labelled
from hypocap.datasets.meshes import mesh_extras
from hypocap.evaluation.calibration import calibrate
from hypocap.evaluation.meshes import meshes
from hypocap.evaluation.occlusion import occluded
from hypocap.evaluation.parts import CALIBRATION, HELD_OUT, is_named, part_of
from hypocap.evaluation.trial import Trial

FRAMES, FPS = 12, 25
TRUTH = made.walker(times=np.arange(FRAMES) / FPS)
SEQUENCES = ["opencap_mocap_squat"] * 4 + ["walk"] * 4 + ["opencap_tri_walk"] * 4
BLANK = np.zeros((*made.SIZE[::-1], 3), np.uint8)


def bent(capture, angle_rad):
    """Bend the left knee further, which moves one of the 12 limb keypoints."""
    rotations = capture.rotations.copy()
    rotations[:, JOINT["left_knee"], 0] += angle_rad
    return capture.replace(rotations=rotations).posed()


def error_mm(angle_rad, rows=slice(None)):
    moved = bent(TRUTH, angle_rad).keypoints3d - TRUTH.keypoints3d
    return 1000 * np.linalg.norm(moved[rows, 5:], axis=-1).mean()


class Fake:
    """Its k-th hypothesis bends the knee by (k + 1) steps. In a video it shakes, and changes identity."""

    def __init__(self, step_rad=0.01):
        self.step_rad, self.calls = step_rad, Counter()

    def __call__(self, source, boxes=None, intrinsics=None, hypotheses=16, top=5, seed=0, mode="refined"):
        if isinstance(source, Path):
            self.calls[source, mode] += 1
            shaking = bent(TRUTH, 0.1 + 0.1 * (-1) ** np.arange(FRAMES))
            answer = bent(TRUTH, 0.1) if mode == "refined" else shaking
            return answer.replace(raw_rotations=shaking.rotations, track=np.arange(FRAMES) // 6)
        if not isinstance(source, np.ndarray):
            return Capture.create("frames", made.SIZE, times=[time_s for time_s, _ in source])
        if boxes is None:
            return Capture.create("photo", made.SIZE, frame=[0], visible_box=TRUTH.box[:1], confidence=[0.9])
        self.calls[hash(source.tobytes()), source.shape, boxes.tobytes(), hypotheses, top] += 1
        person = TRUTH.take(np.abs(TRUTH.box - boxes[:, None]).sum(-1).argmin(-1))
        angles_rad = self.step_rad * np.arange(1, hypotheses + 1)
        pool = np.repeat(person.rotations[:, None, :22], hypotheses, 1)
        pool[:, :, JOINT["left_knee"], 0] += angles_rad
        answer = bent(person, angles_rad[:top].mean())
        return Capture.create(
            "photo",
            made.SIZE,
            frame=0 * person.frame,
            intrinsics=TRUTH.intrinsics[:1],
            scores=np.tile(-angles_rad, (len(person), 1)),
            hypothesis_rotations=pool,
            hypothesis_translation=np.repeat(person.translation[:, None], hypotheses, 1),
            spread=0.001 + np.linalg.norm(answer.joints - person.joints, axis=-1) / 2,
            **{name: getattr(answer, name) for name in ("rotations", "translation", "shape")},
        ).posed()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root, limbs = tmp_path_factory.mktemp("val"), TRUTH.keypoints3d[:, 5:]
    names = [f"{sequence}_{frame:04d}.png" for frame, sequence in enumerate(SEQUENCES)]
    for name in names:
        made_sets.cv2.imwrite(str(made_sets.made(root / "people3d/images" / name)), BLANK)
    np.savez(
        root / "people3d/people.npz", image=names, box=TRUTH.box, joints3d=limbs, intrinsics=TRUTH.intrinsics
    )
    keypoints = np.concatenate([TRUTH.keypoints2d, np.full((FRAMES, 17, 1), 2)], -1)
    keypoints[:, 0, 0] += 500
    made_sets.write_packed(root / "crops.npz", [BLANK[1:]] * FRAMES, box=TRUTH.box, keypoints=keypoints)
    people = {"image": [0, 1], "box": TRUTH.box[:1] + [[0], [300]], "keypoints": keypoints[:2]}
    made_sets.write_packed(root / "scenes.npz", [BLANK] * 3, **people)
    for video in ("clips3d/walk.mp4", "tracking/walk.mp4"):
        made_sets.write_video(root / video, FRAMES, FPS)
    np.savez(
        root / "clips3d/walk.npz", joints3d=limbs, box=TRUTH.box, intrinsics=TRUTH.intrinsics[0], fps=FPS
    )
    rows = np.c_[TRUTH.frame + 1, TRUTH.track, TRUTH.box[:, :2] + 1, TRUTH.box[:, 2:] - TRUTH.box[:, :2]]
    np.savetxt(root / "tracking/walk.txt", rows, delimiter=",")
    return root


def evaluate(models, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(vars(hypocap), "load", lambda path, device: models[path])
        return main(["evaluate", *map(str, arguments)])


@pytest.fixture(scope="module")
def run(folder, tmp_path_factory):
    output, model = tmp_path_factory.mktemp("out"), Fake()
    assert evaluate({None: model}, folder, "-o", output, "--part", "all") == 0
    measured = json.loads((output / "results.json").read_text())["measured"]["shipped"]
    return (
        {title: rows for result in measured.values() for title, rows in result["tables"].items()},
        output,
        model,
    )


def test_no_answer_is_computed_twice(run):
    assert set(run[2].calls.values()) == {1}


def test_pose_errors_are_those_that_were_added(run):
    tables = run[0]
    assert tables["3D error"]["all"]["MPJPE, mm"] == pytest.approx(error_mm(0.03), rel=0.01)
    assert tables["3D error"]["walk"]["people"] == 4
    assert tables["2D keypoints"]["all"]["within 0.1, %"] == pytest.approx(100 * 16 / 17)
    assert tables["Finding people"]["64 px or more"]["AP50"] == pytest.approx(50, abs=0.5)


def test_selection_is_compared_with_random_mean_and_oracle(run):
    rules = {rule: row["MPJPE, mm"] for rule, row in run[0]["Selection"].items()}
    random = np.mean([error_mm(0.01 * k) for k in range(1, 101)])
    expected = [random, error_mm(0.01), error_mm(0.505), error_mm(0.01), error_mm(0.03), error_mm(0.01)]
    assert list(rules.values()) == pytest.approx(expected, rel=0.01)
    best = [row["best by the truth, mm"] for row in run[0]["Best of M"].values()]
    assert best == sorted(best, reverse=True) and best[-1] == pytest.approx(error_mm(0.01), rel=0.01)
    assert run[0]["How many to average"]["10"]["MPJPE, mm"] == pytest.approx(error_mm(0.055), rel=0.01)


def test_spread_is_tested_apart_from_its_calibration(run, folder):
    clear = run[0]["Spread"]["clear"]
    assert (clear["joints"], clear["inside spread, %"]) == (8 * 12, pytest.approx(100 * 11 / 12))
    assert run[0]["Spread by joint"]["ankle"]["inside spread, %"] == 50

    def overconfident(*arguments, **settings):
        answer = Fake()(*arguments, **settings)
        error_m = np.random.default_rng(answer.keypoints2d.astype(int).sum()).uniform(0, 0.1, (1, 17, 1))
        error_m[:, 11:13] = 0
        return answer.replace(
            keypoints3d=answer.keypoints3d + error_m * [1, 0, 0], spread=np.full((1, 55), 0.01)
        )

    assert calibrate(overconfident, open_dataset(f"people3d:{folder}/people3d")) == pytest.approx(8.8, abs=1)


def test_smoothing_and_identities_are_measured(run):
    tables = run[0]
    raw, refined = tables["Motion"]["frame by frame"], tables["Motion"]["refined"]
    assert refined["MPJPE, mm"] == pytest.approx(error_mm(0.1), rel=0.01)
    swing_m = error_mm(0.2) / 1000
    assert raw["acceleration error, m/s²"] == pytest.approx(2 * swing_m * FPS**2, rel=0.1)
    assert refined["acceleration error, m/s²"] < 0.1 * raw["acceleration error, m/s²"]
    assert [row["ID switches"] for row in tables["Tracking"].values()] == [1, 0, 0]
    assert tables["Tracking by sequence"]["mean"] == pytest.approx({"MOTA": 100 * 11 / 12, "IDF1": 50})


def test_the_report_shows_its_pictures_and_keeps_published_figures_apart(run):
    measured, published = (run[1] / "report.md").read_text("utf-8").split("## Published, not measured here")
    assert "95.15" in published and "ScoreHypo" not in measured
    pictures = sorted(path.name for path in run[1].glob("*.png"))
    assert len(pictures) == 5 and all(f"]({name})" in measured for name in pictures)


def test_generated_clips_give_table_7_and_the_error_of_the_surface(tmp_path):
    made_sets.write_video(tmp_path / "clip_00000/video.mp4", FRAMES, FPS)
    TRUTH.replace(visibility=np.linspace(0.1, 1, FRAMES)).save(tmp_path / "clip_00000/capture.npz")
    assert evaluate({None: Fake()}, f"synth:{tmp_path}", "-o", tmp_path, "--only", "people3d,tracking") == 0
    measured = json.loads((tmp_path / "results.json").read_text())["measured"]["shipped"]
    tracked, posed = measured["tracking"]["tables"]["Tracking"], measured["people3d"]["tables"]["3D error"]
    assert (tracked["hypocap"]["ID switches"], tracked["hypocap"]["false alarms"]) == (1, 0)
    assert tracked["hypocap"]["MPJPE, mm"] == pytest.approx(error_mm(0.1), rel=0.02)
    moved_m = np.linalg.norm(bent(TRUTH, 0.03).vertices() - TRUTH.vertices(), axis=-1)
    assert (posed["all"]["people"], posed["all"]["PVE, mm"]) == (
        10,
        pytest.approx(1000 * moved_m[2:].mean(), 0.01),
    )


def test_repeated_weights_are_compared(folder, tmp_path, capsys):
    models = {"a|b": Fake(0.01), "<c>": Fake(0.02)}
    weights = ["--weights", "a|b", "--weights", "<c>"]
    assert (
        evaluate(models, f"people3d:{folder}/people3d", "-o", tmp_path, "--only", "people3d", *weights) == 0
    )
    header, _, first = (
        [cell.strip() for cell in line.split(" | ")] for line in capsys.readouterr().out.split("\n")[:3]
    )
    assert header[1:] == [r"a\|b", r"\<c\> |"]
    assert float(first[1]) == pytest.approx(error_mm(0.03), abs=0.01)
    assert float(first[2][:-1]) == pytest.approx(error_mm(0.06), abs=0.01)


def test_ablations_stand_in_one_table(folder, tmp_path):
    models = {"whole": Fake(0.01), "ablated": Fake(0.02)}
    weights = ["--weights", "whole", "--weights", "ablated"]
    assert evaluate(models, folder, "-o", tmp_path, "--only", "selection", "--every", 4, *weights) == 0
    summary = (tmp_path / "report.md").read_text("utf-8").split("## Measured")[0]
    cells = [line.split("|")[1:-1] for line in summary.split("\n") if line.startswith("| selection")]
    rows = {name.strip(): [float(value) for value in values] for name, *values in cells}
    for figure, steps in {"zero noise": 1, "selected": 3, "keypoints of the top 20": 10.5}.items():
        expected = [error_mm(steps * model.step_rad, [0, 4]) for model in models.values()]
        assert rows[f"selection: {figure}, MPJPE, mm"] == pytest.approx(expected, abs=0.06)


def test_a_dataset_has_splits_and_no_parts(folder, tmp_path, capsys):
    assert evaluate({}, f"people3d:{folder}/people3d", "-o", tmp_path, "--part", "dev") == 1
    assert "name a split instead" in capsys.readouterr().err


def test_the_held_out_part_is_left_alone_by_default(folder, tmp_path):
    assert evaluate({None: (model := Fake())}, folder, "-o", tmp_path, "--only", "people3d") == 0
    assert {call[2] for call in model.calls} == {box.tobytes() for box in TRUTH.box[:8]}
    data = open_dataset(f"packed:{folder}/crops.npz")
    assert [len(part_of(data, part, by_index=True)) for part in ("dev", "held-out", "all")] == [8, 4, 12]
    assert not is_named(data.replace(sequence=np.array(CALIBRATION)), HELD_OUT).any()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--only", "poses"], "no experiment 'poses'"),
        (["--only", "meshes"], "no set for the meshes"),
        (["--only", "tracking", "--part", "held-out"], "needs labelled people"),
        (["--every", "0"], "--every"),
    ],
)
def test_a_bad_request_is_refused_before_any_work(folder, tmp_path, capsys, arguments, cause):
    assert evaluate({}, folder, "-o", tmp_path / "out", *arguments) == 1
    assert cause in capsys.readouterr().err and not (tmp_path / "out").exists()


def test_occluders_hide_what_they_say_whatever_the_part(folder):
    data = open_dataset(f"people3d:{folder}/people3d")
    covered = occluded(data)
    for row, (x, y) in enumerate(data.labels.keypoints2d[:, 5:].astype(int).transpose(0, 2, 1)):
        hidden = covered.keypoint_visibility[row, 5:] == HIDDEN
        assert hidden.any() and np.array_equal(covered.pictures[row][y, x].any(-1), hidden)
    assert np.array_equal(occluded(data.take_frames([7])).pictures[0], covered.pictures[7])


@pytest.mark.parametrize("kind", ["smpl", "smplx"])
def test_the_mesh_protocol_scores_in_the_labelled_model(tmp_path, kind):
    made_smpl.write_npz(tmp_path / f"{kind.upper()}_NEUTRAL.npz", kind)
    np.save(tmp_path / "J_regressor_h36m.npy", made_smpl.h36m_regressor())
    models, truth = BodyModels(tmp_path), TRUTH.take([0, 5])
    fitted, _ = to_smpl(models.get(kind, "neutral"), truth.rotations, truth.shape, truth.translation)
    extras = mesh_extras(Parameters(fitted.poses, fitted.betas, fitted.trans + np.nan), "neutral")
    data = Labelled.create("made", [BLANK] * 2, extras=extras, box=truth.box)
    exact, wrong = (meshes(Trial(Fake(step_rad), models), data).headlines for step_rad in (0, 0.1))
    assert max(exact["PVE, mm"], exact["MPJPE, mm"]) < 0.01
    moved = (
        default_body().vertices(bent(truth, 0.3).rotations, truth.shape, truth.translation) - truth.vertices()
    )
    assert wrong["PVE, mm"] == pytest.approx(1000 * np.linalg.norm(moved, axis=-1).mean(), rel=0.15)
    assert wrong["MPJPE, mm"] > 5
