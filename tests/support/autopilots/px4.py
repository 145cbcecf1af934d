"""A stand-in for PX4 on a quadcopter, with its default parameters."""

import math
import struct
from typing import ClassVar

from pymavlink.dialects.v20 import ardupilotmega as mav

from tests.support.autopilots.stand_in import ACCEPTED, FAILED, STILL, StandIn

_SPOOL_UP_S = 1.0
_IN_AIR_S, _RAMP_S = 0.2, 1.2
"""How long it is told to climb before it says that it is in the air, and before it rises."""
_GROUND_STATION_S = 2.5


class Px4(StandIn):
    AUTOPILOT, REFUSED = mav.MAV_AUTOPILOT_PX4, mav.MAV_RESULT_TEMPORARILY_REJECTED
    POSITION, FOLLOW = 0x0003_0000, 0x0006_0000
    HOLD, RETURN, LAND = 0x0304_0000, 0x0504_0000, 0x0604_0000
    TRUTH = "HIL_STATE_QUATERNION"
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
        "RTL_RETURN_ALT": 30.0,
        "GF_ACTION": 2,
        "GF_MAX_HOR_DIST": 0.0,
        "GF_MAX_VER_DIST": 0.0,
    }
    SAFE: ClassVar = {"COM_RC_OVERRIDE": 3, "COM_OBL_RC_ACT": 5, "RTL_RETURN_ALT": 4.0}
    """What must differ from those for Sayfly to have no warning."""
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
        self.has_transmitter, self._said_failure = True, ""
        self._has_lost_offboard = self._wants_offboard = self._has_risen = False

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
        self._wants_offboard = mode == self.FOLLOW

    def move_sticks(self):
        bit = 2 if self.mode == self.FOLLOW else 1
        if self.armed and self.parameters["COM_RC_OVERRIDE"] & bit:
            self.switch(self.POSITION)
            self.say("Pilot took over using sticks", mav.MAV_SEVERITY_INFO)

    def fail(self, mode):
        self.mode, self.in_failsafe, self._has_lost_offboard = mode, True, False
        self.say("Failsafe activated")

    def watch_fence(self):
        if self.mode == self.FOLLOW and 0 < self.parameters["GF_MAX_HOR_DIST"] < self.distance:
            self.say("Geofence: exceeding maximum distance to Home")
            self.fail(self.HOLD)

    def say_failed_checks(self):
        """It does so when they change and when it is asked, and not when it refuses to arm."""
        self._said_failure = self.prearm_failure
        if self.prearm_failure:
            self.say(f"Preflight Fail: {self.prearm_failure}")

    def why_not_arm(self):
        can_arm = self._can_run(self.mode) and self.mode not in (self.LAND, self.RETURN)
        is_healthy = can_arm and not self.prearm_failure
        return "" if is_healthy else "Arming denied: Resolve system health failures first"

    def take_off(self, fields):
        self.offences.append("Takeoff mode, which this stand-in does not model")
        return mav.MAV_RESULT_UNSUPPORTED

    def fly(self):
        if not self.armed:
            if self.prearm_failure != self._said_failure:
                self.say_failed_checks()
            self.in_failsafe = self._has_lost_offboard = self._has_risen = False
            self._pushed_since = math.inf
            return STILL
        has_signal = self.has_position and (
            self.now - self.setpoint_at < self.parameters["COM_OF_LOSS_T"]
        )
        fallback = self.POSITION if self.has_transmitter else self.RETURN
        actions = {3: self.RETURN, 4: self.LAND, 5: self.HOLD}
        action = actions.get(self.parameters["COM_OBL_RC_ACT"], fallback)
        if self.mode == self.FOLLOW and not has_signal:
            self.fail(action)
            self._has_lost_offboard = True
        elif self._has_lost_offboard and has_signal:  # Offboard is still the mode that is wanted.
            self.switch(self.FOLLOW)
        elif self._wants_offboard and not has_signal and self.mode == self.HOLD:
            self.mode = self.mode if action == self.POSITION else action  # The graver one wins.
        wanted = {self.FOLLOW: self.setpoint, self.LAND: (0, 0, 0.7, 0)}.get(self.mode, STILL)
        self._has_risen &= not self.landed
        if not self._has_risen:
            wanted = self._ramp_up(wanted)
        if self.landed:
            self._disarm_if_idle()
        return wanted

    def _ramp_up(self, wanted):
        is_pushed = wanted[2] < 0 and self.now - self.armed_at > _SPOOL_UP_S
        self._pushed_since = min(self._pushed_since, self.now) if is_pushed else math.inf
        self.landed &= self.now - self._pushed_since < _IN_AIR_S
        self._has_risen = self.now - self._pushed_since >= _RAMP_S
        if math.hypot(*wanted[:2]) > 0.3:
            self.offences.append("a sideways velocity on the ground")
        return 0, 0, max(0.0, wanted[2]), 0

    def _disarm_if_idle(self):
        if self.airborne_at > self.armed_at:
            self.armed = self.now - self.airborne_at < self.parameters["COM_DISARM_LAND"]
        else:
            idle_s = self.now - self.armed_at - _SPOOL_UP_S
            self.armed = idle_s < self.parameters["COM_DISARM_PRFLT"]

    def _can_run(self, mode):
        """The manual asks for 2 Hz, for more than a second."""
        is_streamed = self.now - self.setpoint_at <= 0.5 and self.now - self._stream_began_at > 1
        return mode == self.LAND or (self.has_position and (is_streamed or mode != self.FOLLOW))

    def _hil_state_quaternion(self):
        north, east, up = self._true_place()
        speeds = (round(100 * speed) for speed in self.velocity[:3])
        place = north, east, round(1000 * up)
        return 1000 * self._milliseconds(), [1, 0, 0, 0], 0, 0, 0, *place, *speeds, *[0] * 5

    def _estimator_status(self):
        flags = 0b0011_0011_1111 if self.has_position else 0b0010_0101
        at_rest = mav.ESTIMATOR_CONST_POS_MODE * self.landed
        return 1000 * self._milliseconds(), flags | at_rest, *[0.1] * 8
