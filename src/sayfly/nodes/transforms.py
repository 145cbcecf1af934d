"""A vehicle's pose on `/tf`."""

from importlib import import_module, util

from geometry_msgs.msg import TransformStamped
from rclpy.node import Node

from sayfly.settings.schema import RosSettings
from sayfly.vehicles.vehicle import Motion

_DEPTH = 100
"""As tf2's own broadcaster has it."""


class TransformPublisher:
    """Repeats odometry as a transform. It does nothing without `tf2_msgs`, which has no wheel.

    Every drone publishes on the one `/tf`, so its namespace goes before its frames. Drones that
    share an origin keep the plain odometry frame, which joins them in one tree.
    """

    def __init__(self, node: Node, ros: RosSettings, shares_origin: bool) -> None:
        prefix = node.get_namespace().strip("/")
        self._message = TransformStamped(child_frame_id=_prefixed(prefix, ros.base_frame))
        self._message.header.frame_id = _prefixed("" if shares_origin else prefix, ros.odom_frame)
        self._publisher = None
        if ros.publish_tf and util.find_spec("tf2_msgs"):
            self._type = import_module("tf2_msgs.msg").TFMessage
            self._publisher = node.create_publisher(self._type, "/tf", _DEPTH)

    def publish(self, motion: Motion, stamp_ns: int) -> None:
        if self._publisher is None:
            return
        message, pose = self._message, motion.pose
        message.header.stamp.sec, message.header.stamp.nanosec = divmod(stamp_ns, 10**9)
        shift, turn = message.transform.translation, message.transform.rotation
        shift.x, shift.y, shift.z = pose.x, pose.y, pose.z
        turn.x, turn.y, turn.z, turn.w = motion.orientation
        self._publisher.publish(self._type(transforms=[message]))


def _prefixed(prefix: str, frame: str) -> str:
    """A frame that its user has given a prefix keeps that one."""
    return f"{prefix}/{frame}" if prefix and "/" not in frame else frame
