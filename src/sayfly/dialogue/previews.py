"""What a plan would do from where the drone is now. Nothing is flown, and nothing is noted."""

from dataclasses import replace

from sayfly.dialogue.confirmations import confirmations_for, say_size
from sayfly.dialogue.order import Finished, Order
from sayfly.dialogue.wording import say_plan, say_problem, say_remarks
from sayfly.flight.failsafes import Failsafes
from sayfly.flight.job import Outcome
from sayfly.flight.leg import Draft
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import RefusalError
from sayfly.language.interpretation import Interpretation


class Previews:
    """Puts a plan to the checks of a real order, and says where it would end."""

    def __init__(self, pilot: Pilot, failsafes: Failsafes) -> None:
        self._pilot, self._failsafes = pilot, failsafes

    def of(self, order: Order, result: Interpretation, now: float, draft: Draft | None) -> Finished:
        pose = self._pilot.drone.odometry.pose
        imperial = self._pilot.drone.settings.dialogue.units == "imperial"
        if result.plan:
            try:
                self._failsafes.check(result.plan)
                legs = self._pilot.check(result.plan, now, result.appends, draft)
                self._failsafes.check_legs(legs)
            except RefusalError as error:
                reason, reply = error.problem.reason, say_problem(error.problem, imperial)
                result = replace(result, status="refused", reason=reason, reply=reply, plan=())
            else:
                asked = dict(confirmations_for(legs, self._pilot, imperial))
                said = [say_plan(result, self._pilot, imperial), *say_remarks(legs, imperial)]
                said += [say_size(legs, imperial), *asked.values()]
                said += ["It would ask for a yes first."] * bool(asked)
                result, pose = (
                    replace(result, reply=" ".join(dict.fromkeys(said))),
                    legs[-1].end.pose,
                )
        outcome: Outcome = "done" if result.plan else "refused"
        return Finished(order, result, outcome, result.reason, result.reply, pose)
