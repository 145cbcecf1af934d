"""What is allowed, but only after a yes."""

from collections.abc import Iterator

from sayfly.dialogue.wording import say_problem
from sayfly.flight.course import Leg
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem
from sayfly.language.readback import say_length, the

LONG_MOVE, OTHER_ORIGIN, OBJECT_BELOW = "long_move", "other_origin", "object_below"
FRAME_IN_DOUBT, REAL_TAKEOFF, UNSAFE_SETUP = "frame_in_doubt", "real_takeoff", "unsafe_setup"
OTHER_WAY = "against_the_verb"
CAUTIONS = (
    OTHER_WAY,
    LONG_MOVE,
    OTHER_ORIGIN,
    OBJECT_BELOW,
    FRAME_IN_DOUBT,
    REAL_TAKEOFF,
    UNSAFE_SETUP,
)
ALWAYS_SAID = (OTHER_ORIGIN, FRAME_IN_DOUBT, UNSAFE_SETUP)
"""Also to someone whose yes was given beforehand."""

_SAME_HEIGHT_M = 0.15


def cautions_for(legs: list[Leg], pilot: Pilot, imperial: bool) -> Iterator[tuple[str, str]]:
    """Each with its reason code."""
    moves = any(leg.step.flies and leg.step.action not in ("land", "wait") for leg in legs)
    if moves and pilot.craft.tracker.has_shifted:
        yield FRAME_IN_DOUBT, say_problem(Problem(FRAME_IN_DOUBT), imperial)
    craft = pilot.craft
    if any(leg.end.airborne and not leg.start.airborne for leg in legs):
        if craft.confirms_takeoff or craft.settings.limits.confirm_takeoff:
            yield REAL_TAKEOFF, "This starts the motors of a real drone. Stand clear."
        yield from ((UNSAFE_SETUP, warning) for warning in craft.warnings)
    longest = max(leg.needs_confirming_m for leg in legs)
    if longest > craft.settings.limits.confirm_over_m + 1e-3:
        yield LONG_MOVE, f"That is a move of {say_length(longest, imperial)}."
    for leg in legs:
        way = "up" if leg.step.action == "takeoff" else leg.step.way
        rise = leg.end.pose.z - leg.start.pose.z
        if way and abs(rise) > _SAME_HEIGHT_M and (rise > 0) != (way == "up"):
            kind = "climb" if rise > 0 else "descent"
            yield OTHER_WAY, f"That is a {kind} of {say_length(round(abs(rise), 1), imperial)}."
        name, atlas = leg.step.place if leg.step.flies else None, leg.start.atlas
        place = atlas.place_named(name) if name and not atlas.boxes_named(name) else None
        if place and place.foreign_origin:
            origin = f"another origin ({place.foreign_origin})"
            yield (
                OTHER_ORIGIN,
                f"I saved {the(place.name)} against {origin}, so it may be elsewhere.",
            )
        if box := pilot.object_below(leg):
            yield OBJECT_BELOW, f"That landing would be on or beside {the(box.name)}."
