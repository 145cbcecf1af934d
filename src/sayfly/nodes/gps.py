"""Both ends of the topic `gps/fix`: the vehicle's and the commander's."""

import math

from rclpy.node import Node
from rclpy.time import Time
from sensor_msgs.msg import NavSatFix, NavSatStatus

from sayfly.flight.earth_locator import EarthLocator
from sayfly.settings import Settings
from sayfly.vehicles.sim_receiver import simulated_earth
from sayfly.vehicles.vehicle import Telemetry
from sayfly.world.earth import Fix

_SIMULATED_PERIOD_S = 0.2


class FixPublisher:
    """Publishes a vehicle's own fixes, or those that a simulated one would have."""

    def __init__(self, node: Node, settings: Settings, is_real: bool) -> None:
        self._publisher = node.create_publisher(NavSatFix, "gps/fix", 1)
        self._frame = settings.ros.base_frame
        self._earth = None if is_real else simulated_earth(settings)
        self._simulated_at = -math.inf

    def publish(self, telemetry: Telemetry) -> None:
        motion = telemetry.motion
        if telemetry.fix:
            self._send(*telemetry.fix)
        elif (
            self._earth and motion and abs(motion.time - self._simulated_at) >= _SIMULATED_PERIOD_S
        ):
            self._simulated_at = motion.time
            self._send(motion.time, self._earth.fix_at(motion.pose.position))

    def _send(self, time: float, fix: Fix) -> None:
        message = NavSatFix(
            latitude=fix.latitude_deg, longitude=fix.longitude_deg, altitude=fix.altitude_m
        )
        message.header.stamp = Time(nanoseconds=round(max(time, 0.0) * 1e9)).to_msg()
        message.header.frame_id = self._frame
        message.status.status = NavSatStatus.STATUS_FIX
        message.status.service = NavSatStatus.SERVICE_GPS
        self._publisher.publish(message)


def pass_on_fix(message: NavSatFix, moved_at: float, locator: EarthLocator, now: float) -> None:
    """`moved_at` is the stamp of the latest odometry. With no stamps, a fix counts as fresh."""
    if message.status.status < NavSatStatus.STATUS_FIX:
        return
    fixed_at = message.header.stamp.sec + message.header.stamp.nanosec / 1e9
    east, north = message.position_covariance[0], message.position_covariance[4]
    has_covariance = message.position_covariance_type != NavSatFix.COVARIANCE_TYPE_UNKNOWN
    locator.observe(
        Fix(message.latitude, message.longitude, message.altitude),
        now,
        lag_s=moved_at - fixed_at if fixed_at and moved_at else 0.0,
        error_m=math.sqrt(abs(east + north) / 2) if has_covariance else 0.0,
    )
