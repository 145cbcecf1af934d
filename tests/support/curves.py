"""How well a path that was flown keeps to a circle."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class OrbitErrors:
    radius_m: float
    nose_deg: float
    degrees: float
    """Flown round the centre, anticlockwise."""
    slowest_mps: float
    """Away from the first and the last eighth of the way."""


def orbit_errors(path, centre, radius_m, period_s):
    """`path` has rows of x, y, z and yaw. The way to the circle, along a radius, is left out."""
    lines = path[:, :2] - centre
    angles = np.unwrap(np.arctan2(lines[:, 1], lines[:, 0]))
    swept = np.abs(angles - angles[0])
    on = swept > np.radians(3)
    nose = np.angle(np.exp(1j * (path[:, 3] - angles - np.pi)))
    speeds = np.linalg.norm(np.gradient(lines, axis=0), axis=1) / period_s
    return OrbitErrors(
        np.abs(np.linalg.norm(lines, axis=1) - radius_m)[on].max(),
        np.degrees(np.abs(nose[on]).max()),
        np.degrees(angles[-1] - angles[0]),
        speeds[(swept > swept[-1] / 8) & (swept < swept[-1] * 7 / 8)].min(),
    )
