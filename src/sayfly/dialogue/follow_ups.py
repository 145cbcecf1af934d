"""Orders that lean on the last one: "again", "a bit more", "the other way", "undo that"."""

from dataclasses import replace

from sayfly.dialogue.memory import Memory
from sayfly.language.interpretation import Interpretation
from sayfly.language.readback import describe_plan, read_back
from sayfly.language.reading.lexicon import pattern, reply, words
from sayfly.language.reading.sentence import read_phrase_key
from sayfly.language.reading.tokens import Quantity
from sayfly.plan import MAX_STEPS, PAUSE, Plan, Step

_A_MOMENT = pattern("a_moment")
_FIELDS = {
    "distance": "distance_m",
    "duration": "duration_s",
    "angle": "angle_deg",
    "speed": "speed_mps",
}
_NOTHING = {
    "again": "There is no recent order to repeat.",
    "more": "More of what? Say the whole order.",
    "other_way": "There is no recent move to reverse.",
    "undo": "I can undo only finished moves and turns, and no route, pattern or landing.",
}


def follow_up(result: Interpretation, memory: Memory, now: float) -> Interpretation:
    memory = memory.at(now)
    move = memory.last_move
    if answer := _instead_of_resuming(result, memory):
        return answer
    if memory.is_moving and _is_for_a_moment(result):
        return replace(result, reason="stop", reply="Hovering.", plan=(PAUSE,))
    families = ("move",) if result.plan and result.plan[0].quantities else ("move", "turn")
    if result.intent == "go_on" and move and move.spec.family in families:
        plan: Plan = (replace(result.plan[0], action=move.action),)
    elif result.intent in _NOTHING:
        plan = _plan_for(result.intent, result.amount, memory)
    else:
        return result
    if result.intent == "other_way" and not _fits_the_words(plan, result.text):
        return replace(result, reply=reply("whole_order"))
    if not plan:
        return replace(result, reply=_NOTHING[result.intent])
    return replace(
        result,
        status="accepted",
        reason="ok",
        plan=plan,
        reply=read_back(plan, bool(result.imperial)),
    )


def _is_for_a_moment(result: Interpretation) -> bool:
    """As "hang on a minute" is: it pauses the plan under way, and does not replace it."""
    if [step.action for step in result.plan] != ["wait"] or result.appends or not result.candidates:
        return False
    return not result.plan[0].duration_s or bool(_A_MOMENT.search(result.text))


def _fits_the_words(plan: Plan, text: str) -> bool:
    """A reversal must not go against a side that was named, or lose a "twice as far"."""
    said = set(read_phrase_key(text))
    sides = said & {"left", "right"}
    is_against = any(sides and not step.action.endswith(tuple(sides)) for step in plan)
    return not is_against and said.isdisjoint(words("multiples"))


def _instead_of_resuming(result: Interpretation, memory: Memory) -> Interpretation | None:
    """ "Continue" may mean the rest of a plan, and must then not become a move with no end."""
    plan, move = result.plan or result.proposed, memory.last_move
    is_vague = result.intent == "go_on"
    if plan == (Step("resume"),) and memory.is_moving and not memory.was_cut_short:
        return replace(
            result, status="accepted", reason="ok", reply="Carrying on.", plan=(), proposed=()
        )
    if len(plan) != 1 or plan[0].quantities or not (is_vague or plan[0].extent == "open"):
        return None
    repeats_a_bounded_move = move and move.action == plan[0].action and move.extent != "open"
    unflown = replace(result, plan=(), proposed=(), intent="", values=())
    says_only_that = words("negators").isdisjoint(read_phrase_key(result.text))
    if memory.is_moving and is_vague and says_only_that and not memory.was_cut_short:
        return replace(unflown, status="accepted", reason="ok", reply="Carrying on.")
    means_the_plan = is_vague or repeats_a_bounded_move
    if memory.can_resume and memory.was_cut_short and means_the_plan and says_only_that:
        return replace(unflown, status="accepted", reason="ok", plan=(Step("resume"),))
    if is_vague and (memory.was_cut_short or memory.is_moving or move is None):
        asked = "Which way, and how far? Give the whole order."
        return replace(unflown, status="ask", reason="cannot_resume", reply=asked)
    if memory.was_cut_short and repeats_a_bounded_move:
        asked = f"I cannot take up the last plan. Did you mean {describe_plan(plan)}?"
        return replace(unflown, status="ask", reason="cannot_resume", reply=asked, proposed=plan)
    return None


def _plan_for(intent: str, amount: Quantity | None, memory: Memory) -> Plan:
    move = memory.last_move
    is_once = amount is None or (amount.kind, amount.value) == ("bare", 1)  # "That last one."
    if intent == "undo":
        return memory.undoes[-1] if memory.undoes and is_once else ()
    if amount and amount.kind == "times":
        count = amount.value or 0
        fits = (
            intent != "other_way" and count % 1 == 0 and count * len(memory.last_plan) <= MAX_STEPS
        )
        return memory.last_plan * int(count) if fits else ()
    if intent == "again" and is_once:
        return memory.last_plan
    if move is None:
        return ()
    action = move.spec.opposite if intent == "other_way" else move.action
    if amount is None or amount.value is None:
        return (
            replace(move, action=action) if intent == "other_way" else Step(action, extent="small"),
        )
    name = (
        "angle_deg"
        if amount.kind == "bare" and move.spec.family == "turn"
        else _FIELDS.get(amount.kind, "")
    )
    fits = bool(move.spec.slot(name)) and 0 < amount.value < 1e9
    return (Step.from_dict({"action": action, name: amount.value}),) if fits else ()
