"""How far the drone has been pushed out of the fence."""

from sayfly.flight.fence import Fence
from sayfly.flight.pilot import Pilot
from sayfly.geometry import Pose


class FenceWatch:
    """Only what is lost while we fly counts: a pilot may hand the drone over outside the fence."""

    def __init__(self, pilot: Pilot) -> None:
        self._pilot = pilot
        self._excused_m: float | None = None
        self._last_inside = Pose()

    @property
    def holds_elsewhere(self) -> bool:
        """Whether the drone has settled on another spot than the one where it left."""
        target = self._pilot.drone.controller.target
        return not self._pilot.job and target not in (None, self._last_inside)

    def pushed_m(self, now: float) -> float:
        drone = self._pilot.drone
        if not (self._pilot.engaged and drone.airborne and drone.home) or drone.odometry.fault(now):
            self._excused_m = None
            return 0.0
        pose = drone.odometry.pose
        outside = Fence(drone.settings.fence, drone.home).outside_m(pose)
        if self._excused_m is None or outside <= self._excused_m:
            self._excused_m, self._last_inside = outside, pose
        return outside - self._excused_m

    def push_back(self, now: float) -> None:
        """To where it left, which is a way that it has just come."""
        drone = self._pilot.drone
        drone.controller.brake(now)
        drone.controller.aim(self._last_inside, now)
        drone.controller.speed_mps = drone.settings.limits.max_speed_mps
