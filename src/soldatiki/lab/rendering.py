"""Findings in words: as cells of text, for the terminal, and as CSV."""

import csv
import io
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from soldatiki.core.data import Text
from soldatiki.lab.estimates import Estimate
from soldatiki.lab.findings import Cell, Findings, Language, Phrase, Table

# A spreadsheet runs a cell that starts with one of these as a formula.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


@cache
def _words() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))


def worded(cell: Cell, language: Language, table: Table | None = None) -> str:
    if isinstance(cell, Phrase):
        return _words()[cell.key][language].format_map({key: worded(it, language) for key, it in cell.values.items()})
    if isinstance(cell, Text):
        return cell.ru if language == "ru" else cell.en
    if isinstance(cell, Estimate):
        if table is not None and table.plot == "heat":
            return f"{cell.value:.0%}"
        scale, unit = (1, "") if table is not None and table.plot == "prices" else (100, "%")
        value, low, high = (worded(round(scale * it, 1), language) for it in (cell.value, *cell.interval))
        return f"{value}{unit} ({low}–{high})"
    if isinstance(cell, float):
        return f"{cell:g}".replace(".", "," if language == "ru" else ".")
    return "–" if cell is None else str(cell)


def as_text(findings: Findings[Any]) -> str:
    lines = [worded(phrase, "en") for phrase in [findings.title, *findings.headlines]]
    for table in findings.tables:
        rows = [[worded(cell, "en", table) for cell in row] for row in [table.columns, *table.rows]]
        if table.plot == "heat":  # by number, since the names would make it too wide
            rows = [[f"{n or '':>2} {row[0]}", *row[1:]] for n, row in enumerate(rows)]
            rows[0][1:] = map(str, range(1, len(table.columns)))
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines += ["", worded(Phrase(table.key), "en")]
        for name, *cells in rows:
            lines.append("  ".join(["", name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]))
    return "\n".join(lines)


def _as_text_cell(cell: Cell, language: Language) -> str:
    text = worded(cell, language)
    return f"'{text}" if text.lstrip().startswith(FORMULA_STARTS) else text


def _figures(findings: Findings[Any], language: Language) -> Iterator[list[object]]:
    for table in findings.tables:
        for name, *cells in table.rows:
            for column, cell in zip(table.columns[1:], cells, strict=True):
                place = [_as_text_cell(it, language) for it in (Phrase(table.key), name, column)]
                if isinstance(cell, Estimate):
                    yield [*place, *(round(figure, 4) for figure in (cell.value, *cell.interval))]
                elif cell is not None:
                    yield [*place, cell, "", ""]


def as_csv(findings: Findings[Any], language: Language) -> bytes:
    """A figure a row. The byte-order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([["table", "row", "column", "value", "low", "high"], *_figures(findings, language)])
    return text.getvalue().encode("utf-8-sig")
