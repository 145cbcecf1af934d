"""Measures of how well a job is flown, for tests and for `benchmarks.jobs`."""

import math
import random
from dataclasses import dataclass

import numpy as np

from sayfly.world.atlas import Box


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


def widest_gap(path, xs, ys):
    """Twice the distance to the path from the worst covered point of the area."""
    grid = np.stack(np.meshgrid(np.linspace(*xs, 25), np.linspace(*ys, 141)), axis=-1)
    return 2 * max(np.linalg.norm(path[:, :2] - spot, axis=1).min() for spot in grid.reshape(-1, 2))


def walk(rig, spot_at, seconds, hz=10, jitter_m=0.03):
    """Report a person, and give the drone's distance from them at each report."""
    chance, gaps = random.Random(0), []
    for count in range(round(seconds * hz)):
        x, y = spot_at(count / hz)
        seen = (x + chance.gauss(0, jitter_m), y + chance.gauss(0, jitter_m), 0.9)
        person = Box.around("person", seen, (0.4, 0.4, 1.8))
        rig.pilot.observe_objects({**rig.pilot.drone.atlas.boxes, "7": person}, rig.now)
        gaps.append(math.hypot(rig.pose.x - x, rig.pose.y - y) - 0.2)
        rig.run(1 / hz)
    return gaps
