"""The closed loop: a velocity that takes the drone to a target and holds it there."""

import math

import numpy as np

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
_AT_REST_MPS = 0.1
_AT_REST_RADPS = math.radians(4)
_MAX_BRAKING_S = 3.0
_MIN_BRAKING_S = 0.3
_DRIFTING_MPS = 0.04
"""A smaller change of velocity over the least braking time is the wind's."""
_TICK_S = 0.02


class Helm:
    def __init__(self, tracker: Tracker, settings: Settings) -> None:
        self._tracker, self._flight, self._limits = tracker, settings.flight, settings.limits
        self.target: Pose | None = None
        """None while braking."""
        self.speed_mps = settings.flight.cruise_speed_mps
        self.turn_share = 1.0
        """Of the greatest yaw rate."""
        self._descent_mps = 0.0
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

    def aim(self, target: Pose, now: float, descent_mps: float = 0.0) -> None:
        """With a rate of descent, the target's height is not held."""
        line = target.position - self.anchor.position
        self._line = line / max(length(line), 1e-9)
        self.target, self._descent_mps, self._changed_at = target, descent_mps, now

    def brake(self, now: float) -> None:
        """Zero at once, and then hold wherever the drone comes to rest."""
        self.target, self._descent_mps, self._changed_at = None, 0.0, now
        self._command, self._yaw_command = np.zeros(3), 0.0

    def reset(self, now: float) -> None:
        self.brake(now)
        self._trim = np.zeros(3)

    def remaining(self) -> tuple[float, float]:
        """In metres and radians."""
        pose = self._tracker.pose
        return pose.distance_to(self.anchor), abs(self.anchor.yaw - pose.yaw)

    def has_arrived(self) -> bool:
        distance, angle = self.remaining()
        is_there = (
            distance <= self._flight.arrival_m and math.degrees(angle) <= self._flight.arrival_deg
        )
        return is_there and self._is_at_rest()

    def steer(self, now: float) -> Velocity:
        # A new plan is steered between ticks, and its first velocity should already be a start.
        elapsed = (
            _TICK_S if self._steered_at is None else min(max(now - self._steered_at, 0.0), 0.1)
        )
        self._steered_at = now
        if self.target is None:
            if not self._has_braked(now):
                return Velocity()
            self.aim(self._tracker.pose, now)
        if now == self._changed_at:
            elapsed = _TICK_S
        change = self._wanted(elapsed) - self._command
        self._command = self._command + capped(change, self._limits.max_acceleration_mps2 * elapsed)
        self._yaw_command += clamp(
            self._wanted_yaw_rate() - self._yaw_command, _YAW_ACCELERATION * elapsed
        )
        return Velocity.from_world(self._command, self._yaw_command, self._tracker.pose.yaw)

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
            is_drifting &= abs(self._tracker.yaw_rate) < _AT_REST_RADPS
        is_over = is_drifting or braked_s >= _MAX_BRAKING_S or self._is_at_rest()
        return braked_s >= _MIN_BRAKING_S and is_over

    def _wanted(self, elapsed: float) -> Vector:
        error = self.anchor.position - self._tracker.pose.position
        ahead = error - _LEAD_S * self._tracker.velocity
        if self._descent_mps:
            error[2] = ahead[2] = 0
        self._learn_the_wind(abs(float(error @ self._line)), elapsed)
        braking = _BRAKING_SHARE * self._limits.max_acceleration_mps2
        # Apart, so that a far target does not starve the correction that keeps the line straight.
        along = self._line * float(ahead @ self._line)
        wanted = self._trim + sum(
            capped(_GAIN * part, min(most, math.sqrt(2 * braking * length(part))))
            for part, most in ((along, self.speed_mps), (ahead - along, _MAX_CORRECTION_MPS))
        )
        if self._descent_mps:
            wanted[2] = -self._descent_mps
        return capped(wanted, self._limits.max_speed_mps)

    def _learn_the_wind(self, to_go_m: float, elapsed: float) -> None:
        """Under a steady command, the velocity that fails to appear is the wind's, and not lag."""
        self._usual = self._usual + (self._command - self._usual) * min(1.0, 2 * elapsed)
        if length(self._command - self._usual) < _STEADY_MPS and not self._descent_mps:
            shortfall = self._command - self._tracker.velocity
            change = (shortfall - self._trim) * elapsed / _TRIM_S
            if to_go_m > 1:  # A vehicle that is merely slow would then overshoot.
                change -= self._line * float(change @ self._line)
            self._trim = capped(self._trim + change, _MAX_TRIM_MPS)

    def _wanted_yaw_rate(self) -> float:
        ahead = self.anchor.yaw - self._tracker.pose.yaw - _YAW_LEAD_S * self._tracker.yaw_rate
        most = math.radians(self._flight.turn_rate_dps) * self.turn_share
        return clamp(_YAW_GAIN * ahead, min(most, math.sqrt(_YAW_ACCELERATION * abs(ahead))))

    def _is_at_rest(self) -> bool:
        # Odometry that needs a wide tolerance is noisy, and never reads as quite still.
        speed = max(_AT_REST_MPS, 2.5 * self._flight.arrival_m)
        rate = max(_AT_REST_RADPS, 4 * math.radians(self._flight.arrival_deg))
        return length(self._tracker.velocity) < speed and abs(self._tracker.yaw_rate) < rate
