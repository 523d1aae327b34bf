"""What an experiment returns."""

from dataclasses import dataclass, field

import numpy as np

Rows = dict[str, dict[str, float]]
"""By the row's name, its value in each column."""
MOST_SEQUENCES_LISTED = 30
"""A set with more has no rows for single sequences."""


@dataclass(frozen=True)
class Table:
    title: str
    note: str
    """What was measured, and how."""
    heading: str
    """What the rows' names are."""
    rows: Rows
    curves: tuple[str, ...] = ()
    """Columns, all in one unit, to plot against the rows' names, which are then numbers."""


@dataclass(frozen=True)
class Result:
    tables: list[Table]
    headlines: dict[str, float]
    pictures: dict[str, np.ndarray] = field(default_factory=dict)
    """By title, in RGB."""
