"""The `stop` step: let the braking finish. Whatever it interrupted has begun that."""

from sayfly.flight.primitive import Ending, Primitive


class Settle(Primitive):
    needs_odometry = moves = False

    def tick(self, now: float) -> Ending | None:
        craft = self._craft
        is_braking = craft.airborne and craft.helm.target is None and not craft.tracker.fault(now)
        return None if is_braking else Ending()
