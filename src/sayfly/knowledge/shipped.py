"""The vocabulary and the examples under `config/knowledge/`."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from sayfly.errors import SayflyError, excerpt
from sayfly.knowledge.facts import Thing, things
from sayfly.knowledge.files import read_descriptions, read_relation
from sayfly.knowledge.inputs import Pair
from sayfly.storage.paths import config_dir
from sayfly.storage.yamlfile import read_yaml


@dataclass(frozen=True)
class Relation:
    """How a built-in relation such as `is-a` is asked, and where its answers are listed."""

    section: str
    """The part of the vocabulary that holds its answers."""
    frame: str
    """Words around a name, which the space was trained to carry to the answer."""


RELATIONS: Mapping[str, Relation] = {
    "is-a": Relation("kinds", "kind of {}"),
    "found-in": Relation("places", "{} in the"),
    "used-for": Relation("uses", "{} used for"),
}
_COMMON = 4
"""An answer that so many things have is part of the vocabulary."""


@cache
def sections() -> Mapping[str, list[str]]:
    return read_yaml(config_dir() / "knowledge/vocabulary.yaml").parse(dict[str, list[str]])


def vocabulary(*names: str) -> list[str]:
    """The words of these sections, or of all."""
    return list(dict.fromkeys(word for name in names or sections() for word in sections()[name]))


def answers(*names: str) -> list[str]:
    """The vocabulary, with the commonest answers in the facts."""
    known = [name for name in names or sections() if name in Thing.__annotations__]
    counts = Counter((name, a) for name in known for t in things() for a in getattr(t, name))
    common = (answer for (_, answer), count in counts.items() if count >= _COMMON)
    words = {word.casefold(): word for word in (*common, *vocabulary(*names))}
    return list(words.values())


def synonyms() -> list[list[str]]:
    listed = read_yaml(config_dir() / "knowledge/synonyms.yaml").parse(list[list[str]])
    return [*listed, *(list(thing.names) for thing in things() if thing.names[1:])]


def description_examples() -> list[Pair]:
    return read_descriptions(config_dir() / "knowledge/descriptions.tsv")


def relation_examples(name: str) -> list[Pair]:
    if name not in RELATIONS:
        raise SayflyError(
            f"Unknown relation {excerpt(name)}. Use {', '.join(RELATIONS)}, or give example pairs."
        )
    return read_relation(config_dir() / f"knowledge/relations/{name}.tsv")
