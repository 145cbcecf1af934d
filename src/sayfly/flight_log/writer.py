"""Puts records on the disk, from a thread of its own. The flight never waits for it."""

import fcntl
import io
import itertools
import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from sayfly.errors import SayflyError
from sayfly.flight_log.folder import FORMAT, VERSION, log_folder, plain_name, prune
from sayfly.settings.schema import LogSettings
from sayfly.storage.textfile import compact_json

MAX_WAITING = 2000
RETRY_S = 30.0

_PARTS_KEPT = 10
"""A file ends at this fraction of `keep_mb`, so that one long run can be pruned too."""
_MAX_CHARACTERS = 1000
_CLOSING_S = 2.0

Fields = Callable[[], dict[str, Any]]


class Writer:
    """Appends records to the log on a thread of its own, so the flight never waits."""

    def __init__(
        self, settings: LogSettings, header: dict[str, Any], on_failure: Callable[[str], None]
    ) -> None:
        """`on_failure` is called at most once, on the writer's thread."""
        self._settings, self._header, self._on_failure = settings, header, on_failure
        self._started, self._origin = datetime.now().astimezone(), time.monotonic()
        self._waiting: queue.Queue[tuple[str, float, Fields] | None] = queue.Queue(MAX_WAITING)
        self._file: io.FileIO | None = None
        self._part = 0
        self._scene = b""
        """The latest, which opens each later part so that it can be plotted alone."""
        self._failed_at: float | None = None
        # One count for each thread, so that neither needs a lock.
        self._unqueued = self._unwritten = self._reported = 0
        self._thread = threading.Thread(target=self._work, name="flight log", daemon=True)
        self._thread.start()

    def put(self, kind: str, fields: Fields) -> None:
        """`fields` is called later, so it must read nothing that changes."""
        try:
            self._waiting.put_nowait((kind, time.monotonic() - self._origin, fields))
        except queue.Full:
            self._unqueued += 1

    def close(self) -> None:
        """A disk that hangs does not keep the process alive."""
        self.put("end", dict)
        with suppress(queue.Full):
            self._waiting.put(None, timeout=_CLOSING_S)
            self._thread.join(_CLOSING_S)

    def _work(self) -> None:
        self._append(b"")
        while entry := self._waiting.get():
            kind, t, fields = entry
            lost = self._unqueued + self._unwritten - self._reported
            gap = _line({"type": "gap", "t": t, "lost": lost}) if lost else b""
            line = _line({"type": kind, "t": t, **fields()})
            if self._append(gap + line):
                self._reported += lost
            else:
                self._unwritten += 1
            self._scene = line if kind == "scene" else self._scene
        self._close_file()

    def _append(self, data: bytes) -> bool:
        is_resting = self._failed_at is not None and time.monotonic() - self._failed_at < RETRY_S
        if self._file is None and is_resting:
            return False
        try:
            if self._file and self._file.tell() > self._settings.keep_mb * 1e6 / _PARTS_KEPT:
                self._close_file()
            self._file = self._file or self._next_file()
            _write_all(self._file, data)
        except (OSError, SayflyError) as error:
            # The file is left, since a line may be torn and only a last line can be.
            self._close_file()
            if self._failed_at is None:
                self._on_failure(_cause_of(error))
            self._failed_at = time.monotonic()
            return False
        return True

    def _next_file(self) -> io.FileIO:
        folder = log_folder(self._settings)
        folder.mkdir(parents=True, exist_ok=True)
        prune(self._settings)
        header = {"type": "header", "format": FORMAT, "version": VERSION, "part": self._part + 1}
        header |= {"started": self._started.isoformat(timespec="milliseconds"), **self._header}
        stem = f"{self._started:%Y%m%d-%H%M%S}-{plain_name(self._header['drone']) or 'drone'}"
        file = _create(folder, f"{stem}-part{self._part + 1:04}" if self._part else stem)
        with suppress(OSError):  # Some network disks have no locks.
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        try:
            _write_all(file, _line(header) + self._scene)
        except OSError:
            Path(str(file.name)).unlink()
            file.close()
            raise
        self._part += 1
        return file

    def _close_file(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()


def _create(folder: Path, stem: str) -> io.FileIO:
    """Unbuffered, so that a kill loses nothing that was written."""
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    while True:
        with suppress(FileExistsError):
            return (folder / f"{next(names)}.jsonl").open("xb", buffering=0)


def _cause_of(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error).rstrip(".")


def _write_all(file: io.FileIO, data: bytes) -> None:
    while data:
        data = data[file.write(data) :]


def _line(record: dict[str, Any]) -> bytes:
    """In ASCII, so that no utterance can drive the terminal that shows the file."""
    return compact_json(record, 4, _MAX_CHARACTERS).encode() + b"\n"
