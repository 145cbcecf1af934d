"""Where the drone is, from its odometry."""

from collections import deque
from dataclasses import replace

import numpy as np

from sayfly.geometry import Pose, Vector, wrap

_WINDOW_S = 0.15


class Tracker:
    """Velocity comes from the poses, because vehicles disagree on the frame of odometry's twist."""

    def __init__(self, timeout_s: float) -> None:
        self._timeout_s = timeout_s
        self._history: deque[tuple[float, Pose]] = deque(maxlen=500)
        self._is_garbled = False
        self.pose = Pose()
        """Its yaw is not wrapped, so that a turn can be longer than half a circle."""
        self.velocity: Vector = np.zeros(3)
        self.yaw_rate = 0.0

    def observe(self, pose: Pose, now: float) -> None:
        self._is_garbled = not pose.is_finite
        if self._is_garbled:
            return
        history = self._history
        if history and not 0 <= now - history[-1][0] <= self._timeout_s:
            history.clear()
        self.pose = replace(pose, yaw=self.pose.yaw + wrap(pose.yaw - self.pose.yaw))
        history.append((now, self.pose))
        while len(history) > 2 and now - history[1][0] >= _WINDOW_S:
            history.popleft()
        then, old = history[0]
        # Messages that arrive in a burst must not read as a great speed.
        elapsed = max(now - then, _WINDOW_S)
        self.velocity = (self.pose.position - old.position) / elapsed
        self.yaw_rate = (self.pose.yaw - old.yaw) / elapsed

    @property
    def has_pose(self) -> bool:
        return bool(self._history)

    def fault(self, now: float) -> str:
        """A reason code, or nothing if the odometry can be flown on."""
        if self._is_garbled:
            return "bad_odometry"
        if not self._history:
            return "no_odometry"
        return "" if 0 <= now - self._history[-1][0] <= self._timeout_s else "stale_odometry"
