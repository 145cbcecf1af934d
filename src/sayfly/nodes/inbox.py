"""Subscriptions that say who sent each message and when, and that keep up with a flood."""

import time
from collections.abc import Callable
from typing import Any

from rclpy.node import Node
from rclpy.subscription import Subscription

from sayfly.dialogue.order_age import SendInfo

BACKLOG = 1000
"""Deep, so that a flood of utterances cannot push a "stop" out of the queue unread."""

_GIVES_INFO = hasattr(Subscription, "CallbackType")
"""Whether a callback is told when its message was sent. On Humble it is not."""
_DRAIN_S = 0.008
_PROCESS_BYTES = 12
"""Of a publisher's id: the part that all publishers of one process share."""


def subscribe(
    node: Node, kind: Any, topic: str, qos: Any, callback: Callable[[Any, SendInfo], None]
) -> None:
    def receive(message: Any, info: Any) -> None:
        callback(message, _send_info(message, info, topic))
        # A turn of the executor for each message would fall behind.
        deadline = time.monotonic() + _DRAIN_S
        while time.monotonic() < deadline:
            with subscription.handle:
                taken = subscription.handle.take_message(kind, False)
            if taken is None:
                return
            # Humble has a time for these but not for the first of a batch. With times for only
            # some orders and heartbeats, a late order would be compared with nothing, and pass.
            callback(taken[0], _send_info(taken[0], taken[1] if _GIVES_INFO else {}, topic))

    subscription = node.create_subscription(
        kind, topic, receive if _GIVES_INFO else lambda message: receive(message, {}), qos
    )


def _send_info(message: Any, info: Any, topic: str) -> SendInfo:
    """Humble and Jazzy name no publisher. There, a topic's unnamed senders count as one."""
    process = bytes((info.get("publisher_gid") or {}).get("data", b""))[:_PROCESS_BYTES].hex()
    stamp = info.get("source_timestamp", 0) / 1e9
    if not hasattr(message, "sent_tick"):
        return SendInfo(process or topic, stamp=stamp)
    sender = message.sender[:200] or process or message.source[:200] or topic
    return SendInfo(sender, message.tick, message.sent_tick, stamp)
