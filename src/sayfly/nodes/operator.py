"""A terminal's side of the ROS interface. It uses nothing that another client could not."""

import os
import posixpath
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import rclpy
from sayfly_msgs import msg
from sayfly_msgs.srv import Identify, Relate
from std_msgs.msg import Bool, String

from sayfly.bringup.network import radio_environment
from sayfly.dialogue.hearing import MICROPHONE
from sayfly.dialogue.order import Finished
from sayfly.language.interpretation import Interpretation
from sayfly.language.screening import carriable
from sayfly.nodes.context import ros_context
from sayfly.nodes.conversions import LATEST, finished_from, interpretation_from
from sayfly.nodes.fly_client import FlyClient, spinning
from sayfly.plan import Plan

_SETTLE_S = 0.6
"""For the commander to discover what the vehicle offers."""
_SILENCE_S = 2.0


class Operator:
    """The client that the prompt and scripts use to give orders and follow them."""

    def __init__(self, node: Any, check: Callable[[], None]) -> None:
        """`check` raises SayflyError once waiting has become pointless."""
        self._node, self.check = node, check
        self.fleet: dict[str, msg.State | None] = {}
        self.on_reply: Callable[[str], None] = lambda _: None
        self.on_result: Callable[[Interpretation], None] = lambda _: None
        self.listening: msg.Listening | None = None
        self.on_speech: Callable[[str], None] = lambda _: None
        self._key_sent: bool | None = None
        self._talk = node.create_publisher(Bool, "talk", 10)
        node.create_subscription(msg.Listening, "listening", self._on_listening, 1)
        node.create_subscription(msg.Heard, "heard", self._on_heard, 100)
        self._prefix = f"terminal-{uuid.uuid4().hex[:8]}"
        self._count = 0
        self._heard = node.create_publisher(msg.Heard, "heard", 100)
        self.client = FlyClient(node, self._prefix, check)
        self.client.on_state = self._on_state
        self._wait, self._follow = self.client.wait, self.client.follow
        node.create_subscription(String, "reply", lambda message: self.on_reply(message.data), 100)
        node.create_subscription(msg.Interpretation, "interpretation", self._on_interpretation, 100)

    @property
    def state(self) -> "msg.State | None":
        return self.client.state

    def wait_until_ready(self, odometry_timeout_s: float) -> None:
        self._wait(
            lambda: (
                self.state
                and self.client.action.server_is_ready()
                and self._heard.get_subscription_count() > 1  # One is our own.
            )
        )
        self._wait(lambda: self.state and self.state.phase != "no_odometry", odometry_timeout_s)
        time.sleep(_SETTLE_S)

    @property
    def is_out_of_touch(self) -> bool:
        return self.client.silence_s > _SILENCE_S

    def wait_until_listening(self) -> None:
        self._wait(lambda: self.listening and self._talk.get_subscription_count())

    def wait_for_knowledge(self, has_ended: Callable[[], bool], namespace: str = "") -> bool:
        """Whether it came."""
        clients = [
            self._node.create_client(kind, posixpath.join(namespace, name))
            for kind, name in ((Identify, "identify"), (Relate, "relate"))
        ]
        self._wait(lambda: has_ended() or all(client.service_is_ready() for client in clients))
        return not has_ended()

    def toggle_key(self) -> None:
        """From the last press, until the listener has shown that it saw that one."""
        if self.listening:
            pressed = self._key_sent
            self._key_sent = is_down = not (self.listening.keyed if pressed is None else pressed)
            self._talk.publish(Bool(data=is_down))

    def say(self, text: str) -> None:
        self._count += 1
        alternatives = [msg.Alternative(text=carriable(text))]
        heard = msg.Heard(source="terminal", alternatives=alternatives, sent_tick=self.client.tick)
        heard.id, heard.sender = f"{self._prefix}-{self._count}", self._prefix
        self._heard.publish(heard)

    def fly(self, order: str | Plan, confirm: bool = False) -> Finished:
        """Fly a line, or steps, to the end."""
        _, result = self.client.send(order, confirm=confirm)
        self._follow(result.done)
        return finished_from(result.result().result.outcome)

    def is_airborne(self) -> bool:
        """By a state that is newer than this call."""
        for _ in range(2):
            seen = self.state
            self._follow(lambda seen=seen: self.state is not seen)  # type: ignore[misc]
        return bool(self.state and self.state.airborne and self.state.engaged)

    def wait_until_landed(self) -> None:
        self._follow(lambda: not (self.state and self.state.failsafe))

    def _on_state(self, message: msg.State) -> None:
        for name in message.drones:
            if name not in self.fleet:
                self.fleet = self.fleet | {name: None}
                keep = partial(self._on_drone_state, name)
                self._node.create_subscription(msg.State, f"{name}/state", keep, LATEST)

    def _on_drone_state(self, name: str, message: msg.State) -> None:
        self.fleet[name] = message

    def _on_heard(self, message: msg.Heard) -> None:
        if message.source == MICROPHONE and message.alternatives:
            self.on_speech(message.alternatives[0].text)

    def _on_listening(self, message: msg.Listening) -> None:
        self.listening = message
        if message.keyed == self._key_sent:
            self._key_sent = None

    def _on_interpretation(self, message: msg.Interpretation) -> None:
        if message.id.startswith(self._prefix):
            self.on_result(interpretation_from(message))


@contextmanager
def operating(namespace: str, check: Callable[[], None]) -> Iterator[Operator]:
    os.environ.update(radio_environment())
    with ros_context():
        node = rclpy.create_node("terminal", namespace=f"/{namespace.strip('/')}")
        operator = Operator(node, check)
        with spinning(node, operator.client):
            yield operator
