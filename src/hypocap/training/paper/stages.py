"""The stages of the paper presets. Without weights to start from, each begins with random ones."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState

from hypocap.errors import HypocapError
from hypocap.networks.catalogue import build, restore
from hypocap.networks.paper import motions, scorehypo
from hypocap.networks.weights import read_weights
from hypocap.training.loop import Schedule
from hypocap.training.material import Material
from hypocap.training.paper.clips import ClipBatches, paper_clips
from hypocap.training.paper.crops import PaperCrops
from hypocap.training.paper.motions import MotionsObjective
from hypocap.training.paper.scorehypo import HypoNetObjective, ScoreNetObjective
from hypocap.training.stages import Job, run, starting_point, store
from hypocap.training.statistics import pose_prior

EPOCHS = 50
HYPONET_HALVINGS, SCORENET_HALVINGS = (20 / EPOCHS, 30 / EPOCHS, 40 / EPOCHS), (0.5,)
KEPT_EPOCHS = (8, 15, 30)
"""These HypoNets and the last one draw ScoreNet's candidates."""
_SETTINGS = {"crop": scorehypo.Settings, "motion": motions.Settings}


def train_hyponet(job: Job) -> None:
    network, material = _starting_point("crop", job), Material(job.data, job.more)
    prior = {name: torch.from_numpy(array) for name, array in pose_prior(material.poses).items()}
    network.load_state_dict(prior, strict=False)

    def keep(progress: float) -> None:
        for epoch in KEPT_EPOCHS:
            due = progress >= epoch / EPOCHS and not _kept(job.out, epoch).exists()
            if due and PartialState().is_main_process:
                store("crop", network, _kept(job.out, epoch).parent)

    batches = PaperCrops(material, job.batch_size, job.schedule.seed, network.settings.crop_px)
    run(
        "crop",
        HypoNetObjective(network, keep),
        batches,
        replace(job, schedule=published(job.schedule, HYPONET_HALVINGS)),
    )


def train_scorenet(job: Job) -> None:
    """Rank the samples of the HypoNets in `job.start`. The last one stands in for any that is not there."""
    network = _starting_point("crop", job)
    paths = [job.start and _kept(job.start, epoch) for epoch in KEPT_EPOCHS]
    kept = [restore("crop", read_weights(path)).hyponet for path in paths if path and path.is_file()]
    job.report(f"candidates come from the starting HypoNet and {len(kept)} earlier ones")
    generators = kept + [network.hyponet] * (1 + len(KEPT_EPOCHS) - len(kept))
    material, count = Material(job.data, job.more), job.batch or job.batch_size // 2
    batches = PaperCrops(material, count, job.schedule.seed, network.settings.crop_px)
    run(
        "crop",
        ScoreNetObjective(network, generators),
        batches,
        replace(job, schedule=published(job.schedule, SCORENET_HALVINGS)),
    )


def train_motions(job: Job) -> None:
    """`job.batch` counts clips."""
    if job.more:
        raise HypocapError("paper-motions learns from generated clips alone, so it takes no further datasets")
    network = _starting_point("motion", job)
    clips = paper_clips(Material(job.data), network.settings)
    run("motion", MotionsObjective(network), ClipBatches(clips, job.batch or 2, job.schedule.seed), job)


def published(schedule: Schedule, halvings: tuple[float, ...]) -> Schedule:
    """Give a schedule ScoreHypo's optimiser: plain Adam, clipping, and a weight average of 0.9999."""
    return replace(
        schedule,
        halvings=halvings,
        warmup_steps=1,
        weight_decay=0,
        max_norm=1,
        betas=(0.9, 0.999),
        averaging=1e-4,
    )


def _kept(folder: Path, epoch: int) -> Path:
    return folder / f"epoch{epoch:02}" / "crop.safetensors"


def _starting_point(name: str, job: Job) -> Any:
    known = asdict(_SETTINGS[name]())
    if unknown := job.changes.keys() - known.keys():
        raise HypocapError(f"there is no setting {min(unknown)}; there are {', '.join(known)}")
    if job.start is None:
        torch.manual_seed(job.schedule.seed)
        return build(name, known | job.changes)
    network = starting_point(name, job)
    if not isinstance(network.settings, _SETTINGS[name]):
        raise HypocapError(f"{job.start}: these weights are not of the paper preset")
    return network
