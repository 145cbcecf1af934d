"""The ROS side of `sayfly.Drone`, in a context of its own so that it can live in any node."""

import json
import os
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import rclpy
from rclpy.signals import SignalHandlerOptions
from sensor_msgs.msg import CompressedImage
from std_srvs.srv import Trigger

from sayfly.bringup.network import confine_discovery, radio_environment
from sayfly.errors import SayflyError
from sayfly.nodes.fly_client import FlyClient, spinning

_NO_ODOMETRY_S = 5.0
_MATCHING_S = 0.3
"""For the commander to discover us in turn, or it would drop its first answer."""


class DroneLink:
    """Connects to the commander, or the dispatcher, of one namespace."""

    def __init__(self, namespace: str, sender: str, timeout_s: float) -> None:
        with ExitStack() as stack:
            with _as_sayfly_nodes_are():
                context = rclpy.Context()
                rclpy.init(args=[], context=context, signal_handler_options=SignalHandlerOptions.NO)
                stack.callback(context.try_shutdown)
                node = rclpy.create_node(
                    f"client_{uuid.uuid4().hex[:8]}",
                    namespace=namespace,
                    context=context,
                    start_parameter_services=False,
                )
            self._node, self.client = node, FlyClient(node, sender)
            stack.enter_context(spinning(node, self.client))
            self._wait_until_ready(timeout_s)
            self.close = stack.pop_all().close

    def atlas(self) -> dict[str, Any]:
        """A fleet's drones share their world, so the first one answers."""
        assert self.client.state
        name = "/".join([*self.client.state.drones[:1], "atlas"])
        service = self._node.create_client(Trigger, name)
        try:
            if not self.client.wait(service.service_is_ready, 10):
                raise SayflyError("The commander does not answer.")
            future = self.client.request(service.call_async, Trigger.Request())
            return dict(json.loads(self.client.answer(future).message))
        finally:
            self.client.request(self._node.destroy_client, service)

    @contextmanager
    def photos(self) -> Iterator[list[bytes]]:
        """Only meanwhile, since the commander makes a JPEG of each photo for a subscriber."""
        taken: list[bytes] = []
        subscription = self._node.create_subscription(
            CompressedImage, "photo", lambda message: taken.append(bytes(message.data)), 10
        )
        try:
            self.client.wait(lambda: False, _MATCHING_S)
            yield taken
        finally:
            self.client.request(self._node.destroy_subscription, subscription)

    def _wait_until_ready(self, timeout_s: float) -> None:
        client = self.client
        if not client.wait(lambda: client.state and client.action.server_is_ready(), timeout_s):
            domain = os.environ.get("ROS_DOMAIN_ID") or "0"
            raise SayflyError(
                f"No drone answers in namespace {self._node.get_namespace()} of ROS domain "
                f"{domain}. Start one, as with `sayfly fly --no-input`."
            )
        client.wait(lambda: client.state and client.state.phase != "no_odometry", _NO_ODOMETRY_S)
        client.wait(lambda: False, _MATCHING_S)


@contextmanager
def _as_sayfly_nodes_are() -> Iterator[None]:
    """ROS reads these variables as it starts. The user's own nodes must not inherit them."""
    before = dict(os.environ)
    confine_discovery()
    os.environ.update(radio_environment())
    try:
        yield
    finally:
        for name in os.environ.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)
