"""Save the camera's latest frame."""

from dataclasses import replace

from sayfly.flight.behaviour import Ending
from sayfly.flight.behaviours.service_call import ServiceCall
from sayfly.flight.planner import stay
from sayfly.language.readback import by_amounts
from sayfly.registry.action import Action, nothing_to_undo


class Photo(ServiceCall):
    """A lost photo fails the plan, but the landing after it is still flown."""

    no_service, failed = "no_camera", "photo_failed"

    def tick(self, now: float) -> Ending | None:
        ending = super().tick(now)
        return replace(ending, goes_on=True) if ending else None


ACTIONS = [
    Action(
        name="photo",
        risk="harmless",
        takes="nothing",
        describe=by_amounts("take a photo"),
        plan=stay,
        behaviour=Photo,
        reverse=nothing_to_undo,
        direction=None,
        is_trained=True,
        is_core=True,
    )
]
