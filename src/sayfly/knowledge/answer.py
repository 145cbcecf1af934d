"""What a query returns."""

import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from sayfly.knowledge.space import TEMPERATURE

WEIGHED = 20
"""So many matches count toward whether the first is good."""


@dataclass(frozen=True)
class Match:
    """A label that may answer a query, and how well it fits."""

    label: str
    score: float
    """The cosine to the query's point, less the default method's penalties. Not a probability."""


@dataclass(frozen=True)
class Answer:
    """The best labels for a query, in order, and whether the first is a good match."""

    query: str
    matches: tuple[Match, ...]
    """Best first. Filled even when none is good, unless the query has no words."""
    good_match: bool
    """False when the first match is only the least bad."""

    @property
    def best(self) -> str | None:
        """The first label, if it is a good match."""
        return self.matches[0].label if self.good_match else None

    def to_dict(self) -> dict[str, Any]:
        return {**asdict(self), "matches": [asdict(match) for match in self.matches]}


def is_likelier_than_not(matches: Sequence[Match]) -> bool:
    """Whether the first is, by the chances that the space was trained to give."""
    odds = (
        math.exp((match.score - matches[0].score) / TEMPERATURE) for match in matches[1:WEIGHED]
    )
    return sum(odds) <= 1
