"""Take off, to a height above the ground that the drone stands on."""

from collections.abc import Iterator
from dataclasses import replace

from sayfly.actions._confirmations import against_the_verb, long_move
from sayfly.flight.behaviour import Behaviour, Context, Ending
from sayfly.flight.behaviours.travel import Travel
from sayfly.flight.drone_state import Call
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.planner import Planner, check_limit
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.reference import Reference
from sayfly.geometry import Pose
from sayfly.language.readback import by_amounts
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action, cannot_be_undone
from sayfly.registry.slots import ALTITUDE

_CLEAR_M = 0.05


class Takeoff(Travel):
    """Asks the vehicle to take off if it can be asked, and then climbs."""

    phase = "taking_off"

    def start(self, now: float) -> None:
        self._call: Call | None = None
        self._has_asked = self._is_climbing = False
        self.drone.controller.reset(now)

    def tick(self, now: float) -> Ending | None:
        if not self._has_asked:
            self.started_at = now
            if self.drone.separation.bars_takeoff(self.leg.end.pose.z - self.leg.start.pose.z, now):
                return None
            self._has_asked, self._call = True, self.drone.services.call("takeoff")
        if self._call and not self._call.succeeded:
            return self.failure_of(self._call, now, "vehicle_refused")
        if not self._is_climbing:
            self._is_climbing = self.drone.airborne = True
            self.drone.home, self.drone.ground_z = self.leg.end.home, self.leg.end.ground_z
            super().start(now)
        return super().tick(now)

    def end(self, now: float, finished: bool) -> None:
        if finished:
            return
        self.drone.controller.brake(now)
        drone = self.drone
        if self._call and self._call.succeeded is not False:
            drone.hold()  # Or else its autopilot would go on climbing.
        clear_m = _CLEAR_M + 2 * drone.odometry.noise_m
        never_rose = drone.odometry.pose.z - self.leg.start.pose.z < clear_m
        is_sure = drone.reports_landed is not False and not drone.odometry.fault(now)
        if never_rose and is_sure and now - self.started_at > drone.settings.flight.stall_timeout_s:
            drone.touch_down(now)
            drone.home = self.leg.start.home

    def remainder(self, now: float) -> Plan:
        height = round(self.leg.end.pose.z - self.leg.start.pose.z, 4)
        return (replace(self.leg.step, altitude_m=height),)


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    fence, target = planner.fence(start), _target(step, start, planner)
    # It has kept the floor from its own ground, which may lie below home.
    checked = replace(target, z=max(target.z, fence.heights[0]))
    if problem := fence.breach(checked, start.pose if start.airborne else None):
        raise RefusalError(problem)
    return planner.travel_unfenced(step, start, Reference.through([start.pose, target]))


def _target(step: Step, start: Situation, planner: Planner) -> Pose:
    floor, ceiling = planner.settings.fence.floor_m, planner.settings.fence.ceiling_m
    pose, ground = start.pose, start.takeoff_z
    if (height := step.altitude_m) is None:
        if start.airborne and pose.z - ground >= floor:
            return pose
        highest = min(ceiling, planner.fence(start).heights[1] - ground)
        height = max(floor, min(planner.settings.flight.takeoff_altitude_m, highest))
    check_limit("ceiling", height, ceiling)
    if height < floor - 1e-6:
        raise RefusalError(Problem("floor", floor - height, floor))
    return replace(pose, z=ground + height)


def _start(leg: Leg, context: Context, now: float) -> Behaviour:
    return (Travel if leg.start.airborne else Takeoff)(leg, context, now)


def _confirmations(leg: Leg, planner: Planner, imperial: bool) -> Iterator[tuple[str, str]]:
    yield from long_move(leg, planner, imperial)
    yield from against_the_verb(leg, "up", imperial)


ACTIONS = [
    Action(
        name="takeoff",
        risk="risky",
        takes="flight",
        needs_air=False,
        slots=(ALTITUDE,),
        describe=by_amounts("take off"),
        plan=_plan,
        behaviour=_start,
        reverse=cannot_be_undone,
        confirmations=_confirmations,
        is_trained=True,
        is_core=True,
    )
]
