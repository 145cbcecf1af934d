"""A client that times a drone's reactions. It has one thread, so it adds no hand-over."""

import array
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from geometry_msgs.msg import TwistStamped
from rclpy.executors import SingleThreadedExecutor
from sayfly_msgs import msg
from std_msgs.msg import String

from sayfly.errors import SayflyError
from sayfly.nodes.conversions import LATEST
from sayfly.nodes.lean_node import LeanNode
from sayfly.speech.audio import RATE, Samples, to_pcm

_PIECE = RATE // 25


class Stopwatch:
    """Sends orders, and measures the time until the velocity changes."""

    def __init__(self, node: LeanNode, check: Callable[[], None]) -> None:
        self._check, self._executor = check, SingleThreadedExecutor()
        self._executor.add_node(node)
        self.state: msg.State | None = None
        self.arrivals: list[tuple[float, bool]] = []
        """Of velocities: when, and whether it was zero."""
        self._utterance = node.create_publisher(String, "utterance", 10)
        self._talk = node.create_publisher(msg.Talk, "talk/audio", 300)
        node.create_subscription(TwistStamped, "cmd_vel", self._on_twist, 100)
        node.create_subscription(msg.State, "state", self._on_state, LATEST)

    def until(self, condition: Callable[[], object], seconds: float = 600) -> bool:
        deadline = time.perf_counter() + seconds
        while not condition():
            if (left := deadline - time.perf_counter()) <= 0:
                return False
            self._executor.spin_once(timeout_sec=min(left, 0.02))
        return True

    def rest(self, seconds: float) -> None:
        self._check()
        self.until(lambda: False, seconds)

    def wait_for(self, phase: str, with_listener: bool = False) -> None:
        needed = [self._utterance, *[self._talk] * with_listener]
        for _ in range(600):
            self._check()
            if self.until(
                lambda: self._is_in(phase) and all(p.get_subscription_count() for p in needed), 1
            ):
                return
        raise SayflyError(f"The drone is still not {phase}.")

    def say(self, text: str) -> None:
        self._utterance.publish(String(data=text))

    def reaction_ms(self, text: str, to_zero: bool) -> float | None:
        """None if the velocity did not change so."""
        self.arrivals.clear()
        began = time.perf_counter()
        self.say(text)
        return self._since(began, to_zero, 1)

    def spoken_reaction_ms(self, clip: Samples, id: str) -> float | None:
        """From the end of a clip that is sent as it would be spoken, under a talk key."""
        tick, began = self.state.tick if self.state else 0, time.perf_counter()
        for sequence, start in enumerate(range(0, len(clip), _PIECE)):
            self.rest(began + (start + _PIECE) / RATE - time.perf_counter())
            piece = msg.Talk(id=id, tick=tick, sequence=sequence, rate=RATE)
            piece.samples = array.array("h", to_pcm(clip[start : start + _PIECE]))
            piece.ending = msg.Talk.MORE if start + _PIECE < len(clip) else msg.Talk.RELEASED
            self._talk.publish(piece)
        return self._since(time.perf_counter(), False, 3)

    def _since(self, began: float, to_zero: bool, patience_s: float) -> float | None:
        def changes() -> list[float]:
            return [at for at, is_zero in self.arrivals[-5:] if at > began and is_zero == to_zero]

        return 1000 * (changes()[0] - began) if self.until(changes, patience_s) else None

    def _is_in(self, phase: str) -> bool:
        return bool(self.state and self.state.phase == phase)

    def _on_twist(self, message: TwistStamped) -> None:
        linear, turn = message.twist.linear, message.twist.angular.z
        is_zero = max(map(abs, (linear.x, linear.y, linear.z, turn))) < 0.01
        self.arrivals.append((time.perf_counter(), is_zero))

    def _on_state(self, message: msg.State) -> None:
        self.state = message


@contextmanager
def timing(namespace: str, check: Callable[[], None]) -> Iterator[Stopwatch]:
    node = LeanNode("stopwatch", namespace=namespace, start_parameter_services=False)
    try:
        yield Stopwatch(node, check)
    finally:
        node.destroy_node()
