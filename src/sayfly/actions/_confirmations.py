"""What several actions ask before they are flown."""

from collections.abc import Iterator

from sayfly.flight.leg import Leg
from sayfly.flight.planner import Planner
from sayfly.language.readback import say_length

_SAME_HEIGHT_M = 0.15


def long_move(leg: Leg, planner: Planner, imperial: bool) -> Iterator[tuple[str, str]]:
    """An open move does not ask, since it lasts only until a stop."""
    distance = leg.start.pose.distance_to(leg.end.pose)
    if leg.step.extent != "open" and distance > planner.settings.limits.confirm_over_m + 1e-3:
        yield "long_move", f"That is a move of {say_length(distance, imperial)}."


def against_the_verb(leg: Leg, way: str | None, imperial: bool) -> Iterator[tuple[str, str]]:
    rise = leg.end.pose.z - leg.start.pose.z
    if way and abs(rise) > _SAME_HEIGHT_M and (rise > 0) != (way == "up"):
        kind, amount = "climb" if rise > 0 else "descent", round(abs(rise), 1)
        yield "against_the_verb", f"That is a {kind} of {say_length(amount, imperial)}."
