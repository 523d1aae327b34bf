"""Write a saved capture for Blender, a game engine, OpenSim or a spreadsheet."""

import argparse
from pathlib import Path

from hypocap.cli import say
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


def add_capture_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the saved capture, its footage and the folder that `output_folder` returns."""
    parser.add_argument("capture", type=Path, help="a capture.npz, or the folder that holds it")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="default: beside the capture")
    parser.add_argument("--footage", type=Path, metavar="FILE", help="the photo or video, if it has moved")


def output_folder(args: argparse.Namespace) -> Path:
    return args.output or (args.capture if args.capture.is_dir() else args.capture.parent)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    width = max(map(len, FORMATS))
    parser.epilog = "formats:\n" + "\n".join(f"  {name:{width}}  {f.summary}" for name, f in FORMATS.items())
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("--to", required=True, metavar="FORMATS", help="such as glb,bvh; see the list below")
    add_capture_arguments(parser)
    add_export_arguments(parser)
    group = parser.add_argument_group("corrections, which leave the saved capture as it is")
    group.add_argument(
        "--height",
        action="append",
        metavar="[TRACK=]METRES",
        help="a known height, the main person's or one track's; may be repeated",
    )
    group.add_argument("--true-fps", type=float, metavar="FPS", help="the rate at which slow motion was shot")
    group.add_argument("--cutoff", type=float, metavar="HZ", help="smooth again, keeping motion below this")


def run(args: argparse.Namespace) -> int:
    from hypocap.capture import read
    from hypocap.motion.adjust import adjust, parse_heights

    formats, options = parse_formats(args.to), export_options(args)
    if not formats:
        raise HypocapError(f"--to names no format: choose from {', '.join(FORMATS)}")
    capture = adjust(read(args.capture), parse_heights(args.height), args.true_fps, args.cutoff)
    if not len(capture):
        say(f"warning: {args.capture}: there is nobody in it")
    for path in export(capture, output_folder(args), formats, options):
        print(path)
    return 0
