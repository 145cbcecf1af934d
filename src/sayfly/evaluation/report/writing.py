"""A document as one HTML file with CSV and JSON beside it, or as lines for a terminal."""

import csv
import io
import json
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path

import jinja2

from sayfly.errors import printable
from sayfly.evaluation.report.document import Cell, Document, Table
from sayfly.evaluation.report.drawing import draw
from sayfly.storage.paths import config_dir
from sayfly.storage.textfile import write_atomically

_TERMINAL_WIDTH = 100


def write_report(document: Document, folder: Path) -> Path:
    """Returns the HTML file."""
    page = folder / f"{document.name}.html"
    write_atomically(page, _html(document).encode(errors="replace"))
    # With the mark, a spreadsheet reads it as UTF-8.
    write_atomically(page.with_suffix(".csv"), _csv(document).encode("utf-8-sig", "replace"))
    write_atomically(page.with_suffix(".json"), json.dumps(asdict(document), indent=1).encode())
    return page


def terminal_lines(document: Document) -> Iterator[str]:
    for section in document.sections:
        for table in section.tables:
            if not table.is_detail:
                yield from ("", table.title, *_aligned(table))
                yield from textwrap.wrap(table.note, _TERMINAL_WIDTH)


def _html(document: Document) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(config_dir() / "report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_without_control_characters,
    )
    return templates.get_template("page.html").render(document=document, draw=draw)


def _without_control_characters(value: object) -> object:
    """Markup is a subclass of text, and is ours."""
    return "\n".join(map(printable, value.split("\n"))) if type(value) is str else value


def _csv(document: Document) -> str:
    """One value a line, so that tables of every shape fit one file."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    writer.writerow(("section", "table", "source", "row", "name", "column", "value"))
    for section in document.sections:
        for table in section.tables:
            for source, rows in (("measured", table.rows), ("published", table.published)):
                writer.writerows(
                    map(_inert, (section.title, table.title, source, number, name, column, cell))
                    for number, (name, *cells) in enumerate(rows, 1)
                    for column, cell in zip(table.columns[1:], cells, strict=True)
                )
    return buffer.getvalue()


def _inert(cell: Cell) -> Cell:
    """A spreadsheet would run a text that opens like a formula."""
    if isinstance(cell, list):
        cell = " | ".join(cell)
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def _aligned(table: Table) -> Iterator[str]:
    rows = [line for row in table.rows for line in _one_entry_a_line(row)]
    rows += [(f"{name} (paper)", *cells) for name, *cells in table.published]
    shown = [list(table.columns), *([printable(table.shown(c)) for c in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*shown, strict=True)]
    for cells in shown:
        padded = (
            cell.rjust(widths[i]) if table.is_numeric(i) else cell.ljust(widths[i])
            for i, cell in enumerate(cells)
        )
        yield f"  {'  '.join(padded)}".rstrip()


def _one_entry_a_line(row: Sequence[Cell]) -> list[Sequence[Cell]]:
    *names, entries = row
    if not isinstance(entries, list):
        return [row]
    return [[*([""] * len(names) if i else names), entry] for i, entry in enumerate(entries)]
