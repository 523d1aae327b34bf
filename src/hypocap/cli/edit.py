"""Repair a capture's tracks and poses without running it again."""

import argparse
from pathlib import Path
from typing import Any

from hypocap.cli import say

_EDITS: dict[str, tuple[str | tuple[str, ...], str]] = {
    "merge": ("TRACK", "join these tracks under the first one's number"),
    "split": (("TRACK", "FRAME"), "start a new track at this frame"),
    "swap": (("TRACK", "OTHER", "FRAME"), "exchange two tracks from this frame on"),
    "drop": ("TRACK", "remove these tracks"),
    "pin": (("TRACK", "FRAME", "RANK"), "make the motion pass through this hypothesis"),
    "unpin": (("TRACK", "FRAME"), "remove a pin"),
}


class _InOrder(argparse.Action):
    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: str | None = None) -> None:
        namespace.edits = [*namespace.edits, (self.dest, values)]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "capture", type=Path, help="the capture to repair, or its folder; alone, lists its tracks"
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="PATH", help="default: replace it, keeping a copy"
    )
    parser.add_argument("--cutoff", type=float, metavar="HZ", help="smooth the edited tracks at this cut-off")
    group = parser.add_argument_group("edits, made in the order given; frames and ranks count from 0")
    for name, (metavar, summary) in _EDITS.items():
        count = "+" if isinstance(metavar, str) else len(metavar)
        group.add_argument(f"--{name}", action=_InOrder, type=int, nargs=count, metavar=metavar, help=summary)
    parser.set_defaults(edits=[])


def run(args: argparse.Namespace) -> int:
    from hypocap.capture import read
    from hypocap.motion import edit

    capture = read(args.capture)
    for name, values in args.edits:
        smoothing = {} if name == "drop" else {"cutoff_hz": args.cutoff}
        capture = getattr(edit, name)(capture, *values, **smoothing)
    print("\n".join(edit.describe(capture)) or "no tracks")
    if args.edits or args.output:
        path = args.output or args.capture
        if path.is_dir() or (args.output and path.suffix != ".npz"):
            path = path / "capture.npz"
        backup = edit.save_with_backup(capture, path)
        say(f"saved {path}" + (f"; what it held is now {backup.name}" if backup else ""))
    return 0
