"""Who is flying. Any change that we did not ask for was made by someone who outranks us."""

import math
from typing import Literal

from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.vehicles.mavlink.firmware import Firmware
from sayfly.vehicles.mavlink.status import Status
from sayfly.vehicles.vehicle import Control

_EXPECTED_S = 3.5
"""How long after our command a change still counts as its effect."""
_BREACH_S = 2.0
"""A change of mode that comes this near to a breach of the autopilot's fence is the fence's."""
_HEARD_S = 0.8


class Authority:
    """Tells from the autopilot's mode whether Sayfly, a pilot or a failsafe has control."""

    def __init__(self, status: Status, firmware: Firmware) -> None:
        self._status, self._firmware = status, firmware
        self.control: Control = "commander"
        self._expected: dict[int | str, float] = {}
        self._seen: tuple[int, bool] | None = None
        self.keeps_stream = False
        """Whether a failsafe broke into a stream that must go on. PX4 still counts Offboard as
        the mode that is wanted, and would add the failsafe for its loss to the first."""
        self._warned_at: float | None = None
        """When a failsafe was last seen to leave us flying, if it has not ended since."""
        self._taken_at = -math.inf
        """When the present mode began, if we did not ask for it."""
        self._by_fence = False

    @property
    def is_ours(self) -> bool:
        return self.control == "commander"

    @property
    def is_in_failsafe(self) -> bool:
        return self._by_fence or (self._status.in_failsafe and not self._only_warns)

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
        self._watch_failsafes(seen is None or has_changed, is_asked, now)
        if not status.armed:
            self.control = "commander"
            return ""
        by_failsafe = self.is_in_failsafe
        other: Control = "failsafe" if by_failsafe else "pilot"
        mode = firmware.mode_name(status.mode)
        if seen is None:
            return self._give(other, f"{firmware.name} was already armed, in {mode}")
        if not seen[1] and not (self._was_asked("armed", now) and status.mode == firmware.follow):
            return self._give(other, f"{firmware.name} was armed in {mode} by someone else")
        if by_failsafe and (has_changed or self.control != "failsafe"):
            if self.is_ours and seen[0] == firmware.follow:
                # If it had ceased to hear us, that is the failsafe, and a stream would end it.
                self.keeps_stream = bool(status.fresh(mav.MAV_CMD_REQUEST_MESSAGE, _HEARD_S))
            cause = "has breached its own fence, and is" if self._by_fence else "is in a failsafe,"
            return self._give(other, f"{firmware.name} {cause} in {mode}")
        if has_changed and not is_asked:
            return self._give(other, f"{firmware.name} was switched to {mode}")
        if is_asked and status.mode == firmware.follow:
            self.control = "commander"
        return ""

    def observe_silence(self) -> str:
        """Setpoints that came back with the link would end PX4's failsafe unasked."""
        self.keeps_stream = False
        why = f"The link to {self._firmware.name} is lost"
        return self._give("failsafe", why) if self._status.armed else why

    @property
    def _only_warns(self) -> bool:
        """ArduCopter raises the same flag for a failsafe that is set to do nothing. A second
        failsafe cannot raise it again, and shows only in its words."""
        return self._warned_at is not None and self._status.failsafe_named_at <= self._warned_at

    def _watch_failsafes(self, is_new_mode: bool, is_asked: bool, now: float) -> None:
        status, firmware = self._status, self._firmware
        is_following = status.mode == firmware.follow
        if is_new_mode or not status.armed:
            self._taken_at = now if status.armed and not is_asked else -math.inf
            self._by_fence = False
        is_at_breach = abs(status.breached_at - self._taken_at) < _BREACH_S
        self._by_fence |= is_at_breach and status.mode in firmware.fence_modes
        if status.in_failsafe and is_following:
            self._warned_at = now
        elif not status.in_failsafe or (is_new_mode and not is_asked):
            self._warned_at = None
        self.keeps_stream &= status.armed and not self.is_ours
        self.keeps_stream &= status.in_failsafe or is_following

    def _was_asked(self, change: int | Literal["armed"], now: float) -> bool:
        is_expected = self.is_expected(change, now)
        self._expected.pop(change, None)
        return is_expected

    def _give(self, control: Control, why: str) -> str:
        self.control = control
        self._expected.clear()
        return why
