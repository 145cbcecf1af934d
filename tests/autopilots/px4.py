"""A stand-in for PX4 on a quadcopter, with its default parameters."""

import math
import struct
from typing import ClassVar

from pymavlink.dialects.v20 import ardupilotmega as mav

from tests.autopilots.stand_in import ACCEPTED, FAILED, STILL, StandIn

_SPOOL_UP_S, _RAMP_S = 1.0, 2.0
_GROUND_STATION_S = 2.5


class Px4(StandIn):
    AUTOPILOT, REFUSED = mav.MAV_AUTOPILOT_PX4, mav.MAV_RESULT_TEMPORARILY_REJECTED
    POSITION, FOLLOW = 0x0003_0000, 0x0006_0000
    HOLD, RETURN, LAND = 0x0304_0000, 0x0504_0000, 0x0604_0000
    DEFAULTS: ClassVar = {
        "COM_RC_OVERRIDE": 1,
        "COM_RC_IN_MODE": 3,
        "COM_OF_LOSS_T": 1.0,
        "COM_OBL_RC_ACT": 0,
        "COM_RCL_EXCEPT": 0,
        "NAV_RCL_ACT": 2,
        "NAV_DLL_ACT": 0,
        "COM_DISARM_LAND": 2.0,
        "COM_DISARM_PRFLT": 10.0,
    }
    RATES: ClassVar = {
        "HEARTBEAT": 1,
        "SYS_STATUS": 1,
        "ATTITUDE": 15,
        "LOCAL_POSITION_NED": 1,
        "EXTENDED_SYS_STATE": 1,
        "ESTIMATOR_STATUS": 0.5,
    }
    """Those of a telemetry port."""

    def __init__(self, *arguments, **parameters):
        super().__init__(*arguments, **parameters)
        self.ground_station_at = self._stream_began_at = -math.inf
        self._pushed_since = math.inf
        self._has_lost_offboard = False

    def encode(self, value):
        if isinstance(value, float):
            return value, mav.MAV_PARAM_TYPE_REAL32
        return struct.unpack("<f", struct.pack("<i", value))[0], mav.MAV_PARAM_TYPE_INT32

    def mode_from(self, fields):
        return int(fields[1]) << 16 | int(fields[2]) << 24

    def on_heartbeat(self, message):
        if message.type == mav.MAV_TYPE_GCS:
            self.ground_station_at = self.now

    def say(self, text, severity=mav.MAV_SEVERITY_CRITICAL):
        if self.now - self.ground_station_at < _GROUND_STATION_S:
            super().say(f"{text}\t", severity)

    def set_interval(self, name, microseconds):
        return FAILED if name == "HEARTBEAT" else super().set_interval(name, microseconds)

    def follow(self, velocity):
        if self.now - self.setpoint_at > 0.5:
            self._stream_began_at = self.now
        self.setpoint, self.setpoint_at = velocity if self.mode == self.FOLLOW else STILL, self.now

    def set_mode(self, mode):
        """Disarmed, it takes any mode. It is arming in that mode which then fails."""
        if mode in self.refused_modes or (self.armed and not self._can_run(mode)):
            name = {self.FOLLOW: "Offboard", self.HOLD: "Hold"}.get(mode, "that mode")
            self.say(f"Switching to {name} is currently not available")
            return self.REFUSED
        self.switch(mode)
        return ACCEPTED

    def switch(self, mode):
        """As the pilot's mode switch does. A new mode also overrules a failsafe."""
        self.mode, self.in_failsafe, self._has_lost_offboard = mode, False, False

    def move_sticks(self):
        bit = 2 if self.mode == self.FOLLOW else 1
        if self.armed and self.parameters["COM_RC_OVERRIDE"] & bit:
            self.switch(self.POSITION)
            self.say("Pilot took over using sticks", mav.MAV_SEVERITY_INFO)

    def fail(self, mode):
        self.mode, self.in_failsafe, self._has_lost_offboard = mode, True, False
        self.say("Failsafe activated")

    def why_not_arm(self):
        if self.prearm_failure:
            self.say(f"Preflight Fail: {self.prearm_failure}")
        can_arm = self._can_run(self.mode) and self.mode not in (self.LAND, self.RETURN)
        is_healthy = can_arm and not self.prearm_failure
        return "" if is_healthy else "Arming denied: Resolve system health failures first"

    def take_off(self, fields):
        self.offences.append("Takeoff mode, which this stand-in does not model")
        return mav.MAV_RESULT_UNSUPPORTED

    def fly(self):
        if not self.armed:
            self.in_failsafe = self._has_lost_offboard = False
            return STILL
        has_signal = self.has_position and (
            self.now - self.setpoint_at < self.parameters["COM_OF_LOSS_T"]
        )
        if self.mode == self.FOLLOW and not has_signal:
            actions = {3: self.RETURN, 4: self.LAND, 5: self.HOLD}
            self.fail(actions.get(self.parameters["COM_OBL_RC_ACT"], self.POSITION))
            self._has_lost_offboard = True
        elif self._has_lost_offboard and has_signal:  # Offboard is still the mode that is wanted.
            self.switch(self.FOLLOW)
        wanted = {self.FOLLOW: self.setpoint, self.LAND: (0, 0, 0.7, 0)}.get(self.mode, STILL)
        if self.landed:
            self._wait_on_the_ground(wanted)
        return wanted

    def _wait_on_the_ground(self, wanted):
        is_pushed = wanted[2] < 0 and self.now - self.armed_at > _SPOOL_UP_S
        self._pushed_since = min(self._pushed_since, self.now) if is_pushed else math.inf
        self.landed = self.now - self._pushed_since < _RAMP_S
        if math.hypot(*wanted[:2]) > 0.3:
            self.offences.append("a sideways velocity on the ground")
        if self.airborne_at > self.armed_at:
            self.armed = self.now - self.airborne_at < self.parameters["COM_DISARM_LAND"]
        else:
            idle_s = self.now - self.armed_at - _SPOOL_UP_S
            self.armed = idle_s < self.parameters["COM_DISARM_PRFLT"]
        self.landed |= not self.armed

    def _can_run(self, mode):
        """The manual asks for 2 Hz, for more than a second."""
        is_streamed = self.now - self.setpoint_at <= 0.5 and self.now - self._stream_began_at > 1
        return mode == self.LAND or (self.has_position and (is_streamed or mode != self.FOLLOW))

    def _estimator_status(self):
        flags = 0b0011_0011_1111 if self.has_position else 0b0010_0101
        at_rest = mav.ESTIMATOR_CONST_POS_MODE * self.landed
        return 1000 * self._milliseconds(), flags | at_rest, *[0.1] * 8
