"""A loop of so many rounds, or with no end. It is one step, however many rounds it has."""

import math

from sayfly.actions._loops import Loop, plan_rounds
from sayfly.flight.behaviour import Ending
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.language.readback import describe_plan
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.slots import Number

MAX_TIMES = 10_000


class Repeat(Loop):
    """Ends after its count of rounds. A preview cuts an endless one short."""

    def tick(self, now: float) -> Ending | None:
        if failure := self.tick_round(now):
            return failure
        stated = self.leg.step.get("times")
        times = stated or self.drone.shown_rounds
        self.progress = (
            (self.rounds + self.round_progress) / times if times else self.round_progress
        )
        if not times or self.rounds < times:
            return None
        return Ending(self.mishap, note="" if stated else "shown_rounds", goes_on=True)

    def remainder(self, now: float) -> Plan:
        rest, step = self.rest_of_the_round(now), self.leg.step
        left = step.get("times", math.inf) - self.rounds - (rest is not None)
        later = (step if left == math.inf else step.changed(times=left),) if left else ()
        return (*(rest or ()), *later)


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    times = step.get("times")
    rounds = plan_rounds(step, start, planner, (lambda r: len(r) >= times) if times else None)
    last, unplanned = rounds[-1], (times or math.inf) - len(rounds)
    if not (times or last.seconds):
        raise RefusalError(Problem("loop_too_quick"))
    seconds = sum(leg.seconds for leg in rounds) + (unplanned * last.seconds if unplanned else 0)
    again_m = unplanned * last.length_m if times else 0.0
    return Leg(step, start, last.end, seconds=seconds, children=(*rounds,), repeated_m=again_m)


def _describe(step: Step, imperial: bool) -> str:
    times = step.get("times")
    count = "over and over" if times is None else "once" if times == 1 else f"{times:g} times"
    return f"({describe_plan(step.steps, imperial)}) {count}"


ACTIONS = [
    Action(
        name="repeat",
        risk="harmless",
        takes="nothing",
        has_steps=True,
        slots=(Number("times", low=1, high=MAX_TIMES, whole=True),),
        describe=_describe,
        plan=_plan,
        behaviour=Repeat,
        reverse=nothing_to_undo,
        direction=None,
        is_planned_once=True,
    )
]
