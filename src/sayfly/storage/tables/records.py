"""Stream the rows of a corpus: JSON Lines or a table, perhaps zipped or gzipped.

A corpus is too large to hold and always has a few bad rows, so a bad row is yielded, not raised.
"""

import json
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from sayfly.errors import SayflyError
from sayfly.storage.tables.lines import line_fault, read_lines
from sayfly.storage.tables.rows import Line, is_a_total, margin_of, peek, separator_of, split_rows

_HEAD_LINES = 50


class Record(NamedTuple):
    """One row of a corpus: where it stands, and its fields or what is wrong with it."""

    source: str
    line: int
    fields: dict[Any, Any]
    """By lower-case name, or by position from 0 where there is no header."""
    fault: str = ""

    @property
    def where(self) -> str:
        return f"{self.source}, line {self.line}"


def read_records(path: Path, column_names: Collection[str]) -> Iterator[Record]:
    """A header is known by two of `column_names` in it. What is above it is a title."""
    for source, unread in read_lines(path):
        head, lines = peek(unread, _HEAD_LINES)
        if re.match(r"\s*\[\s*\{", "".join(text for _, text in head[:2])):
            raise SayflyError(f"{source} is one JSON array. Save it as one object a line.")
        if 2 * sum(text.lstrip().startswith("{") for _, text in head) > len(head):
            for record in _objects(source, lines):
                yield record._replace(fields={k.lower(): v for k, v in record.fields.items()})
        else:
            yield from _table(source, head, lines, column_names)


def read_objects(path: Path) -> Iterator[Record]:
    """Of a file that can only be JSON Lines. The names of its fields keep their case."""
    for source, lines in read_lines(path):
        yield from _objects(source, lines)


def _objects(source: str, lines: Iterator[Line]) -> Iterator[Record]:
    for number, line in lines:
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            row = None
        if fault := line_fault(line):
            yield Record(source, number, {}, fault)
        elif isinstance(row, dict):
            yield Record(source, number, row)
        else:
            yield Record(source, number, {}, "not one JSON object")


def _table(
    source: str, head: list[Line], lines: Iterator[Line], names: Collection[str]
) -> Iterator[Record]:
    separator = separator_of([text for _, text in head])
    first = list(split_rows(head, separator, "lenient"))
    header = next((row for row in first if len({*map(_name, row.cells)} & {*names}) > 1), None)
    keys = [_name(cell) for cell in header.cells] if header else []
    # The parsed corpora quote nothing, so there a quotation mark is part of the sentence.
    is_literal = separator == "\t" and "sentence1_parse" in keys
    margin = margin_of(first)
    for line, cells, fault in split_rows(lines, separator, "none" if is_literal else "lenient"):
        if (header and (line <= header.line or cells == header.cells)) or not (fault or any(cells)):
            continue
        fault = fault or line_fault("".join(cells)) or "a row of totals" * is_a_total(cells)
        if not fault and header and any(cells[len(keys) :]):
            fault = f"{len(cells)} columns under a header of {len(keys)}"
        fields = zip(keys, cells, strict=False) if header else enumerate(cells[margin:])
        yield Record(source, line, {key: cell for key, cell in fields if cell}, fault)


def _name(cell: str) -> str:
    return "_".join(cell.lower().split())
