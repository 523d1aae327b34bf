"""Write a saved capture for Blender, a game engine, OpenSim or a spreadsheet."""

import argparse
from pathlib import Path

from hypocap.errors import HypocapError
from hypocap.export.formats import BONE_NAMINGS, FORMATS, ExportOptions, export, parse_formats


def add_export_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the options that `export_options` reads."""
    group = parser.add_argument_group("export options")
    group.add_argument("--fps", type=float, help="resample motion to this rate (default: the footage's)")
    group.add_argument("--in-place", action="store_true", help="take out each person's travel over the floor")
    group.add_argument(
        "--names",
        choices=BONE_NAMINGS,
        default="hypocap",
        help="bone names in glb and bvh (default: hypocap)",
    )


def export_options(args: argparse.Namespace) -> ExportOptions:
    return ExportOptions(args.fps, args.in_place, args.names, getattr(args, "footage", None))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("capture", type=Path, help="a capture.npz, or the folder that holds it")
    parser.add_argument("--to", required=True, metavar="FORMATS", help=f"any of {','.join(FORMATS)}")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="default: beside the capture")
    add_export_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from hypocap.capture import read

    if not (formats := parse_formats(args.to)):
        raise HypocapError(f"--to names no format: choose from {', '.join(FORMATS)}")
    folder = args.output or (args.capture if args.capture.is_dir() else args.capture.parent)
    for path in export(read(args.capture), folder, formats, export_options(args)):
        print(path)
    return 0
