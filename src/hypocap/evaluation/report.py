"""Writes results as Markdown, JSON and pictures."""

import json
import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.image import imsave

import hypocap
from hypocap.evaluation.published import PUBLISHED
from hypocap.evaluation.results import Result, Rows, Table
from hypocap.files import atomic


@dataclass
class Report:
    settings: dict[str, Any]
    """What was asked for, such as the data and its part."""
    results: dict[str, dict[str, Result]] = field(default_factory=dict)
    """By the name of the weights, then by experiment."""

    def summary(self) -> Table:
        """Return the headline figures, with a column for each set of weights."""
        rows: Rows = {}
        for weights, results in self.results.items():
            for experiment, result in results.items():
                for name, value in result.headlines.items():
                    rows.setdefault(f"{experiment}: {name}", {})[weights] = value
        asked = "; ".join(f"{name}: {_escaped(str(value))}" for name, value in self.settings.items())
        return Table("Summary", f"Measured by hypocap {hypocap.__version__}. {asked}.", "figure", rows)

    def published(self) -> list[Table]:
        experiments = [experiment for results in self.results.values() for experiment in results]
        return list({t.title: t for name in experiments for t in PUBLISHED.get(name, [])}.values())

    def write(self, folder: Path) -> Path:
        """Write report.md, results.json and their pictures, and return the first."""
        pages = ["# Evaluation", _section(self.summary(), "##")]
        for number, (weights, results) in enumerate(self.results.items(), 1):
            pages.append(f"## Measured: {_escaped(weights)}")
            for result in results.values():
                pages += _result_pages(result, folder, f"{number}-" if len(self.results) > 1 else "")
        if published := self.published():
            pages += ["## Published, not measured here", "These are on the papers' own data and joints."]
            pages += [_section(table) for table in published]
        measured = {
            weights: {
                name: {"headlines": result.headlines, "tables": {t.title: t.rows for t in result.tables}}
                for name, result in results.items()
            }
            for weights, results in self.results.items()
        }
        data = self.settings | {"measured": measured, "published": {t.title: t.rows for t in published}}
        texts = {"results.json": json.dumps(_without_nan(data), indent=1), "report.md": "\n\n".join(pages)}
        for name, text in texts.items():
            with atomic(folder / name) as partial:
                partial.write_text(text + "\n", "utf-8", errors="backslashreplace")
        return folder / "report.md"


def markdown(table: Table) -> str:
    columns = list(dict.fromkeys(column for row in table.rows.values() for column in row))
    cells = [[_escaped(name) for name in (table.heading, *columns)]]
    cells += [[_escaped(name), *(_number(row.get(c)) for c in columns)] for name, row in table.rows.items()]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    padded = [[line[0].ljust(widths[0]), *map(str.rjust, line[1:], widths[1:])] for line in cells]
    return "\n".join(f"| {' | '.join(line)} |" for line in padded)


def _result_pages(result: Result, folder: Path, prefix: str) -> list[str]:
    def picture_path(title: str) -> Path:
        return folder / f"{prefix}{title.lower().replace(' ', '-')}.png"

    pages = []
    for table in result.tables:
        pages.append(_section(table))
        if table.curves:
            with atomic(picture_path(table.title)) as partial:
                _plot(table).savefig(partial)
            pages.append(f"![{table.title}]({picture_path(table.title).name})")
    for title, picture in result.pictures.items():
        with atomic(picture_path(title)) as partial:
            imsave(partial, picture)
        legend = "The truth is green; the answer's left is red and its right is blue."
        pages += [f"### {title}", legend, f"![{title}]({picture_path(title).name})"]
    return pages


def _section(table: Table, level: str = "###") -> str:
    return f"{level} {table.title}\n\n{table.note}\n\n{markdown(table)}"


def _plot(table: Table) -> Figure:
    figure = Figure((6, 3.6), dpi=120, layout="constrained")
    axes, places = figure.subplots(), [float(name) for name in table.rows]
    for column in table.curves:
        axes.plot(places, [row[column] for row in table.rows.values()], "o-", label=column.rsplit(", ", 1)[0])
    unit = table.curves[0].rsplit(", ", 1)[-1]
    axes.set(
        title=table.title, xlabel=table.heading, ylabel=unit, xscale="log" if max(places) > 20 else "linear"
    )
    axes.set_xticks(places, list(table.rows))
    axes.minorticks_off()
    axes.grid(alpha=0.3)
    axes.legend()
    return figure


def _number(value: float | None) -> str:
    if value is None or not math.isfinite(value):
        return "-"
    if isinstance(value, int):
        return str(value)
    # A figure that was published with two decimals keeps both.
    has_two_decimals = value == round(value, 2) != round(value, 1)
    return f"{value:.{2 if abs(value) < 10 or has_two_decimals else 1}f}"


def _escaped(text: str) -> str:
    """Keep a file's name as text in Markdown. An underscore inside a word is already plain."""
    return re.sub(r"([\\`*\[\]<>|&]|\b_|_\b)", r"\\\1", " ".join(text.split()))


def _without_nan(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_nan(item) for name, item in value.items()}
    return None if isinstance(value, float) and not math.isfinite(value) else value
