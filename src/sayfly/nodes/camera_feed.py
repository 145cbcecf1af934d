"""One camera's topics, and the wait for a frame that was taken after it was asked for."""

import struct
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import Image
from std_msgs.msg import Empty

from sayfly.flight.drone_state import Call
from sayfly.geometry import Look

CAMERAS: dict[Look, str] = {"ahead": "camera", "down": "camera/down"}
"""The namespace of each camera's `image` and `trigger`."""
PATIENCE_S = 10.0

_SAME_CLOCK_S = 5.0
"""A stamp that is further than this from our time is of another clock, or of none."""
_TRIGGER_EVERY_S = 0.5


@dataclass
class _Request:
    call: Call
    on_frame: Callable[[bytes], None]
    asked_ns: int
    deadline: float
    first_stamp_ns: int | None = None
    """Of the first frame that came after it."""

    def is_met_by(self, stamp_ns: int, now_ns: int) -> bool:
        if stamp_ns and abs(now_ns - stamp_ns) < _SAME_CLOCK_S * 1e9:
            return stamp_ns >= self.asked_ns
        # The first may have been on its way already, and a frozen camera repeats its stamp.
        if self.first_stamp_ns is None:
            self.first_stamp_ns = stamp_ns
            return False
        return not stamp_ns or stamp_ns != self.first_stamp_ns


class CameraFeed:
    """Hands each request the next fresh frame, and fails it if none comes."""

    def __init__(self, node: Node, look: Look) -> None:
        self._node = node
        self._requests: list[_Request] = []
        self._lock = threading.Lock()
        self._has_sent = False
        # Raw, so that no frame is decoded on the control loop's thread.
        qos = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
        images = f"{CAMERAS[look]}/image"
        self.topic = node.create_subscription(
            Image, images, self._on_frame, qos, raw=True
        ).topic_name
        self._trigger = node.create_publisher(Empty, f"{CAMERAS[look]}/trigger", 1)
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        node.create_timer(_TRIGGER_EVERY_S, self._ask_again, clock=steady)

    @property
    def exists(self) -> bool:
        return self._has_sent or bool(self._node.count_publishers(self.topic))

    def ask(self, call: Call, on_frame: Callable[[bytes], None]) -> None:
        """`on_frame` is given a serialised `Image`. If it never is, the call fails."""
        now_ns, deadline = self._node.get_clock().now().nanoseconds, time.monotonic() + PATIENCE_S
        with self._lock:
            self._requests.append(_Request(call, on_frame, now_ns, deadline))
        self._trigger.publish(Empty())

    def _on_frame(self, frame: bytes) -> None:
        self._has_sent = True
        if self._requests:
            stamp_ns, now_ns = _stamp_ns(frame), self._node.get_clock().now().nanoseconds
            for request in self._take(lambda request: request.is_met_by(stamp_ns, now_ns)):
                request.on_frame(frame)

    def _ask_again(self) -> None:
        """A trigger or its frame may be lost."""
        for request in self._take(lambda request: time.monotonic() > request.deadline):
            request.call.message = f"no new frame came on {self.topic} in {PATIENCE_S:g} s"
            request.call.succeeded = False
        if self._requests:
            self._trigger.publish(Empty())

    def _take(self, is_due: Callable[[_Request], bool]) -> list[_Request]:
        """Also forgets those whose step has ended, so that no photo is taken after a stop."""
        due: list[_Request] = []
        with self._lock:
            requests, self._requests = self._requests, []
            for request in requests:
                if request.call.is_wanted:
                    (due if is_due(request) else self._requests).append(request)
        return due


def _stamp_ns(frame: bytes) -> int:
    """The stamp opens the message, after the four bytes that give CDR's byte order."""
    seconds, nanoseconds = struct.unpack_from("<iI" if frame[1] & 1 else ">iI", frame, 4)
    return int(seconds * 10**9 + nanoseconds)
