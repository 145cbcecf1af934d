"""What Sayfly needs of a speech engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from sayfly.speech.audio import Samples

SPOKEN_STOPS = frozenset(["stop", "halt", "freeze", "abort", "whoa", "brake"])
"""They act from the audio stream, wherever they fall in a sentence."""


@dataclass(frozen=True)
class Guess:
    text: str
    confidence: float
    """The guesses at one utterance add up to 1 at most. The rest is "none of these"."""
    weakest_word: float = 1.0
    """The confidence of its least sure number or direction, from an engine that gives one."""


@dataclass(frozen=True)
class Glance:
    is_stop: bool
    """Whether a stop word has just been said."""
    partial: str = ""
    """The words so far, from an engine that streams."""


Decoding = Callable[[Callable[[], bool]], list[Guess]]
"""Slow work for another thread, which may give up once its argument says False."""


class Stream(Protocol):
    """One utterance. Every method is quick, and all are called from one thread."""

    def feed(self, samples: Samples) -> None: ...

    def glance(self) -> Glance: ...

    def draft(self) -> Decoding:
        """Of the audio so far. More may follow."""

    def finish(self) -> Decoding | None:
        """None if the draft at the last pause is final."""


class Recogniser(Protocol):
    name: str

    def stream(self) -> Stream: ...

    def expect(self, own: Sequence[str]) -> list[str]:
        """Lean toward the user's phrases and names. Returns the words that it cannot produce."""
