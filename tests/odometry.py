"""Odometry as real drones give it: slow, late, noisy and drifting."""

import math
import random
from collections import deque
from dataclasses import replace

import numpy as np

TICK = 0.02


class RoughOdometry:
    """Call it at every tick with the true pose. It gives a reading, or None between two."""

    def __init__(self, hz=50, delay_s=0.0, noise_m=0.0, drift_m=0.0, seed=0):
        self._every, self._noise_m, self._drift_m = round(1 / hz / TICK), noise_m, drift_m
        self._late = deque(maxlen=1 + round(delay_s / TICK))
        self._chance, self._ticks = random.Random(seed), 0
        self._periods_s = np.array([self._chance.uniform(150, 400) for _ in range(3)])

    @property
    def drift(self):
        """How far the frame has wandered, by up to `drift_m` on each axis."""
        return self._drift_m * np.sin(math.tau * self._ticks * TICK / self._periods_s)

    def __call__(self, pose):
        self._late.append(pose)
        self._ticks += 1
        if (self._ticks - 1) % self._every:
            return None
        *noise, yaw = (self._chance.gauss(0, self._noise_m) for _ in range(4))
        seen = self._late[0].shifted(self.drift + noise)
        return replace(seen, yaw=seen.yaw + math.radians(10) * yaw)  # A degree for each 10 cm.
