"""Any of Sayfly's vehicles, behind the interface that an outsider's vehicle would offer."""

import array
from typing import Any

from geometry_msgs.msg import Twist, TwistStamped
from nav_msgs.msg import Odometry
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.time import Time
from rosgraph_msgs.msg import Clock as ClockMessage
from sayfly_msgs.msg import VehicleState
from sensor_msgs.msg import BatteryState, Image
from std_msgs.msg import Header
from std_srvs.srv import Trigger

from sayfly.errors import SayflyError, excerpt
from sayfly.geometry import Velocity
from sayfly.nodes.parameters import Arguments, read_parameters
from sayfly.settings import Settings
from sayfly.vehicles.berth import Berth, start_of
from sayfly.vehicles.gazebo.quadcopter import GazeboVehicle
from sayfly.vehicles.sim import SimVehicle
from sayfly.vehicles.vehicle import Telemetry, Vehicle
from sayfly.world import load_world

_REPORT_EVERY = 10
"""Odometry messages to each of the battery and the state."""


class VehicleNode:
    def __init__(self, node: Node) -> None:
        settings, arguments = read_parameters(node, "sim")
        self._node, self._ros = node, settings.ros
        self._vehicle = _open(settings, arguments, _berth(arguments, node.get_namespace()))
        self._count = 0
        self._reported: tuple[bool, bool] | None = None
        self._odometry = node.create_publisher(Odometry, "odom", 10)
        self._battery = node.create_publisher(BatteryState, "battery", 1)
        self._state = node.create_publisher(VehicleState, "vehicle/state", 1)
        self._camera = (
            node.create_publisher(Image, "camera/image", 1) if self._vehicle.keeps_time else None
        )
        self._clock = (
            node.create_publisher(ClockMessage, "/clock", 1) if self._vehicle.keeps_time else None
        )
        node.create_subscription(
            TwistStamped if self._ros.stamped_cmd_vel else Twist, "cmd_vel", self._on_velocity, 1
        )
        for name in ("takeoff", "land", "hold"):
            node.create_service(Trigger, f"vehicle/{name}", self._server_of(name))
        # The source of simulated time cannot itself wait for that time.
        clock = Clock(clock_type=ClockType.STEADY_TIME) if self._vehicle.keeps_time else None
        node.create_timer(self._vehicle.period_s, self._update, clock=clock)

    def close(self, _: Any) -> None:
        self._vehicle.close()

    def _on_velocity(self, message: Twist | TwistStamped) -> None:
        twist = message.twist if self._ros.stamped_cmd_vel else message
        self._vehicle.command(
            Velocity(twist.linear.x, twist.linear.y, twist.linear.z, twist.angular.z)
        )

    def _server_of(self, name: str) -> Any:
        def serve(_: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
            response.message = self._vehicle.request(name)
            response.success = not response.message
            return response

        return serve

    def _update(self) -> None:
        telemetry = self._vehicle.update(self._node.get_clock().now().nanoseconds / 1e9)
        if telemetry is None:
            return
        stamp = Time(nanoseconds=round(telemetry.motion.time * 1e9)).to_msg()
        if self._clock:
            self._clock.publish(ClockMessage(clock=stamp))
        self._odometry.publish(self._odometry_of(telemetry, stamp))
        header = Header(stamp=stamp, frame_id=self._ros.base_frame)
        if (
            self._count % _REPORT_EVERY == 0
            or (telemetry.armed, telemetry.landed) != self._reported
        ):
            self._reported = telemetry.armed, telemetry.landed
            self._state.publish(VehicleState(armed=telemetry.armed, landed=telemetry.landed))
            self._battery.publish(
                BatteryState(
                    header=header, percentage=telemetry.battery, present=True, voltage=float("nan")
                )
            )
        self._count += 1
        if (frame := telemetry.frame) and self._camera:
            image = Image(
                header=header,
                height=frame.height,
                width=frame.width,
                encoding="rgb8",
                step=3 * frame.width,
            )
            image.data = array.array("B", frame.rgb)
            self._camera.publish(image)

    def _odometry_of(self, telemetry: Telemetry, stamp: Any) -> Odometry:
        motion = telemetry.motion
        message = Odometry(child_frame_id=self._ros.base_frame)
        message.header.stamp, message.header.frame_id = stamp, self._ros.odom_frame
        p, q, twist = message.pose.pose.position, message.pose.pose.orientation, message.twist.twist
        p.x, p.y, p.z = motion.pose.x, motion.pose.y, motion.pose.z
        q.x, q.y, q.z, q.w = motion.orientation
        twist.linear.x, twist.linear.y, twist.linear.z = map(float, motion.velocity)
        twist.angular.z = motion.yaw_rate
        return message


def _berth(arguments: Arguments, namespace: str) -> Berth:
    names, name = arguments.call_signs, namespace.rpartition("/")[2]
    return (
        Berth(names.index(name), len(names), arguments.gazebo_partition)
        if name in names
        else Berth()
    )


def _open(settings: Settings, arguments: Arguments, berth: Berth) -> Vehicle:
    world = load_world(arguments.world)
    if arguments.vehicle == "gazebo":
        return GazeboVehicle(settings, world, arguments.gui, berth)
    if arguments.vehicle == "sim":
        return SimVehicle(settings.sim, world.atlas().boxes.values(), start_of(berth.index))
    raise SayflyError(f"The vehicle node flies sim or gazebo, not {excerpt(arguments.vehicle)}.")
