"""Word lists and frames, from which training sentences are made."""

import re
from collections.abc import Sequence
from pathlib import Path

from pydantic import Field

from sayfly.errors import SayflyError, excerpt
from sayfly.storage.paths import config_dir
from sayfly.storage.yamlfile import Section, YamlFile, read_yaml

CHOICE = re.compile(r"\[([^][]*\|[^][]*)\]")
FILLER = re.compile(r"\{([^{}]+)\}")


class Lexicon(Section):
    """The word lists and sentence frames from which training sentences are made."""

    opposites: list[str] = Field(default_factory=list)
    frames: list[str] = Field(default_factory=list)
    fillers: dict[str, list[str]] = Field(default_factory=dict)
    actors: list[str] = Field(default_factory=list)
    deeds: list[str] = Field(default_factory=list)
    places: list[str] = Field(default_factory=list)
    reports: list[str] = Field(default_factory=list)
    relations: dict[str, list[str]] = Field(default_factory=dict)


def built_in_files() -> list[Path]:
    return sorted((config_dir() / "samples/training").glob("*.yaml"))


def read_lexicon(paths: Sequence[Path]) -> Lexicon:
    """Each file adds to the lists of those before it."""
    whole = Lexicon()
    for path in paths:
        file = read_yaml(path)
        part = file.parse(Lexicon)
        for name, value in part:
            if isinstance(value, list):
                getattr(whole, name).extend(value)
            else:
                for key, entries in value.items():
                    getattr(whole, name).setdefault(key, []).extend(entries)
        _check(part, whole, file)
    return whole


def wordings(entry: str) -> list[str]:
    return [part.strip() for part in entry.split("/") if part.strip()]


def _check(part: Lexicon, whole: Lexicon, file: YamlFile) -> None:
    for index, entry in enumerate(part.opposites):
        if len(wordings(entry)) < 2:
            raise SayflyError(
                f"{file.where(('opposites', index))}: write {excerpt(entry)} as word/opposite."
            )
    for index, frame in enumerate(part.frames):
        if fault := _fault_in(frame, whole):
            raise SayflyError(f"{file.where(('frames', index))}: {excerpt(frame)} {fault}.")
    for name, pairs in part.relations.items():
        if len(whole.relations[name]) < 2 or any(len(wordings(p)) != 2 for p in pairs):
            raise SayflyError(
                f"{file.where(('relations', name))}: a relation lists two or more pairs, "
                "each written as first/second."
            )


def _fault_in(frame: str, lexicon: Lexicon) -> str:
    if "{}" not in frame or len(CHOICE.findall(frame)) != 1:
        return "needs a {} for the word, and one choice such as [is|is not]"
    missing = [name for name in FILLER.findall(frame) if not lexicon.fillers.get(name)]
    return f"uses {excerpt(missing[0])}, which `fillers` does not list" if missing else ""
