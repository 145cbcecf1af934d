"""Whether the drone is at rest at its target, as far as its odometry can show."""

import math

from sayfly.flight.course import Leg
from sayfly.flight.tracker import Tracker
from sayfly.geometry import Pose, length
from sayfly.settings.schema import FlightSettings

AT_REST_MPS = 0.1
AT_REST_RADPS = math.radians(4)

_SHARE = 0.25
"""Of a short move: the most that may be left of it, however wide the settings are."""
_TIGHTEST_M, _TIGHTEST_RAD = 0.04, math.radians(1)
_SIGMAS = 2.5
_MAX_HALF_S = 1.2


class Arrival:
    """Noisy odometry is judged by its mean over two spans of time, which must both be on target."""

    def __init__(self, tracker: Tracker, settings: FlightSettings, leg: Leg, now: float) -> None:
        self._tracker, self._target, self._started_at = tracker, leg.end.pose, now
        distance, angle = _between(leg.start.pose, leg.end.pose)
        self._within_m = _tolerance(settings.arrival_m, distance, _TIGHTEST_M)
        self._within_rad = _tolerance(math.radians(settings.arrival_deg), angle, _TIGHTEST_RAD)

    @property
    def near_m(self) -> float:
        """Within this, the drone is only settling."""
        return max(0.1, self._within_m) + _SIGMAS * self._tracker.noise_m

    def is_reached(self, now: float) -> bool:
        tracker = self._tracker
        if not (tracker.noise_m or tracker.noise_rad):
            return self._is_near(tracker.pose) and self._is_at_rest()
        half_s = min(_MAX_HALF_S, max(0.3, 2.5 * tracker.period_s, 8 * tracker.noise_m))
        if now - self._started_at < 2 * half_s or not self._is_near(tracker.pose, 1):
            return False
        spans = (now - 2 * half_s, now - half_s), (now - half_s, now)
        means = [tracker.mean_pose(*span) for span in spans]
        return all(count and self._is_near(mean, count) for mean, count in means)

    def _is_near(self, pose: Pose, readings: float = math.inf) -> bool:
        distance, angle = _between(pose, self._target)
        doubt = _SIGMAS / math.sqrt(readings)
        return (
            distance <= self._within_m + doubt * self._tracker.noise_m
            and angle <= self._within_rad + doubt * self._tracker.noise_rad
        )

    def _is_at_rest(self) -> bool:
        # A drone that needs a wide tolerance wanders, and never reads as quite still.
        return length(self._tracker.velocity) < max(AT_REST_MPS, 2.5 * self._within_m) and abs(
            self._tracker.yaw_rate
        ) < max(AT_REST_RADPS, 4 * self._within_rad)


def _between(pose: Pose, target: Pose) -> tuple[float, float]:
    return pose.distance_to(target), abs(target.yaw - pose.yaw)


def _tolerance(setting: float, amount: float, tightest: float) -> float:
    return min(setting, max(tightest, _SHARE * amount)) if amount > tightest else setting
