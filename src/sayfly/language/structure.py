"""Put the parts' steps together as their flags say: in order, at once, in loops, on conditions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sayfly.language.binding import repeated
from sayfly.language.doubt import question, refusal
from sayfly.language.labels import CONDITIONS, LOOPS
from sayfly.plan import Plan, Step, walk

_SHORT_DELAY_S = 60
"""Alone, "land after five seconds" waits. A longer time is a standing condition."""
_FOLDS = {
    "altitude": ("altitude_m", ("orbit", "survey", "goto", "goto_geo")),
    "face": ("heading_deg", ("shape", "goto_point")),
    "set_speed": ("speed_mps", None),
}
"""What is said to go on during an order, but is one of its own values."""


@dataclass(frozen=True)
class Item:
    """The steps of one part or more, with the flags that are still to be obeyed."""

    steps: Plan
    flags: frozenset[str] = frozenset()
    ends_a_sentence: bool = False

    def governs(self, actions: Sequence[str]) -> bool:
        """Whether it is a loop or a condition that has no steps yet."""
        return len(self.steps) == 1 and self.steps[0].action in actions and not self.steps[0].steps


def plan_from(items: Sequence[Item]) -> Plan:
    """Raises DoubtError if the flags make no plan."""
    ordered = _in_flying_order(_with_simultaneous_joined(items))
    nested = _nested(_nested(ordered, "loop", LOOPS), "cond", CONDITIONS)
    return _with_standing_first(tuple(step for item in nested for step in item.steps))


def _with_simultaneous_joined(items: Sequence[Item]) -> list[Item]:
    joined: list[Item] = []
    waiting = None
    for index, item in enumerate(items):
        step = item.steps[0]
        lacks_a_flight = step.action == "together" and not step.takes_over
        is_late_facing = step.get("keep") and not any(
            s.flies for i in items[index + 1 :] for s in i.steps
        )
        flights = [i for i, other in enumerate(joined) if any(s.flies for s in other.steps)]
        if flights and ("while" in item.flags or lacks_a_flight or is_late_facing):
            host = joined[flights[-1]]
            steps = _at_once(host.steps, item.steps)
            joined[flights[-1]] = Item(steps, host.flags, item.ends_a_sentence)
        elif lacks_a_flight:
            waiting = item
        elif waiting and any(step.flies for step in item.steps):
            joined.append(replace(item, steps=_at_once(item.steps, waiting.steps)))
            waiting = None
        else:
            joined.append(item)
    if waiting:
        raise question("missing", "how_long")
    return joined


def _at_once(host: Plan, added: Plan) -> Plan:
    *before, last = host
    step = added[0]
    slot, takers = _FOLDS.get(step.action, ("", ()))
    if step.action == "avoid" or step.get("keep"):
        return (*host, *added) if last.action in ("takeoff", "look_at") else (*added, *host)
    if len(added) == 1 and last.spec.slot(slot) and (takers is None or last.action in takers):
        return (*before, last.changed(**{slot: step.get(slot)}))
    if step.action in ("photo", "photograph"):
        raise question("missing", "how_often")
    if step.action == "together" and not step.takes_over:
        if last.action == "survey" and step.get("every_m"):
            return (*before, last.changed(photo_every_m=step.get("every_m")))
        flight = Step("sequence", steps=host) if before else last
        return (replace(step, steps=(flight, *step.steps)),)
    if len(added) > 1 or (step.action == "face" and last.action in ("orbit", "goto", "survey")):
        raise refusal("unsupported", "not_together")
    is_joined = last.action == "together" and not last.more
    return (*before, Step.of("together", *(last.steps if is_joined else [last]), step))


def _in_flying_order(items: list[Item]) -> list[Item]:
    ordered: list[Item] = []
    anchor, is_held = 0, False
    for item in items:
        if "early" in item.flags and ordered:
            ordered.insert(0 if "first" in item.flags else anchor, item)
            anchor, is_held = anchor + 1, False
            continue
        # "Before you go home and land, ..." puts what follows before both.
        anchor = anchor if is_held and "later" not in item.flags else len(ordered)
        is_held = (is_held or "later" in item.flags) and not item.ends_a_sentence
        ordered.append(item)
    return ordered


def _nested(items: list[Item], flag: str, actions: Sequence[str]) -> list[Item]:
    """Give each loop or condition the flagged items before it in its sentence, or those after."""
    done: list[Item] = []
    rest = list(items)
    while rest:
        item = rest.pop(0)
        if not item.governs(actions):
            done.append(item)
            continue
        has_following = bool(rest) and flag in rest[0].flags and not item.ends_a_sentence
        body: list[Item] = []
        if not (has_following and done and done[-1].ends_a_sentence):
            while done and flag in done[-1].flags:
                body.insert(0, done.pop())
        if not body:
            while rest and flag in rest[0].flags and not rest[0].governs(actions):
                body.append(rest.pop(0))
        if not body:
            raise refusal("condition", "no_scope")
        flags = (item.flags | body[0].flags) - {flag}
        done.append(Item(_filled(item.steps[0], body), flags, body[-1].ends_a_sentence))
    loose = [i for i, item in enumerate(done) if flag in item.flags]
    if loose and (flag != "loop" or loose[-1] - loose[0] >= len(loose)):
        raise refusal("condition", "no_scope")
    if loose and not any(step.action in LOOPS for i in loose for step in done[i].steps):
        body = done[loose[0] : loose[-1] + 1]
        done[loose[0] : loose[-1] + 1] = [
            Item(_filled(Step("repeat"), body), body[0].flags - {flag})
        ]
    return done


def _filled(governor: Step, body: list[Item]) -> Plan:
    steps = tuple(step for item in body for step in item.steps)
    if governor.get("times"):
        return repeated(steps, governor.get("times"))
    is_vague = len(steps) == 1 and steps[0].spec.family in ("move", "turn")
    if governor.action in LOOPS and is_vague and steps[0].quantities.keys() <= {"speed_mps"}:
        steps = (replace(steps[0], extent="open"),)
        if governor.action == "repeat":
            return steps
    return (replace(governor, steps=steps),)


def _with_standing_first(plan: Plan) -> Plan:
    """A standing condition is set before the flight that it watches. A mere delay is a wait."""
    has_a_loop = any(step.action in LOOPS or step.extent == "open" for step in walk(plan))
    standing: list[Step] = []
    steps: list[Step] = []
    for step in plan:
        delay = step.get("after_s") if step.action == "when" and not has_a_loop else None
        if delay and delay <= _SHORT_DELAY_S:
            steps += [Step("wait", duration_s=delay), *step.steps]
        else:
            (standing if step.spec.defers else steps).append(step)
    leading = int(bool(steps) and steps[0].action == "takeoff")
    return (*steps[:leading], *standing, *steps[leading:])
