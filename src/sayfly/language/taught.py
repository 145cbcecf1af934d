"""The phrases that a user taught, in a file that they may also edit."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from sayfly.errors import SayflyError, excerpt
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.reserved import clash
from sayfly.plan import MAX_STEPS, Plan, plan_of, walk, with_own_actions
from sayfly.registry.action import Action
from sayfly.storage.listfile import ListFile
from sayfly.storage.paths import data_dir
from sayfly.storage.yamlfile import Section, YamlFile

VERSION = 1
MAX_PHRASES = 1000
MAX_WORDS = 12
STORED_WORDS = 100
"""A stored phrase may be longer, as what counts as a word has changed since it was written."""

_HEADER = "# Phrases taught to Sayfly. You may edit this file. Amounts are in m, s and degrees.\n"


class _Entry(Section):
    phrase: str
    steps: list[dict[str, Any]]


class _File(Section):
    version: int
    phrases: list[_Entry] | None = None


class TaughtPhrases:
    """Reads and changes `taught.yaml`, rereading it first so that no other edit is lost."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_dir() / "taught.yaml"
        self._file = self._written = ListFile(self.path, "phrases", VERSION, _HEADER)

    def stamp(self) -> object:
        """Changes when the phrases do."""
        return self._file.stamp()

    def divert(self, folder: Path) -> None:
        """Go back to the user's phrases, and keep all changes from now on in a scratch folder."""
        self._file = replace(self._file, path=self.path)
        self._written = replace(self._file, path=folder / self.path.name)

    def read(self) -> dict[str, Plan]:
        """Every entry, whether or not it is obeyed."""
        file = self._file.read()
        return _entries(file) if file else {}

    def sift(self, actions: Mapping[str, Action]) -> tuple[dict[str, Plan], list[str]]:
        """The entries to obey, and why each other is not. `actions` are the lab's own."""
        file = self._file.read()
        if not file:
            return {}, []
        usable, faults = {}, []
        for index, (phrase, plan) in enumerate(_entries(file).items()):
            try:
                usable[phrase] = _obeyed(phrase, with_own_actions(plan, actions))
            except SayflyError as fault:
                faults.append(f"{file.where(('phrases', index))}: {fault} That entry is not used.")
        return usable, faults

    def teach(self, phrase: str, plan: Plan) -> None:
        check_lesson(phrase, plan)
        self._change(lambda known: {**_without(known, phrase), phrase: plan})

    def forget(self, phrase: str) -> None:
        def remove(known: dict[str, Plan]) -> dict[str, Plan]:
            kept = _without(known, phrase)
            if len(kept) == len(known):
                raise SayflyError(f"I was never taught {excerpt(phrase)}.")
            return kept

        self._change(remove)

    def _change(self, edit: Callable[[dict[str, Plan]], dict[str, Plan]]) -> None:
        with self._written.locked():
            known = edit(self.read())
            if len(known) > MAX_PHRASES:
                raise SayflyError(f"The limit is {MAX_PHRASES} taught phrases. Forget one first.")
            self._file = self._written
            self._file.write(
                [
                    {"phrase": said, "steps": [step.to_dict(whole=True) for step in plan]}
                    for said, plan in known.items()
                ]
            )


def check_phrase(phrase: str, most: int = MAX_WORDS) -> None:
    key = read_phrase_key(phrase)
    if not 0 < len(key) <= most or len(phrase) > 200 or not phrase.isprintable():
        raise SayflyError(f"A phrase has 1 to {MAX_WORDS} words of plain text.")


def check_lesson(phrase: str, plan: Plan) -> None:
    check_phrase(phrase)
    if fault := clash(phrase, [step.action for step in plan]):
        raise SayflyError(f"{fault} Choose other words.")


def _obeyed(phrase: str, plan: Plan) -> Plan:
    if unknown := [step.action for step in walk(plan) if not step.is_known]:
        raise SayflyError(f"{excerpt(phrase)} needs the unknown action {excerpt(unknown[0])}.")
    if fault := clash(phrase, [step.action for step in plan]):
        raise SayflyError(fault)
    return plan


def _entries(file: YamlFile) -> dict[str, Plan]:
    known: dict[str, Plan] = {}
    keys = set()
    for index, entry in enumerate(file.parse(_File).phrases or ()):
        try:
            check_phrase(entry.phrase, STORED_WORDS)
            if not 0 < len(entry.steps) <= MAX_STEPS:
                raise SayflyError(f"a phrase has 1 to {MAX_STEPS} steps.")
            if read_phrase_key(entry.phrase) in keys:
                raise SayflyError(f"{excerpt(entry.phrase)} appears twice.")
            keys.add(read_phrase_key(entry.phrase))
            known[entry.phrase] = plan_of(entry.steps)
        except SayflyError as error:
            raise SayflyError(f"{file.where(('phrases', index))}: {error}") from error
    return known


def _without(known: dict[str, Plan], phrase: str) -> dict[str, Plan]:
    key = read_phrase_key(phrase)
    return {other: plan for other, plan in known.items() if read_phrase_key(other) != key}
