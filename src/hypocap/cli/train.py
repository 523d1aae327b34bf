"""Train the networks, or fine-tune them on your own labels."""

import argparse
from importlib import import_module
from pathlib import Path
from typing import Any

from hypocap.cli import say
from hypocap.errors import HypocapError

# Each stage's module and function, its default number of steps, and its help.
_STAGES = {
    "glance": ("stages.train_glance", 1600, "DINOv2's upper blocks, which find the body in a crop"),
    "lifter": ("stages.train_lifter", 10_000, "the lifter, without pictures"),
    "poses": ("stages.train_poses", 2500, "HypoNet and ScoreNet, without pictures"),
    "crop": ("stages.train_crop", 8000, "the crop encoder, HypoNet and ScoreNet"),
    "finder": ("stages.train_finder", 5000, "MotionNet's view of single frames"),
    "queries": ("stages.train_queries", 1500, "MotionNet's queries, on the finder's sightings"),
    "finetune": ("stages.train_crop", 300, "adapt the crop encoder to your own labelled photos"),
    "paper": ("paper.stages.train_hyponet", 8000, "ScoreHypo's HypoNet as published"),
    "paper-scorenet": ("paper.stages.train_scorenet", 1600, "ScoreHypo's ScoreNet as published"),
    "paper-motions": ("paper.stages.train_motions", 8000, "Motions as Queries as far as it is published"),
}
_DATASET = "KIND:PATH[@WEIGHT]"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    stages = parser.add_subparsers(title="stages", dest="stage", metavar="STAGE", required=True)

    def stage(name: str, meaning: str, data: str = "the folder that holds train/") -> argparse.ArgumentParser:
        added = stages.add_parser(name, help=meaning, description=meaning)
        if name == "finetune":
            added.add_argument(
                "add", nargs="+", metavar=_DATASET, help="your labels, such as coco:labels.json"
            )
        else:
            added.add_argument("data", type=Path, metavar="DATA", help=data)
        added.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
        return added

    stage(
        "pretrained",
        "convert DINOv2 and BlazePose into untrained networks",
        "the folder of BlazePose's files",
    )
    for name, (_, steps, meaning) in _STAGES.items():
        _add_training(added := stage(name, meaning), steps)
        if name != "finetune":
            added.add_argument(
                "--add", action="append", default=[], metavar=_DATASET, help="a further dataset"
            )
    for name in ("crop", "finder"):
        meaning = "for a CPU: freeze the pretrained trunks, and run them once on N batches"
        stages.choices[name].add_argument("--cache", type=int, default=0, metavar="N", help=meaning)
    stages.choices["queries"].add_argument("--clips", type=int, default=300, help="default: %(default)s")
    # Made-up poses are narrower than recorded ones, so the parts that know how people move stay as they are.
    stages.choices["finetune"].set_defaults(data=None, rate=0.1, freeze=["reader", "hyponet", "scorenet"])
    details = stage("details", "the readers of hands and faces")
    details.add_argument("--wheel", type=Path, required=True, help="MediaPipe 0.10.21's wheel")
    release = stage("release", "shrink weights and calibrate their spreads", "the folder of train/ and val/")
    release.add_argument("--start", type=Path, required=True, metavar="DIR", help="the trained weights")


def _add_training(parser: argparse.ArgumentParser, steps: int) -> None:
    add = parser.add_argument
    add("--start", type=Path, metavar="DIR", help="weights to go on from (default: the shipped ones)")
    add("--steps", type=int, default=steps, help="default: %(default)s")
    add("--minutes", type=float, help="squeeze the schedule into this time")
    add("--batch", type=int, help="crops a step (default: 320 on a GPU, 16 on a CPU)")
    add("--accumulate", type=int, default=1, metavar="N", help="batches a step on each process")
    add("--rate", type=float, default=1.0, help="scales every learning rate (default: %(default)g)")
    add("--body-models", metavar="DIR", help="your SMPL and SMPL-X files, which give BEDLAM its 3D labels")
    add("--seed", type=int, default=0)
    add("--workers", type=int, default=0, help="processes that make batches; best a divisor of 24")
    add("--checkpoint-seconds", type=float, default=300, metavar="S", help="default: %(default)g")
    add(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help="change one of the network's settings",
    )
    for flag, meaning in (("--freeze", "does not learn"), ("--fresh", "starts untrained")):
        add(flag, action="append", default=[], metavar="PART", help=f"a part of the network that {meaning}")


def run(args: argparse.Namespace) -> int:
    try:
        if args.stage == "pretrained":
            _find("stages.convert_pretrained")(args.data, args.output)
        elif args.stage == "details":
            _find("details.train")(args.data / "train", args.output, args.wheel)
        elif args.stage == "release":
            _find("release.release")(args.start, args.data, args.output, say)
        else:
            _find(_STAGES[args.stage][0])(_job(args))
    except ModuleNotFoundError as error:
        raise HypocapError(f"training needs {error.name}: install hypocap with its `train` extra") from error
    print(f"{args.output}: done")
    return 0


def _find(name: str) -> Any:
    module, function = name.rsplit(".", 1)
    return getattr(import_module(f"hypocap.training.{module}"), function)


def _job(args: argparse.Namespace) -> Any:
    from hypocap.body.smpl import BodyModels
    from hypocap.datasets import open_mix
    from hypocap.training.loop import Schedule
    from hypocap.training.stages import Job, parse_settings

    schedule = Schedule(
        args.steps,
        args.minutes,
        args.rate,
        warmup_steps=min(Schedule.warmup_steps, args.steps // 10 + 1),
        accumulate=args.accumulate,
        seed=args.seed,
        workers=args.workers,
        checkpoint_s=args.checkpoint_seconds,
    )
    return Job(
        args.data,
        args.output,
        schedule,
        args.start,
        args.batch,
        clips=getattr(args, "clips", Job.clips),
        more=open_mix(args.add, BodyModels(args.body_models) if args.body_models else None),
        changes=parse_settings(args.set),
        cached=getattr(args, "cache", 0),
        frozen=args.freeze,
        fresh=args.fresh,
        report=say,
    )
