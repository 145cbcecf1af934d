"""Fly to a latitude and a longitude, around whatever is in the way."""

from dataclasses import replace

from sayfly.actions._confirmations import long_move
from sayfly.actions._paths import routed
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.language.readback import at_speed, say_length
from sayfly.plan import Step
from sayfly.registry.action import Action, cannot_be_undone
from sayfly.registry.slots import ALTITUDE, SPEED, Number
from sayfly.world.earth import Fix


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    if (earth := start.atlas.earth) is None:
        raise RefusalError(Problem("no_fix"))
    x, y, _ = earth.position_of(Fix(step.get("latitude_deg"), step.get("longitude_deg"), 0.0))
    z = start.pose.z if step.altitude_m is None else start.origin.z + step.altitude_m
    goal = replace(start.pose, x=float(x), y=float(y), z=z)
    return routed(step, start, planner, [goal], "that point")


def _describe(step: Step, imperial: bool) -> str:
    latitude = _say_degrees(step.get("latitude_deg"), "north", "south")
    words = f"go to {latitude}, {_say_degrees(step.get('longitude_deg'), 'east', 'west')}"
    if step.altitude_m:
        words += f", {say_length(step.altitude_m, imperial)} above home"
    return words + at_speed(step, imperial)


def _say_degrees(degrees: float, positive: str, negative: str) -> str:
    figure = f"{abs(degrees):.7f}".rstrip("0").rstrip(".")
    return f"{figure} {negative if degrees < 0 else positive}"


ACTIONS = [
    Action(
        name="goto_geo",
        risk="motion",
        takes="flight",
        slots=(
            Number("latitude_deg", required=True, low=-90, high=90),
            Number("longitude_deg", required=True, low=-180, high=180),
            ALTITUDE,
            SPEED,
        ),
        describe=_describe,
        plan=_plan,
        behaviour=Travel,
        reverse=cannot_be_undone,
        confirmations=long_move,
    )
]
