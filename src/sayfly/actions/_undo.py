"""The parts that actions share for undoing a leg."""

import math

from sayfly.flight.leg import Leg
from sayfly.geometry import Pose
from sayfly.plan import Step

_NOTHING = 1e-3
"""In metres or radians: what rounding leaves of a step that had nowhere to go."""


def has_moved(leg: Leg) -> bool:
    start, end = leg.start.pose, leg.end.pose
    return start.distance_to(end) + abs(end.yaw - start.yaw) > _NOTHING


def turn_between(start: Pose, end: Pose) -> Step:
    degrees = round(abs(math.degrees(end.yaw - start.yaw)), 3)
    return Step("turn_left" if end.yaw > start.yaw else "turn_right", angle_deg=degrees)
