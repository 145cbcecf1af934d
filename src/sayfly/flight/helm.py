"""The closed loop: a velocity that takes the drone to a target and holds it there."""

import math
from dataclasses import replace

import numpy as np

from sayfly.flight.arrival import AT_REST_MPS, AT_REST_RADPS
from sayfly.flight.tracker import Tracker
from sayfly.geometry import Pose, Vector, Velocity, capped, clamp, length
from sayfly.settings import Settings

_GAIN = 1.6
_YAW_GAIN = 2.5
_LEAD_S = 0.35
"""Steering by where the drone will soon be damps vehicles that lag by up to about a second."""
_YAW_LEAD_S = 0.2
_BRAKING_SHARE = 0.5
_YAW_ACCELERATION = math.radians(180)
_MAX_CORRECTION_MPS = 0.8
_TRIM_S = 1.2
_STEADY_MPS = 0.08
_MAX_TRIM_MPS = 0.8
_MAX_BRAKING_S = 3.0
_MIN_BRAKING_S = 0.3
_DRIFTING_MPS = 0.04
"""A smaller change of velocity over the least braking time is the wind's."""
_TICK_S = 0.02
_COASTING_S = 1.5
"""The longest that a climb or a descent is taken to go on after a brake."""
_SAG_M = 0.1
_CREEP_MPS = 0.15
_NOISE_M = 0.12
"""The noise at which the gains are halved, so that it is not passed on to the vehicle."""


