"""Notice the faults that no order brings to light, and say each once."""

from collections.abc import Callable

from sayfly.dialogue.alerts import Alerts
from sayfly.dialogue.wording import say_problem
from sayfly.flight.failsafes import Failsafes
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem


class FaultWatch:
    """Watches the clock, the odometry, the operator's link and a landing's touchdown."""

    def __init__(
        self, failsafes: Failsafes, pilot: Pilot, alerts: Alerts, say: Callable[[str], None]
    ) -> None:
        self._failsafes, self._pilot, self._alerts, self._say = failsafes, pilot, alerts, say
        self._ticked_at = self._ran_at = 0.0
        self._odometry_fault = ""
        self._was_link_lost = self._had_given_up = self._is_busy = False

    def tick(self, now: float, wall: float, imperial: bool) -> bool:
        """Whether what was said before has lost its footing, in time or in space."""
        pilot = self._pilot
        has_lost_time = self._heed_the_clock(now, wall, imperial)
        fault = pilot.drone.odometry.fault(now)
        if fault and pilot.drone.airborne and not (self._odometry_fault or pilot.is_moving):
            self._say(say_problem(Problem(fault), imperial))
        self._odometry_fault = fault if pilot.drone.airborne else ""
        was_lost, self._was_link_lost = self._was_link_lost, self._failsafes.is_link_lost(now)
        if was_lost and not self._was_link_lost:
            self._say("The operator's link is back.")
        self._alerts.hold("home_guessed", pilot.has_guessed_home)
        self._alerts.hold("touchdown_unconfirmed", pilot.is_touchdown_in_doubt)
        if (call := pilot.drone.hold_call) and call.succeeded is not None:
            pilot.drone.hold_call = None
            self._say("" if call.succeeded else f"I cannot hover: {call.message.rstrip('.')}.")
        if self._had_given_up and not (pilot.drone.airborne or pilot.job):
            self._say("Landed.")
        self._had_given_up = bool(pilot.landing and not pilot.job)
        return has_lost_time or fault == "odometry_jump"

    def _heed_the_clock(self, now: float, wall: float, imperial: bool) -> bool:
        """A plan does not outlive a stall, in which someone may have tried to stop it."""
        pilot, elapsed, was_reset = self._pilot, wall - self._ran_at, now < self._ticked_at
        self._ticked_at, self._ran_at = now, wall
        if was_reset:
            problem = Problem("clock_reset")
        elif elapsed > pilot.drone.settings.dialogue.max_delay_s and self._is_busy:
            problem = Problem("commander_stalled", elapsed)
        else:
            self._is_busy = pilot.drone.airborne or pilot.has_plans
            return False
        if not pilot.job:
            self._say(say_problem(problem, imperial))
        pilot.drop_side_jobs(now, problem)
        if not (pilot.landing and problem.reason == "commander_stalled"):
            pilot.halt(now, problem, failed=True)
            pilot.drone.controller.reset(now)
        self._alerts.flash(problem.reason, now)
        return True
