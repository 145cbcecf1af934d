"""A terminal's side of the ROS interface. It uses nothing that another client could not."""

import os
import posixpath
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import rclpy
from rclpy.action import ActionClient
from rclpy.executors import SingleThreadedExecutor
from sayfly_msgs import msg
from sayfly_msgs.action import Fly
from sayfly_msgs.srv import Identify, Relate
from std_msgs.msg import Bool, String

from sayfly.bringup.network import radio_environment
from sayfly.dialogue.hearing import MICROPHONE
from sayfly.dialogue.order import Finished
from sayfly.errors import SayflyError
from sayfly.language.interpretation import Interpretation
from sayfly.language.screening import carriable
from sayfly.nodes.context import ros_context
from sayfly.nodes.conversions import LATEST, finished_from, interpretation_from, step_message
from sayfly.plan import Plan

_POLL_S = 0.02
_SETTLE_S = 0.6
"""For the commander to discover what the vehicle offers."""
_ANSWER_S = 10.0
_SILENCE_S = 2.0


class Operator:
    """The client that the prompt and scripts use to give orders and follow them."""

    def __init__(self, node: Any, check: Callable[[], None]) -> None:
        """`check` raises SayflyError once waiting has become pointless."""
        self._node, self.check = node, check
        self.state: msg.State | None = None
        self.fleet: dict[str, msg.State | None] = {}
        self._state_at = 0.0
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
        self._action = ActionClient(node, Fly, "fly")
        node.create_subscription(msg.State, "state", self._on_state, LATEST)
        node.create_subscription(String, "reply", lambda message: self.on_reply(message.data), 100)
        node.create_subscription(msg.Interpretation, "interpretation", self._on_interpretation, 100)

    def wait_until_ready(self, odometry_timeout_s: float) -> None:
        self._wait(
            lambda: (
                self.state
                and self._action.server_is_ready()
                and self._heard.get_subscription_count() > 1  # One is our own.
            )
        )
        deadline = time.monotonic() + odometry_timeout_s
        self._wait(
            lambda: (
                (self.state and self.state.phase != "no_odometry") or time.monotonic() > deadline
            )
        )
        time.sleep(_SETTLE_S)

    @property
    def is_out_of_touch(self) -> bool:
        return time.monotonic() - self._state_at > _SILENCE_S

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
        heard = msg.Heard(source="terminal", alternatives=alternatives, sent_tick=self._tick)
        heard.id = f"{self._prefix}-{self._count}"
        self._heard.publish(heard)

    def fly(self, order: str | Plan, confirm: bool = False) -> Finished:
        """Fly a line, or steps, to the end."""
        if isinstance(order, str):
            goal = Fly.Goal(text=carriable(order), confirm=confirm)
        else:
            goal = Fly.Goal(steps=[step_message(step) for step in order], confirm=confirm)
        goal.sent_tick = self._tick
        accepted = self._request(self._action.send_goal_async, goal)
        deadline = time.monotonic() + _ANSWER_S
        self._wait(lambda: accepted.done() or time.monotonic() > deadline)
        if not accepted.done():
            raise SayflyError("The commander does not answer.")
        result = self._request(accepted.result().get_result_async)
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

    def close(self) -> None:
        self._action.destroy()

    def _request(self, send: Callable[..., Any], *arguments: Any) -> Any:
        """The future of its answer.

        rclpy's action client notes that future only after sending, and drops an answer that the
        executor takes in between. On the executor's own thread there is no such moment.
        """
        sending = self._node.executor.create_task(send, *arguments)
        self._wait(sending.done)
        return sending.result()

    def _wait(self, condition: Callable[[], Any]) -> None:
        while not condition():
            self.check()
            time.sleep(_POLL_S)

    def _follow(self, condition: Callable[[], Any]) -> None:
        self._wait(lambda: condition() or time.monotonic() - self._state_at > _ANSWER_S)
        if not condition():
            raise SayflyError("The commander does not answer.")

    @property
    def _tick(self) -> int:
        return self.state.tick if self.state else 0

    def _on_state(self, message: msg.State) -> None:
        self.state, self._state_at = message, time.monotonic()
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
        operator, executor = Operator(node, check), SingleThreadedExecutor()
        executor.add_node(node)
        ending = threading.Event()

        def spin() -> None:
            while not ending.is_set():
                executor.spin_once(timeout_sec=0.1)

        thread = threading.Thread(target=spin, name="ros")
        thread.start()
        try:
            yield operator
        finally:
            ending.set()
            thread.join()  # Leaving Python while it spins would abort the process.
            operator.close()
            executor.shutdown()
            node.destroy_node()
