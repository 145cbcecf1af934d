"""The commander: words in, velocities out."""

import gc
import itertools
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from nav_msgs.msg import Odometry
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sayfly_msgs import msg
from sensor_msgs.msg import BatteryState
from std_msgs.msg import Empty, String
from std_srvs.srv import SetBool, Trigger

from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.desk import Desk, Hooks
from sayfly.dialogue.flight_log.recorder import Recorder
from sayfly.dialogue.hearing import order_of
from sayfly.dialogue.microphone_watch import MicrophoneWatch
from sayfly.dialogue.order import Order, PlaceChanged, Reply, Understood
from sayfly.dialogue.understanding import Understanding
from sayfly.dialogue.wording import say_problem
from sayfly.errors import printable
from sayfly.flight.craft import Control
from sayfly.flight.problem import Problem, RefusalError
from sayfly.language.assembly import HANDOVERS
from sayfly.language.interpreter import Interpreter
from sayfly.nodes.conversions import interpretation_message, outcome_message, pose_from
from sayfly.nodes.displays import TICKS_PER_SECOND, Displays
from sayfly.nodes.fly_action import FlyAction
from sayfly.nodes.knowledge_link import KnowledgeLink
from sayfly.nodes.parameters import read_parameters
from sayfly.nodes.surroundings import Surroundings
from sayfly.nodes.vehicle_link import VehicleLink
from sayfly.settings import load_settings

_PERIOD_S = 0.02
_LATEST = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
"""It matches reliable and best-effort publishers alike."""
_BACKLOG = 1000
"""Deep, so that a flood of utterances cannot push a "stop" out of the queue unread."""
_CONTROLS: dict[int, Control] = {0: "commander", 1: "pilot", 2: "failsafe"}


