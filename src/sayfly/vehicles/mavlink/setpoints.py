"""The commander's last velocity, and the stream that the autopilot gets."""

import math

from sayfly.geometry import Velocity, capped, clamp
from sayfly.settings import Settings
from sayfly.vehicles.mavlink.frames import north_east_down
from sayfly.vehicles.mavlink.link import Link
from sayfly.vehicles.vehicle import COMMAND_TIMEOUT_S

_LOCAL_NED = 1
_VELOCITY_AND_YAW_RATE = 0b0101_1100_0111
"""The fields to ignore: position, acceleration and yaw."""
_EARLY_S = 0.005


class Setpoints:
    """Repeats the latest velocity to the autopilot, and zero once it is stale."""

    def __init__(self, link: Link, settings: Settings) -> None:
        self._link, self._period_s = link, 1 / settings.mavlink.rate_hz
        self._max_speed_mps = settings.limits.max_speed_mps
        self._max_yaw_rate = math.radians(settings.flight.turn_rate_dps)
        self._ordered, self._ordered_at = Velocity(), -math.inf
        self._sent: Velocity | None = None
        self._began_at = self._sent_at = self._due_at = -math.inf

    @property
    def is_commanded(self) -> bool:
        return self._link.now - self._ordered_at < COMMAND_TIMEOUT_S

    @property
    def ordered(self) -> Velocity:
        return self._ordered if self.is_commanded else Velocity()

    @property
    def streamed_s(self) -> float:
        """Without a break."""
        return self._sent_at - self._began_at if self._sent else 0.0

    def order(self, velocity: Velocity, now: float) -> None:
        """Anyone can publish cmd_vel, so the limits are held here too."""
        velocity = velocity if velocity.is_finite else Velocity()
        forward, left, up = map(float, capped(velocity.linear, self._max_speed_mps))
        self._ordered = Velocity(forward, left, up, clamp(velocity.yaw_rate, self._max_yaw_rate))
        self._ordered_at = now

    def brake(self) -> None:
        self._ordered = Velocity()

    def forget(self) -> None:
        self._ordered_at = -math.inf

    def send(self, velocity: Velocity | None, yaw: float) -> None:
        """At the set rate, but a stop at once. None ends the stream."""
        link, now = self._link, self._link.now
        if velocity is None:
            self._sent = None
            return
        if self._sent is None or now - self._sent_at > COMMAND_TIMEOUT_S:
            self._began_at = now
        elif now < self._due_at - _EARLY_S and not (velocity == Velocity() != self._sent):
            return
        self._sent, self._sent_at = velocity, now
        self._due_at = min(max(self._due_at, now - self._period_s / 2), now) + self._period_s
        # Turned by the yaw that the commander steered by, so that the link's delay cancels out.
        link.out.set_position_target_local_ned_send(
            round(now * 1000) % 2**32,
            *link.target,
            _LOCAL_NED,
            _VELOCITY_AND_YAW_RATE,
            *(0, 0, 0),
            *north_east_down(velocity, yaw),
            *(0, 0, 0),
            0,
            -velocity.yaw_rate,
        )
