"""What the commander sends to a vehicle: velocities and service calls."""

from collections.abc import Collection
from typing import Any

from geometry_msgs.msg import Twist, TwistStamped
from rclpy.duration import Duration
from rclpy.node import Node
from std_srvs.srv import Trigger

from sayfly.flight.drone_state import Call
from sayfly.flight.problem import Problem
from sayfly.flight.shot import Shot
from sayfly.geometry import Velocity
from sayfly.nodes.camera import Camera
from sayfly.nodes.cdr import write_velocity
from sayfly.nodes.lab_link import LabLink
from sayfly.registry.action import Action
from sayfly.registry.endpoint import Values
from sayfly.settings import Settings

_ZERO = Velocity()


class VehicleLink:
    """Publishes `cmd_vel`, and calls the services of the vehicle and of a lab's actions."""

    def __init__(self, node: Node, settings: Settings, actions: Collection[Action]) -> None:
        self._node, self._ros = node, settings.ros
        self._type = TwistStamped if settings.ros.stamped_cmd_vel else Twist
        self._publisher = node.create_publisher(self._type, "cmd_vel", 10)
        self._is_streaming = False
        self.camera = Camera(node, settings.dialogue.photo_folder)
        services = {name: f"vehicle/{name}" for name in ("takeoff", "land", "hold", "engage")}
        services |= {a.name: a.service for a in actions if a.service and not a.endpoint}
        self.lab = LabLink(node, actions)
        self._clients = {
            name: node.create_client(Trigger, service) for name, service in services.items()
        }

    def steer(self, velocity: Velocity | None) -> None:
        """A stream that ends does so on a zero, since some vehicles keep their last velocity."""
        if velocity is not None or self._is_streaming:
            stamp = self._node.get_clock().now().nanoseconds, self._ros.base_frame
            is_stamped = self._type is TwistStamped
            self._publisher.publish(
                write_velocity(velocity or _ZERO, stamp if is_stamped else None)
            )
        self._is_streaming = velocity is not None

    def send(self, name: str, values: Values) -> Call | None:
        return self.lab.send(name, values)

    def take_photo(self, shot: Shot) -> Call | None:
        return self.camera.take_photo(shot)

    def call(self, name: str) -> Call | None:
        client = self._clients.get(name)
        if client is None or not client.service_is_ready():
            return None
        call = Call()

        def answered(future: Any) -> None:
            call.message, call.succeeded = future.result().message, future.result().success

        client.call_async(Trigger.Request()).add_done_callback(answered)
        return call

    def mismatch(self) -> Problem | None:
        """Whether all who listen on cmd_vel want the other type."""
        listeners = self._node.get_subscriptions_info_by_topic(self._publisher.topic_name)
        wanted = {info.topic_type.rpartition("/")[2] for info in listeners}
        ours = self._type.__name__
        other = "Twist" if self._ros.stamped_cmd_vel else "TwistStamped"
        if ours in wanted or other not in wanted:
            return None
        cure = f"Set ros.stamped_cmd_vel to {str(not self._ros.stamped_cmd_vel).lower()}"
        return Problem(
            "type_mismatch",
            detail=f"The vehicle takes {other} on cmd_vel, and I send {ours}. {cure}",
        )

    def close(self) -> None:
        self.steer(None)
        self.lab.close()
        self._publisher.wait_for_all_acked(Duration(seconds=1))
        self.camera.close()
