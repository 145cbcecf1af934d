"""Which lines of a settings file are for this drone, and which of two for one key holds."""

import logging
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sayfly.errors import SayflyError, excerpt
from sayfly.settings.schema import Settings
from sayfly.yamlfile import YamlFile, suggest

_log = logging.getLogger(__name__)

_OUR_NODES = (
    *("commander", "vehicle", "listener", "speaker", "knowledge"),
    *("identify", "relate", "dispatcher", "station", "console"),
)
_WILDCARDS = ("*", "**")
_LIMITS = ("fence.", "limits.", "failsafe.")


@dataclass(frozen=True)
class Entry:
    """One value of a settings file."""

    name: str
    """Dotted, however it was written."""
    value: Any
    keys: tuple[str, ...]
    """The way to it in the file."""
    section: str
    """The ROS name above `ros__parameters`, such as /alpha/commander. Empty in a plain file."""

    @property
    def node(self) -> str:
        return self._parts[-1]

    def is_in(self, namespace: str) -> bool:
        """A section that names no namespace is for every one."""
        if not self._named:
            return True
        parts = self._parts if self.node == "**" else self._parts[:-1]
        wild = {"*": "/[^/]+", "**": "(/[^/]+)*"}
        pattern = "".join(wild.get(part, f"/{re.escape(part)}") for part in parts)
        return bool(re.fullmatch(pattern, f"/{namespace.strip('/')}", re.IGNORECASE))

    def is_narrower_than(self, other: "Entry") -> bool:
        ours, theirs = ((e._named, e.node not in _WILDCARDS) for e in (self, other))
        return ours != theirs and ours[0] >= theirs[0] and ours[1] >= theirs[1]

    @property
    def _parts(self) -> list[str]:
        return re.findall("[^/]+", self.section) or ["**"]

    @property
    def _named(self) -> int:
        return sum(part not in _WILDCARDS for part in self._parts[:-1])


def entries_for(file: YamlFile, namespace: str, drones: Sequence[str] = ()) -> list[Entry]:
    """One for each key. `drones` are the call signs of the fleet, if there is one."""
    entries = _entries(file)
    ours = [entry for entry in entries if _is_for_our_nodes(entry, file)]
    # A fleet's shared nodes, and a drone of it that has no section, take the defaults.
    if entries and not any(e.is_in(n) for e in ours for n in _namespaces(namespace, drones)):
        first = entries[0]
        raise SayflyError(
            f"{file.where(first.keys[:1])}: no section is for this drone's nodes."
            f"{suggest(first.keys[0], _OUR_NODES)} The name /** matches every node."
        )
    by_name: dict[str, list[Entry]] = {}
    for entry in ours:
        if entry.name and entry.is_in(namespace):
            by_name.setdefault(entry.name, []).append(entry)
    return [_narrowest(rivals, file) for rivals in by_name.values()]


def warn_of_unused_limits(file: YamlFile, namespace: str, drones: Sequence[str]) -> None:
    """Such a section may be another machine's, or its namespace may be misspelt."""
    namespaces = _namespaces(namespace, drones)
    unused = {
        entry.section: entry
        for entry in reversed(_entries(file))
        if entry.name.startswith(_LIMITS) and not any(map(entry.is_in, namespaces))
    }
    for section, entry in unused.items():
        _log.warning(
            "%s: the limits under %s do not hold, because no drone here has that namespace.",
            file.where(entry.keys),
            excerpt(section),
        )


def _namespaces(namespace: str, drones: Sequence[str]) -> Collection[str]:
    """This one, and the fleet's, which are beneath it or beside it."""
    above = (namespace.rstrip("/"), namespace.rstrip("/").rpartition("/")[0])
    return {namespace, *(f"{root}/{drone}" for root in above for drone in drones)}


def _entries(file: YamlFile) -> list[Entry]:
    if not isinstance(file.data, dict):
        raise SayflyError(f"{file.where(())}: settings should be `key: value` lines.")
    leaves = list(_leaves(file.data, ()))
    if not any("ros__parameters" in keys for keys, _ in leaves):
        return [Entry(".".join(keys), value, keys, "") for keys, value in leaves]
    entries = []
    for keys, value in leaves:
        if "ros__parameters" not in keys:
            raise SayflyError(f"{file.where(keys)}: this key is outside `ros__parameters`.")
        at = keys.index("ros__parameters")
        entries.append(Entry(".".join(keys[at + 1 :]), value, keys, "/".join(keys[:at])))
    return entries


def _is_for_our_nodes(entry: Entry, file: YamlFile) -> bool:
    """Other programs' nodes may share the file, but a misspelling of ours must not pass for one."""
    if entry.node in (*_OUR_NODES, *_WILDCARDS):
        return True
    group, _, key = entry.name.partition(".")
    field = Settings.model_fields.get(group)
    hint = suggest(entry.node.lower(), _OUR_NODES)
    is_a_setting = field and key in getattr(field.annotation, "model_fields", ())
    if is_a_setting and (hint or entry.name.startswith(_LIMITS)):
        section = entry.keys[: entry.keys.index("ros__parameters")]
        raise SayflyError(
            f"{file.where(section)}: Sayfly has no node {excerpt(entry.node)}, so {entry.name} "
            f"would not hold.{hint or ' A whole namespace is written /NAME/**.'}"
        )
    return False


def _narrowest(rivals: Sequence[Entry], file: YamlFile) -> Entry:
    """All the nodes of a drone share its settings, so sections that tie must agree."""
    *others, last = (e for e in rivals if not any(other.is_narrower_than(e) for other in rivals))
    for other in (other for other in others if other.value != last.value):
        clash = (
            f"{file.where(last.keys)}: {last.name} is {excerpt(last.value)} here, and "
            f"{excerpt(other.value)} on line {file.lines[other.keys]}."
        )
        if other.section == last.section or last.name.startswith(_LIMITS):
            raise SayflyError(f"{clash} Keep one of them.")
        _log.warning("%s The later holds for every node.", clash)
    return last


def _leaves(data: Any, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(data, dict):
        for key, value in data.items():
            yield from _leaves(value, (*keys, key))
    else:
        yield keys, data
