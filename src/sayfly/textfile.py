"""Text files as people save them, and writes that a crash cannot tear."""

import codecs
import fcntl
import io
import json
import math
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from sayfly.errors import SayflyError

MAX_FILE_BYTES = 8_000_000
MAX_LINE_CHARACTERS = 10_000

_SCRATCH = ".writing-"
_TOTAL = re.compile(r"((grand |sub)?totals?|sum)\b[\W\d]*(rows|items|labels|pairs)?", re.I)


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


def is_a_total(cells: Sequence[str]) -> bool:
    """Whether a row is such as a spreadsheet ends with: "Total", and at most figures beside it."""
    return bool(_TOTAL.fullmatch(" ".join(cells).strip()))


def write_atomically(path: Path, data: bytes) -> None:
    path = path.resolve()  # Write through a symbolic link, not over it.
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _scratch_in(path.parent) as scratch:
            draft = Path(scratch, path.name)
            with draft.open("wb") as stream:
                _inherit(path, draft)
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


@contextmanager
def _scratch_in(folder: Path) -> Iterator[str]:
    """Every writer shares a lock on the folder, so whoever has it alone may clear leftovers."""
    with ExitStack() as stack:
        with suppress(OSError):  # Some network drives have no locks, and keep their leftovers.
            handle = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, handle)
            with suppress(BlockingIOError):
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                for leftover in folder.glob(f"{_SCRATCH}*"):
                    shutil.rmtree(leftover, ignore_errors=True)
            fcntl.flock(handle, fcntl.LOCK_SH)
        yield stack.enter_context(tempfile.TemporaryDirectory(dir=folder, prefix=_SCRATCH))


def _inherit(old: Path, new: Path) -> None:
    """The mode, group and owner, as far as this user and this drive allow."""
    with suppress(OSError):
        status = old.stat()
        shutil.copymode(old, new)
        os.chown(new, -1, status.st_gid)
        os.chown(new, status.st_uid, -1)


def _open(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except OSError as error:
        raise SayflyError(f"Cannot read {path}: {error.strerror}.") from error


def _encoding(head: bytes) -> str:
    return "utf-16" if head[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
