"""Measure the noise of the odometry, and smooth it by as much as that calls for."""

import math
from collections import deque

import numpy as np

from sayfly.geometry import Vector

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
        self.sigma: Vector = np.zeros(4)
        self._last: deque[Vector] = deque(maxlen=4)
        self._sizes, self._count = np.zeros((_READINGS, 4)), 0

    def observe(self, reading: Vector) -> None:
        self._last.append(reading)
        if len(self._last) < 4:
            return
        a, b, c, d = self._last
        self._sizes[self._count % _READINGS] = np.abs(d - a - 3 * (c - b))
        self._count += 1
        if self._count < _LATEST:
            self.sigma = _sigma_of(self._sizes[: self._count]) * (self._count >= _FEWEST)
            return
        usual = _sigma_of(self._sizes[: self._count])
        latest = _sigma_of(self._sizes[np.arange(self._count - _LATEST, self._count) % _READINGS])
        # Noise that sets in suddenly, as when a GPS fix degrades, cannot wait for the long median.
        self.sigma = np.where(latest > 3 * usual + _ONSET, latest, usual)


def _sigma_of(sizes: Vector) -> Vector:
    middle = len(sizes) // 2
    return np.asarray(np.partition(sizes, middle, axis=0)[middle] / _MEDIAN_PER_SIGMA)


class Smoother:
    """An alpha-beta filter of x, y, z and yaw, whose gains follow the noise and the rate."""

    def __init__(self, reading: Vector, now: float) -> None:
        self.value, self.rate = reading, np.zeros(4)
        self._readings = deque([(now, reading)])

    def observe(self, reading: Vector, sigma: Vector, period_s: float, now: float) -> None:
        index = _MANOEUVRE * period_s**2 / np.maximum(sigma, 1e-6)
        root = (4 + index - np.sqrt(8 * index + index**2)) / 4
        expected = self.value + self.rate * (now - self._readings[-1][0])
        self.value = expected + (1 - root**2) * (reading - expected)
        self.rate = self.rate + 2 * (1 - root) ** 2 * (reading - expected) / period_s
        self._readings.append((now, reading))
        while now - self._readings[0][0] > _KEPT_S:
            self._readings.popleft()

    def between(self, start: float, end: float) -> Vector:
        """The raw readings of that time, one a row."""
        return np.array([row for at, row in self._readings if start <= at <= end]).reshape(-1, 4)
