"""The path of a preview, thinned to as many poses as are worth showing."""

import math

from sayfly.geometry import Pose, wrap

_SPACING_M, _SPACING_RAD, _SPACING_S = 0.1, math.radians(2.5), 0.25
_MOST_M, _MOST_RAD = 0.19, math.radians(4.9)
"""Just under the 0.2 m and 5 degrees that are promised, since the figures are rounded."""


class Trace:
    """Takes a pose at each tick, and keeps some of them with their times."""

    def __init__(self, start: Pose) -> None:
        self.length_m = 0.0
        self._kept = [(0.0, start)]
        self._latest = self._kept[0]

    def add(self, t_s: float, pose: Pose) -> None:
        self.length_m += pose.distance_to(self._latest[1])
        self._latest = t_s, pose
        then, last = self._kept[-1]
        if (
            t_s - then >= _SPACING_S
            or pose.distance_to(last) >= _SPACING_M
            or abs(wrap(pose.yaw - last.yaw)) >= _SPACING_RAD
        ):
            self._kept += self._bridge()

    def poses(self) -> list[tuple[float, Pose]]:
        """From the first to the latest."""
        return self._kept + (self._bridge() if self._latest[0] > self._kept[-1][0] else [])

    def _bridge(self) -> list[tuple[float, Pose]]:
        """Up to the latest pose. A fast drone covers more in one tick than a gap may be."""
        (then, last), (now, pose) = self._kept[-1], self._latest
        turn = wrap(pose.yaw - last.yaw)
        count = math.ceil(max(pose.distance_to(last) / _MOST_M, abs(turn) / _MOST_RAD))
        between = []
        for share in (index / count for index in range(1, count)):
            at = last.shifted(share * (pose.position - last.position))
            yaw = last.yaw + share * turn
            between.append((then + share * (now - then), Pose(at.x, at.y, at.z, yaw)))
        return [*between, self._latest]
