"""A step being flown: it starts, ticks without blocking, and ends through `end`."""

from dataclasses import dataclass

from sayfly.flight.course import Leg
from sayfly.flight.craft import Call, Craft
from sayfly.flight.problem import Problem

_ANSWER_TIMEOUT_S = 20.0


@dataclass(frozen=True)
class Ending:
    problem: Problem | None = None
    note: str = ""
    """Worth saying even though all went well."""


class Primitive:
    needs_odometry = True
    moves = True
    """Whether the drone must brake if this does not finish."""

    def __init__(self, leg: Leg, craft: Craft, now: float) -> None:
        self.leg, self._craft, self._started_at = leg, craft, now
        self.progress = 0.0
        """From 0 to 1."""
        self._start(now)

    def tick(self, now: float) -> Ending | None:
        raise NotImplementedError

    def end(self, now: float, finished: bool) -> None:
        if self.moves and not finished:
            self._craft.helm.brake(now)

    def _start(self, now: float) -> None:
        pass

    def _failure_of(self, call: Call, now: float, reason: str) -> Ending | None:
        if call.succeeded is False:
            return Ending(Problem(reason, detail=call.message))
        is_late = call.succeeded is None and now - self._started_at > _ANSWER_TIMEOUT_S
        return Ending(Problem(reason, detail="no answer came")) if is_late else None


class Stall:
    """Notices that a figure which should be falling is not."""

    def __init__(self, now: float) -> None:
        self.best, self._best_at = float("inf"), now

    def seconds(self, figure: float, now: float, noise: float = 0.0) -> float:
        """Since it last fell by more than its noise explains."""
        if figure < self.best - 0.02 - noise:
            self.best, self._best_at = figure, now
        return now - self._best_at
