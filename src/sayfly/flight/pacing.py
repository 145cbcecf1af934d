"""How fast each part of a path may be flown, so that it can be tracked and stopped."""

import math
from dataclasses import replace

import numpy as np

from sayfly.flight.navigation import Navigation
from sayfly.flight.reference import Reference, Segment
from sayfly.settings import Settings

CREEP_MPS = 0.15

_TURNING_SHARE = 0.75
"""Of the limits on acceleration and yaw rate. The rest is left for corrections."""
_BRAKING_SHARE = 0.4


def paced(reference: Reference, navigation: Navigation, settings: Settings) -> Reference:
    """With the greatest speed at each point of a curve, and the room beyond each segment."""
    segments, limits = reference.segments, settings.limits
    ends = np.array([segment.points[-1, :3] for segment in segments])
    lines = ends - np.array([segment.points[-2, :3] for segment in segments])
    rooms = navigation.rooms(ends, lines, 2 * limits.stopping_s * limits.max_speed_mps)
    return Reference(
        tuple(
            replace(
                segment if segment.is_plain else _with_speeds(segment, navigation, settings),
                overrun_m=room,
            )
            for segment, room in zip(segments, rooms.tolist(), strict=True)
        )
    )


def _with_speeds(segment: Segment, navigation: Navigation, settings: Settings) -> Segment:
    limits, slopes, distances = settings.limits, segment.slopes, segment.distances
    bends = np.gradient(slopes[:, :3], distances + 1e-9 * np.arange(len(distances)), axis=0)
    curvature = np.maximum(np.linalg.norm(bends, axis=1), 1e-9)
    speeds = np.sqrt(_TURNING_SHARE * limits.max_acceleration_mps2 / curvature)
    if segment.yaw_follows:
        turn_radps = _TURNING_SHARE * math.radians(settings.flight.turn_rate_dps)
        speeds = np.minimum(speeds, turn_radps / np.maximum(np.abs(slopes[:, 3]), 1e-9))
    # A stop leaves a curve along its tangent.
    coast_m = limits.stopping_s * limits.max_speed_mps
    rooms = navigation.rooms(segment.points[:, :3], slopes[:, :3], coast_m)
    speeds = np.minimum(speeds, np.maximum(CREEP_MPS, rooms / limits.stopping_s))
    # Each point is also slow enough to brake for every later one.
    gain = 2 * _BRAKING_SHARE * limits.max_acceleration_mps2 * distances
    reachable = np.minimum.accumulate((speeds**2 + gain)[::-1])[::-1] - gain
    return replace(segment, speeds=np.sqrt(np.maximum(reachable, 1e-4)))
