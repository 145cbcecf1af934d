"""The `stop` step: let the braking finish. Whatever it interrupted has begun that."""

from sayfly.flight.primitive import Ending, Primitive


class Settle(Primitive):
    needs_odometry = moves = False

    def tick(self, now: float) -> Ending | None:
        drone = self._drone
        is_braking = (
            drone.airborne and drone.controller.target is None and not drone.odometry.fault(now)
        )
        return None if is_braking else Ending()
