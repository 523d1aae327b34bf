"""The training loop: resumable, on one device or, under `accelerate launch`, on several."""

import copy
import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate import Accelerator
from accelerate.utils import DistributedDataParallelKwargs, gather_object
from torch import Tensor, nn
from torch.utils.data import DataLoader, Dataset

from hypocap.files import atomic

Batch = dict[str, Tensor]
_REPORT_STEPS, _AVERAGE_STEPS = 50, 4


class Objective(nn.Module):
    """A network and what it is trained for."""

    network: Any

    def forward(self, batch: Batch, progress: float) -> dict[str, Tensor]:
        """Return named losses, which are summed. `progress` runs from 0 to 1."""
        raise NotImplementedError

    def rate(self, name: str, parameter: Tensor) -> float:
        """Return the peak learning rate of one of the network's parameters."""
        return 1e-3

    def picture(self, batch: Batch) -> np.ndarray | None:
        """Return an RGB picture of what the network makes of a batch."""
        return None


@dataclass(frozen=True)
class Schedule:
    steps: int
    minutes: float | None = None
    """If set, the schedule is squeezed to end within this time, and the run is no longer repeatable."""
    rate: float = 1.0
    """Scales every learning rate."""
    warmup_steps: int = 200
    halvings: tuple[float, ...] = ()
    """The progress at which the rates halve. Without any, they fall linearly over the last 70%."""
    weight_decay: float = 0.05
    max_norm: float = 3.0
    betas: tuple[float, float] = (0.9, 0.98)
    averaging: float = 0.00125
    """How far the average of the weights moves towards them in a step, late in a run."""
    accumulate: int = 1
    """Batches a step on each process."""
    seed: int = 0
    workers: int = 0
    checkpoint_s: float = 300.0

    def factor(self, step: int, progress: float) -> float:
        decay = 0.5 ** sum(progress >= h for h in self.halvings) if self.halvings else (1.01 - progress) / 0.7
        return self.rate * min((step + 1) / self.warmup_steps, 1, decay)


@dataclass
class Position:
    step: int = 0
    spent_s: float = 0.0
    history: list[dict[str, float]] = field(default_factory=list)

    def progress(self, schedule: Schedule) -> float:
        timed = self.spent_s / (60 * schedule.minutes) if schedule.minutes else 0
        return max(self.step / schedule.steps if schedule.steps else 1, timed)


class _Batches(Dataset[Batch]):
    def __init__(self, make: Callable[[int], dict[str, np.ndarray]]) -> None:
        self.make = make

    def __getitem__(self, index: int) -> Batch:
        return {
            name: torch.from_numpy(np.ascontiguousarray(array)) for name, array in self.make(index).items()
        }


