"""Whether loosely joined clauses are one order in several breaths, or several orders."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from sayfly.language import labels
from sayfly.language.doubt import Doubt
from sayfly.language.reading.clause import Clause
from sayfly.language.reading.lexicon import FLIGHT_WORDS, REPEATERS, SIDES
from sayfly.language.reading.ordering import Run
from sayfly.language.trained import HARMLESS, MOVES, OPPOSITES, TURNS
from sayfly.language.verdict import Verdict
from sayfly.plan import Step

Decide = Callable[[Clause, Step | None], Verdict]

_SURE = 0.9
_ADD_UP = (*MOVES, *TURNS, "turn_around", "wait")
_CONTRADICTION = Doubt("refused", "contradiction", "I heard opposite directions. Say one.")


def as_one(run: Run) -> Clause:
    return reduce(Clause.joined, run)


def last_step(verdicts: list[Verdict]) -> Step | None:
    return next((verdict.plan[-1] for verdict in reversed(verdicts) if verdict.plan), None)


def read_run(run: Run, decide: Decide, previous: Step | None) -> list[Verdict]:
    parts: list[Verdict] = []
    for clause in run:
        parts.append(decide(clause, last_step(parts) or previous))
    if len(run) == 1 or any(part.label == labels.CUSTOM for part in parts):
        return parts
    whole = decide(as_one(run), previous)
    stands = _stands(whole, parts)
    if stands and not (whole.doubt and whole.plan):
        return [whole]
    if any(map(_contradict, run, run[1:])) and parts[-1].action != "stop":
        return [replace(whole, plan=(), doubt=_CONTRADICTION)]
    if _only_sets_the_scene(parts[0], parts[1]):
        del parts[0]
    if whole.label == labels.SEVERAL:
        parts = [
            part for i, part in enumerate(parts) if not _is_an_aside(part, parts[i + 1 : i + 2])
        ]
    parts = _without_restatements(parts)
    return [whole] if not parts or (stands and any(part.doubt for part in parts)) else parts


def _stands(whole: Verdict, parts: list[Verdict]) -> bool:
    if whole.is_ignored:
        is_plain = whole.clause.holds_only(FLIGHT_WORDS)
        return any(part.doubt for part in parts) or (whole.confidence > _SURE and not is_plain)
    if not any(part.plan for part in parts) and not whole.clause.of_kind("times"):
        return not (whole.plan and any(part.label == labels.UNSUPPORTED for part in parts))
    if whole.doubt and not (whole.plan and any(part.doubt for part in parts)):
        return False
    return not any(_objects(part, whole, i > 0) for i, part in enumerate(parts))


def _objects(part: Verdict, whole: Verdict, follows: bool) -> bool:
    """Whether reading the run as one order would lose what this part says."""
    clause = part.clause
    if part.label == labels.UNSUPPORTED or clause.of_kind("times"):
        return True
    if part.action == whole.action and part.plan:
        return follows and clause.has(REPEATERS - {"further", "farther"}) and clause.link == "and"
    if part.plan and (
        clause.names_an_action or (part.confidence > _SURE and len(clause.words) > 2)
    ):
        return True
    return follows and clause.link == "and" and whole.action not in HARMLESS


def _contradict(first: Clause, second: Clause) -> bool:
    """ "Left right" with nothing between is a slip, and not two moves."""
    ways = [
        {SIDES.get(way, way) for way in clause.directions.values()} for clause in (first, second)
    ]
    is_bare = second.link == "direction" and not first.amounts and "too" not in first.words
    return is_bare and any(OPPOSITES[way] in ways[1] for way in ways[0])


def _only_sets_the_scene(first: Verdict, second: Verdict) -> bool:
    """ "That's far enough, now land": the next order ends the move in any case."""
    is_a_remark = first.action == "stop" and not first.clause.names_an_action
    return (
        is_a_remark
        and second.clause.link != "and"
        and bool(second.plan)
        and second.plan[0].takes_over
        and not second.doubt
    )


def _is_an_aside(part: Verdict, following: list[Verdict]) -> bool:
    says_nothing = part.is_ignored or part.label in ("yes", "no")
    is_a_step = any(verdict.clause.link == "and" for verdict in (part, *following))
    return says_nothing and not (is_a_step or part.clause.amounts or part.clause.names_an_action)


def _without_restatements(parts: list[Verdict]) -> list[Verdict]:
    """ "You are too low, climb a metre" is one climb."""
    result: list[Verdict] = []
    for part in parts:
        last = result[-1] if result else None
        if (
            last
            and part.plan
            and last.plan
            and (part.action, part.plan[0].topic) == (last.action, last.plan[0].topic)
            and (
                part.clause.link != "and"
                or last.plan[0].extent == "open"
                or part.action not in _ADD_UP
                or not (part.plan[0].quantities or last.plan[0].quantities)
            )
            and not (part.doubt and last.doubt)
            and not (part.clause.has(REPEATERS) or part.clause.of_kind("times"))
            and not (part.plan[0].quantities and last.plan[0].quantities)
        ):
            result[-1] = max((part, last), key=lambda v: (bool(v.plan[0].quantities), not v.doubt))
        else:
            result.append(part)
    return result
