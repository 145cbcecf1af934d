"""Why a part of a text cannot be flown as it stands."""

from dataclasses import dataclass

from sayfly.language.interpretation import Span, Status
from sayfly.language.reading.lexicon import reply


@dataclass(frozen=True)
class Doubt:
    """The reason that a part cannot be flown, with the question or refusal to reply."""

    status: Status
    reason: str
    reply: str = ""
    """If a plan is proposed, what goes before "Did you mean ...?"."""
    gap: Span | None = None


class DoubtError(Exception):
    """Carries a `Doubt` out of the rule that found it, to where the part is decided."""

    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt.reply)
        self.doubt = doubt


UNSURE = Doubt("ask", "unsure")


def question(reason: str, wording: str, gap: Span | None = None) -> DoubtError:
    return DoubtError(Doubt("ask", reason, reply(wording), gap))


def refusal(reason: str, wording: str, **values: object) -> DoubtError:
    return DoubtError(Doubt("refused", reason, reply(wording, **values)))
