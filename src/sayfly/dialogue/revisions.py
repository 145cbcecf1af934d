"""Orders that change the last one: "no, the crate", "a bit closer", "again but higher"."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from sayfly.dialogue.memory import Memory
from sayfly.dialogue.questions import SIZE
from sayfly.dialogue.surroundings import gap_to, names_in
from sayfly.flight.leg import Leg
from sayfly.geometry import Pose, wrap
from sayfly.language.interpretation import Interpretation
from sayfly.language.readback import read_back
from sayfly.language.reading.lexicon import DIRECTIONS, PUNCTUATION, pattern, words
from sayfly.language.reading.quantities import fold_quantities
from sayfly.language.reading.sentence import read_words
from sayfly.language.reading.tokens import Token
from sayfly.plan import Plan, Step, walk
from sayfly.world.atlas import Atlas

_CORRECTION, _SECOND_TRY, _SMALL = map(pattern, ("correction", "second_try", "small"))
_CHANGES = {
    name: pattern(name)
    for name in ("higher", "lower", "faster", "slower", "larger", "smaller", "reversed")
}
_CLOSER, _FURTHER, _TOO = pattern("closer"), pattern("further"), pattern("too_much")
_UP_TO, _TWOFOLD, _PARTWAY = map(pattern, ("up_to", "twofold", "partway"))
_UNCLEAR = pattern("unclear_change")
_OPPOSITES = {"higher": "lower", "faster": "slower", "larger": "smaller"}
_OPPOSITES |= {b: a for a, b in _OPPOSITES.items()}
_SIZES = ("radius_m", "size_m", "length_m", "width_m", "distance_m", "angle_deg")
_SLOTS = {"distance": ("radius_m", "size_m", "altitude_m", "distance_m"), "angle": ("angle_deg",)}
_SLOTS["bare"] = _SLOTS["distance"] + _SLOTS["angle"]
_PADDING = words("around_a_correction") | PUNCTUATION
_FACTOR, _STEP_M, _NEGLIGIBLE = 1.5, 1.0, 0.05


def revision(result: Interpretation, memory: Memory, atlas: Atlas) -> Interpretation | None:
    """None if the order is no revision."""
    result = _as_partway(result, memory, atlas) or result
    if result.intent == "instead":
        if len({*names_in(result.text, atlas.names)} - {memory.subject}) > 1:
            return _flying(result, (), "Give the whole order.")
        return _with_another_place(result, memory)
    if result.intent == "closer":
        return _flying(result, _nearer(result, memory, atlas), "Closer to what? Name it.")
    is_an_orbit = any(step.spec.slot("direction") for step in walk(memory.last_plan))
    if result.intent == "again_but" or (result.intent == "other_way" and is_an_orbit):
        plan = _changed(result, memory, atlas)
        return _flying(result, plan, "I cannot tell what to change. Give the whole order.")
    is_a_correction = bool(_CORRECTION.match(result.text))
    if (said := memory.last_said) and said.status == "refused" and said.proposed:
        memory = replace(memory, last_plan=said.proposed, last_leg=None)
        is_a_correction |= bool(_SECOND_TRY.fullmatch(result.text))
    if result.reason != "stop" and len(memory.last_plan) == 1 and is_a_correction:
        plan = _corrected(result, memory)
        return _flying(result, plan, "") if plan else None
    return None


def _as_partway(result: Interpretation, memory: Memory, atlas: Atlas) -> Interpretation | None:
    """No step goes "3 m toward the car", but here the gap to it is known."""
    if result.status != "refused" or not (found := _PARTWAY.fullmatch(result.text)):
        return None
    said = [token.quantity for token in fold_quantities(read_words(found["amount"]))]
    amount = said[0] if len(said) == 1 else None
    name = atlas.name_for(memory.subject if found["name"].lower() == "it" else found["name"])
    if not (name and amount and amount.kind == "distance" and amount.value) or amount.doubtful:
        return None
    return replace(result, intent="closer", amount=amount, phrase=name)


def _flying(result: Interpretation, plan: Plan, or_else: str) -> Interpretation:
    if not plan:
        return replace(result, status="refused", reason="no_history", reply=or_else)
    reply = read_back(plan, bool(result.imperial))
    return replace(
        result, status="accepted", reason="ok", plan=plan, proposed=(), gap=None, reply=reply
    )


def _with_another_place(result: Interpretation, memory: Memory) -> Interpretation:
    said = memory.last_said
    if said and said.intent in ("ask_where", SIZE) and result.phrase:
        return replace(said, text=result.text, phrase=result.phrase)
    plan = (said.plan or said.proposed or next(iter(said.options), ("", ()))[1]) if said else ()
    plan = plan if any(step.place for step in walk(plan)) else memory.last_plan
    places = {step.place for step in walk(plan) if step.place_slots and step.place}
    if len(places) != 1:
        return _flying(result, (), "In place of what? Give the whole order.")
    others = [name for name in memory.rivals if name not in places]
    if not (name := result.phrase or (others[0] if len(others) == 1 else "")):
        gap = (0, len(result.text))
        return replace(result, status="ask", reason="which_place", reply="Which one?", gap=gap)
    # Steps before the first that names it are flown already, unless the order never was.
    first = next(i for i, step in enumerate(plan) if any(s.place for s in walk((step,))))
    rest = plan[first:] if plan == memory.last_plan else plan
    rest = _each(rest, lambda step: step.changed(place=name) if step.place else step)
    return _flying(result, rest, "")


def _nearer(result: Interpretation, memory: Memory, atlas: Atlas) -> Plan:
    text, name = result.text, atlas.name_for(result.phrase or memory.subject)
    is_further = bool(_FURTHER.search(text))
    box = atlas.nearest(name, memory.pose) if name else None
    if box is None or not (is_further or _CLOSER.search(text)):
        return ()
    if result.amount and result.amount.kind != "distance":
        return ()
    sign = 1 if is_further != bool(_TOO.search(text)) else -1
    said = result.amount.value if result.amount else None
    by = sign * (said or _STEP_M / (2 if _SMALL.search(text) else 1))
    if said and _UP_TO.search(text):
        by = said - gap_to(box, memory.pose)
    orbits = [step for step in walk(memory.last_plan) if step.spec.slot("direction")]
    if memory.is_moving and orbits:
        radius = _radius(orbits[0], memory, atlas) + by
        return _each(memory.last_plan, lambda s: s.changed(radius_m=radius) if s in orbits else s)
    if (gap := gap_to(box, memory.pose)) < _NEGLIGIBLE:
        return (Step("up" if by > 0 else "down", distance_m=abs(by)),)
    if by > 0:
        return (Step.of("goto", place=name, relation="away", distance_m=round(by, 2)),)
    return (
        Step.of("goto", place=name, relation="beside", distance_m=max(0.1, round(gap + by, 2))),
    )


def _changed(result: Interpretation, memory: Memory, atlas: Atlas) -> Plan:
    plan, text = memory.last_plan, result.text
    changes = [name for name, wording in _CHANGES.items() if wording.search(text)]
    changes = ["reversed"] if result.intent == "other_way" else changes
    if len(changes) != 1 or not plan or _UNCLEAR.search(text):
        return ()
    change = _OPPOSITES.get(changes[0], "") if _TOO.search(text) else changes[0]
    amount = result.amount if result.amount and result.amount.value else None
    if amount and (amount.kind != "distance" or change in ("faster", "slower", "reversed")):
        return ()
    by = amount.value if amount else None
    if change in ("higher", "lower"):
        return _at_another_height(plan, (by or _STEP_M) * (1 if change == "higher" else -1))
    ratio = 2.0 if _TWOFOLD.search(text) else _FACTOR
    grows = change in ("faster", "larger") and "half" not in text.lower()
    factor = ratio if grows else 1 / ratio

    def edit(step: Step) -> Step:
        if change == "reversed":
            return _reversed(step)
        if change in ("faster", "slower"):
            speed = round((step.speed_mps or memory.cruise_mps) * factor, 2)
            return step.changed(speed_mps=speed) if step.spec.slot("speed_mps") else step
        if step.spec.slot("direction"):
            step = step.changed(radius_m=_radius(step, memory, atlas))
        sizes = {name: step.get(name) for name in _SIZES if step.get(name)}
        grown = (s + math.copysign(by, factor - 1) if by else s * factor for s in sizes.values())
        return step.changed(**{n: round(size, 2) for n, size in zip(sizes, grown, strict=True)})

    edited = _each(plan, edit)
    is_sound = all(s.get(name, 1) > 0 for s in walk(edited) for name in _SIZES)
    return edited if change and edited != plan and is_sound else ()


def _at_another_height(plan: Plan, by: float) -> Plan:
    if any(step.altitude_m for step in walk(plan)):
        raised = _each(plan, lambda s: s.changed(altitude_m=s.altitude_m and s.altitude_m + by))
        return raised if all((s.altitude_m or 1) > 0 for s in walk(raised)) else ()
    if len(plan) == 1 and plan[0].get("relation") == "above" and plan[0].distance_m:
        return (plan[0].changed(distance_m=max(0.1, plan[0].distance_m + by)),)
    # A plain flight to a name chooses its own height.
    level = _each(plan, _keeping_its_height)
    return (Step("up" if by > 0 else "down", distance_m=abs(by)), *level)


def _keeping_its_height(step: Step) -> Step:
    is_plain = step.spec.slot("relation") and not step.more and step.heading_deg is None
    return step.changed(relation="beside") if is_plain else step


def _reversed(step: Step) -> Step:
    if step.spec.slot("direction"):
        was_clockwise = step.get("direction", "clockwise") == "clockwise"
        return step.changed(direction="anticlockwise" if was_clockwise else "clockwise")
    return replace(step, action=step.spec.opposite or step.action)


def _corrected(result: Interpretation, memory: Memory) -> Plan:
    """Of "no, right" and "make it 3 m". A move or a turn counts from where it began."""
    (last,), rest = memory.last_plan, _CORRECTION.sub("", result.text, count=1)
    said = [token for token in fold_quantities(read_words(rest)) if token.text not in _PADDING]
    step = _with_correction(last, said[0], memory.is_imperial) if len(said) == 1 else None
    was_refused = memory.last_said and memory.last_said.status == "refused"
    is_relative = last.spec.family in ("move", "turn") or last.spec.slot("slope_deg")
    if step is None or was_refused or not is_relative:
        return (step,) if step else ()
    slot, leg = "angle_deg" if last.spec.family == "turn" else "distance_m", memory.last_leg
    if step.action not in (last.action, last.spec.opposite):
        return (step,)
    if not (leg and last.spec.opposite) or last.duration_s or last.extent:
        return (step,) if step.action != last.action else ()
    whole, done = _progress(leg, memory.pose, slot)
    to_go = round(step.get(slot, whole) + (-done if step.action == last.action else done), 2)
    step = step if to_go > 0 else replace(step, action=step.spec.opposite)
    return (step.changed(**{slot: max(abs(to_go), _NEGLIGIBLE)}),)


def _with_correction(last: Step, token: Token, is_imperial: bool) -> Step | None:
    if way := DIRECTIONS.get(token.text):
        way = f"turn_{way}" if last.spec.family == "turn" and way in ("left", "right") else way
        is_alike = Step(way).spec.family == last.spec.family and way != last.action
        return replace(last, action=way) if is_alike else None
    amount = token.quantity
    if amount is None or not amount.value or amount.doubtful:
        return None
    slots = [name for name in _SLOTS.get(amount.kind, ()) if last.get(name)]
    if not slots or (amount.kind == "bare" and (slots[1:] or is_imperial)):
        return None
    return last.changed(**{slots[0]: amount.value})


def _progress(leg: Leg, pose: Pose, slot: str) -> tuple[float, float]:
    """The whole of a move or a turn, and how much of it is flown."""
    start, end = leg.start.pose, leg.end.pose
    if slot == "distance_m":
        whole = start.distance_to(end)
        along = np.dot(pose.position - start.position, end.position - start.position)
        return whole, float(along) / whole
    turn = math.degrees(end.yaw - start.yaw)
    middle = start.yaw + math.radians(turn) / 2  # No pose of a turn is over 180 degrees from it.
    return abs(turn), abs(turn) / 2 + math.degrees(wrap(pose.yaw - middle)) * math.copysign(1, turn)


def _radius(orbit: Step, memory: Memory, atlas: Atlas) -> float:
    """With none stated, the drone is still on its circle."""
    box = atlas.nearest(orbit.get("place"), memory.pose)
    here = math.dist(box.centre[:2], memory.pose.position[:2]) if box else _STEP_M
    return float(orbit.get("radius_m", round(here, 1)))


def _each(plan: Plan, edit: Callable[[Step], Step]) -> Plan:
    return tuple(edit(replace(step, steps=_each(step.steps, edit))) for step in plan)
