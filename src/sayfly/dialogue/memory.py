"""What "yes", "again", "it" and "undo that" refer to, for one operator."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sayfly.flight.leg import Leg
from sayfly.geometry import Pose
from sayfly.language.assembly import NO_ANSWER
from sayfly.language.interpretation import Interpretation
from sayfly.plan import MAX_STEPS, Plan, Step, walk
from sayfly.settings.schema import DialogueSettings
from sayfly.speech.wording import MAX_CHARACTERS, MAX_READBACK

_CHARACTERS_PER_SECOND = 12
REMEMBERED_S = 120.0
_MAX_UNDOES = 20


@dataclass(frozen=True)
class Memory:
    """Frozen, so that the thread that interprets can read it while the drone flies on."""

    question: Interpretation | None = None
    asked_at: float = 0.0
    last_plan: Plan = ()
    last_whole_plan: Plan = ()
    """What `save mission` stores: the last plan, or the one that it resumed."""
    last_move: Step | None = None
    """The last step that has a direction to go on in, or to reverse."""
    moved_at: float = -math.inf
    undoes: tuple[Plan, ...] = ()
    """The ways back from the latest finished plans, the latest last."""
    is_moving: bool = False
    is_landed: bool = False
    is_flying_it: bool = False
    """Whether the plan under way is this operator's."""
    can_resume: bool = False
    was_cut_short: bool = False
    """Whether a stop, a pause or a fault has come since the last move was ordered."""
    last_leg: Leg | None = None
    """The last of `last_plan`, as it was planned."""
    last_said: Interpretation | None = None
    """The last order or question that named a place or was refused, until the next is flown."""
    subject: str = ""
    """The object or place that "it" and "there" mean."""
    rivals: tuple[str, ...] = ()
    """Those that the operator was last asked to choose between."""
    said_at: float = -math.inf
    pose: Pose = field(default_factory=Pose)
    cruise_mps: float = 1.0
    is_imperial: bool = False

    def at(self, now: float) -> "Memory":
        """Without what has expired. A plan under way keeps its own memory fresh."""
        memory = self
        if now - self.moved_at > REMEMBERED_S and not self.is_flying_it:
            memory = replace(memory, last_plan=(), last_move=None, last_leg=None, undoes=())
        if now - max(self.said_at, self.moved_at) > REMEMBERED_S and not self.is_flying_it:
            memory = replace(memory, last_said=None, subject="", rivals=())
        return memory

    def after_answer(self, result: Interpretation, now: float) -> "Memory":
        plan = result.plan or result.proposed or next(iter(result.options), ("", ()))[1]
        if result.reason == NO_ANSWER and "which" in result.text.lower():
            return replace(self, subject="")  # "That one" would mean the answer that never came.
        named = [step.place for step in walk(plan) if step.place]
        named += [result.phrase] if result.intent.startswith("ask_") and result.phrase else []
        if not named or result.intent == "teach":
            is_an_order = any(step.spec.is_repeatable for step in result.plan)
            if result.status == "refused" and result.proposed:
                return replace(self, last_said=result, said_at=now)
            return replace(self, last_said=None) if is_an_order else self
        rivals = tuple(name for name, _ in result.options)
        rivals = rivals or (self.rivals if named[-1] in self.rivals else ())
        subject = "" if result.options or result.reason == "no_place" else named[-1]
        return replace(self, last_said=result, subject=subject, rivals=rivals, said_at=now)

    def after_order(self, plan: Plan, legs: Sequence[Leg], now: float) -> "Memory":
        pauses = plan[-1].is_stop or all(step.spec.takes == "hover" for step in plan)
        if not any(step.spec.is_repeatable for step in plan):
            return replace(self, was_cut_short=self.was_cut_short or pauses)
        last_move = self.last_move
        for leg in (leg for top in legs for leg in top.walk()):
            last_move = leg.step.spec.direction(leg) if leg.step.spec.direction else last_move
        is_cut = pauses or (self.was_cut_short and not any(step.flies for step in plan))
        return replace(
            self,
            last_plan=plan,
            last_whole_plan=self.last_whole_plan if legs[0].was_agreed else plan,
            last_move=last_move,
            last_leg=legs[-1],
            moved_at=now,
            was_cut_short=is_cut,
        )

    def after_flight(self, legs: Sequence[Leg] | None, was_an_undo: bool, now: float) -> "Memory":
        """`legs` is None for a plan that was not finished."""
        undoes, back = self.undoes, None if legs is None else way_back(legs)
        if back is None:
            undoes = ()
        elif was_an_undo:
            undoes = undoes[:-1]
        elif back:
            undoes = (*undoes, back)[-_MAX_UNDOES:]
        return replace(self, undoes=undoes, moved_at=now)


def way_back(legs: Sequence[Leg]) -> Plan | None:
    """None if a leg cannot be flown in reverse."""
    steps: list[Step] = []
    for leg in reversed(legs):
        if (back := leg.step.spec.reverse(leg)) is None:
            return None
        steps += back
    return tuple(steps) if len(steps) <= MAX_STEPS else None


def time_to_answer(question: Interpretation | None, settings: DialogueSettings) -> float:
    """A long readback takes a while to say, and nobody should have to answer before its end."""
    more = len(question.reply) - MAX_CHARACTERS if question and question.needs_consent else 0
    return settings.question_timeout_s + max(0, min(more, MAX_READBACK)) / _CHARACTERS_PER_SECOND
