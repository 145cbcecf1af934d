"""Hold the last target for a time."""

from sayfly.flight.primitive import Ending, Primitive


class Wait(Primitive):
    needs_odometry = moves = False

    def tick(self, now: float) -> Ending | None:
        seconds = self.leg.seconds
        self.progress = min(1.0, (now - self._started_at) / seconds) if seconds else 1.0
        return Ending() if self.progress >= 1 else None
