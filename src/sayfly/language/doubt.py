"""Why a clause cannot be flown as it stands."""

from dataclasses import dataclass

from sayfly.language.interpretation import Span, Status
from sayfly.plan import Step


@dataclass(frozen=True)
class Doubt:
    """The reason that a clause cannot be flown, with the question or refusal to reply."""

    status: Status
    reason: str
    reply: str = ""
    """With a proposal, what goes before "Did you mean ...?"."""
    proposal: Step | None = None
    gap: Span | None = None


class DoubtError(Exception):
    """Carries a `Doubt` out of the rule that found it, to where the clause is decided."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt.reply)
        self.doubt = doubt


def question(
    reason: str, reply: str, gap: Span | None = None, proposal: Step | None = None
) -> DoubtError:
    return DoubtError(Doubt("ask", reason, reply, proposal, gap))


def refusal(reason: str, reply: str) -> DoubtError:
    return DoubtError(Doubt("refused", reason, reply))
