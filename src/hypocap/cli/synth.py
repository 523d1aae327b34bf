"""Make videos of made-up people before a moving camera, with exact labels."""

import argparse
import os
import re
from pathlib import Path

from hypocap.synth.settings import CAMERAS, ClipSettings

_FABRIC_SIDE_PX = 64


def size(text: str) -> tuple[int, int]:
    width, height = map(int, re.split("[xX]", text))
    return width, height


def count(text: str) -> tuple[int, int]:
    fewest, _, most = text.partition("-")
    return int(fewest), int(most or fewest)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    usual = ClipSettings()
    add = parser.add_argument
    add(
        "--motions",
        type=Path,
        nargs="+",
        action="extend",
        required=True,
        metavar="FILE",
        help="BVH files, AMASS-style .npz files, packs of clips, or folders of them",
    )
    add("--clips", type=int, default=1, metavar="N", help="how many the folder should hold (default: 1)")
    add("--seed", type=int, default=0, metavar="S", help="default: 0")
    add("-o", "--output", type=Path, required=True, metavar="DIR", help="finished clips in it are kept")
    add("--backgrounds", type=Path, metavar="DIR", help="photos without people (default: made-up scenery)")
    add("--fabrics", type=Path, metavar="DIR", help="close-up photos of cloth (default: made-up patterns)")
    add(
        "--threads",
        type=int,
        default=min(os.cpu_count() or 1, 4),
        metavar="N",
        help="default: one a core, up to 4",
    )

    add = parser.add_argument_group("the clips").add_argument
    add("--size", type=size, default=usual.size, metavar="WxH", help="default: {}x{}".format(*usual.size))
    add("--seconds", type=float, default=usual.duration_s, help="default: %(default)g")
    add("--fps", type=float, default=usual.fps, help="default: %(default)g")
    add(
        "--people",
        type=count,
        default=usual.people,
        metavar="N[-M]",
        help="default: {}-{}".format(*usual.people),
    )
    for name, meaning in (
        ("travel", "of the motions to use, taking those that travel farthest"),
        ("walking", "of people who are given a plain walk, if the motions in use have one"),
        ("posing", "of people who sit, stand or lie in an everyday pose"),
    ):
        default = getattr(usual, f"{name}_share")
        add(
            f"--{name}-share",
            type=float,
            default=default,
            metavar="P",
            help=f"the share {meaning} (default: {default:g})",
        )
    add(
        "--cameras",
        default=",".join(CAMERAS),
        metavar="KINDS",
        help=f"some of: {', '.join(CAMERAS)} (default: all)",
    )
    add("--no-faults", action="store_true", help="leave out blur, exposure changes, noise and JPEG artefacts")


def run(args: argparse.Namespace) -> int:
    from hypocap.jobs.progress import ProgressLine
    from hypocap.synth.clips import Clips
    from hypocap.synth.motions import Motions
    from hypocap.synth.output import read_photos, write_clips

    settings = ClipSettings(
        size=args.size,
        duration_s=args.seconds,
        fps=args.fps,
        people=args.people,
        travel_share=args.travel_share,
        walking_share=args.walking_share,
        posing_share=args.posing_share,
        cameras=tuple(kind.strip() for kind in args.cameras.split(",")),
        faults=not args.no_faults,
    )
    photos = read_photos(args.backgrounds) if args.backgrounds else []
    fabrics = read_photos(args.fabrics, _FABRIC_SIDE_PX) if args.fabrics else []
    clips, line = Clips(Motions.read(*args.motions), photos, fabrics, settings), ProgressLine()
    try:
        made = write_clips(
            clips,
            args.output,
            args.clips,
            args.seed,
            args.threads,
            lambda share: line.update("rendering", share),
        )
    finally:
        line.clear()
    print(f"{args.output}: {made} made, {args.clips - made} already there")
    return 0
