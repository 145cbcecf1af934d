"""Lists and tables as people save them: plain lines, CSV, TSV or YAML."""

import csv
import io
import logging
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sayfly.errors import SayflyError, excerpt
from sayfly.textfile import is_a_total, read_text
from sayfly.yamlfile import Keys, YamlFile, read_yaml

_log = logging.getLogger(__name__)

_SEPARATORS = "\t;|,"
"""In order of trust: a text is likelier to hold a comma than a tab."""
_SAMPLE_LINES = 200
_MAX_TITLE_ROWS = 5
_EXCEL_HINT = re.compile(r"\Asep=(.)\n")


@dataclass(frozen=True)
class ColumnNames:
    """What a header may say, in lower case."""

    telling: Collection[str]
    """One of these makes a row a header."""
    common: Collection[str]
    """These could as well be data, so it takes two."""

    def weight(self, cell: str) -> int:
        return 2 if cell.casefold() in self.telling else int(cell.casefold() in self.common)


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]
    """Tidied, and without the empty ones at its end."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    path: Path
    header: tuple[str, ...]
    """In lower case. Empty if the file has none."""
    rows: Sequence[Row]

    def column(self, names: Sequence[str]) -> int | None:
        """The column under the first of these names that the header has."""
        return next((self.header.index(name) for name in names if name in self.header), None)

    def fault(self, row: Row, cause: str) -> SayflyError:
        return SayflyError(f"{self.path}, line {row.line}: {cause}")


def read_table(path: Path, names: ColumnNames) -> Table:
    """A header is known by the `names` in it. Titles above it and blank rows are dropped."""
    if path.suffix.lower() in (".yaml", ".yml", ".json"):
        return _from_yaml(read_yaml(path), names)
    rows = _without_a_total(_delimited_rows(path), path)
    at = _header_index(rows, names)
    if at is None:
        return Table(path, (), rows)
    header = tuple(cell.casefold() for cell in rows[at].cells)
    table = Table(path, header, [row for row in rows[at + 1 :] if row.cells != rows[at].cells])
    for row in table.rows:
        if len(row.cells) > len(header):
            cause = f"{len(row.cells)} columns, under a header of {len(header)}."
            raise table.fault(row, f"{cause} Put quotes around a text that holds the separator.")
    return table


def tidy(text: str) -> str:
    return " ".join(text.replace("\u200b", "").replace("\ufeff", "").split())


def _delimited_rows(path: Path) -> list[Row]:
    text = _decoded(path)
    if "\0" in text:
        raise SayflyError(f"{path}: not a text file. Save it as CSV, in UTF-8.")
    hint = _EXCEL_HINT.match(text)
    text = re.sub(r"(?m)^(#( .*)?|```\w*)$", "", _EXCEL_HINT.sub("\n", text))
    separator = hint[1] if hint else _separator(text, path.suffix.lower())
    # In a list or a TSV file, a text may just happen to open with a quotation mark.
    for is_quoted in (True, False) if separator == "\t" else (True,):
        reader = csv.reader(
            io.StringIO(re.sub(f'" +(?=[{re.escape(separator)}\n])', '"', text)),
            delimiter=separator,
            quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
            skipinitialspace=True,
            strict=True,
        )
        try:
            return _without_margin([_row(reader.line_num, cells) for cells in reader])
        except csv.Error as error:
            fault = f"{path}, line {reader.line_num}: not valid CSV ({error}). Check its quotes."
    raise SayflyError(fault)


def _without_a_total(rows: list[Row], path: Path) -> list[Row]:
    if len(rows) < 2 or not is_a_total(rows[-1].cells):
        return rows
    where, text = f"{path}, line {rows[-1].line}", " ".join(rows[-1].cells).strip()
    # A list of words may well end with "sum" or "total", but then it is spelt like the others.
    is_a_word = text.isalpha() and len(rows[-2].cells) == 1
    if is_a_word and text.istitle() <= rows[-2].cells[0][:1].isupper():
        _log.warning("%s: %s is read as data. Delete it if it is a total.", where, excerpt(text))
        return rows
    _log.warning("%s: %s is left out, as a row of totals.", where, excerpt(text))
    return rows[:-1]


def _decoded(path: Path) -> str:
    """Excel's plain "CSV" is in the Windows code page, which nothing in the file says."""
    try:
        return read_text(path)
    except SayflyError as error:
        cause = error.__cause__
        if not (isinstance(cause, UnicodeDecodeError) and cause.encoding == "utf-8"):
            raise
        _log.warning("%s is not UTF-8, so it is read as Windows-1252.", path)
        return io.StringIO(cause.object.decode("cp1252", "replace"), newline=None).read()


