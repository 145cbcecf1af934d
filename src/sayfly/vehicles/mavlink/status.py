"""What the autopilot last said of itself."""

import math
import struct
from typing import Any

from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.vehicles.mavlink.firmware import Firmware
from sayfly.vehicles.mavlink.frames import motion_from
from sayfly.vehicles.mavlink.link import OUR_SYSTEM, Link
from sayfly.vehicles.mavlink.status_text import StatusText, tells_of_breach, tells_of_failsafe
from sayfly.vehicles.vehicle import Motion
from sayfly.world.earth import Fix

_POSE_AGE_S = 0.5
_HEARTBEAT_AGE_S = 4.0
_REPORT_AGE_S = 3.0
_LANDED_AGE_S = 1.5
_IN_TROUBLE = (mav.MAV_STATE_CRITICAL, mav.MAV_STATE_EMERGENCY, mav.MAV_STATE_FLIGHT_TERMINATION)


class Status:
    """The latest message of each kind from the autopilot, and what they add up to."""

    def __init__(self, link: Link, firmware: Firmware) -> None:
        self._link, self._firmware = link, firmware
        self.mode, self.armed, self.in_failsafe = 0, False, False
        self.breached_at = self.failsafe_named_at = -math.inf
        """When it last said that it is outside its own fence, and that a failsafe has begun."""
        self.parameters: dict[str, float] = {}
        self.status_text = StatusText()
        self._wanted = {name for names in firmware.parameters for name in names}
        self._latest: dict[str | int, tuple[float, Any]] = {}
        """By the name of a message or a parameter, or the number of an acknowledged command."""

    def observe(self, message: Any) -> None:
        key, now = message.get_type(), self._link.now
        if key == "HEARTBEAT":
            self.mode = message.custom_mode
            self.armed = bool(message.base_mode & mav.MAV_MODE_FLAG_SAFETY_ARMED)
            self.in_failsafe = message.system_status in _IN_TROUBLE
        elif key == "STATUSTEXT":
            self.status_text.observe(message, now)
            if tells_of_breach(message.text):
                self.breached_at = now
            elif tells_of_failsafe(message.text):
                self.failsafe_named_at = now
        elif key == "FENCE_STATUS" and message.breach_status:
            self.breached_at = now
        elif key == "COMMAND_ACK" and message.target_system in (0, OUR_SYSTEM):
            key = message.command
        elif key == "PARAM_VALUE" and message.param_id in self._wanted:
            if math.isfinite(value := self._value_of(message)):
                key, self.parameters[message.param_id] = message.param_id, value
        elif key.startswith("UNKNOWN"):
            return
        self._latest[key] = now, message

    def since(self, key: str | int, time: float = -math.inf) -> Any:
        """The latest of its kind, if it came after that time."""
        came_at, message = self._latest.get(key, (-math.inf, None))
        return message if came_at > time else None

    def fresh(self, key: str | int, age_s: float) -> Any:
        return self.since(key, self._link.now - age_s)

    @property
    def is_lost(self) -> bool:
        return self._link.is_silent or not self.fresh("HEARTBEAT", _HEARTBEAT_AGE_S)

    @property
    def landed(self) -> bool:
        state = self.since("EXTENDED_SYS_STATE")
        return not self.armed or bool(
            state and state.landed_state == mav.MAV_LANDED_STATE_ON_GROUND
        )

    @property
    def is_surely_landed(self) -> bool:
        return self.landed and bool(self.fresh("EXTENDED_SYS_STATE", _LANDED_AGE_S))

    @property
    def is_held_back(self) -> bool:
        """Whether the autopilot is cutting our velocity short, to keep clear of something."""
        fence = self.fresh("FENCE_STATUS", _REPORT_AGE_S)
        return bool(fence and fence.breach_mitigation == mav.FENCE_MITIGATE_VEL_LIMIT)

    @property
    def battery(self) -> float:
        state = self.fresh("SYS_STATUS", _REPORT_AGE_S)
        is_known = state and 0 <= state.battery_remaining <= 100
        return float(state.battery_remaining / 100) if is_known else math.nan

    def motion(self, time: float = 0.0) -> Motion | None:
        """None unless it can be flown on. PX4 goes on sending a void position."""
        position = self.fresh("LOCAL_POSITION_NED", _POSE_AGE_S)
        attitude = self.fresh("ATTITUDE", _POSE_AGE_S)
        if not (position and attitude and self._is_estimate_good()):
            return None
        return motion_from(position, attitude, time)

    def fix(self, time: float) -> tuple[float, Fix] | None:
        """The estimator's place on the earth, and its time if the latest motion is of `time`."""
        place, local = self.since("GLOBAL_POSITION_INT"), self.since("LOCAL_POSITION_NED")
        if not (place and self.motion() and self._has_satellites()):
            return None
        fix = Fix(place.lat / 1e7, place.lon / 1e7, place.alt / 1000)
        later_s = (place.time_boot_ms - local.time_boot_ms) / 1000
        return (time + later_s, fix) if fix.is_valid else None

    def _has_satellites(self) -> bool:
        """An estimator goes on giving a place, by dead reckoning, after its receiver is lost."""
        if not self.since("GPS_RAW_INT"):
            return True  # The link may not carry that report.
        receiver = self.fresh("GPS_RAW_INT", _REPORT_AGE_S)
        return bool(receiver and receiver.fix_type >= mav.GPS_FIX_TYPE_3D_FIX)

    def _is_estimate_good(self) -> bool:
        if not self.since(self._firmware.estimator):
            return True  # The check-up warns of an autopilot that does not say.
        report = self.fresh(self._firmware.estimator, _REPORT_AGE_S)
        return bool(report and self._firmware.has_position(report.flags, self.armed))

    def _value_of(self, message: Any) -> float:
        if self._firmware.packs_integers and message.param_type != mav.MAV_PARAM_TYPE_REAL32:
            return float(struct.unpack("<i", struct.pack("<f", message.param_value))[0])
        return float(message.param_value)
