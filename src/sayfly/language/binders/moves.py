"""Straight moves: along an axis, at an angle, to a height and to a coordinate."""

import math
import re
from dataclasses import replace

from sayfly.language.amounts import quantity_of
from sayfly.language.binders.turns import take_heading, turn
from sayfly.language.doubt import UNSURE, refusal
from sayfly.language.order import Order
from sayfly.language.reading.lexicon import COMPASS_POINTS
from sayfly.language.reading.tokens import words_of
from sayfly.language.trained import MOVES, OPPOSITES
from sayfly.plan import Plan, Step

_BEARINGS = {"forward": 0, "right": 90, "backward": 180, "left": -90}
_SLOPES = {"up": 1, "down": -1}
_ONLY_ANGLES = (45, 90, 135, 180, 270, 360)
"""As metres, these would be far outside any usual fence."""
_HEMISPHERE = re.compile(r"(?:[\d\s°]|deg\w*|lat\w*|lon\w*)*(south|west|[sw])\b", re.IGNORECASE)


def along_an_axis(order: Order) -> Plan:
    amounts, label = order.amounts, order.label
    bare, angle = amounts.find("bare"), amounts.find("angle", "clock")
    bare = None if bare and amounts.counts_things(bare) else bare
    is_an_angle = angle or (bare and not angle and quantity_of(bare).value in _ONLY_ANGLES)
    is_measured = amounts.find("distance", "duration", "speed")
    if label in ("left", "right") and is_an_angle and not is_measured:
        return turn(order)
    if angle:
        return slanted(order, {label})
    is_a_height = amounts.find("distance", roles=["alt"]) and not amounts.find("distance")
    if label in _SLOPES and is_a_height:
        return to_a_height(order)
    lender = bare and order.part.beside(bare, -1) == "for" and amounts.lender(bare, "duration")
    if bare and lender:
        return (order.step(label, duration_s=amounts.use("duration_s", bare, lender.scale)),)
    distance, duration = amounts.length("distance_m"), amounts.take("duration_s")
    if distance and duration:
        raise refusal("stray_number", "distance_or_time")
    frame = "world" if "world" in order.flags else None
    step = order.step(label, distance_m=distance, duration_s=duration, frame=frame)
    return (step,) if label in _SLOPES else order.at_its_height(step)


def to_a_height(order: Order) -> Plan:
    height = order.amounts.length("altitude_m", ["alt", ""])
    if order.label == "takeoff":
        return (Step("takeoff", altitude_m=height),)
    if height is None:
        raise order.missing("which_height")
    part = order.part
    rises = "up" in part.directions or part.has("rising")
    sinks = "down" in part.directions or part.has("sinking")
    step = order.step("altitude", altitude_m=height)
    if rises != sinks and "too" not in part.words:
        step = replace(step, way="up" if rises else "down")
    held = order.amounts.take("duration_s")
    return (step, Step("wait", duration_s=held)) if held else (step,)


def slanted(order: Order, flags: set[str] | None = None) -> Plan:
    amounts, ways = order.amounts, [way for way in MOVES if way in (flags or order.flags)]
    if any(OPPOSITES[way] in ways for way in ways):
        raise refusal("contradiction", "opposites")
    said = [way for way in dict.fromkeys(order.part.directions) if way in ways]
    if not {"left", "right", *COMPASS_POINTS}.intersection(ways) <= set(order.part.directions):
        order.doubt(UNSURE)
    distance = amounts.take("distance_m") if len(ways) < 2 else None
    distance, speed = distance or amounts.length("distance_m"), order.step("move").speed_mps
    if distance and len(said) == len(ways) > 1 and amounts.find("distance"):
        sizes = [distance, *(amounts.length("distance_m") for _ in said[1:])]
        steps = (order.step(way, distance_m=size) for way, size in zip(said, sizes, strict=True))
        return (Step.of("together", *steps),)
    direction = _direction(order, ways)
    distance = distance or (speed or 0) * (amounts.take("duration_s") or 0)
    if not distance:
        raise order.missing("how_far")
    return order.at_its_height(order.step("move", distance_m=distance, **direction))


