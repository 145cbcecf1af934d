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
        self._times: deque[float] = deque()
        self._charges: deque[float] = deque()
        self._unseen: list[float] = []
        self._range: tuple[float, float] | None = None
        """The least and the greatest reading of the last `lasting_s`."""

    def observe(self, charge: float) -> None:
        self.charge = charge if math.isfinite(charge) and 0 <= charge <= 1 else None
        if self.charge is not None:
            self._unseen.append(charge)

    def tick(self, now: float) -> None:
        times, charges = self._times, self._charges
        if times and now < times[-1]:  # The clock was reset.
            self._times = times = deque([now] * len(times))
        times.extend([now] * len(self._unseen))
        charges.extend(self._unseen)
        self._unseen.clear()
        stood_s = now - times[-1] if times else 0.0
        kept = 1 if stood_s >= _LONE_READING * self._lasting_s else 2
        while len(times) > kept and now - times[1] >= self._lasting_s:
            times.popleft()
            charges.popleft()
        if len(times) >= kept and now - times[0] >= self._lasting_s:
            self._range = min(charges), max(charges)

    def is_under(self, charge: float) -> bool:
        return self._range is not None and self._range[1] < charge

    def is_over(self, charge: float) -> bool:
        return self._range is not None and self._range[0] >= charge
