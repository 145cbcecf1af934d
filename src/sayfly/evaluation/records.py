"""Stream the rows of a corpus: JSON Lines or a table, perhaps zipped or gzipped.

A corpus is too large to hold and always has a few bad rows, so a bad row is yielded, not raised.
"""

import csv
import gzip
import io
import json
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path, PurePosixPath
from typing import IO, Any, NamedTuple

from sayfly.errors import SayflyError, printable
from sayfly.textfile import is_a_total

MAX_ROW_CHARACTERS = 100_000
_MAX_LINE_CHARACTERS = 10_000_000
"""Past this it is not one bad row, but a file that has no rows."""
_OVERLONG = "\udcff overlong"
"""Stands for a line that was not kept. No decoded text can be mistaken for it."""
NOT_DATA = (".", "readme", "licen")
"""How the names begin of the other files in a folder or an archive."""
_SUFFIXES = (".jsonl", ".json", ".ndjson", ".tsv", ".csv", ".txt")
"""In order of preference: SNLI's archive holds every split twice."""
_HEAD_LINES = 50
_MAX_LINES_A_ROW = 5
_UNREADABLE = re.compile("[\0\udc80-\udcff]")
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')

Lines = Iterator[tuple[int, str]]


class Record(NamedTuple):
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
    for source, lines in read_lines(path):
        head = list(islice(lines, _HEAD_LINES))
        if re.match(r"\s*\[\s*\{", "".join(text for _, text in head[:2])):
            raise SayflyError(f"{source} is one JSON array. Save it as one object a line.")
        if 2 * sum(text.lstrip().startswith("{") for _, text in head) > len(head):
            yield from _objects(source, chain(head, lines))
        elif head:
            yield from _table(source, head, lines, column_names)


def read_lines(path: Path) -> Iterator[tuple[str, Lines]]:
    """For each file in `path`: its name, and its numbered lines that are not blank."""
    try:
        with path.open("rb") as stream:
            magic = stream.peek(4)[:4]
            if magic != b"PK\3\4":
                inner: Any = gzip.open(stream) if magic[:2] == b"\x1f\x8b" else stream  # noqa: SIM115
                yield str(path), _lines(inner, str(path))
                return
            archive = zipfile.ZipFile(stream)
            for member in _members(archive, path):
                source = f"{path}/{printable(member)}"
                yield source, _lines(archive.open(member), source)
    except OSError as error:
        raise SayflyError(f"Cannot read {path}: {error.strerror}.") from error
    except (zipfile.BadZipFile, RuntimeError) as error:
        raise SayflyError(f"{path}: a damaged or encrypted archive. Fetch it again.") from error


def _members(archive: zipfile.ZipFile, path: Path) -> list[str]:
    if "[Content_Types].xml" in archive.namelist():
        raise SayflyError(f"{path} is a spreadsheet or a document. Save it as CSV.")
    best: dict[PurePosixPath, str] = {}
    for suffix in _SUFFIXES:
        for name in archive.namelist():
            member = PurePosixPath(name.lower())
            if member.suffix == suffix and not member.name.startswith(NOT_DATA):
                best.setdefault(member.with_suffix(""), name)
    if not best:
        raise SayflyError(f"{path} holds no file that ends in {', '.join(_SUFFIXES)}.")
    return sorted(best.values())


def _lines(stream: IO[bytes], source: str) -> Lines:
    try:
        is_wide = stream.peek(2)[:2] in (b"\xff\xfe", b"\xfe\xff")  # type: ignore[attr-defined]
        text = io.TextIOWrapper(stream, "utf-16" if is_wide else "utf-8-sig", "surrogateescape")
        for number, line in enumerate(iter(lambda: text.readline(MAX_ROW_CHARACTERS), ""), 1):
            if len(line) == MAX_ROW_CHARACTERS:
                _skip_rest(line, text, f"{source}, line {number}")
                yield number, _OVERLONG
            elif not line.isspace():
                yield number, line
    except (OSError, EOFError, UnicodeError, zlib.error, zipfile.BadZipFile) as error:
        raise SayflyError(f"{source} is damaged or cut short: {error}.") from error


