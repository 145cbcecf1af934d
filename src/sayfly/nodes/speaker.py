"""The speaker: replies, said aloud."""

import array
import re
import threading
import time
from collections import deque
from typing import Any

from rclpy.node import Node
from sayfly_msgs import msg
from std_msgs.msg import String

from sayfly.errors import SayflyError
from sayfly.nodes.parameters import read_parameters
from sayfly.speech.audio import to_pcm
from sayfly.speech.loudspeaker import play
from sayfly.speech.synthesis import synthesise
from sayfly.speech.wording import for_the_segmenter

_STALE_S = 6.0
_MAX_WAITING = 3
_VOLUME = 0.6
_HOVERING = re.compile(r"(\w+: )?Hovering\.")


class Speaker:
    """The node that says each reply through a loudspeaker."""

    def __init__(self, node: Node) -> None:
        self._node, self._settings = node, read_parameters(node, "none")[0].speech
        self._waiting: deque[tuple[str, float]] = deque(maxlen=_MAX_WAITING)
        self._voice_at = self._hushed_at = 0.0
        self._problem = ""
        self._ending = threading.Event()
        # Not in the namespace: every drone in the room must know this voice for what it is.
        self._speaking = node.create_publisher(msg.Speaking, "/speaking", 10)
        node.create_subscription(String, "reply", self._on_reply, 100)
        node.create_subscription(msg.Listening, "listening", self._on_listening, 1)
        self._thread = threading.Thread(target=self._speak)
        self._thread.start()

    def close(self, _: Any) -> None:
        self._ending.set()
        self._thread.join()

    def _on_reply(self, message: String) -> None:
        if _HOVERING.match(message.data):  # What was being read back no longer holds.
            self._waiting.clear()
            self._hushed_at = time.monotonic()
        if self._settings.replies and (text := for_the_segmenter(message.data)):
            self._waiting.append((text, time.monotonic()))

    def _on_listening(self, message: msg.Listening) -> None:
        if message.speech or message.keyed:
            self._voice_at = time.monotonic()

    def _speak(self) -> None:
        while not self._ending.wait(0.03):
            if time.monotonic() - self._voice_at < 0.15 or not self._is_known_to_listeners():
                continue
            try:
                text, at = self._waiting.popleft()
                if time.monotonic() - at < _STALE_S:
                    self._say(text, at)
                    self._problem = ""
            except IndexError:
                pass
            except SayflyError as error:
                if str(error) != self._problem:
                    self._node.get_logger().warning(f"Replying in text only. {error}")
                self._problem = str(error)

    def _is_known_to_listeners(self) -> bool:
        return not self._waiting or (
            self._speaking.get_subscription_count() >= self._node.count_publishers("listening")
        )

    def _say(self, text: str, at: float) -> None:
        samples = _VOLUME * synthesise(text, self._settings.voice)
        name = self._node.get_fully_qualified_name()
        message = msg.Speaking(speaker=name, text=text, samples=array.array("h", to_pcm(samples)))
        play(
            samples,
            self._settings.loudspeaker,
            lambda: self._speaking.publish(message),
            lambda: self._hushed_at <= at and not self._ending.is_set(),
        )
        self._speaking.publish(msg.Speaking(speaker=name))
