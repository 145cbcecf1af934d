"""Orders that set no course: speeds, waits, loops and conditions."""

from sayfly.language.amounts import quantity_of
from sayfly.language.doubt import UNSURE, Doubt, refusal
from sayfly.language.labels import JOBS
from sayfly.language.order import Order
from sayfly.language.reading.lexicon import reply
from sayfly.plan import PAUSE, STOP, Plan, Step


def speed(order: Order) -> Plan:
    label, token = order.label, order.amounts.find("speed")
    if label == "which_speed" or (label == "set_speed" and not token) or order.amounts.find("bare"):
        raise order.missing("which_speed")
    before = order.part.beside(token, -1) if token else ""
    return (order.step("set_speed" if before in ("to", "at") else label),)


def hold(order: Order) -> Plan:
    amounts, timed = order.amounts, order.amounts.find("duration")
    is_timed = timed and quantity_of(timed).value not in (None, 1)  # Not "hold on a second".
    if order.label == "wait" or is_timed:
        seconds = amounts.take("duration_s", "duration", "bare")
        return order.at_its_height(Step("wait", duration_s=seconds))
    if order.context.earlier and amounts.find("distance", "angle"):
        amounts.finish()
    while spare := amounts.find("distance", "duration", "angle", "speed", "times", "bare"):
        amounts.discard(spare)  # Nothing may keep a stop from stopping.
    return (PAUSE if order.label == "pause" and not order.context.earlier else STOP,)


def delay(order: Order) -> Plan:
    """As in "in five seconds, land". "5 m in five seconds" is none."""
    amounts, token = order.amounts, order.amounts.find("duration", roles=["", "after"])
    if token is None:
        return ()
    before, after = order.part.beside(token, -1), order.part.beside(token, 1)
    is_a_rate = before == "in" and (amounts.find("distance", "angle") or order.label in JOBS)
    if is_a_rate or not (before in ("in", "after") or after == "later"):
        return ()
    return (Step("wait", duration_s=amounts.use("duration_s", token)),)


def repeat(order: Order) -> Plan:
    """Like a condition, it has no steps until the plan is put together."""
    amounts, part, roles = order.amounts, order.part, ("", "after", "laps")
    count = amounts.take("times", "times", "bare", roles=roles)
    if not count and amounts.find("duration", "distance", "percent", roles=(*roles, "below")):
        return condition(order)
    if (
        not count
        and {"once", "again", "time"}.intersection(part.words)
        and part.words.count("again") < 2
    ):
        count = 1
    follows_its_steps = "repeat" in part.words and order.context.earlier
    if count and part.has("more"):
        count += 1
    elif count and follows_its_steps and not part.has("in_all", "following"):
        order.doubt(Doubt("ask", "unclear_number", reply("times_in_all")))
    return (Step.of("repeat", times=count),)


def condition(order: Order) -> Plan:
    amounts, label = order.amounts, "until" if order.label == "repeat" else order.label
    values = {
        "after_s": amounts.take("after_s", roles=["after", "above", ""]),
        "after_m": amounts.take("after_m", roles=["after"]),
    }
    for side in ("below", "above"):
        name, token = f"battery_{side}_percent", amounts.find("percent", "bare", roles=[side])
        if token and (order.part.has("battery") or quantity_of(token).kind == "percent"):
            is_a_share = quantity_of(token).kind == "bare" and (quantity_of(token).value or 0) < 1
            values[name] = amounts.use(name, token, 100 if is_a_share else 1)
        values[f"height_{side}_m"] = amounts.length(f"height_{side}_m", [side])
    stated = {name: value for name, value in values.items() if value}
    if not stated and label == "until" and order.part.has("endless"):
        return (Step("repeat"),)
    if len(stated) != 1:
        raise refusal("condition", "condition")
    stated = _as_worded(stated, order)
    if label == "if" and min(stated).startswith("after"):
        label = "when"
    return (Step.of(label, **stated),)


def _as_worded(stated: dict[str, float], order: Order) -> dict[str, float]:
    """A word for a side outranks the reader, and "unless" or "not" turns it over."""
    ((name, level),), part = stated.items(), order.part
    sides = [side for side in ("below", "above") if part.has(side)]
    turns = sum(word in ("unless", "not") for word in part.words)
    if name.startswith("after") or len(sides) != 1 or order.label in ("until", "repeat"):
        if turns:
            order.doubt(UNSURE)
        return stated
    subject, _, unit = name.split("_")
    side = {"below": "above", "above": "below"}[sides[0]] if turns % 2 else sides[0]
    return {f"{subject}_{side}_{unit}": level}
