"""An autopilot in a simulator that someone else has started, seen as a stand-in is."""

import math
import time
from collections import deque

from pymavlink.dialects.v20 import ardupilotmega as mav

from sayfly.vehicles.mavlink.channel import open_channel
from tests.support.autopilots.arducopter import ArduCopter
from tests.support.autopilots.px4 import Px4
from tests.support.autopilots.wires import Udp

_KINDS = {kind.AUTOPILOT: kind for kind in (Px4, ArduCopter)}
_STATION = 250
_CLOCK = "ATTITUDE_QUATERNION"
_POLL_S = 0.002
_BEHIND_S = 0.5
_TOO_FAST = "the simulator ran too fast for this process, which acts as a slow link"
_METRES_PER_DEGREE = 111_319.5


class NotSimulatedError(Exception):
    """The autopilot may be that of a real aircraft."""


class Sitl:
    """Relays between the simulator and the bridge, and acts as a ground station on the same link.

    The bridge runs on the autopilot's clock, so the simulator may run at any speed that this
    process can keep up with. Positions are the simulator's truth, and not the autopilot's estimate.
    """

    def __init__(self, address, pause=time.sleep, patience_s=30):
        self._channel, self._pause, self._patience_s = open_channel(address), pause, patience_s
        self.out = mav.MAVLink(self._channel, _STATION, mav.MAV_COMP_ID_MISSIONPLANNER)
        self._parsers, self._inbox = {}, deque()
        self.kind, self.system, self.latest = None, 0, {}
        self.texts, self.offences = [], []
        self._time = self._newest = self._offset = self._origin = self.wire = None
        try:
            self._see_the_truth()
        except BaseException:
            self._channel.close()
            raise
        # Only now is there a way for the bridge, which alone arms, to reach the autopilot.
        self.wire = Udp()
        self.FOLLOW, self.HOLD, self.LAND = self.kind.FOLLOW, self.kind.HOLD, self.kind.LAND

    @property
    def mode(self):
        return self.latest["HEARTBEAT"].custom_mode

    @property
    def armed(self):
        return bool(self.latest["HEARTBEAT"].base_mode & mav.MAV_MODE_FLAG_SAFETY_ARMED)

    @property
    def position(self):
        """North, east and down, from where it stood at first."""
        north, east, up = (a - b for a, b in zip(self._place(), self._origin, strict=True))
        narrowing = math.cos(math.radians(self._origin[0]))
        return north * _METRES_PER_DEGREE, east * _METRES_PER_DEGREE * narrowing, -up

    @property
    def coordinates(self):
        return self._place()[:2]

    @property
    def yaw(self):
        truth = self.latest[self.kind.TRUTH]
        if self.kind is not Px4:
            return truth.yaw
        w, x, y, z = truth.attitude_quaternion
        return math.atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z)

    @property
    def height(self):
        return -self.position[2]

    @property
    def speed(self):
        truth = self.latest[self.kind.TRUTH]
        if self.kind is Px4:
            return math.hypot(truth.vx, truth.vy, truth.vz) / 100
        return math.hypot(truth.vn, truth.ve, truth.vd)

    def switch(self, mode):
        """As a person at a ground station does."""
        fields = (mode >> 16 & 0xFF, mode >> 24) if self.kind is Px4 else (mode,)
        self.command(mav.MAV_CMD_DO_SET_MODE, mav.MAV_MODE_FLAG_CUSTOM_MODE_ENABLED, *fields)

    def command(self, command, *fields):
        self.out.command_long_send(self.system, 1, command, 0, *fields, *[0] * (7 - len(fields)))

    def tick(self, now):
        """Returns once the autopilot's clock has come as far."""
        if data := self.wire.read():
            self._channel.write(data)
        if self._offset is None:
            while self._next():
                pass
            self._offset = self._time - now
        for _ in range(round(self._patience_s / _POLL_S)):
            while self._time < now + self._offset and (message := self._next()):
                self.wire.write(message.get_msgbuf())
            if self._time >= now + self._offset:
                if self._newest - self._time > _BEHIND_S and _TOO_FAST not in self.offences:
                    self.offences.append(_TOO_FAST)
                return
            self._pause(_POLL_S)
        raise TimeoutError("the simulator's clock has stopped")

    def close(self):
        self._channel.close()
        self.wire.close()

    def _see_the_truth(self):
        """Only a simulator knows where the aircraft really is, so that report is the proof."""
        for count in range(round(self._patience_s / _POLL_S)):
            if count % 250 == 0:
                self._ask_for_reports()
            while self._next():
                pass
            if self.kind and self.kind.TRUTH in self.latest and self._time is not None:
                self._origin = self._place()
                return
            self._pause(_POLL_S)
        if not self.kind:
            raise TimeoutError("no PX4 or ArduCopter answers at that address")
        raise NotSimulatedError(
            f"System {self.system} sends no {self.kind.TRUTH}, so it may be a real aircraft."
        )

    def _ask_for_reports(self):
        self.out.heartbeat_send(mav.MAV_TYPE_ONBOARD_CONTROLLER, mav.MAV_AUTOPILOT_INVALID, 0, 0, 0)
        for name, rate in ((self.kind.TRUTH, 25), (_CLOCK, 50)) if self.kind else ():
            id = getattr(mav, f"MAVLINK_MSG_ID_{name}")
            self.command(mav.MAV_CMD_SET_MESSAGE_INTERVAL, id, 1e6 / rate)

    def _next(self):
        """The next message of the first autopilot that was heard. No other's is passed on."""
        if not self._inbox:
            self._read()
        if not self._inbox:
            return None
        message = self._inbox.popleft()
        name = message.get_type()
        self.latest[name] = message
        if name == _CLOCK:
            self._time = message.time_boot_ms / 1000
        elif name == "STATUSTEXT":
            self.texts.append(message.text)
        elif name == "SYS_STATUS" and self.kind is ArduCopter and message.errors_count4:
            self.offences[:] = {*self.offences, "an internal error"}
        return message

    def _read(self):
        for data, sender in self._channel.read(time.monotonic()):
            if sender not in self._parsers:
                self._parsers[sender] = mav.MAVLink(None)
                self._parsers[sender].robust_parsing = True
            for message in self._parsers[sender].parse_buffer(data) or ():
                if not self.kind and message.get_type() == "HEARTBEAT":
                    self.kind, self.system = _KINDS.get(message.autopilot), message.get_srcSystem()
                source = message.get_srcSystem(), message.get_srcComponent()
                if self.kind and source == (self.system, 1):
                    self._channel.answer(sender)
                    self._inbox.append(message)
                    if message.get_type() == _CLOCK:
                        self._newest = message.time_boot_ms / 1000

    def _place(self):
        truth = self.latest[self.kind.TRUTH]
        if self.kind is Px4:
            return truth.lat / 1e7, truth.lon / 1e7, truth.alt / 1000
        return truth.lat_int / 1e7, truth.lon_int / 1e7, truth.alt
