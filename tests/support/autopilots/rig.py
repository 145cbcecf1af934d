"""A conversation, the MAVLink bridge and a stand-in, on real sockets and a clock moved by hand."""

import math

from sayfly.flight.drone_state import Call
from sayfly.flight.earth_locator import EarthLocator
from sayfly.geometry import Pose, wrap
from sayfly.settings import load_settings
from sayfly.vehicles.mavlink.bridge import MavlinkVehicle
from tests.support.autopilots.stand_in import GROUND
from tests.support.simulation import TICK, Rig

FENCE = {"fence.radius_m": 20, "fence.ceiling_m": 10}


def settings_for(url, **overrides):
    given = {name.replace("__", "."): value for name, value in overrides.items()}
    return load_settings(overrides={**FENCE, "mavlink.connect": url, **given}, vehicle="mavlink")


class BridgeRig(Rig):
    def __init__(self, autopilot, interpreter=None, **overrides):
        self.autopilot, self._is_built = autopilot, False
        self.notices, self.motions, self.telemetry, self._pending = [], [], None, []
        self.has_commander = True
        super().__init__(interpreter)
        self.settings = settings_for(autopilot.wire.url, **overrides)
        self.restart_commander()
        self.start_bridge()
        self._is_built = True

    def start_bridge(self):
        self.vehicle = MavlinkVehicle(self.settings, lambda: self.now)

    def kill_bridge(self):
        self.vehicle._link.close()
        self.vehicle = None

    def restart_commander(self):
        self.restart()
        self.locator = EarthLocator(self.pilot.drone)
        self.has_commander = True

    def close(self):
        if self.vehicle:
            self.kill_bridge()
        self.autopilot.close()

    def call(self, name):
        if not self.vehicle:
            return None
        self._pending.append((self.vehicle.request(name), call := Call()))
        return call

    def run(self, seconds):
        for _ in range(round(seconds / TICK) * self._is_built):
            self.now += TICK
            self.autopilot.tick(self.now)
            if self.vehicle:
                self._relay(self.vehicle.update(self.now))
            self.obeys = bool(self.vehicle)
            if self.has_commander:
                self.advance()

    def until(self, condition, seconds=30):
        for _ in range(round(seconds / TICK)):
            if condition():
                return self
            self.run(TICK)
        raise AssertionError(f"it never happened: {self.notices} {self.replies}")

    def ready(self, seconds=30):
        return self.until(lambda: self.pilot.drone.odometry.has_pose, seconds)

    def airborne(self):
        finished = self.ready().fly("takeoff", confirm=True)
        assert finished.outcome == "done", finished.reply
        return self

    def is_at(self, east, north, up, yaw_deg=60):
        """By the stand-in's own position, from where it began."""
        n, e, d = (now - then for now, then in zip(self.autopilot.position, GROUND, strict=True))
        turn = wrap(math.pi / 2 - self.autopilot.yaw - math.radians(yaw_deg))
        return Pose(e, n, -d).distance_to(Pose(east, north, up)) < 0.2 and abs(turn) < 0.07

    def _relay(self, telemetry):
        """As the two nodes do."""
        self.notices += self.vehicle.take_notices()
        for answer, call in self._pending:
            if answer.refusal is not None:
                call.succeeded, call.message = not answer.refusal, answer.refusal
        if telemetry:
            self.telemetry, self.pilot.drone.warnings = telemetry, telemetry.warnings
            if telemetry.motion:
                self.motions.append(telemetry.motion)
                self.pilot.drone.odometry.observe(telemetry.motion.pose, self.now)
            if telemetry.fix:
                self.locator.observe(telemetry.fix[1], self.now, self.now - telemetry.fix[0])
            self.locator.keep(self.now)
            self.pilot.observe_vehicle(telemetry.landed, telemetry.control, self.now)
            self.conversation.failsafes.observe_battery(telemetry.battery)
