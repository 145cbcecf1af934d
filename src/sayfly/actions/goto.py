"""Fly to an object or a place, around whatever is in the way."""

from dataclasses import replace

from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.reference import Reference
from sayfly.language.readback import the
from sayfly.plan import Step
from sayfly.registry.action import Action, cannot_be_undone
from sayfly.registry.slots import PlaceName


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    poses = [start.pose, *planner.navigation(start).route_to_place(step.get("place"))]
    return replace(planner.travel(step, start, Reference.through(poses)), is_routed=True)


def _describe(step: Step, imperial: bool) -> str:
    return f"go to {the(step.place or '')}{' slowly' if step.slowly else ''}"


ACTIONS = [
    Action(
        name="goto",
        risk="motion",
        takes="flight",
        slots=(PlaceName("place", required=True),),
        describe=_describe,
        plan=_plan,
        behaviour=Travel,
        reverse=cannot_be_undone,
        is_core=True,
    )
]
