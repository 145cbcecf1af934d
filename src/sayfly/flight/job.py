"""One order's plan, from its acceptance to its outcome."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from sayfly.flight.behaviour import Behaviour, Context, Ending
from sayfly.flight.behaviours.sequence import Sequence
from sayfly.flight.drone_state import DroneState
from sayfly.flight.leg import Leg
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem
from sayfly.plan import Plan, Step

FAILSAFE_ID = "failsafe"
"""The id of every job that a failsafe starts."""

Outcome = Literal["done", "stopped", "refused", "failed"]


@dataclass(frozen=True)
class StepEnded:
    """A step with no steps of its own has finished."""

    id: str
    leg: Leg
    ending: Ending


@dataclass(frozen=True)
class PlanEnded:
    """A job is over, in whatever way."""

    id: str
    plan: Plan
    outcome: Outcome
    problem: Problem | None = None
    ran_to_its_end: bool = False


Event = StepEnded | PlanEnded


class Job:
    """Runs a plan as one sequence, and reports what happens as events."""

    def __init__(
        self, id: str, legs: list[Leg], planner: Planner, drone: DroneState, events: list[Event]
    ) -> None:
        self.id, self.plan = id, tuple(leg.step for leg in legs)
        self.is_over = False
        self.failure: Problem | None = None
        self.speed_under_way: Callable[[], float | None] = lambda: None
        self._events = events
        context = Context(drone, planner, self._note, lambda: self.speed_under_way())
        whole = Leg(
            Step("sequence", steps=self.plan), legs[0].start, legs[-1].end, children=(*legs,)
        )
        self._root = Sequence(whole, context, 0.0)

    @property
    def index(self) -> int:
        """Of the step under way."""
        return self._root.index

    @property
    def current(self) -> Behaviour | None:
        """The behaviour of the step under way, which may be a composite."""
        return self._root.current

    @property
    def primitive(self) -> Behaviour | None:
        return self._root.primitive

    @property
    def legs_ahead(self) -> list[Leg]:
        """The step under way and those after it, as they were last planned."""
        return [child.leg for child in self._root.children[self.index :]]

    def remainder(self, now: float) -> Plan:
        return self._root.remainder(now)

    def tick(self, now: float) -> Outcome | None:
        """Returns the outcome once there is one."""
        ending = self._root.tick(now)
        return (
            self.end(now, "failed" if ending.problem else "done", ending.problem)
            if ending
            else None
        )

    def end(self, now: float, outcome: Outcome, problem: Problem | None) -> Outcome:
        self._root.end(now, finished=False)
        self.is_over, self.failure = True, problem if outcome == "failed" else None
        ran_to_its_end = self.index == len(self.plan)
        self._events.append(PlanEnded(self.id, self.plan, outcome, problem, ran_to_its_end))
        return outcome

    def _note(self, leg: Leg, ending: Ending) -> None:
        self._events.append(StepEnded(self.id, leg, ending))
