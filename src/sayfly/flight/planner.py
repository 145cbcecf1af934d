"""Plan each step by its action, and check the path that results against the envelope."""

import math
from dataclasses import replace

from sayfly.errors import SayflyError
from sayfly.flight.fence import Fence
from sayfly.flight.leg import Draft, Leg, Situation
from sayfly.flight.navigation import Navigation
from sayfly.flight.pacing import paced
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.reference import Reference
from sayfly.geometry import Pose
from sayfly.plan import Plan, Step
from sayfly.settings import Settings

MIN_SPEED_MPS = 0.05
SIZES = {None: 1.0, "small": 0.3, "large": 3.0, "open": 1.0}
"""What each vague amount is, as a share of the default."""

_SETTLING_S = 1.0


class Planner:
    """Turns steps into legs. It holds no state, so any thread may use it."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def draft(self, plan: Plan, start: Situation) -> Draft:
        try:
            return Draft(plan, start, self.legs(plan, start))
        except RefusalError as error:
            return Draft(plan, start, [], error)

    def legs(self, plan: Plan, start: Situation) -> list[Leg]:
        """One after another. Raises RefusalError with the index of the step that fails."""
        legs: list[Leg] = []
        for index, step in enumerate(plan):
            try:
                legs.append(self.leg(step, legs[-1].end if legs else start))
            except RefusalError as error:
                raise RefusalError(error.problem, index) from error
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
        return spec.plan(step, start, self)

    def travel(self, step: Step, start: Situation, path: Reference | Pose) -> Leg:
        """The leg that flies a path, or straight to a pose, if the fence and the objects allow."""
        reference = path if isinstance(path, Reference) else Reference.through([start.pose, path])
        if problem := self.fence(start).first_breach(reference.samples, start.pose):
            raise RefusalError(problem)
        return self.travel_unfenced(step, start, reference)

    def travel_unfenced(self, step: Step, start: Situation, reference: Reference) -> Leg:
        """For a step that has checked the fence in a way of its own."""
        navigation = self.navigation(start)
        if box := navigation.in_the_way(reference.samples):
            raise RefusalError(Problem("obstacle", detail=box.name))
        speed, limits = self.speed_of(step, start), self.settings.limits
        reference = paced(reference, navigation, self.settings)
        turn_radps = math.radians(self.settings.flight.turn_rate_dps) * (0.5 if step.slowly else 1)
        seconds = _SETTLING_S + sum(
            segment.seconds(speed, limits.max_acceleration_mps2, turn_radps)
            for segment in reference.segments
        )
        end = replace(
            start, pose=reference.end, airborne=True, home=start.origin, ground_z=start.takeoff_z
        )
        return Leg(step, start, end, reference, seconds)

    def fence(self, start: Situation) -> Fence:
        return Fence(self.settings.fence, start.origin)

    def navigation(self, start: Situation) -> Navigation:
        return Navigation(start.atlas, self.settings.places, self.fence(start), start.pose)

    def speed_of(self, step: Step, start: Situation) -> float:
        if step.speed_mps is not None:
            return self.checked_speed(step.speed_mps)
        return start.cruise_mps * (0.5 if step.slowly else 1)

    def checked_speed(self, speed: float) -> float:
        check_limit("speed_limit", speed, self.settings.limits.max_speed_mps)
        if speed < MIN_SPEED_MPS:
            raise RefusalError(Problem("too_slow", MIN_SPEED_MPS - speed, MIN_SPEED_MPS))
        return speed


def stay(step: Step, start: Situation, planner: Planner) -> Leg:
    """The plan of an action that leaves the drone as it is."""
    return Leg(step, start, start)


def check_limit(reason: str, value: float, limit: float) -> None:
    if value > limit + 1e-6:
        raise RefusalError(Problem(reason, value - limit, limit))
