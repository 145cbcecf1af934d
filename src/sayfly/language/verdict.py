"""Decide one clause: accept it, ask, refuse or ignore."""

from dataclasses import dataclass, replace

from sayfly.language import labels
from sayfly.language.binding import Binding, bind
from sayfly.language.doubt import Doubt, DoubtError
from sayfly.language.guards import Guards, allowed_when_negated
from sayfly.language.implied import implied_label
from sayfly.language.matching import Candidate, Match
from sayfly.language.reading.clause import Clause
from sayfly.language.reading.tokens import word_set
from sayfly.language.trained import HARMLESS, RISKY
from sayfly.plan import Plan, Step
from sayfly.settings.schema import LanguageSettings

REPEAT = "repeat"
"""The label of a clause that only counts: "do that twice"."""

_RISKY = (*RISKY, "release", "engage")
_REPEAT_WORDS = word_set("repeat following all whole thing sequence these those them both")
_DOUBTS = {
    labels.CHATTER: Doubt("ignored", "chatter"),
    labels.NEGATED: Doubt("refused", "negated", "Understood: I will not do that."),
    labels.UNSUPPORTED: Doubt("refused", "unsupported", "I cannot do that. Ask 'what can I say?'"),
    labels.SEVERAL: Doubt(
        "refused", "no_match", "I cannot tell the steps apart. Put 'then' between them."
    ),
}
_NO_MATCH = Doubt("refused", "no_match", "I did not understand that. Ask 'what can I say?'")

Outcome = Step | Doubt | str
"""A string is an intent."""


@dataclass(frozen=True)
class Verdict:
    """The decision on one clause: its steps or the doubt about it, and the evidence."""

    clause: Clause
    label: str
    plan: Plan = ()
    """To fly if there is no doubt, and otherwise to propose."""
    doubt: Doubt | None = None
    confidence: float = 1.0
    threshold: float = 0.0
    candidates: tuple[Candidate, ...] = ()
    binding: Binding | None = None

    @property
    def is_ignored(self) -> bool:
        return self.doubt is not None and self.doubt.status == "ignored"

    @property
    def action(self) -> str:
        return self.plan[0].action if self.plan else ""


class Judge:
    """Decides whether to accept, question, refuse or ignore each clause."""

    def __init__(self, settings: LanguageSettings, guards: Guards) -> None:
        self._settings, self._guards = settings, guards

    def decide(self, clause: Clause, match: Match, previous: Step | None) -> Verdict:
        if clause.of_kind("times") and not clause.amounts and clause.holds_only(_REPEAT_WORDS):
            return Verdict(clause, REPEAT)
        if implied := implied_label(clause, previous):
            match = Match({implied: 1.0}, match.candidates)
        # Labels that come to the same step, as "left" and "turn left" do with an angle, add up.
        totals: dict[Outcome, float] = {}
        firsts: dict[Outcome, tuple[str, Binding | None]] = {}
        for label, confidence in match.confidence.items():
            outcome, binding = self._outcome(label, clause, previous, guarded=not implied)
            totals[outcome] = totals.get(outcome, 0) + confidence
            firsts.setdefault(outcome, (label, binding))
        best = max(totals, key=totals.__getitem__)
        if totals.get(Step("stop"), 0) >= self._settings.stop_confidence:
            best = best if isinstance(best, Step) and best.action == "wait" else Step("stop")
        label, binding = firsts[best]
        threshold = self._threshold(best)
        verdict = Verdict(
            clause, label, (), None, min(1, totals[best]), threshold, match.candidates, binding
        )
        return self._weigh(verdict, best, is_near=bool(implied) or self._is_near(match))

    def _outcome(
        self, label: str, clause: Clause, previous: Step | None, guarded: bool
    ) -> tuple[Outcome, Binding | None]:
        if label == labels.CHATTER:
            return _DOUBTS[label], None
        forbidden = _DOUBTS[labels.NEGATED]
        if label in _DOUBTS or label in labels.INTENTS:
            is_forbidden = clause.negated and label not in ("no", "other_way", "help")
            return forbidden if is_forbidden else _DOUBTS.get(label, label), None
        try:
            binding = bind(label, clause, previous)
            if clause.negated and not allowed_when_negated(binding.step, clause):
                return forbidden, None
            self._guards.check(binding.step, clause, directions=guarded)
        except DoubtError as error:
            return (
                (forbidden, None) if clause.negated else (self._guarded(error.doubt, clause), None)
            )
        return binding.step, binding

    def _guarded(self, doubt: Doubt, clause: Clause) -> Doubt:
        """A proposal is one "yes" from being flown, so it too must account for every word."""
        try:
            if doubt.proposal and doubt.reason == "missing":
                self._guards.check(doubt.proposal, clause)
        except DoubtError as error:
            return error.doubt
        return doubt

    def _weigh(self, verdict: Verdict, best: Outcome, is_near: bool) -> Verdict:
        if best == _DOUBTS[labels.NEGATED] and verdict.clause.has(word_set("stop stopping")):
            return replace(verdict, doubt=Doubt("ignored", "negated"))  # A refusal would hover.
        if isinstance(best, Doubt):
            is_a_guess = best.status == "ask" and verdict.confidence < self._settings.ask_confidence
            doubt = _NO_MATCH if is_a_guess else best
            return replace(verdict, doubt=doubt, plan=(doubt.proposal,) if doubt.proposal else ())
        plan = (best,) if isinstance(best, Step) else ()
        if verdict.confidence >= verdict.threshold and (is_near or best == Step("stop")):
            return replace(verdict, plan=plan)
        if plan and is_near and verdict.confidence >= self._settings.ask_confidence:
            return replace(verdict, plan=plan, doubt=Doubt("ask", "unsure", "", plan[0]))
        return replace(verdict, doubt=_NO_MATCH)

    def _is_near(self, match: Match) -> bool:
        return max(c.score for c in match.candidates) >= self._settings.min_similarity

    def _threshold(self, outcome: Outcome) -> float:
        settings = self._settings
        if isinstance(outcome, Doubt):
            return settings.motion_confidence
        name = outcome.action if isinstance(outcome, Step) else outcome
        if name == "stop":
            return settings.stop_confidence
        if name in HARMLESS or name in ("no", "help"):
            return settings.harmless_confidence
        return settings.risky_confidence if name in _RISKY else settings.motion_confidence
