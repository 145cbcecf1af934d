"""Standing conditions: steps that wait for a condition, and the listing and cancelling of them."""

from functools import partial

from sayfly.flight import conditions
from sayfly.flight.behaviour import Ending, Instant
from sayfly.flight.conditions import MAX_STANDING, Condition
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner, stay
from sayfly.flight.problem import Problem
from sayfly.language.readback import describe_plan, say_condition
from sayfly.plan import Step
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.slots import Number


class Stand(Instant):
    """Adds the condition to those that stand. Its steps are checked when it comes true."""

    def tick(self, now: float) -> Ending | None:
        drone, step = self.drone, self.leg.step
        others = [condition for condition in drone.standing if condition.step != step]
        if len(others) >= MAX_STANDING:
            return Ending(Problem("too_many_conditions", limit=MAX_STANDING))
        drone.standing = [*others, Condition.starting(step, drone, now)]
        return Ending()


class ListConditions(Instant):
    """Asks for the report of the standing conditions."""

    def tick(self, now: float) -> Ending | None:
        return Ending(report="conditions")


class Cancel(Instant):
    """Drops one standing condition by its number in the list, or all of them."""

    def tick(self, now: float) -> Ending | None:
        standing, number = self.drone.standing, self.leg.step.get("number")
        if number and number > len(standing):
            return Ending(Problem("no_condition", limit=number))
        self.drone.standing = [c for n, c in enumerate(standing, 1) if number not in (None, n)]
        return Ending(report="conditions")


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    conditions.check_measurable(step, start)
    return Leg(step, start, start)


def _describe(step: Step, imperial: bool) -> str:
    return f"{say_condition(step, 'when', imperial)}, ({describe_plan(step.steps, imperial)})"


def _describe_cancel(step: Step, imperial: bool) -> str:
    number = step.get("number")
    return f"cancel condition {number:g}" if number else "cancel the standing conditions"


_beside = partial(Action, risk="harmless", takes="nothing", reverse=nothing_to_undo, direction=None)

ACTIONS = [
    _beside(
        name="when",
        risk="motion",
        has_steps=True,
        defers=True,
        slots=(*conditions.LEVELS, *conditions.SPANS),
        check=conditions.check,
        describe=_describe,
        plan=_plan,
        behaviour=Stand,
    ),
    _beside(
        name="list_conditions",
        describe=lambda step, _: "list the standing conditions",
        plan=stay,
        behaviour=ListConditions,
        is_repeatable=False,
        is_read_back=False,
    ),
    _beside(
        name="cancel_conditions",
        slots=(Number("number", low=1, high=MAX_STANDING, whole=True),),
        describe=_describe_cancel,
        plan=stay,
        behaviour=Cancel,
        is_repeatable=False,
    ),
]
