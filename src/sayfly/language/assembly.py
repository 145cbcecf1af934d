"""From the verdicts on a text's parts to one answer. One doubt holds back the whole plan."""

from dataclasses import replace

from sayfly.errors import SayflyError, excerpt
from sayfly.language import labels
from sayfly.language.amounts import quantity_of
from sayfly.language.binding import bind, repeated
from sayfly.language.doubt import Doubt, DoubtError, refusal
from sayfly.language.interpretation import Interpretation
from sayfly.language.order import Context, Order
from sayfly.language.readback import describe_plan, read_back
from sayfly.language.reading.lexicon import pattern, reply
from sayfly.language.structure import Item, plan_from
from sayfly.language.verdict import Verdict
from sayfly.plan import MAX_STEPS, STOP, Plan, plan_of, walk

_LATER, _BEFORE_ALL = pattern("later"), pattern("before_all")
HANDOVERS = {intent: reply(intent) for intent in ("release", "engage")}
NO_ANSWER = "no_answer"
"""The reason of a question that went unanswered, which is no cause to hover."""


def assemble(context: Context, verdicts: list[Verdict]) -> Interpretation:
    amounts = [token.quantity for token in context.tokens if token.quantity]
    units = [amount.imperial for amount in amounts if amount.kind in ("distance", "speed")]
    deciding, opening = _deciding(verdicts), [token.text for token in context.tokens[:2]]
    result = Interpretation(
        context.text,
        "accepted",
        "ok",
        appends="then" in opening or " ".join(opening) in ("after that", "next ,"),
        imperial=units[-1] if units else None,
        confidence=deciding.confidence,
        threshold=deciding.threshold,
        candidates=deciding.candidates,
    )
    try:
        if _is_called_off(verdicts):
            return _stopping(result, (STOP,), verdicts)
        if deciding.doubt and not deciding.plan:
            raise DoubtError(_in_context(context.text, deciding, verdicts))
        if len(verdicts) == 1 and not deciding.plan:
            return _with_intent(result, deciding, context)
        plan = _checked(plan_from(_items(verdicts, context)))
    except DoubtError as error:
        doubt = error.doubt
        return replace(
            result, status=doubt.status, reason=doubt.reason, reply=doubt.reply, gap=doubt.gap
        )
    result = replace(result, values=tuple(value for v in verdicts for value in v.values))
    return _with_plan(result, plan, deciding, verdicts)


def _deciding(verdicts: list[Verdict]) -> Verdict:
    """The gravest doubt, or else the least sure part."""

    def rank(verdict: Verdict) -> tuple[int, float]:
        doubt = verdict.doubt
        if doubt is None:
            return 5, verdict.confidence
        if verdict.is_ignored:
            return (0 if verdict is verdicts[0] else 2), 0
        return (1 if doubt.status == "refused" else 4 if verdict.plan else 3), 0

    return min(verdicts, key=rank)


def _is_called_off(verdicts: list[Verdict]) -> bool:
    """ "Up, left, hold it" is a change of mind, and not a third step."""
    return any(
        verdict.plan == (STOP,) and not verdict.part.has("links", "hovering") and not verdict.flags
        for verdict in verdicts[1:]
    )


def _in_context(text: str, deciding: Verdict, verdicts: list[Verdict]) -> Doubt:
    assert deciding.doubt
    doubt, (start, end) = deciding.doubt, deciding.part.span
    if len(verdicts) == 1 or (deciding is verdicts[0] and deciding.is_ignored):
        return doubt
    part = excerpt(text[start:end])
    if deciding.is_ignored:
        return Doubt("refused", "no_match", reply("no_match_part", part=part))
    return replace(doubt, reply=reply("about", part=part, reply=doubt.reply))


def _with_intent(result: Interpretation, verdict: Verdict, context: Context) -> Interpretation:
    intent, part = verdict.label, verdict.part
    amounts = [quantity_of(token) for token in part.having("") if token.quantity]
    it = context.it if intent == "ask_where" and part.has("pronouns") else ""
    name = next(iter(Order(intent, part, context).named(*labels.NAMING)), it)
    result = replace(result, intent=intent, amount=next(iter(amounts), None), phrase=name)
    if intent in ("yes", "no"):
        return replace(result, status="ignored", reason="no_question")
    if intent in labels.QUESTIONS:
        return replace(result, status="refused", reason=NO_ANSWER, reply=reply(NO_ANSWER))
    if intent in ("help", *HANDOVERS):
        return replace(result, reply=reply(intent))
    if intent == labels.SAVE_MISSION:
        said, intent = (reply("none_to_save"), intent) if name else (reply("name_it"), "")
        return replace(result, status="refused", reason="no_history", reply=said, intent=intent)
    if intent == "again" and (part.directions or part.has("changes")):
        result = replace(result, intent="again_but")
    if len(amounts) > 1 or (result.amount and result.amount.doubtful):
        result = replace(result, intent="")
    return replace(result, status="refused", reason="no_history", reply=reply("whole_order"))


