"""Train small versions of the paper presets on a small fixed set, and print their errors before and after.

Errors are given on the set itself and on as many unseen examples. It takes a few minutes on one core.
"""

import argparse
import copy
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from hypocap.geometry.boxes import iou
from hypocap.networks.paper import motions, scorehypo
from hypocap.networks.paper.poses import SIZE
from hypocap.training.loop import Batch, Objective, Schedule, train
from hypocap.training.material import Material
from hypocap.training.paper.clips import ClipBatches, paper_clips
from hypocap.training.paper.crops import PaperCrops
from hypocap.training.paper.motions import MotionsObjective, match
from hypocap.training.paper.scorehypo import HypoNetObjective, ScoreNetObjective
from hypocap.training.paper.stages import HYPONET_HALVINGS, SCORENET_HALVINGS, published
from hypocap.training.ranking import Surface

CROPS = scorehypo.Settings("paper", (64, 64), 6, (1, 1, 1), 1, width=64, depth=2, dropout=0.0)
MOTIONS = motions.Settings("paper", (112, 70), 4, 4, encoder_depth=1, width=64, depth=2, dropout=0.0)
RENDERED, CLIPS_A_BATCH, CLIP_BATCHES, DRAWS, HYPOTHESES = 8, 2, 4, 4, 10
Measure = Callable[[Batch], dict[str, float]]


def learn(
    objective: Objective, make_batch: Callable, count: int, schedule: Schedule, measure: Measure
) -> None:
    sets = [[make_batch(first + i) for i in range(count)] for first in (0, count)]

    @torch.no_grad()
    def errors() -> list[dict[str, float]]:
        objective.eval()
        torch.manual_seed(0)
        rows = [[measure({k: torch.tensor(v.copy()) for k, v in batch.items()}) for batch in s] for s in sets]
        return [{name: np.mean([row[name] for row in part]) for name in part[0]} for part in rows]

    before, began = errors(), time.process_time()
    with tempfile.TemporaryDirectory() as folder:
        train(objective, lambda i: sets[0][i % count], schedule, Path(folder), ignore, ignore)
    spent_s, after = time.process_time() - began, errors()
    print(f"\n{type(objective).__name__}: {schedule.steps} steps, {spent_s:.0f} s of CPU time")
    print(f"{'':34}{'before':>9}{'after':>9}{'unseen, before':>16}{'after':>9}")
    for name in before[0]:
        seen = f"{before[0][name]:9.2f}{after[0][name]:9.2f}"
        print(f"{name:34}{seen}{before[1][name]:16.2f}{after[1][name]:9.2f}", flush=True)


def ignore(_: object) -> None:
    pass


def vertex_errors_mm(network: scorehypo.PaperNetworks, batch: Batch, poses: torch.Tensor) -> torch.Tensor:
    tan_half = batch["tan_half"]
    states = network.converter.to_states(poses, tan_half, batch["shape"])
    return 1000 * Surface().errors(states, batch["state"], tan_half)


def learn_scorehypo(material: Material, steps: int) -> None:
    network = scorehypo.PaperNetworks(CROPS)
    mixed = PaperCrops(material, 2 * RENDERED, 0, CROPS.crop_px)

    def batches(index: int) -> dict[str, np.ndarray]:
        batch = mixed(index)
        rendered = {name: batch[name][RENDERED:] for name in ("crops", "tan_half")}
        return batch | rendered | {"keypoints": batch["keypoints"][:0]}

    def sampled(batch: Batch) -> dict[str, float]:
        features, picked = network.hyponet.read(batch["crops"])
        noise = torch.randn(len(picked), HYPOTHESES, SIZE)
        noise[:, 0] = 0
        errors = vertex_errors_mm(network, batch, network.hyponet.sample(noise, picked, features.cells))
        losses = {
            f"loss: {name}": loss.item()
            for name, loss in HypoNetObjective(network, draws=32)(batch, 1).items()
        }
        best = errors.amin(1).mean().item()
        return losses | {"PVE, zero noise, mm": errors[:, 0].mean().item(), "PVE, best of 10, mm": best}

    generators = []

    def keep(progress: float) -> None:
        if len(generators) < 3 and progress >= (0.16, 0.3, 0.6)[len(generators)]:
            generators.append(copy.deepcopy(network.hyponet))

    schedule = published(Schedule(steps, rate=4), HYPONET_HALVINGS)
    learn(HypoNetObjective(network, keep, DRAWS), batches, 1, schedule, sampled)
    ranking = ScoreNetObjective(network, [*generators, network.hyponet])

    def ranked(batch: Batch) -> dict[str, float]:
        crops = batch["crops"]
        poses, features = ranking.draw(crops), network.scorenet.backbone(crops)
        scores, errors = (
            network.scorenet(poses, features.local, features.cells),
            vertex_errors_mm(network, batch, poses),
        )
        right = (scores[:, :, None] > scores[:, None])[errors[:, :, None] < errors[:, None]]
        return {
            "pairs in the right order, %": 100 * right.float().mean().item(),
            "PVE, first ranked of 15, mm": errors.gather(1, scores.argmax(1, keepdim=True)).mean().item(),
            "PVE, a random one, mm": errors.mean().item(),
        }

    learn(ranking, batches, 1, published(Schedule(steps // 20), SCORENET_HALVINGS), ranked)


def learn_motions(material: Material, steps: int) -> None:
    network = motions.PaperMotionNet(MOTIONS)
    clips = paper_clips(material, MOTIONS)
    clips = replace(clips, settings=replace(clips.settings, people=(1, 3)))

    def tracked(batch: Batch) -> dict[str, float]:
        tracks = network(batch["frames"], batch["focal"])
        clip, query, person = match(tracks, batch)
        seen, said = batch["presence"][clip, person] > 0, tracks.presence > 0
        overlap = iou(tracks.box[clip, query], batch["box"][clip, person])[seen]
        hits = ((overlap >= 0.5) & said[clip, query][seen]).sum()
        missed_m = (tracks.joints[clip, query] - batch["joints"][clip, person]).norm(dim=-1)[seen]
        return {
            "IDF1 of the matched queries, %": (200 * hits / (seen.sum() + said.sum())).item(),
            "box IoU": overlap.mean().item(),
            "MPJPE, mm": 1000 * missed_m.mean().item(),
        }

    schedule = Schedule(steps, rate=8, warmup_steps=20)
    learn(MotionsObjective(network), ClipBatches(clips, CLIPS_A_BATCH, 0), CLIP_BATCHES, schedule, tracked)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds train/")
    parser.add_argument("preset", choices=("scorehypo", "motions"))
    parser.add_argument("--steps", type=int, default=1000, help="ScoreNet takes a twentieth as many")
    args = parser.parse_args()
    torch.manual_seed(0)
    (learn_motions if args.preset == "motions" else learn_scorehypo)(Material(args.data), args.steps)


if __name__ == "__main__":
    main()
