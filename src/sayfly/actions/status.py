"""Report the battery, the height, the heading, the position or the speed."""

from sayfly.flight.behaviour import Ending, Instant
from sayfly.flight.planner import stay
from sayfly.language.readback import by_amounts
from sayfly.registry.action import Action, nothing_to_undo


class Report(Instant):
    """Asks for the report at its place in the plan. The dialogue puts it into words."""

    def tick(self, now: float) -> Ending | None:
        return Ending(report=self.leg.step.topic or "")


ACTIONS = [
    Action(
        name="status",
        risk="harmless",
        takes="nothing",
        describe=by_amounts("report"),
        plan=stay,
        behaviour=Report,
        reverse=nothing_to_undo,
        direction=None,
        is_repeatable=False,
        is_read_back=False,
        is_trained=True,
        is_core=True,
    )
]
