"""One drone of a fleet, as the dispatcher sees it."""

import time
from collections import deque
from collections.abc import Callable
from typing import Any

from rclpy.action import ActionClient
from rclpy.node import Node
from rclpy.task import Future
from sayfly_msgs import msg
from sayfly_msgs.action import Fly
from std_msgs.msg import String

from sayfly.dialogue.order_age import UNKNOWN_TICK, SendInfo
from sayfly.nodes.conversions import LATEST
from sayfly.nodes.inbox import BACKLOG

_SILENCE_S, _GIVEN_UP_S = 2.0, 8.0


class FleetClient:
    """Sends orders to one drone of a fleet, and relays its replies under its call sign."""

    def __init__(self, node: Node, name: str, relay: Callable[[Any], None]) -> None:
        self._node, self.name = node, name
        self.state: msg.State | None = None
        self._state_at = 0.0
        self._ticks: deque[tuple[int, int]] = deque(maxlen=1200)
        """The fleet's, each with the last of this drone's that had been seen by then."""
        self._awaited: list[Future] = []
        self._heard = node.create_publisher(msg.Heard, f"{name}/heard", BACKLOG)
        self.listening = node.create_publisher(msg.Listening, f"{name}/listening", 1)
        self.action = ActionClient(node, Fly, f"{name}/fly")
        node.create_subscription(msg.State, f"{name}/state", self._on_state, LATEST)
        for kind, topic in ((msg.Interpretation, "interpretation"), (msg.Outcome, "outcome")):
            node.create_subscription(kind, f"{name}/{topic}", lambda m: relay(self.signed(m)), 100)
        node.create_subscription(
            String, f"{name}/reply", lambda m: relay(String(data=self.sign(m.data))), 100
        )

    @property
    def is_in_touch(self) -> bool:
        return bool(self.state) and time.monotonic() - self._state_at < _SILENCE_S

    @property
    def is_ready(self) -> bool:
        is_flyable = self.is_in_touch and self.state and self.state.phase != "no_odometry"
        return bool(
            is_flyable and self._heard.get_subscription_count() and self.action.server_is_ready()
        )

    def note_tick(self, fleet_tick: int) -> None:
        self._ticks.append((fleet_tick, self.state.tick if self.state else UNKNOWN_TICK))
        if time.monotonic() - self._state_at > _GIVEN_UP_S:
            for future in self._awaited:
                if not future.done():
                    future.set_result(None)
                    self._node.executor.wake()

    async def answer(self, future: Future) -> Any:
        """None if the drone falls silent first."""
        self._awaited.append(future)
        try:
            return await future
        finally:
            self._awaited.remove(future)

    def tick_at(self, fleet_tick: int) -> int:
        """So that the drone's own commander judges an order's age, over both hops."""
        known = (own for tick, own in reversed(self._ticks) if tick == fleet_tick)
        return next(known, UNKNOWN_TICK) if fleet_tick else 0

    def sent_tick(self, fleet_tick: int) -> int:
        return self.tick_at(fleet_tick) or (self.state.tick if self.state else UNKNOWN_TICK)

    def send(self, heard: msg.Heard, mark: SendInfo) -> None:
        heard.tick, heard.sent_tick = self.tick_at(mark.tick), self.sent_tick(mark.sent_tick)
        heard.sender = mark.sender
        self._heard.publish(heard)

    def sign(self, text: str) -> str:
        return text and f"{self.name.capitalize()}: {text}"

    def signed(self, message: Any) -> Any:
        message.drone, message.reply = self.name, self.sign(message.reply)
        return message

    def _on_state(self, message: msg.State) -> None:
        self.state, self._state_at = message, time.monotonic()