class Commander:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._settings, arguments = read_parameters(node, "none")
        if arguments.vehicle == "none" and (fence := self._settings.fence) == load_settings().fence:
            node.get_logger().warning(
                f"No fence is set, so the default holds: {fence.radius_m:g} m around, "
                f"{fence.floor_m:g} to {fence.ceiling_m:g} m up."
            )
        self._interpreter = Interpreter(self._settings)
        # What loads lazily, such as the dictionary, must not do so in flight.
        self._interpreter.interpret("go forwrad, then land")
        self._link = VehicleLink(node, self._settings, self._interpreter.lab_actions)
        self._conversation = Conversation(self._settings, self._link)
        self._pilot = self._conversation.pilot
        self._surroundings = Surroundings(
            node, self._conversation, self._settings, arguments, self._say
        )
        self._microphone = MicrophoneWatch(self._conversation)
        self._displays = Displays(node, self._conversation, self._settings)
        self._stop_tick = self._displays.tick
        self._numbers = itertools.count(1)
        self._replies = node.create_publisher(String, "reply", 100)
        self._interpretations = node.create_publisher(msg.Interpretation, "interpretation", 100)
        self._outcomes = node.create_publisher(msg.Outcome, "outcome", 100)
        knowledge = KnowledgeLink(node, self._settings.knowledge.timeout_s)
        understanding = Understanding(self._interpreter, self._settings.dialogue, knowledge)
        hooks = Hooks(self._now, self._advance, self._note_stop)
        self._desk = Desk(self._conversation, understanding, self._settings.dialogue, hooks)
        self._recorder = Recorder(
            self._settings, self._conversation, node.get_namespace(), arguments.vehicle, self._say
        )
        self._action = FlyAction(node, self._desk, self._cancel)
        self._listen()
        gc.freeze()  # A full collection over the phrases would be a gap in the stream.
        sys.setswitchinterval(0.001)
        node.get_logger().info(f"Ready. The encoder runs on {self._interpreter.backend}.")

    def close(self, executor: Any) -> None:
        with self._desk.lock:
            self._desk.close()
            # An autopilot can finish a failsafe's landing, so that one is not called off.
            self._conversation.brake(self._now())
            self._pilot.abandon(self._now())
            self._advance()
        self._link.close()
        deadline = time.monotonic() + 0.3
        while time.monotonic() < deadline:  # For the results of goals, and the call to `hold`.
            executor.spin_once(timeout_sec=0.05)
        self._action.close()
        self._desk.join()
        self._surroundings.close()
        self._recorder.close()

    def _listen(self) -> None:
        node, locked = self._node, self._locked
        node.create_subscription(String, "utterance", self._on_utterance, _BACKLOG)
        node.create_subscription(msg.Heard, "heard", self._on_heard, _BACKLOG)
        node.create_subscription(Odometry, "odom", locked(self._on_odometry), _LATEST)
        node.create_subscription(
            msg.VehicleState, "vehicle/state", locked(self._on_vehicle), _LATEST
        )
        node.create_subscription(msg.Listening, "listening", locked(self._on_listening), _LATEST)
        # Reliable, since a message that is lost would be an object that is never avoided.
        node.create_subscription(msg.Objects, "objects", locked(self._on_objects), 50)
        failsafes = self._conversation.failsafes
        node.create_subscription(
            BatteryState,
            "battery",
            locked(lambda m: failsafes.observe_battery(m.percentage)),
            _LATEST,
        )
        node.create_subscription(
            Empty,
            "operator/heartbeat",
            locked(lambda _: failsafes.observe_heartbeat(self._now())),
            _LATEST,
        )
        node.create_subscription(Empty, "/stop_all", lambda _: self._stop(), 10)
        node.create_service(Trigger, "stop", self._on_stop)
        node.create_service(SetBool, "engage", locked(self._on_engage))
        node.create_timer(_PERIOD_S, locked(self._advance))
        # These go on while a simulator's clock is paused.
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        node.create_timer(1 / TICKS_PER_SECOND, locked(self._show), clock=steady)
        node.create_timer(0.5, locked(self._check_health), clock=steady)

    def _locked(self, callback: Callable[..., Any]) -> Callable[..., Any]:
        def guarded(*arguments: Any) -> Any:
            with self._desk.lock:
                return callback(*arguments)

        return guarded

    def _now(self) -> float:
        return float(self._node.get_clock().now().nanoseconds) / 1e9

    def _advance(self) -> None:
        self._link.send(self._conversation.tick(self._now()))
        for message in self._conversation.take_messages():
            self._recorder.note(message)
            if isinstance(message, Reply):
                self._replies.publish(String(data=message.text))
                self._node.get_logger().info(printable(message.text))
            elif isinstance(message, Understood):
                self._interpretations.publish(
                    interpretation_message(message.order.label, message.result)
                )
            elif isinstance(message, PlaceChanged):
                self._surroundings.store(message)
            else:
                self._outcomes.publish(outcome_message(message))
                self._action.finish(message)

    def _say(self, text: str) -> None:
        with self._desk.lock:
            self._conversation.say(text)

    def _show(self) -> None:
        self._displays.show_state(self._now())
        self._displays.show_course()
        self._recorder.track(self._now())
        self._action.report(self._pilot.job)

    def _check_health(self) -> None:
        self._microphone.check(time.monotonic(), self._now())
        defect, self._pilot.defect = self._pilot.defect, self._link.mismatch()
        if self._pilot.defect and not defect:
            self._node.get_logger().warning(say_problem(self._pilot.defect, imperial=False))
        self._displays.show_health(self._now(), self._interpreter.backend)

    def _on_utterance(self, message: String) -> None:
        self._desk.submit(Order(f"utterance-{next(self._numbers)}", message.data))

    def _on_heard(self, message: msg.Heard) -> None:
        id = f"heard-{next(self._numbers)}"
        order = order_of(id, message.alternatives, message.source, self._settings)
        order = replace(order, given_id=message.id[:200])
        self._recorder.hear(order, message.source, message.alternatives)
        with self._desk.lock:
            age_s = (self._displays.tick - message.tick) / TICKS_PER_SECOND
            if message.tick and message.tick < self._stop_tick:
                order = replace(order, veto="before_stop")
            elif message.tick and not 0 <= age_s <= self._settings.dialogue.max_heard_age_s:
                order = replace(order, veto="too_late")
            self._desk.submit(order)

    def _on_objects(self, message: msg.Objects) -> None:
        self._surroundings.observe_objects(message, self._now())

    def _on_listening(self, message: msg.Listening) -> None:
        self._microphone.observe(bool(message.microphone), time.monotonic(), self._now())

    def _on_odometry(self, message: Odometry) -> None:
        self._displays.frame = message.header.frame_id or self._displays.frame
        self._surroundings.observe_frame(self._displays.frame)
        self._pilot.craft.tracker.observe(pose_from(message.pose.pose), self._now())

    def _on_vehicle(self, message: msg.VehicleState) -> None:
        control = _CONTROLS.get(message.control, "failsafe")
        if control != "commander" and self._pilot.engaged:
            self._conversation.say(say_problem(Problem(control), imperial=False))
        self._pilot.observe_vehicle(message.landed, control, self._now())

    def _on_stop(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        with self._desk.lock:
            response.success = self._conversation.failsafes.can_be_stopped
            response.message = (
                "" if response.success else "A landing on a critical battery cannot be stopped."
            )
            self._stop()
        return response

    def _on_engage(self, request: SetBool.Request, response: SetBool.Response) -> SetBool.Response:
        try:
            self._conversation.set_engaged(request.data, self._now())
            response.success = True
            response.message = HANDOVERS["engage" if request.data else "release"]
        except RefusalError as error:
            response.message = say_problem(error.problem, imperial=False)
        self._conversation.say(response.message)
        self._advance()
        return response

    def _stop(self) -> None:
        self._desk.submit(Order(f"stop-{next(self._numbers)}", "stop"))

    def _note_stop(self) -> None:
        self._displays.tick += 1
        self._stop_tick = self._displays.tick

    def _cancel(self, id: str) -> None:
        with self._desk.lock:
            self._desk.withdraw(lambda order: order.id == id, "cancelled")
            self._pilot.cancel(id, self._now())
            self._advance()
