"""Train the networks, or fine-tune them on your own labels."""

import argparse
from importlib import import_module
from pathlib import Path

from hypocap.cli import say
from hypocap.errors import HypocapError

# Each stage's module and function, its default number of steps, and its help.
_STAGES = {
    "crop": ("stages.train_crop", 8000, "the crop encoder, HypoNet and ScoreNet"),
    "finder": ("stages.train_finder", 5000, "MotionNet's view of single frames"),
    "queries": ("stages.train_queries", 1500, "MotionNet's queries, on the finder's sightings"),
    "paper": ("paper.stages.train_hyponet", 8000, "ScoreHypo's HypoNet as published"),
    "paper-scorenet": ("paper.stages.train_scorenet", 1600, "ScoreHypo's ScoreNet as published"),
    "paper-motions": ("paper.stages.train_motions", 8000, "Motions as Queries as far as it is published"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    stages = parser.add_subparsers(title="stages", dest="stage", metavar="STAGE", required=True)

    def stage(name: str, meaning: str, data: str = "the folder that holds train/") -> argparse.ArgumentParser:
        added = stages.add_parser(name, help=meaning, description=meaning)
        added.add_argument("data", type=Path, metavar="DATA", help=data)
        added.add_argument("-o", "--output", type=Path, required=True, metavar="DIR")
        return added

    stage(
        "pretrained",
        "convert DINOv2 and BlazePose into untrained networks",
        "the folder of BlazePose's files",
    )
    for name, (_, steps, meaning) in _STAGES.items():
        _add_training(stage(name, meaning), steps)
    stages.choices["queries"].add_argument("--clips", type=int, default=300, help="default: %(default)s")
    stage("details", "the readers of hands and faces").add_argument(
        "--wheel", type=Path, required=True, help="MediaPipe 0.10.21's wheel"
    )
    stage(
        "release", "shrink weights and calibrate their spreads", "the folder that holds train/ and val/"
    ).add_argument("--start", type=Path, required=True, metavar="DIR", help="the trained weights")


def _add_training(parser: argparse.ArgumentParser, steps: int) -> None:
    add = parser.add_argument
    add("--start", type=Path, metavar="DIR", help="weights to go on from (default: the shipped ones)")
    add(
        "--add",
        action="append",
        default=[],
        metavar="KIND:PATH[@WEIGHT]",
        help="a further dataset, such as coco:my.json",
    )
    add("--steps", type=int, default=steps, help="default: %(default)s")
    add("--minutes", type=float, help="squeeze the schedule into this time")
    add("--batch", type=int, help="crops a step (default: 320 on a GPU, 16 on a CPU)")
    add("--accumulate", type=int, default=1, metavar="N", help="batches a step on each process")
    add("--rate", type=float, default=1.0, help="scales every learning rate")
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


def run(args: argparse.Namespace) -> int:
    try:
        _run_stage(args)
    except ModuleNotFoundError as error:
        raise HypocapError(f"training needs {error.name}: install hypocap with its `train` extra") from error
    print(f"{args.output}: done")
    return 0


def _run_stage(args: argparse.Namespace) -> None:
    def find(name: str):  # type: ignore[no-untyped-def]
        module, function = name.rsplit(".", 1)
        return getattr(import_module(f"hypocap.training.{module}"), function)

    if args.stage == "pretrained":
        find("stages.convert_pretrained")(args.data, args.output)
    elif args.stage == "details":
        find("details.train")(args.data / "train", args.output, args.wheel)
    elif args.stage == "release":
        find("release.release")(args.start, args.data, args.output, say)
    else:
        from hypocap.datasets import open_mix
        from hypocap.training.loop import Schedule
        from hypocap.training.stages import Job, parse_settings

        schedule = Schedule(
            args.steps,
            args.minutes,
            args.rate,
            accumulate=args.accumulate,
            seed=args.seed,
            workers=args.workers,
            checkpoint_s=args.checkpoint_seconds,
        )
        more, changes, clips = open_mix(args.add), parse_settings(args.set), getattr(args, "clips", 0)
        find(_STAGES[args.stage][0])(
            Job(args.data, args.output, schedule, args.start, args.batch, clips, more, changes, say)
        )
