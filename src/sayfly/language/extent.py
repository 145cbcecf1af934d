"""Vague amounts: "a bit", "a long way", "keep going"."""

from itertools import pairwise

from sayfly.language.reading.clause import Clause
from sayfly.language.reading.lexicon import SMALL
from sayfly.language.reading.tokens import word_at, word_set
from sayfly.language.trained import MOVES, TURNS
from sayfly.plan import Extent, Step

_LARGE = word_set("lot lots loads long considerably significantly")
_GOING_ON = word_set("keep continue carry indefinitely")
_BRIEF = word_set("brief briefly sec")


def extent_of(step: Step, clause: Clause) -> Extent | None:
    sized = step.quantities.keys() - {"speed_mps"} if step.action in MOVES else step.quantities
    if sized or step.action not in (*MOVES, *TURNS, "faster", "slower", "wait"):
        return None
    for token in clause.amounts:
        if token.quantity and token.quantity.value is None:
            return token.quantity.extent
    if clause.has(SMALL - {"touch"}) or clause.has(_BRIEF) or "a touch" in clause.masked:
        return "small"
    if clause.has(_GOING_ON) and step.action in (*MOVES, *TURNS):
        complains = clause.words[0] == "you"
        return None if complains else "open"
    return "large" if clause.has(_LARGE) or _is_emphatic(clause) else None


def _is_emphatic(clause: Clause) -> bool:
    """As in "way up" and "much faster", but not in "too far left" or "make your way up"."""
    return any(
        first in ("way", "much", "far")
        and (second == "too" or i + 1 in clause.directions or second.endswith("er"))
        and word_at(clause.words, i - 1) not in ("too", "your", "the", "that")
        for i, (first, second) in enumerate(pairwise(clause.words))
    )
