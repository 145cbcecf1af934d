"""The space in which the drone may fly."""

import math
from collections.abc import Iterator

from sayfly.flight.problem import Problem
from sayfly.geometry import Pose, Vector
from sayfly.settings.schema import FenceSettings

_ROUNDING_M = 1e-3


class Fence:
    """It is convex, so a straight leg is inside if its ends are."""

    def __init__(self, settings: FenceSettings, home: Pose) -> None:
        self._settings, self._home = settings, home

    @property
    def heights(self) -> tuple[float, float]:
        """The floor and the ceiling, in the odometry's frame."""
        return self._home.z + self._settings.floor_m, self._home.z + self._settings.ceiling_m

    def breach(self, end: Pose, start: Pose | None = None) -> Problem | None:
        """From a `start` outside the fence, a leg may go anywhere that is no further out."""
        before = [edge.excess for edge in self._edges(start)] if start else None
        for index, edge in enumerate(self._edges(end)):
            if edge.excess > max(0.0, before[index] if before else 0.0) + _ROUNDING_M:
                return edge
        return None

    def outside_m(self, pose: Pose) -> float:
        """The floor does not count, since every take-off and landing passes it."""
        return max(0.0, *(edge.excess for edge in self._edges(pose) if edge.reason != "floor"))

    def room(self, start: Pose, direction: Vector, most: float) -> float:
        """How far the drone can go along a unit vector."""
        low, high = 0.0, most
        if self.breach(start.shifted(direction * most), start) is None:
            return most
        while high - low > _ROUNDING_M:
            middle = (low + high) / 2
            is_inside = self.breach(start.shifted(direction * middle), start) is None
            low, high = (middle, high) if is_inside else (low, middle)
        return low

    def _edges(self, pose: Pose) -> Iterator[Problem]:
        fence, height = self._settings, pose.z - self._home.z
        yield Problem("ceiling", height - fence.ceiling_m, fence.ceiling_m)
        yield Problem("floor", fence.floor_m - height, fence.floor_m)
        if fence.shape != "box":
            distance = math.hypot(pose.x - self._home.x, pose.y - self._home.y)
            yield Problem("fence", distance - fence.radius_m, fence.radius_m)
        if fence.shape == "cylinder":
            return
        yield Problem("fence", fence.x_min_m - pose.x, fence.x_min_m, "x")
        yield Problem("fence", pose.x - fence.x_max_m, fence.x_max_m, "x")
        yield Problem("fence", fence.y_min_m - pose.y, fence.y_min_m, "y")
        yield Problem("fence", pose.y - fence.y_max_m, fence.y_max_m, "y")
