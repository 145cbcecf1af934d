"""What the loops share: planning their rounds, and flying them."""

import math
from collections.abc import Callable

from sayfly.actions.sequence import in_sequence
from sayfly.flight.behaviour import Behaviour, Child, Ending, Round
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.geometry import wrap
from sayfly.plan import Plan, Step

MAX_PLANNED_STEPS = 300
"""Of a loop whose rounds each end somewhere new, and so must each be checked."""

_CLOSED_M, _CLOSED_RAD = 0.005, math.radians(0.1)
_EDGES = ("fence", "ceiling", "floor")
_ROUNDS_TO_CLOSE = 12
"""A patrol starts from elsewhere, and "forward, then turn" closes only after several rounds."""


class Loop(Behaviour):
    """Flies one round at a time, and keeps only a count."""

    needs_odometry = moves = False

    def start(self, now: float) -> None:
        self.rounds = 0
        """How many are finished."""
        self.mishap: Problem | None = None
        self._round = Child(self.leg.children[0], self.context)

    @property
    def primitive(self) -> Behaviour | None:
        return self._round.behaviour.primitive if self._round.behaviour else None

    @property
    def round(self) -> Round | None:
        times = self.leg.step.get("times")
        return Round(self.rounds + 1, times and int(times))

    @property
    def round_progress(self) -> float:
        return self._round.behaviour.progress if self._round.behaviour else 0.0

    def tick_round(self, now: float) -> Ending | None:
        """Gives only a failure. A round waits for the next tick, so that none can spin."""
        ending = self._round.tick(now)
        if ending and ending.problem and not ending.goes_on:
            return ending
        if ending:
            self.rounds, self.mishap = self.rounds + 1, ending.problem or self.mishap
            planned = self.leg.children
            self._round = Child(planned[min(self.rounds, len(planned) - 1)], self.context)
        return None

    def end(self, now: float, finished: bool) -> None:
        self._round.end(now)

    def rest_of_the_round(self, now: float) -> Plan | None:
        """None between two rounds."""
        return self._round.behaviour.remainder(now) if self._round.behaviour else None


def plan_rounds(
    step: Step, start: Situation, planner: Planner, is_over: Callable[[list[Leg]], bool] | None
) -> list[Leg]:
    """Until the loop is over, or a round ends where one began. The later ones are then the same.

    `is_over` is None for a loop with no known end, which must close on itself.
    """
    body, rounds = Step("sequence", steps=step.steps), list[Leg]()
    while not (rounds and _is_known(rounds, is_over)):
        if not is_over and len(rounds) >= _ROUNDS_TO_CLOSE:
            raise _not_closed(rounds)
        if rounds and (len(rounds) + 1) * sum(1 for _ in rounds[0].walk()) > MAX_PLANNED_STEPS:
            raise RefusalError(Problem("loop_too_long", limit=MAX_PLANNED_STEPS))
        try:
            leg = in_sequence(body, step.steps, rounds[-1].end if rounds else start, planner)
        except RefusalError as error:
            is_drifting = rounds and not is_over and error.problem.reason in _EDGES
            raise (_not_closed(rounds) if is_drifting else error) from None
        rounds.append(leg)
    return rounds


def _is_known(rounds: list[Leg], is_over: Callable[[list[Leg]], bool] | None) -> bool:
    """A loop that has an end must close in one round, so that where it ends is known."""
    last = rounds[-1]
    if last.seconds == math.inf or (is_over and is_over(rounds)):
        return True
    return any(_is_same(leg.start, last.end) for leg in (rounds[-1:] if is_over else rounds))


def _is_same(start: Situation, end: Situation) -> bool:
    return (
        start.pose.distance_to(end.pose) < _CLOSED_M
        and abs(wrap(end.pose.yaw - start.pose.yaw)) < _CLOSED_RAD
        and (start.airborne, start.cruise_mps) == (end.airborne, end.cruise_mps)
    )


def _not_closed(rounds: list[Leg]) -> RefusalError:
    gap = rounds[-1].start.pose.distance_to(rounds[-1].end.pose)
    return RefusalError(Problem("not_closed", gap))
