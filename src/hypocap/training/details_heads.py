"""Trains a head from landmarks to a pose. No picture is drawn here, so it takes a minute on one core."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from hypocap.body.hands import MAX_JAW_RAD, sample_angles, sample_faces
from hypocap.evaluation.calibration import COVERAGE
from hypocap.geometry.rotations import rotvec_to_matrix
from hypocap.networks.details import PoseHead
from hypocap.networks.details_contract import CLUES
from hypocap.training.details_examples import Examples, points_of_angles

_BATCH = 192
_HELD_OUT = 0.12


@dataclass(frozen=True)
class Task:
    """What differs between hands and faces. Each function takes values (N, V)."""

    sample: Callable[[np.random.Generator, int], np.ndarray]
    linearised: Callable[[np.ndarray], np.ndarray]
    """Quantities that landmarks follow nearly linearly."""
    loss: Callable[[Tensor, Tensor], Tensor]
    joint_errors: Callable[[Tensor], Tensor]
    """From the errors in the values to those of the joints that have a spread, in radians."""
    steps: int
    varied: float
    """The share of examples that are given another pose."""
    noise: float
    """Added to each feature, in its standard deviations."""


@dataclass(frozen=True)
class Pool:
    examples: Examples
    slopes: np.ndarray
    """The linear map from a change in the linearised pose to the change in the features."""
    varied: float


def _hand_loss(angles: Tensor, truth: Tensor) -> Tensor:
    misses_m = (points_of_angles(angles) - points_of_angles(truth)).norm(dim=-1)
    return 30 * misses_m.mean() + (angles - truth).abs().mean()


def _finger_errors(errors: Tensor) -> Tensor:
    errors = errors.reshape(-1, 5, 4)
    return torch.cat([errors[..., :2].norm(dim=-1, keepdim=True), errors[..., 2:].abs()], -1).flatten(1)


def _face_values(rng: np.random.Generator, count: int) -> np.ndarray:
    jaw, expression = sample_faces(rng, count)
    return np.column_stack([jaw[:, 0], expression])


def _face_loss(values: Tensor, truth: Tensor) -> Tensor:
    jaw = F.smooth_l1_loss(values[:, 0] / MAX_JAW_RAD, truth[:, 0] / MAX_JAW_RAD, beta=0.25)
    return 2 * jaw + 8 * F.smooth_l1_loss(values[:, 1:], truth[:, 1:], beta=0.25)


HANDS = Task(
    lambda rng, count: sample_angles(rng, count).reshape(count, -1),
    lambda angles: points_of_angles(angles).reshape(len(angles), -1),
    _hand_loss,
    _finger_errors,
    steps=2000,
    varied=0.4,
    noise=0.5,
)
FACES = Task(_face_values, np.asarray, _face_loss, lambda e: e[:, :1].abs(), steps=2500, varied=0, noise=0.3)


def response(task: Task, examples: Examples) -> np.ndarray:
    """Return a pool's `slopes`, by regression."""
    pose = task.linearised(examples.values)
    pose = pose - pose.mean(0)
    gram = pose.T @ pose
    ridge = 0.01 * np.trace(gram) / len(gram) * np.eye(len(gram))
    slopes = np.linalg.solve(gram + ridge, pose.T @ examples.features)
    slopes[:, -CLUES:] = 0
    return slopes.astype(np.float32)


def fit(head: PoseHead, task: Task, drawn: Examples, rng: np.random.Generator, *others: Pool) -> None:
    """Train on the examples as they are and with other poses, then calibrate the spreads on some held out.

    Giving an example another pose keeps its subject, its view and the landmark network's mistakes. So one
    neutral face from a real photo teaches every expression of that face.
    """
    held_out, drawn = drawn[: int(_HELD_OUT * len(drawn))], drawn[int(_HELD_OUT * len(drawn)) :]
    pools = [Pool(drawn, response(task, drawn), task.varied), *others]
    head.centre.copy_(torch.from_numpy(drawn.features.mean(0)))
    head.scale.copy_(torch.from_numpy(drawn.features.std(0) + 0.01))
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=task.steps, pct_start=0.1)
    for _ in range(task.steps):
        batch = Examples.join([_draw(rng, task, pool, _BATCH // len(pools)) for pool in pools])
        batch.features[:] += task.noise * head.scale.numpy() * rng.standard_normal(batch.features.shape)
        loss, errors, spreads = _assess(head, task, batch)
        excess = errors.detach() - spreads
        pinball = torch.maximum(COVERAGE * excess, (COVERAGE - 1) * excess)
        optimiser.zero_grad()
        (loss + errors[:, 0].nanmean() + 2 * pinball.nanmean()).backward()
        for weight in head.parameters():  # An angle of exactly 0 has no gradient.
            torch.as_tensor(weight.grad).nan_to_num_(0)
        optimiser.step()
        schedule.step()
    with torch.no_grad():
        _, errors, spreads = _assess(head, task, held_out)
        head.calibration.copy_((errors / spreads).quantile(COVERAGE, 0))


def _draw(rng: np.random.Generator, task: Task, pool: Pool, count: int) -> Examples:
    examples = pool.examples[rng.integers(len(pool.examples), size=count)]
    changed = rng.random((count, 1)) < pool.varied
    values = np.where(changed, task.sample(rng, count), examples.values).astype(np.float32)
    features = examples.features + (task.linearised(values) - task.linearised(examples.values)) @ pool.slopes
    return Examples(features, values, examples.turn)


def _assess(head: PoseHead, task: Task, examples: Examples) -> tuple[Tensor, Tensor, Tensor]:
    """Return the loss on the values, and each joint's error and spread; an unknown turn's error is NaN."""
    values, rotvec, spreads = head(torch.from_numpy(examples.features))
    truth, turn = torch.from_numpy(examples.values), torch.from_numpy(examples.turn)
    chord = (rotvec_to_matrix(rotvec) - turn.nan_to_num()).flatten(1).norm(dim=1) / 8**0.5
    turn_error = torch.where(turn[:, 0, 0].isnan(), torch.nan, 2 * chord.clamp(max=0.99).asin())
    errors = torch.cat([turn_error[:, None], task.joint_errors(values - truth)], 1)
    return task.loss(values, truth), errors, spreads
