"""Says when the drone holds for another, and gives up a plan that is held for too long."""

from sayfly.dialogue.alerts import Alerts
from sayfly.flight.failsafes import Failsafes
from sayfly.flight.job import Job
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem
from sayfly.geometry import Pose

_SAID_AFTER_S = 0.5
_MOVED_ON_M, _MOVED_ON_S = 0.5, 3.0
_ON_STATION_M = 0.2


class HoldWatch:
    """Decides when the guard on the separation applies, and times its holds."""

    def __init__(self, failsafes: Failsafes, pilot: Pilot, alerts: Alerts) -> None:
        self._failsafes, self._pilot, self._alerts = failsafes, pilot, alerts
        self._separation = pilot.drone.separation
        self._job: Job | None = None
        self._spot = Pose()
        self._held_s = self._held_at = self._ticked_at = 0.0

    def tick(self, now: float) -> str:
        """Returns what should be said, if the drone is going on."""
        pilot, separation = self._pilot, self._separation
        elapsed, self._ticked_at = max(0.0, now - self._ticked_at), now
        if pilot.job is not self._job:
            self._job, self._held_s = pilot.job, 0.0
            self._alerts.hold("holding", False)
            separation.release()
        # A drone that waited on a critical battery would fall.
        separation.is_on = self._failsafes.can_be_stopped and not self._keeps_station()
        pose = pilot.drone.odometry.pose
        if not (separation.is_holding and pilot.job):
            # A few centimetres between two holds do not start the time afresh.
            has_left = pose.distance_to(self._spot) > _MOVED_ON_M
            if self._held_s and (has_left or now - self._held_at > _MOVED_ON_S):
                self._held_s = 0.0
                return "The way is clear." if self._alerts.hold("holding", False) else ""
            return ""
        self._spot = self._spot if self._held_s else pose
        self._held_s, self._held_at = self._held_s + elapsed, now
        if self._held_s > _SAID_AFTER_S:
            self._alerts.hold("holding", detail=separation.yields_to)
        if self._held_s > (limit_s := pilot.drone.settings.fleet.hold_timeout_s):
            problem = Problem("drone_in_the_way", limit=limit_s, detail=separation.yields_to)
            pilot.halt(now, problem, failed=True)
        return ""

    def _keeps_station(self) -> bool:
        """A hover or a turn on the spot only resists the wind, however near another drone is."""
        if not self._separation.traffic.others:
            return False
        controller, job = self._pilot.drone.controller, self._pilot.job
        step = job.primitive if job else None
        if self._pilot.landing or controller.is_on_a_curve:
            return False
        is_sent = step and step.moves and step.leg.start.pose.distance_to(controller.anchor) > 0.01
        return not is_sent and controller.remaining()[0] < _ON_STATION_M
