"""Hold the last target for a time."""

from dataclasses import replace

from sayfly.flight.behaviour import Ending, Instant
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import SIZES, Planner, check_limit
from sayfly.language.readback import by_amounts
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.slots import DURATION


class Wait(Instant):
    """Lets the leg's time pass."""

    def tick(self, now: float) -> Ending | None:
        self.progress = min(1.0, (now - self.started_at) / self.leg.seconds)
        return Ending() if self.progress >= 1 else None

    def remainder(self, now: float) -> Plan:
        left_s = round(self.leg.seconds - (now - self.started_at), 1)
        return (replace(self.leg.step, duration_s=left_s, extent=None),) if left_s > 0 else ()


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    seconds = step.get("duration_s", planner.settings.flight.wait_s * SIZES[step.extent])
    check_limit("wait_limit", seconds, planner.settings.limits.max_wait_s)
    return Leg(step, start, start, seconds=seconds)


ACTIONS = [
    Action(
        name="wait",
        risk="harmless",
        takes="hover",
        slots=(DURATION,),
        describe=by_amounts("wait", large="a lot"),
        plan=_plan,
        behaviour=Wait,
        reverse=nothing_to_undo,
        despite=frozenset({"defect"}),
        direction=None,
        is_trained=True,
        is_core=True,
    )
]
