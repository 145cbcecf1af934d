"""One plan being flown, step by step."""

from dataclasses import dataclass, replace
from typing import Literal

from sayfly.flight.course import Course, Leg
from sayfly.flight.craft import Craft
from sayfly.flight.primitive import Ending, Primitive
from sayfly.flight.primitives.change_speed import ChangeSpeed
from sayfly.flight.primitives.errand import Errand
from sayfly.flight.primitives.land import Land
from sayfly.flight.primitives.mark import Mark
from sayfly.flight.primitives.settle import Settle
from sayfly.flight.primitives.takeoff import Takeoff
from sayfly.flight.primitives.travel import Travel
from sayfly.flight.primitives.wait import Wait
from sayfly.flight.problem import Problem, RefusalError
from sayfly.plan import ACTIONS, SPEED_CHANGES, Plan

Outcome = Literal["done", "stopped", "refused", "failed"]

_CAN_GO_ON = ("no_camera", "photo_failed")
"""A lost photo fails the plan, but the landing after it is still flown."""


@dataclass(frozen=True)
class StepEnded:
    id: str
    leg: Leg
    ending: Ending


@dataclass(frozen=True)
class PlanEnded:
    id: str
    plan: Plan
    outcome: Outcome
    problem: Problem | None = None


Event = StepEnded | PlanEnded


class Job:
    def __init__(
        self, id: str, legs: list[Leg], course: Course, craft: Craft, events: list[Event]
    ) -> None:
        self.id, self.plan = id, tuple(leg.step for leg in legs)
        self.legs = list(legs)
        """As they were last planned."""
        self.index = 0
        self.primitive: Primitive | None = None
        self.is_over = False
        self.failure: Problem | None = None
        self._course, self._craft, self._events = course, craft, events
        self._mishap: Problem | None = None

    def tick(self, now: float, speed_under_way: float | None = None) -> Outcome | None:
        """Steps that take no time all run in one tick. Returns the outcome once there is one."""
        while self.index < len(self.plan):
            try:
                self.primitive = self.primitive or self._next(now, speed_under_way)
            except RefusalError as error:
                return self.end(now, "failed", error.problem)
            if self.primitive.needs_odometry and (fault := self._craft.tracker.fault(now)):
                return self.end(now, "failed", Problem(fault))
            ending = self.primitive.tick(now)
            if ending is None:
                return None
            if ending.problem and ending.problem.reason not in _CAN_GO_ON:
                return self.end(now, "failed", ending.problem)
            self._mishap = ending.problem or self._mishap
            self.primitive.end(now, finished=True)
            self._events.append(StepEnded(self.id, self.primitive.leg, ending))
            self.primitive, self.index = None, self.index + 1
        return self.end(now, "failed" if self._mishap else "done", self._mishap)

    def end(self, now: float, outcome: Outcome, problem: Problem | None) -> Outcome:
        if self.primitive:
            self.primitive.end(now, finished=False)
        self.primitive, self.is_over = None, True
        self.failure = problem if outcome == "failed" else None
        self._events.append(PlanEnded(self.id, self.plan, outcome, problem))
        return outcome

    def restart_step(self, now: float) -> None:
        """Brake, and plan the step under way again from wherever that leaves the drone."""
        if self.primitive:
            self.primitive.end(now, finished=False)
        self.primitive = None

    def _next(self, now: float, speed_under_way: float | None) -> Primitive:
        start = self._craft.situation()
        if speed_under_way:
            start = replace(start, cruise_mps=speed_under_way)
        # Checked again, because an open move or a landing may not have ended as planned.
        leg = self._course.leg(self.plan[self.index], start)
        self.legs[self.index] = leg
        return _primitive_for(leg)(leg, self._craft, now)


def _primitive_for(leg: Leg) -> type[Primitive]:
    action = leg.step.action
    if leg.step.place:
        return Travel if action == "goto" else Mark
    if action == "takeoff" and not leg.start.airborne:
        return Takeoff
    if action == "land":
        return Land if leg.start.airborne else Wait
    if action == "photo" or action not in ACTIONS:
        return Errand
    if action in SPEED_CHANGES:
        return ChangeSpeed
    return {"wait": Wait, "status": Wait, "stop": Settle}.get(action, Travel)
