"""One order of a text, as the encoder has read it."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from sayfly.language.interpretation import Span
from sayfly.language.labels import CONDITIONS, LINKS, LOOPS, OWN_FLAGS
from sayfly.language.matching import Match
from sayfly.language.reading import lexicon
from sayfly.language.reading.tokens import Token

SET_ASIDE = ("no", "remark", "pad")
"""The roles of words that add nothing to the order."""
_TEMPERING = 0.5
"""Most slips in a tag change no step or end in a refusal, so the bare product is too doubtful."""


@dataclass(frozen=True)
class Part:
    """A run of words with the role of each, the labels that it is near, and its flags."""

    tokens: tuple[Token, ...]
    roles: tuple[str, ...]
    match: Match
    chances: Mapping[str, float]
    """Of each flag."""
    certainty: float = 1.0
    """That it begins and ends there, and that the roles which matter are right."""

    @property
    def span(self) -> Span:
        return self.tokens[0].start, self.tokens[-1].end

    @cached_property
    def words(self) -> list[str]:
        """Those of the order itself: no name, no remark, and nothing that was taken back."""
        return [t.text for t, role in self.marked if role in ("", "heading", "way", "rise")]

    @property
    def marked(self) -> Iterator[tuple[Token, str]]:
        return zip(self.tokens, self.roles, strict=True)

    @cached_property
    def directions(self) -> list[str]:
        return [lexicon.DIRECTIONS[word] for word in self.words if word in lexicon.DIRECTIONS]

    def has(self, *classes: str) -> bool:
        return not lexicon.words(*classes).isdisjoint(self.words)

    def having(self, role: str) -> list[Token]:
        return [token for token, its in self.marked if its == role]

    def index_of(self, token: Token) -> int:
        return [other.start for other in self.tokens].index(token.start)

    def beside(self, token: Token, offset: int) -> str:
        index = self.index_of(token) + offset
        return self.tokens[index].text if 0 <= index < len(self.tokens) else ""

    def flags(self, label: str) -> frozenset[str]:
        return frozenset(flag for flag in _possible(label) if self.chances[flag] > 0.5)

    def certainty_as(self, label: str) -> float:
        chances = map(self.chances.__getitem__, _possible(label))
        return float((self.certainty * math.prod(max(c, 1 - c) for c in chances)) ** _TEMPERING)

    def with_detail(self, other: "Part") -> "Part":
        own = {flag: max(a, other.chances[flag]) for flag, a in self.chances.items()}
        return replace(
            self,
            tokens=self.tokens + other.tokens,
            roles=self.roles + other.roles,
            chances=own | {flag: self.chances[flag] for flag in LINKS},
            certainty=self.certainty * other.certainty * other.chances["detail"],
        )


def in_context(parts: list[Part]) -> list[Part]:
    """Join each detail to its order, and clear the flags that can mean nothing in this text."""
    labels, joined = {part.match.label for part in parts}, list[Part]()
    said = {token.text for part in parts for token in part.tokens}
    cleared = {}
    if labels.isdisjoint(LOOPS) and said.isdisjoint(lexicon.words("looping")):
        cleared["loop"] = 0.0
    if labels.isdisjoint(CONDITIONS) and "if" not in said:
        cleared["cond"] = 0.0
    for part in parts:
        alike = [i for i, other in enumerate(joined) if other.match.label == part.match.label]
        is_endless = part.has("forever") and part.match.label not in (*LOOPS, "follow", "look_at")
        own = {**part.chances, **cleared, **({"loop": 1.0} if is_endless else {})}
        if alike and own["detail"] > 0.5:
            joined[alike[-1]] = joined[alike[-1]].with_detail(replace(part, chances=own))
        else:
            joined.append(replace(part, chances=own if alike else own | {"detail": 0.0}))
    return joined


def _possible(label: str) -> tuple[str, ...]:
    return (*LINKS, *OWN_FLAGS.get(label, ()))
