"""The `stop` step. Whatever it interrupted has already begun to brake."""

from sayfly.flight.behaviour import Ending, Instant
from sayfly.flight.leg import Situation
from sayfly.flight.planner import Planner, stay
from sayfly.flight.problem import Problem, RefusalError
from sayfly.plan import PAUSE, Plan, Step
from sayfly.registry.action import ANY_TROUBLE, Action, nothing_to_undo


class Settle(Instant):
    """Waits for the braking to finish."""

    def tick(self, now: float) -> Ending | None:
        drone = self.drone
        is_braking = drone.airborne and drone.controller.target is None
        return None if is_braking and not drone.odometry.fault(now) else Ending()

    def remainder(self, now: float) -> Plan:
        return ()


def _check_a_pause(step: Step, plan: Plan, start: Situation, planner: Planner) -> Situation:
    """Within a plan it would only hover for a moment, and the plan would fly on."""
    if step == PAUSE and plan != (PAUSE,):
        raise RefusalError(Problem("bad_step", detail="A pause is an order of its own. Use wait"))
    return start


ACTIONS = [
    Action(
        name="stop",
        risk="harmless",
        takes="hover",
        describe=lambda step, _: "pause" if step == PAUSE else "hover here",
        prepare=_check_a_pause,
        plan=stay,
        behaviour=Settle,
        reverse=nothing_to_undo,
        despite=ANY_TROUBLE,
        direction=None,
        is_repeatable=False,
        is_trained=True,
        is_core=True,
    )
]