def _skip_rest(line: str, text: IO[str], where: str) -> None:
    for _ in range(_MAX_LINE_CHARACTERS // MAX_ROW_CHARACTERS):
        if not line or line.endswith("\n"):
            return
        line = text.readline(MAX_ROW_CHARACTERS)
    raise SayflyError(
        f"{where}: longer than the limit of {_MAX_LINE_CHARACTERS:,} characters. "
        "The file should hold one row a line."
    )


def line_fault(text: str) -> str:
    if "\0" not in text and (text.isascii() or not _UNREADABLE.search(text)):
        return ""
    return (
        f"longer than {MAX_ROW_CHARACTERS:,} characters" if _OVERLONG in text else "not UTF-8 text"
    )


def _objects(source: str, lines: Lines) -> Iterator[Record]:
    for number, line in lines:
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            row = None
        if fault := line_fault(line):
            yield Record(source, number, {}, fault)
        elif isinstance(row, dict):
            yield Record(source, number, {key.lower(): value for key, value in row.items()})
        else:
            yield Record(source, number, {}, "not one JSON object")


def _table(
    source: str, head: list[tuple[int, str]], rest: Lines, names: Collection[str]
) -> Iterator[Record]:
    mark = max("\t;|,", key=lambda mark: _evenness(head, mark))
    first = [(line, cells) for line, cells, _ in _cells(iter(head), mark) if any(cells)]
    start, header = next(
        ((line, cells) for line, cells in first if len({*map(_name, cells)} & {*names}) > 1),
        (0, []),
    )
    keys: list[Any] = [_name(cell) for cell in header]
    # The parsed corpora quote nothing, so there a quotation mark is part of the sentence.
    rows = _cells(chain(head, rest), mark, is_literal="sentence1_parse" in keys)
    filled = sorted({i for _, cells in first for i, cell in enumerate(cells) if cell})
    for line, cells, fault in rows:
        if line <= start or cells == header != [] or not (fault or any(cells)):
            continue
        fault = fault or line_fault("".join(cells)) or "a row of totals" * is_a_total(cells)
        if not fault and header and any(cells[len(header) :]):
            fault = f"{len(cells)} columns under a header of {len(header)}"
        own = cells[filled[0] :] if filled else cells
        fields = zip(keys, cells, strict=False) if header else enumerate(own)
        yield Record(source, line, {key: cell for key, cell in fields if cell}, fault)


def _name(cell: str) -> str:
    return "_".join(cell.lower().split())


def _evenness(head: Iterable[tuple[int, str]], mark: str) -> float:
    """How many lines it cuts into the same number of columns. Sentences hold no tabs."""
    counts = Counter(_QUOTED.sub("", line).count(mark) for _, line in head)
    if mark == "\t":
        return 2 * sum(lines for count, lines in counts.items() if count)
    return max((lines for count, lines in counts.items() if count), default=0)


def _cells(
    lines: Lines, mark: str, *, is_literal: bool = False
) -> Iterator[tuple[int, list[str], str]]:
    if mark == "\t":
        for number, line in lines:
            cells = [cell.strip() for cell in line.split(mark)]
            yield number, cells if is_literal or '"' not in line else [*map(_unquoted, cells)], ""
        return
    for number, line in lines:
        # A cell may hold line breaks, but a stray quotation mark must not swallow the file.
        spanned = [line]
        more = (spanned.append(text) or text for _, text in islice(lines, _MAX_LINES_A_ROW - 1))  # type: ignore[func-returns-value]
        try:
            cells = next(csv.reader(chain([line], more), delimiter=mark, skipinitialspace=True))
        except csv.Error:
            cells = []
        if cells and (len(spanned) == 1 or "".join(spanned).count('"') % 2 == 0):
            yield number, [cell.strip() for cell in cells], ""
        else:
            yield number, [], f"an unclosed quotation mark, which spoils {len(spanned)} lines"


def _unquoted(cell: str) -> str:
    quoted = _QUOTED.fullmatch(cell)
    return quoted[1].replace('""', '"').strip() if quoted else cell
