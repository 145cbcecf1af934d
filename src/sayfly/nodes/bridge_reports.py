"""What the bridge to an autopilot has to say, on `reply` and `/diagnostics`."""

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rclpy.clock import Clock
from rclpy.node import Node
from std_msgs.msg import String

from sayfly.vehicles.mavlink.bridge import MavlinkVehicle


class BridgeReports:
    """Publishes the autopilot's warnings and the state of the link."""

    def __init__(self, node: Node, vehicle: MavlinkVehicle, clock: Clock) -> None:
        self._node, self._vehicle = node, vehicle
        self._replies = node.create_publisher(String, "reply", 100)
        self._diagnostics = node.create_publisher(DiagnosticArray, "/diagnostics", 1)
        node.create_timer(0.1, self._speak, clock=clock)
        node.create_timer(0.5, self._diagnose, clock=clock)

    def _speak(self) -> None:
        for text in self._vehicle.take_notices():
            self._replies.publish(String(data=text))
            self._node.get_logger().warning(text)

    def _diagnose(self) -> None:
        fault, warnings = self._vehicle.fault, self._vehicle.warnings
        level = DiagnosticStatus.WARN if warnings else DiagnosticStatus.OK
        status = DiagnosticStatus(
            level=DiagnosticStatus.ERROR if fault else level,
            name=f"{self._node.get_fully_qualified_name()}: autopilot",
            hardware_id=self._node.get_namespace(),
            message=" ".join([fault, *warnings]).strip() or "ready",
            values=[KeyValue(key=key, value=value) for key, value in self._vehicle.details.items()],
        )
        array = DiagnosticArray(status=[status])
        array.header.stamp = self._node.get_clock().now().to_msg()
        self._diagnostics.publish(array)
