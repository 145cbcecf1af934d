"""The few clauses whose action follows from their form, so that the encoder has no say."""

from itertools import pairwise

from sayfly.language.reading.clause import Clause
from sayfly.language.reading.lexicon import MOVE_VERBS, REPEATERS, plain_verb
from sayfly.language.reading.tokens import word_set
from sayfly.language.trained import MOVES, TURNS
from sayfly.plan import Step

_ENDERS = word_set("stop quit cease enough")
_STAYING = word_set("not go move budge anywhere")
_GOING_ON = (
    "keep going",
    "keep on going",
    "keep moving",
    "keep flying",
    "carry on",
    "continue",
    "proceed",
)
_GOING = MOVE_VERBS | word_set("keep carry continue going moving flying indefinitely")
_TAKING = word_set("take get grab")


def implied_label(clause: Clause, previous: Step | None) -> str | None:
    if clause.negated:
        return _of_a_negation(clause)
    if any(
        a in _ENDERS and b.endswith("ing") and plain_verb(b) != b for a, b in pairwise(clause.words)
    ):
        return "stop"  # "Stop drifting left" holds a direction that must not be flown.
    if side := _lone_side(clause):
        return side
    if goes_on(clause):
        return previous.action if previous and previous.action in MOVES else "forward"
    wants_another = clause.holds_only(_TAKING) and clause.has(REPEATERS)
    if wants_another and previous and (previous.action == "photo" or clause.has(_TAKING)):
        return "photo"
    return _of_a_fragment(clause, previous) if clause.is_fragment else _of_a_garbled_amount(clause)


def goes_on(clause: Clause) -> bool:
    """Whether it says to keep going, and not which way."""
    return (
        clause.masked.startswith(_GOING_ON)
        and clause.holds_only(_GOING)
        and not clause.of_kind("angle", "clock", "speed")
    )


def _lone_side(clause: Clause) -> str | None:
    """A lone "right" may be assent, but not with an amount, in a list, or as the first word."""
    words = [token.text for token in clause.tokens if not token.quantity]
    is_an_order = len(clause.tokens) > 1 or clause.span[0] == 0 or clause.link in ("then", "and")
    return words[0] if words in (["left"], ["right"]) and is_an_order else None


def _of_a_negation(clause: Clause) -> str | None:
    """As in "don't move"."""
    if not (clause.has(_STAYING - {"not", "anywhere"}) and clause.holds_only(_STAYING)):
        return None
    if clause.of_kind("duration"):
        return "wait"
    is_emphasis = all(t.quantity and (t.quantity.value or 0) < 0.03 for t in clause.amounts)
    return "stop" if is_emphasis else None


def _of_a_fragment(clause: Clause, previous: Step | None) -> str | None:
    """As in "... then another fifteen" and "... then to thirty"."""
    if not clause.amounts:
        return None
    if previous is None:
        is_more = clause.has(REPEATERS) and len(clause.amounts) == 1 and not clause.turns
        return "more" if is_more else None
    if clause.word_before(clause.amounts[0]) == "to" and previous.altitude_m:
        return "altitude"
    alike = TURNS if clause.turns or clause.of_kind("angle") else (*MOVES, *TURNS, "wait", "face")
    # After a mere pause, an amount is as likely to replace the last as to follow it.
    says_so = clause.has(REPEATERS) or (not clause.has_verb and clause.link in ("then", "and"))
    return previous.action if previous.action in alike and says_so else None


def _of_a_garbled_amount(clause: Clause) -> str | None:
    """In "forward night team meters", the strange words should lead to a question."""
    has_only_a_unit = any(
        t.quantity and t.quantity.doubtful and t.quantity.value is None for t in clause.amounts
    )
    if not has_only_a_unit or len(clause.directions) != 1 or len(clause.tokens) > 6:
        return None
    ((index, direction),) = clause.directions.items()
    return direction if index == 0 or (index == 1 and clause.words[0] in MOVE_VERBS) else None
