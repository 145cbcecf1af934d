"""What is said, and the record of each order from its answer to its outcome."""

from collections.abc import Callable
from dataclasses import dataclass, field

from sayfly.dialogue.order import Finished, Message, Order, Reply, Understood
from sayfly.flight.job import Outcome
from sayfly.flight.leg import Leg
from sayfly.geometry import Pose
from sayfly.language.interpretation import Interpretation
from sayfly.plan import MAX_TREE_STEPS

_MAX_SAID = 100
"""Sentences that an order's outcome repeats. An endless loop would gather them for ever."""


@dataclass
class OpenOrder:
    """An order that has been answered and has not yet ended."""

    order: Order
    result: Interpretation
    said: list[str] = field(default_factory=list)
    legs: list[Leg] | None = field(default_factory=list)
    """Those that are finished. None once a loop has made them too many to undo."""


class Transcript:
    """Queues the messages that the commander should publish, and sees that each order ends once."""

    def __init__(self, pose: Callable[[], Pose]) -> None:
        self._pose = pose
        self.open: dict[str, OpenOrder] = {}
        self.messages: list[Message] = []
        self.last_answered = ""

    def say(self, text: str, id: str = "") -> None:
        """With an order's id, it is also part of that order's outcome."""
        if text:
            self.messages.append(Reply(text))
            if entry := self.open.get(id):
                entry.said = [*entry.said, text][-_MAX_SAID:]

    def answer(self, order: Order, result: Interpretation) -> None:
        self.messages.append(Understood(order, result))
        self.open[order.id], self.last_answered = OpenOrder(order, result), order.id
        self.say(result.reply, order.id)

    def note_leg(self, id: str, leg: Leg) -> None:
        if (entry := self.open.get(id)) and entry.legs is not None and not leg.children:
            entry.legs = [*entry.legs, leg] if len(entry.legs) < MAX_TREE_STEPS else None

    def finish(self, id: str, outcome: Outcome, reason: str) -> None:
        entry = self.open.pop(id)
        reply = " ".join(entry.said)
        self.messages.append(
            Finished(entry.order, entry.result, outcome, reason, reply, self._pose())
        )

    def finish_unanswered(self, order: Order, result: Interpretation, outcome: Outcome) -> None:
        ending = Finished(order, result, outcome, result.reason, result.reply, self._pose())
        self.messages.append(ending)

    def take(self) -> list[Message]:
        messages, self.messages = self.messages, []
        return messages
