"""Takes orders from any thread, so that understanding never delays the flight, nor a stop."""

import logging
import math
import re
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

from sayfly.dialogue.conversation import Conversation
from sayfly.dialogue.flood import Flood
from sayfly.dialogue.order import Order
from sayfly.dialogue.understanding import Understanding
from sayfly.dialogue.wording import say_problem
from sayfly.flight.leg import Draft
from sayfly.flight.problem import Problem, RefusalError
from sayfly.language.exact_forms import opens_with_a_pause
from sayfly.language.interpretation import Interpretation
from sayfly.language.reflex import demands_stop
from sayfly.language.screening import screen, shown, stopping
from sayfly.plan import LAND
from sayfly.settings.schema import DialogueSettings

_log = logging.getLogger(__name__)

MAX_WAITING = 32

_STALL_S = 1.0
"""Beyond the time in which an order must be understood."""
_STOP_ANSWERED_S = 0.5
_ONLY_LAND = re.compile(r"\W*(please\W+)?land(\W+(now|here|please))*[.!\s]*", re.IGNORECASE)


@dataclass(frozen=True)
class Hooks:
    """What the queue needs of the node that runs it."""

    now: Callable[[], float]
    """The flight's clock, which may be a simulator's."""
    changed: Callable[[], None]
    """Called with the lock held, whenever a velocity or a message should go out at once."""
    stopped: Callable[[], None]
    """`OrderQueue.stopper` says by whom."""
    catch_up: Callable[[], None] = lambda: None
    """Called without the lock before an order is read, to take in places saved elsewhere."""
    braking: Callable[[], None] = lambda: None
    """A stop is about to end a move. Its zero can go out before the rest is kept for "resume"."""


