"""Where logs and recordings are, and when they go."""

import fcntl
import re
import time
from contextlib import suppress
from pathlib import Path

from sayfly.settings.schema import LogSettings
from sayfly.storage.paths import data_dir

FORMAT, VERSION = "sayfly-flight-log", 1

_LOG_NAME = re.compile(r"\d{8}-\d{6}-[\w-]+\.jsonl")
_RECORDING_NAME = re.compile(r"heard-[\w-]+\.wav")


def log_folder(settings: LogSettings) -> Path:
    return Path(settings.folder).expanduser() if settings.folder else data_dir() / "flights"


def logs_in(folder: Path) -> list[Path]:
    """The oldest first."""
    return sorted(_named(folder, _LOG_NAME), key=lambda path: path.stem)


def recording_path(folder: Path, id: str) -> Path:
    return folder / "audio" / f"heard-{plain_name(id)}.wav"


def plain_name(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9_]+", "-", text[:100]).strip("-")


def prune(settings: LogSettings) -> None:
    """Only files with our own kind of name, and none that a drone is writing."""
    folder, files = log_folder(settings), []
    for path in (*logs_in(folder), *_named(folder / "audio", _RECORDING_NAME)):
        with suppress(OSError):  # Another drone prunes the same folder.
            files.append((path.stat().st_mtime, path.stat().st_size, path))
    oldest = time.time() - settings.keep_days * 86_400
    excess = sum(size for _, size, _ in files) - settings.keep_mb * 1e6
    for changed_at, size, path in sorted(files):
        if changed_at >= oldest and excess <= 0:
            break
        with suppress(OSError), path.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            path.unlink()
            excess -= size


def _named(folder: Path, pattern: re.Pattern[str]) -> list[Path]:
    return [path for path in folder.glob("*") if pattern.fullmatch(path.name) and path.is_file()]
