"""Losses on states, and the lifter's training without pictures."""

import torch
from torch import Tensor

from hypocap.body.points import COCO_POINTS, POINTS, TIP_ROOTS, TIPS, named
from hypocap.body.skeleton import KEYPOINTS, MIRRORED_KEYPOINTS
from hypocap.geometry.arrays import indices, like
from hypocap.geometry.crops import CROP_ASPECT
from hypocap.networks.layers import full_precision
from hypocap.networks.lifter import Lifter

_VIEWS = 4  # Each sketch is seen with this many sets of mistakes.
_LIMB_OF_KEYPOINT = (0,) * 5 + (1,) * 6 + (2,) * 2 + (3,) * 4
_SWAP_CHANCE = (0.005, 0.01, 0.005, 0.03)

_HAND, _FOOT = "{0}_wrist {0}_middle1 coco_{0}_wrist", "{0}_ankle {0}_foot coco_{0}_ankle"
_FOREARM, _SHANK = _HAND + " {0}_elbow coco_{0}_elbow", _FOOT + " {0}_knee coco_{0}_knee"
_ARM, _LEG = _FOREARM + " {0}_shoulder coco_{0}_shoulder", _SHANK + " {0}_hip coco_{0}_hip"
# A span, the points that move when it grows, and the mean and deviation of its growth. The body's shapes
# hardly vary these proportions, and its arms are short for an adult's.
_SPANS = (
    ("{0}_shoulder {0}_elbow", _FOREARM, 0.06, 0.055),
    ("{0}_elbow {0}_wrist", _HAND, 0.04, 0.05),
    ("{1}_shoulder {0}_shoulder", _ARM, 0.01, 0.035),
    ("{0}_hip {0}_knee", _SHANK, 0.0, 0.045),
    ("{0}_knee {0}_ankle", _FOOT, 0.0, 0.04),
    ("{1}_hip {0}_hip", "{0}_hip coco_{0}_hip", 0.02, 0.07),
    ("spine3 pelvis", _LEG, -0.02, 0.08),
)
_SIDES = (("left", "right"), ("right", "left"))
_STARTS, _ENDS = zip(*(named(span[0].format(*sides)) for span in _SPANS for sides in _SIDES), strict=True)
_MOVED = tuple(
    tuple(float(point in named(span[1].format(*sides))) for span in _SPANS for sides in _SIDES)
    for point in range(POINTS)
)


def weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    """Average, skipping whatever has no weight even if it is NaN."""
    weights = weights.expand_as(values)
    return (torch.where(weights > 0, values, 0) * weights).sum() / weights.sum().clamp(min=1e-6)


def laplace_loss(centre: Tensor, scale: Tensor, truth: Tensor, weights: Tensor) -> Tensor:
    """Fit the centre by its error, favouring what is predictable, and the scale by the likelihood."""
    error = (centre - truth.nan_to_num()).abs()
    misfit = 1.5 * error / scale.detach().clamp(min=0.02).sqrt()
    return weighted_mean(
        misfit + 0.1 * (error.detach() / scale + scale.log() + 4), weights * truth.isfinite()
    )


def nearness(state: Tensor) -> Tensor:
    """Return (..., 41, 1) weights that fall for points far outside the crop."""
    return state[..., :2].abs().amax(-1, keepdim=True).clamp(min=1) ** -2


def state_loss(centre: Tensor, scale: Tensor, state: Tensor, used: Tensor) -> Tensor:
    return 3 * laplace_loss(centre, scale, state, used * nearness(state) * like((1, 1, 2, 0.4), state))


def guessed(tan_half: Tensor) -> Tensor:
    """Disturb half of the fields of view, since users often do not know their focal length."""
    return tan_half * (0.3 * torch.randn_like(tan_half) * (torch.rand_like(tan_half) < 0.5)).exp()


def sketch_loss(lifter: Lifter, state: Tensor, tan_half: Tensor, blur: float) -> Tensor:
    """Train on states alone, from peaks with a typical error of `blur` crop units."""
    state, tan_half = reproportioned(state.repeat(_VIEWS, 1, 1)), guessed(tan_half.repeat(_VIEWS))
    centre, scale = lifter(mistaken(state, blur), tan_half, mistaken_tips(state, blur))
    return state_loss(centre, scale, state, lifter.used)


