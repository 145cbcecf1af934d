"""A node that waits on as little as it can, since rclpy builds its wait set anew at every turn."""

from importlib import import_module, util
from typing import Any

from rclpy.node import Node
from rclpy.qos import ReliabilityPolicy

_events = import_module(
    "rclpy.event_handler" if util.find_spec("rclpy.event_handler") else "rclpy.qos_event"  # Humble.
)


class LeanNode(Node):  # type: ignore[misc]
    """It keeps the warning of a QoS mismatch only where nobody else would give it."""

    def create_publisher(self, *arguments: Any, **options: Any) -> Any:
        options["event_callbacks"] = _events.PublisherEventCallbacks(use_default_callbacks=False)
        return super().create_publisher(*arguments, **options)

    def create_subscription(
        self, kind: Any, topic: str, callback: Any, qos_profile: Any, **options: Any
    ) -> Any:
        if getattr(qos_profile, "reliability", None) == ReliabilityPolicy.BEST_EFFORT:
            options["event_callbacks"] = _events.SubscriptionEventCallbacks(
                use_default_callbacks=False
            )
        return super().create_subscription(kind, topic, callback, qos_profile, **options)
