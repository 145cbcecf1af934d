"""MAVLink's north-east-down world and forward-right-down body, against those of REP 103."""

import math
from typing import Any

import numpy as np

from sayfly.geometry import Pose, Quaternion, Velocity, into_body, turned, wrap
from sayfly.vehicles.vehicle import Motion


def motion_from(position: Any, attitude: Any, time: float) -> Motion | None:
    """From LOCAL_POSITION_NED and ATTITUDE. The origin stays the autopilot's. None for NaN."""
    place = position.y, position.x, -position.z
    velocity = position.vy, position.vx, -position.vz
    angles = attitude.roll, -attitude.pitch, math.pi / 2 - attitude.yaw
    if not all(map(math.isfinite, (*place, *velocity, *angles, attitude.yawspeed))):
        return None
    orientation = _quaternion(*angles)
    in_body = into_body(np.array(velocity), orientation)
    return Motion(time, Pose(*place, wrap(angles[2])), orientation, in_body, -attitude.yawspeed)


def north_east_down(velocity: Velocity, yaw: float) -> tuple[float, float, float]:
    east, north, up = map(float, turned(velocity.linear, yaw))
    return north, east, -up


def _quaternion(roll: float, pitch: float, yaw: float) -> Quaternion:
    cr, cp, cy = (math.cos(angle / 2) for angle in (roll, pitch, yaw))
    sr, sp, sy = (math.sin(angle / 2) for angle in (roll, pitch, yaw))
    return (
        sr * cp * cy - cr * sp * sy,
        cr * sp * cy + sr * cp * sy,
        cr * cp * sy - sr * sp * cy,
        cr * cp * cy + sr * sp * sy,
    )
