"""The stages of training. Each leaves a network's weights in its folder, which the next can start from."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate import PartialState

from hypocap.datasets.labelled import Labelled
from hypocap.errors import HypocapError
from hypocap.networks.catalogue import build, restore
from hypocap.networks.weights import SHIPPED, read_weights, save_weights
from hypocap.pipeline.runtime import Runtime
from hypocap.training.loop import Objective, Schedule, train
from hypocap.training.material import Material
from hypocap.training.pretrained import load_blazepose, load_dinov2
from hypocap.training.trunks import MakeBatch, cache_trunks


@dataclass(frozen=True)
class Job:
    data: Path | None
    """The folder that holds train/. Without it, the crop networks learn from `more` alone."""
    out: Path
    schedule: Schedule
    start: Path | None = None
    """A folder of weights to go on from; without it, the shipped ones."""
    batch: int | None = None
    clips: int = 300
    """How many clips the queries learn from."""
    more: Sequence[tuple[Labelled, float]] = ()
    changes: dict[str, Any] = field(default_factory=dict)
    """Settings of the network that differ from those stored with its weights."""
    cached: int = 0
    """If not 0, the pretrained trunks stay as they are, and run only once, on this many batches."""
    frozen: Sequence[str] = ()
    """Parts of the network that do not learn."""
    fresh: Sequence[str] = ()
    """Parts of the network that start untrained."""
    report: Callable[[str], None] = print

    def __post_init__(self) -> None:
        schedule = self.schedule
        if (
            min(schedule.steps, schedule.workers, schedule.seed, schedule.accumulate - 1, self.batch_size - 1)
            < 0
        ):
            raise HypocapError(
                "steps, workers and seed cannot be negative, and a step needs at least one crop"
            )

    @property
    def batch_size(self) -> int:
        return self.batch or (320 if torch.cuda.is_available() else 16)


def parse_settings(assignments: Sequence[str]) -> dict[str, Any]:
    """Read NAME=VALUE pairs, whose values are JSON."""
    try:
        return {name: json.loads(value) for name, value in (pair.split("=", 1) for pair in assignments)}
    except ValueError as error:
        raise HypocapError(
            f"a setting is NAME=VALUE with a JSON value, not {' '.join(assignments)}"
        ) from error


def convert_pretrained(blazepose: Path, out: Path) -> None:
    """Write untrained networks whose trunks hold DINOv2's and BlazePose's weights."""
    torch.manual_seed(0)
    for name, size in (("crop", "heavy"), ("motion", "full")):
        network = build(name)
        load_blazepose(network.encoder.blazepose, blazepose / f"pose_landmark_{size}.tflite")
        load_dinov2(network.encoder.vit)
        store(name, network, out)


def train_glance(job: Job) -> None:
    from hypocap.training.crop_batches import CropBatches
    from hypocap.training.glance_objective import GlanceObjective

    rendered = max(job.batch_size // 8, 1)
    real = max(job.batch_size - rendered, 1)
    batches = CropBatches(Material(job.data, job.more), real, rendered, job.schedule.seed)
    run("crop", GlanceObjective(starting_point("crop", job)), batches, job)


def train_lifter(job: Job) -> None:
    """MotionNet, if its weights are there too, gets a copy."""
    from hypocap.training.pose_objective import LifterObjective

    network = starting_point("crop", job)
    run("crop", LifterObjective(network), _sketches(job, 128), job)
    if PartialState().is_main_process and ((job.start or SHIPPED) / "motion.safetensors").is_file():
        width = {"lifter_width": network.settings.lifter_width}
        motion = starting_point("motion", replace(job, changes=width, frozen=(), fresh=()))
        averaged = restore("crop", read_weights(job.out / "crop.safetensors"))
        motion.lifter.load_state_dict(averaged.lifter.state_dict())
        store("motion", motion, job.out)


def train_poses(job: Job) -> None:
    from hypocap.training.pose_objective import PoseObjective

    run("crop", PoseObjective(starting_point("crop", job)), _sketches(job, 80), job)


def _sketches(job: Job, usual_count: int) -> MakeBatch:
    from hypocap.training.crop_batches import sketches

    poses, seed = Material(job.data).poses, job.schedule.seed
    return lambda index: sketches(poses, np.random.default_rng([seed, index]), job.batch or usual_count)


def train_crop(job: Job) -> None:
    from hypocap.training.crop_batches import CropBatches
    from hypocap.training.crop_objective import CropObjective

    network, half = starting_point("crop", job), max(job.batch_size // 2, 1)
    batches = CropBatches(Material(job.data, job.more), half, half, job.schedule.seed)
    run("crop", CropObjective(_compiled(network)), batches, job)


def train_finder(job: Job) -> None:
    from hypocap.training.frame_batches import FrameBatches
    from hypocap.training.frame_objective import FrameObjective

    pairs = max(job.batch_size // 10, 2)
    batches = FrameBatches(
        Material(job.data, job.more), pairs - pairs // 3, max(pairs // 3, 1), job.schedule.seed
    )
    run("motion", FrameObjective(_compiled(starting_point("motion", job))), batches, job)


def train_queries(job: Job) -> None:
    """Record the finder's sightings in `job.out`, unless they are there, and train the queries on them."""
    from hypocap.training.query_objective import QueryBatches, QueryObjective
    from hypocap.training.sightings import record_sightings

    network, path, schedule = starting_point("motion", job), job.out / "sightings.npz", job.schedule
    if not path.exists():
        runtime, material = Runtime(job.start), Material(job.data)
        record_sightings(runtime, material, job.clips, schedule.seed, schedule.workers, path, job.report)
    run("motion", QueryObjective(network), QueryBatches(path, job.batch or 12, schedule.seed), job)


