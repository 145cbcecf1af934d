"""What actions share for building a path."""

import math
from dataclasses import replace

import numpy as np

from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.reference import Reference
from sayfly.geometry import Pose, Vector, turned, wrap
from sayfly.plan import Step
from sayfly.world.atlas import Box

COMPASS = {"north": 0, "east": 90, "south": 180, "west": 270}
BY_THE_NOSE = {"forward": 0, "right": 90, "backward": 180, "left": 270}
"""In degrees, clockwise from above."""

_CURVE_STEP_M, _CURVE_STEP_RAD = 0.25, math.radians(3)
_MAX_CURVE_POINTS = 6000


def level(yaw: float) -> Vector:
    return turned(np.array([1.0, 0.0, 0.0]), yaw)


def yaw_of_heading(heading_deg: float, planner: Planner) -> float:
    return planner.settings.flight.north_yaw - math.radians(heading_deg)


def turned_to(pose: Pose, yaw: float) -> Pose:
    """By the shorter way."""
    return replace(pose, yaw=pose.yaw + wrap(yaw - pose.yaw))


def box_named(name: str, start: Situation) -> Box:
    """The nearest object of that name, or a place as a box of no size."""
    if box := start.atlas.nearest(name, start.pose):
        return box
    raise RefusalError(Problem("no_place", detail=name))


def angles_round(laps: float, radius_m: float) -> Vector:
    """From zero, close enough together that the curve is smooth."""
    whole = laps * math.tau
    count = math.ceil(whole / min(_CURVE_STEP_RAD, _CURVE_STEP_M / radius_m)) + 1
    if count > _MAX_CURVE_POINTS:
        raise RefusalError(Problem("curve_too_long"))
    return np.linspace(0, whole, max(count, 3))


def routed(step: Step, start: Situation, planner: Planner, goals: list[Pose], name: str) -> Leg:
    """The leg to the first of the goals that can be reached, around whatever is in the way."""
    poses = [start.pose, *planner.navigation(start).route(goals, name)]
    return replace(planner.travel(step, start, Reference.through(poses)), is_routed=True)
