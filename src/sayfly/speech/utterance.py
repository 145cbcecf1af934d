"""One stretch of speech, from its first sound until it is passed on or dropped."""

from concurrent.futures import Future
from dataclasses import dataclass, field

from sayfly.speech.choice import Choice
from sayfly.speech.recogniser import Stream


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
    spoken_until: int
    glanced_at: int
    draft: Draft | None = None
    fault: str = ""
    """Why it cannot be an order. It is still searched for "stop"."""
    is_a_voice: bool = False
    """The detector has been sure of it. A rotor that changes pitch only makes it wonder."""
    is_keyed: bool = False
    """The talk key was down."""
    stopped_at: int | None = None
    """Where a stop was last heard in it."""
    ended_at: int = 0

    @property
    def whole_draft(self) -> Draft | None:
        """One that holds all the speech so far."""
        return self.draft if self.draft and self.draft.end > self.spoken_until else None

    def drop_draft(self) -> None:
        if self.draft:
            self.draft.is_wanted = False
        self.draft = None
