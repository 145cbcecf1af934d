"""Circle an object or a place, with the nose on its centre."""

import math
from dataclasses import replace

import numpy as np

from sayfly.actions._paths import angles_round, box_named, level, turned_to
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.facing import yaw_towards
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.reference import Reference, Segment
from sayfly.geometry import Pose
from sayfly.language.readback import at_speed, say_laps, say_length, the
from sayfly.plan import Step
from sayfly.registry.action import Action, cannot_be_undone
from sayfly.registry.slots import ALTITUDE, SPEED, Choice, Number, PlaceName


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    """It joins the circle at the nearest point."""
    box, pose = box_named(step.get("place"), start), start.pose
    radius = step.get("radius_m", math.dist(box.low[:2], box.high[:2]) / 2 + planner.stand_off_m)
    z = pose.z if step.altitude_m is None else start.origin.z + step.altitude_m
    inward = yaw_towards(pose, box.centre)
    x, y, _ = (box.centre - level(inward) * radius).tolist()
    entry = turned_to(Pose(x, y, z, pose.yaw), inward)
    sign = 1 if step.get("direction") == "anticlockwise" else -1
    yaws = entry.yaw + sign * angles_round(step.get("laps", 1), radius)
    xs, ys = box.centre[0] - radius * np.cos(yaws), box.centre[1] - radius * np.sin(yaws)
    circle = Reference((Segment(np.column_stack([xs, ys, np.full_like(xs, z), yaws]), True),))
    planner.check_path(circle, start)  # Before the way there, so that a refusal names the cause.
    approach = Reference.through([pose, *planner.navigation(start).route([entry], box.name)])
    return replace(planner.travel(step, start.unfaced(), approach + circle), start=start)


def _describe(step: Step, imperial: bool) -> str:
    parts = [f"orbit {the(step.place or '')}"]
    if radius := step.get("radius_m"):
        parts.append(f"at {say_length(radius, imperial)}")
    if step.altitude_m:
        parts.append(f"at a height of {say_length(step.altitude_m, imperial)}")
    parts += filter(None, [step.get("direction", "clockwise"), say_laps(step.get("laps", 1))])
    return " ".join(parts) + at_speed(step, imperial)


ACTIONS = [
    Action(
        name="orbit",
        risk="motion",
        takes="flight",
        slots=(
            PlaceName("place", required=True),
            Number("radius_m", low=0.3, high=10_000),
            Number("laps", low=0.01, high=50),
            Choice("direction", options=("clockwise", "anticlockwise")),
            *(ALTITUDE, SPEED),
        ),
        describe=_describe,
        plan=_plan,
        behaviour=Travel,
        reverse=cannot_be_undone,
    )
]
