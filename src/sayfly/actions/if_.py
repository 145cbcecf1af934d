"""Fly some steps only if a condition holds when their turn comes."""

from dataclasses import replace

from sayfly.actions.sequence import in_sequence
from sayfly.flight import conditions
from sayfly.flight.behaviour import Behaviour, Context, Ending, Instant
from sayfly.flight.behaviours.sequence import Sequence
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem
from sayfly.language.readback import describe_plan, say_condition
from sayfly.plan import Step
from sayfly.registry.action import Action, nothing_to_undo


class Skip(Instant):
    """Says that the condition does not hold."""

    def tick(self, now: float) -> Ending | None:
        return Ending(note="not_so")


class Branch(Sequence):
    """Flies the steps. If the last of them is a stop, that ends the whole plan."""

    def tick(self, now: float) -> Ending | None:
        ending = super().tick(now)
        if ending and ending.goes_on and self.leg.step.steps[-1].is_stop:
            return Ending(Problem("ended_by_condition"))
        return ending


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    """The height is known beforehand. The battery is not, so its steps are always checked."""
    conditions.check_measurable(step, start)
    is_of_height = conditions.stated(step)[0].startswith("height")
    if is_of_height and not conditions.is_height(step, start.pose.z - start.origin.z):
        return Leg(step, start, start)
    return in_sequence(step, step.steps, start, planner)


def _start(leg: Leg, context: Context, now: float) -> Behaviour:
    name, level = conditions.stated(leg.step)
    charge = 100 * (context.drone.battery.charge or 0)
    holds = {"battery_below_percent": charge < level, "battery_above_percent": charge > level}
    if leg.children and holds.get(name, True):
        return Branch(leg, context, now)
    return Skip(replace(leg, end=leg.start, children=()), context, now)


def _describe(step: Step, imperial: bool) -> str:
    return f"{say_condition(step, 'if', imperial)}, ({describe_plan(step.steps, imperial)})"


ACTIONS = [
    Action(
        name="if",
        risk="harmless",
        takes="nothing",
        has_steps=True,
        slots=conditions.LEVELS,
        check=conditions.check,
        describe=_describe,
        plan=_plan,
        behaviour=_start,
        reverse=nothing_to_undo,
        direction=None,
    )
]
