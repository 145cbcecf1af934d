"""What was forbidden never runs. What was ordered beside it may."""

from dataclasses import replace

from sayfly.language.reading.clause import Clause
from sayfly.language.reading.lexicon import FLIGHT_WORDS, NEGATORS, plain_verb
from sayfly.language.reading.tokens import word_set, words_of

_FORBIDS = NEGATORS | word_set("do instead rather")
_SET_A_LIMIT = word_set("above below over under past beyond exceed more less")
_HARMLESS = _FORBIDS | word_set(
    "than i want need said say meant changing change yet anywhere dude mate man buddy you"
)


def mark_negations(clauses: list[Clause]) -> list[Clause]:
    result: list[Clause] = []
    for clause in clauses:
        is_a_later_step = clause.link == "then" and bool(result) and not result[0].negated
        carried = (
            bool(result)
            and result[-1].negated
            and not is_a_later_step
            and _carries(result[-1], clause)
        )
        negated = carried or _is_negated(clause, alone=len(clauses) == 1)
        result.append(replace(clause, negated=True) if negated else clause)
    return result


def without_contrasts(clauses: list[Clause]) -> list[Clause]:
    """Drop "not backward" from "go forward, not backward". A limit or a landmark must stay."""
    ordered = [clause for clause in clauses if not clause.negated]
    if not any(clause.names_an_action or clause.has_verb for clause in ordered):
        return clauses
    first, *rest = (c for c in clauses if not (c.negated and _is_a_contrast(c, ordered)))
    follows_a_contrast = first is not clauses[0] and first.link == "pause"
    return [replace(first, link="then") if follows_a_contrast else first, *rest]


def _is_negated(clause: Clause, alone: bool) -> bool:
    words = clause.words
    if words[:2] in (["instead", "of"], ["rather", "than"]):
        return True
    if not clause.has(NEGATORS) or "enough" in words or words in (["no"], ["negative"]):
        return False
    # "I cannot see, come down" gives a reason, and forbids nothing.
    return alone or words[0] in _FORBIDS or clause.names_an_action or "you" in words[:-1]


def _carries(negated: Clause, following: Clause) -> bool:
    """ "Don't climb and turn" forbids both. "Don't climb, turn" orders the turn."""
    if following.link in ("pause", "verb") or words_of(following.connective) == [";"]:
        return not _says_what(negated)
    opens_with_it = negated.words[0] in ("do", "never") or following.link == "direction"
    return opens_with_it and not (following.link == "and" and "instead" in following.words)


def _says_what(negated: Clause) -> bool:
    named = negated.names_an_action or negated.has_verb or bool(negated.amounts)
    return named or any(plain_verb(word) != word for word in negated.words)


def _is_a_contrast(negated: Clause, ordered: list[Clause]) -> bool:
    if not _says_what(negated) or not negated.has(_FORBIDS - {"do"}):
        return False  # "Turn around, no, don't"; or a clause that an earlier "don't" may cover.
    words = [plain_verb(token.text) for token in negated.tokens if not token.quantity]
    if not all(word in FLIGHT_WORDS or word in _HARMLESS for word in words):
        return False
    if negated.amounts and (negated.has(_SET_A_LIMIT) or "than" in words[2:]):
        return False
    subject = set(negated.directions.values()) or set(words) & {"land", "off", "home", "photo"}
    for clause in ordered:
        same = subject & {*clause.directions.values(), *clause.words}
        differs = (negated.amounts and clause.amounts) or negated.turns != clause.turns
        if same and not differs:
            return False
    return True
