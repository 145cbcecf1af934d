"""Subscriptions that say who sent each message and when, and that keep up with a flood."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rclpy.node import Node
from rclpy.subscription import Subscription

from sayfly.dialogue.order_age import SendInfo

BACKLOG = 1000
"""Deep, so that a flood of utterances cannot push a "stop" out of the queue unread."""

_DRAIN_S = 0.008
_PROCESS_BYTES = 12
"""Of a publisher's id: the part that all publishers of one process share."""


def subscribe(
    node: Node, kind: Any, topic: str, qos: Any, callback: Callable[[Any, SendInfo], None]
) -> None:
    def receive(message: Any, info: Any) -> None:
        callback(message, _send_info(message, info))
        # A turn of the executor for each message would fall behind.
        deadline = time.monotonic() + _DRAIN_S
        while time.monotonic() < deadline:
            with subscription.handle:
                taken = subscription.handle.take_message(kind, False)
            if taken is None:
                return
            callback(taken[0], _send_info(*taken))

    gives_info = hasattr(Subscription, "CallbackType")  # Humble does not.
    subscription = node.create_subscription(
        kind, topic, receive if gives_info else lambda message: receive(message, {}), qos
    )


def _send_info(message: Any, info: Any) -> SendInfo:
    publisher = bytes((info.get("publisher_gid") or {}).get("data", b""))
    mark = SendInfo(publisher[:_PROCESS_BYTES].hex(), stamp=info.get("source_timestamp", 0) / 1e9)
    if not hasattr(message, "sent_tick"):
        return mark
    sender = message.sender[:200] or mark.sender or message.source[:200]
    return replace(mark, sender=sender, tick=message.tick, sent_tick=message.sent_tick)
