"""The embedded drone: a velocity that lags its command, gusty wind, ground and solid boxes."""

import math
import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from sayfly.geometry import LOOKS, Look, Pose, Vector, Velocity, quaternion_of, wrap
from sayfly.settings.schema import SimSettings
from sayfly.vehicles.autopilot import Autopilot
from sayfly.vehicles.sim_camera import draw_frame
from sayfly.vehicles.vehicle import Motion, Telemetry
from sayfly.world.atlas import Box
from sayfly.world.description import WorldObject

_DRIFT_SHARE = 0.05
"""Of the wind: what a real autopilot's velocity loop fails to cancel."""
_FALLING = Velocity(up=-5.0)
_STILL = (0.0, 0.0, 0.0)
_GUST_SHARE = 0.2
_GUST_S = 4.0
_SHELTERED_M = 0.3
_NEAR_M = 1.0


class SimVehicle:
    """A simple simulated drone that needs no other program."""

    period_s = 0.02
    keeps_time = False
    looks = LOOKS

    def __init__(
        self, settings: SimSettings, boxes: Iterable[Box] = (), start: Pose | None = None
    ) -> None:
        self.ground_z: Callable[[float, float], float] = lambda x, y: 0.0
        """The height of the ground at a spot."""
        self.scenery: Sequence[WorldObject] = ()
        """What its cameras see."""
        self._exposures: list[Look] = []
        self._start = start or Pose()
        self._settings, self._boxes = settings, list(boxes)
        self._corners = np.array([(box.low, box.high) for box in self._boxes]).reshape(-1, 2, 3)
        self._near: tuple[Pose, list[Box]] | None = None
        self._autopilot = Autopilot(settings.battery_minutes, in_the_air=self._start.z > 0)
        self.command, self.request = self._autopilot.command, self._autopilot.request
        self._chance = random.Random(settings.seed)
        self._motion: Motion | None = None
        self._velocity = _STILL
        """In the world's frame. Plain floats, since NumPy is several times slower on so few."""
        self._gust = 0.0

    def update(self, now: float) -> Telemetry:
        last = self._motion or Motion(now, self._start, quaternion_of(0), np.zeros(3), 0.0)
        elapsed = min(max(now - last.time, 0.0), 0.2)
        wanted = self._autopilot.fly(last) or _FALLING
        ground = self.ground_z(last.pose.x, last.pose.y)
        pull = 1 - math.exp(-elapsed / self._settings.lag_s)
        at, (vx, vy, vz) = last.pose, self._velocity
        cos, sin = math.cos(at.yaw), math.sin(at.yaw)
        east, north, up = self._drift(at.z - ground, elapsed).tolist()
        vx += pull * (cos * wanted.forward - sin * wanted.left + east - vx)
        vy += pull * (sin * wanted.forward + cos * wanted.left + north - vy)
        vz += pull * (wanted.up + up - vz)
        self._velocity = vx, vy, vz
        yaw_rate = last.yaw_rate + pull * (wanted.yaw_rate - last.yaw_rate)
        moved = Pose(at.x + vx * elapsed, at.y + vy * elapsed, at.z + vz * elapsed, at.yaw)
        if moved.z <= ground:
            moved, self._velocity, yaw_rate = replace(last.pose, z=ground), _STILL, 0.0
        if any(box.holds(moved) and not box.holds(last.pose) for box in self._boxes_near(moved)):
            moved, self._velocity, yaw_rate = last.pose, _STILL, 0.0
        pose = Pose(moved.x, moved.y, moved.z, wrap(last.pose.yaw + yaw_rate * elapsed))
        (vx, vy, vz), cos, sin = self._velocity, math.cos(pose.yaw), math.sin(pose.yaw)
        in_its_frame = np.array([cos * vx + sin * vy, cos * vy - sin * vx, vz])
        self._motion = Motion(now, pose, quaternion_of(pose.yaw), in_its_frame, yaw_rate)
        frame = draw_frame(self.scenery, pose, self._exposures.pop(0)) if self._exposures else None
        return self._autopilot.report(self._motion, frame)

    def expose(self, look: Look) -> None:
        if look not in self._exposures:
            self._exposures.append(look)

    def close(self) -> None:
        pass

    def _boxes_near(self, pose: Pose) -> list[Box]:
        """Found again only every metre, so that a large world does not slow each update."""
        if self._near is None or pose.distance_to(self._near[0]) > _NEAR_M:
            at = pose.position
            gaps = np.linalg.norm(
                at - np.clip(at, self._corners[:, 0], self._corners[:, 1]), axis=1
            )
            self._near = pose, [self._boxes[index] for index in np.flatnonzero(gaps <= _NEAR_M)]
        return self._near[1]

    def _drift(self, height: float, elapsed: float) -> Vector:
        if not self._settings.wind_mps:
            return np.zeros(3)
        fade = math.exp(-elapsed / _GUST_S)
        self._gust = fade * self._gust + math.sqrt(1 - fade**2) * self._chance.gauss(0, _GUST_SHARE)
        if self._autopilot.is_holding:
            return np.zeros(3)
        speed = (
            _DRIFT_SHARE
            * self._settings.wind_mps
            * (1 + self._gust)
            * min(1.0, height / _SHELTERED_M)
        )
        source = math.radians(self._settings.wind_from_deg)
        return np.array([-speed * math.sin(source), -speed * math.cos(source), 0.0])
