"""The labelled utterances of `config/utterances`, whose README gives the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sayfly.errors import SayflyError, excerpt
from sayfly.language.labels import FLAGS, LABELS, ROLES
from sayfly.storage.paths import config_dir
from sayfly.storage.textfile import read_text

_PART = re.compile(r"(?P<label>[a-z_]+)(?P<flags>(?: [a-z]+)*): (?P<words>.+)")
_RUN = re.compile(r"\{(\w+) ([^{}]+)\}|([^{}]+)")


@dataclass(frozen=True)
class MarkedPart:
    """One part of an utterance, as its writer labelled it."""

    label: str
    flags: frozenset[str]
    runs: tuple[tuple[str, str], ...]
    """Each a role, and the characters that have it."""

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.runs)


def utterance_files() -> list[Path]:
    return sorted((config_dir() / "utterances").glob("*.txt"))


def read_utterances() -> Iterator[list[MarkedPart]]:
    for path in utterance_files():
        for number, line in enumerate(read_text(path).splitlines(), 1):
            try:
                if line.strip() and not line.startswith("#"):
                    yield read_marked(line)
            except SayflyError as error:
                raise SayflyError(f"{path}, line {number}: {error}") from error


def read_marked(line: str) -> list[MarkedPart]:
    parts = []
    for written in line.strip().split(" | "):
        found = _PART.fullmatch(written)
        if not found or found["label"] not in (*LABELS, "remark"):
            raise SayflyError(f"{excerpt(written)} does not open with a label.")
        runs = tuple((role, said or rest) for role, said, rest in _RUN.findall(found["words"]))
        flags = frozenset(found["flags"].split())
        if unknown := flags.difference(FLAGS) | {role for role, _ in runs}.difference(ROLES):
            raise SayflyError(f"There is no flag or mark {excerpt(min(unknown))}.")
        parts.append(MarkedPart(found["label"], flags, runs))
    return parts
