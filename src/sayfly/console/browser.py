"""One connected browser: what it asks for, and the frames that it is sent."""

import itertools
import json
import time
import uuid
from collections import deque
from dataclasses import replace
from typing import Literal

from pydantic import ValidationError

from sayfly.console import limits
from sayfly.console.hub import Hub
from sayfly.console.picture import Drone
from sayfly.console.requests import Order, Press, Release, Seen, Stop, read_request
from sayfly.console.uplink import Speech
from sayfly.errors import SayflyError
from sayfly.language.reflex import demands_stop
from sayfly.language.screening import carriable
from sayfly.plan import plan_of

_UNANSWERED_FRAMES = 3
"""No more are sent, so that a slow browser never works through a backlog of old positions."""
_TICKS_PER_SECOND = 10
_NO_LINK = "Not sent: there is no signal from the drone."


class Browser:
    """Acts on one connected page's requests, and prepares the updates that it is sent."""

    def __init__(self, hub: Hub) -> None:
        self._hub, self._uplink = hub, hub.uplink
        self.prefix = f"{hub.id}-{uuid.uuid4().hex[:8]}-"
        self._ids = (f"{self.prefix}{number}" for number in itertools.count(1))
        self._messages = limits.Allowance(limits.MESSAGES_PER_SECOND)
        self._orders = limits.Allowance(limits.ORDERS_PER_SECOND)
        self._audio = limits.Allowance(limits.AUDIO_BYTES_PER_SECOND)
        self._version = self._unanswered = 0
        self._notices: deque[str] = deque(maxlen=5)
        self._speech: Speech | None = None
        self.transcript: dict[str, object] | None = None
        """The listener's latest word on this browser's speech, until it is sent."""
        hub.heard_from[self.prefix] = time.monotonic()

    def frame(self) -> str | None:
        if self._unanswered >= _UNANSWERED_FRAMES:
            return None
        board = self._hub.board
        own = {"tick": self._hub.tick, "notices": [*self._notices], "speech": self.transcript}
        items, self._version = board.since(self._version), board.version
        self._unanswered, self.transcript = self._unanswered + 1, None
        self._notices.clear()
        return f'{json.dumps(own)[:-1]},"items":{items}}}'

    def receive(self, message: str | bytes) -> None:
        """Raises SayflyError for what our own page would never send."""
        if isinstance(message, bytes):
            self._count()
            return self._pass_on(message)
        try:
            request = read_request(message)
        except ValidationError as error:
            raise SayflyError("That is not a request of the console's page.") from error
        if isinstance(request, Stop):
            self._hub.stop(request.press)
        elif isinstance(request, Order):
            self._order(request)
        self._count()  # Only now, so that no limit stands in the way of a stop.
        if isinstance(request, Seen):
            self._unanswered = max(0, self._unanswered - 1)
            self._hub.heard_from[self.prefix] = time.monotonic()
        elif isinstance(request, Press):
            self._press(request)
        elif isinstance(request, Release):
            self._release(request)
        return None

    def close(self) -> None:
        self._end_speech("cancelled")
        self._hub.heard_from.pop(self.prefix, None)

    def _count(self) -> None:
        if not self._messages.take():
            raise SayflyError(f"The limit is {limits.MESSAGES_PER_SECOND} messages a second.")

    def _order(self, order: Order) -> None:
        objection = self._what_has_changed(order) or self._objection(order.tick)
        if not objection:
            plan = plan_of(order.steps) if order.steps else ()
            self._uplink.order(
                next(self._ids), self.prefix, carriable(order.text), order.tick, plan
            )
        elif demands_stop(order.text):
            self._hub.stop()
        else:
            self._notices.append(objection)

    def _what_has_changed(self, order: Order) -> str:
        """A button acts only on what its page showed."""
        drone = self._hub.picture.drones.get(order.drone) or Drone()
        if order.question and order.question != drone.question:
            return "Not sent: that question has gone."
        if order.conditions is not None and order.conditions != drone.conditions:
            return "Not sent: the standing conditions have changed."
        return ""

    def _objection(self, tick: int) -> str:
        # The commander would not check the age of tick zero.
        if not (tick and self._hub.has_link):
            return _NO_LINK
        if not self._orders.take():
            return f"Not sent: the limit is {limits.ORDERS_PER_SECOND} orders a second."
        return ""

    def _press(self, press: Press) -> None:
        self._end_speech("cancelled")
        objection = self._objection(press.tick)
        if objection or not self._uplink.has_listener():
            self._refuse_speech(objection or "Not sent: the listener is not running.")
        else:
            self._speech = Speech(next(self._ids), self.prefix, press.tick, press.rate, 0)

    def _pass_on(self, pcm: bytes) -> None:
        if len(pcm) % 2 or not self._audio.take(len(pcm)):
            raise SayflyError(
                f"Audio is 16-bit, and at most {limits.AUDIO_BYTES_PER_SECOND} bytes a second."
            )
        if self._speech:
            self._uplink.speak(replace(self._speech, pcm=pcm))
            self._speech = replace(self._speech, sequence=self._speech.sequence + 1)

    def _release(self, release: Release) -> None:
        delay_s = (self._hub.tick - release.tick) / _TICKS_PER_SECOND
        is_late = not 0 <= delay_s <= self._hub.settings.dialogue.max_delay_s
        if self._speech and not release.cancel and (is_late or not self._hub.has_link):
            self._refuse_speech("Not flown: that was held up on the way. Say it again.")
        self._end_speech("cancelled" if release.cancel else "released")

    def _refuse_speech(self, notice: str) -> None:
        self._end_speech("cancelled")
        self._notices.append(notice)
        self.transcript = {"text": "", "final": True, "missed": "refused"}

    def _end_speech(self, ending: Literal["released", "cancelled"]) -> None:
        speech, self._speech = self._speech, None
        if speech:
            self._uplink.speak(replace(speech, ending=ending))
