"""The parts that actions share for undoing a leg."""

import math

from sayfly.flight.leg import Leg
from sayfly.geometry import Pose, turned
from sayfly.plan import Plan, Step

_NOTHING = 1e-3
"""In metres or radians: what rounding leaves of a step that had nowhere to go."""


def has_moved(leg: Leg) -> bool:
    start, end = leg.start.pose, leg.end.pose
    return start.distance_to(end) + abs(end.yaw - start.yaw) > _NOTHING


def turn_between(start: Pose, end: Pose) -> Step:
    degrees = round(abs(math.degrees(end.yaw - start.yaw)), 3)
    return Step("turn_left" if end.yaw > start.yaw else "turn_right", angle_deg=degrees)


def straight_back(leg: Leg) -> Plan:
    """The line back to the leg's start, whatever the nose has done meanwhile."""
    start, end = leg.start.pose, leg.end.pose
    x, y, z = turned(start.position - end.position, -end.yaw).tolist()
    line = Step.of(
        "move",
        distance_m=round(math.hypot(x, y, z), 4),
        bearing_deg=round(-math.degrees(math.atan2(y, x)), 3),
        slope_deg=round(math.degrees(math.atan2(z, math.hypot(x, y))), 3),
    )
    has_turned = abs(end.yaw - start.yaw) > _NOTHING and not leg.end.facing
    return (line,) * (start.distance_to(end) > _NOTHING) + (turn_between(end, start),) * has_turned
