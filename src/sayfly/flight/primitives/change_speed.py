"""A new cruise speed, for the move under way too."""

from sayfly.flight.primitive import Ending, Primitive


class ChangeSpeed(Primitive):
    needs_odometry = moves = False

    def tick(self, now: float) -> Ending | None:
        craft, speed = self._craft, self.leg.end.cruise_mps
        craft.helm.turn_share = min(
            1.0, max(0.1, craft.helm.turn_share * speed / self.leg.start.cruise_mps)
        )
        craft.cruise_mps = craft.helm.speed_mps = speed
        return Ending()