class Helm:
    def __init__(self, tracker: Tracker, settings: Settings) -> None:
        self._tracker, self._flight, self._limits = tracker, settings.flight, settings.limits
        self.target: Pose | None = None
        """None while braking."""
        self.speed_mps = settings.flight.cruise_speed_mps
        self.turn_share = 1.0
        """Of the greatest yaw rate."""
        self._descent_mps = 0.0
        self._overrun_m = math.inf
        self._heights: tuple[float, float] | None = None
        """The lowest and the highest at which a braking may end."""
        self._line: Vector = np.zeros(3)
        """The direction of the leg."""
        self._command: Vector = np.zeros(3)
        self._usual: Vector = np.zeros(3)
        """The command of the last half second."""
        self._yaw_command = 0.0
        self._trim: Vector = np.zeros(3)
        """What it takes to stand still in the wind."""
        self._changed_at = 0.0
        self._braking_sample: tuple[float, Vector] = -math.inf, np.zeros(3)
        self._steered_at: float | None = None

    @property
    def anchor(self) -> Pose:
        """Where the next step starts from."""
        return self.target or self._tracker.pose

    def aim(
        self, target: Pose, now: float, descent_mps: float = 0.0, overrun_m: float = math.inf
    ) -> None:
        """With a rate of descent, the target's height is not held.

        `overrun_m` is the room beyond the target, within which a stop must always end.
        """
        self._overrun_m = overrun_m
        line = target.position - self.anchor.position
        self._line = line / max(length(line), 1e-9)
        self.target, self._descent_mps, self._changed_at = target, descent_mps, now

    def brake(self, now: float) -> None:
        """Zero at once, and then hold wherever the drone comes to rest, at the height it had."""
        if self._tracker.fault(now):
            self._heights = None
        elif self.target:
            z = self._tracker.pose.z
            rates = [0.0, float(self._usual[2]), float(self._command[2])]
            self._heights = z + _COASTING_S * min(rates), z + _COASTING_S * max(rates)
        self.target, self._descent_mps, self._changed_at = None, 0.0, now
        self._command, self._yaw_command = np.zeros(3), 0.0

    def reset(self, now: float) -> None:
        self.brake(now)
        self._trim, self._heights = np.zeros(3), None

    def remaining(self) -> tuple[float, float]:
        """In metres and radians."""
        pose = self._tracker.pose
        return pose.distance_to(self.anchor), abs(self.anchor.yaw - pose.yaw)

    def steer(self, now: float) -> Velocity:
        # A new plan is steered between ticks, and its first velocity should already be a start.
        elapsed = (
            _TICK_S if self._steered_at is None else min(max(now - self._steered_at, 0.0), 0.1)
        )
        self._steered_at = now
        if self.target is None:
            pose = self._tracker.pose
            sag = float(np.clip(pose.z, *self._heights)) - pose.z if self._heights else 0.0
            if not self._has_braked(now):
                return self._hold_the_height(sag, elapsed if now > self._changed_at else 0.0)
            self.aim(replace(pose, z=pose.z + sag), now)
        if now == self._changed_at:
            elapsed = _TICK_S
        change = self._wanted(elapsed) - self._command
        self._command = self._command + capped(change, self._limits.max_acceleration_mps2 * elapsed)
        self._yaw_command += clamp(
            self._wanted_yaw_rate() - self._yaw_command, _YAW_ACCELERATION * elapsed
        )
        return Velocity.from_world(self._command, self._yaw_command, self._tracker.pose.yaw)

    def _hold_the_height(self, sag_m: float, elapsed: float) -> Velocity:
        """Zero, unless the drone is sinking or rising away from where it was stopped."""
        most = min(_MAX_CORRECTION_MPS, self._limits.max_speed_mps)
        wanted = clamp(_GAIN * sag_m, most) * (abs(sag_m) > _SAG_M + 2 * self._tracker.noise_m)
        up = float(self._command[2])
        up += clamp(wanted - up, self._limits.max_acceleration_mps2 * elapsed)
        self._command = np.array([0.0, 0.0, up])
        return Velocity(up=up)

    def _has_braked(self, now: float) -> bool:
        """In a wind it never comes to rest by itself, but it does cease to slow."""
        braked_s, velocity = now - self._changed_at, self._tracker.velocity
        then, before = self._braking_sample
        is_drifting = False
        if not 0 <= now - then < _MIN_BRAKING_S:
            self._braking_sample = now, velocity
            is_drifting = (
                then > self._changed_at + _MIN_BRAKING_S
                and length(velocity - before) < _DRIFTING_MPS
            )
            is_drifting &= not self._is_turning() and not self._tracker.noise_m
        is_at_rest = length(velocity) < AT_REST_MPS + 2 * self._tracker.noise_m
        is_over = (
            is_drifting or braked_s >= _MAX_BRAKING_S or (is_at_rest and not self._is_turning())
        )
        return braked_s >= _MIN_BRAKING_S and is_over

    def _wanted(self, elapsed: float) -> Vector:
        error = self.anchor.position - self._tracker.pose.position
        ahead = error - _LEAD_S * self._tracker.velocity
        if self._descent_mps:
            error[2] = ahead[2] = 0
        to_go_m = float(error @ self._line)
        self._learn_the_wind(abs(to_go_m), elapsed)
        gain = _GAIN / self._sluggishness()
        speed = min(self.speed_mps, self._stoppable_mps(to_go_m))
        braking = _BRAKING_SHARE * self._limits.max_acceleration_mps2
        # Apart, so that a far target does not starve the correction that keeps the line straight.
        along = self._line * float(ahead @ self._line)
        wanted = self._trim + sum(
            capped(gain * part, min(most, math.sqrt(2 * braking * length(part))))
            for part, most in ((along, speed), (ahead - along, _MAX_CORRECTION_MPS))
        )
        if self._descent_mps:
            wanted[2] = -self._descent_mps
        return capped(wanted, self._limits.max_speed_mps)

    def _sluggishness(self) -> float:
        """By how much noisy or infrequent odometry lowers the gains."""
        return 1 + self._tracker.noise_m / _NOISE_M + 3 * max(0.0, self._tracker.period_s - 0.05)

    def _stoppable_mps(self, to_go_m: float) -> float:
        """The speed from which a stop would still end short of the fence and the objects."""
        stopping_s = self._limits.stopping_s
        coast_m = stopping_s * float(self._tracker.velocity @ self._line)
        return max(_CREEP_MPS, (to_go_m + self._overrun_m - coast_m) / stopping_s)

    def _learn_the_wind(self, to_go_m: float, elapsed: float) -> None:
        """Under a steady command, the velocity that fails to appear is the wind's, and not lag."""
        self._usual = self._usual + (self._command - self._usual) * min(1.0, 2 * elapsed)
        steady_mps = _STEADY_MPS + 2 * self._tracker.noise_m
        if length(self._command - self._usual) < steady_mps and not self._descent_mps:
            shortfall = self._command - self._tracker.velocity
            change = (shortfall - self._trim) * elapsed / (_TRIM_S * self._sluggishness())
            if to_go_m > 1:  # A vehicle that is merely slow would then overshoot.
                change -= self._line * float(change @ self._line)
            self._trim = capped(self._trim + change, _MAX_TRIM_MPS)

    def _wanted_yaw_rate(self) -> float:
        ahead = self.anchor.yaw - self._tracker.pose.yaw - _YAW_LEAD_S * self._tracker.yaw_rate
        gain = _YAW_GAIN / self._sluggishness()
        most = math.radians(self._flight.turn_rate_dps) * self.turn_share
        return clamp(gain * ahead, min(most, math.sqrt(_YAW_ACCELERATION * abs(ahead))))

    def _is_turning(self) -> bool:
        return abs(self._tracker.yaw_rate) > AT_REST_RADPS + 5 * self._tracker.noise_rad
