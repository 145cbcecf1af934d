"""The vocabulary and the examples under `config/knowledge/`."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from sayfly.errors import SayflyError, excerpt
from sayfly.knowledge.files import read_descriptions, read_relation
from sayfly.knowledge.inputs import Pair
from sayfly.storage.paths import config_dir
from sayfly.storage.yamlfile import read_yaml


@dataclass(frozen=True)
class Relation:
    """How a built-in relation such as `is-a` is asked, and where its answers are listed."""

    section: str
    """The part of the vocabulary that holds its answers."""
    frames: tuple[str, ...]
    """Phrases around a name that turn its vector towards the answer."""


RELATIONS: Mapping[str, Relation] = {
    "is-a": Relation("kinds", ("a kind of {}", "{} is a type of", "{} and other")),
    "found-in": Relation("places", ("Where would you find {}?", "{} in the")),
    "used-for": Relation("uses", ("{} is used for", "{}")),
}


@cache
def sections() -> Mapping[str, list[str]]:
    return read_yaml(config_dir() / "knowledge/vocabulary.yaml").parse(dict[str, list[str]])


def vocabulary(*names: str) -> list[str]:
    """The words of these sections, or of all."""
    return list(dict.fromkeys(word for name in names or sections() for word in sections()[name]))


def narrower_kinds() -> Mapping[str, list[str]]:
    return read_yaml(config_dir() / "knowledge/kinds.yaml").parse(dict[str, list[str]])


def synonyms() -> list[list[str]]:
    return read_yaml(config_dir() / "knowledge/synonyms.yaml").parse(list[list[str]])


def description_examples() -> list[Pair]:
    return read_descriptions(config_dir() / "knowledge/descriptions.tsv")


def relation_examples(name: str) -> list[Pair]:
    if name not in RELATIONS:
        raise SayflyError(
            f"Unknown relation {excerpt(name)}. Use {', '.join(RELATIONS)}, or give example pairs."
        )
    return read_relation(config_dir() / f"knowledge/relations/{name}.tsv")
