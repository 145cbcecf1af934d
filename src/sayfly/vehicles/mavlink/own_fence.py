"""Warnings of an autopilot's own fence and return, where they disagree with the user's fence."""

import math
from collections.abc import Iterator

from sayfly.settings.schema import FenceSettings


def limits_in_the_way(
    fence: FenceSettings, radius: tuple[str, float], height: tuple[str, float]
) -> Iterator[str]:
    """Each limit is the name of its parameter, and how far from home it lets the drone go."""
    if radius[1] < _reach_m(fence):
        yield (
            f"The autopilot's own fence stops me {max(0.0, radius[1]):g} m from home, "
            f"inside yours. See {radius[0]}."
        )
    if height[1] < fence.ceiling_m:
        yield (
            f"The autopilot's own fence stops me {max(0.0, height[1]):g} m up, "
            f"below your ceiling. See {height[0]}."
        )


def return_too_high(fence: FenceSettings, name: str, height_m: float) -> Iterator[str]:
    if height_m > fence.ceiling_m:
        yield (
            f"The autopilot's own return may climb to {height_m:g} m, "
            f"above your ceiling of {fence.ceiling_m:g} m. Lower {name}."
        )


def _reach_m(fence: FenceSettings) -> float:
    if fence.shape == "cylinder":
        return fence.radius_m
    # Home may be in any corner of a box.
    return math.hypot(fence.x_max_m - fence.x_min_m, fence.y_max_m - fence.y_min_m)
