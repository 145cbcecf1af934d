"""A lab's file of actions: each has phrases, arguments, and somewhere to be sent."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from sayfly.errors import SayflyError, excerpt
from sayfly.language.labels import FIRST_LABELS
from sayfly.language.reading.units import UNITS
from sayfly.language.reflex import is_only_stop
from sayfly.language.reserved import clash, has_a_stop_word
from sayfly.language.taught import STORED_WORDS, check_phrase
from sayfly.plan import QUANTITIES
from sayfly.registry.action import NAME, Action, installed_actions, lab_action
from sayfly.registry.endpoint import OF_A_PLACE, REFERENCE, TRIGGER, Endpoint, Measure, Option
from sayfly.registry.slots import PlaceName, Slot, plain_word
from sayfly.storage.yamlfile import Keys, Section, YamlFile, read_yaml

_log = logging.getLogger(__name__)

_ROS_NAME = re.compile(r"(~?/)?[A-Za-z]\w*(/[A-Za-z]\w*)*", re.ASCII)
_TYPE = re.compile(r"([a-z]\w*)/(?:(msg|srv|action)/)?([A-Z]\w*)", re.ASCII)
_FOLDERS: dict[Literal["service", "topic", "action"], str] = {
    "service": "srv",
    "topic": "msg",
    "action": "action",
}
_TAKEN_NAMES = ("action", "steps", "topic", "extent", "slowly")


class _Argument(Section):
    unit: str = Field(default="", max_length=30)
    min: float | None = None
    max: float | None = None
    whole: bool = False
    send_in: str = ""
    choices: list[str] | dict[str, str] = Field(default=[], max_length=50)
    place: bool = False
    default: str = ""


class _Entry(Section):
    phrases: list[str] = Field(min_length=1, max_length=200)
    arguments: dict[str, _Argument] = Field(default={}, max_length=6)
    service: str = ""
    topic: str = ""
    action: str = ""
    type: str = ""
    message: dict[str, Any] = Field(default={})
    timeout_s: float = Field(default=20, gt=0, le=3600)


class _File(Section):
    actions: dict[str, _Entry] = Field(default={}, max_length=200)


class LabFile:
    """Reads and checks the file. An error names its line."""

    def __init__(self, path: Path) -> None:
        self._file: YamlFile = read_yaml(path)
        self.faults: list[str] = []
        """Why each phrase that is left out is not used."""
        self.actions = [self._action(*item) for item in self._file.parse(_File).actions.items()]

    def _error(self, keys: Keys, cause: object) -> SayflyError:
        return SayflyError(f"{self._file.where(('actions', *keys))}: {cause}")

    def _action(self, name: str, entry: _Entry) -> Action:
        built_in = installed_actions().get(name)
        if not NAME.fullmatch(name) or name in FIRST_LABELS or (built_in and built_in.is_core):
            why = "is built in, or is not a name like lights_on"
            raise self._error((name,), f"{excerpt(name)} {why}.")
        slots = []
        for key, argument in entry.arguments.items():
            try:
                slots.append(_slot(key, argument))
            except SayflyError as error:
                raise self._error((name, "arguments", key), error) from error
        self._check_references((name, "message"), entry.message, slots)
        sent = {found.partition(".")[0] for found in REFERENCE.findall(str(entry.message))}
        if unsent := [key for key in entry.arguments if key not in sent]:
            raise self._error((name, "arguments", unsent[0]), f"`message` never sends {unsent[0]}.")
        phrases = list(self._phrases(name, entry.phrases, slots))
        return lab_action(name, self._endpoint(name, entry), phrases, slots)

    def _endpoint(self, name: str, entry: _Entry) -> Endpoint:
        kinds = [kind for kind in _FOLDERS if getattr(entry, kind)]
        if len(kinds) != 1:
            raise self._error((name,), "give one of service, topic and action.")
        kind, target = kinds[0], getattr(entry, kinds[0])
        if not _ROS_NAME.fullmatch(target) or len(target) > 200:
            raise self._error((name, kind), f"{excerpt(target)} is not a ROS {kind} name.")
        found = _TYPE.fullmatch(entry.type or (TRIGGER if kind == "service" else ""))
        if not found or found[2] not in (None, _FOLDERS[kind]):
            raise self._error((name, "type"), f"give a type, as package/{_FOLDERS[kind]}/Name.")
        type, where = f"{found[1]}/{_FOLDERS[kind]}/{found[3]}", self._file.where(("actions", name))
        return Endpoint(kind, target, type, entry.message, entry.timeout_s, where)

    def _check_references(self, keys: Keys, value: Any, slots: list[Slot]) -> None:
        known = [slot.name for slot in slots]
        known += [f"{s.name}.{part}" for s in slots if type(s) is PlaceName for part in OF_A_PLACE]
        if not isinstance(value, str):
            for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
                if key in known and inner == "":
                    raise self._error(keys, f'put quotes round it, as in "{{{key}}}".')
                self._check_references((*keys, key), inner, slots)
        elif unknown := [name for name in REFERENCE.findall(value) if name not in known]:
            raise self._error(keys, f"there is no argument {excerpt(unknown[0])}.")

    def _phrases(self, name: str, phrases: list[str], slots: list[Slot]) -> Iterator[str]:
        for index, phrase in enumerate(phrases):
            keys, named = (name, "phrases", index), REFERENCE.findall(phrase)
            try:
                check_phrase(REFERENCE.sub("", phrase), STORED_WORDS)
            except SayflyError as error:
                raise self._error(keys, error) from error
            odd = [n for n in named if named.count(n) > 1 or n not in (s.name for s in slots)]
            if slots and odd:
                raise self._error(keys, f"{{{odd[0]}}} is no argument, or comes twice.")
            if lacking := [s.name for s in slots if s.required and s.name not in named]:
                raise self._error(keys, f"it needs {{{lacking[0]}}}, which has no default.")
            is_a_stop_of_its_own = has_a_stop_word(phrase) and not is_only_stop(phrase)
            if not is_a_stop_of_its_own and (fault := clash(phrase, [name])):
                unused = self._error(keys, f"{fault} It does not call {name}; choose other words.")
                self.faults.append(str(unused))
                _log.warning("%s", unused)
            else:
                yield phrase


def _slot(name: str, argument: _Argument) -> Slot:
    is_a_number = argument.min is not None or argument.max is not None
    if is_a_number + bool(argument.choices) + argument.place != 1:
        raise SayflyError("an argument has min and max, or choices, or `place: true`.")
    is_misnamed = (name in QUANTITIES and not is_a_number) or (
        name == "place" and not argument.place
    )
    if not NAME.fullmatch(name) or name in _TAKEN_NAMES or is_misnamed:
        raise SayflyError(f"{excerpt(name)} is taken, or is not a name like level.")
    if argument.place:
        if argument.default:
            raise SayflyError("a place has no default.")
        return PlaceName(name, required=True)
    return _measure(name, argument) if is_a_number else _option(name, argument)


def _measure(name: str, argument: _Argument) -> Measure:
    low, high = argument.min, argument.max
    if low is None or high is None or low > high:
        raise SayflyError("a number needs a min, and a max that is no less.")
    unit, factor = argument.unit.lower().replace("%", "percent").replace("m/s", "mps"), 1.0
    if argument.send_in:
        said, sent = UNITS.get(unit), UNITS.get(argument.send_in.lower().replace("m/s", "mps"))
        if not (said and sent and said.kind == sent.kind):
            raise SayflyError(f"{excerpt(unit)} cannot be sent in {excerpt(argument.send_in)}.")
        factor = said.size / sent.size
    plain = Measure(name, False, low, high, argument.whole)
    default = plain.parse(argument.default) if argument.default else None
    return Measure(name, default is None, low, high, argument.whole, unit, default, factor)


def _option(name: str, argument: _Argument) -> Option:
    given = argument.choices
    choices = given if isinstance(given, dict) else dict(zip(given, given, strict=True))
    for choice in choices:
        check_phrase(choice)
    options = tuple(map(plain_word, choices))
    default = Option(name, options=options).parse(argument.default) if argument.default else None
    return Option(name, default is None, options, tuple(choices.values()), default)
