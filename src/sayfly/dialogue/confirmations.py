"""What is allowed, but only after a yes."""

import math
from collections.abc import Iterable, Iterator, Sequence

from sayfly.dialogue.wording import say_problem, say_rough_time
from sayfly.flight.leg import Leg, is_a_job
from sayfly.flight.pilot import Pilot
from sayfly.flight.problem import Problem
from sayfly.language.readback import say_length, the
from sayfly.plan import Plan, walk
from sayfly.settings.schema import LimitSettings

FRAME_IN_DOUBT, OTHER_ORIGIN, UNSAFE_SETUP = "frame_in_doubt", "other_origin", "unsafe_setup"
LONG_PLAN = "long_plan"
ALWAYS_SAID = (OTHER_ORIGIN, FRAME_IN_DOUBT, UNSAFE_SETUP, LONG_PLAN)
"""Also to someone whose yes was given beforehand."""
SPOKEN_PLAN = "spoken_plan"

_MANY_SPOKEN_MOVES = 4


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
    for leg in _unagreed(plan):
        yield from _of_other_origins(leg)
        yield from leg.step.spec.confirmations(leg, pilot.planner, imperial)
    is_agreed = all(leg.was_agreed for leg in plan)
    if is_a_job(plan) and not is_agreed and _is_long(plan, drone.settings.limits):
        yield LONG_PLAN, say_size(plan, imperial)


def needs_a_readback(plan: Plan) -> bool:
    """Of a spoken plan. One misheard word would be hard to notice in it, or would cost much."""
    moves = [step for step in walk(plan) if step.moves and not step.steps]
    is_risky = any(step.spec.risk == "risky" and step.place for step in moves)
    acts_later = any(step.spec.defers for step in walk(plan)) and moves
    return bool(len(moves) >= _MANY_SPOKEN_MOVES or is_risky or acts_later)


def _unagreed(legs: Iterable[Leg]) -> Iterator[Leg]:
    for leg in legs:
        yield leg
        yield from () if leg.was_agreed else _unagreed(leg.children)


def say_size(plan: Sequence[Leg], imperial: bool) -> str:
    def size(legs: Sequence[Leg]) -> str:
        metres, seconds = sum(leg.length_m for leg in legs), sum(leg.seconds for leg in legs)
        return f"about {say_length(round(metres), imperial)} and {say_rough_time(seconds)}"

    if plan[-1].seconds < math.inf:
        return f"That is {size(plan)}."
    loops = (leg for leg in plan[-1].walk() if leg.seconds == math.inf and leg.children)
    rounds = [loop.children[-1] for loop in loops if loop.children[-1].seconds < math.inf]
    each = f" A round is {size(rounds[:1])}." if rounds else ""
    return f"That goes on until you halt it.{each}"


def _is_long(plan: list[Leg], limits: LimitSettings) -> bool:
    return (
        sum(leg.length_m for leg in plan) > limits.confirm_plan_m
        or sum(leg.seconds for leg in plan) > limits.confirm_plan_s
    )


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
