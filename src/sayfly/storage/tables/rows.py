"""Cut numbered lines of text into rows of cells."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Literal, NamedTuple, TypeVar

_SEPARATORS = "\t;|,"
"""A tie goes to the earlier, since a text is likelier to hold a comma than a bar."""
_HEAD_LINES = 50
_MAX_LINES_A_ROW = 5
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')
_UNCLOSED = re.compile(r'"(?:[^"]|"")*')
_TOTAL = re.compile(r"((grand |sub)?totals?|sum)\b[\W\d]*(rows|items|labels|pairs)?", re.I)

Line = tuple[int, str]
"""Its number in the file, and its text with the line break."""
Quoting = Literal["strict", "lenient", "none"]
"""A stray quotation mark is a fault, or is borne with; or no quotation mark means anything."""

_Item = TypeVar("_Item")


class Row(NamedTuple):
    """The cells of one row of a file, and the line on which it begins."""

    line: int
    cells: tuple[str, ...]
    fault: str = ""
    """Why it could not be cut into cells."""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def separator_of(sample: Sequence[str]) -> str:
    """Of a file that has these lines, none of them blank."""
    if 2 * sum("\t" in line for line in sample) >= len(sample):
        return "\t"  # Sentences hold no tabs, so there is nothing to guess.
    from clevercsv.detect_pattern import pattern_score
    from clevercsv.dialect import SimpleDialect

    text = "".join(sample)
    return max(_SEPARATORS, key=lambda mark: pattern_score(text, SimpleDialect(mark, '"', "")))


def split_rows(lines: Iterable[Line], separator: str, quoting: Quoting) -> Iterator[Row]:
    """A quoted cell may hold the separator or a line break. Cells are stripped."""
    head, rest = peek(lines, _HEAD_LINES)
    width = max((text.count(separator) + 1 for _, text in head), default=0)
    ahead: list[Line] = []
    while line := (ahead.pop(0) if ahead else next(rest, None)):
        number, text = line
        if quoting == "none" or '"' not in text:
            yield _row(number, text.split(separator))
        elif quoting == "strict":
            yield _strict_row(line, rest, separator)
        elif separator == "\t":
            ahead += islice(rest, _MAX_LINES_A_ROW - 1 - len(ahead))
            yield _lenient_tsv_row(line, ahead, width)
        else:
            yield _lenient_csv_row(line, rest, separator)


def peek(items: Iterable[_Item], count: int) -> tuple[list[_Item], Iterator[_Item]]:
    """The first few items, and a stream that still has them all."""
    rest = iter(items)
    head = list(islice(rest, count))
    return head, chain(head, rest)


def margin_of(rows: Iterable[Row]) -> int:
    """How many empty columns a spreadsheet has on its left."""
    return min((i for row in rows for i, cell in enumerate(row.cells) if cell), default=0)


def is_a_total(cells: Sequence[str]) -> bool:
    """Whether a row is such as a spreadsheet ends with: "Total", and at most figures beside it."""
    return bool(_TOTAL.fullmatch(" ".join(cells).strip()))


def tidy(text: str) -> str:
    """With single spaces, and no invisible characters."""
    return " ".join(text.replace("\u200b", "").replace("\ufeff", "").split())


def _row(number: int, cells: Iterable[str]) -> Row:
    return Row(number, tuple(map(str.strip, cells)))


def _strict_row(line: Line, rest: Iterator[Line], separator: str) -> Row:
    padding = re.compile(f'" +(?=[{re.escape(separator)}\n])')
    texts = (padding.sub('"', text) for _, text in chain([line], rest))
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return _row(line[0], next(reader))
    except csv.Error as error:
        return Row(line[0], (), f"not valid CSV ({error}). Check its quotes")


def _lenient_csv_row(line: Line, rest: Iterator[Line], separator: str) -> Row:
    """A row has only a few lines, so that a stray quotation mark cannot swallow the file."""
    spanned = []

    def texts() -> Iterator[str]:
        for _, text in islice(chain([line], rest), _MAX_LINES_A_ROW):
            spanned.append(text)
            yield text

    try:
        cells = next(csv.reader(texts(), delimiter=separator, skipinitialspace=True))
    except csv.Error:
        cells = []
    if cells and (len(spanned) == 1 or "".join(spanned).count('"') % 2 == 0):
        return _row(line[0], cells)
    return Row(line[0], (), f"an unclosed quotation mark, which spoils {len(spanned)} lines")


def _lenient_tsv_row(line: Line, ahead: list[Line], width: int) -> Row:
    """Takes from `ahead` the lines over which a quoted cell runs on.

    Most TSV files quote nothing, and a sentence may open with a quotation mark. So lines are
    joined only if the cell closes before the next tab, and the row still fits the table.
    """
    number, text = line
    cells = text.split("\t")
    for count, (_, more) in enumerate(ahead, 1):
        if not _UNCLOSED.fullmatch(cells[-1].lstrip()):
            break
        first, *others = more.split("\t")
        joined = cells[-1] + first
        is_closed = bool(_QUOTED.fullmatch(joined.strip()))
        cells = [*cells[:-1], joined, *others]
        if len(cells) > width or (others and not is_closed):
            break
        if is_closed and not _UNCLOSED.fullmatch(cells[-1].lstrip()):
            del ahead[:count]
            return _row(number, map(_unquoted, cells))
    return _row(number, map(_unquoted, text.split("\t")))


def _unquoted(cell: str) -> str:
    quoted = _QUOTED.fullmatch(cell.strip())
    return quoted[1].replace('""', '"') if quoted else cell
