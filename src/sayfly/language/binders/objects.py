"""Orders that lead to, round or past a named thing."""

from sayfly.language.binders.turns import compass_heading
from sayfly.language.doubt import UNSURE, refusal
from sayfly.language.order import Order
from sayfly.language.places import HOME, check_free
from sayfly.language.reading.lexicon import COMPASS_POINTS
from sayfly.plan import Plan, Step

_RELATIONS = ("above", "front", "behind", "left", "right", "away", *COMPASS_POINTS)
_ALL_SIDES = 4.0


def go_to(order: Order) -> Plan:
    """Only the goals take the relation. Those on the way come first, unless there is no goal."""
    ways, relation = order.named("via"), _relation(order)
    goals = order.named("via") if ways and not order.named("p", HOME) else order.places()
    distance = order.amounts.length("distance_m")
    height = order.amounts.length("altitude_m", ["alt"])
    is_above = relation.get("relation") == "above"
    is_partway = distance and not relation and order.part.has("toward")
    if is_partway or (HOME in goals and (distance or (relation and not is_above))):
        raise refusal("unsupported", "unsupported")
    own = {"altitude_m": None if is_above else height, "distance_m": distance, **relation}
    steps = [order.step("goto", place=way, altitude_m=height) for way in ways if way not in goals]
    steps += [
        Step("return_home") if g == HOME else order.step("goto", place=g, **own) for g in goals
    ]
    steps += [Step("return_home")] * ("round-trip" in order.part.words and HOME not in goals)
    return (*steps, Step("altitude", altitude_m=height)) if is_above and height else tuple(steps)


def _relation(order: Order) -> dict[str, str | float]:
    found = [flag for flag in _RELATIONS if flag in order.flags]
    found = [flag for flag in found if flag != "front"] or found  # "3 m off its west side."
    if not {"left", "right", *COMPASS_POINTS}.intersection(found) <= set(order.part.directions):
        order.doubt(UNSURE)
    if "pass" in order.flags:
        if found not in (["left"], ["right"]):
            raise order.missing("which_turn")
        return {"relation": f"pass_{found[0]}"}
    if len(found) > 1 and COMPASS_POINTS.keys() >= set(found):
        return {"heading_deg": compass_heading(found)}
    if len(found) > 1:
        raise refusal("unsupported", "one_of_them")
    is_beside = "beside" in order.flags or order.part.has("beside")
    return {"relation": found[0]} if found else {"relation": "beside"} if is_beside else {}


def land(order: Order) -> Plan:
    is_placed = order.named("p", HOME) or order.flags.intersection(("beside", *_RELATIONS))
    if order.part.words[-1:] == ["there"] and order.context.it and not order.context.earlier:
        is_placed = ["there"]
        order.doubt(UNSURE)  # It may as well be where the drone is.
    way = (Step("return_home"),) if HOME in order.part.words else ()
    return (*(go_to(order) if is_placed else way), Step("land"))


def return_home(order: Order) -> Plan:
    ways = order.places("via") if order.named("via") else []
    steps = [*(Step("goto", place=way) for way in ways), Step("return_home")]
    return order.at_its_height(*steps, *[Step("land")] * ("and land" in " ".join(order.part.words)))


def look_at(order: Order) -> Plan:
    keep = True if order.flags & {"keep", "while"} else None
    return tuple(order.step("look_at", place=place, keep=keep) for place in order.places())


def avoid(order: Order) -> Plan:
    distance = order.amounts.length("distance_m")
    return tuple(Step("avoid", place=place, distance_m=distance) for place in order.places())


def follow(order: Order) -> Plan:
    place, *others = order.places()
    if others:
        raise refusal("contradiction", "one_of_them")
    distance, duration = order.amounts.length("distance_m"), order.amounts.take("duration_s")
    return order.at_its_height(
        order.step("follow", place=place, distance_m=distance, duration_s=duration)
    )


def photograph(order: Order) -> Plan:
    sides = order.amounts.take("sides", "bare", roles=["sides", *[""] * ("all" in order.flags)])
    is_whole = "all" in order.flags or ("inspect" in order.part.words and not _relation(order))
    sides = sides or (_ALL_SIDES if is_whole else None)
    if not (sides or order.has_a_place or _relation(order)):
        return photo(order)
    relation, distance = _relation(order), order.amounts.length("distance_m")
    if sides and relation:
        raise refusal("unsupported", "one_of_them")
    count = 1 if sides else int(order.amounts.take("times", "bare") or 1)
    steps: list[Step] = []
    for place in order.places():
        if not sides and (relation or distance):
            steps.append(order.step("goto", place=place, distance_m=distance, **relation))
        if relation.get("relation") == "above":
            steps += [Step.of("photo", subject=place, look="down")] * count
        else:
            own = {"sides": sides, "distance_m": distance} if sides else {"speed_mps": None}
            steps += [order.step("photograph", place=place, **own)] * min(count, 99)
    return order.at_its_height(*steps)


def photo(order: Order) -> Plan:
    """With an interval, it is a `together` that still lacks its flight."""
    amounts, step = order.amounts, Step.of("photo", look="down" if "down" in order.flags else None)
    every_s = amounts.take("every_s", roles=["every"])
    every_m = None if every_s else amounts.length("every_m", ["every"])
    count = amounts.take("times", "bare") or 1
    if count % 1 or (count > 1 and every_m):
        raise refusal("bad_number", "bad_count")
    if not (every_s or every_m):
        return (step,) * min(int(count), 99)
    seconds = amounts.take("duration_s") or (count - 1) * (every_s or 0)
    waits = [Step("wait", duration_s=seconds)] if seconds else []
    return (Step.of("together", *waits, step, every_m=every_m, every_s=every_s),)


def mark(order: Order) -> Plan:
    names = order.named("name", "p", HOME)
    if len(names) != 1:
        raise order.missing("which_name")
    check_free(names[0])
    return (Step("mark", place=names[0]),)
