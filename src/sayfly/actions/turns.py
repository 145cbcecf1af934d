"""Turns on the spot."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sayfly.actions._undo import has_moved, turn_between
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import SIZES, Planner, check_limit
from sayfly.geometry import wrap
from sayfly.language.readback import by_amounts
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action
from sayfly.registry.slots import ANGLE, HEADING, Choice

_SIGNS = {"left": 1, "right": -1}
_SIDE = Choice("side", options=tuple(_SIGNS))
_ALREADY_RAD = math.radians(2)
"""This near a heading, "turn left to face it" is no order for a whole circle."""


def turn(step: Step, start: Situation, planner: Planner, angle: float) -> Leg:
    """It ends any order to keep facing something."""
    target = replace(start.pose, yaw=start.pose.yaw + angle)
    return replace(planner.travel(step, start.unfaced(), target), start=start)


def turn_back(leg: Leg) -> Plan | None:
    if leg.step.extent == "open":
        return None
    return (turn_between(leg.end.pose, leg.start.pose),) if has_moved(leg) else ()


def as_a_turn(leg: Leg) -> Step | None:
    return turn_between(leg.start.pose, leg.end.pose) if has_moved(leg) else None


def _plan_side(sign: int, step: Step, start: Situation, planner: Planner) -> Leg:
    flight, limits = planner.settings.flight, planner.settings.limits
    degrees = step.angle_deg
    if degrees is None:
        is_open = step.extent == "open"
        usual = flight.turn_rate_dps * limits.open_move_s if is_open else flight.step_deg
        degrees = min(usual * SIZES[step.extent], limits.max_turn_deg)
    check_limit("turn_limit", degrees, limits.max_turn_deg)
    leg = turn(step, start, planner, sign * math.radians(degrees))
    return replace(leg, time_limit_s=limits.open_move_s) if step.extent == "open" else leg


def _plan_face(step: Step, start: Situation, planner: Planner) -> Leg:
    yaw = planner.settings.flight.north_yaw - math.radians(step.get("heading_deg"))
    angle = wrap(yaw - start.pose.yaw)
    if (sign := _SIGNS.get(step.get("side"))) and abs(angle) > _ALREADY_RAD:
        angle = sign * (sign * angle % math.tau)
    return turn(step, start, planner, angle)


def _plan_around(step: Step, start: Situation, planner: Planner) -> Leg:
    return turn(step, start, planner, math.pi * _SIGNS.get(step.get("side"), 1))


def _with_side(words: str) -> Callable[[Step, bool], str]:
    def describe(step: Step, imperial: bool) -> str:
        side = f" by the {step.get('side')}" if step.get("side") else ""
        return by_amounts(words)(step, imperial) + side

    return describe


_turn = partial(
    Action,
    risk="motion",
    takes="flight",
    behaviour=Travel,
    reverse=turn_back,
    direction=as_a_turn,
    is_trained=True,
    is_core=True,
)

ACTIONS = [
    *(
        _turn(
            name=f"turn_{side}",
            slots=(ANGLE,),
            describe=by_amounts(f"turn {side}"),
            plan=partial(_plan_side, sign),
            direction=lambda leg: replace(leg.step, rest=None),
            opposite=f"turn_{other}",
            family="turn",
        )
        for side, other, sign in (("left", "right", 1), ("right", "left", -1))
    ),
    _turn(
        name="turn_around", slots=(_SIDE,), describe=_with_side("turn around"), plan=_plan_around
    ),
    _turn(
        name="face",
        slots=(replace(HEADING, required=True), _SIDE),
        describe=_with_side("face"),
        plan=_plan_face,
    ),
]
