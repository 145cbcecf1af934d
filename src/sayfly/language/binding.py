"""Join the label that the encoder chose with the part's amounts and places, to make its steps."""

from collections.abc import Callable
from dataclasses import replace

from sayfly.language.binders import control, moves, objects, patterns, turns
from sayfly.language.doubt import refusal
from sayfly.language.labels import CONDITIONS, CUT_MOTORS, LOOPS, PATTERNS, STATUS_TOPICS
from sayfly.language.order import Order
from sayfly.language.reading.lexicon import pattern
from sayfly.language.trained import ACTIONS, MOVES, SPEED_CHANGES, TURNS
from sayfly.missions.expansion import mission_step
from sayfly.plan import MAX_STEPS, Extent, Plan, Step

_SAME_AMOUNT, _EMPHATIC = pattern("same_amount"), pattern("emphatic")


def _missing(order: Order) -> Plan:
    if order.label == "which_way" and order.amounts.find("clock"):
        return moves.slanted(order)
    raise order.missing("which_turn" if order.part.has("sideways") else order.label)


def _status(order: Order) -> Plan:
    return (Step("status", topic=STATUS_TOPICS.get(order.label)),)


_BINDERS: dict[str, Callable[[Order], Plan]] = {
    **dict.fromkeys(MOVES, moves.along_an_axis),
    **dict.fromkeys(("takeoff", "altitude"), moves.to_a_height),
    **dict.fromkeys((*TURNS, "turn_around", "face", "which_turn", "which_heading"), turns.turn),
    **dict.fromkeys((*SPEED_CHANGES, "which_speed"), control.speed),
    **dict.fromkeys(("stop", "pause", "wait", CUT_MOTORS), control.hold),
    **dict.fromkeys(("until", *CONDITIONS), control.condition),
    **dict.fromkeys(("status", *STATUS_TOPICS), _status),
    **dict.fromkeys(("which_way", "which_height"), _missing),
    "move": moves.slanted,
    "goto_point": moves.to_a_point,
    "goto_geo": moves.to_a_fix,
    "goto": objects.go_to,
    "land": objects.land,
    "return_home": objects.return_home,
    "look_at": objects.look_at,
    "avoid": objects.avoid,
    "follow": objects.follow,
    "photograph": objects.photograph,
    "photo": objects.photo,
    "mark": objects.mark,
    "orbit": patterns.orbit,
    "shape": patterns.shape,
    "survey": patterns.survey,
    "repeat": control.repeat,
    "cancel_conditions": lambda o: (Step.of(o.label, number=o.amounts.take("number", "bare")),),
    "run_mission": lambda order: tuple(map(mission_step, order.named("name", "p"))),
}


def bind(order: Order) -> Plan:
    """Raises DoubtError if the part lacks a value, or has one too many."""
    binder = _BINDERS.get(order.label, lambda order: (order.step(order.label),))
    if binder is _status or order.label in (*LOOPS, *CONDITIONS):
        return binder(order)
    delay = () if binder is control.hold else control.delay(order)
    return delay + looped(tuple(_sized(step, order) for step in binder(order)), order)


def looped(plan: Plan, order: Order) -> Plan:
    """By a count or a time that the action itself had no use for."""
    amounts = order.amounts
    if plan and (count := amounts.take("times", "times", roles=["", "laps"])):
        plan = repeated(plan, count)
    is_a_pattern = order.label in PATTERNS or "loop" in order.flags
    if is_a_pattern and (seconds := amounts.take("after_s", roles=["", "after"])):
        plan = (Step.of("until", *plan, after_s=seconds),)
    elif order.label in ("goto", "goto_point", "look_at") and amounts.find("duration"):
        plan = (*plan, Step("wait", duration_s=amounts.take("duration_s")))
    return plan


def repeated(plan: Plan, count: float) -> Plan:
    """A few plain steps are written out, as they were before plans had loops."""
    if count % 1:
        raise refusal("bad_number", "bad_count")
    is_plain = all(step.action in ACTIONS or not step.flies for step in plan)
    if is_plain and count * len(plan) <= MAX_STEPS:
        return plan * int(count)
    return (Step.of("repeat", *plan, times=count),)


def _sized(step: Step, order: Order) -> Step:
    """With a vague amount, or with that of the step before it."""
    sized = step.quantities.keys() - {"speed_mps"} if step.action in MOVES else step.quantities
    if sized or step.action not in (*MOVES, *TURNS, "faster", "slower", "wait"):
        return step
    if order.part.has("multiples"):
        raise refusal("unclear_number", "same_amount")
    if _SAME_AMOUNT.search(" ".join(order.part.words)):
        alike = [other for other in order.context.earlier if other.spec.family == step.spec.family]
        before = alike[-1].quantities if alike else {}
        if not (shared := {name: before[name] for name in ACTIONS[step.action] if name in before}):
            raise refusal("unclear_number", "same_amount")
        return step.changed(**shared)
    return replace(step, extent=_extent(step, order))


def _extent(step: Step, order: Order) -> Extent | None:
    part, words = order.part, order.part.words
    for token in part.having(""):
        if token.quantity and token.quantity.value is None:
            return token.quantity.extent
    if part.has("small") or "a touch" in " ".join(words):
        return "small"
    if part.has("endless") and step.spec.family in ("move", "turn"):
        return None if words[0] == "you" else "open"  # "You keep drifting left."
    return "large" if part.has("large") or _EMPHATIC.search(" ".join(words)) else None
