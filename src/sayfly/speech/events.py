"""What listening gives. Positions count samples from the start of the stream."""

from dataclasses import dataclass

from sayfly.speech.recogniser import Guess


@dataclass(frozen=True)
class Heard:
    start: int
    """The same for all that comes of one utterance."""
    guesses: tuple[Guess, ...]
    not_before: int
    """It is void if the drone was stopped after this."""


@dataclass(frozen=True)
class Partial:
    text: str


@dataclass(frozen=True)
class Missed:
    """Speech that is not passed on."""

    start: int
    reason: str
    """torn, too_long, too_late, before_stop or not_addressed."""
    text: str = ""


Event = Heard | Partial | Missed
