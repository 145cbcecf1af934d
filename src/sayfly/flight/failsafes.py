"""What the drone does unasked when its battery runs down or its operator falls silent."""

import math

from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem, RefusalError
from sayfly.plan import Plan, Step
from sayfly.settings.schema import FailsafeSettings

FAILSAFE_ID = "failsafe"

_LAND = (Step("land"),)
_RETURN = (Step("return_home"), Step("land"))


class Failsafes:
    def __init__(self, settings: FailsafeSettings, pilot: Pilot) -> None:
        self._settings, self._pilot = settings, pilot
        self.battery: float | None = None
        """From 0 to 1."""
        self._heartbeat_at: float | None = None
        self._tripped: set[str] = set()
        """Each acts once in a flight, so that a return which was stopped stays stopped."""
        self._flying = ""

    @property
    def active(self) -> str:
        """The reason of the failsafe that is flying the drone."""
        job = self._pilot.job
        return self._flying if job and job.id == FAILSAFE_ID else ""

    @property
    def can_be_stopped(self) -> bool:
        return self.active != "critical_battery"

    def observe_battery(self, charge: float) -> None:
        self.battery = charge if math.isfinite(charge) and 0 <= charge <= 1 else None

    def observe_heartbeat(self, now: float) -> None:
        self._heartbeat_at = now
        self._tripped -= {"link_lost", "link_gone"}

    def check(self, plan: Plan) -> None:
        """Raises RefusalError if a failsafe outranks the plan."""
        actions = {step.action for step in plan if step.takes_over}
        if actions and self.active and (not self.can_be_stopped or actions - {"stop", "land"}):
            raise RefusalError(Problem("failsafe_active", detail=self.active.replace("_", " ")))
        if (
            "takeoff" in actions
            and not self._pilot.craft.airborne
            and self._is_under(self._settings.low_battery)
        ):
            raise RefusalError(
                Problem("battery_too_low", self.battery or 0, self._settings.low_battery)
            )

    def tick(self, now: float) -> str | None:
        """The reason of a failsafe that has just acted."""
        pilot, settings = self._pilot, self._settings
        if not pilot.craft.airborne:
            self._tripped.clear()
        if not (pilot.engaged and pilot.craft.airborne and self.can_be_stopped):
            return None
        silence = 0.0 if self._heartbeat_at is None else now - self._heartbeat_at
        waited = silence > settings.link_timeout_s + settings.link_action_after_s
        link_plan = {"return": _RETURN, "land": _LAND, "hover": ()}[settings.link_action]
        is_landing = pilot.phase(now) == "landing"
        for reason, is_due, plan in (
            ("critical_battery", self._is_under(settings.critical_battery), _LAND),
            ("low_battery", self._is_under(settings.low_battery) and not is_landing, _RETURN),
            (
                "link_lost",
                silence > settings.link_timeout_s and not (self.active or is_landing),
                (),
            ),
            (
                "link_gone",
                waited and bool(link_plan) and not (self.active or is_landing),
                link_plan,
            ),
        ):
            if is_due and reason not in self._tripped and self._act(reason, plan, now):
                self._tripped.add(reason)
                return reason
        return None

    def _act(self, reason: str, plan: Plan, now: float) -> bool:
        try:
            self._pilot.check(plan, now)
        except RefusalError:
            return False  # With no odometry it is tried again at the next tick.
        self._pilot.halt(now, Problem(reason))
        if plan:
            self._pilot.fly(FAILSAFE_ID, plan, now)
            self._flying = reason
        return True

    def _is_under(self, charge: float) -> bool:
        return self.battery is not None and self.battery < charge
