"""A loop. It is one step, however many rounds it has."""

import math

from sayfly.actions.sequence import in_sequence
from sayfly.flight.behaviour import Behaviour, Child, Ending
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.geometry import wrap
from sayfly.language.readback import describe_plan
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action, nothing_to_undo
from sayfly.registry.slots import Number

MAX_TIMES = 10_000
MAX_PLANNED_STEPS = 300
"""Of a loop whose rounds each end somewhere new, and so must each be checked."""

_CLOSED_M, _CLOSED_RAD = 0.02, math.radians(0.5)
_ROUNDS_TO_CLOSE = 4
"""The first rounds of a patrol may differ, since it starts from elsewhere."""


class Repeat(Behaviour):
    """Flies one round at a time, and keeps only a count."""

    needs_odometry = moves = False

    def start(self, now: float) -> None:
        self.rounds = 0
        """How many are finished."""
        self._times = self.leg.step.get("times", math.inf)
        self._round = Child(self.leg.children[0], self.context)
        self._mishap: Problem | None = None

    @property
    def primitive(self) -> Behaviour | None:
        return self._round.behaviour.primitive if self._round.behaviour else None

    def tick(self, now: float) -> Ending | None:
        """A round waits for the next tick, so that rounds which take no time cannot spin."""
        ending = self._round.tick(now)
        if ending and ending.problem and not ending.goes_on:
            return ending
        if ending:
            self.rounds, self._mishap = self.rounds + 1, ending.problem or self._mishap
            planned = self.leg.children
            self._round = Child(planned[min(self.rounds, len(planned) - 1)], self.context)
        share = self._round.behaviour.progress if self._round.behaviour else 0.0
        self.progress = (self.rounds + share) / self._times if self._times < math.inf else share
        return Ending(self._mishap, goes_on=True) if self.rounds >= self._times else None

    def end(self, now: float, finished: bool) -> None:
        self._round.end(now)

    def remainder(self, now: float) -> Plan:
        running, step = self._round.behaviour, self.leg.step
        left = self._times - self.rounds - bool(running)
        later = (step if left == math.inf else step.changed(times=left),) if left else ()
        return (*(running.remainder(now) if running else ()), *later)


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    """Rounds are planned until one ends as it began. All the later ones are then the same."""
    times, body = step.get("times", math.inf), Step("sequence", steps=step.steps)
    rounds: list[Leg] = []
    while len(rounds) < times and not (rounds and _is_closed(rounds[-1])):
        if times == math.inf and len(rounds) >= _ROUNDS_TO_CLOSE:
            gap = rounds[-1].start.pose.distance_to(rounds[-1].end.pose)
            raise RefusalError(Problem("not_closed", gap))
        if rounds and (len(rounds) + 1) * sum(1 for _ in rounds[0].walk()) > MAX_PLANNED_STEPS:
            raise RefusalError(Problem("loop_too_long", limit=MAX_PLANNED_STEPS))
        rounds.append(in_sequence(body, step.steps, rounds[-1].end if rounds else start, planner))
    if times == math.inf and not rounds[-1].seconds:
        raise RefusalError(Problem("loop_too_quick"))
    seconds = sum(leg.seconds for leg in rounds) + (times - len(rounds)) * rounds[-1].seconds
    return Leg(step, start, rounds[-1].end, seconds=seconds, children=(*rounds,))


def _is_closed(leg: Leg) -> bool:
    start, end = leg.start, leg.end
    return (
        start.pose.distance_to(end.pose) < _CLOSED_M
        and abs(wrap(end.pose.yaw - start.pose.yaw)) < _CLOSED_RAD
        and (start.airborne, start.cruise_mps) == (end.airborne, end.cruise_mps)
    )


def _describe(step: Step, imperial: bool) -> str:
    times = step.get("times")
    count = "over and over" if times is None else "once" if times == 1 else f"{times:g} times"
    return f"({describe_plan(step.steps, imperial)}) {count}"


ACTIONS = [
    Action(
        name="repeat",
        risk="harmless",
        takes="nothing",
        has_steps=True,
        slots=(Number("times", low=1, high=MAX_TIMES, whole=True),),
        describe=_describe,
        plan=_plan,
        behaviour=Repeat,
        reverse=nothing_to_undo,
        direction=None,
    )
]
