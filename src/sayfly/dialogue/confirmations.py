"""What is allowed, but only after a yes."""

from collections.abc import Iterator

from sayfly.dialogue.wording import say_problem
from sayfly.flight.leg import Leg
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem
from sayfly.language.readback import the

FRAME_IN_DOUBT, OTHER_ORIGIN, UNSAFE_SETUP = "frame_in_doubt", "other_origin", "unsafe_setup"
ALWAYS_SAID = (OTHER_ORIGIN, FRAME_IN_DOUBT, UNSAFE_SETUP)
"""Also to someone whose yes was given beforehand."""


def confirmations_for(plan: list[Leg], pilot: Pilot, imperial: bool) -> Iterator[tuple[str, str]]:
    """Each with its reason code."""
    legs, drone = [leg for top in plan for leg in top.walk()], pilot.drone
    moves = [leg.step for leg in legs if leg.step.moves and not leg.step.steps]
    if drone.odometry.has_shifted and not all(s.spec.is_taken_despite("defect") for s in moves):
        yield FRAME_IN_DOUBT, say_problem(Problem(FRAME_IN_DOUBT), imperial)
    if any(leg.end.airborne and not leg.start.airborne for leg in legs):
        if drone.confirms_takeoff or drone.settings.limits.confirm_takeoff:
            yield "real_takeoff", "This starts the motors of a real drone. Stand clear."
        yield from ((UNSAFE_SETUP, warning) for warning in drone.warnings)
    for leg in legs:
        yield from _of_other_origins(leg)
        yield from leg.step.spec.confirmations(leg, pilot.planner, imperial)


def _of_other_origins(leg: Leg) -> Iterator[tuple[str, str]]:
    atlas = leg.start.atlas
    for name in map(leg.step.get, leg.step.place_slots):
        place = None if atlas.boxes_named(name) else atlas.place_named(name)
        if place and place.foreign_origin:
            origin = f"another origin ({place.foreign_origin})"
            yield (
                OTHER_ORIGIN,
                f"I saved {the(place.name)} against {origin}, so it may be elsewhere.",
            )
