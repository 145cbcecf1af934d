"""Several drones behind the interface of one: orders are passed on by call sign."""

import itertools
import time
from copy import copy
from dataclasses import replace
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from sayfly_msgs import msg
from sayfly_msgs.action import Fly
from std_msgs.msg import String
from std_srvs.srv import Trigger

from sayfly.dialogue.dispatch import Dispatch, Route
from sayfly.dialogue.flood import Flood
from sayfly.dialogue.hearing import order_of
from sayfly.dialogue.order_age import TICKS_PER_SECOND, UNKNOWN_TICK, OrderAge, SendInfo
from sayfly.errors import SayflyError
from sayfly.language.interpretation import Interpretation
from sayfly.language.interpreter import Interpreter
from sayfly.language.reflex import demands_stop
from sayfly.language.screening import shown
from sayfly.nodes.conversions import LATCHED, LATEST, interpretation_message
from sayfly.nodes.fleet_client import FleetClient
from sayfly.nodes.inbox import BACKLOG, subscribe
from sayfly.nodes.parameters import read_parameters

_LISTENING_EVERY_S = 0.5


class Dispatcher:
    """The node that passes each order to the commanders that it names."""

    def __init__(self, node: Node) -> None:
        self._settings, arguments = read_parameters(node, "none")
        if not arguments.call_signs:
            raise SayflyError("Give the call signs in the parameter drones, such as alpha,bravo.")
        # It reads on the thread that passes on a stop, so it must not wait for a GPU.
        encoder = self._settings.encoder.model_copy(update={"device": "cpu", "threads": 1})
        interpreter = Interpreter(self._settings.model_copy(update={"encoder": encoder}))
        interpreter.interpret("go forwrad, then land")
        self._dispatch = Dispatch(arguments.call_signs, interpreter.interpret)
        self._publishers = {
            String: node.create_publisher(String, "reply", 100),
            msg.Interpretation: node.create_publisher(msg.Interpretation, "interpretation", 100),
            msg.Outcome: node.create_publisher(msg.Outcome, "outcome", 100),
            msg.State: node.create_publisher(msg.State, "state", LATCHED),
        }
        self._clients = {
            name: FleetClient(node, name, self._publish) for name in arguments.call_signs
        }
        self._order_age = OrderAge(self._settings.dialogue)
        self._numbers, self._flood = itertools.count(1), Flood()
        self._listening_at, self._was_ready = 0.0, False
        self._goals: dict[bytes, list[Any]] = {}
        subscribe(node, String, "utterance", BACKLOG, self._on_utterance)
        subscribe(node, msg.Heard, "heard", BACKLOG, self._on_heard)
        node.create_subscription(msg.Listening, "listening", self._on_listening, LATEST)
        node.create_service(Trigger, "stop", self._on_stop)
        self._action = ActionServer(
            node, Fly, "fly", self._execute, cancel_callback=self._on_cancel, result_timeout=60
        )
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        node.create_timer(1 / TICKS_PER_SECOND, self._show, clock=steady)

    def close(self, _: Any) -> None:
        self._action.destroy()
        for client in self._clients.values():
            client.action.destroy()

    def _publish(self, message: Any) -> None:
        self._publishers[type(message)].publish(message)

    def _show(self) -> None:
        self._order_age.advance(time.monotonic())
        tick = self._order_age.tick
        clients = self._clients.values()
        for client in clients:
            client.note_tick(tick)
        self._was_ready = self._was_ready or all(client.is_ready for client in clients)
        states = [client.state for client in clients if client.state and client.is_in_touch]
        state = msg.State(tick=tick, drones=list(self._clients), battery=float("nan"))
        state.phase = "fleet" if self._was_ready else "no_odometry"
        state.engaged = any(s.engaged for s in states)
        state.airborne = any(s.airborne and s.engaged for s in states)
        state.failsafe = next((s.failsafe for s in states if s.failsafe), "")
        if asking := next((s for s in states if s.question), None):
            state.question, state.answers = asking.question, asking.answers
        self._publish(state)

    def _on_utterance(self, message: String, mark: SendInfo) -> None:
        self._on_heard(msg.Heard(alternatives=[msg.Alternative(text=message.data)]), mark)

    def _on_heard(self, heard: msg.Heard, mark: SendInfo) -> None:
        heard.id = heard.id[:200] or f"fleet-{next(self._numbers)}"
        order = order_of(heard.id, heard.alternatives, heard.source, self._settings)
        was_calm = mark.sender not in self._flood.senders
        if self._flood.is_from(mark.sender, time.monotonic()):
            if not (was_calm or demands_stop(order.text)):
                return
            if was_calm:
                self._publish(String(data="Orders are flooding in. I pass on only their stops."))
            order = replace(order, text="stop")
        route = self._route(order.text)
        if isinstance(route, Interpretation):
            self._publish(interpretation_message(heard.id, route))
            self._publish(self._refusal(heard.id, route))
            return
        confidence = 0.0 if order.is_doubtful else 1.0
        heard.alternatives = [msg.Alternative(text=route.text, confidence=confidence)]
        mark = replace(mark, sent_tick=self._sent_tick(mark))
        for client in map(self._clients.__getitem__, route.drones):
            client.send(heard, mark)
            if not client.is_in_touch:
                self._publish(String(data=_no_answer(client).reply))

    def _sent_tick(self, mark: SendInfo) -> int:
        """An order with no tick that may have waited out a stall here must not pass for new."""
        now = time.monotonic()
        self._order_age.advance(now)
        has_waited = self._order_age.may_have_waited(mark.stamp, now)
        return mark.sent_tick or (UNKNOWN_TICK if has_waited else 0)

    def _route(self, text: str) -> Route | Interpretation:
        states = {name: client.state for name, client in self._clients.items()}
        asking = {name: state.answers for name, state in states.items() if state and state.question}
        return self._dispatch.route(text, asking)

    def _refusal(self, id: str, result: Interpretation) -> msg.Outcome:
        if result.reply:
            self._publish(String(data=result.reply))
        outcome = msg.Outcome(id=id, outcome="refused", reason=result.reason, reply=result.reply)
        outcome.interpretation = interpretation_message(id, result)
        return outcome

    def _on_listening(self, message: msg.Listening) -> None:
        if time.monotonic() - self._listening_at > _LISTENING_EVERY_S:
            self._listening_at = time.monotonic()
            for client in self._clients.values():
                client.listening.publish(message)

    def _on_stop(self, _: Trigger.Request, response: Trigger.Response) -> Trigger.Response:
        self._on_utterance(String(data="stop"), SendInfo())
        silent = [name for name, client in self._clients.items() if not client.is_in_touch]
        response.success = not silent
        response.message = f"No word from {', '.join(silent)}." if silent else ""
        return response

    async def _execute(self, goal: Any) -> Fly.Result:
        """Steps with no text are for every drone."""
        request, key = goal.request, bytes(goal.goal_id.uuid)
        route = (
            Route(tuple(self._clients), request.text)
            if request.steps
            else self._route(request.text)
        )
        if isinstance(route, Interpretation):
            goal.abort()
            return Fly.Result(outcome=self._refusal(key.hex(), route))
        clients = [self._clients[name] for name in route.drones]
        sent = {}
        for client in (client for client in clients if client.is_in_touch):
            part = copy(request)
            part.text = route.text
            part.sent_tick = client.sent_tick(
                self._sent_tick(SendInfo(sent_tick=request.sent_tick))
            )
            sent[client] = client.action.send_goal_async(part)
        handles = {client: await client.answer(future) for client, future in sent.items()}
        self._goals[key] = list(filter(None, handles.values()))
        if goal.is_cancel_requested:
            self._on_cancel(goal)
        outcomes = [await self._outcome(client, handles.get(client)) for client in clients]
        del self._goals[key]
        outcome = next((o for o in outcomes if o.outcome != "done"), outcomes[0])
        outcome.reply = " ".join(filter(None, (o.reply for o in outcomes)))
        outcome.interpretation.text = shown(request.text)
        if outcome.outcome == "done":
            goal.succeed()
        elif goal.is_cancel_requested:
            goal.canceled()
        else:
            goal.abort()
        return Fly.Result(outcome=outcome)

    async def _outcome(self, client: FleetClient, handle: Any) -> msg.Outcome:
        result = handle and await client.answer(handle.get_result_async())
        if result:
            return client.signed(result.result.outcome)
        outcome = self._refusal("", _no_answer(client))
        outcome.outcome, outcome.drone = "failed", client.name
        return outcome

    def _on_cancel(self, goal: Any) -> CancelResponse:
        for handle in self._goals.get(bytes(goal.goal_id.uuid), []):
            handle.cancel_goal_async()
        return CancelResponse.ACCEPT


def _no_answer(client: FleetClient) -> Interpretation:
    return Interpretation(
        "", "refused", "no_answer", f"{client.name.capitalize()} does not answer."
    )
