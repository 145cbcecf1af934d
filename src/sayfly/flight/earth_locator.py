"""Find where the odometry's frame lies on the earth, from the vehicle's fixes."""

import math
from dataclasses import replace

import numpy as np

from sayfly.flight.drone_state import DroneState
from sayfly.geometry import length
from sayfly.world.earth import EarthFrame, Fix

_MAX_LAG_S = 1.0
_MAX_ERROR_M = 5.0
_STRAY_M = 15.0
_LOST_S = 5.0
_AVERAGED_S = 20.0
_NOTICED_M = 0.02


class EarthLocator:
    """Keeps `atlas.earth`: the mean of the recent good fixes, or None when there are none."""

    def __init__(self, drone: DroneState) -> None:
        self._drone = drone
        self._mean: EarthFrame | None = None
        self._count, self._observed_at = 0, -math.inf

    def observe(self, fix: Fix, now: float, lag_s: float = 0.0, error_m: float = 0.0) -> None:
        """`lag_s` is how much older it is than the latest odometry, and `error_m` its own doubt."""
        self.keep(now)
        odometry = self._drone.odometry
        is_good = fix.is_valid and abs(lag_s) <= _MAX_LAG_S and error_m <= _MAX_ERROR_M
        if not is_good or odometry.fault(now):
            return
        position = odometry.pose.position - lag_s * odometry.velocity
        north_yaw = self._drone.settings.flight.north_yaw
        mean = self._mean or EarthFrame(fix, tuple(position.tolist()), north_yaw)
        surprise = position - mean.position_of(fix)
        if length(surprise) > _STRAY_M:
            return  # If such fixes go on, the mean is lost, and starts afresh from them.
        self._count += 1
        weight = max(1 / self._count, min(1.0, (now - self._observed_at) / _AVERAGED_S))
        at = np.array(mean.at) + weight * surprise
        self._mean, self._observed_at = replace(mean, at=tuple(at.tolist())), now
        # A new atlas is drawn and planned on afresh, so it is not made for a trifle.
        shown = self._drone.atlas.earth
        if shown is None or math.dist(shown.at, self._mean.at) > _NOTICED_M:
            self._drone.atlas = replace(self._drone.atlas, earth=self._mean)

    def keep(self, now: float) -> None:
        """Call it at least twice a second, so that no jump of the odometry passes unseen."""
        has_jumped = self._drone.odometry.fault(now) == "odometry_jump"
        if has_jumped or not 0 <= now - self._observed_at <= _LOST_S:
            self.forget()

    def forget(self) -> None:
        if self._mean:
            self._mean, self._count = None, 0
            self._drone.atlas = replace(self._drone.atlas, earth=None)
