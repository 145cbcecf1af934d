"""Where Sayfly's own files and the user's files are."""

import logging
import os
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import TypeVar

import platformdirs

from sayfly.errors import SayflyError

_log = logging.getLogger(__name__)

T = TypeVar("T")


def share_dir() -> Path:
    """The folder that holds `config/`: a checkout's root, or `share/sayfly` of an install."""
    for parent in Path(__file__).resolve().parents:
        for folder in (parent, parent / "share" / "sayfly"):
            if (folder / "package.xml").is_file() and (folder / "config/sayfly.yaml").is_file():
                return folder
    raise SayflyError("Sayfly's config folder is missing. Install the package again.")


def config_dir() -> Path:
    return share_dir() / "config"


def cache_dir() -> Path:
    """Things that can be built or downloaded again."""
    return _user_dir("SAYFLY_CACHE", platformdirs.user_cache_path("sayfly"))


def data_dir() -> Path:
    """Things that the user made."""
    return _user_dir("SAYFLY_DATA", platformdirs.user_data_path("sayfly"))


def is_built(folder: Path) -> bool:
    return (folder / ".built").is_file()


def built_once(folder: Path, build: Callable[[Path], None]) -> Path:
    """Fill a cache folder unless that was done. An interrupted build is started afresh."""
    if not is_built(folder):
        with _lock(folder):
            if not is_built(folder):
                _build(folder, build)
    return folder


def open_built(folder: Path, build: Callable[[Path], None], load: Callable[[Path], T]) -> T:
    """Load a cache folder, and build it first if it is absent or does not load."""
    if is_built(folder):
        with suppress(Exception):  # Each library has errors of its own for a damaged file.
            return load(folder)
    with _lock(folder):
        if is_built(folder):
            with suppress(Exception):  # Another process may have mended it meanwhile.
                return load(folder)
            _log.warning("Building the damaged cache %s again.", folder)
        _build(folder, build)
        return load(folder)


def _lock(folder: Path) -> AbstractContextManager[object]:
    from filelock import FileLock

    folder.parent.mkdir(parents=True, exist_ok=True)
    return FileLock(f"{folder}.lock")


def _build(folder: Path, build: Callable[[Path], None]) -> None:
    (folder / ".built").unlink(missing_ok=True)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    build(folder)
    (folder / ".built").touch()


def _user_dir(variable: str, default: Path) -> Path:
    folder = Path(os.environ.get(variable) or default).expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SayflyError(
            f"Cannot create {folder}: {error.strerror}. Set {variable} to a writable folder."
        ) from error
    return folder
