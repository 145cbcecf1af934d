"""Standing conditions as the operator meets them: coming true, being listed, and being dropped."""

from sayfly.flight.failsafes import Failsafes
from sayfly.flight.pilot import Pilot
from sayfly.language.readback import describe_step
from sayfly.plan import Step


def take_due(pilot: Pilot, failsafes: Failsafes, now: float) -> Step | None:
    """The `when` step of a condition that has come true. Failsafes and landings outrank it."""
    drone = pilot.drone
    if not drone.standing or failsafes.active or pilot.phase(now) not in ("hovering", "moving"):
        return None
    due = next((condition for condition in drone.standing if condition.holds(drone, now)), None)
    drone.standing = [condition for condition in drone.standing if condition is not due]
    return due.step if due else None


def drop_all(pilot: Pilot, imperial: bool) -> str:
    """What to say of it."""
    dropped, pilot.drone.standing = pilot.drone.standing, []
    steps = "; ".join(describe_step(condition.step, imperial) for condition in dropped)
    return steps and f"I have dropped the standing condition{'s' * (len(dropped) > 1)}: {steps}."


def say_standing(pilot: Pilot, imperial: bool) -> str:
    lines = (
        f"{number}: {describe_step(condition.step, imperial)}."
        for number, condition in enumerate(pilot.drone.standing, 1)
    )
    return " ".join(lines) or "No condition stands."
