"""Sends goals to the `fly` action, and follows the drone's state."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from rclpy.action import ActionClient
from rclpy.executors import SingleThreadedExecutor
from sayfly_msgs import msg
from sayfly_msgs.action import Fly

from sayfly.errors import SayflyError
from sayfly.language.screening import carriable
from sayfly.nodes.conversions import LATEST, step_message
from sayfly.plan import Plan

_POLL_S = 0.02
_ANSWER_S = 10.0


class FlyClient:
    """Its methods block, so they are for any thread but the one that spins its node."""

    def __init__(self, node: Any, sender: str, check: Callable[[], None] = lambda: None) -> None:
        """`check` raises SayflyError once waiting has become pointless."""
        self._node, self._sender, self._check = node, sender, check
        self.state: msg.State | None = None
        self._state_at = 0.0
        self._ended_tick = -2
        self.on_state: Callable[[msg.State], None] = lambda _: None
        self.action = ActionClient(node, Fly, "fly")
        node.create_subscription(msg.State, "state", self._on_state, LATEST)

    @property
    def tick(self) -> int:
        return self.state.tick if self.state else 0

    @property
    def silence_s(self) -> float:
        return time.monotonic() - self._state_at

    def note_an_end(self) -> None:
        self._ended_tick = self.tick

    @property
    def has_fresh_state(self) -> bool:
        """From after the last order's end. The next state may have been sent before that."""
        return self.silence_s < 1 and self.tick not in (self._ended_tick, self._ended_tick + 1)

    def send(self, order: str | Plan, on_feedback: Any = None, **flags: bool) -> tuple[Any, Any]:
        """The handle of the goal, and the future of its result."""
        if isinstance(order, str):
            goal = Fly.Goal(text=carriable(order), **flags)
        else:
            goal = Fly.Goal(steps=[step_message(step) for step in order], **flags)
        goal.sent_tick, goal.sender = self.tick, self._sender
        handle = self.answer(self.request(self.action.send_goal_async, goal, on_feedback))
        return handle, self.request(handle.get_result_async)

    def request(self, send: Callable[..., Any], *arguments: Any) -> Any:
        """The future of its answer.

        rclpy's action client notes that future only after sending, and drops an answer that the
        executor takes in between. On the executor's own thread there is no such moment.
        """
        sending = self._node.executor.create_task(send, *arguments)
        self.wait(sending.done)
        return sending.result()

    def answer(self, future: Any) -> Any:
        """Of a request that takes the commander no time."""
        if not self.wait(future.done, _ANSWER_S):
            raise SayflyError("The commander does not answer.")
        return future.result()

    def wait(self, condition: Callable[[], Any], timeout_s: float | None = None) -> bool:
        """Whether it came true in time."""
        began = time.monotonic()
        while not condition():
            if timeout_s is not None and time.monotonic() - began > timeout_s:
                return False
            self._check()
            time.sleep(_POLL_S)
        return True

    def follow(self, condition: Callable[[], Any], timeout_s: float | None = None) -> bool:
        """As `wait`, for as long as the commander is heard from."""
        self.wait(lambda: condition() or self.silence_s > _ANSWER_S, timeout_s)
        if not condition() and self.silence_s > _ANSWER_S:
            raise SayflyError("The commander does not answer.")
        return bool(condition())

    def _on_state(self, message: msg.State) -> None:
        self.state, self._state_at = message, time.monotonic()
        self.on_state(message)


@contextmanager
def spinning(node: Any, client: FlyClient) -> Iterator[None]:
    """On a thread of its own. Both are destroyed at the end."""
    executor, ending = SingleThreadedExecutor(context=node.context), threading.Event()
    executor.add_node(node)

    def spin() -> None:
        while not ending.is_set():
            executor.spin_once(timeout_sec=0.1)

    thread = threading.Thread(target=spin, name="ros", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ending.set()
        thread.join()  # Leaving Python while it spins would abort the process.
        client.action.destroy()
        executor.shutdown()
        node.destroy_node()
