"""Measure accuracy, tracking and speed on labelled data, and write the tables and plots."""

import argparse
import sys
from pathlib import Path

import hypocap


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", help="a folder of validation sets, or one dataset as KIND[/SPLIT]:PATH")
    parser.add_argument(
        "-o", "--output", type=Path, default=Path("evaluation"), metavar="DIR", help="default: evaluation"
    )
    parser.add_argument(
        "--weights", action="append", metavar="PATH", help="repeat it to compare (default: shipped)"
    )
    parser.add_argument(
        "--only",
        default="",
        metavar="NAMES",
        help="any of people3d,selection,spread,crops,scenes,tracking,clips3d,speed,meshes",
    )
    parser.add_argument(
        "--part", choices=("dev", "held-out", "all"), help="of a folder of validation sets (default: dev)"
    )
    parser.add_argument(
        "--every", type=int, default=1, metavar="N", help="use every Nth picture; videos stay whole"
    )
    parser.add_argument("--body-models", metavar="DIR", help="your SMPL and SMPL-X files, for mesh protocols")
    parser.add_argument("--device", help="as for hypocap run")


def run(args: argparse.Namespace) -> int:
    from functools import partial

    from rich.console import Console
    from rich.markup import escape
    from rich.progress import track

    from hypocap.body.smpl import BodyModels
    from hypocap.evaluation.report import Report, markdown
    from hypocap.evaluation.suite import EXPERIMENTS, part_for, plan
    from hypocap.evaluation.trial import Trial

    part = part_for(args.data, args.part)
    body_models = BodyModels(args.body_models) if args.body_models else None
    planned = plan(args.data, args.only.replace(",", " ").split(), part, args.every, body_models)
    models = {
        weights: hypocap.load(None if weights == "shipped" else weights, device=args.device)
        for weights in args.weights or ["shipped"]
    }
    args.output.mkdir(parents=True, exist_ok=True)
    report = Report({"data": args.data, "part": part, "every": args.every})
    bar = partial(track, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    for weights, model in models.items():
        trial = Trial(model, body_models, lambda steps, name: bar(steps, escape(name)))
        for name, data in planned.items():
            report.results.setdefault(weights, {})[name] = EXPERIMENTS[name](trial, data)
            path = report.write(args.output)  # After each experiment, so that an interruption loses little.
    print(markdown(report.summary()), path, sep="\n")
    return 0
