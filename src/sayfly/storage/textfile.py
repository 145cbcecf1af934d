"""Text files as people save them, and writes that a crash cannot tear."""

import fcntl
import io
import json
import logging
import math
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from sayfly.errors import SayflyError

_log = logging.getLogger(__name__)

MAX_FILE_BYTES = 8_000_000
MAX_LINE_CHARACTERS = 10_000

_SCRATCH = ".writing-"


def read_text(path: Path) -> str:
    data = _read_bytes(path)
    return _decoded(path, data, unicode_encoding(data))


def read_spreadsheet_text(path: Path) -> str:
    """Excel's plain "CSV" is in the Windows code page, which nothing in the file says."""
    import chardet

    data = _read_bytes(path)
    encoding = chardet.detect(
        data,
        max_bytes=MAX_FILE_BYTES,
        include_encodings=("utf-8", "utf-8-sig", "utf-16", "cp1252"),
        compat_names=False,
    )["encoding"]
    if encoding == "cp1252" and not data.isascii():
        _log.warning("%s is not UTF-8, so it is read as Windows-1252.", path)
    errors = "strict" if encoding == "utf-16" else "replace"  # Faulty UTF-16 was cut short.
    return _decoded(path, data, encoding or "utf-8", errors)


def unicode_encoding(head: bytes) -> str:
    """UTF-8, or what the byte-order mark at the start of a file says."""
    return json.detect_encoding(head[:3])  # Given more, it would also guess from zero bytes.


def stream_lines(source: str) -> Iterator[str]:
    """Yield the lines of a file, or of standard input for `-`, as they arrive.

    An overlong line is cut, so that it costs no memory and is still too long to be obeyed.
    Bytes that are not text become U+FFFD, which the interpreter refuses.
    """
    raw = sys.stdin.buffer if source == "-" else _open(Path(source))
    buffered = raw if isinstance(raw, io.BufferedReader) else io.BufferedReader(raw)  # type: ignore[type-var]
    with io.TextIOWrapper(buffered, unicode_encoding(buffered.peek(3)), errors="replace") as text:
        while line := text.readline(MAX_LINE_CHARACTERS):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = text.readline(MAX_LINE_CHARACTERS)
            yield line.removesuffix("\n")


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


def _decoded(path: Path, data: bytes, encoding: str, errors: str = "strict") -> str:
    try:
        return io.StringIO(data.decode(encoding, errors), newline=None).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise SayflyError(f"{path}, line {line}: not UTF-8 text. Save it as UTF-8.") from error


def _read_bytes(path: Path) -> bytes:
    with _open(path) as stream:
        data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise SayflyError(f"{path}: larger than the limit of {MAX_FILE_BYTES // 10**6} MB.")
    return data
