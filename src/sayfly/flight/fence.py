"""The space in which the drone may fly."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from sayfly.flight.problem import Problem
from sayfly.geometry import Pose, Vector
from sayfly.settings.schema import FenceSettings

_ROUNDING_M = 1e-3

_Edge = tuple[str, float, str]
"""The reason for refusing to cross it, its limit, and the axis of a side of the box."""


class Fence:
    """The limits of height and range. It is convex, so a line is inside if its ends are."""

    def __init__(self, settings: FenceSettings, home: Pose) -> None:
        self._settings, self._home = settings, home

    @property
    def heights(self) -> tuple[float, float]:
        """The floor and the ceiling, in the odometry's frame."""
        return self._home.z + self._settings.floor_m, self._home.z + self._settings.ceiling_m

    def breach(self, end: Pose, start: Pose | None = None) -> Problem | None:
        return self.first_breach(end.position[None], start)

    def first_breach(self, points: Vector, start: Pose | None) -> Problem | None:
        """From a `start` outside the fence, a path may go anywhere that is no further out."""
        allowed = self._allowed(start)
        edges = self._edges(*points.T[:3])
        for ((reason, limit, axis), excesses), most in zip(edges, allowed, strict=True):
            if (excess := float(excesses.max())) > most:
                return Problem(reason, excess, limit, detail=axis)
        return None

    def outside_m(self, pose: Pose) -> float:
        """The floor does not count, since every take-off and landing passes it."""
        edges = self._edges(pose.x, pose.y, pose.z)
        return max(0.0, *(excess for (reason, _, _), excess in edges if reason != "floor"))

    def rooms(self, starts: Vector, directions: Vector, most: Vector, start: Pose) -> Vector:
        """How far the drone can go from each point along its unit vector, found by halving."""
        allowed = self._allowed(start)

        def is_inside(distances: Vector) -> Any:
            edges = self._edges(*(starts + directions * distances[:, None]).T)
            return np.all([e <= a for (_, e), a in zip(edges, allowed, strict=True)], axis=0)

        if (is_clear := is_inside(most)).all():
            return most
        low, high = np.where(is_clear, most, 0.0), most
        while (high - low).max() > _ROUNDING_M:
            middle = (low + high) / 2
            inside = is_inside(middle)
            low, high = np.where(inside, middle, low), np.where(inside, high, middle)
        return low

    def _allowed(self, start: Pose | None) -> list[float]:
        pose = start or self._home
        edges = self._edges(pose.x, pose.y, pose.z)
        return [max(0.0, excess) * bool(start) + _ROUNDING_M for _, excess in edges]

    def _edges(self, x: Any, y: Any, z: Any) -> Iterator[tuple[_Edge, Any]]:
        """Each edge, with how far beyond it a point is, or each of an array of points."""
        fence, height = self._settings, z - self._home.z
        yield ("ceiling", fence.ceiling_m, ""), height - fence.ceiling_m
        yield ("floor", fence.floor_m, ""), fence.floor_m - height
        if fence.shape != "box":
            distance = ((x - self._home.x) ** 2 + (y - self._home.y) ** 2) ** 0.5
            yield ("fence", fence.radius_m, ""), distance - fence.radius_m
        if fence.shape != "cylinder":
            yield ("fence", fence.x_min_m, "x"), fence.x_min_m - x
            yield ("fence", fence.x_max_m, "x"), x - fence.x_max_m
            yield ("fence", fence.y_min_m, "y"), fence.y_min_m - y
            yield ("fence", fence.y_max_m, "y"), y - fence.y_max_m
