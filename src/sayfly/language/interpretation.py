"""What a text was taken to mean, and why."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from sayfly.language.matching import Candidate
from sayfly.language.reading.lexicon import reply, section
from sayfly.language.reading.tokens import Quantity
from sayfly.plan import Plan

Status = Literal["accepted", "ask", "refused", "ignored"]
Span = tuple[int, int]


@dataclass(frozen=True)
class Value:
    """A quantity that was read from a sentence, and the words that it came from."""

    name: str
    value: float
    span: Span
    text: str


@dataclass(frozen=True)
class Interpretation:
    """What a text was taken to mean: its plan or why it has none, and the reply."""

    text: str
    status: Status
    reason: str
    """A code for programs. docs/language.md lists them."""
    reply: str = ""
    """The readback, the question, or why not. Empty for chatter."""
    plan: Plan = ()
    """What to fly. Empty unless accepted."""
    proposed: Plan = ()
    """What a "yes" to the question would fly, or what the envelope has refused."""
    needs_consent: bool = False
    """Whether the question is the flight layer's "Shall I?", and not a doubt about the words."""
    options: tuple[tuple[str, Plan], ...] = ()
    """The names that answer the question, each with what it would fly."""
    gap: Span | None = None
    """The part of the text that an answer to the question replaces."""
    intent: str = ""
    """For what is said to the drone but is no plan: "yes", "again", "help" and their kind."""
    amount: Quantity | None = None
    """Of the intent, as in "two more meters"."""
    phrase: str = ""
    """The phrase to teach or to forget, or the name that a question is about."""
    appends: bool = False
    """The plan goes after the one under way, and does not replace it."""
    imperial: bool | None = None
    """Whether lengths were said in feet. None if no length was said."""
    confidence: float = 1.0
    """Of the part that decided the status: the weakest, or the one that failed."""
    threshold: float = 0.0
    """The confidence which that part needed."""
    candidates: tuple[Candidate, ...] = ()
    """The phrases nearest to that part."""
    values: tuple[Value, ...] = ()

    @property
    def steps(self) -> list[dict[str, Any]]:
        """The plan as plain data."""
        return [step.to_dict() for step in self.plan]

    @property
    def answers(self) -> list[str]:
        """To the question, for a button each. "No" always ends one."""
        offered = section("replies", "answers").items() if self.gap else ()
        names = [name for name, _ in self.options]
        names += [a for asked, its in offered if self.reply.endswith(reply(asked)) for a in its]
        return [*(names or ["yes"] * bool(self.proposed)), "no"]

    def within(self, text: str, start: int) -> "Interpretation":
        """As that of a longer text, in which its own begins at `start`."""
        gap = self.gap and (self.gap[0] + start, self.gap[1] + start)
        values = [replace(v, span=(v.span[0] + start, v.span[1] + start)) for v in self.values]
        return replace(self, text=text, gap=gap, values=tuple(values))

    def to_dict(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "status": self.status,
            "steps": self.steps,
            "reply": self.reply,
            "candidates": [asdict(candidate) for candidate in self.candidates],
            "reason": self.reason,
            "confidence": round(self.confidence, 4),
            "threshold": self.threshold,
            "values": [asdict(value) for value in self.values],
        }
