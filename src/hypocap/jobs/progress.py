"""A line on standard error that says how far a run is, and how long it still needs."""

import shutil
import sys
import time
from datetime import timedelta

_TERMINAL_EVERY_S = 0.2
_LOG_EVERY_S = 5.0
_SETTLING_S = 10.0
"""Loading the networks makes the first frames slow, so they alone give no estimate."""


class ProgressLine:
    """Rewritten in place on a terminal; a new line now and then in a log."""

    def __init__(self, quiet: bool = False) -> None:
        self._quiet, self._terminal = quiet, sys.stderr.isatty()
        self._label, self._width = "", 0
        self._shown_at = self._started_at = time.monotonic()
        self._first_share: float | None = None

    def update(self, label: str, share: float | None) -> None:
        now = time.monotonic()
        if label != self._label:  # A resumed video starts part-way, which must not count as speed.
            self._label, self._started_at, self._first_share = label, now, share
        if self._quiet or now - self._shown_at < (_TERMINAL_EVERY_S if self._terminal else _LOG_EVERY_S):
            return
        self._shown_at = now
        line = f"{label}: {describe(now - self._started_at, self._first_share, share)}"
        if self._terminal:
            line = line[1 - shutil.get_terminal_size().columns :]
            print(f"\r{line:<{self._width}}", end="", file=sys.stderr, flush=True)
            self._width = len(line)
        else:
            print(line, file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':<{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0


def describe(elapsed_s: float, first_share: float | None, share: float | None) -> str:
    """Return progress such as "40%, 0:01:30 left", given the share done now and `elapsed_s` ago."""
    if share is None or first_share is None:
        return f"{timedelta(seconds=round(elapsed_s))} so far"
    if share - first_share <= (0 if elapsed_s > _SETTLING_S else 0.02):
        return f"{share:.0%}"
    return f"{share:.0%}, {timedelta(seconds=round(elapsed_s * (1 - share) / (share - first_share)))} left"
