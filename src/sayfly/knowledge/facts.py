"""What is written about common things in `config/knowledge/things`, whose README has the format."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sayfly.knowledge.words import key_of, stems_of
from sayfly.storage.paths import config_dir
from sayfly.storage.textfile import read_text


@dataclass(frozen=True)
class Thing:
    """One line of facts. In each field, the likeliest comes first."""

    names: tuple[str, ...]
    kinds: tuple[str, ...]
    places: tuple[str, ...]
    uses: tuple[str, ...]
    definition: tuple[str, ...]
    descriptions: tuple[str, ...]
    materials: tuple[str, ...]
    neighbours: tuple[str, ...]
    """What it is often confused with."""


@cache
def things() -> list[Thing]:
    paths = sorted((config_dir() / "knowledge/things").glob("*.txt"))
    lines = (line for path in paths for line in read_text(path).splitlines())
    return [Thing(*map(_items, line.split(" | "))) for line in lines]


def things_called(name: str) -> list[Thing]:
    """Those whose first name it is, or else those that also go by it."""
    called = _by_name().get(key := key_of(name), [])
    return [thing for thing in called if key_of(thing.names[0]) == key] or called


def shares_of_words(text: str) -> NDArray[np.float64]:
    """For each thing, how much of the text is in what is written of it. Rare words weigh more."""
    shares, whole = np.zeros(len(things())), 1e-9
    for stem in stems_of(text):
        holders = _by_stem().get(stem, [])
        weight = np.log(len(shares) / (1 + len(holders)))
        shares[holders] += weight
        whole += weight
    return shares / whole


def other_relations() -> Iterator[list[tuple[str, str]]]:
    """The pairs of each relation that teaches the space to carry any offset."""
    for block in read_text(config_dir() / "knowledge/relations/others.txt").split("# ")[1:]:
        rows = (line.partition(" | ") for line in block.splitlines()[1:] if line)
        yield [(source, answer) for source, _, answer in rows]


@cache
def _by_name() -> Mapping[str, list[Thing]]:
    index: dict[str, list[Thing]] = {}
    for thing in things():
        for key in set(map(key_of, thing.names)):
            index.setdefault(key, []).append(thing)
    return index


@cache
def _by_stem() -> Mapping[str, list[int]]:
    index: dict[str, list[int]] = {}
    for place, it in enumerate(things()):
        written = it.names + it.kinds + it.places + it.uses + it.definition + it.descriptions
        for stem in stems_of(" ".join(written + it.materials)):
            index.setdefault(stem, []).append(place)
    return index


def _items(field: str) -> tuple[str, ...]:
    return () if field == "-" else tuple(field.split("; "))
