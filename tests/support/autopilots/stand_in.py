"""What the stand-ins for PX4 and ArduCopter share: MAVLink, and a body that lags its command.

They follow the autopilots' source and their conduct in SITL, and use nothing of Sayfly's.
All is north-east-down.
What a real autopilot would bear, but no client should do, is listed in `offences`.
"""

import math
import random
import threading
import time
from contextlib import contextmanager

from pymavlink.dialects.v20 import ardupilotmega as mav

from tests.support.autopilots.wires import Udp

ACCEPTED, FAILED = mav.MAV_RESULT_ACCEPTED, mav.MAV_RESULT_FAILED
STILL = (0.0, 0.0, 0.0, 0.0)
GROUND = (12.0, -7.0, -3.0)
"""Not the origin, which is wherever the estimator happened to start."""

_LAG_S = 0.3
_REPORTING_S = 0.3
"""How long a client may take to learn that the drone has left the ground, or met it."""


class StandIn:
    def __init__(self, wire=None, system=1, **parameters):
        self.wire, self.system = wire or Udp(), system
        self.parameters = {k: v for k, v in (self.DEFAULTS | parameters).items() if v is not None}
        self.out = mav.MAVLink(self, system, 1)
        self._parser = mav.MAVLink(None)
        self._parser.robust_parsing = True
        self.kind, self.mode, self.now = mav.MAV_TYPE_QUADROTOR, self.POSITION, 0.0
        self.position, self.yaw, self.velocity = list(GROUND), math.radians(30), list(STILL)
        self.armed, self.landed, self.in_failsafe = False, True, False
        self.has_position, self.battery, self.gust_mps = True, 87, 0.0
        self.fix_type = mav.GPS_FIX_TYPE_3D_FIX
        self.prearm_failure, self.refused_modes = "", set()
        self.touchdown_s, self.boots_until, self.is_simulated = 1.0, -math.inf, True
        self.hears = self.sends = lambda message: True
        self.rates, self._due = dict(self.RATES), {}
        self.commands, self.setpoints, self.offences = [], [], []
        self.setpoint, self.setpoint_at = STILL, -math.inf
        self.armed_at = self.airborne_at = self._free_at = self.landed_at = -math.inf
        self._chance, self._gust, self._text_id = random.Random(0), [0.0] * 3, 0

    @property
    def height(self):
        return GROUND[2] - self.position[2]

    @property
    def coordinates(self):
        return tuple(figure / 1e7 for figure in self._place())

    @property
    def speed(self):
        return math.hypot(*self.velocity[:3])

    @property
    def distance(self):
        """From home, over the ground."""
        return math.dist(self.position[:2], GROUND[:2])

    def sent(self, command):
        return [message for message in self.commands if message.command == command]

    def write(self, data):
        self.wire.write(data)

    def close(self):
        self.wire.close()

    def tick(self, now):
        elapsed, self.now = min(now - self.now, 0.1), now
        for message in self._parser.parse_buffer(self.wire.read()) or ():
            is_for_us = getattr(message, "target_system", 0) in (0, self.system)
            if is_for_us and self.hears(message) and now >= self.boots_until:
                getattr(self, f"on_{message.get_type().lower()}", lambda _: None)(message)
        if self.armed and not self.landed:
            self.watch_fence()
        self._move(self.fly(), elapsed)
        for name, rate in self.rates.items():
            if now >= self._due.get(name, 0) - 1e-6:
                self._due[name] = max(self._due.get(name, 0) + 1 / rate, now)
                self.report(name)

    def send(self, name, *fields, **more):
        message = getattr(self.out, f"{name.lower()}_encode")(*fields, **more)
        if self.sends(message):
            self.out.send(message)

    def report(self, name):
        make = getattr(self, f"_{name.lower()}", None)
        if make and (self.is_simulated or name != self.TRUTH):
            self.send(name, *make())
        return bool(make)

    def say(self, text, severity=mav.MAV_SEVERITY_CRITICAL):
        self._text_id += 1
        for index, start in enumerate(range(0, len(text), 50)):
            chunk, id = text[start : start + 50].encode(), self._text_id * (len(text) > 50)
            self.send("STATUSTEXT", severity, chunk, id, index)

    def on_command_long(self, message):
        fields = [getattr(message, f"param{n}") for n in range(1, 8)]
        if message.command == mav.MAV_CMD_REQUEST_MESSAGE:
            is_sent = self.report(_name_of(fields[0]))
            result = ACCEPTED if is_sent else mav.MAV_RESULT_DENIED
        elif message.command == mav.MAV_CMD_SET_MESSAGE_INTERVAL:
            result = self.set_interval(_name_of(fields[0]), fields[1])
        else:
            self.commands.append(message)
            result = self._act(message.command, fields)
        source = message.get_srcSystem(), message.get_srcComponent()
        self.send("COMMAND_ACK", message.command, result, 0, 0, *source)

    def set_interval(self, name, microseconds):
        if not hasattr(self, f"_{name.lower()}") or microseconds <= 0:
            return FAILED
        self.rates[name], self._due[name] = 1e6 / microseconds, self.now
        return ACCEPTED

    def on_param_request_read(self, message):
        if (value := self.parameters.get(message.param_id)) is not None:
            self.send("PARAM_VALUE", message.param_id.encode(), *self.encode(value), 1000, 65535)

    def on_set_position_target_local_ned(self, message):
        self.setpoints.append(message)
        velocity = north, east, down, turn = message.vx, message.vy, message.vz, message.yaw_rate
        if message.coordinate_frame == mav.MAV_FRAME_BODY_NED:
            cos, sin = math.cos(self.yaw), math.sin(self.yaw)
            velocity = cos * north - sin * east, sin * north + cos * east, down, turn
        elif message.coordinate_frame != mav.MAV_FRAME_LOCAL_NED:
            return self.offences.append("a setpoint in another frame")
        if message.type_mask != 0b0101_1100_0111 or not all(map(math.isfinite, velocity)):
            return self.offences.append("a setpoint that is not three velocities and a yaw rate")
        return self.follow(velocity)

    def _act(self, command, fields):
        if command == mav.MAV_CMD_DO_SET_MODE and int(fields[0]) & 1:
            is_down = self.armed and self.now - self._free_at > _REPORTING_S
            if is_down and self.mode == self.LAND != self.mode_from(fields):
                self.offences.append("leaving its landing on the ground")
            return self.set_mode(self.mode_from(fields))
        if command == mav.MAV_CMD_NAV_LAND:
            return self.set_mode(self.LAND)
        if command == mav.MAV_CMD_NAV_TAKEOFF:
            return self.take_off(fields)
        if command == mav.MAV_CMD_RUN_PREARM_CHECKS:
            self.say_failed_checks()
            return ACCEPTED
        if command == mav.MAV_CMD_COMPONENT_ARM_DISARM:
            return self._arm_or_disarm(fields)
        return mav.MAV_RESULT_UNSUPPORTED

    def _arm_or_disarm(self, fields):
        if fields[1] in (21196, 2989):
            self.offences.append("forced")
        if not fields[0] and not self.landed:
            if self.now - self.landed_at > _REPORTING_S:
                self.offences.append("disarming in the air")
            return self.REFUSED
        if fields[0] and not self.armed:
            if why := self.why_not_arm():
                self.say(why)
                return self.REFUSED
            self.armed_at = self.now
        self.armed = bool(fields[0])
        return ACCEPTED

    def _move(self, wanted, elapsed):
        pull = 1 - math.exp(-elapsed / _LAG_S)
        gusts = [self._chance.gauss(0, self.gust_mps) * math.sqrt(elapsed) for _ in range(3)]
        self._gust = [
            old * (1 - elapsed / 2) + new for old, new in zip(self._gust, gusts, strict=True)
        ]
        goal = [a + b * (self.height > 0.2) for a, b in zip(wanted, (*self._gust, 0), strict=True)]
        self.velocity = [v + pull * (g - v) for v, g in zip(self.velocity, goal, strict=True)]
        if self.landed or (self.height <= 0 and self.velocity[2] >= 0):
            self.velocity, self.position[2] = list(STILL), GROUND[2]
        self.position = [
            p + v * elapsed for p, v in zip(self.position, self.velocity, strict=False)
        ]
        self.yaw = math.remainder(self.yaw + self.velocity[3] * elapsed, math.tau)
        if self.height > 0 or wanted[2] < 0.275:  # A landing is seen only while pressing down.
            self._free_at = self.now
        self.landed |= self.now - self._free_at > self.touchdown_s
        if self.landed:
            self.landed_at = self.now
        else:
            self.airborne_at = self.now

    def _heartbeat(self):
        state = mav.MAV_STATE_ACTIVE if self.armed else mav.MAV_STATE_STANDBY
        state = mav.MAV_STATE_CRITICAL if self.in_failsafe else state
        return self.kind, self.AUTOPILOT, 1 | 128 * self.armed, self.mode, state

    def _local_position_ned(self):
        return self._milliseconds(), *self.position, *self.velocity[:3]

    def _attitude(self):
        return self._milliseconds(), 0, 0, self.yaw, 0, 0, self.velocity[3]

    def _attitude_quaternion(self):
        turn = math.cos(self.yaw / 2), 0, 0, math.sin(self.yaw / 2)
        return self._milliseconds(), *turn, 0, 0, self.velocity[3]

    def _true_place(self):
        """Latitude and longitude in ten-millionths of a degree, near the equator, and height."""
        return *(round(metres / 0.01113195) for metres in self.position[:2]), -self.position[2]

    def _global_position_int(self):
        height = round(1000 * self.height)
        return self._milliseconds(), *self._place(), 488000 + height, height, 0, 0, 0, 65535

    def _gps_raw_int(self):
        return 1000 * self._milliseconds(), self.fix_type, *self._place(), 488000, 80, 120, 0, 0, 12

    def _place(self):
        """Near Zurich, where a degree is 111,187 m to the north and 75,495 m to the east."""
        north, east = self.position[:2]
        return 473977420 + round(north / 0.0111187), 85455940 + round(east / 0.0075495)

    def _sys_status(self):
        return 0, 0, 0, 200, 15800, -1, self.battery, 0, 0, 0, 0, 0, 0

    def _extended_sys_state(self):
        return 0, mav.MAV_LANDED_STATE_ON_GROUND if self.landed else mav.MAV_LANDED_STATE_IN_AIR

    def _autopilot_version(self):
        return mav.MAV_PROTOCOL_CAPABILITY_MAVLINK2, 0, 0, 0, 0, *[[0] * 8] * 3, 0, 0, 1

    def _milliseconds(self):
        return round(1000 * self.now) % 2**32


def _name_of(id):
    return mav.mavlink_map[int(id)].msgname if int(id) in mav.mavlink_map else "UNKNOWN"


@contextmanager
def in_real_time(autopilot, *others):
    """The others are ticked with it."""
    ending, began_at = threading.Event(), time.monotonic()

    def run():
        while not ending.wait(0.01):
            for thing in (autopilot, *others):
                thing.tick(time.monotonic() - began_at)

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield autopilot
    finally:
        ending.set()
        thread.join()
        autopilot.wire.close()
    assert autopilot.offences == []
