"""Rejoin "to your left, turn ninety degrees" and "at two knots, fly east"."""

from sayfly.language.reading.clause import SOFT_LINKS, Clause
from sayfly.language.reading.lexicon import DIRECTIONS, MOVE_VERBS, SIDES, TURN_VERBS


def attach_fragments(clauses: list[Clause]) -> list[Clause]:
    result: list[Clause] = []
    for clause in clauses:
        if result and clause.link in SOFT_LINKS and _belong_together(result[-1], clause):
            result[-1] = result[-1].joined(clause)
        else:
            result.append(clause)
    return result


def _belong_together(first: Clause, second: Clause) -> bool:
    kinds = [{t.quantity.kind for t in clause.amounts if t.quantity} for clause in (first, second)]
    if kinds[0] & kinds[1] or first.negated or second.negated:
        return False
    if any(clause.of_kind("times") and clause.is_fragment for clause in (first, second)):
        return False
    same_way = list(first.directions.values()) == list(second.directions.values())
    if first.masked in DIRECTIONS and same_way and second.turns:
        return second.link == "verb"  # A false start: "north face north".
    if first.is_fragment:
        if first.has(TURN_VERBS) or kinds[0] & {"angle", "bare"}:
            adds_to_it = second.is_only_a_direction or second.is_fragment or second.turns
            return adds_to_it and not (first.amounts and second.amounts)
        return first.link not in ("after", "before") or not first.amounts
    if not second.is_fragment or second.link == "and":
        return False
    if second.has(TURN_VERBS):
        sided = any(direction in SIDES for direction in first.directions.values())
        return sided and not first.has(MOVE_VERBS) and "distance" not in kinds[0]
    return "bare" not in kinds[1] or not kinds[0]
