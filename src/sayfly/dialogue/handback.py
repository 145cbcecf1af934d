"""Getting control back from a pilot or an autopilot, which only the vehicle can grant."""

from sayfly.dialogue.wording import say_problem
from sayfly.flight.drone_state import Call
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem
from sayfly.language.assembly import HANDOVERS

_ANSWER_S = 15.0


class Handback:
    """Asks the vehicle for control, and waits for its answer."""

    def __init__(self, pilot: Pilot) -> None:
        self._pilot = pilot
        self._call: Call | None = None
        self._asked_at = 0.0

    @property
    def is_waiting(self) -> bool:
        return self._call is not None

    def ask(self, now: float) -> str:
        """The reply. Raises RefusalError if another is flying and the vehicle cannot be asked."""
        pilot = self._pilot
        self._call = None if pilot.control == "commander" else pilot.drone.services.call("engage")
        if self._call:
            self._asked_at = now
            # Not yet "I have control", on which a pilot would let go of the sticks.
            return "Keep flying. I am asking the autopilot for control."
        pilot.engage(now)
        return HANDOVERS["engage"]

    def cancel(self) -> None:
        if self._call:
            self._call = None
            self._pilot.drone.services.call("hold")

    def tick(self, now: float) -> str:
        """What to say, once the vehicle has answered."""
        call = self._call
        if call and call.succeeded and self._pilot.control == "commander":
            self._call = None
            self._pilot.engage(now)
            return HANDOVERS["engage"]
        if call and (call.succeeded is False or now - self._asked_at > _ANSWER_S):
            self.cancel()
            problem = Problem("vehicle_refused", detail=call.message or "no answer came")
            return f"{say_problem(problem, imperial=False)} I do not have control."
        return ""