class OrderQueue:
    """Acts on a stop at once, and passes every other order to one thread that reads it."""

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
        self.stopper = ""
        self._stopped_at = -math.inf
        self._busy_since: float | None = None
        self._flood = Flood()
        self._arrived = threading.Condition(self.lock)
        self._is_closed = False
        self._worker = threading.Thread(target=self._work, name="understanding", daemon=True)
        self._worker.start()

    def submit(self, order: Order) -> None:
        screened = None if order.plan else screen(order.text)
        first = order.plan[0] if order.plan else None
        stops = first.is_stop or first.is_pause if first else demands_stop(order.text)
        stops = stops and not order.is_preview
        order = replace(order, text=shown(order.text) if screened else order.text)
        with self.lock, self._surviving(order):
            if self._is_shed(order, stops):
                return
            if stops:
                self.stop(order.sender, first.is_pause if first else opens_with_a_pause(order.text))
            if self._is_stalled():
                screened = screened or _without_the_encoder(order, stops)
                if screened is None:
                    self._give_up([order])
                    return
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

    def check(self) -> None:
        """Call it a few times a second. No order waits unanswered for an encoder that is stuck."""
        with self.lock:
            self._flood.age(time.monotonic())
            alerts = self._conversation.alerts
            alerts.hold("flood", bool(self._flood.senders))
            if self._is_stalled():
                orders = [*filter(None, [self._reading]), *(order for order, _ in self._waiting)]
                self._reading = None
                self._waiting.clear()
                self._give_up(orders)
            elif alerts.hold("encoder_stalled", False):
                self._conversation.say("The encoder is back.")

    def stop(self, sender: str = "", pauses: bool = False) -> None:
        """Brake, and drop every order that came before."""
        with self.lock:
            conversation, now = self._conversation, self._hooks.now
            is_moving = conversation.pilot.phase(now()) == "moving"
            if is_moving and conversation.failsafes.can_be_stopped:
                self._hooks.braking()
            conversation.brake(now(), pauses)
            self._note_stop(sender)
            self.withdraw(lambda _: True, "before_stop")

    def withdraw(
        self, matches: Callable[[Order], bool], reason: str, quietly: bool = False
    ) -> None:
        """Drop orders that have not been understood yet."""
        with self.lock:
            if self._reading and matches(self._reading):
                self._conversation.drop(self._reading, reason, quietly)
                self._reading = None
            for entry in [entry for entry in self._waiting if matches(entry[0])]:
                self._waiting.remove(entry)
                self._conversation.drop(entry[0], reason, quietly)

    def close(self) -> None:
        with self.lock:
            self._is_closed = True
            self.withdraw(lambda _: True, "shutdown")
            self._arrived.notify()

    def join(self) -> None:
        self._worker.join(timeout=5)

    def _note_stop(self, sender: str) -> None:
        self.stopper, self._stopped_at = sender, time.monotonic()
        self._hooks.stopped()

    def _is_shed(self, order: Order, stops: bool) -> bool:
        """Of a flood, only the stops are obeyed, and only a few of those are answered aloud."""
        conversation, now = self._conversation, time.monotonic()
        was_calm = order.sender not in self._flood.senders
        if not self._flood.is_from(order.sender, now):
            return False
        if was_calm:
            self.withdraw(lambda other: other.sender == order.sender, "overloaded", quietly=True)
            conversation.hover(self._hooks.now())
            conversation.alerts.hold("flood")
        if stops and (now - self._stopped_at > _STOP_ANSWERED_S or self._has_work()):
            return False
        conversation.drop(order, "stop" if stops else "overloaded", quietly=True)
        if was_calm:
            self._hooks.changed()
        return True

    def _has_work(self) -> bool:
        return bool(self._reading or self._waiting or self._conversation.pilot.is_moving)

    def _is_stalled(self) -> bool:
        limit = self._settings.max_delay_s + _STALL_S
        return self._busy_since is not None and time.monotonic() - self._busy_since > limit

    def _give_up(self, orders: list[Order]) -> None:
        """Any of them might have meant stop."""
        conversation = self._conversation
        if orders and conversation.hover(self._hooks.now()):
            conversation.say("Hovering.")
        is_said = conversation.alerts.hold("encoder_stalled")
        for order in orders:
            conversation.drop(order, "encoder_stalled", quietly=is_said)
        self._hooks.changed()

    def _work(self) -> None:
        while True:
            with self.lock:
                self._busy_since = None
                self._arrived.wait_for(lambda: self._waiting or self._is_closed)
                if self._is_closed:
                    return
                order, received_at = self._waiting.popleft()
                self._reading, self._busy_since, now = order, time.monotonic(), self._hooks.now()
                memory = self._conversation.memory_for(order.sender, now)
            try:
                self._hooks.catch_up()
                atlas = self._conversation.pilot.drone.atlas
                result = self._understanding.of(order, memory, now, atlas, self._is_unhurried)
                draft = self._draft(result)
            except Exception:  # One sentence must not take the drone's only listener with it.
                _log.exception("Failed to interpret %r", order.text)
                reply = say_problem(Problem("error"), imperial=False)
                result, draft = Interpretation(order.text, "refused", "error", reply), None
            with self.lock:
                if self._reading is order and not self._is_closed:
                    self._reading = None
                    with self._surviving(order):
                        self._deliver(order, result, time.monotonic() - received_at, draft)

    def _draft(self, result: Interpretation) -> Draft | None:
        """Plan the routes with the lock released, since many of them would delay a stop."""
        if len(result.plan) < 2 and all(s.spec.is_core and not s.place for s in result.plan):
            return None
        pilot = self._conversation.pilot
        try:
            with self.lock:
                start = pilot.start_of(result.plan, self._hooks.now(), result.appends)
        except RefusalError:
            return None  # Delivering it gives the reason.
        return pilot.planner.draft(result.plan, start)

    @contextmanager
    def _surviving(self, order: Order) -> Iterator[None]:
        """An error in one order is reported, and leaves the next to be heard."""
        try:
            yield
        except Exception:
            _log.exception("Failed to act on %r", order.text)
            with suppress(Exception):  # It may be the reporting that fails.
                self._conversation.recover(order, self._hooks.now())
                self._hooks.changed()

    def _is_unhurried(self) -> bool:
        """A slow lookup gives way to a stop, and to any later order, which might mean one."""
        return self._reading is not None and not self._waiting

    def _deliver(
        self, order: Order, result: Interpretation, delay_s: float, draft: Draft | None = None
    ) -> None:
        if result.reason == "stop" and not order.is_preview:
            self._note_stop(order.sender)
        elif order.veto and result.status != "ignored" and not order.is_preview:
            if order.veto == "too_late" and self._conversation.hover(self._hooks.now()):
                self._conversation.say("Hovering.")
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
        self._conversation.act(order, result, self._hooks.now(), draft)
        self._hooks.changed()


def _without_the_encoder(order: Order, stops: bool) -> Interpretation | None:
    if stops:
        return stopping(order.text)
    land = (LAND,)
    if (order.plan == land or _ONLY_LAND.fullmatch(order.text)) and not (
        order.veto or order.is_doubtful
    ):
        return Interpretation(order.text, "accepted", "ok", plan=land)
    return None
