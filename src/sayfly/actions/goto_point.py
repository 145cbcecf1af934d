"""Fly to a coordinate of the odometry's frame, around whatever is in the way."""

from dataclasses import replace

from sayfly.actions._confirmations import long_move
from sayfly.actions._paths import routed, turned_to, yaw_of_heading
from sayfly.errors import SayflyError
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.language.readback import at_speed, say_heading, say_number
from sayfly.plan import Step
from sayfly.registry.action import Action, cannot_be_undone
from sayfly.registry.slots import HEADING, SPEED, Number


def _stated(step: Step) -> dict[str, float]:
    return {axis: step.get(f"{axis}_m") for axis in "xyz" if step.get(f"{axis}_m") is not None}


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    goal = replace(start.pose, **_stated(step))
    if step.heading_deg is not None:
        goal, start = turned_to(goal, yaw_of_heading(step.heading_deg, planner)), start.unfaced()
    return routed(step, start, planner, [goal], "that point")


def _check(step: Step) -> None:
    if not _stated(step):
        raise SayflyError("'goto_point' needs x_m, y_m or z_m.")


def _describe(step: Step, imperial: bool) -> str:
    point = ", ".join(f"{axis} {say_number(value)}" for axis, value in _stated(step).items())
    nose = "" if step.heading_deg is None else f" facing {say_heading(step.heading_deg)}"
    return f"go to {point}{nose}{at_speed(step, imperial)}"


ACTIONS = [
    Action(
        name="goto_point",
        risk="motion",
        takes="flight",
        slots=(*(Number(f"{axis}_m", low=-1e7, high=1e7) for axis in "xyz"), HEADING, SPEED),
        check=_check,
        describe=_describe,
        plan=_plan,
        behaviour=Travel,
        reverse=cannot_be_undone,
        confirmations=long_move,
    )
]
