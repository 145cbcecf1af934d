"""Where a flight to an object or a place should end."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from sayfly.geometry import Pose, wrap
from sayfly.world.atlas import Atlas, Box

_SIDES = 16


def destinations(
    name: str, atlas: Atlas, start: Pose, stand_off_m: float, heights: tuple[float, float]
) -> Iterator[Pose]:
    """The best first. `heights` are the lowest and the highest that may be flown at."""
    if boxes := atlas.boxes_named(name):
        nearest = min(boxes, key=lambda box: math.dist(box.centre, start.position))
        yield from _beside(nearest, start, stand_off_m, heights)
    elif place := atlas.place_named(name):
        pose = place.pose
        # A spot that was marked on the ground is flown to at the present height.
        z = pose.z if pose.z >= heights[0] else start.z
        yield replace(pose, z=z, yaw=start.yaw + wrap(pose.yaw - start.yaw))


def _beside(
    box: Box, start: Pose, stand_off_m: float, heights: tuple[float, float]
) -> Iterator[Pose]:
    """Facing it, and at the present height unless it would be far above or below."""
    z = float(np.clip(np.clip(start.z, box.low[2], box.high[2] + stand_off_m), *heights))
    low, high, centre = np.array(box.low[:2]), np.array(box.high[:2]), box.centre[:2]
    here, reach = start.position[:2], math.dist(box.low[:2], box.high[:2]) + stand_off_m
    angles = np.arange(_SIDES) * math.tau / _SIDES
    spots = []
    for viewpoint in (here, *(centre + reach * np.array([np.cos(angles), np.sin(angles)]).T)):
        edge = np.clip(viewpoint, low, high)
        if gap := math.dist(viewpoint, edge):
            spots.append(edge + (viewpoint - edge) * stand_off_m / gap)
    for x, y in sorted(spots, key=lambda spot: math.dist(spot, here)):
        yaw = math.atan2(centre[1] - y, centre[0] - x)
        yield Pose(float(x), float(y), z, start.yaw + wrap(yaw - start.yaw))
