"""How fast the battery runs down in flight."""

_ENOUGH_S, _ENOUGH_CHARGE = 60.0, 0.03


class Drain:
    """It starts from the setting, and goes by this flight's readings once they say enough."""

    def __init__(self, flight_minutes: float) -> None:
        self.per_s = 1 / (60 * flight_minutes)
        """The share of a full battery that a second of flight takes."""
        self._first: tuple[float, float] | None = None

    def observe(self, charge: float | None, airborne: bool, now: float) -> None:
        if charge is None or not airborne or (self._first and now < self._first[0]):
            self._first = None
            return
        since, before = self._first = self._first or (now, charge)
        if now - since >= _ENOUGH_S and before - charge >= _ENOUGH_CHARGE:
            self.per_s = (before - charge) / (now - since)
