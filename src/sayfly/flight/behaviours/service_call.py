"""A step that something else carries out, such as a lab's action."""

from sayfly.flight.behaviour import Ending, Instant
from sayfly.flight.drone_state import Call
from sayfly.flight.problem import Problem
from sayfly.plan import Plan


class ServiceCall(Instant):
    """Calls the service that is named after the step's action, and waits for its answer."""

    no_service, failed = "no_service", "action_failed"
    """The reason codes."""

    def start(self, now: float) -> None:
        self._call = self.request()

    def request(self) -> Call | None:
        return self.drone.services.call(self.leg.step.action)

    def tick(self, now: float) -> Ending | None:
        if self._call is None:
            return Ending(Problem(self.no_service, detail=self.leg.step.action))
        if self._call.succeeded:
            return Ending(note=self._call.message)
        return self.failure_of(self._call, now, self.failed)

    def remainder(self, now: float) -> Plan:
        return ()  # The call has been made, and must not be made twice.
