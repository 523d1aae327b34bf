"""Open a saved capture in the browser: the footage, a 3D scene and joint angles."""

import argparse
import webbrowser

from hypocap.cli.export import add_capture_arguments, output_folder
from hypocap.export.formats import ExportOptions, export


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_capture_arguments(parser)
    parser.add_argument("--no-open", action="store_true", help="only write the page and print its path")


def run(args: argparse.Namespace) -> int:
    from hypocap.capture import read
    from hypocap.export.page import PAGE_NAME, shows

    capture, page = read(args.capture), output_folder(args) / PAGE_NAME
    if args.footage or not shows(page, capture):
        export(capture, page.parent, "html", ExportOptions(footage=args.footage))
    print(page)
    if not args.no_open:
        webbrowser.open(page.resolve().as_uri())
    return 0
