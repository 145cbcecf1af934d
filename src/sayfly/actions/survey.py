"""Cover an area in lanes: the ground ahead and to the right, or the top of an object."""

import math
from dataclasses import replace

import numpy as np

from sayfly.actions._paths import box_named, level
from sayfly.actions.sequence import in_sequence
from sayfly.errors import SayflyError
from sayfly.flight.behaviour import Behaviour, Context
from sayfly.flight.behaviours.sequence import Sequence
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.reference import Reference, Segment
from sayfly.geometry import Vector
from sayfly.language.readback import at_speed, say_length, the
from sayfly.plan import Step
from sayfly.registry.action import Action, cannot_be_undone
from sayfly.registry.slots import ALTITUDE, DISTANCE, SPEED, Number, PlaceName

MAX_LANES = 400

_SPACING_M = 2.0
_OVERLAP = 0.93
"""Of the spacing, since no lane is flown exactly."""

Area = tuple[Vector, Vector, Vector]
"""The corner to start from, the first lane, and the way across the lanes."""


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    area = _top_of(step, start, planner) if step.place else _ahead_of(step, start)
    lanes = _lanes(area, step.get("spacing_m", _SPACING_M), start.pose.yaw)
    planner.check_path(lanes, start)  # Before the way there, so that a refusal names the cause.
    way = planner.navigation(start).route([lanes.start], step.place or "the area")
    approach = Reference.through([start.pose, *way])
    if not (every_m := step.get("photo_every_m")):
        return planner.travel(step, start, approach + lanes if approach.length_m else lanes)
    plain, photo = (
        step.changed(photo_every_m=None),
        Step.of("photo", look="down", subject=step.place),
    )
    taking = Step.of("together", replace(plain, rest=lanes), photo, every_m=every_m)
    return in_sequence(step, (replace(plain, rest=approach), taking), start, planner)


def _ahead_of(step: Step, start: Situation) -> Area:
    pose = start.pose
    if step.altitude_m is not None:
        pose = replace(pose, z=start.origin.z + step.altitude_m)
    ahead, right = level(pose.yaw), level(pose.yaw - math.pi / 2)
    return pose.position, ahead * step.get("length_m"), right * step.get("width_m")


def _top_of(step: Step, start: Situation, planner: Planner) -> Area:
    """From the nearest corner, with the lanes along the longer side."""
    box = box_named(step.get("place"), start)
    if box.low == box.high:
        raise RefusalError(Problem("no_area", detail=box.name))
    is_beyond = start.pose.position > box.centre
    corner, opposite = (
        np.where(is_beyond, box.high, box.low),
        np.where(is_beyond, box.low, box.high),
    )
    corner[2] = box.high[2] + step.get("distance_m", planner.stand_off_m)
    if step.altitude_m is not None:
        corner[2] = start.origin.z + step.altitude_m
    lane, across = sorted(np.diag(opposite - corner)[:2], key=lambda side: -abs(side.sum()))
    return corner, lane, across


def _lanes(area: Area, spacing_m: float, yaw: float) -> Reference:
    """The first and the last lie on the edges, and the rest no further apart than the spacing."""
    corner, lane, across = area
    count = math.ceil(float(np.linalg.norm(across)) / (_OVERLAP * spacing_m)) + 1
    if count > MAX_LANES:
        raise RefusalError(Problem("too_many_lanes", count - MAX_LANES, MAX_LANES))
    shares = np.repeat(np.linspace(0, 1, count), 2)[:, None]
    ends = np.resize([0, 1, 1, 0], 2 * count)[:, None]
    points = np.column_stack([corner + shares * across + ends * lane, np.full(2 * count, yaw)])
    return Reference(tuple(Segment(points[i : i + 2]) for i in range(len(points) - 1)))


def _start(leg: Leg, context: Context, now: float) -> Behaviour:
    return (Sequence if leg.children else Travel)(leg, context, now)


def _check(step: Step) -> None:
    sizes = [step.get("length_m"), step.get("width_m")]
    is_an_area = all(sizes) and not (step.place or step.distance_m)
    is_a_top = step.place and not (any(sizes) or (step.altitude_m and step.distance_m))
    if not (is_an_area or is_a_top):
        raise SayflyError(
            "A survey takes length_m and width_m, and perhaps altitude_m; "
            "or a place, and perhaps altitude_m or the distance_m above it."
        )


def _describe(step: Step, imperial: bool) -> str:
    def length(name: str, default: float | None = None) -> str:
        return say_length(step.get(name, default), imperial)

    area = the(step.place) if step.place else f"{length('length_m')} by {length('width_m')}"
    words = f"survey {area} in lanes {length('spacing_m', _SPACING_M)} apart"
    words += f" from {length('distance_m')} above" if step.distance_m else ""
    words += f" at a height of {length('altitude_m')}" if step.altitude_m else ""
    words += f" with a photo every {length('photo_every_m')}" if step.get("photo_every_m") else ""
    return words + at_speed(step, imperial)


ACTIONS = [
    Action(
        name="survey",
        risk="motion",
        takes="flight",
        slots=(
            *(Number(name, low=0.2, high=20_000) for name in ("length_m", "width_m")),
            Number("spacing_m", low=0.05),
            Number("photo_every_m", low=0.2),
            PlaceName("place"),
            *(DISTANCE, ALTITUDE, SPEED),
        ),
        check=_check,
        describe=_describe,
        plan=_plan,
        behaviour=_start,
        reverse=cannot_be_undone,
    )
]
