"""Land where the drone is."""

from collections.abc import Iterator
from dataclasses import replace

from sayfly.flight.behaviour import Behaviour, Context, Ending, Instant
from sayfly.flight.landing import Landing
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem
from sayfly.flight.reference import Reference
from sayfly.language.readback import by_amounts, the
from sayfly.plan import Step
from sayfly.registry.action import ANY_TROUBLE, Action, cannot_be_undone

_PATIENCE_S = 20.0
"""How long a touchdown may stay in doubt. An autopilot can take over 8 s to notice one."""
_TOUCHDOWN_S = 2.0


class Land(Behaviour):
    """Starts a landing and waits for touchdown. If it gives up, the landing goes on without it."""

    phase = "landing"

    def start(self, now: float) -> None:
        drone = self.drone
        self._landing = drone.landing = Landing(drone, self.leg.start.pose, now)
        self._doubted_at: float | None = None
        # An autopilot can land without us.
        self.needs_odometry = self._landing.call is None or drone.reports_landed is None

    def tick(self, now: float) -> Ending | None:
        landing, flight = self._landing, self.drone.settings.flight
        self.started_at = landing.called_at  # It asks again after holding for another drone.
        if landing.call and (failure := self.failure_of(landing.call, now, "vehicle_refused")):
            return failure
        if landing.is_down(now):
            return Ending()
        height_m = max(self.leg.start.pose.z - self.leg.end.pose.z, 0.01)
        self.progress = min(1.0, landing.descended_m / height_m)
        if not landing.is_in_doubt:
            self._doubted_at = None
            return None
        self._doubted_at = self._doubted_at or now
        is_deaf = not landing.has_descended and height_m > flight.touchdown_m
        landing.has_no_step = is_deaf or now - self._doubted_at > _PATIENCE_S
        reason = "timeout" if is_deaf else "not_landed"
        problem = Problem(reason, self.drone.height_m, flight.stall_timeout_s)
        return Ending(problem) if landing.has_no_step else None

    def end(self, now: float, finished: bool) -> None:
        if finished:
            self.drone.touch_down(now)
        elif not self._landing.has_no_step:
            self._landing.call_off(now)


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    if not start.airborne:
        return Leg(step, start, start)
    pose, home_z = start.pose, start.origin.z
    ground = replace(pose, z=home_z if home_z <= pose.z else min(start.takeoff_z, pose.z))
    seconds = (pose.z - ground.z) / planner.settings.flight.landing_speed_mps + _TOUCHDOWN_S
    end = replace(start, pose=ground, airborne=False, facing="", trail=())
    return Leg(step, start, end, Reference.through([pose, ground]), seconds)


def _start(leg: Leg, context: Context, now: float) -> Behaviour:
    return (Land if leg.start.airborne else Instant)(leg, context, now)


def _confirmations(leg: Leg, planner: Planner, imperial: bool) -> Iterator[tuple[str, str]]:
    if leg.reference and (box := planner.navigation(leg.start).in_the_way(leg.reference.samples)):
        yield "object_below", f"That landing would be on or beside {the(box.name)}."


ACTIONS = [
    Action(
        name="land",
        risk="risky",
        takes="flight",
        needs_air=False,
        describe=by_amounts("land"),
        plan=_plan,
        behaviour=_start,
        reverse=cannot_be_undone,
        confirmations=_confirmations,
        despite=ANY_TROUBLE,
        is_trained=True,
        is_core=True,
    )
]
