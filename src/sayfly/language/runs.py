"""Whether loosely joined clauses are one order in several breaths, or several orders."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce

from sayfly.language import labels
from sayfly.language.binding import Context
from sayfly.language.reading.clause import Clause
from sayfly.language.reading.lexicon import FLIGHT_WORDS, REPEATERS
from sayfly.language.reading.ordering import Run
from sayfly.language.verdict import Verdict
from sayfly.plan import HARMLESS

Decide = Callable[[Clause, Context], Verdict]

_SURE = 0.9


def as_one(run: Run) -> Clause:
    return reduce(Clause.joined, run)


def read_run(run: Run, decide: Decide, context: Context) -> list[Verdict]:
    parts: list[Verdict] = []
    for clause in run:
        earlier = next((part.plan[-1] for part in reversed(parts) if part.plan), context.previous)
        parts.append(decide(clause, replace(context, previous=earlier)))
    if len(run) == 1 or any(part.label == labels.CUSTOM for part in parts):
        return parts
    whole = decide(as_one(run), context)
    if _stands(whole, parts):
        return [whole]
    if whole.label == labels.SEVERAL:
        parts = [part for i, part in enumerate(parts) if not _is_an_aside(part, parts[i + 1 : i + 2])]
    return _without_restatements(parts) or [whole]


def _stands(whole: Verdict, parts: list[Verdict]) -> bool:
    if whole.is_ignored:
        is_plain = whole.clause.holds_only(FLIGHT_WORDS)
        return any(part.doubt for part in parts) or (whole.confidence > _SURE and not is_plain)
    if not any(part.plan for part in parts) and not whole.clause.of_kind("times"):
        return not (whole.plan and any(part.label == labels.UNSUPPORTED for part in parts))
    if whole.doubt:
        return False
    return not any(_objects(part, whole, i > 0) for i, part in enumerate(parts))


def _objects(part: Verdict, whole: Verdict, follows: bool) -> bool:
    """Whether reading the run as one order would lose what this part says."""
    clause = part.clause
    if part.label == labels.UNSUPPORTED or clause.of_kind("times"):
        return True
    if part.action == whole.action and part.plan:
        return follows and clause.has(REPEATERS - {"further", "farther"}) and clause.link == "and"
    if part.plan and (clause.names_an_action or (part.confidence > _SURE and len(clause.words) > 2)):
        return True
    return follows and clause.link == "and" and whole.action not in HARMLESS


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
            and not (part.doubt or last.doubt or part.clause.link == "and")
            and not (part.clause.has(REPEATERS) or part.clause.of_kind("times"))
            and not (part.plan[0].quantities and last.plan[0].quantities)
        ):
            result[-1] = last if last.plan[0].quantities else part
        else:
            result.append(part)
    return result
