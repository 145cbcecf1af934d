"""A move or a turn."""

from itertools import pairwise

from sayfly.flight.arrival import Arrival
from sayfly.flight.course import speed_of
from sayfly.flight.primitive import Ending, Primitive, Stall
from sayfly.flight.problem import Problem

_CORNER_M = 0.15
_SETTLING_PER_M = 10
"""Further timeouts that a step is allowed for each metre of noise."""


class Travel(Primitive):
    def _start(self, now: float) -> None:
        craft, step = self._craft, self.leg.step
        self._stall, self._is_timed_out = Stall(now), False
        self.ahead = [*self.leg.via, self.leg.end.pose]
        """The corner that is being flown to, and those after it."""
        self._arrival = Arrival(craft.tracker, craft.settings.flight, self.leg, now)
        self._aim(now)
        craft.helm.speed_mps = speed_of(step, craft.cruise_mps)
        craft.helm.turn_share = 0.5 if step.slowly else 1.0
        self._length = sum(self._remaining())

    def tick(self, now: float) -> Ending | None:
        helm, arrival_m = self._craft.helm, self._craft.settings.flight.arrival_m
        if self._is_timed_out:
            return Ending(note="time_limit") if helm.target else None
        if self.leg.seconds and now - self._started_at >= self.leg.seconds:
            self._is_timed_out = True
            helm.brake(now)
            return None
        noise_m = self._craft.tracker.noise_m
        corner_m = max(_CORNER_M, 2 * arrival_m) + noise_m
        if len(self.ahead) > 1 and helm.remaining()[0] < corner_m:
            del self.ahead[0]
            self._aim(now)
        distance, angle = self._remaining()
        self.progress = max(0.0, 1 - (distance + angle) / self._length) if self._length else 1.0
        if len(self.ahead) == 1 and self._arrival.is_reached(now):
            is_at_the_fence = self.leg.seconds and self.leg.start.pose.yaw == self.leg.end.pose.yaw
            return Ending(note="at_the_fence" if is_at_the_fence else "")
        timeout = self._craft.settings.flight.stall_timeout_s
        # A sluggish vehicle passes through its target, and takes a while to settle back on it.
        is_settling = self._stall.best < self._arrival.near_m
        timeout *= (2 if is_settling else 1) + _SETTLING_PER_M * noise_m
        if self._stall.seconds(distance + angle, now) <= timeout:
            return None
        helm.reset(now)
        if is_settling and self._length > 2 * self._arrival.near_m:
            return Ending(Problem("unsettled", distance, noise_m))
        return Ending(Problem("timeout", distance, timeout))

    def _aim(self, now: float) -> None:
        overrun_m = self.leg.overrun_m if len(self.ahead) == 1 else 0.0
        self._craft.helm.aim(self.ahead[0], now, overrun_m=overrun_m)

    def _remaining(self) -> tuple[float, float]:
        distance, angle = self._craft.helm.remaining()
        return distance + sum(a.distance_to(b) for a, b in pairwise(self.ahead)), angle
