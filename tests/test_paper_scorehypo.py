"""ScoreHypo's paper preset: its sizes, graph, sampler, conversions and losses."""

import itertools

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from made_motions import walk

from hypocap.body.model import default_body
from hypocap.body.points import COCO_POINTS, named
from hypocap.errors import HypocapError
from hypocap.networks.diffusion import denoise
from hypocap.networks.paper import poses
from hypocap.networks.paper.blocks import PlacedBlock, cell_sinusoids, sinusoids
from hypocap.networks.paper.scorehypo import PaperNetworks, Settings, ddim_steps
from hypocap.synth.portraits import Portraits
from hypocap.synth.poses import PoseBank
from hypocap.training.crop_batches import shot_states
from hypocap.training.paper.scorehypo import squared_error, summed_rank_loss

SMALL = {"crop_px": (64, 64), "hrnet_width": 3, "hrnet_exchanges": (1, 1, 1), "hrnet_blocks": 1, "width": 32}


def small(**changes):
    torch.manual_seed(0)
    return PaperNetworks(Settings(**SMALL | {"depth": 1} | changes)).eval().requires_grad_(False)


@pytest.fixture(scope="module")
def people():
    shots = Portraits(PoseBank.of(walk()[0])).cast(np.random.default_rng(0), 32)
    state, tan_half = map(torch.tensor, shot_states(shots))
    return state[:, None], tan_half, torch.tensor(shots.shape), shots


def test_the_full_size_has_the_published_number_of_parameters():
    with torch.device("meta"):
        network = PaperNetworks(Settings())
    assert sum(p.numel() for p in network.parameters()) == pytest.approx(234e6, rel=0.01)


def test_hops_follow_the_skeleton():
    (knee, ankle, foot), toe = named("left_knee left_ankle left_foot"), 27
    near, twist = poses.within(1), lambda joint: poses.JOINTS + joint - 1
    assert near[ankle, : poses.JOINTS].nonzero().flatten().tolist() == [knee, ankle, foot]
    assert near[twist(foot), : poses.JOINTS].nonzero().flatten().tolist() == [ankle, foot, toe]
    assert near[twist(foot), twist(ankle)] and torch.equal(near, near.T)
    assert poses.within(2)[knee, foot] and not poses.within(2)[knee, toe]


def test_the_steps_are_ddim():
    signal = np.cumprod(1 - np.linspace(1e-4, 0.02, 1000))
    start = x = torch.linspace(-2, 2, 9, dtype=torch.float64)

    def network(x, time):
        return (x + time).sin()

    for time, after in zip((999, 666, 333, 0), (signal[666], signal[333], signal[0], 1), strict=True):
        clean = (x - (1 - signal[time]) ** 0.5 * network(x, time)) / signal[time] ** 0.5
        x = after**0.5 * clean + (1 - after) ** 0.5 * network(x, time)
    torch.testing.assert_close(denoise(start, network, ddim_steps()), x)


def test_places_reach_queries_and_keys_but_not_values():
    places, x = sinusoids(torch.arange(5), 16), torch.randn(5, 16, generator=torch.manual_seed(0))
    layer = PlacedBlock(places, cell_sinusoids(2, 2, 16), 0).qkv
    placed, plain = (F.linear(given, layer.weight, layer.bias) for given in (x + places, x))
    torch.testing.assert_close(layer(x), torch.cat([placed[:, :32], plain[:, 32:]], 1))


def test_poses_hold_true_depths_and_convert_back(people):
    state, tan_half, shape, shots = people
    converter = poses.Converter()
    pose = converter.to_poses(state, tan_half, shape)
    depth_m = default_body().skeleton(shots.rotations, shots.shape, shots.translation).joints[:, :22, 2]
    np.testing.assert_allclose(poses.split(pose)[0][:, 0, :22, 2], depth_m - depth_m[:, :1], atol=1e-3)
    back = converter.to_states(pose, tan_half, shape)
    torch.testing.assert_close(back[:, :, :24, :2], state[:, :, :24, :2], atol=1e-3, rtol=0)
    assert (back - state)[..., 3].abs().max() < 0.1
    assert (back - state)[:, :, COCO_POINTS, :3].norm(dim=-1).mean() < 0.015


def test_keypoints_label_only_the_limbs(people):
    state, tan_half, shape, _ = people
    converter = poses.Converter()
    partial = converter.from_keypoints(state[:, 0, COCO_POINTS, :3], tan_half)
    assert (partial.isfinite().sum(1) == 36).all()
    assert (partial - converter.to_poses(state, tan_half, shape)[:, 0]).abs().nanmean() < 0.02


def test_twist_features_are_read_at_x_then_y():
    across = torch.linspace(-1, 1, 33)[1::2].expand(16, 16)
    places = torch.rand(1, 1, poses.JOINTS, 2, generator=torch.manual_seed(0)) - 0.5
    picked = small().hyponet.pick(torch.stack([across, across.T])[None], places)
    ankle, knee = named("left_ankle left_knee")
    torch.testing.assert_close(picked[0, 0, poses.JOINTS + ankle - 1], places[0, 0, [ankle, knee]].mean(0))


@pytest.mark.parametrize(("switch", "unread"), [("global_feature", "cells"), ("local_feature", "local")])
def test_an_ablation_ignores_its_feature(switch, unread):
    for on in (True, False):
        scorenet = small(**{switch: on}).scorenet
        given = {
            "poses": torch.rand(1, 3, 133),
            "local": torch.rand(1, 16, 16, 16),
            "cells": torch.rand(1, 4, 32),
        }
        assert torch.equal(scorenet(**given), scorenet(**given | {unread: -given[unread]})) != on


def test_a_score_does_not_depend_on_the_other_hypotheses(people):
    network, states = small(), people[0].transpose(0, 1)
    centre, scale, _, _, *features = network.encode(torch.randint(256, (1, 64, 64, 3)).byte(), people[1][:1])
    (together,), (alone,) = (network.score(s, centre, scale, *features) for s in (states, states[:, 5:6]))
    torch.testing.assert_close(together[:, 5:6], alone, atol=1e-4, rtol=0)


def test_losses_are_sums_over_known_numbers_and_distinct_pairs():
    assert squared_error(torch.ones(2, 2), torch.tensor([[3, torch.nan], [0, 0]])) == 3
    scores, errors = torch.randn(2, 1, 15, generator=torch.manual_seed(0))
    pairs = itertools.permutations(range(15), 2)
    nats = sum(F.softplus(scores[0, n] - scores[0, m]) for m, n in pairs if errors[0, m] < errors[0, n])
    torch.testing.assert_close(summed_rank_loss(scores, errors), nats)


@pytest.mark.parametrize(
    "change", [{"crop_px": [100, 100]}, {"width": 0}, {"local_feature": 1}, {"depth": "6"}]
)
def test_impossible_settings_are_named(change):
    with pytest.raises(HypocapError, match=next(iter(change))):
        Settings(**change)
