"""The other drones of a fleet, as moving obstacles."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from sayfly.geometry import Vector, length

_LATENCY_S = 0.15
"""The age that a report may have when it arrives."""
_CARRIES_ON_S = 1.0
"""How long a drone is taken to fly on after its last report. It stops when its commander does."""
_SURE_SHARE = 0.5
"""Of its stopping distance: what a drone covers even if it has already begun to brake."""
_GRAZE_M = 0.03
"""A path that comes only this much nearer is passing by."""
_SPACING_M = 0.5


@dataclass(frozen=True, eq=False)
class Sighting:
    """Another drone's last report, in our own frame and by our own clock."""

    position: Vector
    velocity: Vector
    stopping_s: float
    heard_at: float

    def stopping_places(self, now: float) -> Iterator[tuple[float, float, float]]:
        """Points along the line on which it may come to rest, if it were stopped now."""
        soonest = _SURE_SHARE * self.stopping_s
        latest = self.stopping_s + _LATENCY_S + min(abs(now - self.heard_at), _CARRIES_ON_S)
        (x, y, z), (vx, vy, vz) = self.position.tolist(), self.velocity.tolist()
        gaps = max(1, math.ceil((latest - soonest) * math.hypot(vx, vy, vz) / _SPACING_M))
        for index in range(gaps + 1):
            seconds = soonest + (latest - soonest) * index / gaps
            yield x + vx * seconds, y + vy * seconds, z + vz * seconds


class Traffic:
    """Answers how far the drone may fly before it is too near another."""

    def __init__(self, separation_m: float) -> None:
        self.others: dict[str, Sighting] = {}
        """By call sign."""
        self._radius_m = separation_m + _GRAZE_M

    def room(self, start: Vector, way: Vector, now: float) -> tuple[float, str]:
        """The free distance in a direction, and who ends it. The way apart is always free."""
        nearest = math.inf, ""
        if not (size := length(way)):
            return nearest
        # In plain floats, since NumPy is many times slower on so few numbers.
        (x, y, z), (ux, uy, uz) = start.tolist(), (way / size).tolist()
        for name, other in self.others.items():
            for px, py, pz in other.stopping_places(now):
                along = (px - x) * ux + (py - y) * uy + (pz - z) * uz
                distance = math.hypot(px - x, py - y, pz - z)
                miss = math.sqrt(max(0.0, distance**2 - along**2))
                if along > 0 and miss < min(self._radius_m, distance - _GRAZE_M):
                    room_m = max(0.0, along - math.sqrt(self._radius_m**2 - miss**2))
                    nearest = min(nearest, (room_m, name))
        return nearest
