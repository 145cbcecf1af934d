"""What goes into a conversation, and what comes out."""

from dataclasses import dataclass

from sayfly.flight.job import Outcome
from sayfly.geometry import Pose
from sayfly.language.interpretation import Interpretation
from sayfly.plan import Plan
from sayfly.world.atlas import Place


@dataclass(frozen=True)
class Order:
    """One utterance or list of steps, with who sent it and how far it can be trusted."""

    id: str
    text: str = ""
    plan: Plan = ()
    """From a program, in place of text."""
    confirm: bool = False
    """Answer yes to any question about it."""
    is_doubtful: bool = False
    """The recogniser was not sure of the words."""
    veto: str = ""
    """Why it must not be flown, unless it turns out to mean stop."""
    given_id: str = ""
    """Its sender's name for it, which need not be unique."""
    sender: str = ""
    """Tells one operator from another. Empty if unknown."""
    to_save: Plan = ()
    """What `save mission` stores in place of the last plan. It is never flown."""
    is_typed: bool = False
    """Whether it was surely meant for the drone, unlike what a microphone overhears."""
    is_spoken: bool = False
    is_agent: bool = False
    """Whether it comes from software that makes its own plans, such as a language model."""
    may_agree: bool = True
    """Whether its yes counts."""
    is_preview: bool = False
    """Only say what it would do."""

    @property
    def label(self) -> str:
        return self.given_id or self.id


@dataclass(frozen=True)
class Reply:
    """A sentence for the operator."""

    text: str


@dataclass(frozen=True)
class Understood:
    """The answer to an order, with history and the envelope taken into account."""

    order: Order
    result: Interpretation


@dataclass(frozen=True)
class Finished:
    """Every order ends in exactly one of these."""

    order: Order
    result: Interpretation
    outcome: Outcome
    reason: str
    reply: str
    """All that was said about the order."""
    pose: Pose


@dataclass(frozen=True)
class PlaceChanged:
    """A place was marked or forgotten, and should be stored."""

    name: str
    place: Place | None
    """None if it is forgotten."""


Message = Reply | Understood | Finished | PlaceChanged
