"""Give each step its defaults and its target, and check it against the envelope."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from sayfly.atlas import Atlas, Place
from sayfly.flight.fence import Fence
from sayfly.flight.navigation import Navigation
from sayfly.flight.problem import Problem, RefusalError
from sayfly.geometry import Pose, Vector, length, turned, wrap
from sayfly.plan import COMPASS_MOVES, MOVES, SPEED_CHANGES, TURNS, Plan, Step
from sayfly.settings import Settings

MIN_SPEED_MPS = 0.05

_SIZES = {None: 1.0, "small": 0.3, "large": 3.0, "open": 1.0}
_SPEED_FACTORS = {None: 1.5, "small": 1.15, "large": 2.5, "open": 1.5}
_BEARINGS = {
    "forward": 0,
    "left": 1,
    "backward": 2,
    "right": 3,
    "north": 0,
    "west": 1,
    "south": 2,
    "east": 3,
}
"""In quarter turns, counter-clockwise."""
_OPEN_MARGIN_M = 0.1
_DRAFT_HOLDS_M = 2.0
_NEEDS_THE_AIR = (*MOVES, *TURNS, "altitude", "turn_around", "face", "return_home")


@dataclass(frozen=True)
class Situation:
    pose: Pose
    airborne: bool
    home: Pose | None
    """None until the first take-off."""
    cruise_mps: float
    atlas: Atlas = field(default_factory=Atlas)
    ground_z: float | None = None
    """Of the latest take-off. None is the height of home."""

    @property
    def takeoff_z(self) -> float:
        """The height of the ground that the drone stands on, or last stood on."""
        if not self.airborne:
            return self.pose.z
        return (self.home or self.pose).z if self.ground_z is None else self.ground_z


@dataclass(frozen=True)
class Leg:
    step: Step
    start: Situation
    end: Situation
    seconds: float | None = None
    """Of a wait, or the time limit of an open move."""
    via: tuple[Pose, ...] = ()
    """The corners of a route around objects."""
    overrun_m: float = math.inf
    """The room beyond its end, up to the fence or an object's clearance."""

    @property
    def needs_confirming_m(self) -> float:
        """Its length, unless it leads to somewhere that was named, or lasts until a stop."""
        is_exempt = (
            self.step.action in ("land", "return_home", "goto") or self.step.extent == "open"
        )
        return 0.0 if is_exempt else self.start.pose.distance_to(self.end.pose)


@dataclass(frozen=True)
class Draft:
    """A plan as it was planned from one start. Making it is slow, and needs no lock."""

    plan: Plan
    start: Situation
    legs: list[Leg]
    refusal: RefusalError | None = None
    """Of the first step that cannot be flown."""

    def holds_for(self, plan: Plan, start: Situation) -> bool:
        """The drone flies on meanwhile, so each step is planned again as it starts."""
        same = replace(start, pose=self.start.pose, atlas=self.start.atlas)
        is_near = start.pose.distance_to(self.start.pose) < _DRAFT_HOLDS_M
        return plan == self.plan and same == self.start and is_near


