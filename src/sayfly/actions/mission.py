"""A stored mission, flown as one step. Its file is read before the plan is checked."""

from sayfly.actions.sequence import in_sequence
from sayfly.flight.behaviours.sequence import Sequence
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.plan import Step
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.slots import Name


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    if not step.steps:  # Planning may hold the commander's lock, so it must not read a file.
        raise RefusalError(Problem("bad_step", detail="The mission's file has not been read"))
    return in_sequence(step, step.steps, start, planner)


ACTIONS = [
    Action(
        name="mission",
        risk="harmless",
        takes="nothing",
        has_steps=True,
        has_stored_steps=True,
        slots=(Name("name", required=True),),
        describe=lambda step, _: f"mission {step.get('name')}",
        plan=_plan,
        behaviour=Sequence,
        reverse=nothing_to_undo,
        direction=None,
        is_planned_once=True,
    )
]
