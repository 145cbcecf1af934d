"""A move or a turn."""

from sayfly.flight.course import speed_of
from sayfly.flight.primitive import Ending, Primitive, Stall
from sayfly.flight.problem import Problem

_NEAR = 0.1


class Travel(Primitive):
    def _start(self, now: float) -> None:
        craft, step = self._craft, self.leg.step
        self._stall, self._is_timed_out = Stall(now), False
        craft.helm.aim(self.leg.end.pose, now)
        craft.helm.speed_mps = speed_of(step, craft.cruise_mps)
        craft.helm.turn_share = 0.5 if step.slowly else 1.0
        self._length = sum(craft.helm.remaining())

    def tick(self, now: float) -> Ending | None:
        helm = self._craft.helm
        if self._is_timed_out:
            return Ending(note="time_limit") if helm.target else None
        if self.leg.seconds and now - self._started_at >= self.leg.seconds:
            self._is_timed_out = True
            helm.brake(now)
            return None
        distance, angle = helm.remaining()
        self.progress = max(0.0, 1 - (distance + angle) / self._length) if self._length else 1.0
        if helm.has_arrived():
            is_at_the_fence = self.leg.seconds and self.leg.start.pose.yaw == self.leg.end.pose.yaw
            return Ending(note="at_the_fence" if is_at_the_fence else "")
        timeout = self._craft.settings.flight.stall_timeout_s
        # A sluggish vehicle passes through its target, and takes a while to settle back on it.
        timeout *= 2 if self._stall.best < _NEAR else 1
        if self._stall.seconds(distance + angle, now) > timeout:
            helm.reset(now)
            return Ending(Problem("timeout", distance, timeout))
        return None