class Course:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._flight, self._limits = settings.flight, settings.limits

    def draft(self, plan: Plan, start: Situation) -> Draft:
        legs: list[Leg] = []
        try:
            for step in plan:
                legs.append(self.leg(step, legs[-1].end if legs else start))
        except RefusalError as error:
            return Draft(plan, start, legs, RefusalError(error.problem, len(legs)))
        return Draft(plan, start, legs)

    def leg(self, step: Step, start: Situation) -> Leg:
        needs_the_air = step.action in _NEEDS_THE_AIR or bool(step.place and step.flies)
        if needs_the_air and not start.airborne:
            raise RefusalError(Problem("on_the_ground"))
        if step.place and step.action == "mark":
            if start.atlas.boxes_named(step.place):
                raise RefusalError(Problem("name_taken", detail=step.place))
            atlas = start.atlas.with_place(Place(step.place, start.pose))
            return Leg(step, start, replace(start, atlas=atlas))
        if step.action in SPEED_CHANGES:
            return Leg(
                step, start, replace(start, cruise_mps=self._new_speed(step, start.cruise_mps))
            )
        if step.action == "wait":
            unstated = self._flight.wait_s * _SIZES[step.extent]
            seconds = unstated if step.duration_s is None else step.duration_s
            _within("wait_limit", seconds, self._limits.max_wait_s)
            return Leg(step, start, start, seconds)
        home = start.home or start.pose
        if step.action == "land":
            z = home.z if home.z <= start.pose.z else min(start.takeoff_z, start.pose.z)
            ground = replace(start.pose, z=z) if start.airborne else start.pose
            return Leg(step, start, replace(start, pose=ground, airborne=False))
        if step.action != "takeoff" and not needs_the_air:
            return Leg(step, start, start)
        *via, target = self._path(step, start, home)
        end = replace(start, pose=target, airborne=True, home=home, ground_z=start.takeoff_z)
        seconds_open = self._limits.open_move_s if step.extent == "open" else None
        overrun_m = self._overrun_m([start.pose, *via][-1], end)
        return Leg(step, start, end, seconds_open, tuple(via), overrun_m)

    def navigation(self, start: Situation) -> Navigation:
        fence = Fence(self._settings.fence, start.home or start.pose)
        return Navigation(start.atlas, self._settings.places, fence, start.pose)

    def _path(self, step: Step, start: Situation, home: Pose) -> list[Pose]:
        fence, navigation = Fence(self._settings.fence, home), self.navigation(start)
        if step.place:
            return navigation.route_to_place(step.place)
        target = self._target(step, start, home, fence)
        # A take-off has a floor of its own, since the ground may lie below home.
        checked = (
            replace(target, z=max(target.z, fence.heights[0]))
            if step.action == "takeoff"
            else target
        )
        if problem := fence.breach(checked, start.pose if start.airborne else None):
            raise RefusalError(problem)
        if step.action == "return_home":
            return self._way_home(start, target)
        if box := navigation.in_the_way([target]):
            raise RefusalError(Problem("obstacle", detail=box.name))
        return [target]

    def _way_home(self, start: Situation, target: Pose) -> list[Pose]:
        """From lower ground it climbs first, since the ground rises on the way."""
        if target.z <= start.pose.z:
            return self.navigation(start).route([target], "home")
        above = replace(start.pose, z=target.z)
        climb = self.navigation(start).route([above], "home")
        return [*climb, *self.navigation(replace(start, pose=above)).route([target], "home")]

    def _overrun_m(self, before: Pose, end: Situation) -> float:
        line = end.pose.position - before.position
        if length(line) < 1e-6:
            return math.inf
        most = 2 * self._limits.stopping_s * self._limits.max_speed_mps
        fence, direction = Fence(self._settings.fence, end.home or end.pose), line / length(line)
        return fence.room(end.pose, direction, self.navigation(end).room(direction, most))

    def _takeoff_target(self, step: Step, start: Situation, fence: Fence) -> Pose:
        """Heights are from the ground that it leaves, and the fence's are kept from there too."""
        floor, ceiling = self._settings.fence.floor_m, self._settings.fence.ceiling_m
        pose, ground = start.pose, start.takeoff_z
        if (height := step.altitude_m) is None:
            if start.airborne and pose.z - ground >= floor:
                return pose
            highest = min(ceiling, fence.heights[1] - ground)
            height = max(floor, min(self._flight.takeoff_altitude_m, highest))
        _within("ceiling", height, ceiling)
        if height < floor - 1e-6:
            raise RefusalError(Problem("floor", floor - height, floor))
        return replace(pose, z=ground + height)

    def _target(self, step: Step, start: Situation, home: Pose, fence: Fence) -> Pose:
        pose = start.pose
        if step.action == "takeoff":
            return self._takeoff_target(step, start, fence)
        if step.altitude_m is not None:
            return replace(pose, z=home.z + step.altitude_m)
        if step.action == "return_home":
            usual = float(np.clip(home.z + self._flight.takeoff_altitude_m, *fence.heights))
            return replace(pose, x=home.x, y=home.y, z=pose.z if pose.z > home.z else usual)
        if step.action in MOVES:
            direction = self._direction(step.action, pose.yaw)
            return pose.shifted(direction * self._distance(step, start, direction, fence))
        if step.action in (*TURNS, "turn_around") or step.heading_deg is not None:
            return replace(pose, yaw=pose.yaw + self._turn(step, pose.yaw))
        raise RefusalError(Problem("incomplete_step"))

    def _direction(self, action: str, yaw: float) -> Vector:
        if action in ("up", "down"):
            return np.array([0.0, 0.0, 1.0 if action == "up" else -1.0])
        zero = self._flight.north_yaw if action in COMPASS_MOVES else yaw
        return turned(np.array([1.0, 0.0, 0.0]), zero + _BEARINGS[action] * math.pi / 2)

    def _distance(self, step: Step, start: Situation, direction: Vector, fence: Fence) -> float:
        if step.speed_mps is not None:
            self._checked_speed(step.speed_mps)
        if step.distance_m is not None:
            return step.distance_m
        if step.duration_s is not None:
            return step.duration_s * speed_of(step, start.cruise_mps)
        if step.extent != "open":
            return self._flight.step_m * _SIZES[step.extent]
        most = self._limits.max_speed_mps * self._limits.open_move_s
        most = self.navigation(start).room(direction, most)
        room = fence.room(start.pose, direction, most) - _OPEN_MARGIN_M
        # With no room left, a default step gives the refusal its figures.
        return room if room > _OPEN_MARGIN_M else max(self._flight.step_m, 3 * _OPEN_MARGIN_M)

    def _turn(self, step: Step, yaw: float) -> float:
        if step.heading_deg is not None:
            return wrap(self._flight.north_yaw - math.radians(step.heading_deg) - yaw)
        if step.action == "turn_around":
            return math.pi
        unstated = self._flight.step_deg * _SIZES[step.extent]
        if step.extent == "open":
            unstated = self._flight.turn_rate_dps * self._limits.open_move_s
        if step.angle_deg is not None:
            _within("turn_limit", step.angle_deg, self._limits.max_turn_deg)
        degrees = (
            min(unstated, self._limits.max_turn_deg) if step.angle_deg is None else step.angle_deg
        )
        return math.radians(degrees) * (1 if step.action == "turn_left" else -1)

    def _new_speed(self, step: Step, speed: float) -> float:
        sign = -1 if step.action == "slower" else 1
        if step.speed_mps is not None:
            return self._checked_speed(
                step.speed_mps if step.action == "set_speed" else speed + sign * step.speed_mps
            )
        if step.action == "set_speed":
            raise RefusalError(Problem("incomplete_step"))
        wanted = float(speed * _SPEED_FACTORS[step.extent] ** sign)
        if sign > 0 and speed >= self._limits.max_speed_mps:
            self._checked_speed(wanted)
        return max(MIN_SPEED_MPS, min(wanted, self._limits.max_speed_mps))

    def _checked_speed(self, speed: float) -> float:
        _within("speed_limit", speed, self._limits.max_speed_mps)
        if speed < MIN_SPEED_MPS:
            raise RefusalError(Problem("too_slow", MIN_SPEED_MPS - speed, MIN_SPEED_MPS))
        return speed


def speed_of(step: Step, cruise_mps: float) -> float:
    return step.speed_mps or cruise_mps * (0.5 if step.slowly else 1)


def _within(reason: str, value: float, limit: float) -> None:
    if value > limit + 1e-6:
        raise RefusalError(Problem(reason, value - limit, limit))
