"""Convert a saved capture to SMPL or SMPL-X parameters, in AMASS's layout."""

import argparse
from pathlib import Path

from hypocap.cli import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("capture", type=Path, help="a capture.npz, or the folder that holds it")
    parser.add_argument(
        "--model", type=Path, required=True, metavar="FILE", help="your SMPL, SMPL+H or SMPL-X .npz or .pkl"
    )
    parser.add_argument(
        "--betas", type=int, choices=(10, 16), default=10, help="how many to fit (default: 10)"
    )
    parser.add_argument("--fps", type=float, help="resample to this rate (default: the footage's)")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="default: beside the capture")


def run(args: argparse.Namespace) -> int:
    from hypocap.body.smpl import load_smpl
    from hypocap.capture import read
    from hypocap.export.amass import write_amass

    folder = args.output or (args.capture if args.capture.is_dir() else args.capture.parent)
    errors_m = write_amass(read(args.capture), load_smpl(args.model, args.betas), folder, args.fps)
    for path, error_m in errors_m.items():
        print(f"{path}: the surfaces differ by {1000 * error_m:.1f} mm on average")
    if not errors_m:
        say(f"{args.capture}: nobody is in it, so nothing was written")
    return 0
