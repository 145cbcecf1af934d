"""A real autopilot, as a vehicle."""

import math
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from sayfly.geometry import Velocity
from sayfly.settings import Settings
from sayfly.vehicles.vehicle import Answer, Telemetry

# Every vehicle's node imports this file, and only one that flies by MAVLink needs pymavlink.
if TYPE_CHECKING:
    from sayfly.vehicles.mavlink.mode_machine import ModeMachine
    from sayfly.vehicles.mavlink.procedures import Procedures

_PATIENCE_S = 3.0
"""How long a fault lasts before it is spoken of."""
_REPEAT_S = 10.0
_COMPLAINT_S = 1.0
"""How long a complaint is kept back, in case it turns out to be the reason for a refusal."""
_CLOSING_S = 3.0


class MavlinkVehicle:
    """Flies PX4 or ArduCopter by velocities, and reports its position and state."""

    period_s = 0.02
    keeps_time = False

    def __init__(self, settings: Settings, clock: Callable[[], float] = time.monotonic) -> None:
        """The autopilot's timeouts run on `clock`, whatever ROS's time does."""
        from sayfly.vehicles.mavlink.link import Link

        self._settings, self._clock = settings, clock
        self._link = Link(settings.mavlink, clock())
        self._parts: tuple[Procedures, ModeMachine] | None = None
        self._notices: list[str] = []
        self._said_at: dict[str, float] = {}
        self._warned: tuple[str, ...] = ()
        self._was_lost = False
        self._fault, self._fault_at = "", 0.0

    @property
    def fault(self) -> str:
        """Why it gives no odometry."""
        if not self._parts:
            return "I am waiting for the autopilot's heartbeat."
        name, status = self._parts[0].firmware.name, self._parts[0].status
        if self._is_booting:
            return f"I am waiting for {name} to finish starting."
        if status.is_lost:
            return f"The link to {name} is lost."
        return "" if status.motion() else f"{name} has no position estimate."

    @property
    def warnings(self) -> tuple[str, ...]:
        return self._parts[0].preflight.warnings if self._parts else ()

    @property
    def details(self) -> dict[str, str]:
        if not self._parts:
            return {}
        autopilot = self._parts[0]
        return {
            "autopilot": autopilot.firmware.name,
            "system": str(self._link.target[0]),
            "mode": autopilot.firmware.mode_name(autopilot.status.mode),
            "control": autopilot.authority.control,
        }

    def command(self, velocity: Velocity) -> None:
        if self._parts:
            self._parts[0].setpoints.order(velocity, self._clock())

    def request(self, name: str) -> Answer:
        return self._parts[1].request(name) if self._parts else Answer("no autopilot has answered")

    def update(self, now: float) -> Telemetry | None:
        before = self._link.now
        messages = self._link.receive(self._clock())
        if self._link.firmware and not self._parts:
            from sayfly.vehicles.mavlink.mode_machine import ModeMachine
            from sayfly.vehicles.mavlink.procedures import Procedures

            procedures = Procedures(self._link, self._link.firmware, self._settings)
            self._parts = procedures, ModeMachine(procedures, self._say)
        if not self._parts:
            self._speak_of_faults()
            return None
        autopilot, modes = self._parts
        status, authority = autopilot.status, autopilot.authority
        for message in messages:
            status.observe(message)
            if message.get_type() == "HEARTBEAT":
                self._let_go(modes, authority.observe_heartbeat(self._link.now))
        # After a stall of our own, the autopilot may be in a failsafe that it has yet to report.
        has_stalled = self._link.now - before > self._settings.mavlink.link_timeout_s
        if not self._is_booting and (has_stalled or (status.is_lost and not self._was_lost)):
            self._let_go(modes, authority.observe_silence())
        self._was_lost = status.is_lost
        autopilot.preflight.tick()
        modes.tick()
        self._speak_of_faults()
        self._pass_on_status_text(autopilot)
        if not autopilot.preflight.is_complete:
            return None
        return Telemetry(
            status.motion(now) if status.since("LOCAL_POSITION_NED", before) else None,
            status.armed,
            autopilot.ground.is_on_it,
            status.battery,
            control=authority.control,
            warnings=self._warned,
            fix=status.fix(now) if status.since("GLOBAL_POSITION_INT", before) else None,
        )

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def close(self) -> None:
        """It first leaves the autopilot holding, landing or disarmed, if that can be done soon."""
        if self._parts:
            modes, deadline = self._parts[1], self._clock() + _CLOSING_S
            modes.lose_commander()
            while not modes.is_settled and self._clock() < deadline:
                time.sleep(self.period_s)
                self.update(0.0)
            modes.drop("the bridge is shutting down")
        self._link.close()

    @property
    def _is_booting(self) -> bool:
        autopilot = self._parts and self._parts[0]
        return bool(autopilot and not (autopilot.preflight.is_complete or autopilot.status.armed))

    def _let_go(self, modes: "ModeMachine", why: str) -> None:
        if why:
            modes.drop(why)
            self._say(f"{why}.")

    def _speak_of_faults(self) -> None:
        now, fault, warnings = self._link.now, self.fault, self.warnings
        if fault != self._fault:
            self._fault, self._fault_at = fault, now
        elif fault and now - self._fault_at > _PATIENCE_S:
            self._fault_at = math.inf
            self._say(fault)
        self._notices += [warning for warning in warnings if warning not in self._warned]
        self._warned = warnings

    def _pass_on_status_text(self, autopilot: "Procedures") -> None:
        """Only when armed. On the ground, both repeat the same ones for as long as they are on."""
        if autopilot.status.armed:
            until = self._link.now - _COMPLAINT_S
            for text in autopilot.status.status_text.take(until - _COMPLAINT_S, until):
                self._say(f"{autopilot.firmware.name} says: {text}.")
            if autopilot.status.is_held_back and autopilot.authority.is_ours:
                name = autopilot.firmware.name
                self._say(f"{name} is holding me back from its own fence, or from an obstacle.")

    def _say(self, text: str) -> None:
        now = self._link.now
        self._said_at = {old: at for old, at in self._said_at.items() if now - at < _REPEAT_S}
        if text not in self._said_at:
            self._said_at[text] = now
            self._notices.append(text)
