"""Text files as people save them, and writes that a crash cannot tear."""

import codecs
import io
import json
import math
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from sayfly.errors import SayflyError

MAX_FILE_BYTES = 8_000_000
MAX_LINE_CHARACTERS = 10_000


def read_text(path: Path) -> str:
    with _open(path) as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise SayflyError(f"{path}: larger than the limit of {MAX_FILE_BYTES // 10**6} MB.")
    try:
        return io.StringIO(data.decode(_encoding(data)), newline=None).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise SayflyError(f"{path}, line {line}: not UTF-8 text. Save it as UTF-8.") from error


def stream_lines(source: str) -> Iterator[str]:
    """Yield the lines of a file, or of standard input for `-`, as they arrive.

    An overlong line is cut, so that it costs no memory and is still too long to be obeyed.
    Bytes that are not text become U+FFFD, which the interpreter refuses.
    """
    raw = sys.stdin.buffer if source == "-" else _open(Path(source))
    buffered = raw if isinstance(raw, io.BufferedReader) else io.BufferedReader(raw)  # type: ignore[type-var]
    with io.TextIOWrapper(buffered, _encoding(buffered.peek(2)), errors="replace") as text:
        while line := text.readline(MAX_LINE_CHARACTERS):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(MAX_LINE_CHARACTERS)
            yield line.removesuffix("\n")


def write_atomically(path: Path, data: bytes) -> None:
    path = path.resolve()  # Write through a symbolic link, not over it.
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".writing-") as scratch:
            draft = Path(scratch, path.name)
            with draft.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(path)
    except OSError as error:
        raise SayflyError(f"Cannot write {path}: {error.strerror}.") from error


def compact_json(data: Any, digits: int, characters: int | None = None) -> str:
    """With numbers rounded, strings cut, and null for a number that JSON cannot hold."""

    def tidy(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: tidy(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return list(map(tidy, value))
        if isinstance(value, float):
            return round(value, digits) + 0.0 if math.isfinite(value) else None
        return value[:characters] if isinstance(value, str) else value

    return json.dumps(tidy(data), separators=(",", ":"))


def check_writable(path: Path) -> None:
    """For work that would otherwise find out only at its end."""
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if path.is_dir() or not folder.is_dir() or not os.access(folder, os.W_OK):
        raise SayflyError(f"Cannot write {path}: it is a folder, or its folder is not writable.")


def _open(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except OSError as error:
        raise SayflyError(f"Cannot read {path}: {error.strerror}.") from error


def _encoding(head: bytes) -> str:
    return "utf-16" if head[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
