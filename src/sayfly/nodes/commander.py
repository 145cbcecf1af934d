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
from sayfly_msgs import msg
from sensor_msgs.msg import BatteryState, NavSatFix
from std_msgs.msg import Empty, String
from std_srvs.srv import SetBool, Trigger

from sayfly.dialogue.agents import as_allowed
from sayfly.dialogue.clock_watch import ClockWatch
from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.hearing import order_of, without_call_sign
from sayfly.dialogue.home_keeper import HomeKeeper
from sayfly.dialogue.microphone_watch import MicrophoneWatch
from sayfly.dialogue.order import Finished, Order, Reply, Understood
from sayfly.dialogue.order_age import TICKS_PER_SECOND, OrderAge, SendInfo
from sayfly.dialogue.order_queue import Hooks, OrderQueue
from sayfly.dialogue.understanding import Understanding
from sayfly.dialogue.wording import say_problem
from sayfly.errors import SayflyError, printable
from sayfly.flight.drone_state import Control
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight_log.recorder import Recorder
from sayfly.geometry import Velocity
from sayfly.language.interpreter import Interpreter
from sayfly.language.reflex import demands_stop
from sayfly.language.screening import MAX_CHARACTERS
from sayfly.nodes.beacons import Beacons
from sayfly.nodes.cdr import read_odometry
from sayfly.nodes.conversions import LATEST, interpretation_message, outcome_message, plan_from
from sayfly.nodes.displays import Displays
from sayfly.nodes.fly_action import FlyAction
from sayfly.nodes.gps import pass_on_fix
from sayfly.nodes.inbox import BACKLOG, subscribe
from sayfly.nodes.knowledge_link import KnowledgeLink
from sayfly.nodes.parameters import read_parameters
from sayfly.nodes.surroundings import Surroundings
from sayfly.nodes.vehicle_link import VehicleLink
from sayfly.registry.action import installed_actions
from sayfly.registry.vehicle import vehicle_or_outsiders
from sayfly.settings import load_settings
from sayfly.speech.addressing import FleetSigns
from sayfly.world.home_record import HomeRecord

_PERIOD_S = 0.02
_ZERO_S = 0.001
"""About what one commander needs to hear a stop and send its zero."""
_CONTROLS: dict[int, Control] = {0: "commander", 1: "pilot", 2: "failsafe"}


