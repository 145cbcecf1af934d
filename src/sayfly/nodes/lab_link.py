"""Sends a lab's actions to their services, topics and action servers."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.node import Node

from sayfly.errors import SayflyError
from sayfly.flight.drone_state import Call
from sayfly.nodes.lab_messages import interface, message_of
from sayfly.registry.action import Action
from sayfly.registry.endpoint import Endpoint, Measure, Option, Values
from sayfly.registry.slots import PlaceName, Slot


class LabLink:
    """Holds a client or a publisher for each action. A fault in a message is found at the start."""

    def __init__(self, node: Node, actions: Iterable[Action]) -> None:
        self.frame: Callable[[], str] = lambda: ""
        """That of the odometry."""
        self._node = node
        self._ways: dict[str, tuple[Action, Endpoint, Any, Any]] = {}
        for action in actions:
            if endpoint := action.endpoint:
                try:
                    kind, way = self._open(endpoint)
                    for values in _extremes(action.slots):
                        message_of(kind, endpoint.fields, values)
                except SayflyError as error:
                    cause = str(error).removesuffix(".")
                    raise SayflyError(f"{endpoint.source}: {action.name}: {cause}.") from error
                self._ways[action.name] = action, endpoint, kind, way

    def send(self, name: str, values: Values) -> Call | None:
        action, endpoint, kind, way = self._ways[name]
        frames = {f"{s.name}.frame": self.frame() for s in action.slots if type(s) is PlaceName}
        try:
            message = message_of(kind, endpoint.fields, {**values, **frames})
        except SayflyError as error:
            return Call(False, str(error))
        if hasattr(getattr(message, "header", None), "stamp"):
            message.header.stamp = self._node.get_clock().now().to_msg()
        if endpoint.kind == "service":
            return _request(way, message) if way.service_is_ready() else None
        if endpoint.kind == "action":
            return _Goal(self._node, way, message).call if way.server_is_ready() else None
        way.publish(message)
        return Call(True) if way.get_subscription_count() else None

    def close(self) -> None:
        for _, endpoint, _, way in self._ways.values():
            if endpoint.kind == "action":
                way.destroy()

    def _open(self, endpoint: Endpoint) -> tuple[Any, Any]:
        """The class of what is sent, and what sends it."""
        kind = interface(endpoint.type)
        if endpoint.kind == "service":
            return kind.Request, self._node.create_client(kind, endpoint.name)
        if endpoint.kind == "action":
            return kind.Goal, ActionClient(self._node, kind, endpoint.name)
        return kind, self._node.create_publisher(kind, endpoint.name, 10)


class _Goal:
    """Follows one goal to its result, and cancels it once the step is given up."""

    def __init__(self, node: Node, client: ActionClient, message: Any) -> None:
        self.call = Call(cancel=lambda: node.executor.create_task(self._cancel))
        self._handle: Any = None
        self._is_cancelled = False
        # On another thread than the executor's, rclpy can drop an answer that comes at once.
        node.executor.create_task(self._follow, client, message)

    async def _follow(self, client: ActionClient, message: Any) -> None:
        handle = await client.send_goal_async(message)
        if not handle.accepted:
            self.call.message, self.call.succeeded = "its goal was rejected", False
            return
        self._handle = handle
        if self._is_cancelled:
            self._cancel()
        result = await handle.get_result_async()
        _note(self.call, result.result, result.status == GoalStatus.STATUS_SUCCEEDED)

    def _cancel(self) -> None:
        self._is_cancelled = True
        if self._handle:
            self._handle.cancel_goal_async()


def _request(client: Any, message: Any) -> Call:
    call = Call()
    client.call_async(message).add_done_callback(lambda future: _note(call, future.result()))
    return call


def _note(call: Call, answer: Any, succeeded: bool = True) -> None:
    """By the fields that the standard types use for a refusal and its reason."""
    parts = [answer, *getattr(answer, "results", ()), getattr(answer, "result", None)]
    flags = [getattr(part, name, True) for part in parts for name in ("success", "successful")]
    texts = [getattr(part, name, "") for part in parts for name in ("message", "reason")]
    said, succeeded = " ".join(t for t in texts if t and type(t) is str), succeeded and all(flags)
    call.message, call.succeeded = said or ("" if succeeded else "it gave no reason"), succeeded


def _extremes(slots: tuple[Slot, ...]) -> Iterator[Values]:
    """Each choice and each end of each range, at least once."""
    columns: dict[str, list[float] | list[str]] = {}
    for slot in slots:
        if isinstance(slot, Measure):
            columns[slot.name] = [(slot.low or 0) * slot.factor, slot.high * slot.factor]
        elif isinstance(slot, Option):
            columns[slot.name] = list(slot.sent)
        else:
            columns |= {slot.name: ["a place"], f"{slot.name}.frame": ["a frame"]}
            columns |= {f"{slot.name}.{axis}": [0.0] for axis in "xyz"}
    for row in range(max(map(len, columns.values()), default=1)):
        yield {name: column[row % len(column)] for name, column in columns.items()}
