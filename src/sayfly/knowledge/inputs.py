"""Checks on what a caller passes, made before any model is loaded."""

from collections.abc import Iterable, Mapping

from sayfly.errors import SayflyError, excerpt
from sayfly.storage.tables.rows import tidy

METHODS = ("sayfly", "paper", "cosine")
MAX_LABELS = 500_000
MAX_EXAMPLES = 10_000
MAX_TOP = 1000
MAX_CHARACTERS = 1000

Pair = tuple[str, str]
Pairs = Iterable[Pair] | Mapping[str, str]


def checked_text(text: str, role: str) -> str:
    if not isinstance(text, str):
        raise SayflyError(f"The {role} {excerpt(text)} is not text.")
    if len(text) > MAX_CHARACTERS:
        raise SayflyError(f"The {role} {excerpt(text)} is over {MAX_CHARACTERS} characters long.")
    return tidy(text.encode(errors="replace").decode())  # A tokenizer refuses lone surrogates.


def checked_labels(labels: Iterable[str]) -> list[str]:
    """Without blanks or repeats. Of labels that differ only in case, the first stays."""
    if isinstance(labels, str):
        raise SayflyError(f"The labels should be a list, not the one text {excerpt(labels)}.")
    distinct: dict[str, str] = {}
    for label in labels:
        if text := checked_text(label, "label"):
            distinct.setdefault(text.casefold(), text)
        if len(distinct) > MAX_LABELS:
            raise SayflyError(f"There are more labels than the limit of {MAX_LABELS:,}.")
    if not distinct:
        raise SayflyError("There are no labels.")
    return list(distinct.values())


def checked_pairs(examples: Pairs) -> list[Pair]:
    distinct: dict[Pair, None] = {}
    for pair in examples.items() if isinstance(examples, Mapping) else examples:
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise SayflyError(f"The example {excerpt(pair)} is not a pair of texts.")
        source, target = (checked_text(text, "example") for text in pair)
        if not (source and target):
            raise SayflyError(f"The example {excerpt(pair)} has an empty side.")
        distinct[source, target] = None
        if len(distinct) > MAX_EXAMPLES:
            raise SayflyError(f"There are more examples than the limit of {MAX_EXAMPLES:,}.")
    if not distinct:
        raise SayflyError("There are no example pairs.")
    return list(distinct)


def check_method(method: str) -> None:
    if method not in METHODS:
        raise SayflyError(f"Unknown method {excerpt(method)}. Use {', '.join(METHODS)}.")


def check_top(top: int) -> None:
    if not isinstance(top, int) or not 1 <= top <= MAX_TOP:
        raise SayflyError(f"top is {excerpt(top)}: it should be from 1 to {MAX_TOP}.")
