"""The closed loop: a velocity that takes the drone along a segment, and holds it at the end."""

import math
from dataclasses import replace

import numpy as np

from sayfly.flight.arrival import AT_REST_MPS, AT_REST_RADPS
from sayfly.flight.curve_tracker import CurveTracker
from sayfly.flight.odometry import OdometryFilter
from sayfly.flight.pacing import CREEP_MPS
from sayfly.flight.reference import Segment
from sayfly.flight.separation import Separation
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
_END_OF_CURVE_M = 0.1
_NOISE_M = 0.12
"""The noise at which the gains are halved, so that it is not passed on to the vehicle."""


class Controller:
    """Tracks one segment at a time, with feed-forward, and brakes when told to."""

    def __init__(self, odometry: OdometryFilter, settings: Settings) -> None:
        self._odometry, self._flight, self._limits = odometry, settings.flight, settings.limits
        self.separation = Separation(odometry, settings)
        self.target: Pose | None = None
        """None while braking."""
        self.speed_mps = settings.flight.cruise_speed_mps
        self.turn_share = 1.0
        """Of the greatest yaw rate."""
        self._descent_mps = 0.0
        self._overrun_m = math.inf
        self._curve: CurveTracker | None = None
        self._goal_velocity: Vector | None = None
        self._lag_s = _LEAD_S
        """By how much the vehicle's velocity trails its command, as curves have shown."""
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
        return self.target or self._odometry.pose

    @property
    def is_on_a_curve(self) -> bool:
        return self._curve is not None

    def follow(self, segment: Segment, now: float) -> None:
        self.aim(segment.end, now)
        self._overrun_m = segment.overrun_m
        self._curve = None if segment.is_plain else CurveTracker(segment)

    def chase(self, goal: Pose, velocity: Vector, now: float) -> None:
        """Track a goal that moves. Call it at every tick."""
        self.aim(goal, self._changed_at if self._goal_velocity is not None else now)
        self._goal_velocity = velocity

    def aim(self, target: Pose, now: float, descent_mps: float = 0.0) -> None:
        """Fly straight to a pose. With a rate of descent, its height is not held."""
        self._overrun_m, self._curve, self._goal_velocity = math.inf, None, None
        line = target.position - self.anchor.position
        self._line = line / max(length(line), 1e-9)
        self.target, self._descent_mps, self._changed_at = target, descent_mps, now

    def brake(self, now: float) -> None:
        """Zero at once, and then hold wherever the drone comes to rest, at the height it had."""
        if self._odometry.fault(now):
            self._heights = None
        elif self.target:
            z = self._odometry.pose.z
            rates = [0.0, float(self._usual[2]), float(self._command[2])]
            self._heights = z + _COASTING_S * min(rates), z + _COASTING_S * max(rates)
        self.target, self._descent_mps, self._changed_at = None, 0.0, now
        self._command, self._yaw_command, self._curve = np.zeros(3), 0.0, None
        self._goal_velocity = None

    def reset(self, now: float) -> None:
        self.brake(now)
        self._trim, self._heights = np.zeros(3), None

    def remaining(self) -> tuple[float, float]:
        """In metres and radians."""
        pose = self._odometry.pose
        if self._curve:
            return self._curve.to_go_m, 0.0
        return pose.distance_to(self.anchor), abs(self.anchor.yaw - pose.yaw)

    def steer(self, now: float) -> Velocity:
        # A new plan is steered between ticks, and its first velocity should already be a start.
        elapsed = (
            _TICK_S if self._steered_at is None else min(max(now - self._steered_at, 0.0), 0.1)
        )
        self._steered_at = now
        if self.target is None:
            pose = self._odometry.pose
            low, high = self._heights or (pose.z, pose.z)
            sag = min(max(pose.z, low), high) - pose.z
            if not self._has_braked(now):
                return self._hold_the_height(sag, elapsed if now > self._changed_at else 0.0)
            self.aim(replace(pose, z=pose.z + sag), now)
        if now == self._changed_at:
            elapsed = _TICK_S
        if self._curve:
            self._curve.observe(self._odometry.pose.position)
            self._line = self._curve.tangent
            self._curve = self._curve if self._curve.to_go_m > _END_OF_CURVE_M else None
        wanted = self._along(self._curve, elapsed) if self._curve else self._wanted(elapsed)
        change = capped(wanted, self._limits.max_speed_mps) - self._command
        self._command = self._command + capped(change, self._limits.max_acceleration_mps2 * elapsed)
        if self.separation.is_needed:
            still = self._trim
            guarded = self.separation.guard(self._command - still, wanted - still, now, elapsed)
            self._command = capped(still + guarded, self._limits.max_speed_mps)
        self._yaw_command += clamp(
            self._wanted_yaw_rate() - self._yaw_command, _YAW_ACCELERATION * elapsed
        )
        return Velocity.from_world(self._command, self._yaw_command, self._odometry.pose.yaw)

    def _hold_the_height(self, sag_m: float, elapsed: float) -> Velocity:
        """Zero, unless the drone is sinking or rising away from where it was stopped."""
        most = min(_MAX_CORRECTION_MPS, self._limits.max_speed_mps)
        wanted = clamp(_GAIN * sag_m, most) * (abs(sag_m) > _SAG_M + 2 * self._odometry.noise_m)
        up = float(self._command[2])
        up += clamp(wanted - up, self._limits.max_acceleration_mps2 * elapsed)
        self._command = np.array([0.0, 0.0, up])
        return Velocity(up=up)

    def _has_braked(self, now: float) -> bool:
        """In a wind it never comes to rest by itself, but it does cease to slow."""
        braked_s, velocity = now - self._changed_at, self._odometry.velocity
        then, before = self._braking_sample
        is_drifting = False
        if not 0 <= now - then < _MIN_BRAKING_S:
            self._braking_sample = now, velocity
            is_drifting = (
                then > self._changed_at + _MIN_BRAKING_S
                and length(velocity - before) < _DRIFTING_MPS
            )
            is_drifting &= not self._is_turning() and not self._odometry.noise_m
        is_at_rest = length(velocity) < AT_REST_MPS + 2 * self._odometry.noise_m
        is_over = (
            is_drifting or braked_s >= _MAX_BRAKING_S or (is_at_rest and not self._is_turning())
        )
        return braked_s >= _MIN_BRAKING_S and is_over

    def _wanted(self, elapsed: float) -> Vector:
        error = self.anchor.position - self._odometry.pose.position
        ahead = error - _LEAD_S * self._odometry.velocity
        if (onward := self._goal_velocity) is not None:
            chasing = onward + self._closing(ahead + _LEAD_S * onward, math.inf)
            return self._trim + capped(chasing, self.speed_mps)
        if self._descent_mps:
            error[2] = ahead[2] = 0
        to_go_m = float(error @ self._line)
        self._learn_the_wind(abs(to_go_m), elapsed)
        speed = min(self.speed_mps, self._stoppable_mps(to_go_m))
        # Apart, so that a far target does not starve the correction that keeps the line straight.
        along = self._line * float(ahead @ self._line)
        wanted = self._closing(along, speed) + self._closing(ahead - along, _MAX_CORRECTION_MPS)
        wanted = wanted + self._trim
        if self._descent_mps:
            wanted[2] = -self._descent_mps
        return wanted

    def _along(self, curve: CurveTracker, elapsed: float) -> Vector:
        velocity = self._odometry.velocity
        onward = float(velocity @ self._line)
        top = min(self.speed_mps, curve.top_mps, self._stoppable_mps(curve.to_go_m))
        speed = length(self._closing(self._line * max(0.0, curve.to_go_m - _LEAD_S * onward), top))
        off = curve.point[:3] - self._odometry.pose.position - _LEAD_S * velocity
        off -= self._line * float(off @ self._line)
        seconds = elapsed / self._sluggishness() ** 2
        self._lag_s = curve.learnt_lag(self._lag_s, self._command - self._trim, velocity, seconds)
        feed_forward = speed * curve.feed_forward(max(0.0, onward), self._lag_s)
        return self._trim + feed_forward + self._closing(off, _MAX_CORRECTION_MPS)

    def _closing(self, error: Vector, most_mps: float) -> Vector:
        """The velocity that closes an error, and can still brake in time."""
        braking = _BRAKING_SHARE * self._limits.max_acceleration_mps2
        most_mps = min(most_mps, math.sqrt(2 * braking * length(error)))
        return capped(_GAIN / self._sluggishness() * error, most_mps)

    def _sluggishness(self) -> float:
        """By how much noisy or infrequent odometry lowers the gains."""
        return 1 + self._odometry.noise_m / _NOISE_M + 3 * max(0.0, self._odometry.period_s - 0.05)

    def _stoppable_mps(self, to_go_m: float) -> float:
        """The speed from which a stop would still end short of the fence and the objects."""
        stopping_s = self._limits.stopping_s
        coast_m = stopping_s * float(self._odometry.velocity @ self._line)
        return max(CREEP_MPS, (to_go_m + self._overrun_m - coast_m) / stopping_s)

    def _learn_the_wind(self, to_go_m: float, elapsed: float) -> None:
        """Under a steady command, the velocity that fails to appear is the wind's, and not lag."""
        self._usual = self._usual + (self._command - self._usual) * min(1.0, 2 * elapsed)
        steady_mps = _STEADY_MPS + 2 * self._odometry.noise_m
        if length(self._command - self._usual) < steady_mps and not self._descent_mps:
            shortfall = self._command - self._odometry.velocity
            change = (shortfall - self._trim) * elapsed / (_TRIM_S * self._sluggishness())
            if to_go_m > 1:  # A vehicle that is merely slow would then overshoot.
                change -= self._line * float(change @ self._line)
            self._trim = capped(self._trim + change, _MAX_TRIM_MPS)

    def _wanted_yaw_rate(self) -> float:
        yaw, rate, odometry = self.anchor.yaw, 0.0, self._odometry
        most = math.radians(self._flight.turn_rate_dps)
        if self._curve and self._curve.segment.yaw_follows:
            yaw, rate = (
                self._curve.point[3],
                self._curve.slope[3] * (odometry.velocity @ self._line),
            )
        else:
            most *= self.turn_share
        ahead = yaw - odometry.pose.yaw + _YAW_LEAD_S * (rate - odometry.yaw_rate)
        closing = clamp(
            _YAW_GAIN / self._sluggishness() * ahead, math.sqrt(_YAW_ACCELERATION * abs(ahead))
        )
        return clamp(float(rate + closing), most)

    def _is_turning(self) -> bool:
        return abs(self._odometry.yaw_rate) > AT_REST_RADPS + 5 * self._odometry.noise_rad
