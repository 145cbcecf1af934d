import math
import struct

import numpy as np
import pytest

from tests.support.ros_client import Odometry, TwistStamped

# isort: split
from geometry_msgs.msg import Twist
from rclpy.serialization import deserialize_message, serialize_message

from sayfly.geometry import Pose, Velocity, quaternion_of
from sayfly.nodes import cdr
from sayfly.vehicles.vehicle import Motion

pytestmark = pytest.mark.ros

FRAMES = ["", *("base_link"[:size] for size in range(1, 10)), "drohne/körper"]
"""Of every length that changes the padding."""
VELOCITY, STAMP_NS = Velocity(1.5, -2.5, 0.25, -0.75), 1_800_000_000_999_999_999
MOTION = Motion(0.0, Pose(1.0, -2.0, 3.0, 0.5), (0.1, 0.2, 0.3, 0.9), np.array([4.0, 5, 6]), 0.7)


def stamped(message, frame):
    header = message.header
    header.stamp.sec, header.stamp.nanosec, header.frame_id = 1_800_000_000, 999_999_999, frame
    return message


def twist():
    message = Twist()
    message.linear.x, message.linear.y, message.linear.z, message.angular.z = 1.5, -2.5, 0.25, -0.75
    return message


def odometry(frame, child, orientation):
    message = stamped(Odometry(child_frame_id=child), frame)
    p, q, speeds = message.pose.pose.position, message.pose.pose.orientation, message.twist.twist
    (p.x, p.y, p.z), (q.x, q.y, q.z, q.w) = (1.0, -2.0, 3.0), orientation
    speeds.linear.x, speeds.linear.y, speeds.linear.z, speeds.angular.z = 4.0, 5.0, 6.0, 0.7
    return message


@pytest.mark.parametrize("frame", FRAMES)
def test_ros_reads_what_we_write(frame):
    data = cdr.write_velocity(VELOCITY, (STAMP_NS, frame))
    assert deserialize_message(data, TwistStamped) == stamped(TwistStamped(twist=twist()), frame)
    for child in FRAMES:
        data = cdr.write_odometry(MOTION, STAMP_NS, frame, child)
        assert deserialize_message(data, Odometry) == odometry(frame, child, MOTION.orientation)


@pytest.mark.parametrize("frame", FRAMES)
def test_we_read_what_ros_writes(frame):
    data = serialize_message(stamped(TwistStamped(twist=twist()), frame))
    assert cdr.read_velocity(data, is_stamped=True) == VELOCITY
    for child in FRAMES:
        data = serialize_message(odometry(frame, child, quaternion_of(math.pi / 2)))
        pose = Pose(1, -2, 3, pytest.approx(math.pi / 2))
        assert cdr.read_odometry(data) == (STAMP_NS, frame, pose)


def test_a_twist_with_no_stamp_goes_both_ways():
    assert deserialize_message(cdr.write_velocity(VELOCITY, None), Twist) == twist()
    assert cdr.read_velocity(serialize_message(twist()), is_stamped=False) == VELOCITY


def test_a_big_endian_sender_is_understood():
    data = bytes(4) + struct.pack(">6d", 1.5, -2.5, 0.25, 0, 0, -0.75)
    assert cdr.read_velocity(data, is_stamped=False) == VELOCITY
    data = bytes(4) + struct.pack(">iII4sI4s7d", 1, 2, 4, b"map", 4, b"uav", 1, 2, 3, 0, 0, 0, 1)
    assert cdr.read_odometry(data + bytes(78 * 8)) == (10**9 + 2, "map", Pose(1, 2, 3, 0))


def test_a_message_that_is_cut_short_is_dropped():
    velocity = cdr.write_velocity(VELOCITY, (STAMP_NS, "base_link"))
    pose = cdr.write_odometry(MOTION, STAMP_NS, "odom", "base_link")
    for size in range(4, len(velocity)):
        assert cdr.read_velocity(velocity[:size], is_stamped=True) is None
        assert cdr.read_odometry(pose[:size]) is None
