"""Finds on this computer the files that a world refers to. Nothing is ever downloaded."""

import os
from pathlib import Path
from urllib.parse import unquote

from sayfly.world.sdf.document import read_document

_SEARCH_PATHS = ("GZ_SIM_RESOURCE_PATH", "SDF_PATH", "GAZEBO_MODEL_PATH")


def search_folders(world: Path) -> list[Path]:
    """Where `model://` is looked for: as Gazebo is told, and then around the world's file."""
    told = (part for name in _SEARCH_PATHS for part in os.environ.get(name, "").split(os.pathsep))
    folder = world.absolute().parent
    near = [folder, folder / "models", folder.parent / "models"]
    return [*(Path(part).absolute() for part in told if part), *near]


def is_remote(uri: str) -> bool:
    return uri.startswith(("http://", "https://"))


def find_resource(uri: str, written_in: Path, folders: list[Path]) -> Path | None:
    if is_remote(uri):
        return _downloaded(uri)
    scheme, _, rest = uri.rpartition("://")
    bases = folders if scheme in ("model", "package") else [written_in.absolute().parent, *folders]
    # Path.exists raises for a folder that may not be read, and for a name that is too long.
    found = filter(os.path.exists, (base / rest for base in bases))
    return next(found, None) if rest else None


def model_file(path: Path) -> Path:
    """Of a model's folder, the file of the latest version that its `model.config` lists."""
    if not path.is_dir():
        return path
    if not (path / "model.config").exists():
        return path / "model.sdf"
    listed = read_document(path / "model.config").children("sdf")
    latest = max(listed, key=lambda tag: _version(tag.get("version", "")), default=None)
    return path / ("model.sdf" if latest is None else latest.word("."))


def _downloaded(uri: str) -> Path | None:
    """A Fuel model in Gazebo's cache, which keeps it as host/owner/models/name/version."""
    cache = Path(os.environ.get("GZ_FUEL_CACHE_PATH") or Path.home() / ".gz/fuel")
    host, *parts = unquote(uri.partition("://")[2]).lower().strip("/").split("/")
    if "models" not in parts[1:-1]:
        return None
    at = parts.index("models", 1)
    folder, wanted = cache.joinpath(host, *parts[at - 1 : at + 2]), parts[at + 2 :]
    kept = [path for path in folder.glob("*") if wanted in ([], ["tip"], [path.name])]
    return max(kept, key=lambda path: _version(path.name), default=None)


def _version(text: str) -> list[int]:
    return [int(part) for part in text.split(".") if part.isdecimal()]
