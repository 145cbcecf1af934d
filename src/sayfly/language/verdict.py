"""Decide one part: accept it, ask, refuse or ignore."""

from dataclasses import dataclass, replace

from sayfly.language import guards
from sayfly.language.binding import bind
from sayfly.language.doubt import UNSURE, Doubt, DoubtError
from sayfly.language.interpretation import Value
from sayfly.language.labels import CHATTER, INTENTS, JOBS, NO_ORDERS, PATTERNS
from sayfly.language.matching import Candidate
from sayfly.language.order import Context, Order
from sayfly.language.part import Part
from sayfly.language.reading.lexicon import reply
from sayfly.plan import STOP, Plan, walk
from sayfly.settings.schema import LanguageSettings

_DOUBTS = {
    label: Doubt("ignored", label) if label == CHATTER else Doubt("refused", label, reply(label))
    for label in NO_ORDERS
}
_NO_MATCH = Doubt("refused", "no_match", reply("no_match"))
_RISKS = {"release": "risky", "engage": "risky", "run_mission": "risky", "yes": "motion"}
_RISKS |= dict.fromkeys(("again", "more", "other_way", "undo", "closer", "instead"), "motion")
_ALIKE = {"again": "repeat", "other_way": "again", "closer": "goto", "yes": "resume"}
"""Where a whole text is likeliest to be the first of a pair, the second means the same."""


@dataclass(frozen=True)
class Verdict:
    """The decision on one part: its steps or the doubt about it, and the evidence."""

    part: Part
    label: str
    plan: Plan = ()
    """To fly if there is no doubt, and otherwise to propose."""
    doubt: Doubt | None = None
    confidence: float = 1.0
    threshold: float = 0.0
    candidates: tuple[Candidate, ...] = ()
    values: tuple[Value, ...] = ()

    @property
    def is_ignored(self) -> bool:
        return self.doubt is not None and self.doubt.status == "ignored"

    @property
    def flags(self) -> frozenset[str]:
        return self.part.flags(self.label)


class Judge:
    """Decides whether to accept, question, refuse or ignore each part."""

    def __init__(self, settings: LanguageSettings) -> None:
        self._settings = settings

    def decide(self, part: Part, context: Context) -> Verdict:
        # Labels that come to the same steps, as "left" and "turn left" do with an angle, add up.
        verdicts: dict[object, Verdict] = {}
        is_whole, first = len(part.tokens) == len(context.tokens), part.match.label
        alike = {_ALIKE.get(first): first} if is_whole else {}
        for label, chance in part.match.confidence.items():
            verdict = _under(label := alike.get(label, label), part, context)
            is_a_stop = len(verdict.plan) == 1 and verdict.plan[0].is_stop
            key = STOP if is_a_stop else verdict.plan or verdict.doubt or label
            chance *= (
                1 if is_a_stop or (not verdict.plan and verdict.doubt) else part.certainty_as(label)
            )
            chance += verdicts[key].confidence if key in verdicts else 0
            verdicts[key] = replace(verdicts.get(key, verdict), confidence=min(1.0, chance))
        best = next(iter(verdicts.values()))
        best = max(
            verdicts.values(), key=lambda v: v.confidence if best.plan and v.plan else v is best
        )
        stop = verdicts.get(STOP)
        if stop and stop.confidence >= self._settings.stop_confidence and best.label != "wait":
            return replace(stop, threshold=self._settings.stop_confidence)
        return self._weighed(replace(best, threshold=self._threshold(best, is_whole)))

    def _weighed(self, verdict: Verdict) -> Verdict:
        doubt, settings = verdict.doubt, self._settings
        is_near = max(c.score for c in verdict.candidates) >= settings.min_similarity
        is_likely = is_near and verdict.confidence >= settings.ask_confidence
        if doubt and (doubt.status != "ask" or is_likely):
            return verdict
        if not doubt and is_near and verdict.confidence >= verdict.threshold:
            return verdict
        if verdict.plan and is_likely:
            return replace(verdict, doubt=UNSURE)
        return replace(verdict, plan=(), doubt=_NO_MATCH)

    def _threshold(self, verdict: Verdict, is_whole: bool) -> float:
        settings, is_a_job = self._settings, verdict.label in PATTERNS or not is_whole
        risks = {_RISKS.get(verdict.label), *(step.spec.risk for step in walk(verdict.plan))}
        if "risky" in risks or (is_a_job and "motion" in risks):
            return settings.risky_confidence
        is_harmless = "motion" not in risks and not verdict.doubt
        return settings.harmless_confidence if is_harmless else settings.motion_confidence


def _under(label: str, part: Part, context: Context) -> Verdict:
    verdict = Verdict(part, label, doubt=_DOUBTS.get(label), candidates=part.match.candidates)
    if verdict.doubt:
        return verdict
    order = Order(label, part, context)
    try:
        if label not in ("stop", "pause") or context.earlier:
            guards.check_nothing_odd(order)
        if label in INTENTS:
            return verdict
        plan = bind(order)
        if plan != (STOP,) and not label.startswith("status"):
            order.amounts.finish(is_sized=label not in (*JOBS, "land", "return_home", "photo"))
        guards.check(plan, order)
    except DoubtError as error:
        return replace(verdict, doubt=error.doubt)
    return replace(verdict, plan=plan, doubt=order.amounts.doubt, values=(*order.amounts.values,))
