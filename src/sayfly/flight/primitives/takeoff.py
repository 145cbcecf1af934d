"""Ask the vehicle to take off if it can be asked, and then climb."""

from sayfly.flight.primitive import Ending
from sayfly.flight.primitives.travel import Travel

_CLEAR_M = 0.05


class Takeoff(Travel):
    def _start(self, now: float) -> None:
        self._call = self._craft.services.call("takeoff")
        self._is_climbing, self.ahead = False, [self.leg.end.pose]
        self._craft.helm.reset(now)

    def tick(self, now: float) -> Ending | None:
        if self._call and not self._call.succeeded:
            return self._failure_of(self._call, now, "vehicle_refused")
        if not self._is_climbing:
            self._is_climbing = True
            self._craft.airborne, self._craft.home = True, self.leg.end.home
            self._craft.ground_z = self.leg.end.ground_z
            super()._start(now)
        return super().tick(now)

    def end(self, now: float, finished: bool) -> None:
        super().end(now, finished)
        if finished:
            return
        craft = self._craft
        if self._call and self._call.succeeded is not False:
            craft.services.call("hold")  # Or else its autopilot would go on climbing.
        clear_m = _CLEAR_M + 2 * craft.tracker.noise_m
        never_rose = craft.tracker.pose.z - self.leg.start.pose.z < clear_m
        if never_rose and now - self._started_at > craft.settings.flight.stall_timeout_s:
            craft.touch_down(now)
            craft.home = self.leg.start.home
