"""Any of Sayfly's vehicles, behind the interface that an outsider's vehicle would offer."""

import math
from typing import Any

from geometry_msgs.msg import Twist, TwistStamped
from nav_msgs.msg import Odometry
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.task import Future
from rosgraph_msgs.msg import Clock as ClockMessage
from sayfly_msgs.msg import VehicleState
from sensor_msgs.msg import BatteryState
from std_msgs.msg import Header
from std_srvs.srv import Trigger

from sayfly.errors import SayflyError
from sayfly.nodes.bridge_reports import BridgeReports
from sayfly.nodes.cdr import read_velocity, write_odometry
from sayfly.nodes.gps import FixPublisher
from sayfly.nodes.parameters import Arguments, read_parameters
from sayfly.nodes.transforms import TransformPublisher
from sayfly.nodes.vehicle_cameras import VehicleCameras
from sayfly.registry.vehicle import vehicle_type
from sayfly.vehicles.mavlink.bridge import MavlinkVehicle
from sayfly.vehicles.sim_receiver import with_origin_of
from sayfly.vehicles.spawn_slot import SpawnSlot
from sayfly.vehicles.vehicle import Answer, Setup, Telemetry
from sayfly.world.description import load_world

_REPORT_EVERY = 10
"""Updates to each message of the battery and the state."""
_UNMEASURED = dict.fromkeys(
    ("voltage", "temperature", "current", "charge", "capacity", "design_capacity"), math.nan
)
_CONTROLS = {
    "commander": VehicleState.COMMANDER,
    "pilot": VehicleState.PILOT,
    "failsafe": VehicleState.FAILSAFE,
}


class VehicleNode:
    """The node that runs one vehicle: `cmd_vel` in; odometry, state and battery out."""

    def __init__(self, node: Node) -> None:
        settings, arguments = read_parameters(node, "sim", flies=True)
        self._node, self._ros = node, settings.ros
        kind = vehicle_type(arguments.vehicle)
        if kind.open is None:
            raise SayflyError(f"The vehicle node does not start the vehicle {kind.name}.")
        slot = _slot(arguments, node.get_namespace())
        world = load_world(arguments.world)
        self._vehicle = kind.open(Setup(settings, world, arguments.gui, slot))
        self._count = 0
        self._reported: object = None
        self._is_real = kind.is_real
        self._pending: list[tuple[Answer, Future]] = []
        self._odometry = node.create_publisher(Odometry, "odom", 10)
        shares_origin = bool(settings.places.origin or (arguments.call_signs and not kind.is_real))
        self._transforms = TransformPublisher(node, settings.ros, shares_origin)
        self._fixes = FixPublisher(node, with_origin_of(world, settings), kind.is_real)
        self._battery = node.create_publisher(BatteryState, "battery", 1)
        self._charge = BatteryState(present=True, **_UNMEASURED)
        self._state = node.create_publisher(VehicleState, "vehicle/state", 1)
        self._cameras = VehicleCameras(node, self._vehicle)
        self._clock = (
            node.create_publisher(ClockMessage, "/clock", 1) if self._vehicle.keeps_time else None
        )
        twist = TwistStamped if self._ros.stamped_cmd_vel else Twist
        node.create_subscription(twist, "cmd_vel", self._on_velocity, 1, raw=True)
        # In the default group, a call that waits for the autopilot would hold up the timer.
        group = ReentrantCallbackGroup()
        for name in ("takeoff", "land", "hold", *(["engage"] if self._is_real else [])):
            serve = self._server_of(name)
            node.create_service(Trigger, f"vehicle/{name}", serve, callback_group=group)
        # The source of simulated time cannot itself wait for that time, nor can an autopilot.
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        clock = steady if self._vehicle.keeps_time or self._is_real else None
        self._timer = node.create_timer(self._vehicle.period_s, self._update, clock=clock)
        if isinstance(self._vehicle, MavlinkVehicle):
            BridgeReports(node, self._vehicle, steady)

    def close(self, executor: Any) -> None:
        self._timer.cancel()
        self._vehicle.close()
        waiting = len(self._pending)
        self._deliver_answers()
        for _ in range(5 * waiting):
            executor.spin_once(timeout_sec=0.02)

    def _on_velocity(self, data: bytes) -> None:
        if velocity := read_velocity(data, self._ros.stamped_cmd_vel):
            self._vehicle.command(velocity)

    def _server_of(self, name: str) -> Any:
        async def serve(_: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
            answer = self._vehicle.request(name)
            if isinstance(answer, Answer):
                later = Future(executor=self._node.executor)
                self._pending.append((answer, later))
                answer = await later
            response.message = answer
            response.success = not response.message
            return response

        return serve

    def _update(self) -> None:
        telemetry = self._vehicle.update(self._now_ns() / 1e9)
        self._deliver_answers()
        if telemetry is None:
            return
        motion, ros = telemetry.motion, self._ros
        stamp_ns = round(motion.time * 1e9) if motion else self._now_ns()
        if self._clock:
            self._clock.publish(ClockMessage(clock=self._header(stamp_ns).stamp))
        if motion:
            self._odometry.publish(write_odometry(motion, stamp_ns, ros.odom_frame, ros.base_frame))
            self._transforms.publish(motion, stamp_ns)
        self._fixes.publish(telemetry)
        self._report(telemetry, stamp_ns)
        if telemetry.frame:
            self._cameras.publish(telemetry.frame, self._header(stamp_ns))

    def _header(self, stamp_ns: int) -> Header:
        header = Header(frame_id=self._ros.base_frame)
        header.stamp.sec, header.stamp.nanosec = divmod(stamp_ns, 10**9)
        return header

    def _now_ns(self) -> int:
        return int(self._node.get_clock().now().nanoseconds)

    def _deliver_answers(self) -> None:
        for answer, later in self._pending:
            if answer.refusal is not None:
                later.set_result(answer.refusal)
                self._node.executor.wake()
        self._pending = [pair for pair in self._pending if not pair[1].done()]

    def _report(self, telemetry: Telemetry, stamp_ns: int) -> None:
        facts = telemetry.armed, telemetry.landed, telemetry.control, tuple(telemetry.warnings)
        if self._count % _REPORT_EVERY == 0 or facts != self._reported:
            self._reported = facts
            state = VehicleState(
                armed=telemetry.armed,
                landed=telemetry.landed,
                control=_CONTROLS[telemetry.control],
                confirm_takeoff=self._is_real,
                warnings=list(telemetry.warnings),
            )
            self._state.publish(state)
            self._charge.header = self._header(stamp_ns)
            self._charge.percentage = float(telemetry.battery)
            self._battery.publish(self._charge)
        self._count += 1


def _slot(arguments: Arguments, namespace: str) -> SpawnSlot:
    names, name = arguments.call_signs, namespace.rpartition("/")[2]
    return (
        SpawnSlot(names.index(name), len(names), arguments.gazebo_partition)
        if name in names
        else SpawnSlot()
    )
