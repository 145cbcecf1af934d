"""The guard on the velocity that keeps a drone clear of the others in its fleet."""

import math
from dataclasses import dataclass, field

import numpy as np

from sayfly.flight.odometry import OdometryFilter
from sayfly.flight.traffic import Traffic
from sayfly.geometry import Vector, capped, length
from sayfly.settings import Settings

_TIGHT_M = 0.08
"""With less room than this beyond its stopping distance, it holds."""
_RELEASE_M = 0.3
"""The room that must open up before it goes on, so that it does not start and stop."""
_CREEP_M, _CREEP_S = 0.05, 1.5
"""A drone that is slowed until it moves less than this, as it does in a headwind, holds too."""
_GAIN, _WIND_GAIN, _MAX_CORRECTION_MPS = 1.6, 0.8, 0.8


@dataclass
class _Hold:
    spot: Vector
    room_m: float
    wind: Vector = field(default_factory=lambda: np.zeros(3))
    """The command that cancels what the controller has not learnt of the wind."""


class Separation:
    """Slows the drone on its path so that it could stop short of the others, and then holds it."""

    def __init__(self, odometry: OdometryFilter, settings: Settings) -> None:
        self._odometry, self._limits = odometry, settings.limits
        self.traffic = Traffic(settings.fleet.separation_m)
        self.is_on = True
        self.yields_to = ""
        """The drone for which it is slowed or held. Meanwhile, a lack of progress is no stall."""
        self._hold: _Hold | None = None
        self._crept: tuple[Vector, float] = np.zeros(3), 0.0

    @property
    def is_holding(self) -> bool:
        return self._hold is not None

    @property
    def is_needed(self) -> bool:
        return bool(self.traffic.others or self.yields_to)

    def release(self) -> None:
        self._hold, self.yields_to = None, ""

    def bars_takeoff(self, height_m: float, now: float) -> bool:
        """It holds on the ground, with the motors off, until the whole climb is clear."""
        position = self._odometry.pose.position
        room_m, other = self.traffic.room(position, np.array([0.0, 0.0, 1.0]), now)
        self.release()
        if room_m < height_m:
            self._hold, self.yields_to = _Hold(position, room_m), other
        return self.is_holding

    def guard(self, command: Vector, wanted: Vector, now: float, elapsed: float) -> Vector:
        """The command that may be sent. `wanted` is what the controller is ramping it towards.

        All three are in the odometry's frame, and leave out the trim for the wind.
        """
        room_m, other = self._spare_room(wanted, now)
        most_mps = max(0.0, room_m) / self._limits.stopping_s
        if most_mps >= length(wanted):
            self.release()
        elif self._hold and room_m > self._hold.room_m + _RELEASE_M:
            self._hold, self._crept = None, (self._odometry.pose.position, now)
        else:
            if not self._hold and (self._is_creeping(now) or room_m < _TIGHT_M):
                self._hold = _Hold(self._resting_place(), max(0.0, room_m))
            self.yields_to = other
        if self._hold:
            return self._stay(self._hold, elapsed)
        if self.yields_to:
            command = capped(command, most_mps)
        # In a turn, the command still points where the drone was going before.
        room_m, _ = self._spare_room(command, now)
        return capped(command, max(0.0, room_m) / self._limits.stopping_s)

    def _spare_room(self, way: Vector, now: float) -> tuple[float, str]:
        """What would be left of the room in that direction, after a stop."""
        if not (self.is_on and self.traffic.others and length(way)):
            return math.inf, ""
        room_m, other = self.traffic.room(self._odometry.pose.position, way, now)
        onward_mps = max(0.0, float(self._odometry.velocity @ way) / length(way))
        return room_m - self._limits.stopping_s * onward_mps, other

    def _is_creeping(self, now: float) -> bool:
        position = self._odometry.pose.position
        if not self.yields_to or length(position - self._crept[0]) > _CREEP_M:
            self._crept = position, now
        return now - self._crept[1] > _CREEP_S

    def _resting_place(self) -> Vector:
        """Where it would coast to. Steering by this damps a vehicle that lags."""
        return self._odometry.pose.position + self._limits.stopping_s / 2 * self._odometry.velocity

    def _stay(self, hold: _Hold, elapsed: float) -> Vector:
        error = hold.spot - self._resting_place()
        most_mps = min(_MAX_CORRECTION_MPS, self._limits.max_speed_mps)
        hold.wind = capped(hold.wind + _WIND_GAIN * error * elapsed, most_mps)
        gain = min(_GAIN, 1 / self._limits.stopping_s)
        return capped(gain * error + hold.wind, most_mps)
