import numpy as np
import pytest
import torch
from safetensors.numpy import save_file

import hypocap
from hypocap.body.model import default_body
from hypocap.body.points import named, rest_points
from hypocap.networks.aiming import aim_at, laid_back, map_to_crop, view
from hypocap.networks.catalogue import restore
from hypocap.networks.diffusion import denoise, euler_steps
from hypocap.networks.heatmaps import find_peaks, heatmap_loss, log_probabilities
from hypocap.networks.layers import cell_centres, cell_grid
from hypocap.networks.weights import SHIPPED, read_weights, save_weights
from hypocap.pipeline.finding import sight
from hypocap.pipeline.runtime import Runtime

RUNTIME = Runtime(device="cpu")


def both(name, *arrays):
    """Return a method's outputs from its shipped graph and from its PyTorch definition."""
    network, method = name.split(".")
    with torch.no_grad():
        defined = getattr(restore(network, RUNTIME.weights(network)), method)(*map(torch.tensor, arrays))
    return RUNTIME(name, *arrays), [output.numpy() for output in defined]


def assert_agree(name, *arrays, tolerance=1e-3):
    derived, defined = both(name, *arrays)
    for ours, theirs in zip(derived, defined, strict=True):
        assert np.linalg.norm(ours - theirs) <= tolerance * np.linalg.norm(theirs)
    return derived


def test_the_crop_graphs_agree_with_their_definitions(park):
    crop = np.ascontiguousarray(np.asarray(park.crop((850, 360, 1120, 720)).resize((168, 224))))[None]
    # The transformer's products are in 8 bits, which moves its features a little and the pose much less.
    centre, scale, _, _, *features = assert_agree("crop.encode", crop, np.float32([0.15]), tolerance=0.25)
    assert np.abs(centre - both("crop.encode", crop, np.float32([0.15]))[1][0])[..., :3].mean() < 0.01
    noise = np.random.default_rng(0).standard_normal((1, 5, 41, 4), np.float32)
    (states,) = assert_agree("crop.sample", noise, centre, scale, *features[:2])
    assert_agree("crop.score", states, centre, scale, *features)


def test_motionnets_graphs_agree_with_their_definitions(park):
    frame = np.array(park.resize((416, 224)))
    *_, coarse, fine = assert_agree("motion.encode", frame[None], tolerance=0.15)
    seen = sight(RUNTIME, frame)
    assert_agree("motion.read", coarse, fine, seen.visible_box[None])
    assert_agree(
        "motion.pose",
        seen.keypoints / np.float32([400, 400, 1]),
        np.ones(len(seen), np.float32),
    )
    _, queries = assert_agree("motion.attend", np.ones((3, 103), np.float32), seen.vectors())
    assert_agree("motion.update", queries, seen.vectors()[::-1].copy())
    hidden = np.random.default_rng(0).standard_normal((4, 5, 32), np.float32)
    assert_agree("motion.decide", hidden, (hidden[..., 0] > 0).astype(np.float32))


def test_the_sampler_turns_noise_into_the_distribution_whose_velocity_it_follows():
    def velocity(x, time):  # Exact for data from N(2, 1).
        return torch.full_like(x, -2 * np.sin(time))

    samples = denoise(torch.randn(20_000, generator=torch.manual_seed(0)), velocity, euler_steps(200))
    assert samples.mean() == pytest.approx(2, abs=0.03) and samples.std() == pytest.approx(1, abs=0.03)


def test_a_peak_is_read_between_cells_and_is_where_the_loss_is_least():
    place = torch.tensor([[[0.31, -0.42]]])
    xs, ys = cell_centres(48, place), cell_centres(64, place)
    logits = -0.5 * (((xs - 0.31) * 24) ** 2 + ((ys[:, None] + 0.42) * 32) ** 2)[None, None] / 0.8**2
    heat = log_probabilities(logits, torch.full((1, 1), -30.0))
    torch.testing.assert_close(
        find_peaks(heat[0], 2.5), torch.tensor([[[0.31, -0.42, 1.0]]]), atol=0.01, rtol=0
    )
    assert (
        heatmap_loss(*heat, place, 0.8)
        < heatmap_loss(*heat, place + 0.03, 0.8)
        < heatmap_loss(*heat, place + 2, 0.8)
    )


@pytest.mark.parametrize("roll", [0.0, 0.7, 3.0])
def test_the_aimed_view_shows_a_body_upright_and_whole_and_its_maps_lie_back_on_the_crop(roll):
    standing = rest_points(default_body())[0][:, :2] * [0.7, -0.7]
    turn = np.array([[np.cos(roll), -np.sin(roll)], [np.sin(roll), np.cos(roll)]])
    state = torch.tensor(standing @ turn.T + [0.05, -0.1], dtype=torch.float32)[None]
    aim, marks = aim_at(state), state[0, list(named("coco_nose left_elbow left_foot"))]
    apart = cell_grid(224, 168, state) * torch.tensor([0.75, 1]) - marks[:, None, None]
    dots = (-apart.square().sum(-1) / 0.002).exp()[None]

    def middles(maps):
        weights = maps[0, ..., None] / maps[0].sum((1, 2))[:, None, None, None]
        return (weights * cell_grid(*maps.shape[2:], maps)).sum((1, 2)) * torch.tensor([0.75, 1])

    (nose_x, nose_y), (elbow_x, _), (_, foot_y) = middles(seen := view(dots, aim))
    assert abs(nose_x) < 0.01 and -1 < nose_y < -0.3 and 0.2 < elbow_x < 0.6 and 0.4 < foot_y < 1
    # BlazePose's cells stand for their upper left corners.
    maps = torch.nn.functional.avg_pool2d(seen.roll((2, 2), (2, 3)), 4)
    torch.testing.assert_close(middles(laid_back(maps, aim)), marks, atol=0.004, rtol=0)
    torch.testing.assert_close(map_to_crop(middles(maps)[None], aim)[0], marks, atol=0.004, rtol=0)


def test_weights_survive_storage_in_8_and_16_bits(tmp_path):
    arrays = {name: np.random.default_rng(0).standard_normal((80, 80), np.float32) for name in "ab"}
    save_weights(
        tmp_path / "w.safetensors", arrays, {"depth": 2}, lambda name, _: 127 if name == "a" else None
    )
    weights = read_weights(tmp_path / "w.safetensors")
    assert weights.settings == {"depth": 2} and weights.stored["a"].dtype == np.int8
    np.testing.assert_allclose(weights["a"], arrays["a"], atol=0.02)
    np.testing.assert_allclose(weights["b"], arrays["b"], atol=0.002)


def test_wrong_weights_are_named(tmp_path):
    def use(folder):
        hypocap.load(folder)(np.zeros((32, 32, 3), np.uint8), boxes=[[1, 1, 9, 20]])

    with pytest.raises(hypocap.HypocapError, match="no weights there"):
        use(tmp_path)
    path = tmp_path / "crop.safetensors"
    path.write_bytes((2**60).to_bytes(8, "little") + b"{}")
    with pytest.raises(hypocap.HypocapError, match="not a file of hypocap's weights"):
        use(tmp_path)
    save_file({"x": np.zeros(1)}, path)
    with pytest.raises(hypocap.HypocapError, match="not a file of hypocap's weights"):
        use(tmp_path)
    settings = read_weights(SHIPPED / "crop.safetensors").settings
    for changes in ({}, {"lifter_width": 10**6}):
        save_weights(path, {"x": np.zeros(1)}, settings | changes)
        with pytest.raises(hypocap.HypocapError, match="not weights of the crop network"):
            use(tmp_path)
