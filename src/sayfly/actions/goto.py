"""Fly to an object or a place, or to a spot by it, around whatever is in the way."""

import math
from dataclasses import replace

import numpy as np

from sayfly.actions._paths import COMPASS, box_named, level, routed, yaw_of_heading
from sayfly.errors import SayflyError
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.facing import yaw_towards
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.reference import Reference
from sayfly.geometry import Pose
from sayfly.language.readback import at_speed, say_heading, say_length, the
from sayfly.plan import Step
from sayfly.registry.action import Action, cannot_be_undone
from sayfly.registry.slots import ALTITUDE, DISTANCE, HEADING, SPEED, Choice, PlaceName
from sayfly.world.atlas import Box

_WORDS = {
    "beside": "go {amount}beside",
    "above": "go {amount}above",
    "front": "go {amount}short of",
    "behind": "go {amount}behind",
    "left": "go {amount}left of",
    "right": "go {amount}right of",
    **{point: f"go {{amount}}{point} of" for point in COMPASS},
    "away": "back {amount}away from",
    "pass_left": "pass {amount}left of",
    "pass_right": "pass {amount}right of",
}
_AS_SEEN = {"behind": 0, "left": 90, "front": 180, "right": 270, "pass_left": 90, "pass_right": 270}
"""From the object, in degrees anticlockwise from the line of sight."""
_RISES_M = (0, 0.5, 1, 2, 4)
"""What is tried where the drone's own height is not clear."""
_SIDES = 16


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    name, relation = step.get("place"), step.get("relation", "beside")
    if step.to_dict().keys() <= {"action", "place", "speed_mps"}:
        poses = [start.pose, *planner.navigation(start).route_to_place(name)]
        return replace(planner.travel(step, start, Reference.through(poses)), is_routed=True)
    box, gap_m = box_named(name, start), step.get("distance_m", planner.stand_off_m)
    pose = start.pose
    if step.altitude_m is not None:
        pose = replace(pose, z=start.origin.z + step.altitude_m)
    sight = yaw_towards(pose, box.centre)
    if relation == "above":
        z = box.high[2] + gap_m if step.distance_m else max(pose.z, box.high[2] + gap_m)
        goal = replace(pose, x=float(box.centre[0]), y=float(box.centre[1]), z=z)
        return routed(step, start, planner, [goal], name)
    if relation == "away":
        return planner.travel(step, start, pose.shifted(-level(sight) * gap_m))
    if relation.startswith("pass"):
        return _passing(step, start, planner, pose)
    rises = _RISES_M if step.altitude_m is None else (0,)
    spots = [_spot(box, yaw, gap_m, pose) for yaw in _yaws(step, sight, planner)]
    spots.sort(key=pose.distance_to)
    goals = [
        replace(s, z=s.z + rise, yaw=yaw_towards(s, box.centre)) for rise in rises for s in spots
    ]
    return routed(step, start, planner, goals, name)


def _yaws(step: Step, sight: float, planner: Planner) -> list[float]:
    """The directions from the object in which the drone may end."""
    relation = step.get("relation", "beside")
    if (heading := COMPASS.get(relation, step.heading_deg)) is not None:
        return [yaw_of_heading(heading, planner)]
    if relation in _AS_SEEN:
        return [sight + math.radians(_AS_SEEN[relation])]
    return [sight + math.pi + math.tau * side / _SIDES for side in range(_SIDES)]


def _spot(box: Box, yaw: float, gap_m: float, pose: Pose) -> Pose:
    """On the line from the object's centre, that far from its surface as seen from above."""
    half, way = (np.array(box.high) - box.low)[:2] / 2, np.abs(level(yaw)[:2])
    near, far = 0.0, math.hypot(*half) + gap_m
    while far - near > 1e-4:
        middle = (near + far) / 2
        is_short = math.hypot(*np.maximum(way * middle - half, 0)) < gap_m
        near, far = (middle, far) if is_short else (near, middle)
    x, y, _ = (box.centre + level(yaw) * far).tolist()
    return replace(pose, x=x, y=y)


def _passing(step: Step, start: Situation, planner: Planner, pose: Pose) -> Leg:
    """A line along the line of sight, clear of the whole object, from before it to beyond it."""
    box, gap_m = box_named(step.get("place"), start), step.get("distance_m", planner.stand_off_m)
    half, sight = (np.array(box.high) - box.low) / 2, yaw_towards(start.pose, box.centre)
    along, aside = level(sight), level(sight + math.radians(_AS_SEEN[step.get("relation")]))
    middle = box.centre + aside * (float(np.abs(aside) @ half) + gap_m)
    middle[2], depth = pose.z, float(np.abs(along) @ half)
    before, beyond = (
        pose.shifted(middle + along * reach - pose.position) for reach in (-depth, depth + gap_m)
    )
    poses = [start.pose, *planner.navigation(start).route([before], box.name), beyond]
    return planner.travel(step, start, Reference.through(poses))


def _check(step: Step) -> None:
    if step.heading_deg is not None and step.get("relation"):
        raise SayflyError("'goto' takes a relation or the heading_deg of a side, not both.")
    if step.altitude_m is not None and step.get("relation") == "above":
        raise SayflyError("Give a height above the object as distance_m, and not as altitude_m.")


def _describe(step: Step, imperial: bool) -> str:
    amount = f"{say_length(step.distance_m, imperial)} " if step.distance_m else ""
    words = _WORDS.get(step.get("relation"), "go {amount}from" if amount else "go to")
    if amount and step.get("relation") == "beside":
        words = "go to {amount}from"
    if step.heading_deg is not None:
        words = f"go {{amount}}{say_heading(step.heading_deg)} of"
    height = f" at a height of {say_length(step.altitude_m, imperial)}" if step.altitude_m else ""
    return (
        f"{words.format(amount=amount)} {the(step.place or '')}{height}{at_speed(step, imperial)}"
    )


ACTIONS = [
    Action(
        name="goto",
        risk="motion",
        takes="flight",
        slots=(
            PlaceName("place", required=True),
            Choice("relation", options=tuple(_WORDS)),
            *(DISTANCE, HEADING, ALTITUDE, SPEED),
        ),
        check=_check,
        describe=_describe,
        plan=_plan,
        behaviour=Travel,
        reverse=cannot_be_undone,
        is_core=True,
    )
]
