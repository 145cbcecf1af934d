"""A stand-in for ArduCopter on a quadcopter, with its default parameters."""

import math
from typing import ClassVar

from pymavlink.dialects.v20 import ardupilotmega as mav

from tests.support.autopilots.stand_in import ACCEPTED, FAILED, STILL, StandIn

_SPOOL_UP_S = 1.5
_THROTTLING_S = 0.2
"""The end of the spool-up, in which the throttle is high and it still counts as landed."""


class ArduCopter(StandIn):
    AUTOPILOT, REFUSED = mav.MAV_AUTOPILOT_ARDUPILOTMEGA, FAILED
    FOLLOW, POSITION, RETURN, LAND, HOLD = 4, 5, 6, 9, 17
    TRUTH = "SIM_STATE"
    DEFAULTS: ClassVar = {
        "FLTMODE_CH": 5,
        "FS_THR_ENABLE": 1,
        "FS_OPTIONS": 16,
        "GUID_OPTIONS": 0,
        "GUID_TIMEOUT": 3.0,
        "DISARM_DELAY": 10,
        "RTL_ALT": 1500,
        "FENCE_ENABLE": 0,
        "FENCE_AUTOENABLE": 0,
        "FENCE_TYPE": 7,
        "FENCE_RADIUS": 300.0,
        "FENCE_ALT_MAX": 100.0,
        "FENCE_ALT_MIN": -10.0,
        "FENCE_MARGIN": 2.0,
        "FENCE_TOTAL": 0,
        "AVOID_ENABLE": 3,
    }
    SAFE: ClassVar = {"RTL_ALT": 400}
    """What must differ from those for Sayfly to have no warning."""
    RATES: ClassVar = {"HEARTBEAT": 1}
    """It streams nothing that was not asked for."""

    _climb = None
    """When a take-off was ordered, and to what height."""
    _is_breached = _is_avoiding = False

    def encode(self, value):
        kind = mav.MAV_PARAM_TYPE_REAL32 if isinstance(value, float) else mav.MAV_PARAM_TYPE_INT32
        return float(value), kind

    def mode_from(self, fields):
        return int(fields[1])

    def on_heartbeat(self, message):
        if message.get_srcSystem() == 255:
            self.offences.append("a heartbeat that would hide the ground station's loss")

    def follow(self, velocity):
        """A velocity ends a take-off. On the ground, the drone then stays there."""
        if self.mode == self.FOLLOW:
            self._end_take_off()
            self.setpoint, self.setpoint_at = velocity, self.now
            if self.landed and self.now - self.airborne_at > 0.3:
                self.offences.append("a velocity while landed")

    def watch_fence(self):
        """A breach raises no failsafe flag, and its text is only a notice."""
        values, was_breached = self.parameters, self._is_breached
        room = values["FENCE_RADIUS"] - self.distance if values["FENCE_ENABLE"] else math.inf
        self._is_avoiding = bool(values["AVOID_ENABLE"]) and room < values["FENCE_MARGIN"]
        self._is_breached = room < 0
        if self._is_avoiding:
            self.setpoint = (0, 0, *self.setpoint[2:])
        if self._is_breached and not was_breached:
            self.say("Circle fence breached", mav.MAV_SEVERITY_NOTICE)
            self.switch(self.RETURN)

    def say_failed_checks(self):
        if self.prearm_failure:
            self.say(f"PreArm: {self.prearm_failure}")

    def set_mode(self, mode):
        lacks_position = self.armed and not self.has_position and mode != self.LAND
        if lacks_position or mode in self.refused_modes:
            name = {self.FOLLOW: "GUIDED", self.HOLD: "BRAKE"}.get(mode, "that mode")
            why = "requires position" if lacks_position else "init failed"
            self.say(f"Mode change to {name} failed: {why}", mav.MAV_SEVERITY_WARNING)
            return FAILED
        self.switch(mode)
        return ACCEPTED

    def switch(self, mode):
        if mode != self.mode:
            self._end_take_off()
            self.mode, self.setpoint = mode, STILL

    def fail(self, mode):
        self.switch(mode)
        self.in_failsafe = True
        self.say("Battery Failsafe", mav.MAV_SEVERITY_WARNING)

    def why_not_arm(self):
        if self.mode in (self.LAND, self.HOLD, self.RETURN):
            return "Arm: mode not armable"
        why = self.prearm_failure or ("" if self.has_position else "Need Position Estimate")
        return why and f"Arm: {why}"

    def take_off(self, fields):
        if not (
            self.armed and self.landed and self.mode == self.FOLLOW and fields[6] > self.height
        ):
            return FAILED
        self._climb = self._climb or (self.now, fields[6])
        return ACCEPTED

    def fly(self):
        if not self.armed:
            self._climb = None
            return STILL
        if self._climb:
            self.landed &= self.now - self._climb[0] < _SPOOL_UP_S
            return 0, 0, -min(2.5, self._climb[1] - self.height), 0
        if self.landed:
            idle_s = self.now - max(self.armed_at, self.airborne_at)
            self.armed = self.mode != self.LAND and idle_s < self.parameters["DISARM_DELAY"]
            return STILL
        if self.mode == self.FOLLOW:
            is_fresh = self.now - self.setpoint_at < self.parameters["GUID_TIMEOUT"]
            return self.setpoint if is_fresh else STILL
        # In LOITER the throttle stick, left at the bottom, sets the rate of descent.
        return (0, 0, 0.5, 0) if self.mode == self.LAND or self._is_unmanned() else STILL

    def _end_take_off(self):
        climb, self._climb = self._climb, None
        if climb and self.landed and self.now - climb[0] > _SPOOL_UP_S - _THROTTLING_S:
            self.offences.append("an internal error")
            self.landed, self.prearm_failure = False, "Internal errors 0x100000"

    def _fence_status(self):
        mitigation = mav.FENCE_MITIGATE_VEL_LIMIT if self._is_avoiding else mav.FENCE_MITIGATE_NONE
        return self._is_breached, 0, mav.FENCE_BREACH_BOUNDARY * self._is_breached, 0, mitigation

    def _sim_state(self):
        north, east, up = self._true_place()
        return *[0] * 15, up, 0, 0, *self.velocity[:3], north, east

    def _is_unmanned(self):
        return self.mode == self.POSITION and any(
            message.param2 == self.POSITION for message in self.sent(mav.MAV_CMD_DO_SET_MODE)
        )

    def _ekf_status_report(self):
        return 0b0011_0011_1111 if self.has_position else 0b1010_0111, *[0.1] * 5
