"""The little autopilot that both simulated drones carry: arming, landing, holding and a battery."""

from typing import Literal

from sayfly.geometry import Velocity, length
from sayfly.vehicles.vehicle import COMMAND_TIMEOUT_S, Frame, Motion, Telemetry

_LANDING, _STILL = Velocity(up=-0.5), Velocity()
_RESTING_S = 0.8
_RESTING_M = 0.01
_CLEAR_M = 0.03
_IDLE_S = 10.0
_DRAIN_PER_MPS = 0.1


class Autopilot:
    """Turns commands into what a simulated drone's motors do, and detects its touchdown."""

    def __init__(self, battery_minutes: float, in_the_air: bool = False) -> None:
        self.armed, self.landed, self.battery = in_the_air, not in_the_air, 1.0
        self._battery_s = 60 * battery_minutes
        self._mode: Literal["follow", "land", "hold"] = "hold"
        self._command = Velocity()
        self._now: float | None = None
        self._commanded_at = self._armed_at = self._still_since = 0.0
        self._still_z = self._ground_z = 0.0

    @property
    def is_holding(self) -> bool:
        """On its own position fix, so that wind does not move it."""
        return self._mode != "follow"

    def command(self, velocity: Velocity) -> None:
        if not velocity.is_finite or self._mode == "land":
            return
        self._command, self._commanded_at, self._mode = velocity, self._now or 0.0, "follow"
        if velocity.up > 0 and not self.armed:
            self.request("takeoff")

    def request(self, name: str) -> str:
        if name == "takeoff":
            if self.battery <= 0:
                return "the battery is empty"
            self.armed, self._armed_at = True, self._now or 0.0
        else:
            self._mode = "land" if name == "land" and not self.landed else "hold"
        return ""

    def fly(self, motion: Motion) -> Velocity | None:
        """What the motors should do. None turns them off."""
        now = motion.time
        elapsed = 0.0 if self._now is None else min(max(now - self._now, 0.0), 1.0)
        self._now = now
        if self._mode == "follow" and not 0 <= now - self._commanded_at < COMMAND_TIMEOUT_S:
            self._mode = "hold"
        if self.armed:
            load = 1 + _DRAIN_PER_MPS * length(motion.velocity)
            self.battery = max(0.0, self.battery - load * elapsed / self._battery_s)
        if self.battery <= 0 and not self.landed:
            self._mode = "land"
        wanted = {"follow": self._command, "land": _LANDING, "hold": _STILL}[self._mode]
        self._watch_the_ground(motion.pose.z, wanted, now)
        if not self.armed:
            return None
        return Velocity(up=wanted.up) if self.landed else wanted

    def report(self, motion: Motion, frame: Frame | None = None) -> Telemetry:
        return Telemetry(motion, self.armed, self.landed, self.battery, frame)

    def _watch_the_ground(self, z: float, wanted: Velocity, now: float) -> None:
        if self.landed:
            self._ground_z = self._ground_z if self.armed else z
            self.landed = not (self.armed and z > self._ground_z + _CLEAR_M)
            self.armed = self.armed and (
                wanted.up > 0 or now - self._armed_at < _IDLE_S or not self.landed
            )
        # In the air, a gentle descent may be only the top of a climb.
        presses_down = wanted.up <= (-0.05 if z < self._ground_z + _CLEAR_M else -0.4)
        if self.landed or not presses_down or abs(z - self._still_z) > _RESTING_M:
            self._still_z, self._still_since = z, now
        elif now - self._still_since > _RESTING_S:
            self.armed, self.landed, self._mode, self._ground_z = False, True, "hold", z
