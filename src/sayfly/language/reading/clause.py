"""A run of words that should hold one order."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from sayfly.language.reading.directions import find_directions
from sayfly.language.reading.lexicon import (
    DIRECTIONS,
    FACE_VERBS,
    GLUE,
    HEADING_WORDS,
    HEDGES,
    MOVE_VERBS,
    SELF_CONTAINED,
    TURN_VERBS,
    VERBS,
)
from sayfly.language.reading.tokens import Kind, Token, word_at, words_of

Link = Literal[
    "then", "and", "pause", "verb", "direction", "before", "after", "first", "correction", "cancel"
]
"""How a clause joins the one before. `verb` and `direction` are joins with no connective."""

SOFT_LINKS = ("and", "pause", "verb", "direction")

_PHRASAL = {("take", "off"), ("lift", "off"), ("touch", "down"), ("speed", "up"), ("slow", "down")}


@dataclass(frozen=True)
class Clause:
    """The words of one order within a sentence, and how it is joined to the one before."""

    tokens: tuple[Token, ...]
    link: Link = "then"
    negated: bool = False
    connective: tuple[Token, ...] = ()
    """The words of the link, for when the clause turns out not to stand alone."""

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.tokens)

    @cached_property
    def masked(self) -> str:
        """What the encoder sees: no values, no count of repeats and no punctuation."""
        counts = self.of_kind("times")
        return " ".join(t.text for t in self.tokens if t not in counts and t.text not in ",;")

    @cached_property
    def directions(self) -> dict[int, str]:
        return find_directions(self.tokens)

    @cached_property
    def amounts(self) -> list[Token]:
        """Its quantities, other than a count of repeats."""
        return [token for token in self.tokens if token.quantity and token.quantity.kind != "times"]

    @property
    def span(self) -> tuple[int, int]:
        return min(t.start for t in self.tokens), max(t.end for t in self.tokens)

    @property
    def names_an_action(self) -> bool:
        pairs = zip(self.words, self.words[1:], strict=False)
        return (
            bool(self.directions)
            or self.has(SELF_CONTAINED)
            or (self.has(HEADING_WORDS) and bool(self.amounts))
            or any(a in TURN_VERBS and b in ("around", "round") for a, b in pairs)
            or not _PHRASAL.isdisjoint(zip(self.words, self.words[1:], strict=False))
        )

    @property
    def has_verb(self) -> bool:
        return self.has(VERBS)

    @property
    def turns(self) -> bool:
        return self.has(TURN_VERBS) or self.has(FACE_VERBS)

    @property
    def is_fragment(self) -> bool:
        """Whether it only says how much, or that there is a move or a turn: "go two more"."""
        return not self.names_an_action and self.holds_only(MOVE_VERBS | TURN_VERBS)

    @property
    def is_only_a_direction(self) -> bool:
        return bool(self.directions) and self.holds_only(frozenset(DIRECTIONS))

    def has(self, words: frozenset[str]) -> bool:
        return not words.isdisjoint(self.words)

    def holds_only(self, words: frozenset[str] = frozenset()) -> bool:
        """Besides quantities and glue."""
        return all(
            t.quantity or t.text in GLUE or t.text in words or t.text == "," for t in self.tokens
        )

    def of_kind(self, *kinds: Kind) -> list[Token]:
        return [token for token in self.tokens if token.quantity and token.quantity.kind in kinds]

    def word_before(self, amount: Token) -> str:
        """Past any hedge: "to" in "to about five meters"."""
        index = self.tokens.index(amount) - 1
        while word_at(self.words, index) in HEDGES:
            index -= 1
        return word_at(self.words, index)

    def word_after(self, amount: Token) -> str:
        return word_at(self.words, self.tokens.index(amount) + 1)

    def joined(self, other: "Clause") -> "Clause":
        tokens = (*self.tokens, *other.connective, *other.tokens)
        return replace(self, tokens=tokens, negated=self.negated or other.negated)
