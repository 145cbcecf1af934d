"""Climb or descend to a height above home."""

from collections.abc import Iterator
from dataclasses import replace

from sayfly.actions._confirmations import against_the_verb, long_move
from sayfly.actions._undo import has_moved
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.language.readback import by_amounts
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action
from sayfly.registry.slots import ALTITUDE


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    return planner.travel(
        step, start, replace(start.pose, z=start.origin.z + step.get("altitude_m"))
    )


def _confirmations(leg: Leg, planner: Planner, imperial: bool) -> Iterator[tuple[str, str]]:
    yield from long_move(leg, planner, imperial)
    yield from against_the_verb(leg, leg.step.way, imperial)


def _reverse(leg: Leg) -> Plan | None:
    height = round(leg.start.pose.z - leg.start.origin.z, 4)
    if not has_moved(leg):
        return ()
    return (Step("altitude", altitude_m=height),) if height > 0 else None


def _direction(leg: Leg) -> Step | None:
    rise = leg.end.pose.z - leg.start.pose.z
    step = Step("up" if rise > 0 else "down", distance_m=round(abs(rise), 3))
    return step if has_moved(leg) else None


ACTIONS = [
    Action(
        name="altitude",
        risk="motion",
        takes="flight",
        slots=(replace(ALTITUDE, required=True),),
        describe=by_amounts("go"),
        plan=_plan,
        behaviour=Travel,
        reverse=_reverse,
        confirmations=_confirmations,
        direction=_direction,
        is_trained=True,
        is_core=True,
    )
]