def starting_point(name: str, job: Job) -> Any:
    """Return the network with its stored weights. Parts that they lack stay untrained."""
    path = (job.start or SHIPPED) / f"{name}.safetensors"
    if not path.is_file():
        raise HypocapError(f"{path}: no weights to start from")
    weights = read_weights(path)
    torch.manual_seed(job.schedule.seed)
    if unknown := job.changes.keys() - weights.settings.keys():
        raise HypocapError(f"there is no setting {min(unknown)}; there are {', '.join(weights.settings)}")
    network = build(name, weights.settings | job.changes)
    shapes = {key: tensor.shape for key, tensor in network.state_dict().items()}
    fitting = {
        key: torch.from_numpy(array)
        for key, array in weights.arrays().items()
        if array.shape == shapes.get(key) and key.split(".")[0] not in job.fresh
    }
    network.load_state_dict(fitting, strict=False)
    parts = dict(network.named_children())
    if unknown := {*job.frozen, *job.fresh} - parts.keys():
        raise HypocapError(f"there is no part {min(unknown)}; there are {', '.join(parts)}")
    for part in job.frozen:
        parts[part].requires_grad_(False)
    return network


def _compiled(network: Any) -> Any:
    """On a GPU, fuse the transformer's blocks. They are alike, so one compilation serves all."""
    if torch.cuda.is_available():
        for block in network.encoder.vit.blocks:
            block.compile(dynamic=False)
    return network


def run(name: str, objective: Objective, batches: MakeBatch, job: Job) -> None:
    if job.cached:
        batches = cache_trunks(objective.network, batches, job.cached, job.out / "cache", job.report)
    train(
        objective, batches, job.schedule, job.out, lambda network: store(name, network, job.out), job.report
    )


def store(name: str, network: Any, folder: Path) -> None:
    arrays = {key: tensor.detach().cpu().numpy() for key, tensor in network.state_dict().items()}
    save_weights(folder / f"{name}.safetensors", arrays, asdict(network.settings))
