"""What listening gives. Positions count samples from the start of the stream."""

from dataclasses import dataclass

from sayfly.speech.recogniser import Guess


@dataclass(frozen=True)
class Heard:
    """A finished utterance, with the recogniser's guesses at its words."""

    start: int
    """The same for all that comes of one utterance."""
    guesses: tuple[Guess, ...]
    not_before: int
    """It is void if the drone was stopped after this."""


@dataclass(frozen=True)
class Partial:
    """The words recognised so far, while the person is still speaking."""

    text: str


@dataclass(frozen=True)
class Missed:
    """Speech that was not passed on to the drone, and the reason."""

    start: int
    reason: str
    """torn, too_long, too_late, before_stop or not_addressed."""
    text: str = ""


Event = Heard | Partial | Missed
