"""A move or a turn."""

from itertools import pairwise

from sayfly.flight.course import speed_of
from sayfly.flight.primitive import Ending, Primitive, Stall
from sayfly.flight.problem import Problem

_NEAR = 0.1
_CORNER_M = 0.15


class Travel(Primitive):
    def _start(self, now: float) -> None:
        craft, step = self._craft, self.leg.step
        self._stall, self._is_timed_out = Stall(now), False
        self.ahead = [*self.leg.via, self.leg.end.pose]
        """The corner that is being flown to, and those after it."""
        craft.helm.aim(self.ahead[0], now)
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
        if len(self.ahead) > 1 and helm.remaining()[0] < max(_CORNER_M, 2 * arrival_m):
            del self.ahead[0]
            helm.aim(self.ahead[0], now)
        distance, angle = self._remaining()
        self.progress = max(0.0, 1 - (distance + angle) / self._length) if self._length else 1.0
        if len(self.ahead) == 1 and helm.has_arrived():
            is_at_the_fence = self.leg.seconds and self.leg.start.pose.yaw == self.leg.end.pose.yaw
            return Ending(note="at_the_fence" if is_at_the_fence else "")
        timeout = self._craft.settings.flight.stall_timeout_s
        # A sluggish vehicle passes through its target, and takes a while to settle back on it.
        timeout *= 2 if self._stall.best < _NEAR else 1
        if self._stall.seconds(distance + angle, now) > timeout:
            helm.reset(now)
            return Ending(Problem("timeout", distance, timeout))
        return None

    def _remaining(self) -> tuple[float, float]:
        distance, angle = self._craft.helm.remaining()
        return distance + sum(a.distance_to(b) for a, b in pairwise(self.ahead)), angle
