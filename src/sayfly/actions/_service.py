"""The action that an entry of a lab's file becomes."""

from sayfly.flight.behaviours.service_call import ServiceCall
from sayfly.flight.planner import stay
from sayfly.language.readback import by_amounts
from sayfly.registry.action import Action, nothing_to_undo


def service_action(name: str, service: str, phrases: tuple[str, ...]) -> Action:
    return Action(
        name=name,
        risk="motion",
        takes="nothing",
        describe=by_amounts(name.replace("_", " ")),
        plan=stay,
        behaviour=ServiceCall,
        reverse=nothing_to_undo,
        phrases=phrases,
        service=service,
    )
