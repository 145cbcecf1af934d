"""A loop that a condition ends, even in the middle of a round."""

import math
from dataclasses import replace

from sayfly.actions._loops import Loop, plan_rounds
from sayfly.flight import conditions
from sayfly.flight.behaviour import Ending
from sayfly.flight.conditions import Condition
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.language.readback import describe_plan, say_condition
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action, cannot_be_undone


class Until(Loop):
    """Brakes when the condition holds, and ends once the drone is at rest."""

    def start(self, now: float) -> None:
        super().start(now)
        self._condition, self._is_met = Condition.starting(self.leg.step, self.drone, now), False

    def tick(self, now: float) -> Ending | None:
        drone = self.drone
        is_committed = self.primitive and self.primitive.phase in ("taking_off", "landing")
        if not (self._is_met or is_committed) and self._condition.holds(drone, now):
            self._is_met = True
            self.end(now, finished=False)
        if self._is_met:
            is_braking = drone.airborne and not (
                drone.controller.target or drone.odometry.fault(now)
            )
            return None if is_braking else Ending(self.mishap, goes_on=True)
        self.progress = min(1.0, (now - self.started_at) / max(self.leg.seconds, 1e-3))
        return self.tick_round(now)

    def remainder(self, now: float) -> Plan:
        """The rest of the round counts towards what is left of its time or distance."""
        if self._is_met:
            return ()
        step, rest = self.leg.step, self.rest_of_the_round(now)
        if (name := conditions.stated(step)[0]).startswith("after"):
            step = step.changed(**{name: max(0.1, round(self._condition.left(self.drone, now), 1))})
        return (replace(step, first_round=rest or ()),)


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    conditions.check_measurable(step, start)
    name, level = conditions.stated(step)
    first = []
    if step.first_round:
        first = [planner.leg(Step("sequence", steps=step.first_round), start)]

    def is_over(rounds: list[Leg]) -> bool:
        if name.startswith("height"):
            poses = (leg.end.pose for leg in rounds[-1].walk())
            return any(conditions.is_height(step, pose.z - start.origin.z) for pose in poses)
        done = (leg.seconds if name == "after_s" else leg.length_m for leg in (*first, *rounds))
        return bool(sum(done) >= level)

    has_known_end = not name.startswith("battery")
    begins = first[0].end if first else start
    rounds = plan_rounds(step, begins, planner, is_over if has_known_end else None)
    last, flown = rounds[-1], [*first, *rounds]
    if not last.seconds:
        raise RefusalError(Problem("loop_too_quick"))
    pace_mps = last.length_m / last.seconds
    if name.startswith("height") or (name == "after_m" and not pace_mps):
        if last.seconds < math.inf and not is_over(rounds):
            raise RefusalError(Problem("never_met"))
        seconds = sum(leg.seconds for leg in flown if leg.seconds < math.inf)
    else:
        seconds = _seconds(name, level, start, pace_mps)
    more_m = pace_mps * seconds - sum(leg.length_m for leg in flown)
    end = _cut_short(name, level, flown) if name.startswith("after") else last.end
    return Leg(step, start, end, seconds=seconds, children=(*flown,), repeated_m=more_m)


def _cut_short(name: str, level: float, rounds: list[Leg]) -> Situation:
    """Roughly where the time or the distance runs out, for checking the steps after the loop."""

    def size(leg: Leg) -> float:
        return leg.seconds if name == "after_s" else leg.length_m

    left = level - sum(map(size, rounds[:-1]))
    left = left % size(rounds[-1]) or left if 0 < size(rounds[-1]) < math.inf else left
    for leg in (leg for leg in rounds[-1].walk() if not leg.children):
        if left < size(leg) and leg.reference and leg.start.airborne and leg.end.airborne:
            return replace(leg.end, pose=leg.reference.pose_at(left / size(leg)))
        if (left := left - size(leg)) <= 0:
            return leg.end
    return rounds[-1].end


def _seconds(name: str, level: float, start: Situation, pace_mps: float) -> float:
    if name == "battery_below_percent":
        return max(0.0, (start.charge or 0) - level / 100) / start.drain_per_s
    return level if name == "after_s" else level / pace_mps


def _describe(step: Step, imperial: bool) -> str:
    return f"({describe_plan(step.steps, imperial)}) {say_condition(step, 'until', imperial)}"


ACTIONS = [
    Action(
        name="until",
        risk="harmless",
        takes="nothing",
        has_steps=True,
        slots=(
            *(slot for slot in conditions.LEVELS if slot.name != "battery_above_percent"),
            *conditions.SPANS,
        ),
        check=conditions.check,
        describe=_describe,
        plan=_plan,
        behaviour=Until,
        reverse=cannot_be_undone,
        direction=None,
        is_planned_once=True,
    )
]
