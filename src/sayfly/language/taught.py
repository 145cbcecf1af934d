"""The phrases that a user taught, in a file that they may also edit."""

from collections.abc import Callable, Collection
from pathlib import Path

from sayfly.errors import SayflyError, excerpt
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.reserved import clash
from sayfly.listfile import ListFile
from sayfly.paths import data_dir
from sayfly.plan import ACTIONS, MAX_STEPS, Plan, Step
from sayfly.yamlfile import Section, YamlFile

VERSION = 1
MAX_PHRASES = 1000
MAX_WORDS = 12

_HEADER = "# Phrases taught to Sayfly. You may edit this file. Amounts are in m, s and degrees.\n"


class _Entry(Section):
    phrase: str
    steps: list[dict[str, str]]


class _File(Section):
    version: int
    phrases: list[_Entry] | None = None


class TaughtPhrases:
    """Every change rereads the file first, so that an edit or another process loses nothing."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_dir() / "taught.yaml"
        self._file = ListFile(self.path, "phrases", VERSION, _HEADER)
        self.stamp = self._file.stamp

    def read(self) -> dict[str, Plan]:
        """Every entry, whether or not it is obeyed."""
        file = self._file.read()
        return _entries(file) if file else {}

    def sift(self, actions: Collection[str]) -> tuple[dict[str, Plan], list[str]]:
        """The entries to obey, and why each other is not. `actions` are the lab's own."""
        file = self._file.read()
        if not file:
            return {}, []
        usable, faults = {}, []
        for index, (phrase, plan) in enumerate(_entries(file).items()):
            unknown = [step.action for step in plan if not step.is_one_of({*ACTIONS, *actions})]
            fault = clash(phrase, [step.action for step in plan])
            if unknown:
                fault = f"{excerpt(phrase)} needs the unknown action {excerpt(unknown[0])}."
            if fault:
                faults.append(f"{file.where(('phrases', index))}: {fault} That entry is not used.")
            else:
                usable[phrase] = plan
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
        with self._file.locked():
            known = edit(self.read())
            if len(known) > MAX_PHRASES:
                raise SayflyError(f"The limit is {MAX_PHRASES} taught phrases. Forget one first.")
            self._file.write(
                [
                    {"phrase": said, "steps": list(map(_stored, plan))}
                    for said, plan in known.items()
                ]
            )


def check_phrase(phrase: str) -> None:
    key = read_phrase_key(phrase)
    if not 0 < len(key) <= MAX_WORDS or len(phrase) > 200 or not phrase.isprintable():
        raise SayflyError(f"A phrase has 1 to {MAX_WORDS} words of plain text.")


def check_lesson(phrase: str, plan: Plan) -> None:
    check_phrase(phrase)
    if fault := clash(phrase, [step.action for step in plan]):
        raise SayflyError(f"{fault} Choose other words.")


def _entries(file: YamlFile) -> dict[str, Plan]:
    known: dict[str, Plan] = {}
    keys = set()
    for index, entry in enumerate(file.parse(_File).phrases or ()):
        try:
            check_phrase(entry.phrase)
            if not 0 < len(entry.steps) <= MAX_STEPS:
                raise SayflyError(f"a phrase has 1 to {MAX_STEPS} steps.")
            if read_phrase_key(entry.phrase) in keys:
                raise SayflyError(f"{excerpt(entry.phrase)} appears twice.")
            keys.add(read_phrase_key(entry.phrase))
            known[entry.phrase] = tuple(map(Step.from_dict, entry.steps))
        except SayflyError as error:
            raise SayflyError(f"{file.where(('phrases', index))}: {error}") from error
    return known


def _without(known: dict[str, Plan], phrase: str) -> dict[str, Plan]:
    key = read_phrase_key(phrase)
    return {other: plan for other, plan in known.items() if read_phrase_key(other) != key}


def _stored(step: Step) -> dict[str, object]:
    extras = {"topic": step.topic, "slowly": step.slowly}
    return {**step.to_dict(), **{name: value for name, value in extras.items() if value}}