def _direction(order: Order, ways: list[str]) -> dict[str, float | None]:
    amounts, rise = order.amounts, sum(_SLOPES.get(way, 0) for way in ways)
    level = [way for way in ways if way in _BEARINGS]
    is_by_compass = not COMPASS_POINTS.keys().isdisjoint(ways)
    heading = take_heading(order, ["heading", ""] if is_by_compass and not rise else ["heading"])
    if is_by_compass and heading is None:
        heading = _mean_angle([COMPASS_POINTS[way] for way in ways if way in COMPASS_POINTS])
    hour, angle = amounts.take("bearing_deg", "clock"), amounts.take("angle_deg", "angle", "bare")
    bearing = (
        (30 * hour + 180) % 360 - 180 if hour else _mean_angle([*map(_BEARINGS.__getitem__, level)])
    )
    slope = math.degrees(math.atan2(rise, math.sqrt(max(1, len(ways) - 1))))
    if is_sloped := bool(angle and rise):
        tilt, angle = angle, amounts.take("angle_deg")
        named = [way for way in order.part.directions if way in (*_SLOPES, "left", "right")]
        if angle and named[:1] in (["left"], ["right"]):
            tilt, angle = angle, tilt
        slope = rise * (tilt or 0)
    if angle:
        sides = [_BEARINGS[way] / 90 for way in level if way in ("left", "right")]
        if not sides or hour or heading is not None:
            raise order.missing("which_turn")
        bearing = sides[0] * (180 - angle if "backward" in level else angle)
    elif heading is None and not hour and len(ways) < 2 and not is_sloped:
        raise order.missing("which_way")
    if is_by_compass and set(level) - {"forward"}:
        raise refusal("contradiction", "one_of_them")
    if heading is not None and "relative bearing" in " ".join(order.part.words):
        bearing, heading = (heading + 180) % 360 - 180, None
    if heading is None and "world" in order.flags:
        heading = bearing
    course = {"bearing_deg": bearing or None} if heading is None else {"heading_deg": heading % 360}
    return {**course, "slope_deg": round(slope, 3) or None}


def _mean_angle(angles: list[int]) -> float:
    east, north = (sum(part(math.radians(a)) for a in angles) for part in (math.sin, math.cos))
    return float(round(math.degrees(math.atan2(east, north))))


def to_a_point(order: Order) -> Plan:
    amounts, point = order.amounts, {}
    listed = [
        token for token, role in order.part.marked if token.quantity and role in ("x", "y", "z")
    ]
    is_a_tuple = len(listed) > 1 and {"x", "y", "z", "east", "north"}.isdisjoint(
        words_of(order.part.tokens)
    )
    for axis, in_order in zip("xyz", [*listed, None, None, None], strict=False):
        token = amounts.find("distance", "bare", roles=[axis, "alt"] if axis == "z" else [axis])
        token = in_order if is_a_tuple and in_order else token
        lender = token and quantity_of(token).kind == "bare" and amounts.lender(token, "distance")
        point[f"{axis}_m"] = token and amounts.use(
            f"{axis}_m", token, lender.scale if lender else 1
        )
    if (unit := amounts.find("distance")) and unit.text in ("meters", "metres"):
        amounts.discard(unit)  # "All in meters."
    stated = [name[0] for name, value in point.items() if value is not None]
    if not stated or (len(stated) == 1 and stated[0] not in order.part.words):
        raise order.missing("which_point")
    return (order.step("goto_point", **point, heading_deg=take_heading(order, ["heading"])),)


def to_a_fix(order: Order) -> Plan:
    fix = {}
    for name, role in (("latitude_deg", "lat"), ("longitude_deg", "lon")):
        token = order.amounts.find("angle", "bare", "duration", roles=[role])  # "33.8 S"
        if token is None or (value := order.amounts.use(name, token)) is None:
            raise order.missing("which_point")
        follows = _HEMISPHERE.match(order.context.text, token.end - 1)
        leads = order.part.beside(token, -1) in ("south", "west")
        fix[name] = -abs(value) if follows or leads else value
    return (
        order.step("goto_geo", **fix, altitude_m=order.amounts.length("altitude_m", ["alt", ""])),
    )
