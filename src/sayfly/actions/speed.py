"""Change the cruise speed, for the move under way too."""

from dataclasses import replace
from functools import partial

from sayfly.flight.behaviour import Ending, Instant
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import MIN_SPEED_MPS, Planner
from sayfly.language.readback import by_amounts
from sayfly.plan import Step
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.slots import SPEED

_FACTORS = {None: 1.5, "small": 1.15, "large": 2.5, "open": 1.5}


class ChangeSpeed(Instant):
    """Gives the new speed to the drone and to its controller."""

    def tick(self, now: float) -> Ending | None:
        controller, speed = self.drone.controller, self.leg.end.cruise_mps
        share = controller.turn_share * speed / self.leg.start.cruise_mps
        controller.turn_share = min(1.0, max(0.1, share))
        self.drone.cruise_mps = controller.speed_mps = speed
        return Ending()


def _plan_set(step: Step, start: Situation, planner: Planner) -> Leg:
    return Leg(step, start, replace(start, cruise_mps=planner.checked_speed(step.get("speed_mps"))))


def _plan_change(sign: int, step: Step, start: Situation, planner: Planner) -> Leg:
    speed, limit = start.cruise_mps, planner.settings.limits.max_speed_mps
    if step.speed_mps is not None:
        wanted = planner.checked_speed(speed + sign * step.speed_mps)
    else:
        wanted = float(speed * _FACTORS[step.extent] ** sign)
        if sign > 0 and speed >= limit:
            planner.checked_speed(wanted)
    return Leg(step, start, replace(start, cruise_mps=max(MIN_SPEED_MPS, min(wanted, limit))))


_speed = partial(
    Action,
    risk="risky",
    takes="nothing",
    slots=(SPEED,),
    behaviour=ChangeSpeed,
    reverse=nothing_to_undo,
    despite=frozenset({"fence_breach", "defect"}),
    family="speed",
    is_trained=True,
    is_core=True,
)

ACTIONS = [
    _speed(
        name="faster",
        describe=by_amounts("faster", speed="by", large="a lot"),
        plan=partial(_plan_change, 1),
        direction=lambda leg: leg.step,
        opposite="slower",
    ),
    _speed(
        name="slower",
        risk="harmless",
        describe=by_amounts("slower", speed="by", large="a lot"),
        plan=partial(_plan_change, -1),
        direction=lambda leg: leg.step,
        opposite="faster",
    ),
    _speed(
        name="set_speed",
        slots=(replace(SPEED, required=True),),
        describe=by_amounts("set speed", speed="to"),
        plan=_plan_set,
    ),
]
