"""Plan each step by its action, and check the path that results against the envelope."""

import math
from dataclasses import replace

from sayfly.errors import SayflyError
from sayfly.flight.facing import facing
from sayfly.flight.fence import Fence
from sayfly.flight.leg import Draft, Leg, Situation
from sayfly.flight.navigation import Navigation
from sayfly.flight.pacing import paced
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.reference import Reference, Segment, extended
from sayfly.geometry import Pose
from sayfly.plan import Plan, Step, acting
from sayfly.settings import Settings

MIN_SPEED_MPS = 0.05
SIZES = {None: 1.0, "small": 0.3, "large": 3.0, "open": 1.0}
"""What each vague amount is, as a share of the default."""

_SETTLING_S = 1.0
_COASTED_M = 0.3


class Planner:
    """Turns steps into legs. It holds no state, so any thread may use it."""

    def __init__(self, settings: Settings, checks: bool = True) -> None:
        self.settings, self._checks = settings, checks

    @property
    def stand_off_m(self) -> float:
        places = self.settings.places
        return max(places.stand_off_m, 1.5 * places.clearance_m)

    def unchecked(self) -> "Planner":
        """For the parts of a step, of which only the sum is flown and checked."""
        return Planner(self.settings, checks=False)

    def draft(self, plan: Plan, start: Situation) -> Draft:
        try:
            return Draft(plan, start, self.legs(plan, self._prepared(plan, start)))
        except RefusalError as error:
            return Draft(plan, start, [], error)

    def legs(self, plan: Plan, start: Situation) -> list[Leg]:
        """One after another. Raises RefusalError with the index of the step that fails."""
        legs: list[Leg] = []
        for index, step in enumerate(plan):
            try:
                if legs and legs[-1].seconds == math.inf:
                    raise RefusalError(Problem("never_reached"))
                legs.append(self.leg(step, legs[-1].end if legs else start))
            except RefusalError as error:
                raise RefusalError(error.problem.located(step.source), index) from error
        return legs

    def leg(self, step: Step, start: Situation) -> Leg:
        try:
            spec = step.spec
            if not spec.is_core:  # A bare name was let through, in case it was a lab's.
                step.check()
        except SayflyError as error:
            raise RefusalError(Problem("bad_step", detail=str(error))) from error
        if spec.takes == "flight" and spec.needs_air and not start.airborne:
            raise RefusalError(Problem("on_the_ground"))
        return self._rest_of(step, step.rest, start) if step.rest else spec.plan(step, start, self)

    def travel(self, step: Step, start: Situation, path: Reference | Pose) -> Leg:
        """The leg that flies a path, or straight to a pose, if the fence and the objects allow."""
        reference = path if isinstance(path, Reference) else Reference.through([start.pose, path])
        if start.facing and (box := start.atlas.nearest(start.facing, start.pose)):
            reference = facing(reference, box.centre)
        self._check_fence(reference, start)
        return self.travel_unfenced(step, start, reference)

    def check_path(self, reference: Reference, start: Situation) -> None:
        """Raises RefusalError if it leaves the fence, or comes too near an object."""
        self._check_fence(reference, start)
        self._check_objects(reference, self.navigation(start))

    def travel_unfenced(self, step: Step, start: Situation, reference: Reference) -> Leg:
        """For a step that has checked the fence in a way of its own."""
        navigation = self.navigation(start)
        self._check_objects(reference, navigation)
        speed, limits = self.speed_of(step, start), self.settings.limits
        reference = paced(reference, navigation, self.settings)
        turn_radps = math.radians(self.settings.flight.turn_rate_dps) * (0.5 if step.slowly else 1)
        seconds = _SETTLING_S + sum(
            segment.seconds(speed, limits.max_acceleration_mps2, turn_radps)
            for segment in reference.segments
        )
        end = replace(
            start,
            pose=reference.end,
            airborne=True,
            home=start.origin,
            ground_z=start.takeoff_z,
            trail=extended(start.trail, reference.segments) if start.airborne else (),
        )
        return Leg(step, start, end, reference, seconds)

    def fence(self, start: Situation) -> Fence:
        return Fence(self.settings.fence, start.origin)

    def navigation(self, start: Situation) -> Navigation:
        return Navigation(start, self.settings.places, self.fence(start))

    def speed_of(self, step: Step, start: Situation) -> float:
        if step.speed_mps is not None:
            return self.checked_speed(step.speed_mps)
        return start.cruise_mps * (0.5 if step.slowly else 1)

    def checked_speed(self, speed: float) -> float:
        check_limit("speed_limit", speed, self.settings.limits.max_speed_mps)
        if speed < MIN_SPEED_MPS:
            raise RefusalError(Problem("too_slow", MIN_SPEED_MPS - speed, MIN_SPEED_MPS))
        return speed

    def _prepared(self, plan: Plan, start: Situation) -> Situation:
        for index, top in enumerate(plan):
            for step in (step for step in acting([top]) if step.is_known):
                try:
                    if step.spec.prepare and step != Step(step.action):
                        start = step.spec.prepare(step, plan, start, self)
                except RefusalError as error:
                    raise RefusalError(error.problem.located(step.source), index) from error
        return start

    def _rest_of(self, step: Step, rest: Reference, start: Situation) -> Leg:
        """Back to where it was halted, unless it has only coasted on along a line."""
        rest = rest.nearest_yaw(start.pose.yaw)
        first, pose = rest.segments[0], start.pose
        if first.is_plain and first.passes(pose, _COASTED_M):
            path = Reference((Segment.line(pose, first.end), *rest.segments[1:]))
        else:
            path = Reference.through(
                [pose, *self.navigation(start).route([rest.start], "the path")]
            )
            path += rest
        leg = self.travel(step, start.unfaced(), path)
        limit_s = self.settings.limits.open_move_s if step.extent == "open" else None
        faced = step.place if step.get("keep") else start.facing
        return replace(
            leg, start=start, end=replace(leg.end, facing=faced or ""), time_limit_s=limit_s
        )

    def _check_fence(self, reference: Reference, start: Situation) -> None:
        if self._checks and (
            problem := self.fence(start).first_breach(reference.samples, start.pose)
        ):
            raise RefusalError(problem)

    def _check_objects(self, reference: Reference, navigation: Navigation) -> None:
        if self._checks and (box := navigation.in_the_way(reference.samples)):
            raise RefusalError(Problem("obstacle", detail=box.name))


def stay(step: Step, start: Situation, planner: Planner) -> Leg:
    """The plan of an action that leaves the drone as it is."""
    return Leg(step, start, start)


def check_limit(reason: str, value: float, limit: float) -> None:
    if value > limit + 1e-6:
        raise RefusalError(Problem(reason, value - limit, limit))
