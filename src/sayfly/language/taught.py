"""The phrases that a user taught, in a file that they may also edit."""

from collections.abc import Callable
from pathlib import Path

import yaml
from filelock import FileLock

from sayfly.errors import SayflyError, excerpt
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.reflex import STOP_WORDS, demands_stop
from sayfly.paths import data_dir
from sayfly.plan import MAX_STEPS, Plan, Step
from sayfly.textfile import read_text, write_atomically
from sayfly.yamlfile import Section, YamlFile, read_yaml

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

    def stamp(self) -> tuple[int, int, int] | None:
        """Changes when the file does."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    def read(self) -> dict[str, Plan]:
        if not self.path.exists():
            return {}
        file = read_yaml(self.path)
        if not file.data:
            return {}
        if isinstance(file.data, dict):
            if file.data.get("version", str(VERSION)) != str(VERSION):
                raise SayflyError(
                    f"{file.where(('version',))}: this Sayfly reads version {VERSION}, "
                    f"not {excerpt(file.data['version'])}."
                )
            if file.data.get("phrases") == "":
                del file.data["phrases"]
        return _entries(file)

    def teach(self, phrase: str, plan: Plan) -> None:
        check_phrase(phrase)
        self._change(lambda known: {**_without(known, phrase), phrase: plan})

    def forget(self, phrase: str) -> None:
        def remove(known: dict[str, Plan]) -> dict[str, Plan]:
            kept = _without(known, phrase)
            if len(kept) == len(known):
                raise SayflyError(f"I was never taught {excerpt(phrase)}.")
            return kept

        self._change(remove)

    def _change(self, edit: Callable[[dict[str, Plan]], dict[str, Plan]]) -> None:
        try:
            with FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=2):
                known = edit(self.read())
                if len(known) > MAX_PHRASES:
                    raise SayflyError(
                        f"The limit is {MAX_PHRASES} taught phrases. Forget one first."
                    )
                entries = [
                    {"phrase": phrase, "steps": list(map(_stored, plan))}
                    for phrase, plan in known.items()
                ]
                text = yaml.safe_dump(
                    {"version": VERSION, "phrases": entries},
                    sort_keys=False,
                    allow_unicode=True,
                    default_flow_style=None,
                )
                write_atomically(self.path, (self._comments() + text).encode())
        except OSError as error:
            raise SayflyError(f"Cannot change {self.path}: {error.strerror or error}.") from error

    def _comments(self) -> str:
        """The user's comment lines, gathered at the top."""
        lines = read_text(self.path).splitlines() if self.path.exists() else []
        return (
            "".join(f"{line.strip()}\n" for line in lines if line.lstrip().startswith("#"))
            or _HEADER
        )


def check_phrase(phrase: str) -> None:
    key = read_phrase_key(phrase)
    if not 0 < len(key) <= MAX_WORDS or len(phrase) > 200 or not phrase.isprintable():
        raise SayflyError(f"A phrase has 1 to {MAX_WORDS} words of plain text.")
    if demands_stop(phrase) or STOP_WORDS.intersection(key):
        raise SayflyError(f"{excerpt(phrase)} must always mean that I hover. Choose other words.")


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