class Commander:
    """The node that takes orders and odometry, and publishes velocities and replies."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._settings, arguments = read_parameters(node, "none", flies=True)
        vehicle = vehicle_or_outsiders(arguments.vehicle)
        self._is_real = vehicle.is_real
        self._signs = FleetSigns(arguments.call_signs) if arguments.call_signs else None
        if vehicle.open is None and (fence := self._settings.fence) == load_settings().fence:
            node.get_logger().warning(
                f"No fence is set, so the default holds: {fence.radius_m:g} m around, "
                f"{fence.floor_m:g} to {fence.ceiling_m:g} m up."
            )
        self._interpreter = Interpreter(self._settings)
        # What loads lazily, such as the dictionary, must not do so in flight.
        self._interpreter.interpret("go forwrad, then land")
        actions = {**installed_actions(), **self._interpreter.own_actions}
        self._link = VehicleLink(node, self._settings, actions.values())
        self._conversation = Conversation(self._settings, self._link)
        self._pilot = self._conversation.pilot
        self._surroundings = Surroundings(
            self._conversation, self._settings, arguments, self._locked, node.get_namespace()
        )
        self._beacons = Beacons(node, self._conversation, arguments, self._surroundings.origin)
        self._microphone = MicrophoneWatch(self._conversation)
        self._displays = Displays(node, self._conversation, self._settings)
        self._link.lab.frame = lambda: self._displays.frame
        self._order_age = OrderAge(self._settings.dialogue)
        self._clock = ClockWatch(self._conversation)
        record = HomeRecord(node.get_namespace())
        self._home = HomeKeeper(self._conversation, record, arguments.vehicle)
        self._first_backend, self._odometry_ns = self._interpreter.backend, 0
        self._numbers = itertools.count(1)
        self._replies = node.create_publisher(String, "reply", 100)
        self._interpretations = node.create_publisher(msg.Interpretation, "interpretation", 100)
        self._outcomes = node.create_publisher(msg.Outcome, "outcome", 100)
        knowledge = KnowledgeLink(node, self._settings.knowledge.timeout_s)
        understanding = Understanding(self._interpreter, self._settings.dialogue, knowledge)
        catch_up = self._surroundings.places.catch_up
        hooks = Hooks(self._now, self._advance, self._note_stop, catch_up, self._send_zero)
        self._orders = OrderQueue(self._conversation, understanding, self._settings.dialogue, hooks)
        self._recorder = Recorder(
            self._settings, self._conversation, node.get_namespace(), arguments.vehicle, self._say
        )
        self._link.camera.on_saved = self._recorder.photo
        self._action = FlyAction(node, self._orders, self._cancel, self._vetted)
        self._listen()
        gc.freeze()  # A full collection over the phrases would be a gap in the stream.
        sys.setswitchinterval(0.001)
        node.get_logger().info(f"Ready. The encoder runs on {self._interpreter.backend}.")

    def close(self, executor: Any) -> None:
        with self._orders.lock:
            self._orders.close()
            self._conversation.shut_down(self._now())
            self._advance()
        self._link.close()
        deadline = time.monotonic() + 0.3
        while time.monotonic() < deadline:  # For the results of goals, and the call to `hold`.
            executor.spin_once(timeout_sec=0.05)
        self._action.close()
        self._orders.join()
        self._surroundings.close()
        self._home.close()
        self._displays.close()
        self._recorder.close()

    def _listen(self) -> None:
        node, locked = self._node, self._locked
        subscribe(node, String, "utterance", BACKLOG, self._on_utterance)
        subscribe(node, msg.Heard, "heard", BACKLOG, self._on_heard)
        node.create_subscription(Odometry, "odom", locked(self._on_odometry), LATEST, raw=True)
        node.create_subscription(NavSatFix, "gps/fix", locked(self._on_fix), LATEST)
        node.create_subscription(
            msg.VehicleState, "vehicle/state", locked(self._on_vehicle), LATEST
        )
        node.create_subscription(msg.Listening, "listening", locked(self._on_listening), LATEST)
        # Reliable, since a message that is lost would be an object that is never avoided.
        node.create_subscription(msg.Objects, "objects", locked(self._on_objects), 50)
        failsafes = self._conversation.failsafes
        node.create_subscription(
            BatteryState,
            "battery",
            locked(lambda m: failsafes.observe_battery(m.percentage)),
            LATEST,
        )
        subscribe(node, Empty, "operator/heartbeat", LATEST, locked(self._on_heartbeat))
        node.create_subscription(Empty, "/stop_all", lambda _: self._stop(), 10)
        node.create_service(Trigger, "stop", self._on_stop)
        node.create_service(SetBool, "engage", locked(self._on_engage))
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        clock = None if node.get_clock().ros_time_is_active else steady
        node.create_timer(_PERIOD_S, locked(self._advance), clock=clock)
        # These go on while a simulator's clock is paused.
        node.create_timer(1 / TICKS_PER_SECOND, locked(self._show), clock=steady)
        node.create_timer(0.5, locked(self._check_health), clock=steady)

    def _locked(self, callback: Callable[..., Any]) -> Callable[..., Any]:
        def guarded(*arguments: Any) -> Any:
            with self._orders.lock:
                return callback(*arguments)

        return guarded

    def _now(self) -> float:
        """Never the system's time, which is stepped when a drone's computer finds a time server."""
        clock = self._node.get_clock()
        return (
            float(clock.now().nanoseconds) / 1e9 if clock.ros_time_is_active else time.monotonic()
        )

    def _advance(self) -> None:
        velocity = self._conversation.tick(self._now(), time.monotonic())
        self._link.steer(Velocity() if velocity and self._clock.is_standing else velocity)
        messages = self._conversation.take_messages()
        for message in self._surroundings.places.pass_on(messages, time.monotonic()):
            if isinstance(message, Finished) and message.order.is_preview:
                self._action.finish(message)
                continue
            self._recorder.note(message)
            if isinstance(message, Reply):
                self._replies.publish(String(data=message.text))
                self._node.get_logger().info(printable(message.text))
            elif isinstance(message, Understood):
                self._interpretations.publish(
                    interpretation_message(message.order.label, message.result)
                )
            elif isinstance(message, Finished):
                self._outcomes.publish(outcome_message(message))
                self._action.finish(message)

    def _say(self, text: str) -> None:
        with self._orders.lock:
            self._conversation.say(text)

    def _show(self) -> None:
        self._clock.check(time.monotonic(), self._now())
        if self._clock.is_standing or self._conversation.has_messages:
            self._advance()
        self._order_age.advance(time.monotonic())
        self._beacons.exchange(self._now())
        self._displays.show_state(self._now(), self._order_age.tick)
        self._displays.show_course()
        self._recorder.track(self._now())
        self._action.report(self._pilot.job)

    def _check_health(self) -> None:
        self._microphone.check(time.monotonic(), self._now())
        self._orders.check()
        self._surroundings.keep(self._now())
        self._home.keep(self._displays.frame, time.monotonic())
        self._conversation.alerts.hold("gpu_lost", self._interpreter.backend != self._first_backend)
        defect, self._pilot.defect = self._pilot.defect, self._link.mismatch()
        if self._pilot.defect and not defect:
            self._node.get_logger().warning(say_problem(self._pilot.defect, imperial=False))
        self._displays.show_health(self._now(), self._interpreter.backend)

    def _on_utterance(self, message: String, mark: SendInfo) -> None:
        self._submit(Order(f"utterance-{next(self._numbers)}", message.data), mark)

    def _on_heard(self, message: msg.Heard, mark: SendInfo) -> None:
        id = f"heard-{next(self._numbers)}"
        order = order_of(id, message.alternatives, message.source, self._settings)
        order = replace(order, given_id=message.id[:200])
        self._recorder.hear(order, message.source, message.alternatives)
        try:
            is_plain = not (order.is_doubtful or demands_stop(order.text))
            self._submit(replace(order, plan=plan_from(message.steps) if is_plain else ()), mark)
        except SayflyError as error:
            self._orders.refuse(order, "bad_step", str(error))

    def _submit(self, order: Order, mark: SendInfo) -> None:
        text = without_call_sign(order.text, self._settings.speech.call_sign)
        with self._orders.lock:
            veto = self._veto(mark) or self._misaddressed(text)
            self._orders.submit(replace(order, text=text, veto=veto, sender=mark.sender))

    def _veto(self, mark: SendInfo) -> str:
        self._order_age.advance(time.monotonic())  # After a stall, this may come before the timer.
        return self._order_age.veto(mark, time.monotonic())

    def _vetted(self, order: Order, sent_tick: int) -> Order:
        with self._orders.lock:
            veto = self._veto(SendInfo(order.sender, sent_tick=sent_tick))
        # A program may have seen that stop end its last goal. An agent cannot react so soon.
        order = replace(order, veto=veto if order.is_agent or veto == "too_late" else "")
        order = replace(order, veto=order.veto or self._misaddressed(order.text))
        return as_allowed(order, self._is_real or self._pilot.drone.confirms_takeoff)

    def _misaddressed(self, text: str) -> str:
        """A client of one drone of a fleet passes no dispatcher, and may name another."""
        named = self._signs.addressees(text[:MAX_CHARACTERS]) if self._signs else ()
        own = self._node.get_namespace().rpartition("/")[2]
        return "other_drone" if named and own not in named else ""

    def _on_heartbeat(self, _: Empty, mark: SendInfo) -> None:
        self._conversation.failsafes.observe_heartbeat(self._now())
        self._order_age.observe_heartbeat(mark, time.monotonic())

    def _on_objects(self, message: msg.Objects) -> None:
        self._surroundings.observe_objects(message, self._now())

    def _on_fix(self, message: NavSatFix) -> None:
        pass_on_fix(message, self._odometry_ns / 1e9, self._surroundings.locator, self._now())

    def _on_listening(self, message: msg.Listening) -> None:
        self._microphone.observe(bool(message.microphone), time.monotonic(), self._now())

    def _on_odometry(self, data: bytes) -> None:
        if (reading := read_odometry(data)) is None:
            return
        if reading.stamp_ns and reading.stamp_ns == self._odometry_ns:
            return  # A bridge that repeats its last reading would hide that the source is gone.
        self._odometry_ns, now = reading.stamp_ns, self._now()
        self._displays.frame = reading.frame or self._displays.frame
        self._surroundings.observe_frame(self._displays.frame)
        self._pilot.drone.odometry.observe(reading.pose, now)
        if self._pilot.drone.odometry.has_pose:
            self._home.settle(self._displays.frame, None, now)

    def _on_vehicle(self, message: msg.VehicleState) -> None:
        self._home.settle(None, message.landed, self._now())
        drone = self._pilot.drone
        drone.confirms_takeoff, drone.warnings = message.confirm_takeoff, tuple(message.warnings)
        control = _CONTROLS.get(message.control, "failsafe")
        if control != "commander" and self._pilot.engaged:
            self._conversation.say(say_problem(Problem(control), imperial=False))
        self._pilot.observe_vehicle(message.landed, control, self._now())

    def _on_stop(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        with self._orders.lock:
            response.success = self._conversation.failsafes.can_be_stopped
            response.message = (
                "" if response.success else "A landing on a critical battery cannot be stopped."
            )
            self._stop()
        return response

    def _on_engage(self, request: SetBool.Request, response: SetBool.Response) -> SetBool.Response:
        try:
            response.message = self._conversation.set_engaged(request.data, self._now())
            response.success = True
        except RefusalError as error:
            response.message = say_problem(error.problem, imperial=False)
        self._conversation.say(response.message)
        self._advance()
        return response

    def _stop(self) -> None:
        self._orders.submit(Order(f"stop-{next(self._numbers)}", "stop"))

    def _send_zero(self) -> None:
        self._link.steer(Velocity())
        if self._signs and (others := len(self._signs.names) - 1):
            # They may need this core to send theirs. The lock is held, so nothing else goes out.
            time.sleep(others * _ZERO_S)

    def _note_stop(self) -> None:
        self._order_age.note_stop(self._orders.stopper)

    def _cancel(self, id: str) -> None:
        with self._orders.lock:
            self._orders.withdraw(lambda order: order.id == id, "cancelled")
            self._pilot.cancel(id, self._now())
            self._advance()
