"""Turn to face an object, and perhaps keep facing it through later moves."""

from dataclasses import replace

from sayfly.actions._paths import box_named
from sayfly.actions.turns import as_a_turn, turn, turn_back
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.facing import yaw_towards
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.language.readback import the
from sayfly.plan import Step
from sayfly.registry.action import Action
from sayfly.registry.slots import Flag, PlaceName


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    box = box_named(step.get("place"), start)
    leg = turn(step, start, planner, yaw_towards(start.pose, box.centre) - start.pose.yaw)
    return replace(leg, end=replace(leg.end, facing=box.name if step.get("keep") else ""))


ACTIONS = [
    Action(
        name="look_at",
        risk="motion",
        takes="flight",
        slots=(PlaceName("place", required=True), Flag("keep")),
        describe=lambda s, _: f"{'keep facing' if s.get('keep') else 'face'} {the(s.place or '')}",
        plan=_plan,
        behaviour=Travel,
        reverse=turn_back,
        direction=as_a_turn,
    )
]