def reproportioned(state: Tensor) -> Tensor:
    """Vary the lengths of limbs as people and labellers do. Otherwise a long arm is read as a near one."""
    mean, deviation = like(tuple(span[2:] for span in _SPANS), state).T
    growth = mean + deviation * torch.randn(len(state), len(_SPANS), device=state.device)
    spans = (state[:, indices(_ENDS, state)] - state[:, indices(_STARTS, state)]) * like((1, 1, 1, 0), state)
    with full_precision(state):
        return state + like(_MOVED, state) @ (growth.repeat_interleave(2, 1)[..., None] * spans)


def mistaken_tips(state: Tensor, blur: float) -> Tensor:
    """Return tips as BlazePose might give them: a little off, sometimes astray, and often unseen."""
    tips, roots = (state[:, indices(points, state), :2] for points in (TIPS, TIP_ROOTS))
    reach = (tips - roots) * (1 + 0.15 * torch.randn_like(tips[:, :1, :1]))
    chance, each = torch.rand_like(tips[:, :1, :1]), torch.rand_like(tips[..., :1])
    sigma = blur * like(((0.7,),) * 2 + ((1,),) * 2, state) * (1.6 * each - 0.6).exp()
    astray = torch.rand_like(each) < 0.02 + 0.2 * each**2
    reach = torch.where(astray, 0.06 * torch.randn_like(reach), reach + sigma * torch.randn_like(reach))
    inside = (tips.abs() < like((CROP_ASPECT, 1), state)).all(-1, keepdim=True)
    seen = inside & (chance > 0.12) & (torch.rand_like(each) > 0.1)
    return torch.cat([reach, (1 - each**2 + 0.15 * torch.randn_like(each)).clamp(0, 1) * seen], -1)


def mistaken(state: Tensor, blur: float) -> Tensor:
    """Return peaks as heatmaps might give them: a little off, sometimes lost, sometimes on the wrong side."""
    uv, count = state[:, COCO_POINTS, :2], len(state)

    def uniform(*shape: int) -> Tensor:
        return torch.rand(count, *shape, device=state.device)

    def normal(*shape: int) -> Tensor:
        return torch.randn(count, *shape, device=state.device)

    swapped = (uniform(4) < like(_SWAP_CHANCE, uv))[:, indices(_LIMB_OF_KEYPOINT, uv)] | (uniform(1) < 0.008)
    swapped = (swapped ^ (uniform(KEYPOINTS) < torch.where(uniform(1) < 0.1, 0.15, 0.004)))[..., None]
    edge = like((CROP_ASPECT, 1), uv)
    outside = (uv.abs() > edge).any(-1, keepdim=True)
    lost = outside | (uniform(KEYPOINTS, 1) < torch.where(uniform(1, 1) < 0.2, 0.2, 0.01))
    sharpness = like(((0.6,),) * 5 + ((1,),) * 6 + ((1.4,),) * 2 + ((1,),) * 4, uv)
    sigma = blur * sharpness * (1.4 * uniform(1, 1) - 0.7 + 0.4 * normal(KEYPOINTS, 1)).exp()
    sigma = torch.where(lost, 0.08 + 0.2 * uniform(KEYPOINTS, 1), sigma)
    uv = torch.where(swapped, uv[:, indices(tuple(MIRRORED_KEYPOINTS), uv)], uv)
    uv = (uv.clamp(-edge, edge) + sigma * normal(KEYPOINTS, 2)).clamp(-edge, edge)
    sure = 0.95 / (1 + (sigma / (3 * blur)) ** 2) * (0.15 * normal(KEYPOINTS, 1) - 0.5 * swapped).exp()
    sure = sure * (0.7 + 0.4 * uniform(1, 1)) * torch.where(outside, uniform(KEYPOINTS, 1) ** 3, 1)
    return torch.cat([uv, sure.clamp(max=1)], -1)
