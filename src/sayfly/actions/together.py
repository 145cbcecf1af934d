"""Steps that start and end together: several moves as one line, and steps beside a flight."""

import math
from dataclasses import replace

import numpy as np

from sayfly.actions.sequence import in_sequence
from sayfly.errors import SayflyError
from sayfly.flight.behaviour import Behaviour, Child, Ending, Round
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.reference import Reference, Segment
from sayfly.geometry import length
from sayfly.language.readback import describe_plan, describe_step, say_duration, say_length
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.slots import DISTANCE, Number

_NEARLY = 0.05
"""Of an interval: a flight that ends this short of it has reached it."""


class Together(Behaviour):
    """Flies the first child, and runs the second beside it: once, or at each interval."""

    needs_odometry = moves = False

    def start(self, now: float) -> None:
        flight, *beside = self.leg.children
        self._flight, self._beside_leg = Child(flight, self.context), next(iter(beside), None)
        self._beside: Child | None = None
        self._has_flown, self._runs, self._since_m = False, 0, self.drone.flown_m
        self._mishap: Problem | None = None

    @property
    def primitive(self) -> Behaviour | None:
        running = self._flight.behaviour or (self._beside and self._beside.behaviour)
        return running.primitive if running else None

    @property
    def round(self) -> Round | None:
        return self._flight.behaviour.round if self._flight.behaviour else None

    def tick(self, now: float) -> Ending | None:
        endings = []
        if not self._has_flown:
            endings.append(self._flight.tick(now))
            self._has_flown = endings[0] is not None
            self.progress = self._flight.behaviour.progress if self._flight.behaviour else 1.0
        has_failed = any(e and e.problem and not e.goes_on for e in endings)
        if self._beside_leg and not (self._beside or has_failed) and self._is_due(now):
            self._beside = Child(self._beside_leg, self.context)
        if self._beside and not has_failed:
            endings.append(self._beside.tick(now))
            self._beside = None if endings[-1] else self._beside
        for ending in filter(None, endings):
            if ending.problem and not ending.goes_on:
                return ending
            self._mishap = ending.problem or self._mishap
        return Ending(self._mishap, goes_on=True) if self._has_flown and not self._beside else None

    def end(self, now: float, finished: bool) -> None:
        for child in filter(None, (self._flight, self._beside)):
            child.end(now)

    def remainder(self, now: float) -> Plan:
        step, rest = self.leg.step, () if self._has_flown else self._flight.remainder(now)
        if not (rest and (step.get("every_m") or step.get("every_s"))):
            return rest
        flight = rest[0] if len(rest) == 1 else Step("sequence", steps=rest)
        return (replace(step, distance_m=None, steps=(flight, *_beside(step))),)

    def _is_due(self, now: float) -> bool:
        """An interval that passes while the last run is busy is skipped, and not made up for."""
        step = self.leg.step
        flown = (self.drone.flown_m - self._since_m) / step.get("every_m", math.inf)
        timed = (now - self.started_at) / step.get("every_s", math.inf)
        due: int = math.floor(max(flown, timed) + _NEARLY * self._has_flown) + 1
        is_due, self._runs = due > self._runs, max(due, self._runs)
        return is_due


def _beside(step: Step) -> Plan:
    return tuple(each for each in step.steps if not each.takes_over)


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    flights = [each for each in step.steps if each.takes_over]
    is_one = len(flights) == 1 and not step.distance_m
    flight = planner.leg(flights[0], start) if is_one else _merged(step, flights, start, planner)
    children = [flight]
    if beside := _beside(step):
        children.append(in_sequence(Step("sequence", steps=beside), beside, start, planner))
    return Leg(step, start, flight.end, seconds=flight.seconds, children=(*children,))


def _merged(step: Step, flights: list[Step], start: Situation, planner: Planner) -> Leg:
    """One line, along the sum of the moves, through which the turn is spread evenly."""
    legs = [planner.unchecked().leg(each, start) for each in flights]
    if not all(map(_is_a_line, legs)):
        raise RefusalError(Problem("cannot_combine"))
    shifts = [leg.end.pose.position - start.pose.position for leg in legs]
    turns = [
        leg.end.pose.yaw - start.pose.yaw for leg in legs if not start.facing or not leg.end.facing
    ]
    shift = np.sum(shifts, axis=0)
    is_opposed = any(a @ b < -1e-6 for a in shifts for b in shifts)
    if is_opposed or np.count_nonzero(turns) > 1 or (step.distance_m and not length(shift)):
        raise RefusalError(Problem("cannot_combine"))
    shift *= step.distance_m / length(shift) if step.distance_m else 1
    end = replace(start.pose.shifted(shift), yaw=start.pose.yaw + sum(turns))
    path = Reference((Segment.line(start.pose, end, yaw_follows=any(turns)),))
    speed = min((each.speed_mps for each in flights if each.speed_mps), default=None)
    slowly = any(each.slowly for each in flights)
    line = Step(
        "move", max(round(length(shift), 2), 0.01), speed_mps=speed, slowly=slowly, rest=path
    )
    facing = next((leg.end.facing for leg in legs if leg.end.facing != start.facing), start.facing)
    return replace(planner.travel(line, replace(start, facing=facing), path), start=start)


def _is_a_line(leg: Leg) -> bool:
    is_open = leg.time_limit_s or leg.is_routed or leg.seconds == math.inf
    is_aloft = leg.start.airborne and leg.end.airborne
    lines = [s for s in leg.reference.segments if s.length_m > 1e-6] if leg.reference else None
    is_straight = lines is not None and len(lines) <= 1
    distance = leg.start.pose.distance_to(leg.end.pose)
    return is_straight and is_aloft and not is_open and leg.length_m <= distance + 1e-3


def _check(step: Step) -> None:
    if not any(each.takes_over for each in step.steps):
        raise SayflyError("'together' needs a step that flies or waits.")
    intervals = [name for name in ("every_m", "every_s") if step.get(name)]
    if len(intervals) > 1 or (intervals and not _beside(step)):
        raise SayflyError("Give one interval, and a step for it that does not fly, such as photo.")


def _describe(step: Step, imperial: bool) -> str:
    words = " together with ".join(describe_step(s, imperial) for s in step.steps if s.takes_over)
    words += f", {say_length(step.distance_m, imperial)} in all" if step.distance_m else ""
    if beside := _beside(step):
        words += f" and {describe_plan(beside, imperial)}"
    if every_m := step.get("every_m"):
        words += f" every {say_length(every_m, imperial)}"
    return words + (f" every {say_duration(step.get('every_s'))}" if step.get("every_s") else "")


ACTIONS = [
    Action(
        name="together",
        risk="harmless",
        takes="nothing",
        has_steps=True,
        slots=(DISTANCE, Number("every_m", low=0.2), Number("every_s", low=0.2)),
        check=_check,
        describe=_describe,
        plan=_plan,
        behaviour=Together,
        reverse=nothing_to_undo,
        direction=None,
    )
]
