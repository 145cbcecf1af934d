"""The ground side's end of the link: a heartbeat out, and a warning when nothing comes back."""

import posixpath
import time
from typing import Any

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from sayfly_msgs import msg
from std_msgs.msg import Empty, String

from sayfly.nodes.conversions import LATEST
from sayfly.nodes.parameters import read_parameters

_PERIOD_S = 0.1


class Station:
    """The node that sends the operator's heartbeat from the ground side."""

    def __init__(self, node: Node) -> None:
        settings, arguments = read_parameters(node, "none")
        replies = node.create_publisher(String, "reply", 10)
        self._links = [
            _Link(node, drone, replies, settings.failsafe.link_timeout_s)
            for drone in arguments.call_signs or [""]
        ]
        node.create_timer(_PERIOD_S, self._beat, clock=Clock(clock_type=ClockType.STEADY_TIME))

    def close(self, _: Any) -> None:
        pass

    def _beat(self) -> None:
        for link in self._links:
            link.beat()


class _Link:
    def __init__(self, node: Node, drone: str, replies: Any, timeout_s: float) -> None:
        self._name, self._replies = drone.capitalize() or "the drone", replies
        self._timeout_s = timeout_s
        self._heard_at: float | None = None
        self._is_lost = False
        topic = posixpath.join(drone, "operator/heartbeat")
        # Reliable for any subscriber's sake. The commander's asks for nothing twice.
        self._heartbeat = node.create_publisher(Empty, topic, 1)
        topic = posixpath.join(drone, "state")
        node.create_subscription(msg.State, topic, self._on_state, LATEST, raw=True)

    def beat(self) -> None:
        silence = 0.0 if self._heard_at is None else time.monotonic() - self._heard_at
        if (silence > self._timeout_s) != self._is_lost:
            self._is_lost = not self._is_lost
            news = "have lost" if self._is_lost else "have regained"
            self._replies.publish(String(data=f"I {news} contact with {self._name}."))
        # An operator who hears nothing is not in control, even if the drone can still hear them.
        if not self._is_lost:
            self._heartbeat.publish(Empty())

    def _on_state(self, _: bytes) -> None:
        self._heard_at = time.monotonic()
