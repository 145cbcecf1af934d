"""Where the drone is along a curve, and the velocity that keeps it there."""

import math

import numpy as np

from sayfly.flight.reference import Segment
from sayfly.geometry import Vector, length

_LAG_RANGE_S = 0.0, 1.5
_LEARNING_S = 0.8
_TURNING_RADPS = 0.1
_MOVING_MPS = 0.3


class CurveTracker:
    """Follows the drone's progress along one segment, by the point of it that is nearest."""

    def __init__(self, segment: Segment) -> None:
        self.segment, self.flown_m = segment, 0.0
        self.point, self.slope, self.top_mps = segment.at(0.0)

    @property
    def to_go_m(self) -> float:
        return self.segment.length_m - self.flown_m

    @property
    def tangent(self) -> Vector:
        return self.slope[:3] / max(length(self.slope[:3]), 1e-9)

    def observe(self, position: Vector) -> None:
        """Only nearby points count, since a curve may cross itself."""
        moved = float((position - self.point[:3]) @ self.tangent)
        self.flown_m = min(max(self.flown_m + moved, 0.0), self.segment.length_m)
        self.point, self.slope, self.top_mps = self.segment.at(self.flown_m)

    def feed_forward(self, speed_mps: float, lag_s: float) -> Vector:
        """The command, for each m/s, that makes a vehicle which lags move along the tangent."""
        ahead = self.segment.at(self.flown_m + speed_mps * lag_s)[1][:3]
        return ahead / max(float(ahead @ self.tangent), 0.7)

    def learnt_lag(self, lag_s: float, command: Vector, velocity: Vector, elapsed: float) -> float:
        """In a steady turn the velocity trails the command, by the lag times the rate of turn."""
        speed = math.hypot(*velocity[:2])
        rate = speed * _angle(self.slope, self.segment.at(self.flown_m + 0.2)[1]) / 0.2
        if speed < _MOVING_MPS or abs(rate) < _TURNING_RADPS:
            return lag_s
        seen = float(np.clip(_angle(velocity, command) / rate, *_LAG_RANGE_S))
        return lag_s + (seen - lag_s) * min(1.0, elapsed / _LEARNING_S)


def _angle(first: Vector, second: Vector) -> float:
    """From one to the other, seen from above."""
    cross = first[0] * second[1] - first[1] * second[0]
    return math.atan2(cross, first[0] * second[0] + first[1] * second[1])