def _separator(text: str, suffix: str) -> str:
    """One that most lines have. `csv.Sniffer` would split a list of phrases at its spaces."""
    lines = [line for line in text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES] if line.strip()]
    bare = [re.sub(r'"[^"]*"', "", line) for line in lines]
    counts = {mark: sum(mark in line for line in bare) for mark in _SEPARATORS}
    best = max(_SEPARATORS, key=lambda mark: counts[mark])
    if 2 * counts["\t"] >= len(lines):
        return "\t"
    return best if 2 * counts[best] > len(lines) or (suffix == ".csv" and counts[best]) else "\t"


def _row(line: int, cells: Sequence[str]) -> Row:
    tidied = [tidy(cell) for cell in cells]
    while tidied and not tidied[-1]:
        tidied.pop()
    return Row(line, tuple(tidied))


def _without_margin(rows: Sequence[Row]) -> list[Row]:
    """Drop blank rows, and the empty columns that a spreadsheet may have on its left."""
    filled = [row for row in rows if row.cells]
    margin = min((next(i for i, c in enumerate(row.cells) if c) for row in filled), default=0)
    return [Row(row.line, row.cells[margin:]) for row in filled] if margin else filled


def _header_index(rows: Sequence[Row], names: ColumnNames) -> int | None:
    if not rows:
        return None
    width = Counter(len(row.cells) for row in rows[:_SAMPLE_LINES]).most_common(1)[0][0]
    for i, row in enumerate(rows[: _MAX_TITLE_ROWS + 1]):
        # In one column, only a blank line tells a title from a label.
        is_set_apart = i == 0 or len(row.cells) > 1 or (i == 1 and row.line > rows[0].line + 1)
        if is_set_apart and sum(map(names.weight, row.cells)) >= 2:
            return i
        if len(row.cells) >= width > 1:
            break
    return None


def _from_yaml(file: YamlFile, names: ColumnNames) -> Table:
    data: Any = file.data
    keys: Keys = ()
    if isinstance(data, dict) and len(data) == 1:
        ((key, inner),) = data.items()
        if not isinstance(inner, str):  # As in `labels: [...]`.
            data, keys = inner, (key,)
    if isinstance(data, str):
        raise SayflyError(f"{file.path}: expected a YAML list or mapping, not {excerpt(data)}.")
    first = data[0] if isinstance(data, list) and data else None
    header: tuple[str, ...] = ()
    if isinstance(first, dict) and sum(map(names.weight, first)) >= 2:
        header = tuple(key for key in first if names.weight(key) or isinstance(first[key], str))
    rows = []
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        where = (*keys, key)
        for cells in _yaml_cells({key: item} if isinstance(data, dict) else item, header):
            if not all(isinstance(cell, str) for cell in cells):
                raise SayflyError(f"{file.where(where)}: nested too deeply for a table.")
            rows.append(_row(file.lines[where], cells))
    return Table(file.path, tuple(key.casefold() for key in header), _without_margin(rows))


def _yaml_cells(item: Any, header: Sequence[str]) -> Iterator[Sequence[Any]]:
    if not isinstance(item, dict):
        yield item if isinstance(item, list) else [item]
        return
    for *before, last in [[item.get(key, "") for key in header]] if header else item.items():
        for value in last if isinstance(last, list) else [last]:
            yield [*before, value]
