"""The `hypocap` command. Each subcommand is a module here with `add_arguments(parser)` and `run(args)`."""

import argparse
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

import hypocap
from hypocap.errors import HypocapError

COMMANDS = ("run", "export", "view", "edit", "score", "synth", "train", "evaluate", "convert")
FAILED, BAD_USAGE, INTERRUPTED = 1, 2, 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_USAGE, f"{self.prog}: {message} (see {self.prog} --help)\n")


def build_parser(only: str | None = None) -> argparse.ArgumentParser:
    """Return the parser of every command, or of `only` that one, which spares importing the others."""
    parser = _Parser(prog="hypocap", description=hypocap.__doc__)
    parser.add_argument("--version", action="version", version=f"hypocap {hypocap.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in [only] if only in COMMANDS else COMMANDS:
        module = import_module(f"hypocap.cli.{name}")
        command = commands.add_parser(str(name), help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run_command=module.run)
    return parser


def say(message: object) -> None:
    """Print one line for the user, apart from the results on standard output."""
    print(" ".join(str(message).splitlines()), file=sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit code."""
    argv = sys.argv[1:] if argv is None else argv
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(errors="backslashreplace")  # A file's name may not fit the console's encoding.
    args = build_parser(argv[0] if argv else None).parse_args(argv)
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: say(f"warning: {message}")
            return int(args.run_command(args))
    except (HypocapError, OSError, MemoryError) as error:
        say(f"hypocap: {_describe(error)}")
        return FAILED
    except KeyboardInterrupt:
        say("hypocap: interrupted")
        return INTERRUPTED


def _describe(error: BaseException) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {error.strerror}"
    return "out of memory" if isinstance(error, MemoryError) else str(error)
