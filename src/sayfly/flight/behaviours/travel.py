"""Fly a leg's reference: a move, a turn or a curve."""

import math
from dataclasses import replace
from itertools import accumulate

import numpy as np

from sayfly.flight.arrival import Arrival
from sayfly.flight.behaviour import Behaviour, Ending, Phase
from sayfly.flight.problem import Problem
from sayfly.flight.reference import Reference, extended
from sayfly.flight.stall import Stall
from sayfly.plan import Plan
from sayfly.world.atlas import Atlas

_CORNER_M = 0.15
_CORNER_RAD = math.radians(4)
_SETTLING_PER_M = 10
"""Further timeouts that a step is allowed for each metre of noise."""
_MOVED_M = 0.5


class Travel(Behaviour):
    """Gives the controller one segment after another, until the drone rests at the end."""

    phase: Phase = "moving"
    _along_m = 0.0
    """How much of the present segment is flown."""

    def start(self, now: float) -> None:
        assert self.leg.reference
        drone, leg = self.drone, self.leg
        self._segments, self._index = self.leg.reference.segments, 0
        lengths = (segment.length_m for segment in self._segments[:0:-1])
        self._later_m = [*accumulate(lengths, initial=0.0)][::-1]
        """The length of the segments after each one."""
        self._is_timed_out, self._boxes = False, leg.start.atlas.boxes
        self._arrival = Arrival(drone.odometry, drone.settings.flight, leg, now)
        self._follow(now)
        now_cruising = replace(leg.start, cruise_mps=drone.cruise_mps)
        drone.controller.speed_mps = self.context.planner.speed_of(leg.step, now_cruising)
        drone.controller.turn_share = 0.5 if leg.step.slowly else 1.0
        self._length = sum(drone.controller.remaining()) + self._later_m[0]

    def tick(self, now: float) -> Ending | None:
        controller, limit_s = self.drone.controller, self.leg.time_limit_s
        if self._is_timed_out:
            return Ending(note="time_limit") if controller.target else None
        if limit_s and now - self.started_at >= limit_s and not self.drone.separation.is_holding:
            self._is_timed_out = True
            controller.brake(now)
            return None
        if ending := self._heed_objects():
            return ending
        is_last = self._index == len(self._segments) - 1
        if not is_last and self._is_at_the_corner():
            self.drone.flown_m += self._segments[self._index].length_m - self._along_m
            self._index += 1
            self._follow(now)
        distance, angle = controller.remaining()
        along_m = max(self._along_m, self._segments[self._index].length_m - distance)
        self.drone.flown_m, self._along_m = self.drone.flown_m + along_m - self._along_m, along_m
        left = distance + angle + self._later_m[self._index]
        self.progress = max(0.0, 1 - left / self._length) if self._length else 1.0
        if is_last and not controller.is_on_a_curve and self._arrival.is_reached(now):
            is_at_the_fence = limit_s and self.leg.start.pose.yaw == self.leg.end.pose.yaw
            return Ending(note="at_the_fence" if is_at_the_fence else "")
        return self._time_out(distance, angle, is_last, now)

    def remainder(self, now: float) -> Plan:
        return () if self._is_timed_out else (replace(self.leg.step, rest=self._ahead()),)

    def end(self, now: float, finished: bool) -> None:
        flown = [*self._segments[: self._index], self._segments[self._index].before(self._along_m)]
        if finished and not self._is_timed_out:
            flown = list(self._segments)
        if self.leg.start.airborne:
            self.drone.trail = extended(self.drone.trail, flown)
        super().end(now, finished)

    def _follow(self, now: float) -> None:
        self.drone.controller.follow(self._segments[self._index], now)
        self._stall, self._along_m = Stall(now), 0.0

    def _ahead(self) -> Reference:
        rest = self._segments[self._index].after(self._along_m)
        if rest.is_plain and not rest.yaw_follows:
            rest.points[0, 3] = self.drone.odometry.pose.yaw  # It turns ahead of the distance.
        return Reference((rest, *self._segments[self._index + 1 :]))

    def _is_at_the_corner(self) -> bool:
        odometry, flight = self.drone.odometry, self.drone.settings.flight
        distance, angle = self.drone.controller.remaining()
        # A route turns to its last heading on the way. Any other path turns where it says.
        following = self._segments[self._index + 1]
        may_turn_later = self.leg.is_routed and not following.yaw_follows
        has_turned = angle < _CORNER_RAD + math.radians(flight.arrival_deg) + odometry.noise_rad
        within_m = max(_CORNER_M, 2 * flight.arrival_m)
        if not following.is_plain:  # A curve is joined more exactly than a corner is turned.
            within_m /= 2
        is_there = (
            distance < within_m + odometry.noise_m and not self.drone.controller.is_on_a_curve
        )
        return is_there and (may_turn_later or has_turned)

    def _time_out(self, distance: float, angle: float, is_last: bool, now: float) -> Ending | None:
        if self.drone.separation.yields_to:
            self._stall = Stall(now)
        noise_m = self.drone.odometry.noise_m
        # A sluggish vehicle passes through its target, and takes a while to settle back on it.
        is_settling = is_last and self._stall.best < self._arrival.near_m
        timeout = self.drone.settings.flight.stall_timeout_s
        timeout *= (2 if is_settling else 1) + _SETTLING_PER_M * noise_m
        if self._stall.seconds(distance + angle, now) <= timeout:
            return None
        self.drone.controller.reset(now)
        if is_settling and self._length > 2 * self._arrival.near_m:
            return Ending(Problem("unsettled", distance, noise_m))
        return Ending(Problem("timeout", distance + self._later_m[self._index], timeout))

    def _heed_objects(self) -> Ending | None:
        """A route that an object now blocks is planned again, and any other path is given up."""
        drone, leg, before = self.drone, self.leg, self.leg.start.atlas
        if drone.atlas.boxes is self._boxes:
            return None
        self._boxes = drone.atlas.boxes
        # Only what has changed, since the drone is never exactly on the line that was checked.
        changed = {id: box for id, box in self._boxes.items() if before.boxes.get(id) != box}
        here = replace(
            drone.situation(interrupted=True), atlas=Atlas(changed), keep_outs=leg.start.keep_outs
        )
        path = np.vstack([[*here.pose.position, 0.0], self._ahead().samples[1:]])
        box = self.context.planner.navigation(here).in_the_way(path)
        has_moved = leg.step.place and _has_moved(leg.step.place, before, drone.atlas)
        if leg.is_routed and (box or has_moved):
            return Ending(starts_again=True)
        return Ending(Problem("obstacle", detail=box.name)) if box else None


def _has_moved(name: str, before: Atlas, after: Atlas) -> bool:
    """By more than perception's jitter. An object that is gone has moved."""
    return any(
        all(math.dist(old.centre, new.centre) > _MOVED_M for new in after.boxes_named(name))
        for old in before.boxes_named(name)
    )
