"""One straight line at any bearing and slope, with the heading kept."""

import math

import numpy as np

from sayfly.actions._confirmations import long_move
from sayfly.actions._paths import level, yaw_of_heading
from sayfly.actions._undo import straight_back
from sayfly.errors import SayflyError
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.language.readback import at_speed, say_heading, say_length, say_number
from sayfly.plan import Step
from sayfly.registry.action import Action
from sayfly.registry.slots import HEADING, SPEED, Number


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    yaw = start.pose.yaw - math.radians(step.get("bearing_deg", 0))
    if step.heading_deg is not None:
        yaw = yaw_of_heading(step.heading_deg, planner)
    slope = math.radians(step.get("slope_deg", 0))
    direction = level(yaw) * math.cos(slope) + np.array([0, 0, math.sin(slope)])
    return planner.travel(step, start, start.pose.shifted(direction * step.get("distance_m")))


def _check(step: Step) -> None:
    if step.heading_deg is not None and step.get("bearing_deg") is not None:
        raise SayflyError("A move takes a bearing from the nose or a compass heading, not both.")


def _describe(step: Step, imperial: bool) -> str:
    parts = [f"move {say_length(step.get('distance_m'), imperial)}"]
    if step.heading_deg is not None:
        parts.append(say_heading(step.heading_deg))
    if bearing := step.get("bearing_deg"):
        parts.append(f"at {say_number(abs(bearing))} degrees {'right' if bearing > 0 else 'left'}")
    if slope := step.get("slope_deg"):
        parts.append(f"sloping {'up' if slope > 0 else 'down'} {say_number(abs(slope))} degrees")
    return " ".join(parts) + at_speed(step, imperial)


ACTIONS = [
    Action(
        name="move",
        risk="motion",
        takes="flight",
        slots=(
            Number("distance_m", required=True),
            Number("bearing_deg", low=-360, high=360),
            HEADING,
            Number("slope_deg", low=-90, high=90),
            SPEED,
        ),
        check=_check,
        describe=_describe,
        plan=_plan,
        behaviour=Travel,
        reverse=straight_back,
        confirmations=long_move,
    )
]
