"""Photograph an object: from where the drone is, or from sides all round it."""

import math

import numpy as np

from sayfly.actions._paths import box_named
from sayfly.actions.sequence import in_sequence
from sayfly.errors import SayflyError
from sayfly.flight.behaviours.sequence import Sequence
from sayfly.flight.facing import yaw_towards
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import RefusalError
from sayfly.geometry import compass_heading
from sayfly.language.readback import at_speed, say_length, the
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.slots import DISTANCE, SPEED, Number, PlaceName
from sayfly.world.atlas import Box

_FRAMING = 0.8
"""Of an object's greatest extent: the distance from which an ordinary camera sees all of it."""


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    box = box_named(step.get("place"), start)
    photo = Step.of("photo", subject=box.name)
    if not step.get("sides"):
        return in_sequence(step, (Step("look_at", place=box.name), photo), start, planner)
    framed_m = max(planner.stand_off_m, _FRAMING * float(np.max(np.subtract(box.high, box.low))))
    try:
        steps = _round(step, box, step.get("distance_m", framed_m), start, planner)
        return in_sequence(step, _with_photos(steps, photo), start, planner)
    except RefusalError:
        if step.distance_m or framed_m == planner.stand_off_m:
            raise
    steps = _round(step, box, planner.stand_off_m, start, planner)
    return in_sequence(step, _with_photos(steps, photo), start, planner)


def _round(step: Step, box: Box, gap_m: float, start: Situation, planner: Planner) -> Plan:
    """Clockwise from the nearest face, low enough that a level camera sees the object."""
    north, sides = planner.settings.flight.north_yaw, int(step.get("sides"))
    outward = yaw_towards(start.pose, box.centre) + math.pi
    first = compass_heading(round(outward / (math.pi / 2)) * math.pi / 2, north)
    z = np.clip(
        np.clip(start.pose.z, box.low[2], box.high[2] + gap_m / 4), *planner.fence(start).heights
    )
    height = None if z == start.pose.z else float(z - start.origin.z)
    return tuple(
        Step(
            "goto",
            place=box.name,
            distance_m=round(gap_m, 2),
            heading_deg=round(first + 360 * side / sides, 3) % 360,
            altitude_m=height,
            speed_mps=step.speed_mps,
        )
        for side in range(sides)
    )


def _with_photos(stations: Plan, photo: Step) -> Plan:
    """The first turn ends any order to keep facing something else."""
    look = Step("look_at", place=photo.get("subject"))
    return (look, *(step for station in stations for step in (station, photo)))


def _check(step: Step) -> None:
    if not step.get("sides") and step.quantities:
        raise SayflyError("'photograph' moves only if it has sides. Give sides: 1 for the nearest.")


def _describe(step: Step, imperial: bool) -> str:
    sides = step.get("sides")
    words = f"photograph {the(step.place or '')}"
    words += f" from {sides:g} side{'s' * (sides > 1)}" if sides else ""
    words += f" at {say_length(step.distance_m, imperial)}" if step.distance_m else ""
    return words + at_speed(step, imperial)


ACTIONS = [
    Action(
        name="photograph",
        risk="motion",
        takes="flight",
        slots=(
            PlaceName("place", required=True),
            Number("sides", low=1, high=12, whole=True),
            *(DISTANCE, SPEED),
        ),
        check=_check,
        describe=_describe,
        plan=_plan,
        behaviour=Sequence,
        reverse=nothing_to_undo,
    )
]
