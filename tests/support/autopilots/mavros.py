"""A stand-in for MAVROS, written from the source of its router and of three of its plugins."""

import math
import socket
from contextlib import suppress

from pymavlink.dialects.v20 import ardupilotmega as mav

from tests.support.autopilots.wires import HOST, Udp


def _line_to(autopilot):
    line = socket.socket(type=socket.SOCK_DGRAM)
    line.connect((HOST, autopilot.wire.port))
    line.setblocking(False)
    return line


class Router:
    """What `gcs_url` does: it passes MAVLink both ways."""

    def __init__(self, autopilot):
        self._line, self.gcs = _line_to(autopilot), Udp(calls=True)

    def tick(self, _):
        with suppress(OSError):
            self._line.send(self.gcs.read())
            while True:
                self.gcs.write(self._line.recv(65536))

    def close(self):
        self._line.close()
        self.gcs.close()


class Plugins:
    """All is best-effort. Each velocity is sent once, in `mav_frame`, whatever its frame_id."""

    def __init__(self, node, autopilot, mav_frame="LOCAL_NED"):
        from geometry_msgs.msg import TwistStamped
        from nav_msgs.msg import Odometry
        from rclpy.qos import qos_profile_sensor_data as qos
        from sensor_msgs.msg import BatteryState

        self._line, self._frame, self._yaw = _line_to(autopilot), mav_frame, 0.0
        self._out, self._parser = mav.MAVLink(self, 1, 191), mav.MAVLink(None)
        self._odometry = node.create_publisher(Odometry, "mavros/local_position/odom", qos)
        self._battery = node.create_publisher(BatteryState, "mavros/battery", qos)
        node.create_subscription(TwistStamped, "mavros/setpoint_velocity/cmd_vel", self._send, qos)
        self._out.heartbeat_send(
            mav.MAV_TYPE_ONBOARD_CONTROLLER, mav.MAV_AUTOPILOT_INVALID, 0, 0, 4
        )

    def write(self, data):
        with suppress(OSError):
            self._line.send(data)

    def close(self):
        self._line.close()

    def tick(self, _):
        with suppress(OSError):
            while True:
                for message in self._parser.parse_buffer(self._line.recv(65536)):
                    self._publish(message)

    def _publish(self, message):
        if message.get_type() == "ATTITUDE":
            self._yaw = math.pi / 2 - message.yaw
        elif message.get_type() == "SYS_STATUS":
            self._battery.publish(
                self._battery.msg_type(percentage=message.battery_remaining / 100)
            )
        elif message.get_type() == "LOCAL_POSITION_NED":
            odometry = self._odometry.msg_type(child_frame_id="base_link")
            odometry.header.frame_id = "map"
            p, q = odometry.pose.pose.position, odometry.pose.pose.orientation
            p.x, p.y, p.z = message.y, message.x, -message.z
            q.z, q.w = math.sin(self._yaw / 2), math.cos(self._yaw / 2)
            self._odometry.publish(odometry)

    def _send(self, message):
        v, frame = message.twist.linear, getattr(mav, f"MAV_FRAME_{self._frame}")
        velocity = (v.x, -v.y, -v.z) if frame == mav.MAV_FRAME_BODY_NED else (v.y, v.x, -v.z)
        self._out.set_position_target_local_ned_send(
            0, 1, 1, frame, 1479, 0, 0, 0, *velocity, 0, 0, 0, 0, -message.twist.angular.z
        )
