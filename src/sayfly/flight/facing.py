"""Keep the nose on a spot along a path."""

import math
from dataclasses import replace

import numpy as np

from sayfly.flight.reference import Reference, Segment
from sayfly.geometry import Pose, Vector, wrap

_SPACING_M = 0.2
_OVERHEAD_M = 0.3
"""This near the spot, seen from above, the heading is kept."""


def yaw_towards(pose: Pose, spot: Vector) -> float:
    """The nearest to its present yaw."""
    if math.dist((pose.x, pose.y), spot[:2]) < _OVERHEAD_M:
        return pose.yaw
    return pose.yaw + wrap(math.atan2(spot[1] - pose.y, spot[0] - pose.x) - pose.yaw)


def facing(reference: Reference, spot: Vector, offset: float = 0.0) -> Reference:
    """The same path, after a turn on the spot if one is needed. `offset` turns the nose aside."""
    start = reference.start
    yaw = start.yaw + wrap(yaw_towards(start, spot) + offset - start.yaw)
    segments = [Segment.line(start, replace(start, yaw=yaw))]
    for segment in (segment for segment in reference.segments if segment.length_m > 1e-6):
        points = segment.densified(_SPACING_M).points.copy()
        lines = spot[:2] - points[:, :2]
        yaws = np.concatenate([[yaw], np.arctan2(lines[:, 1], lines[:, 0]) + offset])
        is_clear = np.concatenate([[True], np.hypot(*lines.T) >= _OVERHEAD_M])
        latest_clear = np.maximum.accumulate(np.arange(len(yaws)) * is_clear)
        points[:, 3] = np.unwrap(yaws[latest_clear])[1:]
        segments.append(Segment(points, yaw_follows=True))
        yaw = float(points[-1, 3])
    needs_no_turn = abs(segments[0].end.yaw - start.yaw) < math.radians(1) and len(segments) > 1
    return Reference(tuple(segments[needs_no_turn:]))
