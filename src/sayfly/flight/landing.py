"""A descent to the ground. It outlives its step, since only an order may end a landing."""

from sayfly.flight.craft import Craft
from sayfly.flight.primitive import Stall
from sayfly.geometry import Pose

_TOUCHDOWN_S = 1.5
_ON_THE_GROUND_M = 0.1
_DESCENDED_M = 0.15


class Landing:
    """Touchdown is the vehicle's landed state, or else a descent that stalls on known ground."""

    def __init__(self, craft: Craft, spot: Pose, now: float) -> None:
        self._craft, self._stall, self._top = craft, Stall(now), craft.tracker.pose.z
        self.call = craft.services.call("land")
        self.stalled_s = 0.0
        self.descend(spot, now)

    def descend(self, spot: Pose, now: float) -> None:
        self._craft.helm.aim(spot, now, self._craft.settings.flight.landing_speed_mps)

    @property
    def descended_m(self) -> float:
        return max(0.0, self._top - self._craft.tracker.pose.z)

    @property
    def has_descended(self) -> bool:
        return self.descended_m > _DESCENDED_M + 3 * self._craft.tracker.noise_m

    @property
    def is_in_doubt(self) -> bool:
        """Whether it has long ceased to descend. It may be on the ground, or may not."""
        return self.stalled_s > self._craft.settings.flight.stall_timeout_s + self._unclear_s

    def is_down(self, now: float) -> bool:
        """Call it at every tick."""
        craft, tracker = self._craft, self._craft.tracker
        if tracker.fault(now):
            self._stall = Stall(now)
        self.stalled_s = self._stall.seconds(tracker.pose.z, now, 2 * tracker.noise_m)
        if craft.reports_landed is not None:
            return craft.reports_landed
        if self.stalled_s <= _TOUCHDOWN_S + self._unclear_s:
            return False
        pose = tracker.resting_pose()
        heights = [pose.z - z for z in self._known_ground(pose)]
        if min(map(abs, heights)) < _ON_THE_GROUND_M + tracker.noise_m:
            return True
        # A vehicle that no longer obeys has stalled too, but in the air.
        margin = craft.settings.flight.touchdown_m + tracker.noise_m
        could_be_down = min(map(abs, heights)) < margin or max(heights) < 0
        return self.is_in_doubt and self.has_descended and could_be_down

    def call_off(self, now: float) -> None:
        self._craft.helm.brake(now)
        if self.call and self.call.succeeded is not False:
            self._craft.services.call("hold")

    @property
    def _unclear_s(self) -> float:
        """How long noise can hide a descent."""
        return 5 * self._craft.tracker.noise_m / self._craft.settings.flight.landing_speed_mps

    def _known_ground(self, pose: Pose) -> list[float]:
        """Home, the latest take-off, and the tops of the objects under the drone."""
        craft = self._craft
        tops = [
            box.high[2]
            for box in craft.atlas.boxes.values()
            if box.low[0] <= pose.x <= box.high[0] and box.low[1] <= pose.y <= box.high[1]
        ]
        return [(craft.home or Pose()).z, craft.situation().takeoff_z, *tops]
