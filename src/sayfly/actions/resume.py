"""Fly what is left of the plan that was last paused or stopped."""

from collections.abc import Iterator
from dataclasses import replace

from sayfly.actions.sequence import in_sequence
from sayfly.flight.behaviours.sequence import Sequence
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.reference import Reference
from sayfly.language.readback import describe_plan
from sayfly.plan import Step, walk
from sayfly.registry.action import Action, cannot_be_undone

_DISPLACED = 0.05
"""In metres or radians."""


class Resume(Sequence):
    """Uses up the halted plan as it starts."""

    def start(self, now: float) -> None:
        self.drone.halted, self.drone.facing = None, self.leg.children[0].start.facing
        super().start(now)


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    halted = start.halted
    if halted is None:
        raise RefusalError(Problem("nothing_to_resume"))
    steps, pose, anchor = halted.steps, start.pose, halted.anchor
    is_displaced = pose.distance_to(anchor) + abs(pose.yaw - anchor.yaw) > _DISPLACED
    if (
        is_displaced
        and start.airborne
        and not any(s.rest or s.first_round for s in walk(steps[:1]))
    ):
        # Its later moves are measured from there.
        back = Step.of(
            "goto_point", x_m=round(anchor.x, 2), y_m=round(anchor.y, 2), z_m=round(anchor.z, 2)
        )
        steps = (replace(back, rest=Reference.through([anchor, anchor])), *steps)
    then = replace(start, halted=None, keep_outs=halted.keep_outs, facing=halted.facing)
    return replace(in_sequence(step, steps, then, planner), start=start, was_agreed=True)


def _confirmations(leg: Leg, planner: Planner, imperial: bool) -> Iterator[tuple[str, str]]:
    if leg.start.halted and not leg.start.halted.was_paused:
        yield "resume_after_stop", "That plan was halted, and not just paused."


def _what_is_left(leg: Leg, imperial: bool) -> str:
    return f"Left to fly: {describe_plan(tuple(child.step for child in leg.children), imperial)}."


ACTIONS = [
    Action(
        name="resume",
        risk="risky",
        takes="flight",
        needs_air=False,
        describe=lambda step, _: "resume",
        remark=_what_is_left,
        plan=_plan,
        behaviour=Resume,
        reverse=cannot_be_undone,
        confirmations=_confirmations,
        is_planned_once=True,
    )
]
