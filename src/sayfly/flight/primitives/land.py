"""Descend until the vehicle says that it has landed, or else until the descent stalls."""

from sayfly.flight.primitive import Ending, Primitive, Stall
from sayfly.flight.problem import Problem

_TOUCHDOWN_S = 1.5
_DESCENDED_M = 0.15


class Land(Primitive):
    def _start(self, now: float) -> None:
        craft = self._craft
        self._call = craft.services.call("land")
        self._stall, self._top = Stall(now), craft.tracker.pose.z
        # An autopilot can land without us.
        self.needs_odometry = self._call is None or craft.reports_landed is None
        craft.helm.aim(self.leg.start.pose, now, craft.settings.flight.landing_speed_mps)

    def tick(self, now: float) -> Ending | None:
        craft = self._craft
        if self._call and (failure := self._failure_of(self._call, now, "vehicle_refused")):
            return failure
        if craft.reports_landed:
            return Ending()
        if craft.tracker.fault(now):
            self._stall = Stall(now)
        z = craft.tracker.pose.z
        self.progress = min(
            1.0, max(0.0, self._top - z) / max(self._top - self.leg.end.pose.z, 0.01)
        )
        stalled_s, timeout = self._stall.seconds(z, now), craft.settings.flight.stall_timeout_s
        # A vehicle that ignores us has stalled too, but in the air where it began.
        could_be_down = self._top - z > _DESCENDED_M or craft.height_m < _DESCENDED_M
        if craft.reports_landed is None and could_be_down and stalled_s > _TOUCHDOWN_S:
            return Ending()
        return Ending(Problem("timeout", craft.height_m, timeout)) if stalled_s > timeout else None

    def end(self, now: float, finished: bool) -> None:
        super().end(now, finished)
        if finished:
            self._craft.touch_down(now)
        elif self._call and self._call.succeeded is not False:
            self._craft.services.call("hold")
