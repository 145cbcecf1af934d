"""Where the drone is, from its odometry."""

import math
from collections import deque
from dataclasses import replace

import numpy as np

from sayfly.geometry import Pose, Vector, length, wrap

ODOMETRY_FAULTS = ("no_odometry", "stale_odometry", "bad_odometry", "odometry_jump")

_WINDOW_S = 0.15
_JUMP_RAD = math.radians(30)
_AFTER_A_JUMP_S = 1.0


class Tracker:
    """Velocity comes from the poses, because vehicles disagree on the frame of odometry's twist."""

    def __init__(self, timeout_s: float, jump_m: float = 0.5, max_speed_mps: float = 3.0) -> None:
        self._timeout_s, self._jump_m, self._max_speed_mps = timeout_s, jump_m, max_speed_mps
        self._history: deque[tuple[float, Pose]] = deque(maxlen=500)
        self._is_garbled = False
        self._jumped_at, self._gap_s = -math.inf, 0.0
        self._shift = Pose()
        """The sum of the jumps, so that a stray reading and the one after it cancel."""
        self.pose = Pose()
        """Its yaw is not wrapped, so that a turn can be longer than half a circle."""
        self.velocity: Vector = np.zeros(3)
        self.yaw_rate = 0.0

    def observe(self, pose: Pose, now: float) -> None:
        self._is_garbled = not pose.is_finite
        if self._is_garbled:
            return
        history, last = self._history, self.pose
        pose = replace(pose, yaw=last.yaw + wrap(pose.yaw - last.yaw))
        gap_s = max(0.0, now - history[-1][0]) if history else 0.0
        is_a_jump, self._gap_s = history and self._is_a_jump(pose, gap_s), gap_s
        if is_a_jump:
            shift = self._shift.shifted(pose.position - last.position)
            self._shift, self._jumped_at = replace(shift, yaw=shift.yaw + pose.yaw - last.yaw), now
            history.clear()
        if history and not 0 <= now - history[-1][0] <= self._timeout_s:
            history.clear()
        self.pose = pose
        history.append((now, pose))
        while len(history) > 2 and now - history[1][0] >= _WINDOW_S:
            history.popleft()
        then, old = history[0]
        # Messages that arrive in a burst must not read as a great speed.
        elapsed = max(now - then, _WINDOW_S)
        self.velocity = (pose.position - old.position) / elapsed
        self.yaw_rate = (pose.yaw - old.yaw) / elapsed

    @property
    def has_pose(self) -> bool:
        return bool(self._history)

    @property
    def has_shifted(self) -> bool:
        """Whether jumps have left home, the fence and places in doubt."""
        shift = self._shift
        return shift.distance_to(Pose()) > self._jump_m or abs(wrap(shift.yaw)) > _JUMP_RAD

    def doubt(self) -> None:
        self._shift = Pose(yaw=math.pi)

    def trust(self) -> None:
        self._shift = Pose()

    def fault(self, now: float) -> str:
        """A reason code, or nothing if the odometry can be flown on."""
        if self._is_garbled:
            return "bad_odometry"
        if not self._history:
            return "no_odometry"
        if not 0 <= now - self._history[-1][0] <= self._timeout_s:
            return "stale_odometry"
        return "odometry_jump" if 0 <= now - self._jumped_at < _AFTER_A_JUMP_S else ""

    def _is_a_jump(self, pose: Pose, elapsed: float) -> bool:
        """The reading before may have come late, by up to the timeout."""
        span = elapsed + self._timeout_s
        elapsed += min(self._gap_s, self._timeout_s)
        reach = self._jump_m + self._max_speed_mps * elapsed + length(self.velocity) * span
        swing = _JUMP_RAD + math.pi * elapsed + abs(self.yaw_rate) * span
        return pose.distance_to(self.pose) > reach or abs(pose.yaw - self.pose.yaw) > swing
