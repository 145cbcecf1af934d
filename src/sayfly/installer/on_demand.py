"""In a checkout's `.venv`, a group of packages is installed when Sayfly first wants it."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import FrameType

from sayfly.installer.groups import CHECKOUT, GROUP_OF_MODULE, GROUPS


def installs_on_demand() -> bool:
    """An environment that someone filled with pip is never changed."""
    prefix = Path(sys.prefix)
    return (prefix / "sayfly-groups.json").exists() and (
        prefix.resolve() == (CHECKOUT / ".venv").resolve()
    )


def is_absent(group: str) -> bool:
    return not all(map(PathFinder.find_spec, GROUPS[group].packages.values()))


def require(*groups: str) -> None:
    """For a caller that knows early. Otherwise the first import does this."""
    if installs_on_demand() and (absent := [*filter(is_absent, groups)]):
        from sayfly.installer.environment import install

        install(absent)


class InstallingFinder:
    """The last of Python's finders, and so asked only for a module that is not installed."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        # Libraries look for torch and the like, and do well without.
        if name not in GROUP_OF_MODULE or _importer(sys._getframe(1)) != "sayfly":
            return None
        require(GROUP_OF_MODULE[name])
        return PathFinder.find_spec(name)


def _importer(frame: FrameType) -> str:
    """The top package of the code that asked."""
    while frame.f_back and "importlib" in frame.f_globals.get("__name__", ""):
        frame = frame.f_back
    return str(frame.f_globals.get("__package__")).partition(".")[0]
