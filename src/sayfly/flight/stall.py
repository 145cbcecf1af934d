"""Notice that a figure which should be falling is not."""


class Stall:
    """Keeps the least value of a figure, and when it was reached."""

    def __init__(self, now: float) -> None:
        self.best, self._best_at = float("inf"), now

    def seconds(self, figure: float, now: float, noise: float = 0.0) -> float:
        """Since it last fell by more than its noise explains."""
        if figure < self.best - 0.02 - noise:
            self.best, self._best_at = figure, now
        return now - self._best_at
