"""An executor that is cheap for timers and messages, and leaves everything else to rclpy's.

At every turn, rclpy's own builds a wait set in Python, wraps the callback in a task, and wakes
itself to do it again. That cost more than flying did. Its `EventsExecutor` is experimental, and
Humble has none.
"""

import time
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from rclpy.exceptions import InvalidHandle
from rclpy.executors import SingleThreadedExecutor, TimeoutException
from rclpy.guard_condition import GuardCondition
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.utilities import timeout_sec_to_nsec
from rclpy.waitable import NumberOfEntities

_FULL_TURN_EVERY_S = 2.0
"""For the warnings of a QoS mismatch, which are too many and too rare to wait on at every turn."""


class LeanExecutor(SingleThreadedExecutor):  # type: ignore[misc]
    """Calls timers and subscriptions directly, so their callbacks may not be coroutines.

    Services, actions and tasks get a turn of rclpy's own, only when one of them has work.
    Whoever completes a future that a coroutine awaits must therefore call `wake`.
    """

    def __init__(self, context: Any = None) -> None:
        super().__init__(context=context)
        self._guard.destroy()
        self._guard: _WakeUp = _WakeUp(None, None, context=self.context)
        self._wait_set: _WaitSet | None = None
        self._full_turn_at = time.monotonic()

    def spin_once(self, timeout_sec: float | None = None) -> None:
        """Wait for work, and do all that is ready."""
        if self._guard.is_pending:
            self._take_a_full_turn()
            timeout_sec = 0  # The caller may have been waiting for that work.
        self._wait_set = self._wait_set or _WaitSet(self, self._guard)
        calls, needs_a_full_turn = self._wait_set.wait(timeout_sec)
        for call in calls:
            call()
        is_overdue = time.monotonic() - self._full_turn_at > _FULL_TURN_EVERY_S
        if needs_a_full_turn or is_overdue or self._guard.is_pending:
            self._take_a_full_turn()

    def shutdown(self, timeout_sec: float | None = None) -> bool:
        """Call it from the thread that spins, or after that has ended."""
        self._release()
        return bool(super().shutdown(timeout_sec))

    def _take_a_full_turn(self) -> None:
        self._guard.is_pending, self._full_turn_at = False, time.monotonic()
        self._release()  # A node wakes its executor whenever it gains or loses an entity.
        with suppress(TimeoutException):
            while True:
                task, _, _ = self.wait_for_ready_callbacks(timeout_sec=0)
                task()
                if (error := task.exception()) is not None:
                    raise error

    def _release(self) -> None:
        if self._wait_set:
            self._wait_set.close()
            self._wait_set = None


class _WakeUp(GuardCondition):  # type: ignore[misc]
    """Remembers a trigger, which a full turn's wait could swallow after it had run its tasks."""

    is_pending = False

    def trigger(self) -> None:
        self.is_pending = True
        super().trigger()


class _WaitSet:
    """The entities of an executor's nodes, kept from being destroyed until `close`."""

    def __init__(self, executor: LeanExecutor, wake_up: _WakeUp) -> None:
        self._held = ExitStack()
        self._held.enter_context(executor.context.handle)

        def held(kind: str) -> list[Any]:
            entities = (each for node in executor.get_nodes() for each in getattr(node, kind))
            return self._hold(filter(executor.can_execute, entities))

        timers, subscriptions = held("timers"), held("subscriptions")
        guards = [*self._hold([wake_up]), *held("guards")]
        clients, services = held("clients"), held("services")
        self._waitables = [each for each in held("waitables") if not hasattr(each, "event_type")]
        count = NumberOfEntities(*map(len, (subscriptions, guards, timers, clients, services)))
        for waitable in self._waitables:
            count += waitable.get_num_entities()
        self._set = waits = rclpy_implementation.WaitSet(
            count.num_subscriptions,
            count.num_guard_conditions,
            count.num_timers,
            count.num_clients,
            count.num_services,
            count.num_events,
            executor.context.handle,
        )
        self._additions: list[tuple[Any, Any]] = [
            *((waits.add_subscription, each.handle) for each in subscriptions),
            *((waits.add_guard_condition, each.handle) for each in guards),
            *((waits.add_timer, each.handle) for each in timers),
            *((waits.add_client, each.handle) for each in clients),
            *((waits.add_service, each.handle) for each in services),
            *((each.add_to_wait_set, waits) for each in self._waitables),
        ]
        # In rclpy's order.
        self._calls: dict[Any, dict[int, Any]] = {
            "timer": {each.handle.pointer: partial(_fire, each) for each in timers},
            "subscription": {each.handle.pointer: _receiver(each) for each in subscriptions},
            "guard_condition": {each.handle.pointer: each.callback for each in guards},
        }

    def wait(self, timeout_s: float | None) -> tuple[list[Callable[[], None]], bool]:
        """The calls that are due, and whether a service, a client or an action has work."""
        waits = self._set
        waits.clear_entities()
        for add, argument in self._additions:
            add(argument)
        waits.wait(timeout_sec_to_nsec(timeout_s))
        ready = waits.get_ready_entities
        calls = [
            call
            for kind, known in self._calls.items()
            for pointer in ready(kind)
            if (call := known.get(pointer))
        ]
        has_more = ready("service") or ready("client")
        return calls, bool(has_more) or any(each.is_ready(waits) for each in self._waitables)

    def close(self) -> None:
        self._set.destroy_when_not_in_use()
        self._held.close()

    def _hold(self, entities: Iterable[Any]) -> list[Any]:
        alive = []
        for entity in entities:
            with suppress(InvalidHandle):  # Another thread has just destroyed it.
                self._held.enter_context(getattr(entity, "handle", entity))
                alive.append(entity)
        return alive


def _fire(timer: Any) -> None:
    if timer.handle.is_timer_ready():  # An earlier callback may have cancelled it.
        timer.handle.call_timer()
        timer.callback()


def _receiver(subscription: Any) -> Callable[[], None]:
    signature = getattr(subscription, "_callback_type", None)  # Humble's take only the message.
    count = 2 if signature and signature.name == "WithMessageInfo" else 1

    def receive() -> None:
        if taken := subscription.handle.take_message(subscription.msg_type, subscription.raw):
            subscription.callback(*taken[:count])

    return receive
