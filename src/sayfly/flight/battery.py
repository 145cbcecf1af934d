"""The battery's charge, as far as its readings can be believed."""

import math
from collections import deque

_LONE_READING = 5
"""A reading that no other bears out must stand this many times as long."""


class Battery:
    """A level counts only once it has lasted, since a voltage sags under load."""

    def __init__(self, lasting_s: float) -> None:
        self._lasting_s = lasting_s
        self.charge: float | None = None
        """The latest reading, from 0 to 1."""
        self._readings: deque[tuple[float, float]] = deque()
        self._unseen: list[float] = []
        self._range: tuple[float, float] | None = None
        """The least and the greatest reading of the last `lasting_s`."""

    def observe(self, charge: float) -> None:
        self.charge = charge if math.isfinite(charge) and 0 <= charge <= 1 else None
        if self.charge is not None:
            self._unseen.append(charge)

    def tick(self, now: float) -> None:
        readings = self._readings
        if readings and now < readings[-1][0]:  # The clock was reset.
            self._readings = readings = deque((now, charge) for _, charge in readings)
        readings.extend((now, charge) for charge in self._unseen)
        self._unseen.clear()
        stood_s = now - readings[-1][0] if readings else 0.0
        kept = 1 if stood_s >= _LONE_READING * self._lasting_s else 2
        while len(readings) > kept and now - readings[1][0] >= self._lasting_s:
            readings.popleft()
        has_lasted = readings and now - readings[0][0] >= self._lasting_s
        if has_lasted and len(readings) >= kept:
            charges = [charge for _, charge in readings]
            self._range = min(charges), max(charges)

    def is_under(self, charge: float) -> bool:
        return self._range is not None and self._range[1] < charge

    def is_over(self, charge: float) -> bool:
        return self._range is not None and self._range[0] >= charge
