"""What Sayfly needs of a speech engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from sayfly.speech.audio import Samples

SPOKEN_STOPS = frozenset(["stop", "halt", "freeze", "abort", "whoa", "brake"])
"""They act from the audio stream, wherever they fall in a sentence."""


@dataclass(frozen=True)
class Guess:
    """One possible transcript of an utterance, and how sure the recogniser is of it."""

    text: str
    confidence: float
    """The guesses at one utterance add up to 1 at most. The rest is "none of these"."""
    weakest_word: float = 1.0
    """The confidence of its least sure number or direction, from an engine that gives one."""


@dataclass(frozen=True)
class Glance:
    """The result of a quick look at an utterance that is still being spoken."""

    is_stop: bool
    """Whether a stop word has just been said."""
    partial: str = ""
    """The words so far, from an engine that streams."""


Decoding = Callable[[Callable[[], bool]], list[Guess]]
"""Slow work for another thread, which may give up once its argument says False."""


class Stream(Protocol):
    """Takes in one utterance's audio for decoding. Its methods are quick, and for one thread."""

    def feed(self, samples: Samples) -> None: ...

    def glance(self, is_brief: bool = False) -> Glance:
        """A brief one is for running talk, where it must be cheap."""

    def draft(self) -> Decoding:
        """Of the audio so far. More may follow."""

    def finish(self) -> Decoding | None:
        """None if the draft at the last pause is final."""


class Recogniser(Protocol):
    """What a speech engine must offer for Sayfly to turn audio into text with it."""

    name: str
    lag: int
    """How many samples after its end a word may still come to light in a glance."""

    def stream(self) -> Stream: ...

    def expect(self, own: Sequence[str]) -> list[str]:
        """Lean toward the user's phrases and names. Returns the words that it cannot produce."""
