"""A descent to the ground. It outlives its step, since only an order may end a landing."""

from sayfly.flight.drone_state import DroneState
from sayfly.flight.stall import Stall
from sayfly.geometry import Pose

_TOUCHDOWN_S = 1.5
_ON_THE_GROUND_M = 0.1
_DESCENDED_M = 0.15


class Landing:
    """Touchdown is the vehicle's landed state, or else a descent that stalls on known ground."""

    def __init__(self, drone: DroneState, spot: Pose, now: float) -> None:
        self._drone, self._stall, self._top = drone, Stall(now), drone.odometry.pose.z
        self.call = drone.services.call("land")
        self.called_at, self._is_held = now, False
        self.stalled_s = 0.0
        self.has_no_step = False
        """Whether its step gave up waiting for the touchdown."""
        self.descend(spot, now)

    def descend(self, spot: Pose, now: float) -> None:
        self._drone.controller.aim(spot, now, self._drone.settings.flight.landing_speed_mps)

    @property
    def descended_m(self) -> float:
        return max(0.0, self._top - self._drone.odometry.pose.z)

    @property
    def has_descended(self) -> bool:
        return self.descended_m > _DESCENDED_M + 3 * self._drone.odometry.noise_m

    @property
    def is_in_doubt(self) -> bool:
        """Whether it has long ceased to descend. It may be on the ground, or may not."""
        return self.stalled_s > self._drone.settings.flight.stall_timeout_s + self._unclear_s

    @property
    def may_be_down(self) -> bool:
        """With no landed state: whether it is so low that a hover might be on the ground."""
        odometry = self._drone.odometry
        if self._drone.reports_landed is not None or not self.has_descended:
            return False
        height = min(abs(odometry.pose.z - z) for z in self._known_ground(odometry.pose))
        return height < _ON_THE_GROUND_M + 2 * odometry.noise_m

    def is_down(self, now: float) -> bool:
        """Call it at every tick."""
        drone, odometry = self._drone, self._drone.odometry
        self._give_way(now)
        if odometry.fault(now) or self._is_held:
            self._stall = Stall(now)
        self.stalled_s = self._stall.seconds(odometry.pose.z, now, 2 * odometry.noise_m)
        if drone.reports_landed is not None:
            return drone.reports_landed
        if self.stalled_s <= _TOUCHDOWN_S + self._unclear_s:
            return False
        pose = odometry.resting_pose()
        heights = [pose.z - z for z in self._known_ground(pose)]
        if min(map(abs, heights)) < _ON_THE_GROUND_M + odometry.noise_m:
            return True
        # A vehicle that no longer obeys has stalled too, but in the air.
        margin = drone.settings.flight.touchdown_m + odometry.noise_m
        could_be_down = min(map(abs, heights)) < margin or max(heights) < 0
        return self.is_in_doubt and self.has_descended and could_be_down

    def call_off(self, now: float) -> None:
        self._drone.landing = None
        self._drone.controller.brake(now)
        if self.call and self.call.succeeded is not False:
            self._drone.hold()

    def _give_way(self, now: float) -> None:
        """A vehicle that lands by itself heeds no velocity, so it must be told to hold."""
        drone = self._drone
        is_held = drone.separation.is_holding and not drone.odometry.fault(now)
        if is_held and self.call and self.call.succeeded is not False:
            self.call = None
            drone.hold()
        elif self._is_held and not is_held:
            self.call, self.called_at = drone.services.call("land"), now
        self._is_held = is_held

    @property
    def _unclear_s(self) -> float:
        """How long noise can hide a descent."""
        return 5 * self._drone.odometry.noise_m / self._drone.settings.flight.landing_speed_mps

    def _known_ground(self, pose: Pose) -> list[float]:
        """Home, the latest take-off, and the tops of the objects under the drone."""
        drone = self._drone
        tops = [
            box.high[2]
            for box in drone.atlas.boxes.values()
            if box.low[0] <= pose.x <= box.high[0] and box.low[1] <= pose.y <= box.high[1]
        ]
        return [(drone.home or Pose()).z, drone.situation().takeoff_z, *tops]
