"""One stretch of speech, from its first sound until it is passed on or dropped."""

from concurrent.futures import Future
from dataclasses import dataclass, field

from sayfly.speech.audio import RATE
from sayfly.speech.choice import Choice
from sayfly.speech.recogniser import Decoding, Stream

LEAD = int(0.35 * RATE)
"""Kept from before the detector notices speech, which can be a whole quiet syllable late."""


@dataclass
class Draft:
    """A transcript of an utterance's audio up to `end`, which may still be in the making."""

    end: int
    future: "Future[Choice]" = field(default_factory=Future)
    is_wanted: bool = True
    is_shown: bool = False

    @property
    def choice(self) -> Choice | None:
        return self.future.result() if self.future.done() else None


@dataclass
class Utterance:
    """The state of one stretch of speech, from its first sound until it is passed on."""

    start: int
    stream: Stream
    """Of its latest phrase."""
    spoken_until: int
    glanced_at: int
    draft: Draft | None = None
    fault: str = ""
    """Why it cannot be an order. It is still searched for "stop"."""
    is_keyed: bool = False
    """The talk key was down."""
    stopped_at: int | None = None
    """Where a stop was last heard in it."""
    ended_at: int = 0
    earlier: list[Decoding] = field(default_factory=list)
    """Its phrases before the latest."""
    latest: Decoding | None = None
    """The latest phrase, as far as the draft goes."""
    phrase_start: int = 0
    lead: int = LEAD
    """How much of the audio before that belongs to the phrase."""
    voice_at: int = -1
    """Where the detector was last sure of a voice."""
    opening: Decoding | None = None
    is_for_others: bool = False
    """No call sign has been found in it so far."""
    chatter: int = 0
    """How many words it had, when it was last found to be no order."""

    @property
    def is_a_voice(self) -> bool:
        """The detector has been sure of it. A rotor that changes pitch only makes it wonder."""
        return self.voice_at >= 0

    @property
    def whole_draft(self) -> Draft | None:
        """One that holds all the speech so far."""
        return self.draft if self.draft and self.draft.end > self.spoken_until else None

    def drop_draft(self) -> None:
        if self.draft:
            self.draft.is_wanted = False
        self.draft = None
