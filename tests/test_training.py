import json
import os
import socket
import subprocess
import sys
import time

import made_sets
import numpy as np
import pytest
import torch
from made_training import write_data, write_start

import hypocap
from hypocap.body.points import named
from hypocap.cli import main
from hypocap.networks.weights import SHIPPED, read_weights
from hypocap.training.lifting import reproportioned
from hypocap.training.ranking import Surface, rank_loss, spoiled
from hypocap.training.staging import Cast, Layer

STEPS = 6
ONE_THREAD = os.environ | {"OMP_NUM_THREADS": "1"}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    root = write_data(tmp_path_factory.mktemp("data"))
    write_start(root / "start")
    return root


def arguments(data, out, *more):
    options = f"--steps {STEPS} --batch 2 --checkpoint-seconds 1000".split()
    return ["train", "crop", str(data), "-o", str(out), "--start", str(data / "start"), *options, *more]


def trained(folder):
    return torch.load(folder / "checkpoint.pt")["network"]


def changed_parts(start, end):
    before, after = (read_weights(folder / "crop.safetensors") for folder in (start, end))
    return {name.split(".")[0] for name in after.stored if np.abs(after[name] - before[name]).max() > 1e-5}


@pytest.fixture(scope="module")
def unbroken(data, tmp_path_factory):
    out = tmp_path_factory.mktemp("unbroken")
    subprocess.run(
        [sys.executable, "-m", "hypocap", *arguments(data, out, "--accumulate", "2")],
        check=True,
        env=ONE_THREAD,
    )
    return out


def test_a_run_changes_every_part_and_leaves_weights_curves_and_pictures(data, unbroken):
    moved = changed_parts(data / "start", unbroken)
    assert moved >= {"encoder", "reader", "hyponet", "scorenet", "shape"} and "lifter" not in moved
    assert all(np.isfinite(value) for value in json.loads((unbroken / "losses.json").read_text())[0].values())
    assert (unbroken / "curves.png").stat().st_size and (unbroken / "samples.png").stat().st_size
    people = hypocap.load(unbroken)(np.zeros((64, 64, 3), np.uint8), boxes=[[10, 5, 40, 60]], hypotheses=3)
    assert people.scores.shape == (1, 3) and np.isfinite(people.joints).all()


def test_a_killed_run_resumes_to_the_same_result(data, unbroken, tmp_path):
    command = [sys.executable, "-m", "hypocap", *arguments(data, tmp_path, "--accumulate", "2")]
    with subprocess.Popen([*command, "--checkpoint-seconds", "0"], env=ONE_THREAD) as process:
        while not (tmp_path / "checkpoint.pt").exists() and process.poll() is None:
            time.sleep(0.02)
        process.kill()
    assert 0 < torch.load(tmp_path / "checkpoint.pt")["position"]["step"] < STEPS
    subprocess.run(command, check=True, env=ONE_THREAD)
    torch.testing.assert_close(trained(tmp_path), trained(unbroken), rtol=0, atol=0)