def _with_plan(
    result: Interpretation, plan: Plan, deciding: Verdict, verdicts: list[Verdict]
) -> Interpretation:
    imperial = bool(result.imperial)
    if doubt := deciding.doubt:
        asked = f"{doubt.reply} {reply('did_you_mean', plan=describe_plan(plan, imperial))}".strip()
        return replace(
            result, status="ask", reason=doubt.reason, reply=asked, proposed=plan, gap=doubt.gap
        )
    if all(step.is_stop for step in plan):
        return _stopping(result, plan[:1], verdicts)
    part = verdicts[0].part
    goes_on = len(verdicts) == 1 and plan[0].action == "forward" and not part.directions
    intent = "go_on" if goes_on and part.has("endless") else ""
    return replace(result, plan=plan, reply=read_back(plan, imperial), intent=intent)


def _stopping(result: Interpretation, plan: Plan, verdicts: list[Verdict]) -> Interpretation:
    said = reply("motors_stay_on" if verdicts[-1].label == labels.CUT_MOTORS else "hovering")
    return replace(result, reason="stop", plan=plan, reply=said, appends=False, values=())


def _items(verdicts: list[Verdict], context: Context) -> list[Item]:
    items: list[Item] = []
    for verdict in verdicts[verdicts[0].label in ("yes", "no") :]:
        flown = [i.steps for i in items if verdict.label == "again" or i.steps[-1].moves]
        steps = verdict.plan or _follow_up(verdict, flown[-1] if flown else (), context)
        is_once = verdict.label in labels.PATTERNS and not verdict.part.has("more", "links")
        is_once |= verdict.label in ("takeoff", "land")
        if not (items and steps == items[-1].steps and is_once):
            items.append(Item(steps, _order_flags(verdict), verdict.part.tokens[-1].text in ".;"))
    return items


def _order_flags(verdict: Verdict) -> frozenset[str]:
    """With `later` for "before you land", and `first` for what goes before everything."""
    said = " ".join(verdict.part.words)
    if _LATER.match(said):
        return verdict.flags - {"early"} | {"later"}
    is_first = verdict.label == "takeoff" or _BEFORE_ALL.search(said)
    return verdict.flags | {"first"} if is_first else verdict.flags


def _follow_up(verdict: Verdict, last: Plan, context: Context) -> Plan:
    """Of "again", "a bit more" and their kind, where what they lean on is in the same text."""
    label, part = verdict.label, verdict.part
    order = Order(label, part, context)
    has_an_amount = any(token.quantity for token in part.having(""))
    if last and label == "again" and not (part.directions or part.has("changes")):
        count = order.amounts.take("times", "times") or 1
        order.amounts.finish()
        if count == 1 or part.has("more"):
            return repeated(last, count)
    elif last and last[-1].spec.family in ("move", "turn") and label in labels.FOLLOW_UPS:
        step = last[-1]
        action = step.action if label == "more" else step.spec.opposite
        if not has_an_amount:
            return (
                replace(step, action=action)
                if label != "more"
                else order.step(action, extent="small"),
            )
        order = Order(action, part, context)
        plan = bind(order)
        order.amounts.finish()
        if not order.amounts.doubt:
            return plan
    raise refusal("no_match", "on_its_own", part=excerpt(context.text[slice(*part.span)]))


def _checked(plan: Plan) -> Plan:
    if all(step.action == "avoid" for step in plan):
        raise refusal("nothing_to_avoid", "only_a_keep_out")
    if len(plan) > MAX_STEPS:
        raise refusal("too_long", "too_many_steps", count=len(plan), limit=MAX_STEPS)
    try:
        for step in walk(plan):
            step.check()
        if any(step.steps for step in plan):
            plan_of([step.to_dict() for step in plan])
    except SayflyError as error:
        raise DoubtError(Doubt("refused", "bad_number", str(error))) from error
    return plan
