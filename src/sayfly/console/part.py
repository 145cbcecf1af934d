"""One drone's part in an order, from its sending to its end. It ends even if no word comes."""

from dataclasses import dataclass, field
from typing import Any

from sayfly.console.picture import Drone

_ANSWER_S = 10.0
"""Longer than the commander may take to answer."""
_SETTLE_S = 1.0
"""A drone's state may be this much behind its answer, since topics have no order."""
_OUTCOME_S = 3.0
"""An outcome may be this much behind the state that shows the plan gone."""


@dataclass
class Part:
    """What is known of an order at one drone, and the word that its card shows for that."""

    drone: str
    at: float
    """When it was sent, or else answered."""
    answer: dict[str, Any] | None = None
    outcome: str = ""
    presumed: str = ""
    """How it seems to have ended, where no message says."""
    busy_at: float = 0.0
    choices: list[str] = field(default_factory=list)
    """The answers to its question."""
    was_answered: bool = False

    @property
    def verdict(self) -> str:
        if self.answer is None:
            return self.outcome or self.presumed or "sent"
        status = self.answer["status"]
        if status == "ask":
            return self.presumed or "asked"
        if status == "accepted":
            return self.outcome or self.presumed or "flying"
        return "declined" if self.answer["reason"] == "declined" else str(status)

    def note_next_order(self, text: str, reason: str) -> None:
        is_a_choice = text.rpartition(",")[2].strip(" .!").lower() in self.choices
        self.was_answered |= is_a_choice or reason in ("confirmed", "declined")

    def review(self, id: str, drone: Drone | None, now: float, question_timeout_s: float) -> None:
        """`drone` is None while it is silent."""
        age = now - self.at
        if self.answer is None:
            if age >= (_ANSWER_S if drone else _OUTCOME_S):
                self.presumed = "no answer"
        elif self.verdict == "asked":
            if drone and drone.question and self.answer["reply"].endswith(drone.question):
                self.choices = [answer.lower() for answer in drone.answers]
            elif self.was_answered:
                self.presumed = "answered"
            elif age >= _SETTLE_S:
                self.presumed = "expired" if age >= question_timeout_s - _SETTLE_S else "closed"
        elif self.answer["status"] == "accepted":
            # Once it is given up for lost, only its own id shows that it flies on.
            if drone and (drone.order == id or (drone.is_busy and not self.presumed)):
                self.busy_at, self.presumed = now, ""
            elif now - max(self.at, self.busy_at) >= _OUTCOME_S:
                self.presumed = "unknown"
