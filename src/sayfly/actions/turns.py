"""Turns on the spot."""

import math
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
from sayfly.registry.slots import ANGLE, HEADING


def turn(step: Step, start: Situation, planner: Planner, angle: float) -> Leg:
    return planner.travel(step, start, replace(start.pose, yaw=start.pose.yaw + angle))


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
    return turn(step, start, planner, wrap(yaw - start.pose.yaw))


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
            direction=lambda leg: leg.step,
            opposite=f"turn_{other}",
            family="turn",
        )
        for side, other, sign in (("left", "right", 1), ("right", "left", -1))
    ),
    _turn(
        name="turn_around", describe=by_amounts("turn around"), plan=partial(turn, angle=math.pi)
    ),
    _turn(
        name="face",
        slots=(replace(HEADING, required=True),),
        describe=by_amounts("face"),
        plan=_plan_face,
    ),
]
