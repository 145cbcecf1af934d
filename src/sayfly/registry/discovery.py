"""Find the built-in things of a kind, and those that other installed packages add."""

import importlib
import pkgutil
from collections.abc import Iterator
from importlib.metadata import entry_points
from typing import Any, Protocol, TypeVar

from sayfly.errors import SayflyError


class Named(Protocol):
    """Anything that is registered under its name."""

    @property
    def name(self) -> str: ...


T = TypeVar("T", bound=Named)


def discover(kind: type[T], package: str, attribute: str, group: str) -> dict[str, T]:
    """From `attribute` of each module in `package`, and from the entry points of `group`."""
    found: dict[str, T] = {}
    sources: dict[str, str] = {}
    for source, value in (*_built_in(package, attribute), *_installed(group)):
        for thing in value if isinstance(value, list | tuple) else [value]:
            if not isinstance(thing, kind):
                raise SayflyError(
                    f"{source} gives a {type(thing).__name__}, not a {kind.__name__}."
                )
            if thing.name in found and not _may_replace(thing, found[thing.name], sources):
                raise SayflyError(f"{source} and {sources[thing.name]} both define '{thing.name}'.")
            found[thing.name], sources[thing.name] = thing, source
    return found


def _may_replace(new: Named, old: Named, sources: dict[str, str]) -> bool:
    """A package keeps its name when a later Sayfly gains a built-in of that name."""
    return sources[new.name].startswith("sayfly.") and not getattr(old, "is_core", True)


def _built_in(package: str, attribute: str) -> Iterator[tuple[str, Any]]:
    for module in pkgutil.iter_modules(importlib.import_module(package).__path__, f"{package}."):
        if "._" not in module.name:  # Such a module holds only what others share.
            yield module.name, getattr(importlib.import_module(module.name), attribute)


def _installed(group: str) -> Iterator[tuple[str, Any]]:
    for point in entry_points(group=group):
        source = f"The entry point {point.value}"
        try:
            yield source, point.load()
        except Exception as error:  # It is another package's code.
            raise SayflyError(f"{source} in {group} failed to load: {error}") from error
