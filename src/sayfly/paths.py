"""Where Sayfly's own files and the user's files are."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

import platformdirs

from sayfly.errors import SayflyError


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
        from filelock import FileLock

        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not is_built(folder):
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                build(folder)
                (folder / ".built").touch()
    return folder


def _user_dir(variable: str, default: Path) -> Path:
    folder = Path(os.environ.get(variable) or default).expanduser().absolute()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SayflyError(
            f"Cannot create {folder}: {error.strerror}. Set {variable} to a writable folder."
        ) from error
    return folder
