"""Where the drone is, from its odometry."""

import math
from collections import deque
from dataclasses import astuple

import numpy as np

from sayfly.flight.smoothing import NoiseMeter, Reading, Smoother
from sayfly.geometry import Pose, Vector, length, wrap

ODOMETRY_FAULTS = ("no_odometry", "stale_odometry", "bad_odometry", "odometry_jump")

_WINDOW_S = 0.15
_JUMP_RAD = math.radians(30)
_AFTER_A_JUMP_S = 1.0
_CLEAN_M, _CLEAN_RAD = 0.006, math.radians(0.15)
_STRAY_SIGMAS = 5
_RESTING_S = 2.0


class OdometryFilter:
    """Velocity comes from the poses, because vehicles disagree on the frame of odometry's twist."""

    def __init__(self, timeout_s: float, jump_m: float = 0.5, max_speed_mps: float = 3.0) -> None:
        self._timeout_s, self._jump_m, self._max_speed_mps = timeout_s, jump_m, max_speed_mps
        self._history: deque[tuple[float, Reading]] = deque(maxlen=500)
        """The latest readings of x, y, z and yaw."""
        self._is_garbled = False
        self._jumped_at, self._gap_s = -math.inf, 0.0
        self._shift: Vector = np.zeros(4)
        """The sum of the jumps, so that a stray reading and the one after it cancel."""
        self._meter, self._smoother = NoiseMeter(), Smoother((0.0, 0.0, 0.0, 0.0), -math.inf)
        self.pose = Pose()
        """Its yaw is not wrapped, so that a turn can be longer than half a circle."""
        self.velocity: Vector = np.zeros(3)
        self.yaw_rate = 0.0
        self.period_s = 0.02
        """The usual time between readings."""
        self.noise_m = self.noise_rad = 0.0
        """One standard deviation of a reading, on its worst axis. Zero if it is negligible."""

    def observe(self, pose: Pose, now: float) -> None:
        self._is_garbled = not pose.is_finite
        if self._is_garbled:
            return
        history, last = self._history, self.pose
        reading = float(pose.x), float(pose.y), float(pose.z), last.yaw + wrap(pose.yaw - last.yaw)
        self._measure_noise(reading)
        gap_s = max(0.0, now - history[-1][0]) if history else 0.0
        is_a_jump, self._gap_s = history and self._is_a_jump(reading, gap_s), gap_s
        if is_a_jump:
            self._shift, self._jumped_at = self._shift + reading - astuple(last), now
            history.clear()
        if history and not 0 <= now - history[-1][0] <= self._timeout_s:
            history.clear()
        if history:
            self.period_s += 0.2 * (max(gap_s, 1e-3) - self.period_s)
            self._smoother.observe(reading, self._meter.sigma, max(self.period_s, gap_s), now)
        else:
            self._smoother = Smoother(reading, now)
        history.append((now, reading))
        while len(history) > 2 and now - history[1][0] >= _WINDOW_S:
            history.popleft()
        # Messages that arrive in a burst must not read as a great speed.
        span_s, value = max(now - history[0][0], _WINDOW_S), list(reading)
        rate = [(new - old) / span_s for new, old in zip(value, history[0][1], strict=True)]
        if self.noise_m:
            value[:3], rate[:3] = self._smoother.value[:3], self._smoother.rate[:3]
        if self.noise_rad:
            value[3], rate[3] = self._smoother.value[3], self._smoother.rate[3]
        self.pose, self.velocity, self.yaw_rate = Pose(*value), np.array(rate[:3]), rate[3]

    def mean_pose(self, start: float, end: float) -> tuple[Pose, int]:
        """Of the readings in that time, with their count. With none, it is the present pose."""
        rows = self._smoother.between(start, end)
        return (Pose(*rows.mean(axis=0).tolist()) if len(rows) else self.pose), len(rows)

    def resting_pose(self) -> Pose:
        """The best guess for a drone that is not moving."""
        if not (self.noise_m and self._history):
            return self.pose
        return self.mean_pose(self._history[-1][0] - _RESTING_S, math.inf)[0]

    @property
    def has_pose(self) -> bool:
        return bool(self._history)

    @property
    def has_shifted(self) -> bool:
        """Whether jumps have left home, the fence and places in doubt."""
        distance, angle = length(self._shift[:3]), abs(wrap(self._shift[3]))
        return distance > self._jump_m + _STRAY_SIGMAS * self.noise_m or angle > _JUMP_RAD

    def doubt(self) -> None:
        self._shift = np.array([0, 0, 0, math.pi])

    def trust(self) -> None:
        self._shift = np.zeros(4)

    def fault(self, now: float) -> str:
        """A reason code, or nothing if the odometry can be flown on."""
        if self._is_garbled:
            return "bad_odometry"
        if not self._history:
            return "no_odometry"
        if not 0 <= now - self._history[-1][0] <= self._timeout_s:
            return "stale_odometry"
        return "odometry_jump" if 0 <= now - self._jumped_at < _AFTER_A_JUMP_S else ""

    def _measure_noise(self, reading: Reading) -> None:
        self._meter.observe(reading)
        *lengths, angle = self._meter.sigma
        self.noise_m = max(lengths) if max(lengths) > _CLEAN_M else 0.0
        self.noise_rad = angle if angle > _CLEAN_RAD else 0.0

    def _is_a_jump(self, reading: Reading, elapsed: float) -> bool:
        """The reading before may have come late, by up to the timeout."""
        pose, span = self.pose, elapsed + self._timeout_s
        elapsed += min(self._gap_s, self._timeout_s)
        reach = self._jump_m + self._max_speed_mps * elapsed + length(self.velocity) * span
        swing = _JUMP_RAD + math.pi * elapsed + abs(self.yaw_rate) * span
        return (
            math.dist(reading[:3], (pose.x, pose.y, pose.z)) > reach + _STRAY_SIGMAS * self.noise_m
            or abs(reading[3] - pose.yaw) > swing + _STRAY_SIGMAS * self.noise_rad
        )
