"""The shortest way around and over the known objects, by way of their corners."""

from collections.abc import Callable
from itertools import product

import numpy as np

from sayfly.flight.obstacles import Obstacles
from sayfly.geometry import Vector

_MAX_OBJECTS = 12
"""That one route winds between. It bounds the time that the flight loop spends here."""
_MARGIN_M = 0.25
"""Beyond the clearance, since a corner is not flown exactly."""


def find_route(
    start: Vector, goal: Vector, obstacles: Obstacles, is_allowed: Callable[[Vector], bool]
) -> list[Vector] | None:
    """The points between the two. Only the objects that get in the way are ever looked at."""
    path, met = [start, goal], list[int]()
    while True:
        entries = obstacles.entries(np.array(path[:-1]), np.array(path[1:]))
        in_the_way = np.flatnonzero(np.isfinite(entries).any(axis=0)).tolist()
        if not in_the_way:
            return path[1:-1]
        if len(met) >= _MAX_OBJECTS:
            return None
        met += in_the_way[: _MAX_OBJECTS - len(met)]
        corners = filter(is_allowed, _corners(start, goal, obstacles, met))
        points = np.array([start, *corners, goal])
        shortest = _shortest(points, obstacles, met)
        if shortest is None:
            return None
        path = list(points[shortest])


def _corners(start: Vector, goal: Vector, obstacles: Obstacles, met: list[int]) -> list[Vector]:
    lows, highs = obstacles.low[met] - _MARGIN_M, obstacles.high[met] + _MARGIN_M
    corners = [np.array([*end[:2], highs[:, 2].max()]) for end in (start, goal)]
    spans = np.where(np.abs(goal - start) < 1e-9, 1e-9, goal - start)[:2]
    for low, high in zip(lows, highs, strict=True):
        heights = {max(start[2], goal[2]), high[2]}
        corners += map(np.array, product((low[0], high[0]), (low[1], high[1]), heights))
        # Straight over, from where the line to the goal meets it to where that leaves it.
        shares = np.sort([(low - start)[:2] / spans, (high - start)[:2] / spans], axis=0)
        for share in np.clip([shares[0].max(), shares[1].min()], 0, 1):
            corners.append(np.array([*(start[:2] + share * spans), high[2]]))
    return corners


def _shortest(points: Vector, obstacles: Obstacles, met: list[int]) -> list[int] | None:
    """From the first point to the last, by A*."""
    costs, before = np.full(len(points), np.inf), np.zeros(len(points), int)
    costs[0], is_open = 0, np.ones(len(points), bool)
    left = np.linalg.norm(points - points[-1], axis=1)
    while is_open[-1]:
        estimates = np.where(is_open, costs + left, np.inf)
        here = int(estimates.argmin())
        if np.isinf(estimates[here]):
            return None
        is_open[here] = False
        is_clear = np.isinf(obstacles.entries(points[here], points, met)).all(axis=1)
        offers = costs[here] + np.linalg.norm(points - points[here], axis=1)
        is_better = is_clear & is_open & (offers < costs)
        costs[is_better], before[is_better] = offers[is_better], here
    path = [len(points) - 1]
    while path[-1]:
        path.append(int(before[path[-1]]))
    return path[::-1]
