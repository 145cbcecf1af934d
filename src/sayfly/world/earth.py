"""Positions on the earth, in WGS 84, and where the odometry's frame lies among them."""

import math
from dataclasses import dataclass

import numpy as np
from pymap3d import enu2geodetic, geodetic2enu

from sayfly.geometry import Pose, Vector, compass_heading, length, turned, wrap

_HIGHEST_M = 100_000


@dataclass(frozen=True)
class Fix:
    """A position on the earth. North and east are positive."""

    latitude_deg: float
    longitude_deg: float
    altitude_m: float

    @property
    def is_valid(self) -> bool:
        """NaN is not, and nor are the zeros that a receiver gives until it has a position."""
        return (
            abs(self.latitude_deg) <= 90
            and abs(self.longitude_deg) <= 180
            and abs(self.altitude_m) < _HIGHEST_M
            and bool(self.latitude_deg or self.longitude_deg)
        )


@dataclass(frozen=True)
class EarthPose:
    """A position on the earth, with a compass heading."""

    fix: Fix
    heading_deg: float


@dataclass(frozen=True)
class EarthFrame:
    """Converts between the earth and the odometry's frame, from one point that is known in both."""

    fix: Fix
    at: tuple[float, float, float]
    """Where that fix lies in the odometry's frame."""
    north_yaw: float

    def position_of(self, fix: Fix) -> Vector:
        here = self.fix
        east, north, up = geodetic2enu(
            *(fix.latitude_deg, fix.longitude_deg, here.altitude_m),
            *(here.latitude_deg, here.longitude_deg, here.altitude_m),
        )
        # The far side of the earth lies straight below, and must not be taken for nearby.
        distance, angle = length(np.array([east, north, up])), math.atan2(north, east)
        rise = fix.altitude_m - here.altitude_m
        offset = np.array([distance * math.cos(angle), distance * math.sin(angle), rise])
        return Pose(*self.at).shifted(turned(offset, self.north_yaw - math.pi / 2)).position

    def fix_at(self, position: Vector) -> Fix:
        here, offset = self.fix, position - np.array(self.at)
        east, north, up = turned(offset, math.pi / 2 - self.north_yaw).tolist()
        latitude, longitude, _ = enu2geodetic(
            east, north, 0.0, here.latitude_deg, here.longitude_deg, here.altitude_m
        )
        return Fix(float(latitude), float(longitude), here.altitude_m + up)

    def to_earth(self, pose: Pose) -> EarthPose:
        return EarthPose(self.fix_at(pose.position), compass_heading(pose.yaw, self.north_yaw))

    def from_earth(self, pose: EarthPose) -> Pose:
        yaw = wrap(self.north_yaw - math.radians(pose.heading_deg))
        return Pose(yaw=yaw).shifted(self.position_of(pose.fix))
