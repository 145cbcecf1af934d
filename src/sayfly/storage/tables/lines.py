"""Stream the numbered lines of a file of any size, perhaps zipped or gzipped."""

import gzip
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import IO, Any

from sayfly.errors import SayflyError, printable
from sayfly.storage.tables.rows import Line
from sayfly.storage.textfile import unicode_encoding

MAX_ROW_CHARACTERS = 100_000
_MAX_LINE_CHARACTERS = 10_000_000
"""Past this it is not one bad row, but a file that has no rows."""
_OVERLONG = "\udcff overlong"
"""Stands for a line that was not kept. No decoded text can be mistaken for it."""
NOT_DATA = (".", "readme", "licen")
"""How the names begin of the other files in a folder or an archive."""
_SUFFIXES = (".jsonl", ".json", ".ndjson", ".tsv", ".csv", ".txt")
"""In order of preference: SNLI's archive holds every split twice."""
_UNREADABLE = re.compile("[\0\udc80-\udcff]")


def read_lines(path: Path) -> Iterator[tuple[str, Iterator[Line]]]:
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


def _lines(stream: IO[bytes], source: str) -> Iterator[Line]:
    try:
        encoding = unicode_encoding(stream.peek(3))  # type: ignore[attr-defined]
        text = io.TextIOWrapper(stream, encoding, "surrogateescape")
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
    """Why a line from `read_lines` cannot be used, or nothing."""
    if "\0" not in text and (text.isascii() or not _UNREADABLE.search(text)):
        return ""
    return (
        f"longer than {MAX_ROW_CHARACTERS:,} characters" if _OVERLONG in text else "not UTF-8 text"
    )
