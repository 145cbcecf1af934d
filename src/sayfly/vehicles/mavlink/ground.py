"""Whether the drone is at the ground, in the seconds in which the autopilot's word is wrong.

PX4 says "in air" about a second before it rises. Both say so for seconds after a touchdown.
"""

import math

from sayfly.vehicles.mavlink.firmware import Firmware
from sayfly.vehicles.mavlink.status import Status

_CLEAR_M = 0.1
_LOW_M = 0.3
"""A hover below this cannot be told from standing on the ground, by GPS and a barometer."""
_LOW_FLIGHT_S = 2.0
"""A drone that stays clear for this long is flying, however low."""
_SAG_M = 0.6
"""How far the estimate may go on sinking after a touchdown. PX4's sank 0.4 m in SITL."""
_BRAKING_S = 0.3
_RESTED_S = 1.5
_SINKING_MPS = 0.25
_RESTING_MPS = 0.15


class Ground:
    """Judges from the height and the rate of descent whether a take-off or a landing is at it."""

    def __init__(self, status: Status, firmware: Firmware) -> None:
        self._status, self._firmware = status, firmware
        self._z = self._level = 0.0
        """The drone's height in the autopilot's frame, now and when it last stood."""
        self._sink_mps = 0.0
        self._clear_at = -math.inf
        self._rested_at = self._now = -math.inf
        self.has_risen = True
        """Whether the take-off has come far enough to end in a hover."""
        self._has_descended = False

    @property
    def height_m(self) -> float:
        return self._z - self._level

    @property
    def is_on_it(self) -> bool:
        return self._status.landed or self._clear_at == math.inf

    @property
    def is_sinking(self) -> bool:
        return self._sink_mps > _SINKING_MPS

    def expect_take_off(self) -> None:
        self._clear_at, self.has_risen = math.inf, False

    def trust_autopilot(self) -> None:
        self._clear_at, self.has_risen = -math.inf, True

    def observe(self, now: float) -> None:
        status, self._now = self._status, now
        if motion := status.motion():
            self._z, self._sink_mps = motion.pose.z, status.since("LOCAL_POSITION_NED").vz
        if status.landed:
            self._level = self._z
        elif not motion or self.height_m > _CLEAR_M:
            self._clear_at = min(self._clear_at, now)
            self.has_risen |= self.height_m > _LOW_M or now - self._clear_at > _LOW_FLIGHT_S
        is_landing = status.armed and status.mode == self._firmware.land
        self._has_descended = is_landing and (self._has_descended or self.is_sinking)
        if self._has_descended and self._sink_mps < _RESTING_MPS:
            self._rested_at = now

    def touchdown_limit_m(self) -> float | None:
        """For a landing that may be down, or is too low to brake: the `height_m` below which it
        was neither. None for one that is surely in the air."""
        status = self._status
        if status.mode != self._firmware.land or not status.motion():
            return None
        if self.is_on_it or self._now - self._rested_at < _RESTED_S:
            return self.height_m - _SAG_M
        is_near = -_SAG_M < self.height_m < _LOW_M + _BRAKING_S * max(0.0, self._sink_mps)
        return -_SAG_M if is_near else None
