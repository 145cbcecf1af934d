"""Give a bare number the unit that the rest of the sentence used: "up ten feet, then left six"."""

from dataclasses import replace

from sayfly.language.reading.clause import Clause
from sayfly.language.reading.lexicon import HEADING_WORDS, ONLY_ANGLES, SIDES
from sayfly.language.reading.quantities import in_unit_of
from sayfly.language.reading.tokens import Kind, Token, word_set

_WAITS = word_set("wait hover pause hold")
_SPEEDS = word_set("speed faster slower slow")
_UNITLESS = HEADING_WORDS | word_set(
    "photo photos picture pictures shots take clockwise counterclockwise cw ccw"
)


def with_elided_units(clauses: list[Clause]) -> list[Clause]:
    result: list[Clause] = []
    for index, clause in enumerate(clauses):
        others = [*reversed(result), *clauses[index + 1 :]]
        bare = clause.of_kind("bare")
        if len(bare) == 1 and (source := _source(clause, bare[0], others, result[-1:])):
            filled = in_unit_of(bare[0], source)
            clause = replace(
                clause, tokens=tuple(filled if t is bare[0] else t for t in clause.tokens)
            )
        result.append(clause)
    return result


def _source(
    clause: Clause, bare: Token, others: list[Clause], previous: list[Clause]
) -> Token | None:
    for kind in _kinds(clause, bare, previous):
        for token in (token for other in others for token in other.of_kind(kind)):
            if token.quantity and token.quantity.value is not None and not clause.of_kind(kind):
                return token
    return None


def _kinds(clause: Clause, bare: Token, previous: list[Clause]) -> tuple[Kind, ...]:
    """What the number may measure, likeliest first."""
    assert bare.quantity
    if clause.turns or (clause.has(_UNITLESS) and "off" not in clause.words):
        return ()
    if clause.has(_SPEEDS):
        return ("speed",)
    if clause.has(_WAITS):
        return ("distance",) if clause.word_before(bare) == "at" else ("duration",)
    is_sided = any(direction in SIDES for direction in clause.directions.values())
    if previous and (clause.is_fragment or (is_sided and not clause.has_verb)):
        kinds = tuple(token.quantity.kind for token in previous[0].amounts if token.quantity)
        if previous[0].turns or "angle" in kinds or (clause.is_fragment and kinds):
            return tuple(kind for kind in kinds if kind not in ("angle", "bare", "clock"))
    says_no_way = not clause.directions and clause.word_before(bare) not in ("to", "for")
    if (is_sided or says_no_way) and bare.quantity.value in ONLY_ANGLES:
        return ()
    return ("duration", "distance") if clause.word_before(bare) == "for" else ("distance",)
