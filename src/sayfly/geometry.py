"""Poses and velocities in REP 103 frames: z up, yaw counter-clockwise, in radians."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Quaternion = tuple[float, float, float, float]
"""x, y, z, w."""
Look = Literal["ahead", "down"]
"""The way that a camera points."""
LOOKS: tuple[Look, ...] = ("ahead", "down")


@dataclass(frozen=True)
class Pose:
    """Where something is and which way it faces, in metres and radians."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    yaw: float = 0.0

    @property
    def position(self) -> Vector:
        return np.array([self.x, self.y, self.z])

    @property
    def is_finite(self) -> bool:
        return all(map(math.isfinite, (self.x, self.y, self.z, self.yaw)))

    def shifted(self, offset: Vector) -> "Pose":
        x, y, z = np.asarray(offset).tolist()
        return Pose(self.x + x, self.y + y, self.z + z, self.yaw)

    def distance_to(self, other: "Pose") -> float:
        return math.dist((self.x, self.y, self.z), (other.x, other.y, other.z))


@dataclass(frozen=True)
class Velocity:
    """Speeds forward, left and up, and a yaw rate, in a level frame that turns with the drone."""

    forward: float = 0.0
    left: float = 0.0
    up: float = 0.0
    yaw_rate: float = 0.0

    @classmethod
    def from_world(cls, linear: Vector, yaw_rate: float, yaw: float) -> "Velocity":
        forward, left, up = turned(linear, -yaw).tolist()
        return cls(forward, left, up, float(yaw_rate))

    @property
    def linear(self) -> Vector:
        return np.array([self.forward, self.left, self.up])

    @property
    def is_finite(self) -> bool:
        return all(map(math.isfinite, (self.forward, self.left, self.up, self.yaw_rate)))


def pose_fields(pose: Pose, digits: int | None = None) -> dict[str, float]:
    """As messages, logs and JSON give a pose."""
    fields = {"x": pose.x, "y": pose.y, "z": pose.z, "yaw_deg": math.degrees(wrap(pose.yaw))}
    return {k: v if digits is None else round(v, digits) + 0.0 for k, v in fields.items()}


def length(vector: Vector) -> float:
    return math.hypot(*np.asarray(vector).tolist())


def capped(vector: Vector, limit: float) -> Vector:
    size = length(vector)
    return vector if size <= limit else vector * (limit / size)


def clamp(value: float, limit: float) -> float:
    return max(-limit, min(limit, value))


def turned(vector: Vector, yaw: float) -> Vector:
    cos, sin = math.cos(yaw), math.sin(yaw)
    x, y, z = np.asarray(vector).tolist()
    return np.array([cos * x - sin * y, sin * x + cos * y, z])


def wrap(angle: float) -> float:
    return math.remainder(angle, math.tau)


def yaw_of(quaternion: Quaternion) -> float:
    """NaN for a quaternion of zeros, which is no orientation at all."""
    x, y, z, w = quaternion
    if not any(quaternion):
        return math.nan
    return math.atan2(2 * (w * z + x * y), w * w + x * x - y * y - z * z)


def quaternion_of(yaw: float) -> Quaternion:
    return (0.0, 0.0, math.sin(yaw / 2), math.cos(yaw / 2))


def into_body(vector: Vector, orientation: Quaternion) -> Vector:
    """Express a fixed-frame vector in the frame of a body with that orientation."""
    axis, w = -np.array(orientation[:3]), orientation[3]
    twice = 2 * np.cross(axis, vector)
    return np.asarray(vector + w * twice + np.cross(axis, twice), dtype=np.float64)


def compass_heading(yaw: float, north_yaw: float) -> float:
    """In degrees: north 0, east 90."""
    return math.degrees(north_yaw - yaw) % 360
