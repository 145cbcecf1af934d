"""Orbits, shapes and surveys."""

import re

from sayfly.language.binders.turns import take_heading
from sayfly.language.doubt import Doubt, refusal
from sayfly.language.labels import NOSES, SHAPES
from sayfly.language.order import Order
from sayfly.language.reading.lexicon import DIRECTIONS, reply, words
from sayfly.language.trained import MOVES
from sayfly.plan import Plan, Step

_ROUND = {"circle": "circle", "eight": "figure_of_eight", "spiral": "spiral"}
_CORNERS = {"triangle": 3, "square": 4, "rectangle": 4, "pentagon": 5, "hexagon": 6, "octagon": 8}
_LEFT_OF = {
    way: ring[i - 1]
    for ring in (("forward", "right", "backward", "left"), ("north", "east", "south", "west"))
    for i, way in enumerate(ring)
}


def orbit(order: Order) -> Plan:
    values = {
        "radius_m": _radius(order) or order.amounts.length("radius_m"),
        "laps": _laps(order),
        "direction": "anticlockwise" if _is_anticlockwise(order) else None,
        "altitude_m": order.amounts.length("altitude_m", ["alt"]),
    }
    return tuple(order.step("orbit", place=place, **values) for place in order.places())


def shape(order: Order) -> Plan:
    amounts, kinds = order.amounts, [kind for kind in SHAPES if kind in order.flags]
    if len(kinds) != 1:
        raise order.missing("which_shape")
    kind, laps = _ROUND.get(kinds[0], kinds[0]), _laps(order, kinds[0] in _ROUND)
    if corners := _CORNERS.get(kind):
        amounts.drop("bare", corners, only_counts=True)
        amounts.drop("angle", 360 / corners)
    size, width = (None, None) if kinds[0] in _ROUND else _sides(order, "size_m")
    sizes = _round_sizes(order, kind) if kinds[0] in _ROUND else {"size_m": size}
    if width and width != size and corners != 4:
        raise refusal("contradiction", "one_of_them")
    if corners == 4:
        if kind == "rectangle" and not width:
            raise order.missing("two_sides")
        if width and (kind == "rectangle" or width != size):
            kind, sizes["width_m"] = "rectangle", width
    said = (DIRECTIONS.get(token.text) for token in order.part.having("way"))
    first, then, *_ = (*dict.fromkeys(way for way in said if way in MOVES), None, None)
    if _is_anticlockwise(order) and not then:
        then = _LEFT_OF.get(first or "forward", "left")
    nose = next((nose for nose in NOSES if nose in order.flags), None)
    heading = take_heading(order, ["heading"])
    ways = {"first": first, "then": then, "nose": nose, "heading_deg": heading}
    return order.at_its_height(order.step("shape", kind=kind, laps=laps, **sizes, **ways))


def _sides(order: Order, name: str) -> tuple[float | None, float | None]:
    """The length and the width, of which the width is said first only if it is called so."""
    amounts, first = order.amounts, order.amounts.find("distance", "bare")
    before = {order.part.beside(first, offset) for offset in (-3, -2, -1)} if first else set()
    is_a_width = before & words("width") or (first and order.part.beside(first, 1) in words("wide"))
    names = ("width_m", name) if is_a_width else (name, "width_m")
    sides = {each: amounts.length(each) for each in names}
    return (sides[name], sides["width_m"]) if sides[name] else (sides["width_m"], None)


def _round_sizes(order: Order, kind: str) -> dict[str, float | None]:
    amounts, radius = order.amounts, _radius(order)
    if kind == "figure_of_eight":
        amounts.drop("bare", 8)
    if not radius and (across := amounts.length("diameter_m")):
        order.doubt(Doubt("ask", "unclear_number", reply("radius_or_width")))
        radius = across / 2
    rise = amounts.length("rise_m", ["rise"])
    sinks = "down" in order.part.directions or order.part.has("sinking")
    rises = "up" in order.part.directions or order.part.has("rising")
    if kind == "spiral" and not rise and (sinks or rises):
        raise order.missing("how_far")
    return {"radius_m": radius, "rise_m": -rise if rise and sinks else rise}


def _radius(order: Order) -> float | None:
    plain = order.amounts.find("distance")
    is_across = plain and order.part.beside(plain, 1) in ("across", "diameter")
    diameter = order.amounts.length("diameter_m", ["diameter", *[""] * bool(is_across)])
    return diameter / 2 if diameter else order.amounts.length("radius_m", ["radius"])


def _laps(order: Order, is_round: bool = True) -> float | None:
    amounts = order.amounts
    laps = amounts.take("laps", "bare", "times", roles=["laps"]) or amounts.take("laps", "times")
    count = amounts.find("bare")
    if count and not laps and count.text in ("90", "180"):
        laps = amounts.use("angle_deg", count)
    if laps and laps in (90, 180, 270, 360) and is_round:  # "A 360 round it."
        return laps / 360
    if count and not laps and order.part.beside(count, 1) in words("laps"):
        laps = amounts.use("laps", count)
    degrees = amounts.take("angle_deg", roles=["laps", ""]) if is_round else None
    return (laps or 1) * degrees / 360 if degrees else laps


def _is_anticlockwise(order: Order) -> bool:
    """The word is exact where it is said."""
    said = {"turn_left", "turn_right"}.intersection(order.part.directions)
    if len(said) > 1:
        raise refusal("contradiction", "opposites")
    side = re.search(r"to (?:the|your|its) (left|right)", " ".join(order.part.words))
    if side and not said and order.label == "orbit":
        return side[1] == "right"
    return "turn_left" in said if said else "ccw" in order.flags


def survey(order: Order) -> Plan:
    amounts = order.amounts
    values = {
        "spacing_m": amounts.length("spacing_m", ["gap"]),
        "photo_every_m": amounts.take("photo_every_m", roles=["every"]),
        "altitude_m": amounts.length("altitude_m", ["alt"]),
    }
    length, width = _sides(order, "length_m")
    width = width or (length if "square" in order.part.words else None)
    if width and not order.named("p"):
        values["altitude_m"] = values["altitude_m"] or amounts.length("altitude_m", ["over"])
        steps = [order.step("survey", length_m=length, width_m=width, **values)]
    elif width or not order.has_a_place:
        raise order.missing("two_sides")
    else:
        above = length or amounts.length("distance_m", ["over"])
        steps = [order.step("survey", place=p, distance_m=above, **values) for p in order.places()]
    if every_s := amounts.take("every_s", roles=["every"]):
        down = Step.of("photo", look="down")
        return tuple(Step.of("together", step, down, every_s=every_s) for step in steps)
    return tuple(steps)
