"""What the drone has lately said aloud, so that it is never taken for an order."""

import re
from collections import deque
from dataclasses import dataclass, replace

from sayfly.speech.audio import Samples
from sayfly.speech.echo import EARLIEST, LATEST, without_echo
from sayfly.speech.expectation import in_figures

_KEPT = 12


@dataclass(frozen=True)
class Saying:
    """One reply that a drone spoke aloud, with its sound and when it began."""

    text: str
    samples: Samples
    start: int
    """On the microphone's count of samples."""
    speaker: str = ""

    def may_sound_in(self, start: int, end: int) -> bool:
        return self.start + EARLIEST < end and start < self.start + len(self.samples) + LATEST


class OwnVoice:
    """Remembers what the drone has lately said, so that it is not taken for an order."""

    def __init__(self) -> None:
        self._sayings: deque[Saying] = deque(maxlen=_KEPT)

    def add(self, saying: Saying) -> None:
        """It cuts short what the same speaker was saying."""
        for index, earlier in enumerate(list(self._sayings)):
            if earlier.speaker == saying.speaker:
                played = earlier.samples[: saying.start - earlier.start]
                self._sayings[index] = replace(earlier, samples=played)
        if len(saying.samples):
            self._sayings.append(saying)

    def during(self, start: int, end: int) -> list[Saying]:
        return [saying for saying in self._sayings if saying.may_sound_in(start, end)]


def cleaned(heard: Samples, start: int, sayings: list[Saying]) -> Samples:
    for saying in sayings:
        heard = without_echo(heard, saying.samples, saying.start - start)
    return heard


def repeats(text: str, sayings: list[Saying]) -> bool:
    """Whether the drone itself said nearly all of these words."""
    said = {word for saying in sayings for word in _words(saying.text)}
    words = _words(text)
    return sum(word in said for word in words) >= 0.75 * len(words)


def _words(text: str) -> list[str]:
    plain = in_figures(" ".join(re.findall(r"[a-z]+|\d+(?:\.\d+)?", text.lower())))
    return [word[:4] for word in plain.split()]
