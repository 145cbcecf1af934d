"""Each operator's own memory, and the little that all of them share."""

from collections.abc import Sequence
from dataclasses import replace

from sayfly.dialogue.memory import Memory
from sayfly.flight.leg import Leg
from sayfly.language.interpretation import Interpretation
from sayfly.plan import Plan

_MAX_OPERATORS = 64


class Memories:
    """Keeps one operator's "again" and "it" from meaning what another has said."""

    def __init__(self) -> None:
        self._own: dict[str, Memory] = {}
        self.question: Interpretation | None = None
        """The latest, which anyone with none of their own may answer."""
        self.asked_at = 0.0
        self.was_cut_short = False

    def of(self, sender: str) -> Memory:
        own = self._own.get(sender, Memory())
        return replace(
            own, question=self.question, asked_at=self.asked_at, was_cut_short=self.was_cut_short
        )

    def note_answer(self, sender: str, result: Interpretation, now: float) -> None:
        """The answer to a question of the operator's leaves the drone's own question open."""
        if result.reason != "question":
            self.question, self.asked_at = result if result.status == "ask" else None, now
        self._keep(sender, self.of(sender).after_answer(result, now))

    def note_order(self, sender: str, plan: Plan, legs: Sequence[Leg], now: float) -> None:
        self._keep(sender, self.of(sender).after_order(plan, legs, now))
        self.was_cut_short = self._own[sender].was_cut_short

    def note_flight(
        self, sender: str | None, legs: Sequence[Leg] | None, was_an_undo: bool, now: float
    ) -> None:
        """The others' ways back began where the drone no longer is. A failsafe has no sender."""
        for other, memory in self._own.items():
            is_theirs = other == sender
            self._own[other] = (
                memory.after_flight(legs, was_an_undo, now)
                if is_theirs
                else replace(memory, undoes=(), last_leg=None)
            )

    def _keep(self, sender: str, memory: Memory) -> None:
        self._own.pop(sender, None)
        self._own[sender] = memory
        if len(self._own) > _MAX_OPERATORS:
            del self._own[next(iter(self._own))]
