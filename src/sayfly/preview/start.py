"""Where a preview begins."""

import math
from typing import Any

from sayfly.errors import SayflyError, excerpt
from sayfly.geometry import Pose, wrap

_FARTHEST_M = 1e7


def start_at(given: Any) -> Pose:
    """From four numbers, in a list or between commas. An error's text follows the value's name."""
    try:
        x, y, z, yaw_deg = map(float, given.split(",") if isinstance(given, str) else given)
    except (TypeError, ValueError, OverflowError) as error:
        raise SayflyError(f"takes X,Y,Z,YAW_DEG, not {excerpt(str(given))}.") from error
    if not all(abs(number) <= _FARTHEST_M for number in (x, y, z, yaw_deg)):
        raise SayflyError(f"takes finite numbers of at most {_FARTHEST_M:,.0f}.")
    if z < 0:
        raise SayflyError("is under the ground: Z is 0 or more.")
    return Pose(x, y, z, wrap(math.radians(yaw_deg)))
