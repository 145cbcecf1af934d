"""The life cycle of a step in flight: it starts, ticks without blocking, and ends through `end`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from sayfly.flight.drone_state import Call, DroneState
from sayfly.flight.leg import Leg
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.plan import Plan

Phase = Literal["", "moving", "taking_off", "landing"]


@dataclass(frozen=True)
class Ending:
    """How a step ended. With no problem, it succeeded."""

    problem: Problem | None = None
    note: str = ""
    """Worth saying even though all went well: a sentence, or a code that has one."""
    goes_on: bool = False
    """The problem fails the plan, but its later steps are still flown."""
    starts_again: bool = False
    """The step should be planned afresh, from wherever the drone now is."""
    report: str | None = None
    """The topic of a report that the user should now be given. Empty is all of them."""


@dataclass(frozen=True)
class Round:
    """How far a loop has come."""

    number: int
    """Of the round under way, from 1."""
    total: int | None
    """None if the loop has no count."""


@dataclass(frozen=True)
class Context:
    """What a behaviour may use while it runs."""

    drone: DroneState
    planner: Planner
    on_step_ended: Callable[[Leg, Ending], None]
    speed_under_way: Callable[[], float | None] = lambda: None
    """Of the move that a plan runs beside."""

    def start(self, leg: Leg, now: float) -> "Behaviour":
        """Raises RefusalError if the step can no longer be flown."""
        start = self.drone.situation()
        cruise_mps = self.speed_under_way() or start.cruise_mps
        start = replace(start, cruise_mps=cruise_mps, keep_outs=leg.start.keep_outs)
        # An open move or a landing may not have ended as planned, and objects come and go.
        if not leg.holds_from(start):
            leg = self.planner.leg(leg.step, start)
        if leg.reference:
            self.drone.facing = leg.end.facing
        return leg.step.spec.behaviour(leg, self, now)


class Behaviour:
    """A step being flown. Composites and primitives are both of this kind."""

    needs_odometry = True
    moves = True
    """Whether the drone must brake if this does not finish."""
    phase: Phase = ""
    answer_timeout_s = 20.0

    def __init__(self, leg: Leg, context: Context, now: float) -> None:
        self.leg, self.context, self.drone, self.started_at = leg, context, context.drone, now
        self.progress = 0.0
        """From 0 to 1."""
        self.start(now)

    @property
    def primitive(self) -> "Behaviour | None":
        """The behaviour that is doing the work: itself, unless it is a composite."""
        return self

    @property
    def round(self) -> Round | None:
        """Of the outermost loop that is under way within it."""
        return None

    def start(self, now: float) -> None:
        pass

    def tick(self, now: float) -> Ending | None:
        """None while it is under way. By default it is done at once."""
        return Ending()

    def end(self, now: float, finished: bool) -> None:
        """Called once, whether it finished, failed or was interrupted."""
        if self.moves and not finished:
            self.drone.controller.brake(now)

    def remainder(self, now: float) -> Plan:
        """The steps that would finish it, if it were halted now. By default it starts over."""
        return (self.leg.step,)

    def failure_of(self, call: Call, now: float, reason: str) -> Ending | None:
        """An ending, if a service has refused or has long been silent."""
        if call.succeeded is False:
            return Ending(Problem(reason, detail=call.message))
        is_late = call.succeeded is None and now - self.started_at > self.answer_timeout_s
        return Ending(Problem(reason, detail="no answer came")) if is_late else None


class Instant(Behaviour):
    """A step that neither moves the drone nor needs to know where it is."""

    needs_odometry = moves = False


class Child:
    """One step within a composite, from its start to its one exit."""

    def __init__(self, leg: Leg, context: Context) -> None:
        self.leg, self._context = leg, context
        self.behaviour: Behaviour | None = None

    def tick(self, now: float) -> Ending | None:
        try:
            running = self.behaviour = self.behaviour or self._context.start(self.leg, now)
        except RefusalError as error:
            return Ending(error.problem)
        self.leg = running.leg
        fault = running.needs_odometry and self._context.drone.odometry.fault(now)
        ending = Ending(Problem(fault)) if fault else running.tick(now)
        if ending is None:
            return None
        finished = not ending.starts_again and (ending.goes_on or not ending.problem)
        self.end(now, finished)
        if finished and not self.leg.children:
            self._context.on_step_ended(self.leg, ending)
        elif finished and ending.note:
            self._context.on_step_ended(self.leg, Ending(note=ending.note))
        return None if ending.starts_again else ending

    def end(self, now: float, finished: bool = False) -> None:
        running, self.behaviour = self.behaviour, None
        if running:
            running.end(now, finished)

    def remainder(self, now: float) -> Plan:
        return self.behaviour.remainder(now) if self.behaviour else (self.leg.step,)
