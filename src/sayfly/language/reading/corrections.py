"""Self-correction: "go left, no, right"."""

from dataclasses import replace

from sayfly.language.reading.clause import Clause
from sayfly.language.reading.lexicon import COMPASS_POINTS, DIRECTIONS, SIDES
from sayfly.language.reading.quantities import in_unit_of
from sayfly.language.reading.tokens import word_set
from sayfly.language.trained import OPPOSITES

_WAVED_AWAY = word_set("all everything whole thing about last order command those")


def apply_corrections(clauses: list[Clause]) -> list[Clause]:
    """An order that is taken back with nothing in its place becomes "stop"."""
    result: list[Clause] = []
    for clause in clauses:
        if clause.link == "cancel":
            only_cancels = clause.holds_only(_WAVED_AWAY) or (
                not clause.names_an_action and not clause.has_verb
            )
            tokens = (clause.tokens[0].saying("stop"),) if only_cancels else clause.tokens
            result = [Clause(tokens, "pause")]
        elif result and (clause.link == "correction" or _replaces(result[-1], clause)):
            index = _corrected(result, clause)
            result[index] = _amended(result[index], clause)
        else:
            result.append(clause)
    return result


def _replaces(earlier: Clause, clause: Clause) -> bool:
    return clause.words[-1] == "instead" and not earlier.negated and earlier.names_an_action


def _corrected(earlier: list[Clause], repair: Clause) -> int:
    """The last clause, unless only an earlier one holds what the repair replaces."""
    opposites = {OPPOSITES[direction] for direction in repair.directions.values()}
    kinds = [t.quantity.kind for t in repair.amounts if t.quantity and t.quantity.kind != "bare"]
    for index in reversed(range(len(earlier))):
        clause = earlier[index]
        if repair.is_only_a_direction and opposites.intersection(clause.directions.values()):
            return index
        if repair.holds_only() and clause.of_kind(*kinds):
            return index
        if repair.amounts and set(repair.directions.values()) & set(clause.directions.values()):
            return index
    return len(earlier) - 1


def _amended(clause: Clause, repair: Clause) -> Clause:
    if repair.is_only_a_direction and (swapped := _with_direction(clause, repair)):
        return _with_amounts(swapped, repair)
    if repair.holds_only() and any(token.quantity for token in repair.tokens):
        return _with_amounts(clause, repair)
    tokens = repair.tokens
    if repair.is_only_a_direction and not repair.amounts and not clause.turns:
        tokens += tuple(t for t in clause.of_kind("distance") if clause.word_before(t) != "to")
    return replace(clause, tokens=tokens)


def _with_direction(clause: Clause, repair: Clause) -> Clause | None:
    old = [i for i in clause.directions if clause.words[i] in DIRECTIONS]
    new = [repair.tokens[i] for i in repair.directions]
    if not old or len(old) != len(clause.directions) or "back up" in clause.masked:
        return None
    direction = next(iter(repair.directions.values()))
    aims = direction in SIDES or direction in COMPASS_POINTS
    absolute = any(clause.word_before(amount) == "to" for amount in clause.of_kind("distance"))
    if absolute or (clause.turns and (not aims or repair.of_kind("distance"))):
        return None
    return replace(clause, tokens=(*clause.tokens[: old[0]], *new, *clause.tokens[old[-1] + 1 :]))


def _with_amounts(clause: Clause, repair: Clause) -> Clause:
    tokens = list(clause.tokens)
    for new in (token for token in repair.tokens if token.quantity):
        assert new.quantity
        kind = new.quantity.kind
        old = clause.of_kind(kind) or clause.of_kind("bare")
        if kind == "bare" or (len(clause.amounts) == 1 and kind != "times"):
            old = old or clause.amounts
        if len(old) != 1 or old[0] not in tokens:
            tokens.append(new)  # If it is one too many, the clause is questioned.
            continue
        assert old[0].quantity
        if kind == "bare" and old[0].quantity.kind not in ("bare", "clock"):
            new = in_unit_of(new, old[0])
        at = tokens.index(old[0])
        tokens[at] = new
        preposition = repair.word_before(next(t for t in repair.tokens if t.start == new.start))
        if preposition in ("to", "by"):
            start = at - (at > 0 and tokens[at - 1].text in ("to", "by"))
            tokens[start:at] = [new.saying(preposition)]
    return replace(clause, tokens=tuple(tokens))
