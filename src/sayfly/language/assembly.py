"""From the verdicts on a sentence's clauses to one answer. One doubt holds back the whole plan."""

from dataclasses import replace

from sayfly.errors import excerpt
from sayfly.language import labels
from sayfly.language.doubt import Doubt, DoubtError, refusal
from sayfly.language.implied import goes_on
from sayfly.language.interpretation import Interpretation, Value
from sayfly.language.readback import describe_plan, read_back
from sayfly.language.reading.sentence import Sentence
from sayfly.language.reading.tokens import word_set
from sayfly.language.trained import MOVES, TURNS
from sayfly.language.verdict import REPEAT, Verdict
from sayfly.plan import MAX_STEPS, Plan, Step

MOTORS_STAY_ON = "I never cut the motors in flight: the drone would fall. Hovering. Say 'land'."
HELP = (
    "Try: take off; go forward three feet; climb to two meters; turn left 45 degrees; face north; "
    "faster; take a photo; how is the battery; come home; land. Join steps with 'then'."
)
HANDOVERS = {"release": "You have control.", "engage": "I have control."}
_NEEDS_HISTORY = ("again", "more", "other_way", "undo")
_AT_ONCE = ("at the same time", "at once", "together")


def assemble(text: str, sentence: Sentence, verdicts: list[Verdict]) -> Interpretation:
    units = [t.quantity.imperial for t in sentence.whole.of_kind("distance", "speed") if t.quantity]
    deciding = _deciding(verdicts)
    result = Interpretation(
        text,
        "accepted",
        "ok",
        appends=sentence.appends,
        imperial=units[-1] if units else None,
        confidence=deciding.confidence,
        threshold=deciding.threshold,
        candidates=deciding.candidates,
    )
    try:
        if deciding.doubt and not deciding.doubt.proposal:
            raise DoubtError(_in_context(text, deciding, verdicts))
        if len(verdicts) == 1 and not deciding.plan:
            return _with_intent(result, deciding)
        plan = _plan_of(verdicts)
        if len(plan) > 1 and any(words in sentence.whole.masked for words in _AT_ONCE):
            raise refusal("unsupported", "I fly one step at a time. Put 'then' between them.")
    except DoubtError as error:
        doubt = error.doubt
        return replace(
            result, status=doubt.status, reason=doubt.reason, reply=doubt.reply, gap=doubt.gap
        )
    return _with_plan(replace(result, values=_values(text, verdicts)), plan, deciding, verdicts)


def _deciding(verdicts: list[Verdict]) -> Verdict:
    """The gravest doubt, or else the least sure clause."""

    def rank(verdict: Verdict) -> tuple[int, float]:
        doubt = verdict.doubt
        if doubt is None:
            return 5, verdict.confidence
        if verdict.is_ignored:
            return (0 if verdict is verdicts[0] else 2), 0
        return (1 if doubt.status == "refused" else 4 if doubt.proposal else 3), 0

    return min(verdicts, key=rank)


def _in_context(text: str, deciding: Verdict, verdicts: list[Verdict]) -> Doubt:
    assert deciding.doubt
    doubt, (start, end) = deciding.doubt, deciding.clause.span
    if len(verdicts) == 1 or (deciding is verdicts[0] and deciding.is_ignored):
        return doubt
    part = excerpt(text[start:end])
    if deciding.is_ignored:
        return Doubt("refused", "no_match", f"I did not understand {part}, so I fly none of it.")
    return replace(doubt, reply=f"About {part}: {doubt.reply}")


def _with_intent(result: Interpretation, verdict: Verdict) -> Interpretation:
    intent = "again" if verdict.label == REPEAT else verdict.label
    amounts = [token.quantity for token in verdict.clause.tokens if token.quantity]
    result = replace(result, intent=intent, amount=amounts[0] if amounts else None)
    if intent in ("yes", "no"):
        return replace(result, status="ignored", reason="no_question")
    if intent in _NEEDS_HISTORY:
        if len(amounts) > 1 or (result.amount and result.amount.doubtful):
            result = replace(result, intent="")
        return replace(result, status="refused", reason="no_history", reply="Say the whole order.")
    return replace(result, reply=HANDOVERS.get(intent, HELP))


