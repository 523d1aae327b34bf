"""ScoreNet's candidates, their true errors, and the pairwise ranking loss."""

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from hypocap.body.kinematics import inverse_kinematics
from hypocap.body.model import default_body, forward_kinematics, joint_transforms, skin
from hypocap.body.points import PARTS, POINTS, named, rest_points, state_to_points, swap_sides
from hypocap.body.skeleton import BODY_JOINTS
from hypocap.geometry.arrays import indices, like
from hypocap.networks.layers import full_precision

_PART_OF_POINT = tuple(next(i for i, part in enumerate(PARTS) if point in part) for point in range(POINTS))
_HIPS = named("coco_*_hip")
_VERTICES = 96


def rank_loss(scores: Tensor, errors: Tensor) -> Tensor:
    """The paper's loss: each pair's difference of scores (B, M) is the logit that the first is better."""
    better = ((errors[:, None] - errors[:, :, None]).sign() + 1) / 2
    return F.binary_cross_entropy_with_logits(scores[:, :, None] - scores[:, None], better)


def spoiled(states: Tensor) -> Tensor:
    """Give states (B, M, 41, 4) other methods' faults: swapped sides, flipped depth, and limbs astray."""

    def parts(chance: float, owners: tuple[int, ...] = tuple(range(len(PARTS)))) -> Tensor:
        chosen = torch.rand(*states.shape[:2], len(PARTS), device=states.device) < chance
        return chosen[..., indices(tuple(owners[part] for part in _PART_OF_POINT), states), None]

    whole = (0,) * len(PARTS)
    states = torch.where(parts(0.08, (0, 1, 2, 2, 4, 4)) ^ parts(0.08, whole), swap_sides(states), states)
    states = torch.where(parts(0.1) ^ parts(0.08, whole), states * like((1, 1, -1, -1), states), states)
    size = 0.08 * torch.rand_like(states[:, :, :1, :1]) ** 2 * like((1, 1, 2, 5), states)
    astray = torch.randn_like(states[:, :, : len(PARTS)])[:, :, indices(_PART_OF_POINT, states)]
    return states + size * (astray + 0.5 * torch.randn_like(states))


def joint_errors(states: Tensor, truth: Tensor, weights: Tensor) -> Tensor:
    """Return (B, M): the weighted mean distance of points, with depth counted from the hips."""
    miss = states[..., :3] - truth[:, None, :, :3]
    depth = miss[..., 2] - miss[:, :, indices(_HIPS, miss), 2].mean(-1, keepdim=True)
    return ((miss[..., :2].square().sum(-1) + depth.square()).sqrt() * weights[:, None]).mean(-1)


class Surface(nn.Module):
    """A few of the mean body's vertices, posed from states by inverse kinematics."""

    def __init__(self) -> None:
        super().__init__()
        body = default_body()
        bodily = body.outline.weights[:, :BODY_JOINTS].sum(1) > 0.999
        sparse = body.outline.subset(np.random.default_rng(0).permutation(np.flatnonzero(bodily))[:_VERTICES])
        self.parents = body.parents[:BODY_JOINTS]
        self.points = nn.Buffer(torch.tensor(rest_points(body)[0])[None])
        self.template = nn.Buffer(torch.tensor(sparse.template))
        self.weights = nn.Buffer(torch.tensor(sparse.weights[:, :BODY_JOINTS]))

    def errors(self, states: Tensor, truth: Tensor, tan_half: Tensor) -> Tensor:
        """Return (B, M): each hypothesis's mean vertex error, in metres from the pelvis."""
        with full_precision(states):
            states = torch.cat([truth[:, None], states], 1)
            points, joints = (
                state_to_points(states, tan_half[:, None]).flatten(0, 1),
                self.points[:, :BODY_JOINTS],
            )
            local = inverse_kinematics(
                points, states.flatten(0, 1)[:, :BODY_JOINTS, 3], self.points, self.parents
            )
            transforms = joint_transforms(*forward_kinematics(local, joints, self.parents), joints)
            vertices = skin(self.template.expand(len(local), -1, -1), self.weights, transforms)
            vertices = vertices.unflatten(0, states.shape[:2])
            return (vertices[:, 1:] - vertices[:, :1]).norm(dim=-1).mean(-1)
