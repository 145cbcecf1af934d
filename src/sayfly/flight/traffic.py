"""The other drones of a fleet, as moving obstacles."""

import math
from dataclasses import dataclass

import numpy as np

from sayfly.geometry import Vector, length

_LATENCY_S = 0.15
"""The age that a report may have when it arrives."""
_CARRIES_ON_S = 1.0
"""How long a drone is taken to fly on after its last report. It stops when its commander does."""
_SURE_SHARE = 0.5
"""Of its stopping distance: what a drone covers even if it has already begun to brake."""
_GRAZE_M = 0.03
"""A path that comes only this much nearer is passing by."""
_SHARES = np.linspace(0, 1, 6)[:, None]


@dataclass(frozen=True, eq=False)
class Sighting:
    """Another drone's last report, in our own frame and by our own clock."""

    position: Vector
    velocity: Vector
    stopping_s: float
    heard_at: float

    def stopping_places(self, now: float) -> Vector:
        """Rows along the line on which it may come to rest, if it were stopped now."""
        soonest = _SURE_SHARE * self.stopping_s
        latest = self.stopping_s + _LATENCY_S + min(abs(now - self.heard_at), _CARRIES_ON_S)
        return self.position + (soonest + _SHARES * (latest - soonest)) * self.velocity


class Traffic:
    """Answers how far the drone may fly before it is too near another."""

    def __init__(self, separation_m: float) -> None:
        self.others: dict[str, Sighting] = {}
        """By call sign."""
        self._radius_m = separation_m + _GRAZE_M

    def room(self, start: Vector, way: Vector, now: float) -> tuple[float, str]:
        """The free distance in a direction, and who ends it. The way apart is always free."""
        if not (self.others and length(way)):
            return math.inf, ""
        offsets = np.array([other.stopping_places(now) for other in self.others.values()]) - start
        along, distance = offsets @ (way / length(way)), np.linalg.norm(offsets, axis=2)
        miss = np.sqrt(np.maximum(0.0, distance**2 - along**2))
        is_ahead = (along > 0) & (miss < np.minimum(self._radius_m, distance - _GRAZE_M))
        entry = along - np.sqrt(np.maximum(0.0, self._radius_m**2 - miss**2))
        rooms = np.where(is_ahead, np.maximum(0.0, entry), math.inf).min(axis=1)
        return float(rooms.min()), list(self.others)[int(rooms.argmin())]