def train(
    objective: Objective,
    make_batch: Callable[[int], dict[str, np.ndarray]],
    schedule: Schedule,
    folder: Path,
    save: Callable[[Any], None],
    report: Callable[[str], None] = print,
) -> None:
    """Train, or go on from the checkpoint in `folder`, giving `save` the averaged network now and then.

    Batch i depends on i alone, as does the randomness of its losses. So a resumed run repeats an unbroken
    one, and two processes repeat one that accumulates two batches.
    """
    accelerator = Accelerator(kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)])
    device, on_gpu = accelerator.device, accelerator.device.type == "cuda"
    torch.backends.cudnn.benchmark = torch.backends.cuda.matmul.allow_tf32 = True
    objective.to(device).train()
    network, average = objective.network, copy.deepcopy(objective.network).eval()
    optimiser = _optimiser(objective, schedule)
    position, checkpoint = Position(), folder / "checkpoint.pt"
    parts = {"network": network, "average": average, "optimiser": optimiser}
    if checkpoint.exists():
        stored = torch.load(checkpoint, map_location=device)
        for name, part in parts.items():
            part.load_state_dict(stored[name])
        position = Position(**stored["position"])
        report(f"resuming at step {position.step}")
    wrapped = accelerator.prepare_model(objective)

    def numbers() -> Iterator[int]:
        first = position.step * schedule.accumulate * accelerator.num_processes
        return count(first + accelerator.process_index, accelerator.num_processes)

    def store(batch: Batch | None) -> None:
        if accelerator.is_main_process:
            for averaged, live in zip(average.buffers(), network.buffers(), strict=True):
                averaged.copy_(live)  # Batch normalisation's statistics are averages already.
            with atomic(checkpoint) as partial:
                torch.save(
                    {name: part.state_dict() for name, part in parts.items()} | {"position": vars(position)},
                    partial,
                )
            save(average)
            _draw(objective, batch, position.history, folder)

    loader = DataLoader(
        _Batches(make_batch), None, sampler=numbers(), num_workers=schedule.workers, pin_memory=on_gpu
    )
    batches, batch = zip(numbers(), loader, strict=False), None
    totals: dict[str, list[Tensor]] = {}
    stored_at, waited_s = time.monotonic(), 0.0
    # Every process follows the first one's clock, so that all stop at the same step.
    while (progress := gather_object([position.progress(schedule)])[0]) < 1:
        began = time.monotonic()
        for _ in range(schedule.accumulate):
            asked = time.monotonic()
            number, batch = next(batches)
            waited_s += time.monotonic() - asked
            batch = {name: tensor.to(device, non_blocking=True) for name, tensor in batch.items()}
            torch.manual_seed(schedule.seed << 32 | number)
            with torch.autocast(device.type, torch.bfloat16, enabled=on_gpu, cache_enabled=False):
                losses = wrapped(batch, progress)
            (torch.stack([loss.float() for loss in losses.values()]).sum() / schedule.accumulate).backward()
            for name, loss in losses.items():
                totals.setdefault(name, []).append(loss.detach().float())
        totals.setdefault("gradient", []).append(_update(optimiser, schedule, position.step, progress))
        position.step += 1
        if position.step % _AVERAGE_STEPS == 0 or position.step < 100:
            share = max(_AVERAGE_STEPS * schedule.averaging, 40 / (position.step + 39))
            torch._foreach_lerp_(
                [p.data for p in average.parameters()], [p.data for p in network.parameters()], share
            )
        position.spent_s += time.monotonic() - began
        if position.step % _REPORT_STEPS == 0 or position.step in (1, 10):
            means = {name: torch.stack(values).nanmean().item() for name, values in totals.items()}
            position.history.append({"step": position.step} | means)
            if accelerator.is_main_process:
                spent = f"{position.spent_s:.0f} s, {waited_s:.0f} s of it for data"
                when = f"step {position.step} ({progress:.0%}, {spent})"
                report(" ".join([when, *(f"{name} {value:.3f}" for name, value in means.items())]))
            totals.clear()
        if time.monotonic() - stored_at > schedule.checkpoint_s:
            store(batch)
            stored_at = time.monotonic()
    store(batch)
    accelerator.end_training()


def _optimiser(objective: Objective, schedule: Schedule) -> torch.optim.AdamW:
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for name, parameter in objective.network.named_parameters():
        if parameter.requires_grad:
            decay = schedule.weight_decay * (parameter.ndim > 1 and name.endswith("weight"))
            groups.setdefault((objective.rate(name, parameter), decay), []).append(parameter)
    settings = [
        {"params": members, "peak": rate, "weight_decay": decay} for (rate, decay), members in groups.items()
    ]
    return torch.optim.AdamW(settings, betas=schedule.betas, fused=True)


def _update(optimiser: Any, schedule: Schedule, step: int, progress: float) -> Tensor:
    """Take one step, unless the gradient is not finite, and return its norm."""
    for group in optimiser.param_groups:
        group["lr"] = group["peak"] * schedule.factor(step, progress)
    parameters = [parameter for group in optimiser.param_groups for parameter in group["params"]]
    norm = nn.utils.clip_grad_norm_(parameters, schedule.max_norm)
    optimiser.found_inf = (
        ~norm.isfinite()
    ).float()  # The fused optimiser reads this without waiting for the GPU.
    optimiser.step()
    optimiser.zero_grad()
    return norm


def _draw(objective: Objective, batch: Batch | None, history: list[dict[str, float]], folder: Path) -> None:
    """Write the losses as JSON and as curves, and a picture of the latest batch."""
    from matplotlib.figure import Figure
    from PIL import Image

    if batch is None or not history:
        return
    (folder / "losses.json").write_text(json.dumps(history))
    names = [name for name in history[-1] if name != "step"]
    figure = Figure(figsize=(12, 2.2 * (rows := -(-len(names) // 4))), layout="constrained")
    for index, name in enumerate(names):
        axes = figure.add_subplot(rows, 4, index + 1, title=name)
        axes.plot(*np.array([(entry["step"], entry[name]) for entry in history if name in entry]).T)
    figure.savefig(folder / "curves.png")
    with torch.no_grad(), torch.compiler.set_stance("force_eager"):
        picture = objective.eval().picture(batch)
    objective.train()
    if picture is not None:
        Image.fromarray(picture).save(folder / "samples.png")
