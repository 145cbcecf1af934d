"""Start a landing, and wait for its touchdown."""

from sayfly.flight.landing import Landing
from sayfly.flight.primitive import Ending, Primitive
from sayfly.flight.problem import Problem

_PATIENCE_S = 20.0
"""How long a touchdown may stay in doubt. An autopilot can take over 8 s to notice one."""


class Land(Primitive):
    """If it gives up waiting, the landing goes on without it."""

    def _start(self, now: float) -> None:
        craft = self._craft
        self.landing = Landing(craft, self.leg.start.pose, now)
        self.has_given_up = False
        self._doubted_at: float | None = None
        # An autopilot can land without us.
        self.needs_odometry = self.landing.call is None or craft.reports_landed is None

    def tick(self, now: float) -> Ending | None:
        landing, craft = self.landing, self._craft
        if landing.call and (failure := self._failure_of(landing.call, now, "vehicle_refused")):
            return failure
        if landing.is_down(now):
            return Ending()
        height_m = max(self.leg.start.pose.z - self.leg.end.pose.z, 0.01)
        self.progress = min(1.0, landing.descended_m / height_m)
        if not landing.is_in_doubt:
            self._doubted_at = None
            return None
        self._doubted_at = self._doubted_at or now
        is_deaf = not landing.has_descended and height_m > craft.settings.flight.touchdown_m
        self.has_given_up = is_deaf or now - self._doubted_at > _PATIENCE_S
        if not self.has_given_up:
            return None
        timeout = craft.settings.flight.stall_timeout_s
        return Ending(Problem("timeout" if is_deaf else "not_landed", craft.height_m, timeout))

    def end(self, now: float, finished: bool) -> None:
        if finished:
            self._craft.touch_down(now)
        elif not self.has_given_up:
            self.landing.call_off(now)
