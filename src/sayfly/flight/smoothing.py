"""Measure the noise of the odometry, and smooth it by as much as that calls for."""

import math
from bisect import bisect_left, insort
from collections import deque

import numpy as np

from sayfly.geometry import Vector

Reading = tuple[float, float, float, float]
"""x, y, z and yaw. Plain floats, since NumPy is several times slower on so few."""

_FEWEST, _LATEST, _READINGS = 7, 9, 60
"""A jump spoils three differences, so a median needs at least seven to leave it out."""
_ONSET = 0.02
_MEDIAN_PER_SIGMA = 0.6745 * math.sqrt(20)
"""Of the size of the third differences of Gaussian noise."""
_MANOEUVRE = 0.8
"""The acceleration that the filter expects, in metres or radians a second squared."""
_KEPT_S = 4.0


class NoiseMeter:
    """The scatter of readings of x, y, z and yaw, as one standard deviation of each.

    Third differences leave out smooth flight, and their median leaves out jumps.
    """

    def __init__(self) -> None:
        self.sigma = [0.0] * 4
        self._last: deque[Reading] = deque(maxlen=4)
        self._axes = [_Scatter() for _ in range(4)]

    def observe(self, reading: Reading) -> None:
        self._last.append(reading)
        if len(self._last) == 4:
            self.sigma = [
                axis.sigma_with(abs(d - a - 3 * (c - b)))
                for axis, a, b, c, d in zip(self._axes, *self._last, strict=True)
            ]


class _Scatter:
    """The latest third differences of one axis. They are also kept sorted, for a cheap median."""

    def __init__(self) -> None:
        self._sizes: list[float] = []
        self._sorted: list[float] = []

    def sigma_with(self, size: float) -> float:
        sizes, ordered = self._sizes, self._sorted
        size = math.inf if math.isnan(size) else size  # Of an overflow. It could not be sorted.
        if len(sizes) == _READINGS:
            del ordered[bisect_left(ordered, sizes.pop(0))]
        sizes.append(size)
        insort(ordered, size)
        usual = ordered[len(sizes) // 2] / _MEDIAN_PER_SIGMA
        if len(sizes) < _LATEST:
            return usual if len(sizes) >= _FEWEST else 0.0
        latest = sorted(sizes[-_LATEST:])[_LATEST // 2] / _MEDIAN_PER_SIGMA
        # Noise that sets in suddenly, as when a GPS fix degrades, cannot wait for the long median.
        return latest if latest > 3 * usual + _ONSET else usual


class Smoother:
    """An alpha-beta filter of x, y, z and yaw, whose gains follow the noise and the rate."""

    def __init__(self, reading: Reading, now: float) -> None:
        self.value, self.rate = list(reading), [0.0] * 4
        self._readings = deque([(now, reading)])

    def observe(self, reading: Reading, sigma: list[float], period_s: float, now: float) -> None:
        value, rate, elapsed = self.value, self.rate, now - self._readings[-1][0]
        manoeuvre = _MANOEUVRE * period_s**2
        for axis, read in enumerate(reading):
            index = manoeuvre / max(sigma[axis], 1e-6)
            root = (4 + index - math.sqrt(8 * index + index * index)) / 4
            expected = value[axis] + rate[axis] * elapsed
            value[axis] = expected + (1 - root * root) * (read - expected)
            rate[axis] += 2 * (1 - root) ** 2 * (read - expected) / period_s
        self._readings.append((now, reading))
        while now - self._readings[0][0] > _KEPT_S:
            self._readings.popleft()

    def between(self, start: float, end: float) -> Vector:
        """The raw readings of that time, one a row."""
        return np.array([row for at, row in self._readings if start <= at <= end]).reshape(-1, 4)
