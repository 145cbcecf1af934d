"""Turns by an angle, to a clock position and to a heading."""

import math
from itertools import groupby

from sayfly.language.amounts import quantity_of
from sayfly.language.doubt import UNSURE, question, refusal
from sayfly.language.order import Order
from sayfly.language.reading.lexicon import COMPASS_POINTS, DIRECTIONS
from sayfly.language.reading.tokens import Token
from sayfly.plan import Plan

_SIDES = {"left": "left", "turn_left": "left", "right": "right", "turn_right": "right"}


def turn(order: Order) -> Plan:
    amounts, label = order.amounts, order.label
    if clock := amounts.find("clock"):
        return _to_a_clock_position(order, clock)
    if amounts.find("distance", "duration", "speed"):
        raise refusal("stray_number", "turn_in_degrees")
    flagged = order.flags & {"left", "right"}
    side = _SIDES.get(label) or (min(flagged) if len(flagged) == 1 else None)
    angle = amounts.find("angle", "bare")
    has_a_point = not COMPASS_POINTS.keys().isdisjoint(order.part.directions)
    if label in ("face", "which_heading") or (has_a_point and not angle):
        if (heading := take_heading(order, ["heading", ""])) is None:
            raise order.missing("which_heading")
        return (order.step("face", heading_deg=heading, side=side),)
    later = {token.text for token in order.part.tokens if angle and token.start > angle.start}
    if angle and order.part.beside(angle, -1) == "to" and later.isdisjoint(_SIDES):
        raise question("unclear_number", "turn_by_or_to")
    if amounts.find("times") and not angle and (not side or "turn" not in order.part.words):
        raise refusal("unclear_number", "turn_in_degrees")  # "Spin twice" is no two quarter turns.
    if angle and quantity_of(angle).kind == "bare" and (quantity_of(angle).value or 0) < 5:
        raise refusal("unclear_number", "turn_in_degrees")  # It counts turns, if anything.
    degrees = amounts.take("angle_deg", "angle", "bare")
    if side:
        degrees = degrees or (180.0 if label == "turn_around" else None)
        return (order.step(f"turn_{side}", angle_deg=degrees),)
    if degrees == 180 or (label == "turn_around" and not degrees):
        return (order.step("turn_around"),)
    raise order.missing("which_turn")


def take_heading(order: Order, roles: list[str]) -> float | None:
    """From a number, compass points, or both: "west (270)", "30 degrees east of north"."""
    marked = [(t, DIRECTIONS.get(t.text, "")) for t, role in order.part.marked if role in roles]
    runs = [
        list(run) for is_point, run in groupby(marked, lambda m: m[1] in COMPASS_POINTS) if is_point
    ]
    points = [compass_heading([point for _, point in run]) for run in runs]
    token = order.amounts.find("angle", "bare", roles=roles)
    number = order.amounts.use("heading_deg", token) if token else None
    if token is None or number is None:
        if len(set(points)) > 1:
            order.doubt(UNSURE)
        span = (runs[-1][0][0].start, runs[-1][-1][0].end) if runs else (0, 0)
        return order.amounts.note("heading_deg", points[-1], span) if points else None
    if not 0 <= number <= 360:
        raise question("bad_number", "bad_heading", (token.start, token.end))
    if len(points) == 2 and (points[0] - points[1]) % 180 == 90 and number < 90:
        toward, base = points if order.part.beside(runs[0][-1][0], 1) == "of" else points[::-1]
        return (base + math.copysign(number, 180 - (toward - base) % 360)) % 360
    if points and number % 360 not in points:
        order.doubt(UNSURE)
    return number % 360


def compass_heading(points: list[str]) -> float:
    """Each earlier word halves the way from the rest to itself, as in "north-north-east"."""
    heading = float(COMPASS_POINTS[points[-1]])
    for point in reversed(points[:-1]):
        apart = (COMPASS_POINTS[point] - heading + 180) % 360 - 180
        if abs(apart) > 90:
            raise refusal("contradiction", "opposites")
        heading += apart / 2
    return heading % 360


def _to_a_clock_position(order: Order, clock: Token) -> Plan:
    hour = order.amounts.discard(clock).value or 0
    if not 0 < hour < 12 or quantity_of(clock).doubtful:
        raise refusal("bad_number", "bad_clock")
    if hour == 6:
        return (order.step("turn_around"),)
    degrees = order.amounts.note("angle_deg", 30.0 * min(hour, 12 - hour), (clock.start, clock.end))
    return (order.step("turn_right" if hour < 6 else "turn_left", angle_deg=degrees),)
