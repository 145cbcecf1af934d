"""Several steps as one, for use inside another composite."""

from sayfly.flight.behaviours.sequence import Sequence
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.language.readback import describe_plan
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action, nothing_to_undo


def in_sequence(step: Step, steps: Plan, start: Situation, planner: Planner) -> Leg:
    """The leg of `step` that flies `steps` in order."""
    legs = planner.legs(steps, start)
    return Leg(
        step, start, legs[-1].end, seconds=sum(leg.seconds for leg in legs), children=(*legs,)
    )


ACTIONS = [
    Action(
        name="sequence",
        risk="harmless",
        takes="nothing",
        has_steps=True,
        describe=lambda step, imperial: f"({describe_plan(step.steps, imperial)})",
        plan=lambda step, start, planner: in_sequence(step, step.steps, start, planner),
        behaviour=Sequence,
        reverse=nothing_to_undo,
        direction=None,
        is_planned_once=True,
    )
]
