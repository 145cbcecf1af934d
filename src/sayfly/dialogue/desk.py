"""Takes orders from any thread, so that understanding never delays the flight, nor a stop."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.order import Order
from sayfly.dialogue.understanding import Understanding
from sayfly.language.interpretation import Interpretation
from sayfly.language.reflex import demands_stop
from sayfly.language.screening import screen, shown
from sayfly.settings.schema import DialogueSettings

_log = logging.getLogger(__name__)

MAX_WAITING = 32


@dataclass(frozen=True)
class Hooks:
    now: Callable[[], float]
    """The flight's clock, which may be a simulator's."""
    changed: Callable[[], None]
    """Called with the lock held, whenever a velocity or a message should go out at once."""
    stopped: Callable[[], None]


class Desk:
    def __init__(
        self,
        conversation: Conversation,
        understanding: Understanding,
        settings: DialogueSettings,
        hooks: Hooks,
    ) -> None:
        self.lock = threading.RLock()
        """Guards the conversation. The encoder never runs under it."""
        self._conversation, self._understanding = conversation, understanding
        self._settings, self._hooks = settings, hooks
        self._waiting: deque[tuple[Order, float]] = deque()
        self._reading: Order | None = None
        self._arrived = threading.Condition(self.lock)
        self._is_closed = False
        self._worker = threading.Thread(target=self._work, name="understanding", daemon=True)
        self._worker.start()

    def submit(self, order: Order) -> None:
        screened = None if order.plan else screen(order.text)
        stops = order.plan[0].action == "stop" if order.plan else demands_stop(order.text)
        order = replace(order, text=shown(order.text) if screened else order.text)
        with self.lock:
            if stops:
                self.stop()
            if screened:
                self._conversation.act(order, screened, self._hooks.now())
            else:
                if len(self._waiting) >= MAX_WAITING:
                    self._conversation.drop(self._waiting.popleft()[0], "overloaded")
                self._waiting.append((order, time.monotonic()))
                self._arrived.notify()
            if stops or screened:
                self._hooks.changed()

    def refuse(self, order: Order, reason: str, reply: str) -> None:
        with self.lock:
            self._deliver(order, Interpretation(order.text, "refused", reason, reply), 0)

    def stop(self) -> None:
        """Brake, and drop every order that came before."""
        with self.lock:
            self._conversation.brake(self._hooks.now())
            self._hooks.stopped()
            self.withdraw(lambda _: True, "before_stop")

    def withdraw(self, matches: Callable[[Order], bool], reason: str) -> None:
        """Drop orders that have not been understood yet."""
        with self.lock:
            if self._reading and matches(self._reading):
                self._conversation.drop(self._reading, reason)
                self._reading = None
            for entry in [entry for entry in self._waiting if matches(entry[0])]:
                self._waiting.remove(entry)
                self._conversation.drop(entry[0], reason)

    def close(self) -> None:
        with self.lock:
            self._is_closed = True
            self.withdraw(lambda _: True, "shutdown")
            self._arrived.notify()

    def join(self) -> None:
        self._worker.join(timeout=5)

    def _work(self) -> None:
        while True:
            with self.lock:
                self._arrived.wait_for(lambda: self._waiting or self._is_closed)
                if self._is_closed:
                    return
                order, received_at = self._waiting.popleft()
                self._reading = order
                memory, now = self._conversation.memory, self._hooks.now()
                atlas = self._conversation.pilot.craft.atlas
            try:
                result = self._understanding.of(order, memory, now, atlas, self._is_unhurried)
            except Exception:  # One sentence must not take the drone's only listener with it.
                _log.exception("Failed to interpret %r", order.text)
                result = Interpretation(
                    order.text, "refused", "error", "I failed on that sentence. See the log."
                )
            with self.lock:
                if self._reading is order and not self._is_closed:
                    self._reading = None
                    self._deliver(order, result, time.monotonic() - received_at)

    def _is_unhurried(self) -> bool:
        """A slow lookup gives way to a stop, and to any later order, which might mean one."""
        return self._reading is not None and not self._waiting

    def _deliver(self, order: Order, result: Interpretation, delay_s: float) -> None:
        if result.reason == "stop":
            self._hooks.stopped()
        elif order.veto and result.status != "ignored":
            self._conversation.drop(order, order.veto)
            self._hooks.changed()
            return
        elif (
            delay_s > self._settings.max_delay_s
            and result.status != "ignored"
            and (result.plan or result.proposed)
        ):
            reply = "Not flown: that took too long to understand. Give it again."
            result = replace(
                result, status="refused", reason="too_late", reply=reply, plan=(), proposed=()
            )
        self._conversation.act(order, result, self._hooks.now())
        self._hooks.changed()
