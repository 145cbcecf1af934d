"""A stand-in for ArduCopter on a quadcopter, with its default parameters."""

from typing import ClassVar

from pymavlink.dialects.v20 import ardupilotmega as mav

from tests.autopilots.stand_in import ACCEPTED, FAILED, STILL, StandIn

_SPOOL_UP_S = 1.5


class ArduCopter(StandIn):
    AUTOPILOT, REFUSED = mav.MAV_AUTOPILOT_ARDUPILOTMEGA, FAILED
    FOLLOW, POSITION, RETURN, LAND, HOLD = 4, 5, 6, 9, 17
    DEFAULTS: ClassVar = {
        "FLTMODE_CH": 5,
        "FS_THR_ENABLE": 1,
        "FS_OPTIONS": 16,
        "GUID_OPTIONS": 0,
        "GUID_TIMEOUT": 3.0,
        "DISARM_DELAY": 10,
    }
    RATES: ClassVar = {"HEARTBEAT": 1}
    """It streams nothing that was not asked for."""

    _climb = None
    """When a take-off was ordered, and to what height."""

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
            self.setpoint, self.setpoint_at, self._climb = velocity, self.now, None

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
            self.mode, self.setpoint, self._climb = mode, STILL, None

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

    def _is_unmanned(self):
        return self.mode == self.POSITION and any(
            message.param2 == self.POSITION for message in self.sent(mav.MAV_CMD_DO_SET_MODE)
        )

    def _ekf_status_report(self):
        return 0b0011_0011_1111 if self.has_position else 0b1010_0111, *[0.1] * 5
