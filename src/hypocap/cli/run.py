"""Turn photos and videos into 3D bodies and motion."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from hypocap.cli import FAILED, say
from hypocap.cli.export import add_export_arguments, export_options
from hypocap.errors import HypocapError
from hypocap.export.formats import FORMATS, parse_formats

if TYPE_CHECKING:
    from hypocap.jobs.job import Result, Settings
    from hypocap.jobs.progress import ProgressLine

READ_IN_PART = 3
_ESTIMATION_OPTIONS = ("hypotheses", "top", "seed", "focal_px")
_VIDEO_OPTIONS = ("start_s", "end_s", "every", "tracks", "true_fps", "cutoff_hz")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("inputs", nargs="*", type=Path, metavar="INPUT", help="a photo, video, folder or frames/%%04d.png")
    add("-o", "--output", type=Path, default=Path("out"), metavar="DIR", help="default: out")
    add("--mode", choices=("refined", "fast"), help="default: refined, or fast for a camera")
    add("--export", action="append", default=[], metavar="FORMATS", help=f"any of {','.join(FORMATS)}")
    add("-q", "--quiet", action="store_true", help="print only warnings and errors")

    add = parser.add_argument_group("estimation").add_argument
    add("--hypotheses", type=int, metavar="M", help="poses sampled for each person (default: 16)")
    add("--top", type=int, metavar="K", help="how many of the best are averaged (default: 5)")
    add("--seed", type=int, help="default: 0")
    add("--boxes", action="append", metavar="X0,Y0,X1,Y1|FILE", help="a photo's people; may be repeated")
    add("--intrinsics", "--calibration", type=Path, metavar="FILE", help="the camera's calibration")
    add("--focal", dest="focal_px", type=float, metavar="PIXELS", help="default: from EXIF, or a 35 mm lens")
    add("--height", action="append", metavar="[TRACK=]METRES", help="a known height, which fixes the scale")
    add("--weights", type=Path, metavar="PATH", help="default: the shipped ones")
    add("--device", help="cpu or cuda")

    add = parser.add_argument_group("video").add_argument
    add("--start", dest="start_s", type=seconds, metavar="TIME", help="seconds or M:SS from the first frame")
    add("--end", dest="end_s", type=seconds, metavar="TIME")
    add("--every", type=int, metavar="N", help="use every N-th frame")
    add("--tracks", type=numbers, metavar="N,N", help="keep only these people, as the overlay numbers them")
    add("--true-fps", type=float, metavar="FPS", help="the filming rate of slow motion or numbered pictures")
    add("--cutoff", dest="cutoff_hz", type=float, metavar="HZ", help="smooth away motion faster than this")
    add("--sequence", action="store_true", help="read each folder of numbered pictures as one video")
    add("--camera", metavar="NUMBER|DEVICE", help="film live until Ctrl-C or --end, with a preview")
    add("--no-preview", action="store_true", help="film without the preview page")

    add = parser.add_argument_group("overlay").add_argument
    add("--no-overlay", action="store_true", help="draw no overlay picture or video")
    add("--overlay-size", type=int, metavar="PIXELS", help="the most that its longer side measures")
    add("--show-hypotheses", type=int, nargs="?", const=8, default=0, metavar="N", help="draw the best N too")

    add_export_arguments(parser)

    add = parser.add_argument_group("batches").add_argument
    add("--force", action="store_true", help="start again, instead of resuming and skipping what is done")
    add("--cluster", metavar="ADDRESS", help="spread the inputs over a running Ray cluster")


def seconds(text: str) -> float:
    return sum(float(part) * 60**place for place, part in enumerate(reversed(text.split(":"))))


def numbers(text: str) -> tuple[int, ...]:
    return tuple(int(number) for number in text.split(","))


def run(args: argparse.Namespace) -> int:
    from hypocap.jobs.progress import ProgressLine

    if args.camera is None and not args.inputs:
        raise HypocapError("give a photo, a video, a folder or --camera")
    if args.camera is not None and (args.inputs or args.cluster or args.boxes):
        raise HypocapError("--camera goes with no other input, nor with --cluster or --boxes")
    if args.output.exists() and not args.output.is_dir():
        raise HypocapError(f"{args.output}: the output must be a folder, and this is a file")
    settings, line = _settings(args), ProgressLine(args.quiet)
    settings.model()  # Bad weights fail once, not once for each input.
    try:
        return _report(_results(args, settings, line), line, args.quiet)
    finally:
        line.clear()


def _settings(args: argparse.Namespace) -> Settings:
    from hypocap.jobs.boxes import read_boxes
    from hypocap.jobs.job import Settings
    from hypocap.jobs.overlays import OverlayOptions
    from hypocap.pipeline.options import Options

    names = _ESTIMATION_OPTIONS + _VIDEO_OPTIONS
    given = {name: value for name in names if (value := getattr(args, name)) is not None}
    if args.height:
        from hypocap.motion.adjust import parse_heights

        given["height_m"] = parse_heights(args.height)
    if args.intrinsics:
        from hypocap.media.calibration import read_calibration

        read_calibration(args.intrinsics)  # A bad file fails once too.
    given["mode"] = args.mode or ("refined" if args.camera is None else "fast")
    return Settings(
        options=Options(calibration=args.intrinsics, **given),
        boxes=read_boxes(args.boxes) if args.boxes else None,
        weights=args.weights,
        device=args.device,
        overlay=None if args.no_overlay else OverlayOptions(args.overlay_size, args.show_hypotheses),
        formats=parse_formats(",".join(args.export)),
        export=export_options(args),
        sequence=args.sequence,
        force=args.force,
    )


def _results(args: argparse.Namespace, settings: Settings, line: ProgressLine) -> Iterable[Result]:
    from hypocap.jobs.batch import run_here
    from hypocap.jobs.inputs import find_inputs, output_folders

    if args.camera is not None:
        from hypocap.jobs.camera import film

        return film(args.camera, args.output, settings, line, None if args.no_preview else say)
    inputs = find_inputs(args.inputs, args.output, args.sequence)
    jobs = list(zip(inputs, output_folders(inputs, args.output), strict=True))
    if args.cluster:
        from hypocap.jobs.cluster import run_on_cluster

        return run_on_cluster(args.cluster, jobs, settings, line)
    return run_here(jobs, settings, line)


def _report(results: Iterable[Result], line: ProgressLine, quiet: bool) -> int:
    from hypocap.jobs.batch import Tally, describe_result

    tally = Tally()
    for result in results:
        line.clear()
        tally.add(result)
        for warning in result.warnings:
            say(f"warning: {warning if result.input.name in warning else f'{result.input}: {warning}'}")
        if result.breakage:
            say(f"warning: {result.input}: {result.breakage}; what came before is kept")
        if result.error:
            say(f"hypocap: {result.error}")
        elif not quiet:
            print(describe_result(result), flush=True)
    troubled = len(tally.failed) + len(tally.broken)
    if tally.done + troubled > 1 and (troubled or not quiet):
        say(tally)
    return FAILED if tally.failed else READ_IN_PART if tally.broken else 0
