"""Follow an object that perception reports, at a distance and with the nose on it."""

import math
from dataclasses import replace

import numpy as np

from sayfly.actions._paths import box_named, level
from sayfly.flight.behaviour import Behaviour, Ending
from sayfly.flight.facing import yaw_towards
from sayfly.flight.leg import Leg, Situation
from sayfly.flight.pacing import CREEP_MPS
from sayfly.flight.planner import Planner
from sayfly.flight.problem import Problem, RefusalError
from sayfly.flight.smoothing import Reading, Smoother
from sayfly.flight.stall import Stall
from sayfly.geometry import Pose, Vector, length
from sayfly.language.readback import at_speed, say_duration, say_length, the
from sayfly.plan import Plan, Step
from sayfly.registry.action import Action, cannot_be_undone
from sayfly.registry.slots import DURATION, SPEED, Number, PlaceName
from sayfly.world.atlas import Box

_DISTANCE_M = 3.0
_LOST_S = 2.0
_GUESSED_S = 0.5
"""How long the object is taken to go on as it was, between reports."""
_JUMP_M = 3.0
_JITTER_M = [0.03] * 4
_LOOK_EVERY_S, _AHEAD_S = 0.1, 0.6
_BLOCKED_M = 0.2
_NEAR_M = 0.5
_SHOWN_S = 10.0


class Follow(Behaviour):
    """Chases a goal that moves with the object, for as long as the way there is clear."""

    phase = "moving"

    def start(self, now: float) -> None:
        self._box = box_named(self.leg.step.get("place"), self.drone.situation())
        self._id = next(id for id, box in self.drone.atlas.boxes.items() if box.whole is self._box)
        self._track = Smoother(_reading(self._box), now)
        self._seen_at, self._has_been_reported = now, False
        self._looked_at, self._stall = -math.inf, Stall(now)
        self._position, self._is_ending = self.drone.odometry.pose.position, False
        self.drone.controller.turn_share = 1.0

    def tick(self, now: float) -> Ending | None:
        drone, seconds = self.drone, self.leg.seconds
        is_cut = seconds == math.inf and drone.shown_rounds is not None
        self.progress = min(1.0, (now - self.started_at) / (_SHOWN_S if is_cut else seconds))
        if self.progress == 1:
            if not self._is_ending:
                self._is_ending = True
                drone.controller.brake(now)
            note = "shown_briefly" if is_cut else ""
            return Ending(note=note) if drone.controller.target else None
        if not self._observe(now):
            return Ending(Problem("object_lost_from_view", detail=self._box.name))
        velocity = np.array(self._track.rate[:3])
        centre = np.array(self._track.value[:3]) + velocity * min(now - self._seen_at, _GUESSED_S)
        pose = replace(drone.odometry.pose, z=self.leg.start.pose.z)
        goal = _goal(self.leg.step, self._box, centre, pose)
        onward = level(goal.yaw) * float(velocity @ level(goal.yaw))
        is_time = now - self._looked_at >= _LOOK_EVERY_S
        if is_time and (problem := self._look(goal.shifted(onward * _AHEAD_S), now)):
            return Ending(problem)
        drone.controller.chase(goal, onward, now)
        return None

    def remainder(self, now: float) -> Plan:
        left_s = round(self.leg.seconds - (now - self.started_at), 1)
        step = self.leg.step.changed(duration_s=left_s if left_s < math.inf else None)
        return (step,) if left_s > 0 else ()

    def _observe(self, now: float) -> bool:
        """Whether the object is still in view. A leap is another object under the same id."""
        part = self.drone.atlas.boxes.get(self._id)
        box = part and part.whole
        if box is None or math.dist(box.centre, self._box.centre) > _JUMP_M:
            return False
        if box is not self._box:
            period_s = max(now - self._seen_at, 0.02)
            self._track.observe(_reading(box), _JITTER_M, period_s, now)
            self._box, self._seen_at, self._has_been_reported = box, now, True
        return not self._has_been_reported or now - self._seen_at < _LOST_S

    def _look(self, goal: Pose, now: float) -> Problem | None:
        """Set the speed from which a stop would end short of the fence and the objects."""
        drone, planner, limits = self.drone, self.context.planner, self.drone.settings.limits
        here = replace(drone.situation(interrupted=True), keep_outs=self.leg.start.keep_outs)
        position, line = here.pose.position, goal.position - here.pose.position
        self._looked_at, drone.flown_m = now, drone.flown_m + length(position - self._position)
        self._position, navigation = position, planner.navigation(here)
        most_m = 2 * limits.stopping_s * limits.max_speed_mps
        room_m = float(navigation.rooms(position[None], line[None], most_m + _BLOCKED_M)[0])
        top = _top_speed(self.leg.step, self.leg.start, planner)
        coast_m = limits.stopping_s * length(drone.odometry.velocity)
        drone.controller.speed_mps = min(
            top, max(CREEP_MPS, (room_m - coast_m) / limits.stopping_s)
        )
        if room_m < _BLOCKED_M < length(line):
            box = navigation.in_the_way(np.array([position, position + line / length(line)]))
            return Problem("obstacle", detail=box.name) if box else Problem("follow_at_fence")
        if (
            length(line) < _NEAR_M
            or drone.separation.yields_to
            or length(drone.odometry.velocity) > CREEP_MPS + 2 * drone.odometry.noise_m
        ):
            self._stall = Stall(now)
        timeout = drone.settings.flight.stall_timeout_s
        is_stalled = self._stall.seconds(length(line), now) > timeout
        return Problem("timeout", length(line), timeout) if is_stalled else None


def _reading(box: Box) -> Reading:
    x, y, z = box.centre.tolist()
    return x, y, z, 0.0


def _goal(step: Step, box: Box, centre: Vector, pose: Pose) -> Pose:
    """On the line from the object to the drone, at the distance from the object's surface."""
    yaw = yaw_towards(pose, centre)
    half = np.subtract(box.high, box.low)[:2] / 2
    to_surface = float(np.min(half / np.maximum(np.abs(level(yaw)[:2]), 1e-9)))
    x, y, _ = (centre - level(yaw) * (to_surface + step.get("distance_m", _DISTANCE_M))).tolist()
    return Pose(x, y, pose.z, yaw)


def _top_speed(step: Step, start: Situation, planner: Planner) -> float:
    """Twice the cruise speed, so that it can catch up."""
    usual = min(2 * planner.speed_of(step, start), planner.settings.limits.max_speed_mps)
    return step.speed_mps or usual


def _plan(step: Step, start: Situation, planner: Planner) -> Leg:
    """Only the way to the object as it now stands can be checked beforehand."""
    box = box_named(step.get("place"), start)
    if not start.atlas.boxes_named(box.name):
        raise RefusalError(Problem("cannot_follow", detail=box.name))
    leg = planner.travel(step, start.unfaced(), _goal(step, box, box.centre, start.pose))
    return replace(leg, start=start, seconds=step.get("duration_s", math.inf))


def _describe(step: Step, imperial: bool) -> str:
    distance = say_length(step.get("distance_m", _DISTANCE_M), imperial)
    time = f" for {say_duration(step.duration_s)}" if step.duration_s else ""
    return f"follow {the(step.place or '')} at {distance}{time}{at_speed(step, imperial)}"


ACTIONS = [
    Action(
        name="follow",
        risk="risky",
        takes="flight",
        slots=(PlaceName("place", required=True), Number("distance_m", low=1), DURATION, SPEED),
        describe=_describe,
        plan=_plan,
        behaviour=Follow,
        reverse=cannot_be_undone,
    )
]