def test_two_processes_agree_with_one(data, unbroken, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    group = {"WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2", "GLOO_SOCKET_IFNAME": "lo"}
    launch = [sys.executable, "-m", "accelerate.commands.launch", "--cpu", "--num_processes", "2"]
    launch += ["--main_process_ip", "127.0.0.1", "--main_process_port", port, "-m", "hypocap"]
    group |= {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": port}
    ranks = [ONE_THREAD | group | {"RANK": rank, "LOCAL_RANK": rank} for rank in "01"]
    processes = [subprocess.Popen([*launch, *arguments(data, tmp_path)], env=rank) for rank in ranks]
    assert [process.wait(300) for process in processes] == [0, 0]
    torch.testing.assert_close(trained(tmp_path), trained(unbroken), rtol=0, atol=1e-5)


def test_fine_tuning_needs_only_the_users_labels_and_keeps_the_pose_prior(data, tmp_path):
    stored = np.load(data / "train/crops1.npz")
    for number in range(2):
        made_sets.write_picture(tmp_path / f"{number}.png", number)
    people = [
        {
            "id": n,
            "image_id": n,
            "category_id": 1,
            "bbox": [1, 2, 30, 40],
            "keypoints": (stored["keypoints"][n] / [6, 6, 1]).ravel().tolist(),
        }
        for n in range(2)
    ]
    images = [{"id": n, "file_name": f"{n}.png"} for n in range(2)]
    (tmp_path / "labels.json").write_text(json.dumps({"images": images, "annotations": people}))
    options = ["-o", str(tmp_path / "mine"), "--start", str(data / "start"), "--steps", "2", "--batch", "2"]
    assert main(["train", "finetune", f"coco:{tmp_path / 'labels.json'}", *options]) == 0
    before, after = (
        read_weights(folder / "crop.safetensors") for folder in (data / "start", tmp_path / "mine")
    )
    assert not np.array_equal(before["encoder.heatmaps.bias"], after["encoder.heatmaps.bias"])
    np.testing.assert_array_equal(before["lifter.head.weight"], after["lifter.head.weight"])


@pytest.mark.parametrize(("stage", "part"), [("finder", "reader"), ("queries", "queries")])
def test_motionnets_stages_train_their_own_parts(data, tmp_path, monkeypatch, stage, part):
    monkeypatch.setattr("hypocap.training.frame_batches.SIZES", ((128, 96),))
    monkeypatch.setattr("hypocap.training.sightings.SIZE", (128, 96))
    more = ["--clips", "2"] if stage == "queries" else []
    assert main(["train", stage, str(data), "-o", str(tmp_path), "--steps", "2", "--batch", "2", *more]) == 0
    before, after = (read_weights(folder / "motion.safetensors") for folder in (SHIPPED, tmp_path))
    moved = {
        name.split(".")[0] for name in after.stored if not np.allclose(after[name], before[name], 1e-3, 1e-4)
    }
    assert part in moved and ("encoder" in moved) == (stage == "finder")


@pytest.mark.parametrize(
    ("stage", "parts"), [("glance", {"encoder"}), ("lifter", {"lifter"}), ("poses", {"hyponet", "scorenet"})]
)
def test_the_early_stages_train_only_their_own_parts(data, tmp_path, stage, parts):
    options = ["-o", str(tmp_path), "--start", str(data / "start"), "--steps", "2", "--batch", "6"]
    assert main(["train", stage, str(data), *options]) == 0
    assert changed_parts(data / "start", tmp_path) == parts


def test_motionnet_gets_a_copy_of_the_trained_lifter(data, tmp_path):
    assert main(["train", "lifter", str(data), "-o", str(tmp_path), "--steps", "2", "--batch", "4"]) == 0
    crop, motion = (read_weights(tmp_path / f"{name}.safetensors") for name in ("crop", "motion"))
    np.testing.assert_array_equal(motion["lifter.head.weight"], crop["lifter.head.weight"])
    assert "lifter" in changed_parts(SHIPPED, tmp_path)


def test_a_cached_run_keeps_the_trunks_and_a_fresh_part_forgets_its_weights(data, unbroken, tmp_path):
    options = ["--start", str(unbroken), "--cache", "1", "--fresh", "reader", "--freeze", "reader"]
    assert main([*arguments(data, tmp_path, *options), "--steps", "2"]) == 0
    before, after = (read_weights(folder / "crop.safetensors") for folder in (unbroken, tmp_path))
    trunks = [name for name in after.stored if name.startswith(("encoder.vit", "encoder.blazepose"))]
    assert all(np.array_equal(before[name], after[name]) for name in trunks)
    assert {"reader", "encoder"} <= changed_parts(unbroken, tmp_path)


def test_reproportioning_changes_both_arms_lengths_alike_and_keeps_their_directions():
    torch.manual_seed(0)
    state = torch.nn.functional.pad(Surface().points, (0, 1)).repeat(200, 1, 1)
    shoulders, elbows = list(named("*_shoulder")), list(named("*_elbow"))
    before, after = (s[:, elbows] - s[:, shoulders] for s in (state, reproportioned(state)))
    growth = after.norm(dim=-1) / before.norm(dim=-1)
    torch.testing.assert_close(after, before * growth[..., None])
    torch.testing.assert_close(growth[:, 0], growth[:, 1])
    assert 0.03 < growth.std() < 0.08


def test_a_missing_folder_is_named(tmp_path, capsys):
    assert main(["train", "crop", str(tmp_path), "-o", str(tmp_path / "out")]) == 1
    assert "no crops*.npz" in capsys.readouterr().err and not (tmp_path / "out").exists()


def test_the_ranking_loss_favours_scores_in_the_order_of_the_errors():
    errors = torch.tensor([[0.1, 0.3, 0.2]])
    assert rank_loss(-50 * errors, errors) < rank_loss(0 * errors, errors) < rank_loss(50 * errors, errors)


def test_vertex_error_is_zero_for_the_truth_and_sees_a_twist_that_moves_no_point():
    torch.manual_seed(0)
    surface = Surface()
    truth = torch.nn.functional.pad(surface.points, (0, 1))
    twisted = truth.clone()
    twisted[:, 1, 3] = 1.0
    errors = surface.errors(torch.stack([truth, twisted], 1), truth, torch.zeros(1))[0]
    assert errors[0] < 1e-6 and errors[1] > 1e-3
    assert not torch.equal(spoiled(truth[:, None]), truth[:, None])


def test_a_pasted_picture_shrinks_the_visible_box_of_whoever_it_hides():
    box = np.array([[10.0, 10, 40, 90]])
    person = Cast(box, box, np.zeros((1, 17, 2)), np.array([7]))
    table = Layer.plain(np.full((50, 100, 3), 255, np.uint8))
    view = table.over(Layer.plain(np.zeros((100, 100, 3), np.uint8), person), np.array([0, 50]))
    np.testing.assert_array_equal(view.cast.visible_box, [[10, 10, 40, 50]])
    np.testing.assert_array_equal(view.cast.box, box)
