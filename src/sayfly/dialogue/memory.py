"""What "yes", "again" and "undo that" refer to."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from sayfly.flight.leg import Leg
from sayfly.language.interpretation import Interpretation
from sayfly.plan import MAX_STEPS, Plan, Step

_MAX_UNDOES = 20


@dataclass(frozen=True)
class Memory:
    """Frozen, so that the thread that interprets can read it while the drone flies on."""

    question: Interpretation | None = None
    asked_at: float = 0.0
    last_plan: Plan = ()
    last_move: Step | None = None
    """The last step that has a direction to go on in, or to reverse."""
    moved_at: float = -math.inf
    undoes: tuple[Plan, ...] = ()
    """The ways back from the latest finished plans, the latest last."""
    is_moving: bool = False
    can_resume: bool = False
    was_cut_short: bool = False
    """Whether a stop, a pause or a fault has come since the last move was ordered."""

    def after_order(self, plan: Plan, legs: Sequence[Leg], now: float) -> "Memory":
        pauses = plan[-1].is_stop or all(step.spec.takes == "hover" for step in plan)
        if not any(step.spec.is_repeatable for step in plan):
            return replace(self, was_cut_short=self.was_cut_short or pauses)
        last_move = self.last_move
        for leg in (leg for top in legs for leg in top.walk()):
            last_move = leg.step.spec.direction(leg) if leg.step.spec.direction else last_move
        is_cut = pauses or (self.was_cut_short and not any(step.flies for step in plan))
        return replace(
            self, last_plan=plan, last_move=last_move, moved_at=now, was_cut_short=is_cut
        )

    def after_halt(self) -> "Memory":
        return replace(self, was_cut_short=True)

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
