"""What the drone does unasked: on a low battery, a lost link, or a wind that is too strong."""

import math
from collections.abc import Iterator

from sayfly.flight.fence_watch import FenceWatch
from sayfly.flight.job import FAILSAFE_ID, Job
from sayfly.flight.leg import Leg, is_a_job
from sayfly.flight.odometry import ODOMETRY_FAULTS
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem, RefusalError
from sayfly.plan import LAND, Plan, Step, acting
from sayfly.settings.schema import FailsafeSettings

_LAND = (LAND,)
_RETRY_S = 1.0
_SHORT_PLAN_S = 30.0


class Failsafes:
    """Gives the pilot plans of its own when something is wrong, and refuses orders meanwhile."""

    def __init__(self, settings: FailsafeSettings, pilot: Pilot) -> None:
        self._settings, self._pilot = settings, pilot
        self._fence = FenceWatch(pilot)
        self._battery = pilot.drone.battery
        flight = pilot.drone.settings
        speed = max(settings.speed_mps, flight.flight.cruise_speed_mps)
        speed = min(speed, flight.limits.max_speed_mps)
        self._return = (Step("return_home", speed_mps=speed), *_LAND)
        self._heartbeat_at: float | None = None
        self._tripped: set[str] = set()
        """Each acts once in a flight, so that a return which was stopped stays stopped."""
        self._flying = ""
        self._job: Job | None = None
        self._failed_at = -math.inf
        self._can_return = True

    @property
    def active(self) -> str:
        """The reason of the failsafe that is flying the drone."""
        job = self._pilot.job
        return self._flying if job and job.id == FAILSAFE_ID else ""

    @property
    def can_be_stopped(self) -> bool:
        """Not a landing on a critical battery, unless the readings have since shown it false."""
        is_false = self._battery.is_over(self._settings.low_battery)
        return self.active != "critical_battery" or is_false

    @property
    def battery(self) -> float | None:
        """The latest reading, from 0 to 1."""
        return self._battery.charge

    def observe_battery(self, charge: float) -> None:
        self._battery.observe(charge)

    def observe_heartbeat(self, now: float) -> None:
        self._heartbeat_at = now
        self._tripped -= {"link_lost", "link_gone"}

    def is_link_lost(self, now: float) -> bool:
        return self._silence_s(now) > self._settings.link_timeout_s

    def conditions(self, now: float) -> Iterator[str]:
        """What is wrong, whether or not anything is being done about it."""
        if self._battery.is_under(self._settings.critical_battery):
            yield "critical_battery"
        elif self._battery.is_under(self._settings.low_battery):
            yield "low_battery"
        if self.is_link_lost(now):
            yield "link_lost"
        yield from sorted(self._tripped & {"fence_breach", "blown_away"})

    def check(self, plan: Plan) -> None:
        """Raises RefusalError if a failsafe outranks the plan."""
        steps = [step for step in acting(plan) if step.is_known and not step.steps]
        is_taken = all(step.spec.is_taken_despite("failsafe") for step in steps)
        would_end_it = any(step.takes_over for step in steps)
        if self.active and (not is_taken or (would_end_it and not self.can_be_stopped)):
            raise RefusalError(Problem("failsafe_active", detail=self.active.replace("_", " ")))
        # Each brake in a wind loses some ground, so orders could walk the drone further out.
        if "fence_breach" in self._tripped and not all(
            step.spec.is_taken_despite("fence_breach") for step in steps
        ):
            raise RefusalError(Problem("failsafe_active", detail="fence breach"))

    def check_legs(self, legs: list[Leg]) -> None:
        """Raises RefusalError if the battery is too low to fly them."""
        if (
            any(leg.end.airborne for top in legs for leg in top.walk())
            and not self._pilot.drone.airborne
            and self.battery is not None
            and self.battery < self._settings.low_battery
        ):
            raise RefusalError(Problem("battery_too_low", self.battery, self._settings.low_battery))
        seconds = sum(map(_seconds_to_check, legs))
        if self.battery is not None and seconds > _SHORT_PLAN_S and is_a_job(legs):
            left_s = (self.battery - self._settings.low_battery) / self._pilot.drone.drain.per_s
            if seconds > left_s + 1:
                raise RefusalError(Problem("battery_short", seconds, max(0.0, left_s)))

    def tick(self, now: float) -> str | None:
        """The reason of a failsafe that has just acted."""
        pilot, pushed_m = self._pilot, self._fence.pushed_m(now)
        if self._heartbeat_at is not None:
            self._heartbeat_at = min(self._heartbeat_at, now)  # The clock may have been reset.
        self._battery.tick(now)
        pilot.drone.drain.observe(self.battery, pilot.drone.airborne, now)
        self._note_ending(now)
        if not pilot.drone.airborne:
            self._tripped.clear()
            self._can_return = True
        if pushed_m < self._settings.fence_margin_m / 2:
            self._tripped -= {"fence_breach", "blown_away"}
        if self._fence.holds_elsewhere:
            self._tripped.discard("fence_breach")
        if not (pilot.engaged and pilot.drone.airborne and self.can_be_stopped):
            return None
        if 0 <= now - self._failed_at < _RETRY_S:
            return None
        for reason, plan in self._due(pushed_m, now):
            if reason not in self._tripped and self._act(reason, plan, now):
                self._tripped.add(reason)
                return reason
        return None

    def _due(self, pushed_m: float, now: float) -> Iterator[tuple[str, Plan]]:
        """The gravest first."""
        settings = self._settings
        if (
            self._battery.is_under(settings.critical_battery)
            and not self._pilot.is_touchdown_in_doubt
        ):
            yield "critical_battery", _LAND
        if self._pilot.phase(now) == "landing":
            return
        if pushed_m > settings.fence_land_m:
            yield "blown_away", _LAND
        if self._battery.is_under(settings.low_battery):
            yield "low_battery", self._return
        if self.active:
            return
        if self.is_link_lost(now):
            yield "link_lost", ()
        waited_s = self._silence_s(now) - settings.link_timeout_s
        if waited_s > settings.link_action_after_s and settings.link_action != "hover":
            yield "link_gone", self._return if settings.link_action == "return" else _LAND
        if pushed_m > settings.fence_margin_m:
            yield "fence_breach", ()

    def _act(self, reason: str, plan: Plan, now: float) -> bool:
        pilot = self._pilot
        if plan == self._return and (pilot.drone.odometry.has_shifted or not self._can_return):
            plan = _LAND
        pilot.drone.facing = ""
        try:
            legs = pilot.check(plan, now)
        except RefusalError as error:
            self._can_return &= error.problem.reason in ODOMETRY_FAULTS
            return False  # It is tried again at the next tick.
        pilot.halt(now, Problem(reason))
        if plan:
            pilot.fly(FAILSAFE_ID, legs, now)
            self._flying, self._job = reason, pilot.job
        elif reason == "fence_breach":
            self._fence.push_back(now)
        return True

    def _note_ending(self, now: float) -> None:
        """One that failed is tried again, as a landing unless only the odometry was at fault."""
        job = self._job
        if job is None or not job.is_over:
            return
        self._job = None
        if job.failure:
            self._failed_at = now
            self._can_return &= job.failure.reason in (
                *ODOMETRY_FAULTS,
                "clock_reset",
                "commander_stalled",
            )
        if job.failure or self._flying == "critical_battery":
            self._tripped.discard(self._flying)

    def _silence_s(self, now: float) -> float:
        return 0.0 if self._heartbeat_at is None else now - self._heartbeat_at


def _seconds_to_check(leg: Leg) -> float:
    """Of an endless step, the rounds that were planned. The failsafes end it in time."""
    if leg.seconds < math.inf:
        return leg.seconds
    return sum(map(_seconds_to_check, leg.children))
