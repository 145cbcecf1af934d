"""The two messages that go 50 times a second, read from their bytes and written as bytes.

rclpy would build or convert each nested message, which costs more than the control loop does.
Reading anything but plain little-endian CDR is left to it.
"""

import struct
from typing import NamedTuple

from geometry_msgs.msg import Twist, TwistStamped
from nav_msgs.msg import Odometry
from rclpy.serialization import deserialize_message

from sayfly.geometry import Pose, Velocity, yaw_of
from sayfly.nodes.conversions import pose_from
from sayfly.vehicles.vehicle import Motion

_PLAIN = b"\x00\x01"
_OPENING = _PLAIN + bytes(2)
_START = len(_OPENING)
"""After the bytes that name the encoding. Fields are aligned from here."""
_STAMP, _LENGTH = struct.Struct("<iI"), struct.Struct("<I")
_POSE, _TWIST = struct.Struct("<7d"), struct.Struct("<6d")
_NO_COVARIANCE = bytes(36 * 8)


class StampedPose(NamedTuple):
    """What the commander takes from an `Odometry`."""

    stamp_ns: int
    frame: str
    pose: Pose


def write_odometry(motion: Motion, stamp_ns: int, frame: str, child_frame: str) -> bytes:
    header, at = _with_string(_header(stamp_ns, frame), child_frame), motion.pose
    pose = _POSE.pack(at.x, at.y, at.z, *motion.orientation)
    twist = _TWIST.pack(*motion.velocity, 0, 0, motion.yaw_rate)
    return b"".join((_padded(header, 8), pose, _NO_COVARIANCE, twist, _NO_COVARIANCE))


def write_velocity(velocity: Velocity, stamp: tuple[int, str] | None) -> bytes:
    """With nanoseconds and a frame it is a `TwistStamped`, and otherwise a `Twist`."""
    twist = _TWIST.pack(velocity.forward, velocity.left, velocity.up, 0, 0, velocity.yaw_rate)
    return (_padded(_header(*stamp), 8) if stamp else _OPENING) + twist


def read_odometry(data: bytes) -> StampedPose | None:
    """None if it is cut short."""
    try:
        return _odometry(data)
    except (struct.error, RuntimeError):
        return None


def read_velocity(data: bytes, is_stamped: bool) -> Velocity | None:
    """None if it is cut short."""
    try:
        return _velocity(data, is_stamped)
    except (struct.error, RuntimeError):
        return None


def _odometry(data: bytes) -> StampedPose:
    if not data.startswith(_PLAIN):
        message = deserialize_message(data, Odometry)
        stamp, frame = message.header.stamp, message.header.frame_id
        return StampedPose(stamp.sec * 10**9 + stamp.nanosec, frame, pose_from(message.pose.pose))
    seconds, nanoseconds = _STAMP.unpack_from(data, _START)
    frame, end = _string(data, _START + _STAMP.size)
    _, end = _string(data, end)
    x, y, z, qx, qy, qz, qw = _POSE.unpack_from(data, _aligned(end, 8))
    return StampedPose(
        seconds * 10**9 + nanoseconds, frame, Pose(x, y, z, yaw_of((qx, qy, qz, qw)))
    )


def _velocity(data: bytes, is_stamped: bool) -> Velocity:
    if not data.startswith(_PLAIN):
        message = deserialize_message(data, TwistStamped if is_stamped else Twist)
        twist = message.twist if is_stamped else message
        return Velocity(twist.linear.x, twist.linear.y, twist.linear.z, twist.angular.z)
    start = _aligned(_string(data, _START + _STAMP.size)[1], 8) if is_stamped else _START
    forward, left, up, _, _, yaw_rate = _TWIST.unpack_from(data, start)
    return Velocity(forward, left, up, yaw_rate)


def _string(data: bytes, offset: int) -> tuple[str, int]:
    """With the offset of its end. Its length counts a closing zero."""
    start = _aligned(offset, 4) + _LENGTH.size
    end = start + _LENGTH.unpack_from(data, start - _LENGTH.size)[0]
    return data[start:end].partition(b"\0")[0].decode(errors="replace"), end


def _header(stamp_ns: int, frame: str) -> bytes:
    return _with_string(_OPENING + _STAMP.pack(*divmod(stamp_ns, 10**9)), frame)


def _with_string(data: bytes, text: str) -> bytes:
    encoded = text.encode() + b"\0"
    return _padded(data, 4) + _LENGTH.pack(len(encoded)) + encoded


def _padded(data: bytes, size: int) -> bytes:
    return data.ljust(_aligned(len(data), size), b"\0")


def _aligned(offset: int, size: int) -> int:
    return offset + (_START - offset) % size
