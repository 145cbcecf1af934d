"""The file of one mission, which its user may edit."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import Field

from sayfly.errors import SayflyError, excerpt
from sayfly.plan import MAX_DEPTH, MAX_STEPS, MAX_TREE_STEPS, Plan, Step
from sayfly.registry.action import installed_actions
from sayfly.registry.slots import MAX_PLACE_CHARACTERS, plain_word
from sayfly.storage.listfile import ListFile
from sayfly.storage.yamlfile import Keys, Section, YamlFile, suggest

VERSION = 1
MAX_BYTES = 200_000

_OF_A_BARE_STEP = {"action", "slowly"}
"""With no other key, an unknown action may be a lab's own."""
_HEADER = "# A mission for Sayfly. You may edit this file. Amounts are in m, s and degrees.\n"


@dataclass(frozen=True)
class Mission:
    """A plan under a name."""

    name: str
    plan: Plan
    """A mission within it is there by its name alone."""
    about: str = ""


class _File(Section):
    version: int
    name: str = Field(min_length=1, max_length=MAX_PLACE_CHARACTERS)
    about: str = ""
    steps: Any


class MissionFile:
    """Reads and writes one mission. Each step that it reads knows its file and line."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = ListFile(path, "steps", VERSION, _HEADER)
        self.locked = self._file.locked

    def read(self) -> Mission:
        if (stamp := self._file.stamp()) is None:
            raise SayflyError(f"Cannot read {self.path}: there is no such file.")
        if stamp[1] > MAX_BYTES:
            raise SayflyError(f"{self.path}: larger than the limit of {MAX_BYTES // 1000} kB.")
        if (file := self._file.read()) is None:
            raise SayflyError(f"{self.path}, line 1: it needs a version, a name and steps.")
        content = file.parse(_File)
        plan = _plan(content.steps, file, ("steps",), itertools.count(1))
        return Mission(content.name.strip(), plan, content.about.strip())

    def write(self, mission: Mission) -> None:
        about = {"about": mission.about} if mission.about else {}
        steps = [_tidied(step.to_dict(whole=True)) for step in mission.plan]
        self._file.write(steps, name=mission.name, **about)


def check_known(step: Step) -> None:
    if not step.is_known:
        hint = suggest(step.action, list(installed_actions()))
        raise SayflyError(f"There is no action {excerpt(step.action)}.{hint}")


def _plan(data: Any, file: YamlFile, keys: Keys, count: Iterator[int]) -> Plan:
    """The innermost steps are read first, so that a fault is laid on its own line."""
    if not (isinstance(data, list) and data):
        raise SayflyError(f"{file.where(keys)}: steps must be a list, with '- ' before each step.")
    if len(data) > MAX_STEPS:
        where = file.where((*keys, MAX_STEPS))
        raise SayflyError(
            f"{where}: A list has at most {MAX_STEPS} steps. Group them in sequences."
        )
    if keys.count("steps") > MAX_DEPTH:
        raise SayflyError(f"{file.where((*keys, 0))}: Steps lie at most {MAX_DEPTH} deep.")
    return tuple(_step(each, file, (*keys, index), count) for index, each in enumerate(data))


def _step(data: Any, file: YamlFile, keys: Keys, count: Iterator[int]) -> Step:
    source = file.where(keys)
    if next(count) > MAX_TREE_STEPS:
        raise SayflyError(f"{source}: A plan has at most {MAX_TREE_STEPS} steps in all.")
    if not isinstance(data, dict):
        raise SayflyError(f"{source}: A step needs an action, as in {{action: land}}.")
    # Left out, a value would take its default: `times:` is endless, and `{distance_m: 1,5}` is 1.
    if empty := [key for key, value in data.items() if value == ""]:
        raise SayflyError(f"{source}: {_why_empty(empty[0])}")
    inner = _plan(data["steps"], file, (*keys, "steps"), count) if "steps" in data else ()
    try:
        if isinstance(data.get("action"), str) and data.keys() - _OF_A_BARE_STEP:
            check_known(Step(plain_word(data["action"])))
        return replace(Step.from_dict(data), steps=inner, source=source)
    except SayflyError as error:
        raise SayflyError(f"{source}: {error}") from error


def _why_empty(key: str) -> str:
    if key.isdecimal():
        return f"A comma stands before {excerpt(key)}. Write a number as 1.5 or 1500."
    if ":" in key:
        return f"Put a space after the colon in {excerpt(key)}."
    return f"{excerpt(key)} has no value. Give it one, or take it out."


def _tidied(value: Any) -> Any:
    """With 3 for 3.0, as a person would write it."""
    if isinstance(value, dict):
        return {name: _tidied(each) for name, each in value.items()}
    if isinstance(value, list):
        return list(map(_tidied, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value