def _with_plan(
    result: Interpretation, plan: Plan, deciding: Verdict, verdicts: list[Verdict]
) -> Interpretation:
    imperial = bool(result.imperial)
    if doubt := deciding.doubt:
        reply = f"{doubt.reply} Did you mean {describe_plan(plan, imperial)}?".strip()
        return replace(
            result, status="ask", reason=doubt.reason, reply=reply, proposed=plan, gap=doubt.gap
        )
    last = verdicts[-1]
    links = [verdict.clause.link for verdict in verdicts[1:] if verdict.action == "stop"]
    if not {"verb", "direction", "pause"}.isdisjoint(links):
        plan = (Step("stop"),)  # "Up left stop" is a change of mind, and not a third step.
    if plan == (Step("stop"),):
        reply = MOTORS_STAY_ON if last.label == labels.CUT_MOTORS else "Hovering."
        return replace(result, reason="stop", plan=plan, reply=reply, appends=False, values=())
    return replace(
        result,
        plan=plan,
        reply=read_back(plan, imperial),
        intent="go_on" if len(verdicts) == 1 and goes_on(last.clause) else "",
    )


def _plan_of(verdicts: list[Verdict]) -> Plan:
    steps: list[Step] = []
    for index, verdict in enumerate(verdicts):
        count, clause = _count(verdict), verdict.clause
        if verdict.label == REPEAT:
            if "repeat" in clause.words and "more" not in clause.words and steps:
                raise refusal("unclear_number", "Say 'do that N times' for N in all.")
            if index + 1 < len(verdicts) and (not steps or clause.has(word_set("this following"))):
                steps += _plan_of(verdicts[index + 1 :]) * count
                break
            again = [step for step in steps if step.action != "takeoff"]
            steps += again * (count - ("more" not in clause.words))
        elif verdict.plan:
            # "Up and down twice" repeats the pair.
            paired = count > 1 and clause.link == "and" and not clause.has_verb and steps
            steps += [
                *verdict.plan,
                *[*(steps[-1:] if paired else ()), *verdict.plan] * (count - 1),
            ]
        else:
            steps += _follow_up(verdict, steps) * count
    if len(steps) > MAX_STEPS:
        raise refusal("too_long", f"That is {len(steps)} steps. The limit is {MAX_STEPS}.")
    return tuple(steps)


def _follow_up(verdict: Verdict, steps: list[Step]) -> list[Step]:
    if steps and not verdict.clause.amounts:
        if verdict.label == "again":
            return steps[-1:]
        if verdict.label == "more" and steps[-1].action in (*MOVES, *TURNS):
            return [Step(steps[-1].action, extent="small")]
    raise refusal(
        "no_match", f"Say {excerpt(verdict.clause.masked)} on its own, or give the whole order."
    )


def _count(verdict: Verdict) -> int:
    clause = verdict.clause
    counts = clause.of_kind("times", *(["bare"] if verdict.action == "photo" else []))  # type: ignore[arg-type]
    if not counts:
        return 1
    quantity = counts[0].quantity
    value = quantity.value if quantity and not quantity.doubtful and len(counts) == 1 else None
    if value is None or not 1 <= value <= MAX_STEPS or value % 1:
        raise refusal("bad_number", f"Give one whole number of times, from 1 to {MAX_STEPS}.")
    spins = clause.has(word_set("spin rotate")) and not clause.amounts
    if spins or (
        verdict.action == "turn_around" and "around" in clause.words and "turn" not in clause.words
    ):
        raise refusal("unclear_number", "Give the turn in degrees.")
    return int(value)


def _values(text: str, verdicts: list[Verdict]) -> tuple[Value, ...]:
    return tuple(
        Value(name, value, span, text[span[0] : span[1]])
        for verdict in verdicts
        if verdict.binding
        for name, (value, span) in verdict.binding.sources.items()
    )
