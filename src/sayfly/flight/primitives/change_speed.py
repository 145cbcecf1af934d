"""A new cruise speed, for the move under way too."""

from sayfly.flight.primitive import Ending, Primitive


class ChangeSpeed(Primitive):
    needs_odometry = moves = False

    def tick(self, now: float) -> Ending | None:
        drone, speed = self._drone, self.leg.end.cruise_mps
        drone.controller.turn_share = min(
            1.0, max(0.1, drone.controller.turn_share * speed / self.leg.start.cruise_mps)
        )
        drone.cruise_mps = drone.controller.speed_mps = speed
        return Ending()
