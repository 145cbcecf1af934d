"""What a query returns."""

from dataclasses import asdict, dataclass
from typing import Any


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
