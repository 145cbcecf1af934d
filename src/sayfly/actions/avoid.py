"""Keep away from an object or a place, for the whole of the plan that holds this step."""

from dataclasses import replace

from sayfly.actions._paths import box_named
from sayfly.flight.behaviour import Instant
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.language.readback import say_length, the
from sayfly.plan import Plan, Step, walk
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.slots import DISTANCE, PlaceName


def _prepare(step: Step, plan: Plan, start: Situation, planner: Planner) -> Situation:
    if not any(other.moves for other in walk(plan)):  # It would seem to hold for later orders.
        raise RefusalError(Problem("nothing_to_avoid"))
    keep_out = box_named(step.get("place"), start).name, step.get("distance_m", planner.stand_off_m)
    return replace(start, keep_outs=(*start.keep_outs, keep_out))


def _describe(step: Step, imperial: bool) -> str:
    amount = f"{say_length(step.distance_m, imperial)} " if step.distance_m else ""
    return f"keep {amount}away from {the(step.place or '')}"


ACTIONS = [
    Action(
        name="avoid",
        risk="harmless",
        takes="nothing",
        slots=(PlaceName("place", required=True), DISTANCE),
        describe=_describe,
        prepare=_prepare,
        plan=lambda step, start, _: Leg(step, start, start),
        behaviour=Instant,
        reverse=nothing_to_undo,
        direction=None,
    )
]
