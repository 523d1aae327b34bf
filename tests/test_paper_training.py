"""The paper presets' stages, from the command line to a capture, and the matching of Motions as Queries."""

import numpy as np
import pytest
import torch
from made_motions import library, walk
from made_sets import write_packed

import hypocap
from hypocap.cli import main
from hypocap.errors import HypocapError
from hypocap.geometry.cameras import default_intrinsics
from hypocap.networks.paper.motions import PaperMotionNet, Settings, Tracks
from hypocap.networks.weights import read_weights
from hypocap.pipeline.hypotheses import estimate
from hypocap.pipeline.options import Options
from hypocap.synth.clips import Clips, ClipSettings
from hypocap.training.paper.clips import ClipBatches
from hypocap.training.paper.motions import MotionsObjective, generalised_iou, match

CROP = [
    "crop_px=[64,64]",
    "hrnet_width=3",
    "hrnet_exchanges=[1,1,1]",
    "hrnet_blocks=1",
    "width=32",
    "depth=1",
]
MOTION = ["frame_px=[56,42]", "frames=2", "queries=3", "encoder_depth=1", "width=16", "depth=1"]
PHOTOS = np.random.default_rng(0).integers(0, 256, (2, 96, 96, 3), np.uint8)


@pytest.fixture(autouse=True)
def no_plots(monkeypatch):
    monkeypatch.setattr("matplotlib.figure.Figure.savefig", lambda *_: None)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder, (poses, path) = tmp_path_factory.mktemp("data") / "train", walk()
    keypoints = np.dstack([np.random.default_rng(0).uniform(10, 80, (2, 17, 2)), np.full((2, 17), 2)])
    write_packed(folder / "crops.npz", PHOTOS, box=[[10, 10, 80, 80]] * 2, keypoints=keypoints)
    write_packed(folder / "backgrounds.npz", PHOTOS)
    np.savez(folder / "poses.npz", rotations=poses)
    np.savez(folder / "clips.npz", rotations=poses, translation=path, offsets=[0, len(poses)])
    return folder.parent


@pytest.fixture(scope="module")
def clip():
    settings = ClipSettings((56, 42), 0.5, 6, (2, 2), travel_share=1.0)
    batch = ClipBatches(Clips(library(), settings=settings), 1, 0)(0)
    return {name: torch.tensor(array) for name, array in batch.items()}


def train(stage, data, out, *more, settings=()):
    changes = [word for setting in settings for word in ("--set", setting)]
    return main(["train", stage, str(data), "-o", str(out), "--batch", "2", *map(str, more), *changes])


def test_both_stages_lead_to_weights_that_run(data, tmp_path, capsys):
    first, second = tmp_path / "hyponet", tmp_path / "scorenet"
    assert train("paper", data, first, "--steps", 3, settings=CROP) == 0
    assert train("paper-scorenet", data, second, "--steps", 1, "--start", first) == 0
    assert "3 earlier ones" in capsys.readouterr().err
    before, after = (read_weights(folder / "crop.safetensors").arrays() for folder in (first, second))
    changed = {name.split(".")[0] for name in before if not np.array_equal(before[name], after[name])}
    assert changed == {"scorenet"}
    assert before["hyponet.backbone.hrnet.bn1.running_mean"].any()

    runtime, lens = hypocap.load(second, device="cpu").runtime, default_intrinsics((96, 96))
    rows = estimate(runtime, PHOTOS[0], np.array([10, 10, 80, 80]), lens, Options(hypotheses=6), kept=6)
    assert all(np.isfinite(values).all() for values in rows.values())
    assert (np.diff(rows["scores"][0]) < 0).all()


def test_motions_train_but_say_that_they_do_not_run(data, tmp_path):
    assert train("paper-motions", data, tmp_path, "--steps", 1, settings=MOTION) == 0
    with pytest.raises(HypocapError, match="for training and study"):
        hypocap.load(tmp_path, device="cpu")(PHOTOS[0], mode="fast")


def test_an_unknown_setting_is_named(data, tmp_path, capsys):
    assert train("paper", data, tmp_path, settings=["widht=64"]) != 0
    assert "no setting widht" in capsys.readouterr().err


def test_generalised_overlap_falls_with_distance():
    boxes = torch.tensor([[0.0, 0, 1, 1], [1, 0, 2, 1], [3, 0, 4, 1]])
    assert generalised_iou(boxes[:1], boxes).tolist() == [1, 0, -0.5]


def test_a_query_keeps_its_person_through_a_frame_where_another_is_nearer():
    left, right = [0.1, 0.1, 0.3, 0.9], [0.6, 0.1, 0.8, 0.9]
    box = torch.tensor([[[right, right, left], [[0.4, 0.0, 0.5, 0.1]] * 3, [left, left, right]]])
    known = {"presence": torch.zeros(1, 3, 3), "box": box, "places": torch.zeros(1, 3, 3, 22, 2)}
    batch = known | {
        "presence": torch.tensor([[[1.0] * 3, [0.0] * 3, [1.0] * 3]]),
        "box": torch.tensor([[[left] * 3, [[0.0] * 4] * 3, [right] * 3]]),
    }
    _, queries, people = match(Tracks(**dict.fromkeys(Tracks._fields) | known), batch)
    assert dict(zip(people.tolist(), queries.tolist(), strict=True)) == {0: 2, 2: 0}


def test_motions_learn_a_clip_and_accept_an_empty_one(clip):
    torch.manual_seed(0)
    objective = MotionsObjective(PaperMotionNet(Settings("paper", (56, 42), 3, 3, 1, 16, 1, 0.0))).eval()
    optimiser, totals = torch.optim.Adam(objective.parameters(), 3e-3), []
    for _ in range(25):
        optimiser.zero_grad()
        totals.append(sum(objective(clip, 0).values()))
        totals[-1].backward()
        optimiser.step()
    assert totals[-1] < 0.6 * totals[0]
    losses = objective(clip | {"presence": 0 * clip["presence"]}, 0)
    assert [name for name, loss in losses.items() if loss != 0] == ["presence"]
