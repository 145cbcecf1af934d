"""Who is flying. Any change that we did not ask for was made by someone who outranks us."""

import math
from typing import Literal

from sayfly.vehicles.mavlink.firmware import Firmware
from sayfly.vehicles.mavlink.status import Status
from sayfly.vehicles.vehicle import Control

_EXPECTED_S = 3.5
"""How long after our command a change still counts as its effect."""


class Authority:
    def __init__(self, status: Status, firmware: Firmware) -> None:
        self._status, self._firmware = status, firmware
        self.control: Control = "commander"
        self._expected: dict[int | str, float] = {}
        self._seen: tuple[int, bool] | None = None

    @property
    def is_ours(self) -> bool:
        return self.control == "commander"

    def expect(self, change: int | Literal["armed"], now: float) -> None:
        self._expected[change] = now

    def is_expected(self, change: int | Literal["armed"], now: float) -> bool:
        return now - self._expected.get(change, -math.inf) < _EXPECTED_S

    def observe_heartbeat(self, now: float) -> str:
        """Why whatever we were doing must end, if it must."""
        status, firmware = self._status, self._firmware
        seen, self._seen = self._seen, (status.mode, status.armed)
        has_changed = seen is not None and status.mode != seen[0]
        is_asked = has_changed and self._was_asked(status.mode, now)
        if not status.armed:
            self.control = "commander"
            return ""
        # ArduCopter also raises the flag for a failsafe that is set to do nothing.
        by_failsafe = status.in_failsafe and status.mode != firmware.follow
        other: Control = "failsafe" if by_failsafe else "pilot"
        mode = firmware.mode_name(status.mode)
        if seen is None:
            return self._give(other, f"{firmware.name} was already armed, in {mode}")
        if not seen[1] and not (self._was_asked("armed", now) and status.mode == firmware.follow):
            return self._give(other, f"{firmware.name} was armed in {mode} by someone else")
        if by_failsafe and (has_changed or self.control != "failsafe"):
            return self._give(other, f"{firmware.name} is in a failsafe, in {mode}")
        if has_changed and not is_asked:
            return self._give(other, f"{firmware.name} was switched to {mode}")
        if is_asked and status.mode == firmware.follow:
            self.control = "commander"
        return ""

    def observe_silence(self) -> str:
        """Setpoints that came back with the link would end PX4's failsafe unasked."""
        why = f"The link to {self._firmware.name} is lost"
        return self._give("failsafe", why) if self._status.armed else why

    def _was_asked(self, change: int | Literal["armed"], now: float) -> bool:
        is_expected = self.is_expected(change, now)
        self._expected.pop(change, None)
        return is_expected

    def _give(self, control: Control, why: str) -> str:
        self.control = control
        self._expected.clear()
        return why
