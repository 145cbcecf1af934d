"""The console: the drones of this namespace, in a browser."""

import array
import sys
import time
from collections.abc import Callable
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from nav_msgs.msg import Path
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sayfly_msgs import msg
from sensor_msgs.msg import CompressedImage
from std_msgs.msg import Empty, String
from std_srvs.srv import Trigger
from visualization_msgs.msg import MarkerArray

from sayfly.console.access import Access
from sayfly.console.hub import Hub
from sayfly.console.server import Server
from sayfly.console.uplink import Speech
from sayfly.errors import SayflyError
from sayfly.nodes.console_views import (
    answer_of,
    data_of,
    path_of,
    plan_of,
    scene_of,
    spot_of_photo,
    state_of,
)
from sayfly.nodes.conversions import LATCHED, LATEST, step_message
from sayfly.nodes.parameters import read_parameters
from sayfly.plan import Plan

_LOSSY = QoSProfile(depth=20, reliability=ReliabilityPolicy.BEST_EFFORT)
_ENDINGS = {"": msg.Talk.MORE, "released": msg.Talk.RELEASED, "cancelled": msg.Talk.CANCELLED}


class Console:
    """The node that links the console's server to the drones' topics."""

    def __init__(self, node: Node) -> None:
        self._node = node
        settings, _ = read_parameters(node, "none")
        access = Access(settings.console)
        self._heard = node.create_publisher(msg.Heard, "heard", 100)
        self._stop_all = node.create_publisher(Empty, "/stop_all", 10)
        self._talk = node.create_publisher(msg.Talk, "talk/audio", 300)
        self._stops: dict[str, Any] = {}
        self._hub = hub = Hub(settings, self)
        self._server = Server(hub, access, settings.console.port)
        chat, post = hub.chat, self._server.post
        node.create_subscription(msg.State, "state", self._on_state, LATEST)
        self._follow(String, "reply", lambda m: post(chat.replied, m.data))
        self._follow(msg.Heard, "heard", self._on_heard)
        self._follow(
            msg.Interpretation,
            "interpretation",
            lambda m: post(chat.understood, m.id, m.text, answer_of(m)),
        )
        self._follow(msg.Outcome, "outcome", lambda m: post(chat.ended, m.id, m.drone, m.outcome))
        self._follow(msg.Transcript, "talk/transcript", self._on_transcript)
        node.create_subscription(DiagnosticArray, "/diagnostics", self._on_diagnostics, _LOSSY)
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self._checking = node.create_timer(1, self._check, clock=steady)
        if not (access.is_local or access.tls):
            node.get_logger().warning(
                "The console has no TLS: the network can read its token, and browsers will "
                "refuse it their microphone. Set console.certificate."
            )
        print(f"Console: {access.link(self._server.port)}", file=sys.stderr, flush=True)

    def close(self, executor: Any) -> None:
        self._checking.cancel()
        self._server.close()
        deadline = time.monotonic() + 0.2
        while time.monotonic() < deadline:  # For the stop that ends an open move.
            executor.spin_once(timeout_sec=0.05)

    def order(self, id: str, sender: str, text: str, tick: int, plan: Plan) -> None:
        heard = msg.Heard(id=id, source="console", sender=sender, tick=tick, sent_tick=tick)
        heard.alternatives = [msg.Alternative(text=text)]
        heard.steps = [step_message(step) for step in plan]
        self._heard.publish(heard)

    def stop_all(self) -> None:
        self._stop_all.publish(Empty())

    def stop(self, drone: str) -> None:
        self._stops[drone].call_async(Trigger.Request())

    def speak(self, speech: Speech) -> None:
        self._talk.publish(
            msg.Talk(
                id=speech.id,
                sender=speech.sender,
                tick=speech.tick,
                sequence=speech.sequence,
                rate=speech.rate,
                samples=array.array("h", speech.pcm),
                ending=_ENDINGS[speech.ending],
            )
        )

    def has_listener(self) -> bool:
        return bool(self._talk.get_subscription_count())

    def _follow(self, kind: Any, topic: str, callback: Callable[[Any], None]) -> None:
        self._node.create_subscription(kind, topic, callback, 100)

    def _on_state(self, message: msg.State) -> None:
        names = list(message.drones) or [""]
        for name in names:
            if name not in self._stops:
                self._watch(name)
        self._server.post(self._hub.observe, message.tick, names)
        if names == [""]:
            self._show_state("", message)

    def _watch(self, name: str) -> None:
        node, post, picture = self._node, self._server.post, self._hub.picture
        inside = f"{name}/" if name else ""
        self._stops[name] = node.create_client(Trigger, f"{inside}stop")
        if name:
            node.create_subscription(
                msg.State, f"{inside}state", lambda m: self._show_state(name, m), LATEST
            )
        latched: list[tuple[Any, str, Callable[[Any], None]]] = [
            (Path, "plan", lambda m: post(picture.show, "path", name, path_of(m))),
            (Path, "proposed_plan", lambda m: post(picture.show, "proposed", name, path_of(m))),
            (MarkerArray, "markers", lambda m: post(picture.scene, name, scene_of(m))),
            (String, "console/agenda", lambda m: post(picture.agenda, name, data_of(m, dict))),
            (
                String,
                "console/missions",
                lambda m: post(picture.show, "missions", name, data_of(m, list)),
            ),
        ]
        for kind, topic, callback in latched:
            node.create_subscription(kind, f"{inside}{topic}", callback, LATCHED)
        node.create_subscription(
            CompressedImage, f"{inside}photo", lambda m: self._on_photo(name, m), 10
        )

    def _show_state(self, name: str, message: msg.State) -> None:
        self._server.post(self._hub.picture.state, name, state_of(message), plan_of(message))

    def _on_heard(self, message: msg.Heard) -> None:
        text = message.alternatives[0].text if message.alternatives else ""
        source = "button" if message.source == "console" and message.steps else message.source
        self._server.post(self._hub.chat.heard, message.id[:200], source, text)

    def _on_photo(self, name: str, message: CompressedImage) -> None:
        jpeg = bytes(message.data)
        self._server.post(self._hub.add_photo, name, jpeg, spot_of_photo(jpeg))

    def _on_transcript(self, message: msg.Transcript) -> None:
        transcript = {"text": message.text, "final": message.is_final, "missed": message.missed}
        self._server.post(self._server.transcribed, message.id, transcript)

    def _on_diagnostics(self, message: DiagnosticArray) -> None:
        root = self._node.get_namespace().rstrip("/")
        names = {f"{root}/{name}".rstrip("/") or "/": name for name in self._stops}
        for status in message.status:
            if status.hardware_id in names and status.name.endswith(": flight"):
                trouble = "" if status.level == DiagnosticStatus.OK else status.message[:1000]
                show = self._hub.picture.show
                self._server.post(show, "trouble", names[status.hardware_id], trouble)

    def _check(self) -> None:
        if not self._server.is_alive:
            raise SayflyError("The console's server has failed.")
