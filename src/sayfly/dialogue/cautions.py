"""What is allowed, but only after a yes."""

from collections.abc import Iterator

from sayfly.flight.course import Leg
from sayfly.flight.pilot import Pilot
from sayfly.language.readback import say_length, the

LONG_MOVE, OTHER_ORIGIN, OBJECT_BELOW = CAUTIONS = ("long_move", "other_origin", "object_below")


def cautions_for(legs: list[Leg], pilot: Pilot, imperial: bool) -> Iterator[tuple[str, str]]:
    """Each with its reason code."""
    longest = max(leg.needs_confirming_m for leg in legs)
    if longest > pilot.craft.settings.limits.confirm_over_m + 1e-3:
        yield LONG_MOVE, f"That is a move of {say_length(longest, imperial)}."
    for leg in legs:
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
